// The DP of any walk without memory, with only the lines that its scene needs.
import { GOAL, PIT, WALL } from "../../../board/tiles.js";
import type { Solution } from "../../../figure/solution.js";
import { totalWeight, walkOf } from "../../../problems/grid.js";
import type { BoardForm } from "../../../problems/problem.js";
import {
  assign,
  at,
  type Breakpoint,
  COUNT,
  chance,
  declare,
  double,
  type Expression,
  guard,
  int,
  joined,
  loop,
  op,
  type Program,
  SIGNS,
  type Statement,
  stopAt,
  type Variable,
  wholeNumber,
} from "../syntax.js";

/** What a program is written for. */
export type Walk = Pick<Solution, "scene" | "ground" | "terrain">;

const OPEN = 0;

const [n, m, k, x, y, i] = [int("n"), int("m"), int("k"), int("x"), int("y"), int("i")];
const [row, column] = [int("row"), int("column")];
const [dp, nxt, ans, w, total] = [chance("dp"), chance("nxt"), chance("ans"), double("w"), double("total")];

const ROW = { here: int("r"), next: int("nr"), offsets: int("dr"), offset: "drow", length: "rows" } as const;
const COLUMN = { here: int("c"), next: int("nc"), offsets: int("dc"), offset: "dcol", length: "cols" } as const;

/** The cell that the loops are on, or the one that a move from it reaches. */
type Which = "here" | "next";

const only = (condition: unknown, ...statements: Statement[]) => (condition ? statements : []);

/** `if test: continue`, or nothing if there is no test. */
function skipIf(test: Expression | undefined, role?: Breakpoint["role"]): Statement[] {
  const skip: Statement = { kind: "continue" };
  return only(test, guard(test, role ? stopAt(role, skip) : skip));
}

/** The board as rows of signs, and how many of its cells are open. */
function mapOf({ ground, scene }: Walk): { rows: string[]; openCells: number } {
  // One plain loop: a callback for each of a million cells would hold up the page.
  const signs = ground.slice();
  let openCells = 0;
  for (let at = 0; at < signs.length; at++) {
    if (signs[at] === OPEN) openCells++;
    signs[at] = SIGNS.charCodeAt(signs[at] as number);
  }
  const text = new TextDecoder().decode(signs);
  const { rows, cols } = scene.board;
  return { rows: Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols)), openCells };
}

/**
 * With `readsInput`, the size of its square board, the start and the steps come from standard input, or else they
 * are the arguments of `method`.
 */
