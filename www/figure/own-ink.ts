import { adoptStyles } from "lit";
import { type Ink, inkOf } from "../board/ink.js";
import { theme } from "./styles/theme.js";

/** A figure's own colours, for a canvas outside one, in a theme that need not be the page's. */
export function ownInk(dark: boolean): Ink {
  const host = document.body.appendChild(document.createElement("div"));
  const root = host.attachShadow({ mode: "open" });
  adoptStyles(root, [theme]);
  const frame = root.appendChild(document.createElement("div"));
  frame.className = dark ? "frame dark" : "frame";
  const ink = inkOf(frame, dark);
  host.remove();
  return ink;
}
