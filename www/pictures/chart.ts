// What the pictures other than the table have in common: how their frames are made, and how they write and colour.
import { BELOW_ZERO, fontOf, inkOn, rgb } from "../board/canvas-theme.js";
import { type Item, type Measure, type Point, text } from "../board/display-list.js";
import type { Frame } from "../board/frame.js";
import type { Assembled, FrameRequest } from "../figure/frame.js";
import type { Answer, Solution } from "../figure/solution.js";
import type { Scale, SceneInfo, Value } from "../generated/core.js";
import { count, decimal, exactText, percent, UNDEFINED, valueAndFraction, valueText } from "../locale/numbers.js";
import { wide } from "../locale/values.js";

export type Assembler = (solution: Solution, request: FrameRequest) => Assembled;

export const PENDING: Assembled = { frame: undefined, pending: true, lacksExact: false };

/** An answer's value, or undefined while it is pending. It throws what the core refuses. */
export function answered<T>({ value, error }: Answer<T>): T | undefined {
  if (error) throw error;
  return value;
}

/** How the core is told to colour values. */
export const colouringOf = ({ look, ends }: FrameRequest): [Scale, number, number] => [
  look.scale,
  ends?.low ?? 0,
  ends?.high ?? 0,
];

/** A frame with a picture's own parts. Those must be the same objects for as long as it need not be painted again. */
export function chartOf<C extends Frame>(
  { scene }: Solution,
  request: FrameRequest,
  own: Omit<C, keyof Frame> & Partial<Frame> & Pick<C, "layOut">,
): Assembled {
  const { look, surface, theme, words, marks } = request;
  const { step, labels, cell: selected, marks: pointed } = look;
  return {
    frame: { scene, step, surface, theme, words, labels, selected, marks, pointed, along: 1, ...own },
    pending: false,
    lacksExact: false,
  };
}

/** The method `layOut` of a picture. A bare frame has none of its texts. */
export function layingOut<C extends Frame>(layOut: (chart: C, measure: Measure) => Item[]) {
  const shapes = (items: Item[]): Item[] =>
    items.flatMap((item) =>
      item.kind === "text" ? [] : item.kind === "group" ? { ...item, items: shapes(item.items) } : item,
    );
  return function (this: C, measure: Measure): Item[] {
    return this.isBare ? shapes(layOut(this, measure)) : layOut(this, measure);
  };
}

/** Whether it is a picture alone, or so small that there is room for little else. */
export const isSpare = ({ surface }: Pick<Frame, "surface">) => surface.variant === "board" || surface.height < 170;

export const mix = (from: number, to: number, along: number) => from + (to - from) * along;

/** A level on its way from the one that it had. */
export function levelBetween(from: number | undefined, to: number, along: number): number {
  return from === undefined || from >= BELOW_ZERO !== to >= BELOW_ZERO ? to : Math.round(mix(from, to, along));
}

export const fillOf = ({ theme }: Frame, level: number) => rgb(theme.ramp, level);

export const inkOf = ({ theme }: Frame, level: number) => (level ? inkOn(theme.ramp, level) : theme.text);

/** The ways to write a value as the key `labels` asks, the most precise first. */
export function textsOf({ labels }: Pick<Frame, "labels">, value: Value, kind: SceneInfo["layerKind"]): string[] {
  if (labels === "none") return [];
  if (Number.isNaN(value.chance)) return [UNDEFINED];
  if (labels === "residue" && value.residue !== undefined) return [String(value.residue)];
  const exact =
    value.exact && (labels === "fraction" || kind === "count") && value.exact.length <= 12
      ? [kind === "count" ? count(value.exact) : exactText(value.exact)]
      : [];
  if (kind !== "chance") return [...exact, ...[4, 3, 2].map((digits) => valueText(wide(value), kind, digits))];
  return [...exact, ...[3, 2].map((digits) => (labels === "decimal" ? decimal : percent)(wide(value).value, digits))];
}

/** A value in full, for the line under the picture. */
export function inFull({ words }: Frame, value: Value, kind: SceneInfo["layerKind"]): string {
  const residue = value.residue === undefined ? "" : ` · ${words.asked.residue(value.residue)}`;
  return valueAndFraction(wide(value), kind, value.exact) + residue;
}

interface Fitting {
  width: number;
  size: number;
  weight?: number;
  fill: string;
  opacity?: number;
}

const SMALLEST_TEXT = 8;

/** The first of some texts that fits in a width at about its size, centred on a point. The last may shrink further. */
export function fitted(
  { theme }: Frame,
  measure: Measure,
  texts: string[],
  at: Point,
  { width, size, weight, ...style }: Fitting,
): Item[] {
  for (const [place, own] of texts.entries()) {
    const fitting = Math.min(size, Math.floor((2 * size * width) / measure(own, fontOf(theme, size, weight))) / 2);
    if (fitting >= Math.max(SMALLEST_TEXT, place < texts.length - 1 ? 0.8 * size : 0))
      return [text(own, at, { font: fontOf(theme, fitting, weight), align: "center", ...style })];
  }
  return [];
}

/** A line of small text. */
export function remark(
  { theme }: Frame,
  own: string,
  at: Point,
  style: Partial<Extract<Item, { kind: "text" }>> = {},
): Item {
  return text(own, at, { font: fontOf(theme, 11), fill: theme.muted, ...style });
}

/** The style of a remark that stands out. */
export const stressed = ({ theme }: Frame, size = 12) => ({ font: fontOf(theme, size, 700), fill: theme.accent });
