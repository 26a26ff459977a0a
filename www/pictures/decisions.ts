// What a model decides in each cell: an arrow or the item's name and, if asked for, a colour.

import { fontOf } from "../board/canvas-theme.js";
import { type Item, type Measure, path, rect, text } from "../board/display-list.js";
import type { Frame, TableFrame } from "../board/frame.js";
import { opacityAt, showsLabels, textColourOn } from "../board/labels.js";
import { clamp } from "../board/tiles.js";
import type { Tint } from "../board/tint.js";
import { indexIn } from "../board/tint.js";
import type { Cell, Decision } from "../generated/core.js";

/** In smaller tiles than this, in pixels, a sign could not be read. */
export const DECISION_PITCH = 9;

export function decisions(frame: TableFrame, measure: Measure): Item[] {
  return ((frame.geometry.pitch >= DECISION_PITCH && frame.decisions) || []).flatMap(({ tile, name, arrow }) => {
    const spot = frame.geometry.projection.spotOf(tile);
    const sign = arrow ? arrowIn(frame, tile, arrow) : nameIn(frame, measure, tile, frame.words.named(name));
    return sign ? Object.assign(sign, { opacity: opacityAt(frame, spot), spot }) : [];
  });
}

/** In the middle of its tile or, where a number stands there, at the top if it points up and else at the bottom. */
function arrowIn(frame: TableFrame, tile: Cell, { row, col }: Cell): Item {
  const { geometry } = frame;
  const [x, y] = geometry.centre(tile);
  const atEdge = showsLabels(frame);
  const size = atEdge ? clamp(2.5, geometry.pitch / 13, 8) : geometry.pitch * 0.27;
  const drop = atEdge ? (row < 0 ? -1 : 1) * ((geometry.down - geometry.gap) / 2 - 1.6 * size) : 0;
  return path(`M${-size} 0H${size}M${0.2 * size} ${-0.75 * size}L${size} 0L${0.2 * size} ${0.75 * size}`, {
    stroke: { colour: textColourOn(frame, tile), width: clamp(1.25, size / 3, 2.5) },
    transform: { at: [x, y + drop], angle: Math.atan2(row, col) },
  });
}

/** Under the tile's number, or alone in a tile that has none. A name that is too long keeps its first letter. */
function nameIn(frame: TableFrame, measure: Measure, tile: Cell, name: string): Item | undefined {
  const { geometry, theme } = frame;
  const [x, y] = geometry.centre(tile);
  const isUnder = showsLabels(frame);
  if (isUnder && geometry.down < 30) return undefined;
  const font = fontOf(theme, clamp(8, Math.min(geometry.across / 5, geometry.down / 4), 12), 700);
  const texts = /^\p{L}/u.test(name) ? [name, [...name][0] ?? ""] : [name];
  const fitting = texts.find((own) => measure(own, font) <= geometry.across - geometry.gap - 2);
  const middle = isUnder ? y + (geometry.down - geometry.gap) / 2 - 0.7 * font.size : y + 0.5;
  return fitting ? text(fitting, [x, middle], { font, fill: textColourOn(frame, tile), align: "center" }) : undefined;
}

/** Okabe and Ito's colours, which readers with any colour blindness can tell apart. */
const COLOURS = [
  [86, 180, 233],
  [230, 159, 0],
  [0, 158, 115],
  [204, 121, 167],
  [240, 228, 66],
  [0, 114, 178],
  [213, 94, 0],
];
const ARROWS = ["↖↑↗", "← →", "↙↓↘"];

/** The items that some decisions take, in an order that does not depend on where they lie. */
function itemsIn(all: Decision[]): Decision[] {
  return [...new Map(all.map((own) => [own.name, own])).values()].sort((a, b) => byName(a.name, b.name));
}

const byName = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true });

/** A colour for each of some items' names. */
export function coloursOf(names: string[], ramp: Uint8ClampedArray): Map<string, Uint8ClampedArray> {
  const all = [...new Set(names)].sort(byName);
  return new Map(all.map((name, at) => [name, Uint8ClampedArray.of(...colourOf(ramp, at, all.length), 255)]));
}

/** More items than there are colours, as with the stakes of a bet, take the heat's colours in their order. */
function colourOf(ramp: Uint8ClampedArray, at: number, count: number): number[] {
  const level = 1 + Math.round((254 * at) / (count - 1));
  return count > COLOURS.length ? [...ramp.subarray(4 * level, 4 * level + 3)] : (COLOURS[at] as number[]);
}

const tints = new WeakMap<Decision[], Tint & { from: Tint }>();

/** The table's colours, with that of its item on each tile that decides, and none on the others. */
export function byDecision(from: Tint, all: Decision[], ramp: Uint8ClampedArray): Tint {
  const known = tints.get(all);
  if (known?.from === from) return known;
  const palette = coloursOf(
    all.map(({ name }) => name),
    ramp,
  );
  const [colours, levels] = [from.colours.slice(), new Uint8Array(from.heat.levels.length)];
  for (let at = 0; at < levels.length; at++) colours.set(ramp.subarray(0, 3), 4 * at);
  for (const { tile, name } of all) {
    const at = indexIn(from.heat, tile);
    colours.set(palette.get(name) ?? [], 4 * at);
    levels[at] = 1;
  }
  const tint = { heat: { ...from.heat, levels }, colours, from };
  tints.set(all, tint);
  return tint;
}

/** In the legend's place: each item with its colour. */
export function decisionKey(frame: TableFrame, measure: Measure): Item[] {
  const names = itemsIn(frame.decisions ?? []).map(
    ({ name, arrow }) => (arrow && /^\d+$/.test(name) && ARROWS[arrow.row + 1]?.[arrow.col + 1]) || name,
  );
  return keyOf(frame, names, frame.geometry.top + frame.geometry.height + 20, measure);
}

/** A centred line of the items' names in the order of their colours. Of many, it has the first, the middle and the last. */
export function keyOf({ theme, surface, words }: Frame, items: string[], y: number, measure: Measure): Item[] {
  const names = items.map(words.named);
  const listed = names.length > COLOURS.length ? [0, names.length >> 1, names.length - 1] : [...names.keys()];
  const [font, most] = [fontOf(theme, 12), surface.width / listed.length - 30];
  const widths = listed.map((item) => Math.min(most, measure(names[item] as string, font)) + 30);
  let left = (surface.width - widths.reduce((sum, width) => sum + width, 0)) / 2 + 6;
  return listed.flatMap((item, at) => {
    const [x, fill] = [left, `rgb(${colourOf(theme.ramp, item, names.length).join(" ")})`];
    left += widths[at] as number;
    return [
      rect([x, y - 6.5, 13, 13], { radius: 3, fill }),
      text(names[item] as string, [x + 18, y], { font, fill: theme.muted, maxWidth: most }),
    ];
  });
}
