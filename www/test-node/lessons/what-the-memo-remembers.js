import { answer, cells, exact, occupied, paths, sum, upTo } from "./core.js";
import { both, digits, percent, says, table, tex } from "./prose.js";
import { listings, python } from "./python.js";

const [right, wrong] = listings("what-the-memo-remembers");
const [MOVES] = /^MOVES = [^\]]*\]/m.exec(right);

/** The faulty listing's answer from the corner of the little board. */
function byCell(moves) {
  const program = `from fractions import Fraction\nn = 3\n${MOVES}\n${wrong}print(Fraction(f(0, 0, ${moves})))`;
  return python(program);
}

const little = (steps, start = "0,0") => exact({ size: 3, steps, start });
const [first, second] = JSON.parse(python(`${MOVES}\nprint([[r, c] for r, c in MOVES if r > 0 and c > 0])`));
const [stale, fresh] = [await little(1, second), await little(3, second)];
const [above, below] = byCell(4).split("/");

// A call on the board with a move left makes eight more, and asks the question of its cell and step.
const calls = 1n + 8n * sum(await upTo(9, (steps) => paths({ size: 8, steps }, 8)));
const questions = sum(await upTo(9, (steps) => occupied({ size: 8, steps })));

const forward = { size: 4, steps: 2 };
const backward = { ...forward, view: "backward" };
const anywhere = { ...forward, start: "all" };
const [corner, other] = [await exact(backward, { row: 0, col: 0 }), await exact(backward, { row: 1, col: 2 })];
const safety = async (start) => percent(await answer({ size: 8, steps: 4, start }), 2);

/** How many paths on the little board are back in the corner. Its rim is a ring of eight cells. */
const home = (moves, at = 0) => (moves ? home(moves - 1, at + 1) + home(moves - 1, at - 1) : Number(at % 8 === 0));

export default [
  both("LeetCode 576"),
  both("1,000,000,007"),
  says(
    "{} routes lead back to the corner in two moves, and {} routes in four",
    "두 번 움직이면 {}가지, 네 번 움직이면 {}가지",
    home(2),
    home(4),
  ),
  both("LeetCode 688"),
  says("up to {} and $k$ up to {}", "최대 {}, $k$는 최대 {}", 25, 100),
  both("3×3"),
  says(
    "chance {}, and two moves with chance {}",
    "{}의 확률로 살아남고, 두 번이면 {}",
    await little(1),
    await little(2),
  ),
  says("8×8 board, {} moves take {} calls", "8×8 판의 구석에서 {}번만 움직여도 호출이 {}번", 10, calls),
  says("there are just {}", "고작 {}개", questions),
  says("that is {} **states**", "**상태**는 {}개", 25 * 25 * 100),
  says("a number with {} digits", "$8^k$은 {}자리", digits(8n ** 100n)),
  both("`n = 8, k = 30, row = 6, column = 4`"),
  says("already has {} digits", "그 수가 {}자리", digits(await paths({ size: 8, steps: 30, start: "6,4" }, 8))),
  table(await Promise.all([1, 2, 3, 4].map(async (moves) => [moves, await little(moves), byCell(moves)]))),
  says("go to ({}, {}) or to ({}, {})", "({}, {}) 또는 ({}, {})", ...first, ...second),
  says("on to ({}, {})", "돌아왔다가 ({}, {})", ...second),
  says("from there is {}", "살아남을 확률은 {}", stale),
  says("the true value is {}", "올바른 값은 {}", fresh),
  both(`\\left(${tex(await little(3, first))} + ${tex(stale)}\\right) = ${tex(byCell(4))}`),
  says("{} times too large", "정답의 {}배", above / below / (await answer({ size: 3, steps: 4 }))),
  both("4×4"),
  says("only {} cells", "{}칸뿐", await occupied(forward)),
  says("The corner holds {}", "출발 칸의 {}", await exact(forward, { row: 0, col: 0 })),
  says("the sum of all the cells, {}", "모든 칸의 합인 {}", await exact(forward)),
  says("corner holds {}, and every other cell holds {}", "네 구석은 {}이고 나머지는 모두 {}", corner, other),
  says("add up to {}", "다 더하면 {}", sum(await cells(backward))),
  says("corner survives with chance {}", "구석의 나이트는 {}", await safety("0,0")),
  says("the middle with chance {}", "한가운데의 나이트는 {}", await safety("3,3")),
  both(
    `${tex("1/16")}\\left(4 \\cdot ${tex(corner)} + 12 \\cdot ${tex(other)}\\right) = ${tex(await exact(anywhere))}`,
  ),
  says("That is about {}", "약 {}입니다", percent(await answer(anywhere), 2)),
];
