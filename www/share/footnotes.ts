// The lines under a picture's board, most of them after the sign that they explain.
import { type CanvasTheme, fontOf } from "../board/canvas-theme.js";
import { type Item, type Measure, rect, text } from "../board/display-list.js";
import { badge } from "../board/pointed.js";
import { wrapped } from "../board/wrap.js";

const [INDENT, LINE, GAP] = [24, 18, 4];

export interface Footnote {
  /** A dashed box, or the number of a note. Left out, the line is about the whole board. */
  sign?: "dashed" | number;
  text: string;
}

export function layOutFootnotes(footnotes: Footnote[], theme: CanvasTheme, measure: Measure, width: number) {
  const font = fontOf(theme, 13);
  const dashed = { colour: theme.accent, width: 1.5, dashes: [3, 2], isSharp: true };
  const items: Item[] = [];
  let height = 0;
  for (const { sign, text: note } of footnotes) {
    if (sign === "dashed") items.push(rect([2, height + 2, 13, 13], { stroke: dashed }));
    else if (sign) items.push(...badge(theme, sign, [8.5, height + 8.5]));
    const fill = sign ? theme.text : theme.muted;
    for (const line of wrapped(note, measure, font, width - INDENT)) {
      items.push(text(line, [sign ? INDENT : 0, height + 13], { font, fill, baseline: "alphabetic" }));
      height += LINE;
    }
    height += GAP;
  }
  return { items, height };
}
