import { modelNamed } from "../../../scripts/lessons/course.js";
import { answer, exact } from "./core.js";
import { both, percent, says } from "./prose.js";

const die = (keys) => ({ problem: "model", model: modelNamed("die.py"), ask: "moves", ...keys });
const sushi = (start) =>
  answer({ problem: "model", model: modelNamed("sushi.py"), ask: "moves", params: `start=${start}` });

const FACES = [1, 2, 3, 4, 5, 6];
const meanRoll = FACES.reduce((sum, face) => sum + face) / 6;
const doneInTwo = FACES.flatMap((one) => FACES.filter((other) => one + other >= 6)).length / 36;
// Of 36 pairs of rolls, 6 begin with a two, and 1 is two ones.
const rollsToTwo = `${6 * 1 + 1 * 2}/${6 + 1}`;
const DISHES = 300;

export default [
  both("ABC184"),
  says("there are 100 of some kind", "한 종류가 100개"),
  says("BOJ 13250", "백준 13250번"),
  both("$N = 6$"),
  says("worth {} on average", "평균 {}가", meanRoll),
  says("and answer {}", "나눠서 {}", (6 / meanRoll).toFixed(2)),
  says("true answer is {}", "정답은 {}", (await answer(die())).toFixed(2)),
  says("the game with chance 1/6", "끝날 확률은 1/6"),
  says("two rolls with chance {}", "안에 끝날 확률은 {}", percent(doneInTwo, 1)),
  says("goes up to {}", "최대 {}", 1_000_000),
  says("Is the average {}", "그럼 평균은 {}", (1 + 2) / 2),
  says("has chance 1/6, and the other only 1/{}", "확률은 1/6이고, 거쳐서 올 확률은 1/{}", 6 ** 2),
  says("the average is {}", "가중하면 평균은 {}", rollsToTwo),
  both("\\frac{1}{6} \\sum_{d=1}^{6}"),
  says(
    "a total of 5, any roll finishes, so the value is {}",
    "합이 5이면 무엇이 나와도 끝나니 값은 {}",
    await exact(die({ params: "start=5" })),
  ),
  says(
    "a total of 4, one face in six needs another roll, which makes {}",
    "합이 4이면 여섯 면 중 하나만 한 번 더 던져야 하니 {}",
    await exact(die({ params: "start=4" })),
  ),
  both("\\tfrac{1}{3} \\cdot 0 + \\tfrac{2}{3}"),
  says("divide, and the value is {}", "나누면 값은 {}", await sushi("1,0")),
  says("it is {}, and with three it is {}", "둘이면 {}, 셋이면 {}", await sushi("2,0"), await sushi("3,0")),
  says(
    "{} dishes there can be {} states",
    "접시 {}개에서는 상태가 {}개",
    DISHES,
    ((DISHES + 1) * (DISHES + 2) * (DISHES + 3)) / 6,
  ),
  says("take {} picks, and the others take {}", "{}번, 몰아 놓은 쪽은 {}번", await sushi("3,0"), await sushi("1,1")),
];
