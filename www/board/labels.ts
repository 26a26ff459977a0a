// The numbers on the heat.
import type { Cell, Decimal } from "../generated/core.js";
import { briefPercent, count, decimal, percent, UNDEFINED, valueText } from "../locale/numbers.js";
import { fontOf, inkOn } from "./canvas-theme.js";
import { type Box, type Item, type Measure, rect, text } from "./display-list.js";
import { NO_STATE } from "./flags.js";
import type { TableFrame } from "./frame.js";
import type { Geometry } from "./geometry.js";
import type { Spot } from "./spot.js";
import { among, clamp, contains, sameCell, WALL } from "./tiles.js";
import { indexIn, tileAt } from "./tint.js";

const SMALLEST_TEXT = 8;

export const hasRoomForText = ({ across, down }: Geometry) => across >= 16 && down >= 11;

/** Unasked, a board has numbers only where there is room to spare. A model's cells say little without them. */
export const showsLabels = ({ scene, labels, geometry }: TableFrame) =>
  labels !== "none" && hasRoomForText(geometry) && (labels !== "auto" || geometry.across >= (scene.model ? 20 : 31));

/** The opacity of what belongs to the new step alone, which appears late in the move. */
export const fadeIn = ({ along }: Pick<TableFrame, "along">) => clamp(0, 2.5 * along - 1.5, 1);

/** The same for what stands in a tile, which is there already if it is of an earlier step. */
export const opacityAt = (frame: TableFrame, { step = frame.step }: Spot) => (step < frame.step ? 1 : fadeIn(frame));

/** The tile that the piece stands on. */
export const startTile = ({ scene, geometry, step }: TableFrame) =>
  scene.start && geometry.projection.tileOf(scene.start, scene.view === "backward" ? step : 0);

/** Whether a tile has room for the piece above its number, which must then be one line. */
export const hasPieceAbove = (frame: TableFrame, tile: Cell) =>
  frame.geometry.down >= 30 && !(frame.exact ?? frame.residues ?? frame.decisions) && sameCell(tile, startTile(frame));

/** A colour that reads on a tile. */
export function textColourOn({ tint, theme }: TableFrame, tile: Cell): string {
  const at = indexIn(tint.heat, tile);
  if (!tint.heat.levels[at]) return theme.text;
  return inkOn(tint.colours, at);
}

/** Items with texts among them, and the room that those take up, with some air. */
export interface Written {
  items: Item[];
  boxes: Box[];
}

/** The ways to write a tile's value, the most precise first. */
function textsOf({ scene, labels, geometry }: TableFrame, number: Decimal, exact: string | undefined): string[] {
  const { value } = number;
  const kind = scene.layerKind;
  if (Number.isNaN(value)) return [UNDEFINED];
  if (exact)
    return [
      (labels === "paths" || kind === "count") && /^\d{8,}$/.test(exact) ? count(exact) : exact.replace("-", "−"),
    ];
  if (kind !== "chance")
    return (geometry.across > 55 ? [4, 3, 2] : [3, 2]).map((digits) => valueText(number, kind, digits));
  if (labels === "decimal") return [decimal(value, geometry.across > 70 ? 4 : 2), decimal(value, 2)];
  return [briefPercent(value), percent(value, value < 0.1 ? 1 : 2)];
}

/** A residue in the value's place, if that was asked for, and else under it. */
function withResidue({ labels }: TableFrame, texts: string[], residue: string | undefined): string[] {
  if (labels === "residue") return [residue || UNDEFINED];
  return texts.map((text) => (residue && residue !== text ? `${text}\n${residue}` : text));
}

/** In a table that is being filled in, a blank is a cell that is still to come, so 0 is written. */
function isWritten({ scene, tint, terrain }: TableFrame, value: number, at: number): boolean {
  if (!scene.fills) return value !== 0;
  const isWall = terrain[WALL]?.some((box) => contains(box, tileAt(tint.heat, at)));
  return !Number.isNaN(value) && !isWall && !((tint.heat.flags[at] ?? 0) & NO_STATE);
}

