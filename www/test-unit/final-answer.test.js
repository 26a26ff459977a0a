// The answer's texts. Those of the library's models are in library-entries.test.js.
import { expect, test } from "vitest";
import { flat } from "../engine/keys.js";
import { LazyRun } from "../engine/lazy-run.js";
import { perform } from "../engine/slices.js";
import { headlineText, inFull, judgedAnswer } from "../figure/headline.js";
import { printed } from "../locale/numbers.js";
import "./scenes.js";

async function textsOf(keys) {
  const lazy = new LazyRun(flat(keys));
  try {
    await perform(lazy.get().prepare());
    const scene = lazy.get().info();
    const headline = await perform(lazy.get().exactHeadline(scene.steps));
    return { large: headlineText(scene, headline), full: inFull(scene, headline), ...judgedAnswer(scene, headline) };
  } finally {
    lazy.free();
  }
}

test.each([
  [0, 0, "0"],
  [0.0625, 0, "0.0625"],
  [0.1 + 0.2, 0, "0.3"],
  [2 / 3, 0, "0.6666666667"],
  [-14 / 3, 0, "-4.6666666667"],
  [1262056.656402, 0, "1262056.65640"],
  [1e-5 / 3, 0, "0.000003333333333"],
  [1e-9 / 3, 0, "3.333333333e-10"],
  [123456789012, 0, "123456789012"],
  [2 ** 70, 0, "1.18059162072e21"],
  [10 / 3, -400, "3.333333333e-400"],
])("%d times ten to the %i is printed as %s", (value, power, text) => {
  expect(printed({ value, power })).toBe(text);
});

const heads = (chance, steps) => `start = 0\nsteps = ${steps}\ndef step(s): return 0 if flip(${chance}) else None`;

test.each([
  // (3/4)^5000, (3/4)^2200 and (1/10)^250, from Python's fractions.
  ["a model", { problem: "model", model: heads("3/4", 5000) }, "2.02e-623%", "2.024496165e-625"],
  ["a model", { problem: "model", model: heads("3/4", 2200) }, "1.36e-273%", "1.363890366e-275"],
  ["a model", { problem: "model", model: heads("1/10", 250) }, "1e-248%", "1e-250"],
  ["a grid", { problem: "snail", depth: "10000", steps: "5000" }, "2.02e-623%", "2.024496165e-625"],
])("the tiny answer of %s is its true value (%#)", { timeout: 60_000 }, async (_, keys, large, digits) => {
  expect(await textsOf(keys)).toEqual({ large, full: `≈ ${digits}`, shown: digits, copied: digits });
});

test("a count is copied whole, however long it is", async () => {
  const free = { problem: "walk", size: "3", edge: "wrap", ask: "paths" };
  expect(await textsOf({ ...free, steps: "31" })).toMatchObject({ shown: `${4n ** 31n}`, copied: `${4n ** 31n}` });
  expect(await textsOf({ ...free, steps: "50" })).toMatchObject({ shown: "1.26765060023e30", copied: `${4n ** 50n}` });
});

test("a decimal takes the place of a fraction that is too long to show", async () => {
  const { full } = await textsOf({ problem: "snail", depth: "41", steps: "40", rain: "0.1" });
  expect(full).toBe(`≈ ${(1 - 0.9 ** 40).toFixed(10)}`);
});

test("a certain outcome reads 100%, and only a certain one", async () => {
  const model = (score) =>
    `start = 0\nsteps = 30\ndef step(s): return s + randint(1, 7)\ndef score(s): return ${score}`;
  expect(await textsOf({ problem: "model", model: model("s >= 30") })).toMatchObject({ large: "100%", shown: "1" });
  expect(await textsOf({ problem: "model", model: model("s > 30") })).toMatchObject({
    large: ">99.99%",
    shown: "1.000000000",
  });
});
