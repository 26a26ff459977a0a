import { type CanvasTheme, canvasTheme } from "../board/canvas-theme.js";
import { COLOURS } from "./styles/colours.js";

/** A figure's own colours, for a picture outside one. Given a font, it needs no DOM. */
export function defaultCanvasTheme(dark: boolean, font = getComputedStyle(document.body).fontFamily): CanvasTheme {
  const colour = (name: string) => COLOURS[name as keyof typeof COLOURS][Number(dark)] as string;
  const empty = [1, 3, 5].map((at) => Number.parseInt(colour("empty").slice(at, at + 2), 16));
  return canvasTheme(colour, [...empty, 255], font, dark);
}
