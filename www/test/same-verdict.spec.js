// Every sample program gets the same verdict in the page as on the command line.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { commandPath } from "./command.js";
import { expect, press, test } from "./site.js";
import { openTester, solutions, source } from "./tester.js";

const LANGUAGES = { Python: [".py"], JavaScript: [".js"], "C++": [".cpp", ".c"] };
const JUDGES = {
  boj15488: { problem: "knight", button: "BOJ 15488" },
  lc688: { problem: "knight", button: "LeetCode 688" },
  boj1405: { problem: "robot" },
  snail: { problem: "snail" },
};
const judgeOf = (file) => file.split(/[.-]/)[0];

function commandReport(file) {
  const test = ["test", judgeOf(file), join(solutions, "../failing", file), "--format", "json"];
  const { stdout, stderr } = spawnSync(commandPath(), test, { encoding: "utf8" });
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
}

/** The command's own tests hold it to the verdicts of the first two kinds. For the third, it is run here. */
const SAMPLES = {
  "right program": () =>
    readdirSync(solutions).map((file) => ({ file, text: source(file), report: () => ({ verdict: "passed" }) })),
  "chosen bug": () =>
    source("bugs.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      // Python's many wrong answers only repeat the arithmetic of its right programs, and would take minutes.
      .filter(({ file, verdict }) => !file.endsWith(".py") || verdict !== "wrong")
      .map((bug) => ({
        ...bug,
        text: bug.edits.reduce((text, [from, to]) => text.replaceAll(from, () => to), source(bug.file)),
        report: () => bug,
      })),
  "failing program": () =>
    readdirSync(join(solutions, "../failing")).map((file) => ({
      file,
      text: source(`../failing/${file}`),
      report: () => commandReport(file),
    })),
};

for (const [kind, samples] of Object.entries(SAMPLES)) {
  test(`each ${kind} has the command line's verdict @slow`, async ({ page, playground }) => {
    test.setTimeout(1_200_000);
    let compared = 0;
    for (const [language, extensions] of Object.entries(LANGUAGES)) {
      for (const { file, text, edits = "", report } of samples()) {
        if (!extensions.includes(extname(file))) continue;
        const { problem, button } = JUDGES[judgeOf(file)];
        // Only the hash changes, so a runtime is started once.
        const { card, run, verdict } = await openTester(page, playground, `problem=${problem}`, language);
        if (button) await press(card, button);
        await run(text);
        const [found, said] = [await verdict.getAttribute("class"), await card.getByRole("status").first().innerText()];
        const expected = report();
        // In C++, what such an index does is undefined: it may crash, or only spoil an answer.
        const isUndefined = language === "C++" && expected.cause === "array-too-short";
        const soft = (value) => expect.soft(value, `${file} ${edits}\n${said}`);
        soft(found).toMatch(new RegExp(` (${isUndefined ? "wrong|crashed" : expected.verdict})$`));
        if (isUndefined) soft(said).toContain("An index goes outside its array");
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(5);
  });
}
