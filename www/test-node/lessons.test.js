// The lessons' numbers, in both languages, and their programs.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { LANGS, LESSONS, modelNamed, sourceOf, topFrom } from "../../scripts/lessons/course.js";
import { root } from "../../scripts/shell.js";
import { answer, exact } from "./lessons/core.js";
import { listingsOf, numeralsOf, patternOf, proseOf, tagsOf } from "./lessons/prose.js";
import { listings, python } from "./lessons/python.js";
import { fraction } from "./lessons/simulation-to-dp.js";
import { scene } from "./lessons/states-that-come-back.js";

/** The numerals of base cases and recurrences. Any other must be in one of its lesson's claims. */
const CONSTANTS = ["0", "1", "2", "8"];

for (const { name } of LESSONS) {
  const { default: claims } = await import(`./lessons/${name}.js`);
  const inEach = (read) => LANGS.map((lang) => read(sourceOf(lang, name)));

  describe(name, () => {
    for (const lang of LANGS) {
      const prose = proseOf(sourceOf(lang, name));
      const phrases = claims.map((claim) => claim[lang]);

      test(`${lang}: the text gives the computed numbers`, () => {
        const missing = phrases.filter((phrase) => !patternOf(phrase).test(prose));
        assert.deepEqual(missing, []);
      });

      test(`${lang}: no number goes unchecked`, () => {
        const rest = phrases.reduce((text, phrase) => text.replace(patternOf(phrase), " "), prose);
        const unchecked = numeralsOf(rest).filter((numeral) => !CONSTANTS.includes(numeral));
        assert.deepEqual(unchecked, []);
      });
    }

    test("each paragraph has the same numbers in both languages", () => {
      const paragraphs = (source) => proseOf(source).split("\n\n");
      assert.deepEqual(...inEach((source) => paragraphs(source).map((text) => numeralsOf(text).sort().join(" "))));
    });

    test("it ends with a link to the tester, on one problem of the library", () => {
      const links = inEach((source) => /\]\(([^)]*)\)[^\n]*\n$/.exec(source)?.[1]);
      const [, id] = /#entry=([\w-]+)/.exec(links[0]);
      assert.ok(existsSync(join(root, "problems", `${id}.toml`)), `${id} is not in the library`);
      assert.deepEqual(
        links,
        LANGS.map((lang) => `${topFrom(lang)}index.html#entry=${id}&test=1&lang=${lang}`),
      );
    });

    test("both languages have the same figures, links and programs", () => {
      assert.deepEqual(...inEach(tagsOf));
      assert.deepEqual(...inEach((source) => listingsOf(source).map((code) => code.replace(/#.*/g, ""))));
    });
  });
}

function assertPrints(program, input, answers, tolerance = 1e-9) {
  const lines = python(program, input).split(/\r?\n/);
  assert.equal(lines.length, answers.length);
  for (const [at, line] of lines.entries()) {
    assert.match(line, /^[01]\.\d+$/);
    assert.ok(Math.abs(line - answers[at]) < tolerance, `${input}: ${line}, not ${answers[at]}`);
  }
}

describe("the programs", () => {
  const SHORT_KNIGHTS = {
    "1 1 1 0": 1,
    "1 1 1 1": 0,
    "1 1 1 2": 0,
    "8 1 1 1": 1 / 4,
    "8 1 1 2": 3 / 16,
    "8 1 1 3": 1 / 8,
    "8 1 1 4": 101 / 1024,
    "3 1 1 7": 1 / 16384,
  };
  const SNAILS = ["4\n5 4\n5 3\n4 2\n3 2", [255 / 256, 27 / 32, 9 / 16, 15 / 16]];

  test("listing paths solves BOJ 15488's short samples", () => {
    const [listing] = listings("paths-to-layers");
    for (const [input, chance] of Object.entries(SHORT_KNIGHTS)) assertPrints(listing, input, [chance]);
  });

  test("the layers solve all of BOJ 15488's samples", () => {
    const [, layers] = listings("paths-to-layers");
    const samples = { ...SHORT_KNIGHTS, "8 1 1 10": 0.017395850270986557, "50 1 1 50": 0.009239888029365687 };
    for (const [input, chance] of Object.entries(samples)) assertPrints(layers, input, [chance]);
  });

  test("the memo solves LeetCode 688's examples and its largest case, one after another", () => {
    const [memo] = listings("what-the-memo-remembers");
    const cases = "(3, 2, 0, 0), (1, 0, 0, 0), (3, 4, 0, 0), (8, 30, 6, 4), (25, 100, 0, 0)";
    const program = `${memo}for case in [${cases}]: print(f"{Solution().knightProbability(*case):.15f}")`;
    assertPrints(program, "", [1 / 16, 1, 1 / 256, 0.00019052566298333648, 0.0012193746331114292], 1e-14);
  });

  test("the search solves BOJ 1405's samples, and reads the odds in its order", () => {
    const [search] = listings("robot-with-a-memory");
    const samples = {
      "2 25 25 25 25": 0.75,
      "1 25 25 25 25": 1,
      "7 50 0 0 50": 1,
      "14 50 50 0 0": 1 / 8192,
      "14 25 25 25 25": 0.008845493197441101,
      "14 10 20 30 40": 0.00991927557568,
    };
    for (const [input, chance] of Object.entries(samples)) assertPrints(search, input, [chance]);
  });

  test("the table and the logarithms solve SNAIL's sample, and agree with the core on deep wells", async () => {
    const [table, , logarithms] = listings("snail-two-ways");
    const wells = ["64 40", "300 171", "1000 100", "1000 571", "1000 1000", "1 1"];
    const chances = await Promise.all(
      wells.map((well) => well.split(" ")).map(([depth, steps]) => answer({ problem: "snail", depth, steps })),
    );
    for (const program of [table, logarithms]) {
      assertPrints(program, ...SNAILS);
      assertPrints(program, [wells.length, ...wells].join("\n"), chances);
    }
  });

  const assertNear = (printed, wanted) => assert.ok(Math.abs(printed - wanted) < 1e-9, `${printed}, not ${wanted}`);

  test("the backward tables solve the samples of BOJ 13250 and of Sushi", () => {
    const [die, sushi] = listings("expectations-run-backward");
    assertNear(python(die, "7"), 2.5216263717421126);
    assertNear(python(die, "47"), 13.90476189046144);
    assertNear(python(sushi, "3\n1 1 1"), 5.5);
    assertNear(python(sushi, "10\n1 3 2 3 3 2 3 2 1 3"), 54.48064457488221);
  });

  test("elimination and value iteration agree with the core on snakes and ladders", async () => {
    const [elimination, iteration] = listings("states-that-come-back");
    const [jumps] = /jumps = \{[^}]*\}/.exec(modelNamed("board.py"));
    const printed = python(`${elimination}${jumps}\nprint(turns(100, 6, jumps))\n${iteration}`).split(/\r?\n/);
    for (const [at, name] of ["snake", "board", "hop"].entries()) assertNear(printed[at], await answer(scene(name)));
  });

  test("both trials win on just the sequences with three heads in a row, and the DP prints their share", () => {
    const [whole, short, layers] = listings("simulation-to-dp");
    const replay = `
from itertools import product
wins = 0
for sides in product("HT", repeat=10):
    rest = iter(sides)
    choice = lambda _: next(rest)
    assert trial() == ("HHH" in "".join(sides))
    wins += "HHH" in "".join(sides)
from fractions import Fraction
print(Fraction(wins, 2 ** 10))`;
    for (const trial of [whole, short])
      assert.equal(
        python(trial + replay)
          .split(/\r?\n/)
          .at(-1),
        fraction(10),
      );
    assert.equal(python(layers), fraction(10));
    assert.ok(modelNamed("simulation.py").includes(short), "the figure is given the lesson's own trial");
  });

  test("the coin's figures agree with a list of all sequences", async () => {
    const patterns = { "streak.py": "HHH", "simulation.py": "HHH", "last.py": "HHH", "pattern.py": "HHT" };
    for (const [file, pattern] of Object.entries(patterns))
      assert.equal(await exact({ problem: "model", model: modelNamed(file) }), fraction(10, pattern), file);
  });

  test("the bars of rainy days give the snail's answers", async () => {
    for (const rain of ["0.75", "0.5"]) {
      const bars = await exact({ problem: "model", model: modelNamed("rain.py"), params: `rain=${rain}` });
      assert.equal(bars, await exact({ problem: "snail", depth: 15, steps: 10, rain }));
    }
  });

  test("the float factorials pass SNAIL's sample, as the lesson warns", () => {
    const [, naive] = listings("snail-two-ways");
    assertPrints(`${naive}for _ in range(int(input())): print(tail(*map(int, input().split())))`, ...SNAILS);
  });
});
