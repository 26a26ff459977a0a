// Every entry of the library, against its published answers and across its sliders. The command line's tests have its independent check.
import { describe, expect, test } from "vitest";
import { flat, sceneOf } from "../engine/keys.js";
import { LazyRun } from "../engine/lazy-run.js";
import { perform } from "../engine/slices.js";
import { solve } from "../engine/solve.js";
import { load } from "../engine/wasm.js";
import { judgedAnswer } from "../figure/headline.js";
import { ENTRIES, MODEL_ENTRIES } from "../library/entries.js";
import { keysOf, openingValues } from "../library/entry.js";
import { isAllowed, written } from "../library/parameter.js";
import { compared } from "../library/published.js";
import { answersQuestion, fromVersion2, recognise } from "../library/recognise.js";
import { samplesOf } from "../library/samples.js";
import { entryWording } from "../library/wording.js";
import { svg } from "../share/svg.js";
import { settingsOf } from "./library/inputs.js";
import VERSION_2 from "./library/version-2.json";

await load();

async function answerOf(entry, values) {
  const run = await solve(sceneOf(keysOf(entry, values)));
  try {
    return entry.keys.mod ? await run.residue() : run.answer;
  } finally {
    run.dispose();
  }
}

/** What the figure's last line shows and copies. */
async function finalAnswer(entry, values) {
  const lazy = new LazyRun(flat(sceneOf(keysOf(entry, values))));
  try {
    await perform(lazy.get().prepare());
    const [run, scene] = [lazy.get(), lazy.get().info()];
    const residue = scene.modulus && String(await perform(run.headlineResidue(scene.steps)));
    return judgedAnswer(scene, await perform(run.headline(scene.steps)), residue);
  } finally {
    lazy.free();
  }
}

test("there are at least sixty entries, each with an id of its own", () => {
  expect(new Set(ENTRIES.map(({ id }) => id)).size).toBe(ENTRIES.length);
  expect(ENTRIES.length).toBeGreaterThanOrEqual(60);
});

test.each([
  ["galton", { rows: "1e1", slot: "5.0", p: "5E-1" }, 252 / 1024],
  ["cses1727", { n: "2.0", k: "0.3e1" }, 22 / 9],
  ["numb3rs", { d: "2e0", p: "0.0", q: "4e0" }, 1 / 6],
])("%s takes numbers with an exponent or a point: %j", async (id, typed, wanted) => {
  const entry = MODEL_ENTRIES.find((one) => one.id === id);
  const values = openingValues(entry);
  for (const one of entry.parameters) if (one.name in typed) values[one.name] = written(one, typed[one.name]);
  expect(entry.parameters.filter((one) => !isAllowed(one, values))).toEqual([]);
  expect(await answerOf(entry, values)).toBeCloseTo(wanted, 12);
});

describe.each(MODEL_ENTRIES)("$id", (entry) => {
  test("in Korean, its picture has no English word that its question lacks", async () => {
    const keys = keysOf(entry);
    const drawn = await svg({ ...keys, ...entryWording(keys, {}, "ko"), lang: "ko" });
    const texts = [...drawn.matchAll(/>([^<]+)<\/(?:text|title|desc)>/g)].map(([, text]) => text.replace(/&\w+;/g, ""));
    expect(texts.join()).toMatch(/[가-힣]/);
    const known = ["mod", "Heatwalk", ...(entry.question.ko.match(/[a-z]+/gi) ?? [])];
    expect((texts.join().match(/[a-z]{2,}/gi) ?? []).filter((word) => !known.includes(word))).toEqual([]);
  });

  const samples = samplesOf(entry).map(({ values, published }) => [values, published]);

  test("has a final answer to show and to copy, wherever its sliders are", { timeout: 120_000 }, async () => {
    for (const values of [...samples.map(([values]) => values), ...settingsOf(entry)]) {
      const where = JSON.stringify(values);
      expect(
        entry.parameters.filter((one) => !isAllowed(one, values)),
        where,
      ).toEqual([]);
      const { shown, copied } = await finalAnswer(entry, values);
      expect(shown, where).toMatch(/^(∞|-?\d+(\.\d+)?(e-?\d+)?)$/);
      if (shown === "∞") expect(copied, where).toBeUndefined();
      else expect(Math.abs(Number(copied) - Number(shown)), where).toBeLessThanOrEqual(1e-9 * Math.abs(Number(shown)));
    }
  });

  test.each(samples.filter(([, published]) => published))("gives %j the published %s", async (values, published) => {
    expect(compared(await answerOf(entry, values), published)).toMatchObject({ agrees: true });
  });

  test("is recognised in a link, whose scene then answers its question", () => {
    const open = recognise(keysOf(entry));
    expect([open.entry.id, open.values]).toEqual([entry.id, openingValues(entry)]);
    expect(answersQuestion(open)).toBe(true);
  });
});

test.each(Object.entries(VERSION_2))("a link of format version 2 opens as %s", (id, model) => {
  const { keys } = MODEL_ENTRIES.find((entry) => entry.id === id);
  const open = recognise(fromVersion2({ ...keys, problem: "model", model }));
  expect([open.entry.id, open.changed]).toEqual([id, undefined]);
});
