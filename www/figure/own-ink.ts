import { adoptStyles } from "lit";
import { type Ink, inkOf } from "../board/ink.js";
import { theme } from "./styles/theme.js";

const inks = new Map<boolean, Ink>();

/** A figure's own colours, for a canvas outside one, in a theme that need not be the page's. */
export function ownInk(dark: boolean): Ink {
  const known = inks.get(dark);
  if (known) return known;
  const host = document.body.appendChild(document.createElement("div"));
  const root = host.attachShadow({ mode: "open" });
  adoptStyles(root, [theme]);
  const frame = root.appendChild(document.createElement("div"));
  frame.className = dark ? "frame dark" : "frame";
  const ink = inkOf(frame, dark);
  host.remove();
  inks.set(dark, ink);
  return ink;
}