export function layersProgram(solution: Walk, form: BoardForm, readsInput: boolean, method?: string): Program {
  const { scene, ground, terrain } = solution;
  const { board, start, steps } = scene;
  const { moves, edge } = walkOf(scene);
  const isForward = scene.view === "forward";
  const [countsPaths, countsMoves] = [scene.ask === "paths", scene.ask === "moves"];
  const hasRows = board.rows > 1 || moves.some((move) => move.drow);
  const hasWeights = !countsPaths && moves.some((move) => move.weight !== "1");
  const map = mapOf(solution);
  const hasMap = form === "map" && map.openCells < ground.length;
  /** No count of paths has more. */
  const digits = countsPaths ? steps * Math.log10(moves.length) + Math.log10(start ? 1 : map.openCells) : 0;
  const axes = [...(hasRows ? [{ ...ROW, size: n }] : []), { ...COLUMN, size: readsInput ? n : m }];

  const entry = (layer: Variable, which: Which = "here") => at(layer, ...axes.map((axis) => axis[which]));
  const newLayer = (variable: Variable): Statement => ({
    kind: "table",
    variable,
    sizes: axes.map(({ size }) => size),
  });
  const eachCell = (...body: Statement[]) =>
    axes.reduceRight((inner, { here, size }) => [loop(here, 0, size, inner)], body);

  function eachMove(...body: Statement[]): Statement {
    const destination = axes.map(({ here, next, offsets, size }) => {
      const moved = op(here, "+", at(offsets, i));
      return declare(next, edge === "wrap" ? op(op(moved, "+", size), "%", size) : moved);
    });
    return loop(i, 0, moves.length, [...destination, ...body]);
  }

  /** Compares a cell's sign on the map. Undefined if there is no map, or no such ground on it. */
  function compareSign(which: Which, operator: "==" | "!=", kind: number): Expression | undefined {
    if (!hasMap || (kind !== OPEN && !terrain[kind]?.length)) return undefined;
    const sign: Expression = { kind: "signAt", row: hasRows ? ROW[which] : 0, col: COLUMN[which] };
    return op(sign, operator, { kind: "sign", ground: kind });
  }

  const isOpen = compareSign("here", "==", OPEN);
  const isGoal = form === "well" ? op(COLUMN.here, ">=", op(m, "-", 2)) : compareSign("here", "==", GOAL);
  const atCentre = axes.map(({ next }) => op(next, "==", k));
  const landsInPit =
    form === "centred" && terrain[PIT]?.length ? joined("and", atCentre) : compareSign("next", "==", PIT);
  const canLeave = form === "map" && edge !== "wrap";
  const isBlocked = joined("or", [
    ...(canLeave ? axes.flatMap(({ next, size }) => [op(next, "<", 0), op(next, ">=", size)]) : []),
    compareSign("next", "==", WALL),
  ]);
  const givenStart = method ? [row, column] : [op(x, "-", 1), op(y, "-", 1)];
  const startEntry = start && (readsInput ? at(dp, ...givenStart) : at(dp, ...(hasRows ? [start.row] : []), start.col));

  function constants(): Statement[] {
    const sizes: Statement[] = readsInput
      ? [{ kind: "read", variables: method ? [n, k, row, column] : [n, x, y, k] }]
      : [...only(hasRows, declare(n, board.rows)), declare(m, board.cols), declare(k, steps)];
    // On a board that wraps, offsets are reduced so that adding its size once makes every index positive.
    const offsets = axes.map(({ offsets, offset, length }): Statement => {
      const values = moves.map((move) => (edge === "wrap" ? move[offset] % board[length] : move[offset]));
      return { kind: "array", variable: offsets, values };
    });
    return [
      ...sizes,
      ...offsets,
      ...only(hasWeights, { kind: "array", variable: w, values: moves.map((move) => wholeNumber(move.weight)) }),
      ...only(hasMap, { kind: "map", rows: map.rows }),
    ];
  }

  function firstLayer(): Statement[] {
    const fill = (test: Expression | undefined, value: Expression) =>
      eachCell(guard(test, stopAt("start", assign(entry(dp), "=", value))));
    if (!isForward && countsMoves) return [];
    if (!isForward) return fill(isGoal ?? compareSign("here", "!=", WALL), 1);
    if (startEntry) return [stopAt("start", assign(startEntry, "=", 1))];
    return fill(isOpen, countsPaths ? 1 : op({ kind: "literal", text: "1.0" }, "/", map.openCells));
  }

  /** What one cell adds to the next layer. */
  function transitions(): Statement[] {
    const keepIf = (test: Expression | undefined, ...after: Statement[]): Statement[] =>
      test ? [{ kind: "if", test, body: [stopAt("keep", assign(entry(nxt), "+=", entry(dp))), ...after] }] : [];
    const sumOfAllowedWeights = [
      declare(total, 0),
      eachMove(...skipIf(isBlocked), assign(total, "+=", hasWeights ? at(w, i) : 1)),
    ];
    const isStuck = joined("and", [op(total, "==", 0), compareSign("here", "!=", PIT)]);
    const blockedMove: Statement[] =
      isBlocked && (edge === "wrap" || edge === "stay")
        ? [{ kind: "if", test: isBlocked, body: axes.map(({ here, next }) => assign(next, "=", here)) }]
        : skipIf(isBlocked, "move");
    const [target, source] = isForward ? [entry(nxt, "next"), entry(dp)] : [entry(nxt), entry(dp, "next")];
    const weighted = hasWeights ? op(source, "*", at(w, i)) : source;
    const share = countsPaths ? source : op(weighted, "/", edge === "retry" ? total : wholeNumber(totalWeight(scene)));
    return [
      ...skipIf(isForward ? op(entry(dp), "==", 0) : compareSign("here", "==", WALL), "skipCell"),
      ...(countsMoves && !isForward ? skipIf(isGoal) : keepIf(isGoal, { kind: "continue" })),
      ...only(countsMoves, isForward ? assign(ans, "+=", entry(dp)) : assign(entry(nxt), "=", 1)),
      ...only(edge === "retry", ...sumOfAllowedWeights, ...keepIf(isStuck)),
      eachMove(...blockedMove, ...skipIf(landsInPit, "move"), stopAt("move", assign(target, "+=", share))),
    ];
  }

  function answer(): Statement[] {
    const format = countsPaths ? COUNT : readsInput ? "12f" : "12g";
    const print = (value: Expression) => stopAt("end", { kind: "print", value, format, isLong: digits > 4_000 });
    if (isForward && countsMoves) return [print(ans)];
    if (!isForward && startEntry) return [print(startEntry)];
    return [
      declare(ans, 0),
      ...eachCell(guard(isForward ? isGoal : isOpen, assign(ans, "+=", entry(dp)))),
      print(isForward || countsPaths ? ans : op(ans, "/", map.openCells)),
    ];
  }

  const oneStep = [newLayer(nxt), ...eachCell(...transitions()), stopAt("nextLayer", assign(dp, "=", nxt))];
  const input =
    start && (method ? [board.rows, steps, start.row, start.col] : [board.rows, start.row + 1, start.col + 1, steps]);
  return {
    globals: [],
    main: [
      ...constants(),
      newLayer(dp),
      ...firstLayer(),
      ...only(isForward && countsMoves, declare(ans, 0)),
      loop(int("t"), 0, k, oneStep),
      ...answer(),
    ],
    input: readsInput && input ? [input] : undefined,
    method,
    needsPython: digits > 15,
    cellLoop: { hasRows, skippedGround: WALL },
  };
}
