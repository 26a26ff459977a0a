// What a stop says and marks of the term that its line adds.
import type { Spot } from "../../board/spot.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Term } from "../../generated/core.js";
import { written } from "../../locale/values.js";
import { termMarks } from "../terms.js";
import { pushes } from "./stepper.js";

/** `1/2 × 1/2 = 1/4`. */
export const productOf = ({ value, share, product }: Term) =>
  `${written(value)} × ${written(share)} = ${written(product)}`;

/** For a term of a state at the figure's step. */
export function marksOf(snapshot: Snapshot, cell: Spot, term: Term) {
  const { step } = snapshot.look;
  return termMarks(snapshot, { ...cell, step }, [term], step + (pushes(snapshot.scene) ? 1 : -1));
}
