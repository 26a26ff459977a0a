// The built files in Chromium: frames, the longest task, and the memory of many figures.
import { readFileSync } from "node:fs";
import { inChromium, tag } from "./chromium.js";
import { memory, table, target, time } from "./report.js";
import { EXTREMES, knight } from "./scenes.js";

const FRAME = 1000 / 60;
const PANELS = ["cell", "path", "code", "cost", "sample", "quiz", "check"];

/** Runs in the page: three seconds of playing, or of moving a slider on every frame. */
async function countFrames(slider) {
  const element = document.querySelector("heat-walk");
  const frame = () => new Promise(requestAnimationFrame);
  await element.ready;
  await new Promise((later) => setTimeout(later, 500));
  const input = slider && (element.shadowRoot.querySelector(slider) ?? document.querySelector(slider));
  if (slider && !input) throw new Error(`the page has no ${slider}`);
  if (!input) element.play();
  const [began, read] = [await frame(), () => element.shadowRoot.querySelector(".answer").textContent];
  let [frames, changes, now, shown] = [0, 0, began, read()];
  while (now - began < 3000) {
    if (input) input.value = Math.abs(((frames + 1) % 100) - 50);
    input?.dispatchEvent(new Event("input"));
    now = await frame();
    frames++;
    if (shown !== read()) changes++;
    shown = read();
  }
  return [frames, changes].map((count) => Math.round((1000 * count) / (now - began)));
}

export const frames = () =>
  inChromium(async (visit) => {
    const post = (keys) => `<script src="heatwalk.js"></script>${tag(keys)}`;
    const model = readFileSync(new URL("../crates/core/tests/cases/models/football.py", import.meta.url), "utf8");
    const football = { problem: "model", model, step: 18 };
    const chart = (keys) => `<script src="heatwalk-models.js"></script>${tag({ repeat: "", speed: 4, ...keys })}`;
    const board = { problem: "walk", size: 10, goals: "9,9", moves: "0,1 1,0", edge: "stay", steps: "inf" };
    const bars = { problem: "snail", depth: 200, steps: 150, picture: "bars" };
    const diagram = { size: 8, steps: 50, picture: "diagram" };
    const rows = [];
    for (const [name, content, slider] of [
      ["Playing 8×8, 2 steps a second", post({ speed: 2 })],
      ["Playing 50×50, 4 steps a second", post({ ...knight(50, 50), speed: 4 })],
      ["Scrubbing 50×50", post(knight(50, 50)), ".scrubber"],
      ["Playing 512×512, 4 steps a second", post({ ...knight(512, 1000), step: 300, speed: 4 })],
      ["Playing 512×512, 120 steps a second", post({ ...knight(512, 1000), step: 300, speed: 120 })],
      ["Moving an odds slider, 20 steps", "#problem=robot&steps=20&step=20", ".direction input"],
      ["Moving a model's slider", `#${new URLSearchParams(football)}`, '[aria-label="a slider"]'],
      ["Filling a 10×10 table", chart({ ...board, ask: "moves", view: "fill" })],
      ["Scrubbing that table", chart({ ...board, ask: "moves", view: "fill" }), ".scrubber"],
      ["Playing 202 bars", chart(bars)],
      ["Scrubbing those bars", chart(bars), ".scrubber"],
      ["Playing a diagram of 64 states", chart(diagram)],
      ["Scrubbing that diagram", chart(diagram), ".scrubber"],
      ["Playing the knight's tree", chart({ steps: 3, picture: "tree", speed: 1 })],
      ["Dragging a curve's point over 51 sizes", chart({ picture: "curve", sweep: "size=3..53" }), ".scrubber"],
    ]) {
      const [rate, changes] = await visit(content, countFrames, slider);
      rows.push([name, rate, changes, target("60", 1000 / rate < 1.05 * FRAME)]);
    }
    table("Frames, without a GPU", ["Work", "Frames a second", "New numbers a second", "Target"], rows);
  });

/** Runs in the page: solves a scene, and opens every panel on its last step. */
async function longestTask([html, panels]) {
  const rest = (milliseconds) => new Promise((later) => setTimeout(later, milliseconds));
  await document.querySelector("heat-walk").ready;
  await rest(200);
  let [longest, during, doing] = [0, "", "solving"];
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) if (duration > longest) [longest, during] = [duration, doing];
  }).observe({ type: "longtask" });
  // A control: "none" means nothing unless a long task would have been seen.
  for (const end = performance.now() + 60; performance.now() < end; );
  await rest(200);
  if (longest === 0) throw new Error("this browser does not report long tasks");
  longest = 0;
  document.body.innerHTML = html;
  const element = document.querySelector("heat-walk");
  await element.ready;
  await rest(1500);
  for (doing of panels) {
    element.setAttribute("panel", doing);
    await rest(500);
  }
  return [longest, during];
}

export const tasks = () =>
  inChromium(async (visit) => {
    const rows = [];
    for (const [name, scene] of EXTREMES) {
      const html = tag({ ...scene, step: scene.steps - 1, cell: "0,1", toolbar: "full" });
      const once = () => visit(`<script src="heatwalk.js"></script>${tag({ steps: 1 })}`, longestTask, [html, PANELS]);
      const first = await once();
      // Other work on the machine only ever adds.
      const [longest, during] = first[0] > 0 ? [first, await once()].sort(([a], [b]) => a - b)[0] : first;
      rows.push([name, longest > 0 ? `${time(longest)} (${during})` : "none", target("none", longest === 0)]);
    }
    table("Tasks over 50 ms, with every panel opened", ["Scene", "Longest", "Target"], rows);
  });

/** Runs in the page: scrolls past every figure, and gives the bytes of wasm memory and of canvases at their most. */
async function scrollPast() {
  const all = [...document.querySelectorAll("heat-walk")];
  const pixels = (element) => {
    const { width = 0, height = 0 } = element.shadowRoot.querySelector("canvas") ?? {};
    return width * height;
  };
  let most = 0;
  for (const element of all) {
    element.scrollIntoView();
    await element.ready;
    while (pixels(element) === 0) await new Promise(requestAnimationFrame);
    most = Math.max(most, window.memory.buffer.byteLength + 4 * all.reduce((sum, one) => sum + pixels(one), 0));
  }
  return most;
}

/** Runs in the page, before the script. */
function watchMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.memory = made.instance.exports.memory;
    return made;
  };
}

export const many = () =>
  inChromium(async (visit) => {
    const figures = tag({ size: 1000, start: "all" }).repeat(61);
    const bytes = await visit(
      `<script>(${watchMemory})()</script><script src="heatwalk.js"></script>${figures}`,
      scrollPast,
    );
    const row = ["61 figures of 1000×1000", memory(bytes), target("256 MB", bytes <= 256e6)];
    table("Scrolling past many figures", ["Page", "Wasm memory and canvases", "Target"], [row]);
  });
