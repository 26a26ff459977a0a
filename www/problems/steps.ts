// With no end, or with very many moves, a scene shows its first moves and then jumps to its last step.
import type { SceneInfo } from "../generated/core.js";
import { grouped } from "../locale/numbers.js";

export const jumps = ({ endless, longSteps }: SceneInfo) => endless || longSteps !== undefined;

/** Whether a step is the one that it jumps to, which keys name `inf`. */
export const isJump = (scene: SceneInfo, step: number) => jumps(scene) && step >= scene.steps;

/** Whether a step's values are the limit's, as all are in a table that is being filled in. */
export const isLimit = (scene: SceneInfo, step: number) => scene.fills || (scene.endless && isJump(scene, step));

/** What an axis calls the step that a scene jumps to: `∞`, `20000`, `1e18` or `≈1.2e17`. Undefined if it does not jump. */
export function jumpText({ endless, longSteps }: SceneInfo): string | undefined {
  if (longSteps === undefined || longSteps.length <= 5) return endless ? "∞" : longSteps;
  const short = Number(longSteps)
    .toExponential(1)
    .replace(/(\.0)?e\+/, "e");
  return /^\d\d0*$/.test(longSteps) ? short : `≈${short}`;
}

/** A step as an axis has it. */
export const stepText = (scene: SceneInfo, step: number) =>
  (isJump(scene, step) && !scene.fills && jumpText(scene)) || String(step);

/** The moves of a step, for a sentence: `12`, `123,456,789` or `10^18`. */
export function movesAt(scene: SceneInfo, step: number): number | string {
  const { longSteps } = scene;
  if (longSteps === undefined || !isJump(scene, step)) return step;
  return /^10{9,}$/.test(longSteps) ? `10^${longSteps.length - 1}` : grouped(longSteps);
}
