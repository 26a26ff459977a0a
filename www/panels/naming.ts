// What the panels call a step and a state.
import type { Snapshot } from "../figure/snapshot.js";
import type { Cell, SceneInfo } from "../generated/core.js";
import { jumps } from "../problems/steps.js";

/** Whether its values are a board's chances after some moves, with their residues or without. */
export const isPlain = ({ model, ask, endless }: SceneInfo) => !model && ask === "value" && !endless;

/** Whether a recurrence is written as an equation, and not only as a table of the moves. */
export const hasEquation = (scene: SceneInfo) => !isPlain(scene) || scene.modulus !== undefined;

/** The steps of filling a table are not moves, so a panel that needs some takes this many. */
const FILLING_MOVES = 30;

/** The last step that one move leads to. */
export const lastMove = (scene: SceneInfo) => (scene.fills ? FILLING_MOVES : scene.steps - Number(jumps(scene)));

export { isJump, isLimit, stepText as stepName } from "../problems/steps.js";

/** A model's state, or else a grid's cell. */
export const placeOf = ({ words, place }: Snapshot, { cell, state }: { cell: Cell; state: string | undefined }) =>
  state === undefined ? place(cell) : words.state(state);
