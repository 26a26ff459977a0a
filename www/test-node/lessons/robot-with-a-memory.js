import { solve } from "../../../lib/index.js";
import { answer, exact, paths, upTo } from "./core.js";
import { both, says, table } from "./prose.js";

const robot = (steps, keys) => ({ problem: "robot", steps, ...keys });
const simple = await upTo(14, (steps) => paths(robot(steps), 4));
const homeless = (steps) => answer(robot(steps, { rule: "avoid-start" }));
const uneven = async (odds) => (await answer(robot(14, { odds }))).toFixed(5);

/** The calls of a plain search that looks at a cell before it moves there, or only on arriving. */
function calls(moves, looksFirst) {
  const side = 2 * moves + 1;
  const seen = new Uint8Array(side * side);
  const ways = [1, -1, side, -side];
  const walk = (cell, left) => {
    if (seen[cell] || left === 0) return 1;
    let made = 1;
    seen[cell] = 1;
    for (const way of ways) if (!looksFirst || !seen[cell + way]) made += walk(cell + way, left - 1);
    seen[cell] = 0;
    return made;
  };
  return walk(seen.length >> 1, moves);
}

/** The limit that the core names when it refuses a longer walk. */
const refusal = await solve(robot(1000)).catch((error) => error.message);
const mostSteps = Number(/(\d+)\D*$/.exec(refusal)[1]);

/** The connective constant of the square lattice, as I. Jensen estimates it. */
const MU = (2.63815853).toFixed(3);

const [before, after] = [calls(14, true), calls(14, false)];
const rounded = (chance, precision) => String(Number(chance.toPrecision(precision)));
const rules = async (steps, precision) => [
  steps,
  rounded(await homeless(steps), precision),
  rounded(await answer(robot(steps)), precision),
];
const [, west, south] = [10, 20, 30, 40];

export default [
  both("LeetCode 1223"),
  both("1,000,000,007"),
  says("BOJ 1405", "백준 1405번"),
  says("is at most {}", "최대 {}입니다", 14),
  says("`2 25 25 25 25`, and its answer is {}", "`2 25 25 25 25`이고 답은 {}", await answer(robot(2))),
  says("out comes {}", "DP를 돌리면 {}", await homeless(2)),
  table([await rules(2, 4), await rules(3, 4), await rules(4, 3), await rules(14, 3)]),
  says("{} times too large", "정답의 {}배", Math.round((await homeless(14)) / (await answer(robot(14))))),
  both("`10 20 30 40`"),
  says("chance {}%, and the second with chance {}%", "앞의 경로는 {}%, 뒤의 경로는 {}%", 100 - south, 100 - west),
  says(
    "counts {} simple paths of four moves where there are only {}",
    "{1}개인데 이 DP는 {0}개",
    4 * 3 ** 3,
    simple[4],
  ),
  says("`14 10 20 30 40` gives {}", "`14 10 20 30 40`의 답은 {}", await uneven("10,20,30,40")),
  says("`14 10 30 20 40` gives {}", "`14 10 30 20 40`의 답은 {}", await uneven("10,30,20,40")),
  both("10 20 30 40;"),
  both("10 30 20 40;"),
  says("$4^{14}$ ways to choose the moves, which is {}", "$4^{14}$, 즉 {}가지", 4 ** 14),
  says("only {} of them are simple", "단순한 경로는 {}개뿐", simple[14]),
  both("1 + 4 \\sum"),
  says("For {} moves, that is {} calls against {}", "{}번 움직일 때 {}번과 {}번", 14, before, after),
  says("a factor of about {}", "약 {}배", (after / before).toFixed(2)),
  both("$4^N$"),
  both(`\\mu \\approx ${MU}`),
  both(`$${MU}^N$`),
  says("exact answers up to {} moves", "{}번까지 정확한 답", mostSteps),
  says("For {} moves it has at most {} terms", "{}번 움직일 때 항은 많아야 {}개", 14, (17 * 16 * 15) / 6),
  says("an estimate for up to {} moves", "{}번까지 추정값", 200),
  both("`14 50 50 0 0`"),
  says("$2 / 2^{14}$, which is {}", "$2 / 2^{14}$, 즉 {}", await exact(robot(14, { odds: "50,50,0,0" }))),
  both("`14 50 0 0 50`"),
  says("second answer is exactly {}", "두 번째 답은 정확히 {}", await exact(robot(14, { odds: "50,0,0,50" }))),
];
