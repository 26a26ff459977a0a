// A judge's largest input, pasted into the playground.
import { inChromium } from "./chromium.js";
import { table, target, time } from "./report.js";

const repeated = (count, text) => Array(count).fill(text).join(" ");
const towns = [...Array(50).keys()];
const roads = towns.map((town) => towns.map((other) => Number(other !== town)).join(" ")).join("\n");

const INPUTS = [
  ["EDPC J, 300 dishes of 3", "edpc-j", `300\n${repeated(300, 3)}`],
  ["EDPC I, 2,999 coins", "edpc-i", `2999\n${repeated(2999, 0.51)}`],
  ["ABC184 D, from 1, 1, 1", "abc184d", "1 1 1"],
  ["Codeforces 24D, 1000×1000", "cf24d", "1000 1000\n1 500"],
  ["Codeforces 540D, 100 of each", "cf540d", "100 100 100"],
  ["CSES Dice Combinations, a million", "cses1633", "1000000"],
  ["NUMB3RS, 50 cases of 50 towns", "numb3rs", `50\n${`50 100 0\n${roads}\n50\n${towns.join(" ")}\n`.repeat(50)}`],
];

/** Runs in the page: the time until the judge's output, the time until the figure's picture, and the longest task. */
async function paste(text) {
  const rest = (milliseconds) => new Promise((later) => setTimeout(later, milliseconds));
  const [element, box] = ["heat-walk", "#judge-input"].map((name) => document.querySelector(name));
  await element.ready;
  await rest(500);
  let longest = 0;
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const began = performance.now();
  const until = async (isThere) => {
    while (!isThere()) await rest(20);
    return performance.now() - began;
  };
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  const output = until(() => document.querySelector(".answers")?.textContent.trim());
  await until(() => document.querySelector(".answers"));
  await element.ready;
  const picture = await until(() => !element.shadowRoot.querySelector(".board.waiting"));
  const answered = await output;
  await rest(1000);
  return [answered, picture, longest];
}

export const largest = () =>
  inChromium(async (visit) => {
    const rows = [];
    for (const [name, entry, text] of INPUTS) {
      const [output, picture, longest] = await visit(`#entry=${entry}`, paste, text);
      rows.push([
        name,
        time(output),
        time(picture),
        longest > 0 ? time(longest) : "none",
        target("none", longest === 0),
      ]);
    }
    table(
      "A judge's largest input, in the playground",
      ["Input", "Output", "Picture", "Task over 50 ms", "Target"],
      rows,
    );
  });
