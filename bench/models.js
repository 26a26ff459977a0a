// Models beside a memo in CPython and beside Storm, on the judges' largest inputs, and at ten times the size.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { agree, fastest, inTurns, output, path, probe, pythonWith } from "./peers.js";
import { memory, table, target, time, times } from "./report.js";

const FRAME = 1000 / 60;
const MEMORY = 400e6;

function scene(name, params) {
  const model = readFileSync(path(`../crates/core/tests/cases/models/${name}.py`), "utf8");
  return { problem: "model", model, params };
}

const solve = (name, params, tries = 2) =>
  fastest(Array.from({ length: tries }, () => probe("model", { scene: scene(name, params) })));

function coinBag() {
  const other = (python, name) => output(python, [path("coin_bag.py"), name]);
  const [ours, memo] = inTurns(
    9,
    () => solve("coin-bag", "bag=1,1,1", 1),
    () => other("python3", "memo"),
  );
  agree(ours, memo.value, 1e-12);
  const beside = ({ took, peak }) => [`${time(took)}, ${times(took / ours.took)} ours`, memory(peak)];
  const python = pythonWith("stormpy", "2.0.0");
  const storm = python && other(python, "storm");
  if (storm) agree(ours, storm.value, 1e-6);
  return [
    ["Coin bag from 1, 1, 1", time(ours.took), memory(ours.peak), target(memory(MEMORY), ours.peak < MEMORY)],
    ["… a memo in CPython", ...beside(memo), target("3.5×", memo.took >= 3.5 * ours.took)],
    ["… Storm", ...(storm ? beside(storm) : ["stormpy could not be installed"])],
  ];
}

/** The chance that a sum of independent draws is in a range. Each draw is a list of the chances of 0, 1, 2, … */
function chanceOfSum(draws, low, high) {
  let chances = [1];
  for (const draw of draws) {
    const next = new Array(chances.length + draw.length - 1).fill(0);
    for (const [sum, chance] of chances.entries()) {
      for (const [value, own] of draw.entries()) next[sum + value] += chance * own;
    }
    chances = next;
  }
  return chances.slice(low, high + 1).reduce((total, chance) => total + chance);
}

function judges() {
  const coins = Array.from({ length: 2999 }, (_, at) => (((37 * at) % 99) + 1) / 100);
  const flips = coins.map((p) => [1 - p, p]);
  const dice = new Array(100).fill([0, ...new Array(6).fill(1 / 6)]);
  const inputs = [
    ["EDPC I: 2,999 coins", "coins", `p=[${coins}]`, chanceOfSum(flips, 1500, 2999)],
    // By renewal theory: n / 3.5 + 10 / 21, but for a term that shrinks exponentially.
    ["BOJ 13250: a million", "rolls", "n=1000000", 1e6 / 3.5 + 10 / 21],
    ["CSES Dice Probability: 100 dice", "dice-sum", "n=100; low=300; high=400", chanceOfSum(dice, 300, 400)],
  ];
  return inputs.map(([title, name, params, truth]) => {
    const ours = solve(name, params);
    agree(ours, truth, 1e-10);
    return [title, time(ours.took), memory(ours.peak)];
  });
}

function slider() {
  const scenes = Array.from({ length: 40 }, (_, at) => scene("football", `a=${30 + at}`));
  const { took } = fastest([0, 1, 2].map(() => probe("slider", { scenes })));
  return ["Football, a new parameter (slowest of 30)", time(took), "", target("a frame", took < FRAME)];
}

const move = (body) => `start = 0\ndef step(s):\n ${body}`;
const RUNAWAYS = [
  ["An endless loop", move("while True: pass")],
  ["… at the top level", `while True: x = 1 / 3\n${move("pass")}`],
  ["Runaway recursion", move("return step(s)")],
  ["2,500 brackets deep", move(`return ${"(".repeat(2500)}`)],
  ["A number that keeps being squared", move("while True: s = s * s + 1")],
  ["A list that keeps growing", move("x = []\n while True: x.append(s)")],
  ["A list of 60 flips in one move", move("flips = [flip(0.5) for _ in range(60)]")],
  ["A state that keeps growing", move("return s + 1")],
  ["… by one of 100 amounts", move("return s + randint(1, 100)")],
  ["… in a way that is not foreseen", move("return s + 1 + s % 2")],
];

function refusals() {
  const rows = RUNAWAYS.map(([title, model]) => {
    const tries = [0, 1].map(() => probe("refusal", { scene: { problem: "model", model } }));
    const { value, took, peak } = fastest(tries);
    assert.equal(value, "too-large", title);
    return [title, time(took), time(Math.min(...tries.map((one) => one.longest))), memory(peak)];
  });
  table("Models that are refused", ["Model", "Time", "Longest slice", "Memory"], rows);
}

export function models() {
  table("Models", ["Work", "Time", "Memory", "Target"], [...coinBag(), ...judges(), slider()]);
  const sizes = [
    ...[22, 46, 100].map((full) => [`Coin bag, full at ${full}`, "coin-bag", `bag=1,1,1; full=${full}`]),
    ...[1e4, 1e5, 1e6].map((n) => [`Rolls up to ${n}`, "rolls", `n=${n}`]),
    ...[300, 949, 2999].map((count) => [`${count} coins`, "coins", `p=[0.53]*${count}`]),
  ];
  const rows = sizes.map(([title, name, params]) => {
    const { took, peak } = solve(name, params);
    return [title, time(took), memory(peak)];
  });
  table("Models with ten times the states", ["Model", "Time", "Memory"], rows);
  refusals();
}
