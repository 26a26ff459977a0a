import { answer, exact, occupied, paths, upTo } from "./core.js";
import { both, digits, percent, says, table } from "./prose.js";
import { listings, python } from "./python.js";

const knight = (steps, size = 8) => ({ size, steps });
const count = (steps, size) => paths(knight(steps, size), 8);
const on = (steps, [row, col]) => paths(knight(steps), 8, { row: row - 1, col: col - 1 });
const [, layers] = listings("paths-to-layers");

const alive = await upTo(12, count);
const mostCells = Math.max(...(await upTo(50, (steps) => occupied(knight(steps)))));
const ratio = (more, fewer, places) => (Number(more) / Number(fewer)).toFixed(places);
const board = Array.from({ length: 64 }, (_, at) => [(at >> 3) + 1, (at % 8) + 1]);
const feeders = board.filter(([row, col]) => Math.abs((row - 3) * (col - 3)) === 2);
const afterTwo = await Promise.all(board.map((cell) => on(2, cell)));
const [, meeting] = board.filter((_, at) => afterTwo[at] === 2n);
const fed = await Promise.all(feeders.map((cell) => on(3, cell)));

const round = async (move) => [move, 8n * alive[move - 1], alive[move], await exact(knight(move))];
const trial = async (size, moves) => [`${size}×${size}`, moves, await count(moves, size)];

export default [
  both("CSES 1725"),
  says("BOJ 15488", "백준 15488번"),
  says("go up to {}", "최대 {}입니다", 50),
  says("after one move is {}", "한 번 움직인 뒤의 답은 {}", await exact(knight(1))),
  says("After {} moves it is down to {}", "{}번 움직이면 {}까지", 10, percent(await answer(knight(10)), 2)),
  table(await Promise.all([1, 2, 3, 4].map(round))),
  says("After {} moves the list has {} entries", "{}번 움직이면 리스트의 원소가 {}개", 10, alive[10]),
  says("After {} it has {},", "{}번이면 {}개로", 12, alive[12]),
  says("which is {} GB", "담아도 {}GB", ratio(8n * alive[12], 1e9, 1)),
  says(
    "After {} moves its length is a number with {} digits",
    "{}번이면 원소의 개수가 {}자리",
    50,
    digits(await count(50)),
  ),
  table([await trial(50, 4), await trial(8, 10), await trial(50, 10), await trial(3, 50)]),
  says("only {} times as long", "리스트는 {}배", ratio(await count(10, 50), alive[10], 1)),
  says("about {} times as long", "약 {}배", ratio(alive[11], alive[10], 0)),
  says("at most {} cells", "많아야 {}개", mostCells),
  says("two moves, {} paths stand on {} cells", "두 번 움직이면 경로 {}개가 {}칸", alive[2], await occupied(knight(2))),
  says("two more at ({}, {})", "({}, {})에서 또 둘이", ...meeting),
  says(
    "four moves, {} paths stand on {} cells",
    "네 번 움직이면 경로 {}개가 {}칸",
    alive[4],
    await occupied(knight(4)),
  ),
  says("Take (3, 3) after the fourth", "네 번 움직인 뒤의 (3, 3)"),
  says("held {} and {} paths", "경로가 {}, {}개", fed.slice(0, -1).join(", "), fed.at(-1)),
  says("{} paths out of {}", "전체 {1}개 중 {0}개", await on(4, [3, 3]), 8 ** 4),
  says("a chance of {}", "확률로는 {}", await exact(knight(4), { row: 2, col: 2 })),
  says("which is {} at the judge’s", "최대 입력에서도 {}번", 8 * 50 ** 3),
  says("`8 1 1 10` it prints `{}`", "`8 1 1 10`을 넣으면 `{}`", (await answer(knight(10))).toFixed(12)),
  both("`3 1 1 7`"),
  both(`\`${python(`${layers}print(sum(map(sum, old)))`, "3 1 1 7").split("\n").at(-1)}\``),
  says("has {} cells, but no layer ever used more than {}", "{}칸인데 어느 층도 {}칸 넘게", 8 * 8, mostCells),
];
