// A walk with no end, and the number of moves that it had before.
import { type Keys, without } from "../engine/keys.js";

export const NO_END = "inf";
/** The name under which a draft with no end keeps its last steps. They are empty if the key was left out. */
const STEPS_BEFORE = "steps-before";

export const isNoEnd = (steps: string | undefined) => /^\s*(inf(inity)?|∞)\s*$/i.test(steps ?? "");

/** The draft with a note of the steps of `before`, if it has just lost its end. */
export function withStepsBefore(draft: Keys, before: Keys): Keys {
  if (!isNoEnd(draft.steps)) return without(draft, [STEPS_BEFORE]);
  return isNoEnd(before.steps) ? draft : { ...draft, [STEPS_BEFORE]: before.steps ?? "" };
}

/** The steps to go back to. A link that came with no end has only the `usual` ones. */
export const stepsBefore = (draft: Keys, usual: string | undefined) => (draft[STEPS_BEFORE] ?? usual) || undefined;
