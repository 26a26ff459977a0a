import assert from "node:assert/strict";
import { test } from "node:test";
import * as heatwalk from "../../lib/index.js";

const { solve, HeatwalkError } = heatwalk;

test("the package exports only what it promises", () => {
  assert.deepEqual(Object.keys(heatwalk), ["HeatwalkError", "solve", "svg"]);
});

test("a run gives its answer, layers and exact values", async () => {
  const run = await solve({ problem: "knight", size: 3, steps: 2 });
  assert.equal(run.answer, 0.0625);
  const cells = Float64Array.of(0, 0, 0, 0, 0, 1 / 8, 0, 1 / 8, 0);
  assert.deepEqual(await run.layer(1), { step: 1, rows: 3, cols: 3, cells, alive: 0.25, arrived: 0, lost: 0.75 });
  const alive = [];
  for await (const layer of run.layers()) alive.push(layer.alive);
  assert.deepEqual(alive, [1, 1 / 4, 1 / 16]);
  const exact = await Promise.all([run.exact(), run.exact({ step: 1 }), run.exact({ step: 2, row: 0, col: 0 })]);
  assert.deepEqual(exact, ["1/16", "1/4", "1/32"]);
});

test("a layer outlives the growth of wasm memory", async () => {
  const { cells } = await (await solve({ size: 3 })).layer(0);
  (await solve({ size: 600, start: "all", steps: 70 })).dispose();
  assert.deepEqual([cells.length, cells[0]], [9, 1]);
});

test("errors carry a code, a key and a value", async () => {
  await assert.rejects(solve({ size: 3, start: [3, 0] }), { code: "invalid", key: "start", value: "3,0" });
  await assert.rejects(solve({ size: 1e9 }), { code: "too-large", key: "size", value: "1000000000" });
  await assert.rejects(solve({ sise: 3 }), HeatwalkError);
  const run = await solve();
  for (const step of [-1, 1.5, 11, Number.NaN, undefined]) await assert.rejects(run.layer(step), { key: "step" });
  await assert.rejects(run.exact({ row: 8, col: 0 }), { code: "invalid", key: "row" });
  await assert.rejects(run.exact({ row: 0 }), { code: "invalid", key: "col" });
});

test("progress rises to 1, and a signal stops the work", async () => {
  const scene = { size: 300, start: "150,150", steps: 300 };
  const seen = [];
  (await solve(scene, { onProgress: (done) => seen.push(done) })).dispose();
  assert.ok(seen.length > 2 && seen.at(-1) === 1 && seen.every((done, at) => done > (seen[at - 1] ?? 0)));

  const stop = new AbortController();
  await assert.rejects(solve(scene, { signal: stop.signal, onProgress: () => stop.abort() }), { name: "AbortError" });
  await assert.rejects(solve({}, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("a disposed run rejects, and disposing twice is harmless", async () => {
  const run = await solve({ size: 60, steps: 600 });
  const underWay = run.exact();
  run.dispose();
  run.dispose();
  await assert.rejects(underWay, /disposed/);
  await assert.rejects(run.layer(0), /disposed/);
});
