// What the panels call a step and a state.
import type { Snapshot } from "../figure/snapshot.js";
import type { Cell, SceneInfo } from "../generated/core.js";

/** Whether its values are a board's chances after some moves, with their residues or without. */
export const isPlain = ({ model, ask, endless }: SceneInfo) => !model && ask === "value" && !endless;

/** Whether a recurrence is written as an equation, and not only as a table of the moves. */
export const hasEquation = (scene: SceneInfo) => !isPlain(scene) || scene.modulus !== undefined;

/** The last step that is a number of moves. */
export const lastMove = ({ steps, endless }: SceneInfo) => (endless ? steps - 1 : steps);

export { isLimit, stepText as stepName } from "../problems/steps.js";

/** A state as the core names it, `-1,2`, as it is shown: `−1, 2`. */
export const stateValues = (state: string) => state.replaceAll("-", "−").replaceAll(",", ", ");

/** With its variables: `total=3`, or `(a=1, b=2)`. */
export function stateName({ model }: SceneInfo, state: string): string {
  const parts = state.split(",").map((value, at) => `${model?.variables[at]}=${stateValues(value)}`);
  return parts.length > 1 ? `(${parts.join(", ")})` : parts.join();
}

/** A model's state, or else a grid's cell. */
export const placeOf = ({ scene, place }: Snapshot, { cell, state }: { cell: Cell; state: string | undefined }) =>
  state === undefined ? place(cell) : stateName(scene, state);
