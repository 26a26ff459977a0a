// The lines under a picture's board, most of them after the sign that they explain.
import type { CanvasTheme } from "../board/canvas-theme.js";
import { drawBadge } from "../board/pointed.js";

const [INDENT, LINE, GAP] = [24, 18, 4];

export interface Footnote {
  /** A dashed box, or the number of a note. Left out, the line is about the whole board. */
  sign?: "dashed" | number;
  text: string;
}

/** Lines no wider than `width` in the current font, broken at spaces, or anywhere in a word that is wider. */
export function wrapped(ctx: CanvasRenderingContext2D, text: string, width: number): string[] {
  const fits = (line: string) => ctx.measureText(line.trimEnd()).width <= width;
  const pieces = (text.match(/\S+\s*/g) ?? []).flatMap((word) => (fits(word) ? word : [...word]));
  const lines = [""];
  for (const piece of pieces) {
    const longer = lines.at(-1) + piece;
    if (fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

export class Footnotes {
  readonly #notes: (Footnote & { lines: string[]; top: number })[];
  readonly height: number;

  constructor(
    readonly ctx: CanvasRenderingContext2D,
    readonly theme: CanvasTheme,
    width: number,
    footnotes: Footnote[],
  ) {
    ctx.font = this.#font;
    let height = 0;
    this.#notes = footnotes.map((note) => {
      const [lines, top] = [wrapped(ctx, note.text, width - INDENT), height];
      height += lines.length * LINE + GAP;
      return { ...note, lines, top };
    });
    this.height = height;
  }

  get #font(): string {
    return `13px ${this.theme.font}`;
  }

  #drawDashedBox(top: number): void {
    const { ctx, theme } = this;
    ctx.strokeStyle = theme.accent;
    ctx.lineWidth = 1.5;
    ctx.setLineDash([3, 2]);
    ctx.strokeRect(2, top + 2, 13, 13);
  }

  draw(): void {
    const { ctx, theme } = this;
    for (const { sign, lines, top } of this.#notes) {
      ctx.save();
      if (sign === "dashed") this.#drawDashedBox(top);
      else if (sign) drawBadge(ctx, theme, sign, [8.5, top + 8.5]);
      ctx.restore();
      ctx.font = this.#font;
      ctx.fillStyle = sign ? theme.text : theme.muted;
      for (const [at, line] of lines.entries()) ctx.fillText(line, sign ? INDENT : 0, top + 13 + at * LINE);
    }
  }
}
