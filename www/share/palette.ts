// A GIF frame's colours. A general quantiser averages them, which makes flat tiles and the background flicker
// from frame to frame; here common colours stay exact, and only the soft edges of shapes are rounded.
import { type Colour, nearestColorIndexWithDistance } from "gifenc";
import { type Frame, isTable } from "../board/frame.js";

/** The index that leaves a pixel as the frame before had it. */
export const UNCHANGED = 0;
/** A colour on fewer pixels than this is taken for an edge. */
const FLAT = 120;
/** How far a flat colour and an edge's may be off. Few colours compress far better, and in motion nobody sees it. */
const ERRORS = { still: { flat: 0, edge: 36 }, moving: { flat: 10, edge: 70 } };
/** Flat colours may be a little off once they have filled this many palette entries, which leaves the rest to edges. */
const [EXACT_ENTRIES, CROWDED_ERROR] = [192, 6];
/** How many pixels, and how many colours, are handled before yielding to the page. */
const [PIXELS, COLOURS] = [1 << 15, 256];

export interface Indexed {
  palette: Colour[];
  indices: Uint8Array;
}

/** Indexes the pixels that differ from `before`, a little at a time. */
export function* indexed(pixels: Uint32Array, before: Uint32Array | undefined, frame: Frame): Generator<void, Indexed> {
  const { along, theme } = frame;
  // Small tiles would be taken for edges, and their heat would fall into bands.
  const moving = along < 1 && (!isTable(frame) || frame.geometry.across * frame.geometry.down >= FLAT);
  const { flat, edge } = ERRORS[moving ? "moving" : "still"];
  const counts = new Map<number, number>();
  yield* changes(pixels, before, (pixel, from, to) => counts.set(pixel, (counts.get(pixel) ?? 0) + to - from));

  // The legend's colours are each too rare to get an entry by their count, so they are added first.
  const colours = moving
    ? []
    : Array.from({ length: 64 }, (_, at) => [...theme.ramp.subarray(16 * at + 12, 16 * at + 15)] as Colour);
  const indexOf = new Map<number, number>();
  for (const [pixel, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const colour: Colour = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
    const [nearest, error] = nearestColorIndexWithDistance(colours, colour);
    const allowed = count < FLAT ? edge : Math.max(flat, colours.length < EXACT_ENTRIES ? 0 : CROWDED_ERROR);
    indexOf.set(pixel, error > allowed ** 2 && colours.length < 255 ? colours.push(colour) : nearest + 1);
    if (indexOf.size % COLOURS === 0) yield;
  }

  const indices = new Uint8Array(pixels.length);
  yield* changes(pixels, before, (pixel, from, to) => indices.fill(indexOf.get(pixel) ?? UNCHANGED, from, to));
  return { palette: [[0, 0, 0], ...colours], indices };
}

/** Visits the runs of one colour that have changed. Each is redrawn whole, since unbroken runs compress best. */
function* changes(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
  visit: (pixel: number, from: number, to: number) => void,
): Generator<void, void> {
  const scan = (from: number, limit: number) => {
    for (let at = from, end = from; at < limit; at = end) {
      const pixel = pixels[at] as number;
      let changed = false;
      for (; end < limit && pixels[end] === pixel; end++) changed ||= before?.[end] !== pixel;
      if (changed) visit(pixel, at, end);
    }
  };
  for (let at = 0; at < pixels.length; at += PIXELS) yield scan(at, Math.min(at + PIXELS, pixels.length));
}
