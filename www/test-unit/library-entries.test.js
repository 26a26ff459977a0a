// Every entry of the library, against its published answers and against a solution of its own across its sliders.
import { describe, expect, test } from "vitest";
import { flat, sceneOf } from "../engine/keys.js";
import { LazyRun } from "../engine/lazy-run.js";
import { perform } from "../engine/slices.js";
import { solve } from "../engine/solve.js";
import { load } from "../engine/wasm.js";
import { judgedAnswer } from "../figure/headline.js";
import { CLASSICS } from "../library/entries/classics.js";
import { ENTRIES, MODEL_ENTRIES } from "../library/entries.js";
import { keysOf, openingValues, sampleValues } from "../library/entry.js";
import { isAllowed, written } from "../library/parameter.js";
import { compared } from "../library/published.js";
import { answersQuestion, recognise } from "../library/recognise.js";
import { expectAccepted, otherInputs, settingsOf, solutionOf } from "./library/inputs.js";
import { LARGEST } from "./library/largest.js";

await load();

async function solved(entry, values) {
  const run = await solve(sceneOf(keysOf(entry, values)));
  try {
    const residue = entry.keys?.mod && (await run.residue());
    // A count may be too large for a float.
    return entry.keys?.ask === "paths"
      ? { count: BigInt(await run.exact()), residue }
      : { answer: run.answer, residue };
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

test("there are at least thirty entries, each with an id of its own", () => {
  expect(new Set(ENTRIES.map(({ id }) => id)).size).toBe(ENTRIES.length);
  expect(ENTRIES.length).toBeGreaterThanOrEqual(30);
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
  expect((await solved(entry, values)).answer).toBeCloseTo(wanted, 12);
});

describe.each(MODEL_ENTRIES)("$id", (entry) => {
  const samples = entry.samples.map((sample) => [sampleValues(entry, sample), sample[1]]);

  test("has the answer of an independent solution, wherever its sliders are", { timeout: 120_000 }, async () => {
    for (const values of [...samples.map(([values]) => values), ...settingsOf(entry)]) {
      const where = JSON.stringify(values);
      expect(
        entry.parameters.filter((one) => !isAllowed(one, values)),
        where,
      ).toEqual([]);
      const [wanted, { answer, count, residue }] = [solutionOf(entry, values), await solved(entry, values)];
      if (typeof wanted === "bigint") expect([count, residue], where).toEqual([wanted, Number(wanted % 1000000007n)]);
      else if (wanted === Infinity) expect(answer, where).toBe(Infinity);
      else expect(Math.abs(answer - wanted), where).toBeLessThan(1e-9 * Math.abs(wanted) + 1e-13);
    }
  });

  test("shows and copies a final answer that its judge accepts, on inputs that are no samples", {
    timeout: 120_000,
  }, async () => {
    const inputs = otherInputs(entry, 3);
    expect(inputs).toHaveLength(3);
    for (const values of inputs) {
      const { shown, copied } = await finalAnswer(entry, values);
      expectAccepted(expect, entry, values, shown);
      expect(copied).toBe(shown === "∞" ? undefined : shown);
    }
  });

  test.each(samples.filter(([, published]) => published))("gives %j the published %s", async (values, published) => {
    const { answer, residue } = await solved(entry, values);
    expect(compared(residue ?? answer, published)).toMatchObject({ agrees: true });
  });

  test("is recognised in a link, whose scene then answers its question", () => {
    const open = recognise(keysOf(entry));
    expect([open.entry.id, open.values]).toEqual([entry.id, openingValues(entry)]);
    expect(answersQuestion(open)).toBe(true);
  });
});

const JUDGED = MODEL_ENTRIES.filter((entry) => !CLASSICS.includes(entry));

test.each(JUDGED.map((entry) => [entry.id, entry]))(
  "%s answers the largest input that its judge allows @slow",
  async (id, entry) => {
    const [given, known] = LARGEST[id];
    const values = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)]));
    expect(entry.parameters.every((one) => isAllowed(one, values))).toBe(true);
    const { copied: text } = await finalAnswer(entry, values);
    if (known) expect(Number(text) / known).toBeCloseTo(1, 9);
    else expectAccepted(expect, entry, values, text);
  },
  180_000,
);
