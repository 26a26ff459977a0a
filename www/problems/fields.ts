// The playground's fields that several problems share.
import { bilingual } from "../locale/lang.js";
import type { TextField } from "./tab.js";

export const sizeField: TextField = { kind: "text", key: "size", label: bilingual("Board size", "판 크기") };

export const stepsField = (max: number, label = bilingual("Number of moves", "이동 횟수")): TextField => ({
  kind: "text",
  key: "steps",
  label,
  numeric: true,
  mayBeEndless: true,
  slider: { min: 0, max, value: ({ steps, endless }) => (endless ? max : steps) },
});

/** Weights as the sliders write them: `1,3` is `25,75`. */
export function asPercents(text: string): string {
  const weights = text.split(",").map(Number);
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => (100 * weight) / total).join(",");
}

export const startField = (label: TextField["label"]): TextField => ({
  kind: "text",
  key: "start",
  label,
  // The default is the same cell whatever the base, and is written for base 0.
  formatDefault: (cell, { base }) =>
    base?.trim() === "1" ? cell.replace(/\d+/g, (number) => String(Number(number) + 1)) : cell,
});
