// The cell that is explained until the reader selects one.
import { projectionOf } from "../../board/projection.js";
import type { Spot } from "../../board/spot.js";
import type { Snapshot } from "../../figure/snapshot.js";

/** A larger picture is not searched, and its arrows could not be seen. */
const MOST_TILES = 4096;

/** The state that has just been filled in, the start of a backward table, or else the cell with the strongest colour. */
export function leadingCell({ solution, scene, look: { step } }: Snapshot): Spot | undefined {
  if (scene.fills && step < scene.steps) {
    const nodes = solution.ask("filling", [step], (run) => run.filling(step)).latest?.nodes;
    const node = nodes?.filter(({ isShown }) => isShown).at(-1);
    return node && { ...node.cell, ...(node.state !== undefined && { state: node.state }) };
  }
  const { tilesOf, spotOf } = projectionOf(scene);
  const area = tilesOf(scene.board, step);
  if (area.rows * area.cols > MOST_TILES) return undefined;
  if (scene.view === "backward" && scene.start) return scene.start;
  const viewport = { area, blockRows: 1, blockCols: 1, scale: "layer" } as const;
  const levels = solution.ask("strongest cell", [step], (run) => run.heat(step, viewport, 0, 0)).latest?.levels;
  const at = levels?.some(Boolean) ? levels.indexOf(Math.max(...levels)) : undefined;
  if (at === undefined) return undefined;
  const { row, col } = spotOf({ row: Math.floor(at / area.cols), col: area.left + (at % area.cols) });
  return { row, col };
}
