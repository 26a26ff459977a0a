// Which steps an animation stops on, and for how long.
import { clamp } from "../board/tiles.js";
import type { SceneInfo } from "../generated/core.js";
import type { SharedFigure } from "./shared-figure.js";

/** The most steps that an animation shows. */
export const MOST_STOPS = 61;
/** Milliseconds. The least that a step is shown for, so that nothing flashes, and the longer time of the last. */
export const [LEAST_STEP_TIME, LAST_STEP_TIME] = [400, 2000];

/** The steps from one stop to the next. It is even where the lit cells alternate, so that they do not flicker. */
export function strideOf(scene: SceneInfo, [from, to]: [number, number]): number {
  const stride = Math.max(1, Math.ceil((to - from) / (MOST_STOPS - 1)));
  return stride > 1 && scene.walk?.changesColour ? stride + (stride % 2) : stride;
}

export function stopsOf({ scene, look }: Pick<SharedFigure, "scene" | "look">, range: [number, number]) {
  const [[first, last], stride] = [range, strideOf(scene, range)];
  const moves = Math.ceil((last - first) / stride);
  return {
    stops: Array.from({ length: moves + 1 }, (_, move) => Math.min(first + move * stride, last)),
    stepTime: clamp(LEAST_STEP_TIME, Math.min(1000 / look.speed, 20_000 / moves), LAST_STEP_TIME),
  };
}
