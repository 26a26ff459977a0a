// What to ask the core for, to draw a step on a surface.
import type { Area, HeatData, Look, Scale, Viewport } from "../generated/core.js";
import type { Geometry } from "./geometry.js";
import type { Heat } from "./tint.js";

/** The whole tiles that an area touches. */
function coverOf({ top, left, rows, cols }: Area): Area {
  const [first, start] = [Math.floor(top), Math.floor(left)];
  return {
    top: first,
    left: start,
    rows: Math.ceil(top + rows - 1e-9) - first,
    cols: Math.ceil(left + cols - 1e-9) - start,
  };
}

export function viewportOf({ visible, block: [blockRows, blockCols] }: Geometry, scale: Scale): Viewport {
  return { area: coverOf(visible), blockRows, blockCols, scale };
}

/** The core's levels, with the tiles that they are of. */
export function placeHeat(data: HeatData, { area, blockRows, blockCols }: Viewport): Heat {
  return { ...data, area, block: [blockRows, blockCols] };
}

/** The values that get the weakest and the strongest colour. With a `low` of 0 the scale is linear. */
export interface Ends {
  low: number;
  high: number;
}

/** Where the key `scale` is a number, and the reader has not chosen another scale. */
export const authorsEnds = ({ scale, top }: Look): Ends | undefined =>
  scale === "fixed" && top ? { low: 0, high: top } : undefined;
