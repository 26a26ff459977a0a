// Cells and boxes of them, and the numbers that name them.
import type { Area, AxisInfo, Cell, LabelInfo, SceneInfo, StatePart } from "../generated/core.js";
import { hasOneIndex } from "../problems/grid.js";
import { problemOf } from "../problems/problems.js";
import type { SceneWords } from "../problems/scene-words.js";
import { labelOf } from "../problems/states.js";

/** A cell's two numbers in keys and labels. */
export const nameOf = (scene: SceneInfo, cell: Cell) => problemOf(scene).axes.name(scene, cell);

/** The values of the key `cell`. A model that draws one variable has one. */
export const cellParts = (scene: SceneInfo, cell: Cell) =>
  nameOf(scene, cell).slice(scene.model && hasOneIndex(scene) ? 1 : 0);

export const cellKey = (scene: SceneInfo, cell: Cell) => cellParts(scene, cell).join();

/** What stands for a state between an equation's brackets: its label, or else its numbers. */
export function indexOf(scene: SceneInfo, words: SceneWords, cell: Cell, state: string | undefined): string {
  const numbers =
    state ??
    nameOf(scene, cell)
      .slice(hasOneIndex(scene) ? 1 : 0)
      .join();
  return labelOf(scene, words.lang, numbers) || words.values(numbers);
}

/** A value on an axis. A long name is cut short. */
export const tickText = (value: StatePart) =>
  Math.abs(Number(value)) >= 1e8
    ? Number(value).toPrecision(3).replace("+", "")
    : String(value).replace(/^(.{25}).{2,}/u, "$1…");

/** In digits, of which a letter takes more than one. A longer label is squeezed. */
const labelLength = ({ text: { en, ko } }: LabelInfo) =>
  Math.min(12, Math.max(1.25 * en.length, (en === ko ? 1 : 1.8) * ko.length));

/** The most characters in the numbers beside the rows, and in those above the columns. */
export function tickLengths(scene: SceneInfo): Cell {
  const { model, tiles } = scene;
  const longest = (axis: AxisInfo | undefined, count: number) => {
    if (axis?.longestName) return Math.min(18, 1 + axis.longestName);
    const ends = axis ? [axis.values[0], axis.values.at(-1)] : [count];
    return Math.max(...ends.map((end) => tickText(end ?? 0).length));
  };
  const labels = model && hasOneIndex(scene) ? model.labels : [];
  const sign = Number(problemOf(scene).axes.signed);
  return {
    row: Math.max(longest(model?.axes[0], tiles.rows) + sign, ...labels.map(labelLength)),
    col: longest(model?.axes[1], tiles.cols) + 0.4 * sign,
  };
}

export const sameCell = (a?: Cell, b?: Cell) => a?.row === b?.row && a?.col === b?.col;

export const among = (cells: Cell[], cell: Cell) => cells.some((other) => sameCell(other, cell));

export const contains = ({ top, left, rows, cols }: Area, { row, col }: Cell) =>
  row >= top && row < top + rows && col >= left && col < left + cols;

export const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

export const nearest = ({ top, left, rows, cols }: Area, { row, col }: Cell): Cell => ({
  row: clamp(top, row, top + rows - 1),
  col: clamp(left, col, left + cols - 1),
});

/** All the tiles that are worth showing once a walk may have made `reach` moves. */
export const cropOf = (scene: SceneInfo, reach: number): Area => problemOf(scene).crop?.(scene, reach) ?? scene.tiles;

/** The cells of one kind of ground, as few rectangles: runs along a row, joined down the rows. */
export function boxesOf(ground: Uint8Array, cols: number, kind: number): Area[] {
  const boxes: Area[] = [];
  const open = new Array<Area | undefined>(cols);
  for (let at = 0; at < ground.length; at++) {
    if (ground[at] !== kind) continue;
    const [top, left] = [Math.floor(at / cols), at % cols];
    let width = 1;
    while (left + width < cols && ground[at + width] === kind) width++;
    const above = open[left];
    if (above?.cols === width && above.top + above.rows === top) above.rows++;
    else {
      const box = { top, left, rows: 1, cols: width };
      open[left] = box;
      boxes.push(box);
    }
    at += width - 1;
  }
  return boxes;
}

export const [WALL, PIT, GOAL] = [1, 2, 3];

/** The first and the last cell of a box. */
export const cornersOf = ({ top, left, rows, cols }: Area): [Cell, Cell] => [
  { row: top, col: left },
  { row: top + rows - 1, col: left + cols - 1 },
];
