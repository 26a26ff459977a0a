import type { Area, Cell, SceneInfo, StatePart } from "../generated/core.js";
import type { Lang } from "../locale/lang.js";
import type { Named } from "./states.js";

/** All that the front end knows of one problem. Code outside this folder asks this, never the problem's name. */
export interface Problem {
  /** The walker: an SVG path in a 24 by 24 box, filled even-odd. */
  piece: string;
  axes: Axes;
  /** How walls, pits and goals are drawn: with a sign in each cell, as the rim of a well, or not at all. */
  terrain: "signs" | "rim" | "hidden";
  /** For a picture that grows with the walk: the tiles to show for `reach` moves. Left out, all are shown. */
  crop?(scene: SceneInfo, reach: number): Area;
  /** Whether the figure charts the arrivals and losses of each move. */
  chartsOutcomes: boolean;
  /** The path panel's way to write moves. Left out, a move is the cell that it reaches, or on one row its distance. */
  notation?: Notation;
  /** Whether each digit of a typed path is a move of its own, as in `212`. */
  hasDigitMoves?: boolean;
  /** For the cost panel, where the answer is also a binomial tail: why it is. */
  binomialTail?: Record<Lang, (scene: SceneInfo) => string>;
  words: Record<Lang, ProblemWords>;
}

/** A cell's two numbers, in the order of keys and labels. In a model, either may be the name of another value. */
type CellName = [StatePart, StatePart];

/** How cells are numbered. */
export interface Axes {
  /** The cell that numbers count from. A selected cell keeps its distance from it when the scene changes. */
  origin(scene: SceneInfo): Cell;
  /** The numbers written beside a cell's row and above its column. */
  ticks(scene: SceneInfo, cell: Cell): Record<keyof Cell, StatePart>;
  /** Where the numbers do not count in ones: counts that do. Those that are round get their number written. */
  ranks?(scene: SceneInfo, cell: Cell): Cell;
  /** The inverse of `name`, where a selected cell keeps its name when the scene changes. It may be off the board. */
  locate?(scene: SceneInfo, name: CellName): Cell;
  name(scene: SceneInfo, cell: Cell): CellName;
  /** Whether the numbers may be negative, and so need room for a sign. */
  signed: boolean;
}

/** How a path is written, in a form that the core reads back. */
export interface Notation {
  move(scene: SceneInfo, from: Cell, to: Cell): string;
  separator: string;
  /** Left out, a short path is found that the scene allows. */
  example?: string;
}

export interface ProblemWords {
  /** What one step is called. */
  unit: StepUnit;
  /** The question that the picture answers, given the steps as in "3 moves". */
  title(scene: SceneInfo, steps: string, named: Named): string;
  /** What counts as success. */
  success(scene: SceneInfo): string;
  /** The line under the answer, on where the rest of the chance went. */
  balance(scene: SceneInfo, shares: Shares): string;
  /** A cell as the reader knows it, from its name: `(2, 3)`, or `5 m`. */
  place(scene: SceneInfo, name: CellName, named: Named): string;
  /** The captions of the vertical and the horizontal axis, where the picture needs them. */
  captions(scene: SceneInfo, named: Named): { vertical: string; horizontal?: string } | undefined;
}

export interface StepUnit {
  /** `3 moves`. */
  count(steps: number | string): string;
  /** `move 3`. */
  ordinal(step: number | string): string;
  /** `Move 3 of 10`. */
  position(step: number, last: number): string;
  /** The caption of a history's axis: `moves`. */
  axis: string;
}

/** One step's chances, as text. */
export type Shares = Record<"alive" | "arrived" | "lost" | "arriving" | "losing" | "lostBefore", string>;
