// The way from one picture to the next, for the live figure and the GIF alike.
import type { Area } from "../generated/core.js";
import type { Frame } from "./frame.js";
import { Geometry } from "./geometry.js";
import { blend, regrid, type Tint } from "./tint.js";

export const ease = (time: number) => time * time * (3 - 2 * time);

function between(from: Area, to: Area, along: number): Area {
  const mix = (side: keyof Area) => from[side] + (to[side] - from[side]) * along;
  return { top: mix("top"), left: mix("left"), rows: mix("rows"), cols: mix("cols") };
}

/** A moment on the way to a frame from earlier colours and an earlier crop. A step with its own tiles fades in. */
export function partWay<F extends Frame>(from: Tint, visible: Area, to: F, along: number): F {
  const { scene, geometry, theme, tint } = to;
  if (!geometry.projection.reusesTiles) return { ...to, along };
  return {
    ...to,
    geometry: new Geometry(geometry.surface, scene, between(visible, geometry.visible, along)),
    tint: blend(regrid(from, tint.heat, theme), tint, along),
    along,
  };
}
