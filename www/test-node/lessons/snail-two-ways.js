import { answer, exact, paths } from "./core.js";
import { both, percent, says, tex } from "./prose.js";
import { listings, python } from "./python.js";

const snail = (depth, steps, rain) => ({ problem: "snail", depth, steps, rain });
const [, naive] = listings("snail-two-ways");

const factorial = (count) => (count ? BigInt(count) * factorial(count - 1) : 1n);
const scientific = (value) => `$${value.toExponential(1).replace("e+", " \\times 10^{")}}$`;

function first(holds) {
  let count = 0;
  while (!holds(count)) count++;
  return count;
}

const infinite = first((count) => Number(factorial(count)) === Infinity);
const allDry = (days) => (days ? allDry(days - 1) / 4 : 1);

/** A row of the table of two days' weather, where a day's climb in metres tells its weather. */
function weather(...climbs) {
  const row = (names, unit) => {
    const [one, two] = climbs;
    const [first, second] = climbs.map((climb) => (climb === 2 ? 3 : 1));
    return `| ${names[one - 1]} | ${names[two - 1]} | ${one + two}${unit} | ${first * second}/16 |`;
  };
  return { en: row(["dry", "rain"], " m"), ko: row(["맑음", "비"], "m") };
}

const pace = 0.75 * 2 + 0.25 * 1;
const even = snail(15, 10, "50%");
const recurrence = (name, at) =>
  both(`\\tfrac{3}{4}\\, ${name}_{t-1}(${at}-2) + \\tfrac{1}{4}\\, ${name}_{t-1}(${at}-1)`);
const exactlyFive = (await paths(even, 2)) - (await paths(snail(16, 10, "50%"), 2));

export default [
  says("rainy with chance 75%", "매일 75%의 확률로"),
  says("go up to {}", "최대 {}입니다", 1000),
  says("a well of 3 m and 2 days", "깊이 3m에 2일"),
  ...[weather(2, 2), weather(2, 1), weather(1, 2), weather(1, 1)],
  says("so the answer is {}", "탈출이므로 답은 {}", await exact(snail(3, 2))),
  says("5 m in 4 days", "깊이 5m에 4일"),
  both(`1 - \\left(\\frac{1}{4}\\right)^4 = ${tex(await exact(snail(5, 4)))}`),
  recurrence("p", "h"),
  says("well of 15 m and 10 days", "깊이 15m에 10일"),
  says("end up holding {}", "두 줄의 합이 {}", percent(await answer(snail(15, 10)), 2)),
  recurrence("f", "d"),
  both("\\binom{m}{r} \\left(\\frac{3}{4}\\right)^{r} \\left(\\frac{1}{4}\\right)^{m-r}"),
  says("`300 171`, it returns `{}`", "`300 171`을 넣으면 `{}`", python(`${naive}print(tail(300, 171))`)),
  says("perfectly ordinary {}", "정답은 {}", (await answer(snail(300, 171))).toFixed(10)),
  says("largest double is about {}", "최댓값은 약 {}", scientific(Number.MAX_VALUE)),
  says("factorial of {} is about {}", "{} 팩토리얼은 약 {}", infinite - 1, scientific(Number(factorial(infinite - 1)))),
  says("factorial of {} does not", "{} 팩토리얼은 범위를 넘어", infinite),
  says(
    "{}-bit one overflows at the factorial of {}",
    "{}비트 정수는 {} 팩토리얼",
    64,
    first((count) => factorial(count) >= 2n ** 63n),
  ),
  says(
    "chance of {} dry days",
    "{}일 내내 맑을",
    first((days) => allDry(days) === 0),
  ),
  says(
    "averages {} m a day, so it expects to be at {} m",
    "평균 {}m를 오르니 마지막 날 높이의 기댓값은 {}m",
    pace,
    pace * 171,
  ),
  says(
    "drops to 50%. The well is 15 m deep and the snail has 10 days",
    "50%로 떨어졌습니다. 우물은 15m이고 남은 날은 10일",
  ),
  says("{} of the {} equally likely", "{1}가지 날씨 중 이것만 {0}가지", exactlyFive, 2 ** 10),
  says("makes {}, or about {}", "더하면 {}, 약 {}", await exact(even), percent(await answer(even), 1)),
];
