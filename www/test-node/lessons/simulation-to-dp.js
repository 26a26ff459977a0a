import { both, digits, percent, says } from "./prose.js";
import { listings, python } from "./python.js";

/** Every way that so many flips can fall. */
const sequences = (flips) => (flips ? sequences(flips - 1).flatMap((rest) => [`${rest}H`, `${rest}T`]) : [""]);
const winners = (flips, pattern = "HHH") => sequences(flips).filter((sequence) => sequence.includes(pattern)).length;

const gcd = (one, other) => (other ? gcd(other, one % other) : one);
const lowest = (above, below) => `${above / gcd(above, below)}/${below / gcd(above, below)}`;

/** The chance that a pattern comes up, by listing the sequences. */
export const fraction = (flips, pattern) => lowest(winners(flips, pattern), 2 ** flips);
const chance = (pattern) => winners(10, pattern) / 2 ** 10;

const [simulation] = listings("simulation-to-dp");
const estimates = [1, 2, 3].map((seed) => python(`import random\nrandom.seed(${seed})\n${simulation}`));

const variance = chance() * (1 - chance());
const trialsFor = (error) => variance / error ** 2;
const billions = Math.round(trialsFor(1e-6) / 1e9);

const withStreak = (streak) => sequences(3).filter((sequence) => /H*$/.exec(sequence)[0].length === streak);
const open = 2 ** 3 - winners(3);
const winOnFourth = lowest(winners(4) - 2 * winners(3), 2 * open);
const places = 10 - 2;

export default [
  says("coin 10 times", "동전을 10번"),
  says("got {}, {} and {}", "결과는 {}, {}, {}", ...estimates),
  says(
    "With {} trials, the typical error is {} percentage",
    "시행이 {}번이면 오차가 보통 {}%p",
    1000,
    (100 * Math.sqrt(variance / 1000)).toFixed(1),
  ),
  says("takes {} times as many", "{}배를 돌려야", Math.round(trialsFor(0.01) / trialsFor(0.1))),
  both("0.000001"),
  says("about {} trials", "약 {}번", billions * 1e9),
  says("and 3 once it is won", "이기면 3"),
  says("there are {} sequences", "세 번 던지면 {}가지", sequences(3).length),
  both(withStreak(0).join(", ")),
  both(withStreak(1).join(", ")),
  both("p_{t+1}(3) &= \\tfrac{1}{2}\\, p_t(2) + p_t(3)"),
  says("having won is {}, and after five it is {}", "세 번 던지면 {}, 다섯 번 던지면 {}", fraction(3), fraction(5)),
  says("all ten it is {}, or {}", "다 던지면 {}, 약 {}", fraction(10), percent(chance(), 2)),
  both(`\`${fraction(10)}\``),
  says(
    "chance {}, and there are {} places",
    "확률은 {}이고, 그런 연속이 끝날 수 있는 자리는 {}곳",
    fraction(3),
    places,
  ),
  both(`\\frac{7}{8}\\right)^${places} \\approx ${(1 - (7 / 8) ** places).toFixed(3)}`),
  says("Of the {} sequences", "끝나지 않은 {}가지", open),
  says("that flip wins with chance {}", "그때 이길 확률은 {}", winOnFourth),
  says("{1} states after {0} flips", "{0}번 던지면 상태가 {1}개", 10, sequences(10).length),
  says("after {} flips their number has {} digits", "{}번 던지면 그 개수가 {}자리", 100, digits(2n ** 100n)),
  says(
    "For {} heads in a row, the last {} flips make {} open states, where the streak makes {}",
    "앞면이 {}번 연속 나와야 한다면, 최근 {}번을 기억할 때는 진행 중인 상태가 {}개지만 연속 횟수만 기억하면 {}개",
    20,
    19,
    2 ** 19,
    20,
  ),
  says("in the 10 flips", "10번 던지는 동안"),
  says("much better, at {}, or {}", "이길 확률은 {}, 약 {}", fraction(10, "HHT"), percent(chance("HHT"), 2)),
];
