import { palette } from "../generated/core.js";
import type { Font } from "./display-list.js";

/** The colours and the font that a canvas draws with. */
export interface CanvasTheme {
  background: string;
  text: string;
  muted: string;
  line: string;
  empty: string;
  accent: string;
  mark: string;
  font: string;
  /** Red, green, blue and opacity for each level. Level 0 is `empty`. Those of values below 0 follow. */
  ramp: Uint8ClampedArray;
}

export const fontOf = ({ font }: CanvasTheme, size: number, weight = 400): Font => ({ size, weight, family: font });

/** Where the levels of values below 0 begin in a ramp. */
export const BELOW_ZERO = 256;

let probe: CanvasRenderingContext2D | null | undefined;

/** The red, green, blue and opacity of any CSS colour. */
export function channels(colour: string): Uint8ClampedArray {
  probe ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!probe) return new Uint8ClampedArray(4);
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  return probe.getImageData(0, 0, 1, 1).data;
}

/** Whether black reads better than white on a colour. */
export function isLight([red = 0, green = 0, blue = 0]: Uint8ClampedArray): boolean {
  return 0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2 > 0.18;
}

/** Black or white, whichever reads better on one of some colours. */
export const inkOn = (colours: Uint8ClampedArray, at: number) =>
  isLight(colours.subarray(4 * at, 4 * at + 3)) ? "#14161c" : "#fff";

export const rgb = (colours: Uint8ClampedArray, at: number) =>
  `rgb(${colours[4 * at]} ${colours[4 * at + 1]} ${colours[4 * at + 2]} / ${(colours[4 * at + 3] ?? 0) / 255})`;

/** From the custom properties of the figure's own styles, which a host may have set. */
export function canvasThemeOf(element: Element, dark: boolean): CanvasTheme {
  const style = getComputedStyle(element);
  const colour = (name: string) => style.getPropertyValue(`--${name}`);
  return canvasTheme(colour, channels(colour("empty")), style.fontFamily, dark);
}

/** `empty` has the channels of the colour of that name. */
export function canvasTheme(
  colour: (name: string) => string,
  empty: ArrayLike<number>,
  font: string,
  dark: boolean,
): CanvasTheme {
  const colours = palette(dark ? "dark" : "light");
  const ramp = new Uint8ClampedArray(8 * BELOW_ZERO).map((_, at) =>
    at % 4 === 3 ? 255 : (colours[at - (at >> 2)] ?? 0),
  );
  ramp.set(empty);
  return {
    background: colour("paper"),
    text: colour("text"),
    muted: colour("muted"),
    line: colour("line"),
    empty: colour("empty"),
    accent: colour("accent"),
    mark: colour("mark"),
    font,
    ramp,
  };
}
