// From navigation to the painted figure, beside a bare page that solves and paints the same knight.
import assert from "node:assert/strict";
import { inChromium, tag } from "./chromium.js";
import { table, target, time, times } from "./report.js";
import { knight, snail } from "./scenes.js";

const TURNS = 15;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page. `painted` gives the time of the first painted frame in which `answer` gives one. */
function watchFor(answer) {
  window.painted = new Promise((resolve) => {
    // A message sent from a frame arrives when that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    const afterFrame = () => requestAnimationFrame(() => port2.postMessage(0));
    port1.onmessage = () => (answer() === undefined ? afterFrame() : resolve([performance.now(), answer()]));
    afterFrame();
  });
}

function answerOfFigure() {
  const element = document.querySelector("heat-walk");
  const { answer } = element;
  return element.shadowRoot?.querySelector(".board:not(.waiting) canvas")?.style.width ? answer : undefined;
}

/** Runs in the page: the textbook DP, a rectangle for each cell, and the answer as text. */
function bareKnight(size, steps) {
  const moves = [-2, -1, 1, 2].flatMap((down) => [-1, 1].map((side) => [down, side * (3 - Math.abs(down))]));
  let now = new Float64Array(size * size);
  now[(size >> 1) * (size + 1)] = 1;
  for (let step = 0; step < steps; step++) {
    const next = new Float64Array(size * size);
    for (let at = 0; at < now.length; at++) {
      for (let move = 0; move < 8 && now[at] > 0; move++) {
        const row = Math.floor(at / size) + moves[move][0];
        const col = (at % size) + moves[move][1];
        if (row >= 0 && row < size && col >= 0 && col < size) next[row * size + col] += now[at] / 8;
      }
    }
    now = next;
  }
  const [ctx, largest] = [document.querySelector("canvas").getContext("2d"), Math.max(...now)];
  now.forEach((chance, at) => {
    ctx.fillStyle = `hsl(20 90% ${95 - (60 * chance) / largest}%)`;
    ctx.fillRect(20 * (at % size), 20 * Math.floor(at / size), 19, 19);
  });
  window.answer = now.reduce((sum, chance) => sum + chance);
  document.querySelector("p").textContent = `Still on the board: ${window.answer}`;
}

const post = (scene, script = "heatwalk.js") =>
  `${tag({ ...scene, step: scene.steps })}<script>(${watchFor})(${answerOfFigure})</script><script src="${script}"></script>`;

const DICE = { problem: "model", model: "start = 0\ndef step(sum): return sum + randint(1, 6)", steps: 5 };

const BARE = `<p></p><canvas width="500" height="500"></canvas>
  <script>(${watchFor})(() => window.answer); (${bareKnight})(25, 100)</script>`;

/** No figure is made, so no change to the figure's own code could come under this time. */
const CORE_ALONE = `<p></p><canvas></canvas><script>(${watchFor})(() => window.answer)</script><script src="heatwalk.js"></script>
  <script>heatwalk.solve(${JSON.stringify(knight(25, 100))}).then(({ answer }) => {
    document.querySelector("p").textContent = window.answer = answer;
  })</script>`;

/** Runs in the page: when it was painted, its answer, and its longest task, or 0 if none was over 50 ms. */
async function measure() {
  const observer = new PerformanceObserver(() => {});
  const [took, answer] = await painted;
  observer.observe({ type: "longtask", buffered: true });
  const tasks = observer.takeRecords().filter(({ startTime }) => startTime < took);
  return [took, answer, Math.max(0, ...tasks.map(({ duration }) => duration))];
}

export const start = () =>
  inChromium(
    async (visit, version) => {
      const pages = [
        ["A bare page: 25×25, 100 moves", BARE],
        ["LeetCode 688: 25×25, 100 moves", post(knight(25, 100)), 2],
        ["Its answer from heatwalk.solve, with no figure", CORE_ALONE],
        ["BOJ 15488: 50×50, 50 moves", post(knight(50, 50))],
        ["BOJ 1405: 14 steps", post({ problem: "robot", steps: 14, odds: "10,20,30,40" })],
        ["SNAIL: 1,000 m, 1,000 days", post(snail(1000, 1000))],
        ["A model of five dice, with heatwalk-models.js", post(DICE, "heatwalk-models.js"), 3.5],
      ].map(([name, html, most]) => ({ name, html, most, took: [], longest: [] }));
      // In turns, so that a busy spell slows them all alike.
      for (let turn = 0; turn < TURNS; turn++) {
        for (const page of pages) {
          const [took, answer, longest] = await visit(page.html, measure);
          page.longest.push(longest);
          page.took.push(took);
          page.answer = answer;
        }
      }
      const [bare, same] = pages;
      assert.ok(Math.abs(same.answer / bare.answer - 1) < 1e-9);
      const rows = pages.map((page) => {
        const ratio = median(page.took) / median(bare.took);
        const verdict = page.most ? target(`at most ${page.most}×`, ratio <= page.most) : "";
        const longest = median(page.longest) > 0 ? time(median(page.longest)) : "none";
        return [page.name, time(Math.min(...page.took)), time(median(page.took)), times(ratio), verdict, longest];
      });
      const head = ["Page", `Least of ${TURNS}`, "Median", "To the bare page", "Target", "Median task over 50 ms"];
      table(`From navigation to the last step's picture, in Chromium ${version}`, head, rows);
    },
    { undisturbed: 600 },
  );
