// How wide a GIF is, and how its picture is laid out so that the cells keep their numbers.
import { wholeArea } from "../board/crop.js";
import type { TableFrame } from "../board/frame.js";
import { Geometry } from "../board/geometry.js";
import { showsLabels } from "../board/labels.js";
import { isPlainTable, type Subject, surfaceOf } from "./poster.js";

/** In pixels: for a phone, for a blog's column, and for a wide or a sharp screen. */
export const GIF_WIDTHS = [440, 660, 880] as const;
export type GifWidth = (typeof GIF_WIDTHS)[number];

/** The distance between tiles at which a percentage is written at its full size. */
const ROOMY_TILE = 44;
/** A picture that grows with its steps has too many tiles for any numbers after this one. */
const LAST_NUMBERED_STEP = 15;

function geometryAt(shared: Subject, width: number, step = shared.scene.steps): Geometry {
  const { scene, look } = shared;
  return new Geometry(surfaceOf(shared, { width, ratio: 1 }), scene, wholeArea({ scene, look: { ...look, step } }));
}

/** The smallest, unless the cells would then lose numbers that they have in a blog's column. */
export function defaultGifWidth(shared: Subject): GifWidth {
  const [{ scene, look }, [small, column]] = [shared, GIF_WIDTHS];
  if (!isPlainTable(shared)) return small;
  const hasNumbers = (width: number, step: number) =>
    showsLabels({ scene, labels: look.labels, geometry: geometryAt(shared, width, step) } as TableFrame);
  for (let step = 0; step <= Math.min(scene.steps, LAST_NUMBERED_STEP); step++)
    if (!hasNumbers(small, step) && hasNumbers(column, step)) return column;
  return small;
}

/** More pixels enlarge the picture, words and all, unless its cells need the room for their numbers. */
export function gifLayout(shared: Subject, pixels: GifWidth): { width: number; ratio: number } {
  const { labels } = shared.look;
  const isEnough = (width: number) =>
    isPlainTable(shared) &&
    (labels === "none" || (labels === "auto" && geometryAt(shared, width).across >= ROOMY_TILE));
  const width = GIF_WIDTHS.find((width) => width < pixels && isEnough(width)) ?? pixels;
  return { width, ratio: pixels / width };
}