export function labels(frame: TableFrame, measure: Measure): Written {
  const { step, geometry, exact, residues, marks, tint } = frame;
  const written: Written = { items: [], boxes: [] };
  if (!showsLabels(frame)) return written;
  const { tileOf, spotOf } = geometry.projection;
  const rewritten = marks?.boxes?.filter((box) => box.text !== undefined).map((box) => tileOf(box.at, step)) ?? [];
  const fitting: { tile: Cell; size: number; layer: number; fitted: FittedText }[] = [];
  // By layer, the largest value that does not fit. Smaller ones are left out too, or they would stand out instead.
  const unwritten = new Map<number, number>();
  tint.heat.values.forEach((value, at) => {
    const tile = tileAt(tint.heat, at);
    const layer = spotOf(tile).step ?? step;
    if (!isWritten(frame, value, at) || layer > step || among(rewritten, tile)) return;
    const power = tint.heat.powers[at] ?? 0;
    // Its logarithm, since a value may be beyond a float's range.
    const size = Number.isNaN(value) ? Infinity : Math.log10(Math.abs(value)) + power;
    const texts = textsOf(frame, { value, power }, exact?.[at]);
    const fitted = fit(frame, measure, residues ? withResidue(frame, texts, residues[at]) : texts);
    if (fitted) fitting.push({ tile, size, layer, fitted });
    else unwritten.set(layer, Math.max(size, unwritten.get(layer) ?? -Infinity));
  });
  for (const { tile, size, layer, fitted } of fitting) {
    if (size < (unwritten.get(layer) ?? -Infinity)) continue;
    write(written, frame, tile, fitted, textColourOn(frame, tile), opacityAt(frame, spotOf(tile)));
  }
  return written;
}

interface FittedText {
  lines: string[];
  size: number;
  width: number;
  isFraction: boolean;
}

/** The first of the texts that fits in a tile: if need be, a fraction on two lines and a decimal without its 0. */
export function fit({ geometry, theme }: TableFrame, measure: Measure, texts: string[]): FittedText | undefined {
  if (!hasRoomForText(geometry)) return;
  const usual = Math.min(clamp(10, geometry.across / 4.6, 18), geometry.down - 2);
  const room = geometry.across - geometry.gap - 3;
  const font = fontOf(theme, usual);
  for (const text of texts.flatMap((text) => (/^>?0\./.test(text) ? [text, text.replace("0", "")] : text))) {
    const stacks = text.includes("/") && geometry.down > 2.4 * usual && measure(text, font) > room;
    const lines = stacks ? text.split("/") : text.split("\n");
    // Numbers of one shape get one size, and are measured once.
    const widest = Math.max(...lines.map((line) => measure(line.replace(/\d/g, "0"), font)));
    const size = Math.min(usual, Math.floor((2 * usual * room) / widest) / 2);
    if (size >= SMALLEST_TEXT) return { lines, size, width: (widest * size) / usual, isFraction: stacks };
  }
  return undefined;
}

/** Adds a text in the middle of a tile. */
export function write(to: Written, frame: TableFrame, tile: Cell, fitted: FittedText, fill: string, opacity = 1): void {
  const { geometry, theme } = frame;
  const { lines, size, width, isFraction } = fitted;
  const [x, centre] = geometry.centre(tile);
  const y = centre + (hasPieceAbove(frame, tile) ? 0.27 * geometry.down : 0);
  const height = lines.length * size * 1.3;
  const [font, spot] = [fontOf(theme, size), geometry.projection.spotOf(tile)];
  for (const [at, line] of lines.entries()) {
    const middle = y + 0.5 + (at - (lines.length - 1) / 2) * size * 1.3;
    to.items.push(text(line, [x, middle], { font, fill, align: "center", opacity, spot }));
  }
  if (isFraction) to.items.push(rect([x - width / 2, geometry.snap(y - 0.5), width, 1], { fill, opacity }));
  to.boxes.push([x - width / 2 - 1.5, y - height / 2, width + 3, height]);
}
