import type { Font, Measure } from "./display-list.js";

/** Lines no wider than `width`, broken at spaces, or anywhere in a word that is wider. */
export function wrapped(text: string, measure: Measure, font: Font, width: number): string[] {
  const fits = (line: string) => measure(line.trimEnd(), font) <= width;
  const pieces = (text.match(/\S+\s*/g) ?? []).flatMap((word) => (fits(word) ? word : [...word]));
  const lines = [""];
  for (const piece of pieces) {
    const longer = lines.at(-1) + piece;
    if (fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}
