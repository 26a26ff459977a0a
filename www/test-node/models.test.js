// Models through `solve()`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { solve } from "../../lib/index.js";
import { casesOf } from "../test/cases.js";

const textOf = (name) => readFileSync(new URL(`../../crates/core/tests/cases/models/${name}`, import.meta.url), "utf8");
const solveModel = (model, keys, options) => solve({ problem: "model", model, ...keys }, options);

const HALVES = `
start = 0, 5
def step(a, b):
    gain(-1/2)
    return a + 1, b - flip(1/4)
def done(a, b): return a == 1`;

for (const { model, params, steps, ask, answer, exact, mod, residue, why } of casesOf("models")) {
  test(`${model}: ${why}`, async () => {
    const run = await solveModel(textOf(model), { params, steps, ask, mod });
    if (answer !== undefined) assert.ok(Math.abs(run.answer - answer) <= 1e-12 * answer, `${run.answer}`);
    if (exact !== undefined) assert.equal(await run.exact(), exact);
    if (residue !== undefined) assert.equal(await run.residue(), residue);
    run.dispose();
  });
}

test("with no end, a grid's answer is solved, and may be infinite", async () => {
  const knight = await solve({ steps: Infinity, ask: "moves", mod: 998244353 });
  assert.equal(await knight.exact(), "101338/51901");
  assert.equal((BigInt(await knight.residue()) * 51901n) % 998244353n, 101338n);
  assert.equal((await knight.layer(Infinity)).step, Infinity);

  const trapped = await solve({ problem: "walk", size: 2, edge: "stay", steps: "inf", ask: "moves", mod: 7 });
  assert.equal(trapped.answer, Infinity);
  assert.deepEqual((await trapped.layer(Infinity)).cells, Float64Array.of(0.25, 0.25, 0.25, 0.25));
  await assert.rejects(trapped.residue(), { key: "mod", message: /infinite/ });
});

test("a model may take more steps than a number holds", async () => {
  const walk = await solveModel(textOf("long-walk.py"), { params: "K=10**18", ask: "paths", mod: 1000000007 });
  assert.equal(await walk.residue(), 183157429);
  const weather = "start = 0\ndef step(x): return x ^ flip([1 / 3, 1 / 7][x])\ndef score(x): return x";
  for (const steps of [1e15, "999999999999999999"]) {
    const run = await solveModel(weather, { steps });
    assert.ok(Math.abs(run.answer - 0.7) < 1e-14, `${run.answer}`);
    assert.ok(Math.abs((await run.layer(Infinity)).cells[1] - 0.7) < 1e-14);
  }
});

test("residues are given of the answer, a step, a cell and a state", async () => {
  // Modulo 7, the inverse of 2 is 4 and that of 4 is 2.
  const run = await solveModel(HALVES, { mod: 7 });
  const asked = [undefined, 0, { row: 1, col: 0 }, { state: [1, 5] }];
  assert.deepEqual(await Promise.all(asked.map(run.residue)), [3, 0, 2, 6]);
  await assert.rejects((await solveModel(HALVES, { mod: 2 })).residue(), { key: "mod", message: /denominator/ });
  await assert.rejects((await solveModel(HALVES)).residue(), { key: "mod" });
  await assert.rejects(solveModel(HALVES, { mod: 9 }), { code: "invalid", key: "mod" });
});

test("with no end, the layers are the timeline's and then the limit", async () => {
  const run = await solveModel(HALVES);
  assert.deepEqual([run.answer, run.variables], [-0.5, ["a", "b"]]);
  const steps = [];
  for await (const layer of run.layers()) steps.push(layer.step);
  assert.deepEqual(steps, [0, 1, Infinity]);
  assert.deepEqual(await run.layer(Infinity), {
    step: Infinity,
    ...{ alive: 0, arrived: 1, lost: 0, rows: 2, cols: 2, cells: Float64Array.of(0, 0, 0.25, 0.75) },
    axes: [
      [0, 1],
      [4, 5],
    ],
    states: [
      { state: [1, 4], value: 0.25 },
      { state: [1, 5], value: 0.75 },
    ],
  });
  for (const step of [2, -1, 0.5, -Infinity, NaN, undefined]) {
    await assert.rejects(run.layer(step), { key: "step", message: /0 to 1, or Infinity/ });
  }
  await assert.rejects((await solveModel(HALVES, { steps: 1 })).layer(Infinity), { key: "step" });
  assert.equal((await solveModel(`steps = 0${HALVES}`, { steps: Infinity })).answer, -0.5);
});

test("exact values are given of the answer, a step, a cell and a state", async () => {
  const run = await solveModel(HALVES);
  const asked = [undefined, Infinity, 0, { row: 1, col: 0 }, { state: [1, 5] }, { step: 0, state: [1n, 5n] }];
  assert.deepEqual(await Promise.all(asked.map(run.exact)), ["-1/2", "-1/2", "0", "1/4", "3/4", "0"]);
  for (const state of [1, [1, 2, 3], [0.5, 1], []]) await assert.rejects(run.exact({ state }), { key: "state" });
  await assert.rejects(run.exact({ state: [1, 5], row: 0 }), { key: "state" });

  const backward = await solveModel(HALVES, { view: "backward" });
  assert.equal(await backward.exact({ state: [0, 5] }), "-1/2");
  await assert.rejects(backward.exact({ state: [9, 9] }), { code: "invalid", key: "state" });
  await assert.rejects((await solve()).exact({ state: [0, 0] }), { code: "unsupported" });
});

