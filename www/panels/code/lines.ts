// A program's lines, ready to be drawn.
import { html } from "lit";
import type { LineRole, Listing } from "../../generated/core.js";
import { type Token, tokensOf } from "./tokens.js";

export interface Line {
  role: LineRole | undefined;
  coloured: unknown;
  style: string;
}

/** In pixels, as in the styles. */
export const LINE_HEIGHT = 18;
/** Characters by which the rest of a wrapped line is indented further. */
const HANGING_INDENT = 4;
/** The page lays out a line of the map only while it is in view, so a large map has several rows in each. */
const MAP_ROWS_PER_LINE = 6;

const colour = ({ kind, text }: Token) => (kind === "plain" ? text : html`<span data-kind=${kind}>${text}</span>`);

/** Code wraps under its own indent. A map does not wrap, and has no colours, since it may have a million characters. */
export function linesOf({ lines, language }: Listing): Line[] {
  const mapStart = lines.findIndex(({ role }) => role === "map");
  return lines.flatMap(({ text, role }, at): Line | [] => {
    if (role !== "map") {
      const indent = text.length - text.trimStart().length + HANGING_INDENT;
      const style = `padding-left:${indent + 1}ch;text-indent:-${indent}ch`;
      return { role, coloured: tokensOf(text, language).map(colour), style };
    }
    if ((at - mapStart) % MAP_ROWS_PER_LINE) return [];
    const rows = lines.slice(at, at + MAP_ROWS_PER_LINE).flatMap((line) => (line.role === "map" ? line.text : []));
    const style = `padding-left:1ch;width:max-content;white-space:pre;font-kerning:none;font-variant-ligatures:none;height:${LINE_HEIGHT * rows.length}px;content-visibility:auto`;
    return { role, coloured: rows.join("\n"), style };
  });
}
