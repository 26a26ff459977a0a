// The way from one picture to the next, for the live figure and the GIF alike.
import type { Area } from "../generated/core.js";
import { type Frame, isTable } from "./frame.js";
import { Geometry } from "./geometry.js";
import { blend, regrid } from "./tint.js";

export const ease = (time: number) => time * time * (3 - 2 * time);

function between(from: Area, to: Area, along: number): Area {
  const mix = (side: keyof Area) => from[side] + (to[side] - from[side]) * along;
  return { top: mix("top"), left: mix("left"), rows: mix("rows"), cols: mix("cols") };
}

/** A moment on the way from one frame to another. A table's colours and crop blend, unless a step has its own tiles. */
export function partWay<F extends Frame>(from: Frame, to: F, along: number): F {
  if (!isTable(from) || !isTable(to)) return { ...to, along, before: from };
  const { scene, geometry, theme, tint } = to;
  if (!geometry.projection.reusesTiles) return { ...to, along };
  return {
    ...to,
    geometry: new Geometry(geometry.surface, scene, between(from.geometry.visible, geometry.visible, along)),
    tint: blend(regrid(from.tint, tint.heat, theme), tint, along),
    along,
  };
}