test("params may be an object", async () => {
  const model = "a = 0\np = []\non = False\nworth = {}\nstart = 0\nsteps = 0\ndef step(x): return x\n";
  const scored = `${model}def score(x): return a + sum(p) + on + worth[x]`;
  const params = { a: -1e-7, p: [0.1, "1/5", 2n], on: true, worth: new Map([[3, 10]]), start: 3, steps: undefined };
  assert.equal(await (await solveModel(scored, { params })).exact(), "132999999/10000000");
  const commented = { a: "1  # one", p: ["20 # twenty", 300], on: "len('#')\n", worth: { "0 # key": "4000 # value" } };
  assert.equal(await (await solveModel(scored, { params: commented })).exact(), "4322");
  await assert.rejects(solveModel(scored, { params: { b: 1 } }), { code: "invalid", key: "params" });
  const endless = [];
  endless.push(endless);
  await assert.rejects(solveModel(scored, { params: { p: endless } }), { code: "too-large", key: "params" });
});

test("a number too large for a float points to exact(), which has it", async () => {
  const run = await solveModel("start = 0\nsteps = 400\ndef step(x): return randint(0, 9) * 0", { ask: "paths" });
  const refusal = { code: "too-large", message: /exact\(\)/ };
  assert.throws(() => run.answer, refusal);
  await assert.rejects(run.layer(400), refusal);
  assert.equal((await run.layer(3)).alive, 1000);
  assert.equal(await run.exact(), `1${"0".repeat(400)}`);
  await assert.rejects((await solve({ ask: "paths", steps: 1000 })).layer(1000), refusal);
});

test("a number too small for a float points to decimal(), and a layer has a bound for it", async () => {
  const text = "start = 0\nsteps = 1\ndef step(x): return choice([0, 1, 2], [1 - 3e-280 - 2e-400, 3e-280, 2e-400])";
  const run = await solveModel(`${text}\ndef score(x): return x == 2`);
  assert.throws(() => run.answer, { code: "too-large", message: /too small.*decimal\(\)/ });
  assert.deepEqual([await run.decimal(), await run.decimal({ state: 2 })], ["2e-400", "2e-400"]);
  const { cells, states } = await run.layer(1);
  for (const [, small, smaller] of [cells, states.map(({ value }) => value)]) {
    assert.ok(Math.abs(small / 3e-280 - 1) < 1e-14);
    assert.equal(smaller, Number.MIN_VALUE);
  }

  // The knight survives each move with 1/4, and 4^-2000 is from Python's decimal.
  assert.equal((await solve({ size: 3, steps: 500 })).answer, 2 ** -1000);
  const knight = await solve({ size: 3, steps: 2000 });
  assert.equal(await knight.decimal(), "7.586078703467e-1205");
  assert.deepEqual([await knight.decimal(2), await knight.decimal({ row: 1, col: 1 })], ["0.0625", "0"]);
  assert.equal((await knight.layer(500)).alive, 2 ** -1000);
});

test("a state from 2^53 on is a bigint", async () => {
  const run = await solveModel("start = 2**53 - 1\nsteps = 1\ndef step(x): return x + randint(0, 2)");
  const values = [2 ** 53 - 1, 2n ** 53n, 2n ** 53n + 1n];
  const { states, axes } = await run.layer(1);
  assert.deepEqual([states.flatMap(({ state }) => state), axes], [values, [values]]);
  assert.equal(await run.exact({ state: states[2].state }), "1/3");
});

test("no board is laid out until a layer is asked for", async () => {
  const run = await solveModel(`${HALVES}\ndef place(a, b): return 1 // 0, 0`);
  assert.deepEqual([run.answer, await run.exact(), await run.exact({ state: [1, 4] })], [-0.5, "-1/2", "1/4"]);
  await assert.rejects(run.layer(0), { message: /line 7.*division by zero/ });
});

test("a grid's moves and paths are answered too", async () => {
  const knight = { size: 3, steps: 2 };
  assert.equal(await (await solve({ ...knight, ask: "moves" })).exact(), "5/4");
  const paths = await solve({ ...knight, ask: "paths" });
  assert.deepEqual([paths.answer, await paths.exact({ row: 0, col: 0 })], [4, "2"]);
  assert.deepEqual((await paths.layer(2)).cells, Float64Array.of(2, 0, 1, 0, 0, 0, 1, 0, 0));
});

test("a model's progress rises to 1, and a signal stops it", async () => {
  const [model, params, seen] = [textOf("coin-bag.py"), { bag: [70, 70, 70] }, []];
  (await solveModel(model, { params }, { onProgress: (done) => seen.push(done) })).dispose();
  assert.ok(seen.length > 2 && seen.at(-1) === 1 && seen.every((done, at) => done > (seen[at - 1] ?? 0)));
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(solveModel(model, { params }, options), { name: "AbortError" });
});

test("a value that is no whole number is given and taken by its name", async () => {
  const penney = await solveModel(textOf("penney.py"), { view: "backward" });
  const { states, axes } = await penney.layer(Infinity);
  assert.deepEqual(states.slice(0, 3), [
    { state: ["''"], value: 0.75 },
    { state: ["H"], value: 0.5 },
    { state: ["T"], value: 1 },
  ]);
  assert.deepEqual(axes[0].slice(3, 7), ["HH", "HT", "TH", "TT"]);
  assert.equal(await penney.exact({ state: "H" }), "1/2");
  assert.equal(await penney.exact({ state: "" }), "3/4");
  await assert.rejects(penney.exact({ state: "Q" }), { code: "invalid", key: "state" });
  penney.dispose();

  const sort = await solveModel(textOf("random-sort.py"), { view: "backward" });
  assert.equal(await sort.exact({ state: ["(2, 1, 3, 4)"] }), "1");
  sort.dispose();
});
