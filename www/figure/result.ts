import type { Keys } from "../engine/keys.js";
import type { Solution } from "./solution.js";

/** What has come of some inputs. A number can be reached only through the result of the inputs that produced it. */
export type Result<Estimate = unknown> = { readonly inputs: Readonly<Keys> } & (
  | { readonly status: "computing"; readonly solution?: Solution }
  | { readonly status: "solved"; readonly solution: Solution; readonly answer: number }
  | { readonly status: "estimated"; readonly estimate: Estimate }
  | { readonly status: "refused"; readonly error: unknown }
);

/** A figure never estimates. Only the page round it may. */
export type ExactResult = Exclude<Result, { status: "estimated" }>;

/** The solution that these inputs have, finished or not. */
export const solutionOf = (result: Result): Solution | undefined =>
  result.status === "computing" || result.status === "solved" ? result.solution : undefined;
