export { HeatwalkError } from "./engine/error.js";
export type { ExactOptions, Layer, Run, Scene, SolveOptions } from "./engine/solve.js";
export { solve } from "./engine/solve.js";
