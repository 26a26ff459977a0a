// The playground opens with a cell explained, so its links name a panel only if it is another one, or none.
import type { Keys } from "../engine/keys.js";

export const OPENING_PANEL = "cell";

/** A figure's keys, as the playground's address holds them. */
export const asLink = ({ panel = "none", ...keys }: Keys): Keys =>
  panel === OPENING_PANEL ? keys : { ...keys, panel };
