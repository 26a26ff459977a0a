import assert from "node:assert/strict";
import { modelNamed } from "../../../scripts/lessons/course.js";
import { answer, exact } from "./core.js";
import { both, says } from "./prose.js";

/** A hop takes several turns, so that model adds them up itself. In the others a turn is a move. */
export const scene = (name, keys) => ({
  problem: "model",
  model: modelNamed(`${name}.py`),
  ask: name === "hop" ? "value" : "moves",
  ...keys,
});
const turns = (name, params) => exact(scene(name, { params }));
const onBoard = async (square) => (await answer(scene("board", { params: `start=${square}` }))).toFixed(1);
const within = (steps) => answer(scene("snake", { steps }));

const [fromStart, fromTwo] = [await turns("snake"), await turns("snake", "start=2")];
assert.ok(fromStart - (await within(100)) < 1e-8);

export default [
  says("from 0 to 4", "0번부터 4번까지"),
  says("snake on square 3", "3번 칸에는 뱀"),
  both("E(4)"),
  says("to reach square 4", "4번 칸에 닿기까지"),
  says(
    "takes {} turns from the start, and {} turns from square 2",
    "출발점에서는 {}턴, 2번 칸에서는 {}턴",
    fromStart,
    fromTwo,
  ),
  says(
    "100 squares, with a die, a game takes {} turns",
    "100칸짜리 고전 게임판에서 주사위로 하면 한 판에 {}턴",
    await onBoard(0),
  ),
  says("square 2 you need {} turns", "2번 칸에서는 {}턴", await onBoard(2)),
  says("square 99 still needs {}", "99번 칸에서도 {}턴", await turns("board", "start=99")),
  says("worth {}, and with eight, {}", "값은 {}, 여덟 턴이면 {}", await within(4), await within(8)),
  says("100 layers the start is within 0.00000001", "100층을 계산하면 출발점의 오차는 0.00000001"),
  says("a hop takes 3 turns", "뛰는 데 3턴"),
  both("E(0),\\; 3\\right)"),
  says("down to {} turns", "한 판이 {}턴으로", await turns("hop")),
  says("under {} turns is worth it", "{}턴보다 적으면", fromTwo),
  says("takes {} turns again", "다시 {}턴", await turns("hop", `cost=${fromTwo}`)),
];
