// The reference cases, through wasm. The core's own tests run the same files natively.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "smol-toml";
import { solve } from "../../lib/index.js";
import { answerJudge, initSync, readJudge } from "../generated/core.js";
import { casesOf } from "../test/cases.js";

initSync({ module: readFileSync(new URL("../generated/core_bg.wasm", import.meta.url)) });

for (const { judge, input, answers, exact } of casesOf("judges")) {
  test(`${judge} answers ${JSON.stringify(input)}`, async () => {
    const problem = parse(readFileSync(new URL(`../../problems/${judge}.toml`, import.meta.url), "utf8"));
    const read = readJudge(problem, input);
    while (!read.advance());
    const scenes = read.result().map((own) => Object.fromEntries(own.scenes[0]));
    assert.equal(scenes.length, answers.length);
    const written = answerJudge(problem, input);
    while (!written.advance());
    for (const [at, scene] of scenes.entries()) {
      const run = await solve(scene);
      const wanted = answers[at];
      assert.ok(Math.abs(run.answer - wanted) <= 1e-12 * wanted, `${run.answer} is not ${wanted}`);
      if (exact?.[at]) assert.equal(await run.exact(), exact[at]);
      const printed = written.result()[at];
      assert.match(printed, judge === "snail" ? /^[01]\.\d{10}$/ : /^[01](\.\d+)?$/);
      assert.ok(Math.abs(Number(printed) - wanted) < 1e-10);
      run.dispose();
    }
  });
}

for (const { scene, exact, why } of casesOf("walks")) {
  test(why, async () => {
    const run = await solve(scene);
    assert.equal(await run.exact(), exact);
    run.dispose();
  });
}
