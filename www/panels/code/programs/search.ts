// The self-avoiding robot's depth-first search.
import type { SceneInfo } from "../../../generated/core.js";
import { totalWeight, walkOf } from "../../../problems/grid.js";
import {
  assign,
  at,
  COUNT,
  chance,
  declare,
  double,
  type Expression,
  guard,
  int,
  loop,
  op,
  type Program,
  type Statement,
  stopAt,
  wholeNumber,
} from "../syntax.js";

/** In the order in which the program reads their odds and tries them. */
export const DIRECTIONS = [
  { letter: "E", drow: 0, dcol: 1 },
  { letter: "W", drow: 0, dcol: -1 },
  { letter: "S", drow: 1, dcol: 0 },
  { letter: "N", drow: -1, dcol: 0 },
];

/** The most moves that the judge asks about. */
const JUDGE_STEPS = 14;

/** It reads the odds as whole percents if `readsPercents`, and else as the scene's weights. */
export function searchProgram(scene: SceneInfo, readsPercents: boolean): Program {
  const total = totalWeight(scene);
  const denominator = readsPercents ? 100n : total;
  const odds = DIRECTIONS.map(({ drow, dcol }) => {
    const weight = walkOf(scene).moves.find((move) => move.drow === drow && move.dcol === dcol)?.weight ?? 0;
    return (BigInt(weight) * denominator) / total;
  });
  const side = 2 * Math.max(JUDGE_STEPS, scene.steps) + 1;

  const [n, k, i, r, c, nr, nc] = [int("n"), int("k"), int("i"), int("r"), int("c"), int("nr"), int("nc")];
  const [dr, dc, w, seen, p, ans] = [int("dr"), int("dc"), double("w"), double("seen"), chance("p"), chance("ans")];
  const dfs = (...args: Expression[]): Expression => ({ kind: "call", name: "dfs", args });
  const isImpossible = op(at(w, i), "==", 0);
  const nextChance = op(op(p, "*", at(w, i)), "/", wholeNumber(denominator));
  const countsPaths = scene.ask === "paths";
  /** A count of paths needs no chance. */
  const withChance = <T>(others: T[], last: T) => (countsPaths ? others : [...others, last]);
  const worthOfEnd = { value: p, moves: 0, paths: 1 }[scene.ask];
  const body: Statement[] = [
    guard(op(k, "==", 0), stopAt("search", { kind: "return", value: worthOfEnd })),
    assign(at(seen, r, c), "=", 1),
    declare(ans, scene.ask === "moves" ? p : 0),
    loop(i, 0, DIRECTIONS.length, [
      declare(nr, op(r, "+", at(dr, i))),
      declare(nc, op(c, "+", at(dc, i))),
      guard(
        op(isImpossible, "or", op(at(seen, nr, nc), "==", 1)),
        stopAt("move", { kind: "continue" }, { unless: isImpossible }),
      ),
      stopAt("move", assign(ans, "+=", dfs(...withChance([nr, nc, op(k, "-", 1)], nextChance)))),
    ]),
    stopAt("search", assign(at(seen, r, c), "=", 0)),
    { kind: "return", value: ans },
  ];
  return {
    globals: [
      { kind: "array", variable: dr, values: DIRECTIONS.map(({ drow }) => drow) },
      { kind: "array", variable: dc, values: DIRECTIONS.map(({ dcol }) => dcol) },
      { kind: "table", variable: w, sizes: [DIRECTIONS.length], isInput: true },
      { kind: "table", variable: seen, sizes: [side, side] },
      stopAt("start", { kind: "function", name: "dfs", parameters: withChance([r, c, k], p), body }),
    ],
    main: [
      { kind: "read", variables: [n], rest: { array: w, length: DIRECTIONS.length } },
      stopAt("end", {
        kind: "print",
        value: dfs(...withChance<Expression>([n, n, n], 1)),
        format: countsPaths ? COUNT : "12f",
      }),
    ],
    input: [[scene.steps, ...odds]],
  };
}
