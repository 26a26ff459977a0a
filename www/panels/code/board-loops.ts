// How a board's program goes through its cells, and through the moves of each.
import { contains, GOAL, PIT, WALL } from "../../board/tiles.js";
import { withRun } from "../../engine/with-run.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell, LineRole, Term } from "../../generated/core.js";
import { written } from "../../locale/values.js";
import { walkOf } from "../../problems/grid.js";
import { type Loops, pushes, type Stop, stepsAhead } from "./stepper.js";
import { marksOf, productOf } from "./term.js";
import { words } from "./words.js";

/** A term for each move from a cell at the figure's step. */
function recurrenceOf({ solution, scene, look: { step } }: Snapshot, cell: Cell) {
  const terms = pushes(scene) ? "pushByMove" : "pullByMove";
  return solution.ask("moves", [step, cell], (run) => run.recurrence(step, cell, terms)).value;
}

/** `nxt[1] += dp[0] × 1/2`, and under it the same in numbers. */
const addition = (target: string, source: string, term: Term) =>
  `${target} += ${source} × ${written(term.share)}\n${productOf(term)}`;

/** It passes over the cells that the program would skip at once. `end` is past the last place that it visits. */
function adjacentBefore(end: (snapshot: Snapshot) => number): Loops["adjacent"] {
  return (snapshot, step, from, direction) => {
    const { solution, scene } = snapshot;
    const layer = pushes(scene) ? solution.ask("cells", [step], (run) => run.layer(step)).value : undefined;
    if (pushes(scene) && !layer) return "pending";
    const [ground, count] = [solution.ground, end(snapshot)];
    let at = from ? from.row * scene.board.cols + from.col : direction > 0 ? -1 : count;
    do at += direction;
    while (at >= 0 && at < count && (layer?.cells[at] === 0 || ground[at] === WALL));
    return at >= 0 && at < count ? solution.cellAt(at) : undefined;
  };
}

/** The DP that keeps two layers. */
export const layerLoops: Loops = {
  adjacent: adjacentBefore(({ solution }) => solution.ground.length),
  stops(snapshot, cell) {
    const recurrence = recurrenceOf(snapshot, cell);
    if (!recurrence) return undefined;
    const { solution, scene, look } = snapshot;
    const { moves, edge } = walkOf(scene);
    const hasRows = scene.board.rows > 1 || moves.some(({ drow }) => drow);
    const variables = (prefix: string, { row, col }: Cell) =>
      `${hasRows ? `${prefix}r = ${row}, ` : ""}${prefix}c = ${col}`;
    const entry = (array: string, { row, col }: Cell) => `${array}${hasRows ? `[${row}]` : ""}[${col}]`;
    const heading = `t = ${look.step - stepsAhead(scene)}, ${variables("", cell)}`;
    const ground = solution.groundAt(cell);
    if (ground === WALL || (pushes(scene) && recurrence.own.chance === 0))
      return [{ role: "skip", trace: () => ({ text: heading }) }];

    const stopAt = (role: LineRole, to: Cell, i?: number): Stop => ({
      role,
      trace() {
        const term = recurrence.terms[i ?? 0];
        const [target, source] = pushes(scene) ? [to, cell] : [cell, to];
        const effect =
          term && role !== "blocked" && role !== "pit"
            ? addition(entry("nxt", target), entry("dp", source), term)
            : `${variables("n", to)}\n→ continue`;
        const text = `${heading}${i === undefined ? "" : `, i = ${i}`}\n${effect}`;
        return { text, marks: term && marksOf(snapshot, cell, term) };
      },
    });
    if (ground === GOAL) return [stopAt("keep", cell)];
    const isBlocked = (to: Cell) => !contains(scene.board, to) || solution.groundAt(to) === WALL;
    const stops = moves.map(({ drow, dcol }, i) => {
      const held = edge === "stay" || edge === "wrap" ? recurrence.terms[i]?.cell : undefined;
      const to = held ?? { row: cell.row + drow, col: cell.col + dcol };
      return stopAt(isBlocked(to) ? "blocked" : solution.groundAt(to) === PIT ? "pit" : "move", to, i);
    });
    const isStuck = edge === "retry" && ground !== PIT && stops.every(({ role }) => role === "blocked");
    return isStuck ? [stopAt("stuck", cell)] : stops;
  },
};

/** The moves from a height past a well's rim, where the board has no values: those of a well too deep to leave. */
function recurrencePastRim({ solution, look: { step } }: Snapshot, col: number) {
  const deeper = { ...solution.keys, depth: String(col + 1) };
  const task = () => withRun(deeper, (run) => run.recurrence(step, { row: 0, col }, "pushByMove"));
  return solution.ask("moves past the rim", [step, col], task).value;
}

const rimOf = ({ scene }: Snapshot) => scene.depth ?? 0;

/** The snail's table for all of its judge's cases. It climbs on, so the rim's cell stands for all from there up. */
export const sharedTableLoops: Loops = {
  adjacent: adjacentBefore((snapshot) => rimOf(snapshot) + 1),
  stops(snapshot, cell) {
    const t = snapshot.look.step;
    const isPastRim = cell.col >= rimOf(snapshot);
    const stopAt = (role: LineRole, c: number, climb: number): Stop => ({
      role,
      trace() {
        const heading = `t = ${t}, c = ${c}`;
        const term = (isPastRim ? recurrencePastRim(snapshot, c) : recurrenceOf(snapshot, cell))?.terms[climb - 1];
        if (!term) return { text: `${heading}\n…` };
        const text = `${heading}\n${addition(`dp[${t + 1}][${c + climb}]`, `dp[${t}][${c}]`, term)}`;
        if (isPastRim) return { text: `${text}\n${words[snapshot.lang].pastRim}` };
        return { text, marks: marksOf(snapshot, cell, term) };
      },
    });
    const [lowest, highest] = isPastRim ? [rimOf(snapshot), Infinity] : [cell.col, cell.col];
    const stops: Stop[] = [];
    for (let c = Math.max(lowest, t); c <= Math.min(highest, 2 * t); c++)
      stops.push(stopAt("move", c, 1), stopAt("secondMove", c, 2));
    return stops.length > 0 ? stops : [{ role: "skip", trace: () => ({ text: `t = ${t}, c = ${cell.col}` }) }];
  },
};
