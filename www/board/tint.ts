// A picture's colours, and the blend between two steps.
import type { Area, Cell, HeatData } from "../generated/core.js";
import { BELOW_ZERO, type CanvasTheme } from "./canvas-theme.js";
import { NEGATIVE, NO_STATE } from "./flags.js";

/** The opacity, out of 255, of a tile that has no state. */
const VACANT = 70;

/** The core's levels for some tiles. */
export interface Heat extends HeatData {
  area: Area;
  /** Tiles to a level, down and across. */
  block: [number, number];
}

export interface Tint {
  heat: Heat;
  /** Red, green, blue and opacity for each level of the heat. */
  colours: Uint8ClampedArray<ArrayBuffer>;
}

/** Which of a heat's levels shows a tile, or -1. */
export function indexIn({ area, block, rows, cols }: Heat, { row, col }: Cell): number {
  const [down, across] = [Math.floor((row - area.top) / block[0]), Math.floor((col - area.left) / block[1])];
  return down < 0 || down >= rows || across < 0 || across >= cols ? -1 : down * cols + across;
}

/** The tile that one of a heat's levels shows, where each shows one. */
export const tileAt = ({ area, cols }: Heat, at: number): Cell => ({
  row: area.top + Math.floor(at / cols),
  col: area.left + (at % cols),
});

const known = new WeakMap<Heat, Tint & { ramp: Uint8ClampedArray }>();

/** The same object for as long as the heat and the theme are, since it is asked for in every frame. */
export function tintOf(heat: Heat, { ramp }: CanvasTheme): Tint {
  const found = known.get(heat);
  if (found?.ramp === ramp) return found;
  const { levels, flags } = heat;
  const [pixels, byLevel] = [new Uint32Array(levels.length), new Uint32Array(ramp.buffer)];
  for (let at = 0; at < levels.length; at++) pixels[at] = byLevel[levels[at] as number] as number;
  const colours = new Uint8ClampedArray(pixels.buffer);
  for (let at = 0; at < flags.length; at++) {
    const own = flags[at] as number;
    if (own & NEGATIVE) pixels[at] = byLevel[BELOW_ZERO + (levels[at] as number)] as number;
    else if (own & NO_STATE) colours[4 * at + 3] = VACANT;
  }
  const tint = { heat, colours, ramp };
  known.set(heat, tint);
  return tint;
}

/** The colours of `from` on the tiles of `onto`, whose crop may be another. */
export function regrid(from: Tint, onto: Heat, { ramp }: CanvasTheme): Tint {
  const { area, block, cols } = onto;
  if (JSON.stringify([area, block]) === JSON.stringify([from.heat.area, from.heat.block])) return from;
  const [old, empty] = [new Uint32Array(from.colours.buffer), new Uint32Array(ramp.buffer)[0] ?? 0];
  const pixels = new Uint32Array(onto.levels.length).map((_, at) => {
    const tile = { row: area.top + Math.floor(at / cols) * block[0], col: area.left + (at % cols) * block[1] };
    return old[indexIn(from.heat, tile)] ?? empty;
  });
  return { heat: onto, colours: new Uint8ClampedArray(pixels.buffer) };
}

export function blend(from: Tint, to: Tint, along: number): Tint {
  if (along >= 1) return to;
  const [start, end, colours] = [from.colours, to.colours, new Uint8ClampedArray(to.colours.length)];
  const share = Math.round(along * 256);
  for (let at = 0; at < colours.length; at++) {
    colours[at] = ((start[at] as number) * (256 - share) + (end[at] as number) * share) >> 8;
  }
  return { heat: to.heat, colours };
}
