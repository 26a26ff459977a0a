// Which picture a figure shows, and what its player runs through: the steps or, on a curve, the values of a sweep.
import type { Look, Picture, SceneInfo, Sweep } from "../generated/core.js";

export function pictureOf({ model }: SceneInfo, { picture, sweep }: Look): Exclude<Picture, "auto"> {
  const own = picture === "auto" ? (sweep ? "curve" : model?.picture) : picture;
  return own && own !== "auto" ? own : "table";
}

export const sweepOf = (scene: SceneInfo, look: Look): Sweep | undefined =>
  pictureOf(scene, look) === "curve" ? look.sweep : undefined;

/** The stop that the player is on, and its last. */
export function trackOf(scene: SceneInfo, look: Look): { stop: number; last: number } {
  const sweep = sweepOf(scene, look);
  return sweep ? { stop: sweep.at, last: sweep.values.length - 1 } : { stop: look.step, last: scene.steps };
}

/** The first and the last stop of its loop, if it loops. A sweep loops over all of its values. */
export function loopOf(scene: SceneInfo, look: Look): [number, number] | undefined {
  return look.repeat && sweepOf(scene, look) ? [0, trackOf(scene, look).last] : look.repeat;
}

/** A row of so many states, or a diagram of so many, needs little height. */
const [SHORT_ROW, SMALL_DIAGRAM] = [20, 10];

/** Whether its picture is better wide than square. */
export function isWide(scene: SceneInfo, look: Look): boolean {
  const [picture, states] = [pictureOf(scene, look), scene.model?.states ?? scene.board.rows * scene.board.cols];
  if (picture === "table") return scene.fills && scene.board.rows === 1 && states <= SHORT_ROW;
  return picture !== "diagram" || states <= SMALL_DIAGRAM;
}
