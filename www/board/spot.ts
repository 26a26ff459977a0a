import type { Cell, Place } from "../generated/core.js";

/** A state, and the cell where it is drawn, on the board or off it. Without a step, it is at the figure's. */
export interface Spot extends Cell {
  /** The values of a model's variables: `3` or `1,2`. Left out where the cell says all that is known. */
  state?: string | undefined;
  step?: number;
}

export const spotOfPlace = ({ cell, state }: Place): Spot => ({ ...cell, state });
