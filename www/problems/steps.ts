// With no end, a scene's last step stands for the limit.
import type { SceneInfo } from "../generated/core.js";

/** Whether a step is named `inf`. */
export const isInfinite = ({ endless, steps }: SceneInfo, step: number) => endless && step >= steps;

/** Whether a step's values are the limit's, as all are in a table that is being filled in. */
export const isLimit = (scene: SceneInfo, step: number) => scene.fills || isInfinite(scene, step);

/** A step as an axis has it. */
export const stepText = (scene: SceneInfo, step: number) =>
  isInfinite(scene, step) && !scene.fills ? "∞" : String(step);
