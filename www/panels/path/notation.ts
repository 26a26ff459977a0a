// How a move is written, so that the core reads it back.
import { among, nameOf } from "../../board/tiles.js";
import { finish } from "../../engine/slices.js";
import type { Cell, Place, Run, SceneInfo } from "../../generated/core.js";
import { hasOneIndex } from "../../problems/grid.js";
import type { Notation } from "../../problems/problem.js";
import { problemOf } from "../../problems/problems.js";

const EXAMPLE_MOVES = 3;

/** A move on a one-row board. If it leaves the row, an arrow says so: `2`, `↓`, `2↓` or `-1↑3`. */
function distance(from: Cell, to: Cell): string {
  const [along, rows] = [to.col - from.col, Math.abs(to.row - from.row)];
  const arrow = to.row > from.row ? "↓" : "↑";
  if (rows === 0) return String(along);
  return rows === 1 ? `${along || ""}${arrow}` : `${along}${arrow}${rows}`;
}

/** A move as the cell that it reaches or, on a one-row board, as its distance. */
const byCells: Notation = {
  move: (scene, from, to) => (hasOneIndex(scene) ? distance(from, to) : `${nameOf(scene, to)}`),
  separator: " ",
};

export const notationOf = (scene: SceneInfo): Notation => problemOf(scene).notation ?? byCells;

export const cellsOf = (places: Place[]): Cell[] => places.map(({ cell }) => cell);

/** The moves that lead through these cells. */
export function spell(scene: SceneInfo, cells: Cell[]): string {
  const { move, separator } = notationOf(scene);
  return cells
    .slice(1)
    .map((to, at) => move(scene, cells[at] ?? to, to))
    .join(separator);
}

/** The text with one more move. */
export function extended(scene: SceneInfo, text: string, from: Cell, to: Cell): string {
  const { move, separator } = notationOf(scene);
  return `${text.trimEnd()}${separator}${move(scene, from, to)}`.trim();
}

/** A short path that is not lost, if there is one, and that goes to new cells where it can. */
export function exampleOf(run: Run, scene: SceneInfo, start: Cell): string {
  const { example } = notationOf(scene);
  if (example) return example;
  let text = "";
  for (let move = 0; move < EXAMPLE_MOVES; move++) {
    const { next, places } = finish(run.follow(start, text));
    const [aims, cells] = [cellsOf(next), cellsOf(places)];
    const longer = (aim: Cell) => extended(scene, text, cells.at(-1) ?? start, aim);
    const isSafe = (aim: Cell) => ["alive", "arrived", "missed"].includes(finish(run.follow(start, longer(aim))).fate);
    const aim = aims.find((aim) => !among(cells, aim) && isSafe(aim)) ?? aims.find(isSafe);
    if (!aim) break;
    text = longer(aim);
  }
  const { drow = 0, dcol = 0 } = scene.walk?.moves[0] ?? {};
  return text || spell(scene, [start, { row: start.row + drow, col: start.col + dcol }]);
}

/** Each matches one move: its numbers, or else one character that separates nothing, and then any closing bracket. */
const LETTER = /(?!->|(?<=-)>)[^\s,;+()[\]][)\]]*/gu;
const DISTANCE = RegExp(String.raw`[-−–]?\p{Nd}+(?:[↑↓]\d*)?[)\]]*|${LETTER.source}`, "gu");
const CELL = RegExp(String.raw`[-−–]?\p{Nd}+(?:\s*[,，]\s*[-−–+]?\p{Nd}+)?[)\]]*|${LETTER.source}`, "gu");

/** The text without its last move. */
export function shortened(scene: SceneInfo, text: string): string {
  const move = problemOf(scene).hasDigitMoves ? LETTER : hasOneIndex(scene) ? DISTANCE : CELL;
  const kept = [...text.matchAll(move)].at(-2);
  return kept ? text.slice(0, kept.index + kept[0].length) : "";
}
