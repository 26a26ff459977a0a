import type { Cell } from "../generated/core.js";

/** A state as a picture knows it: a cell, on the board or off it. Without a step, it is at the figure's. */
export interface Spot extends Cell {
  step?: number;
}
