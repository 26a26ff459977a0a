import { expect, onTestFinished, test } from "vitest";
import { load } from "../engine/wasm.js";
import { Solution } from "../figure/solution.js";
import { programsOf } from "../panels/code/listing.js";
import { problemOf } from "../problems/problems.js";

await load();

const later = () => new Promise((resolve) => setTimeout(resolve));

/** A scene's program under a stepper. `shown` and `step` give the current line in Python, and then its trace. */
function open(keys) {
  const solution = new Solution(keys, () => {});
  onTestFinished(() => solution.free());
  const { scene } = solution;
  const look = { step: 0, labels: "none" };
  const snapshot = {
    solution,
    scene,
    problem: problemOf(scene),
    look,
    lang: "en",
    figure: { choose: (choice) => Object.assign(look, choice) },
  };
  let programs;
  async function shown() {
    for (programs ??= programsOf(snapshot); !programs; programs = programsOf(snapshot)) await later();
    const { listings, stepping: stepper } = programs;
    const waits = ({ role, text }) => !role || text.endsWith("…");
    while (waits(stepper.stopped(snapshot))) await later();
    const { role, text } = stepper.stopped(snapshot);
    const lines = listings[0].lines.filter((line) => line.role === role);
    expect(lines).toHaveLength(1);
    return [lines[0].text.trim(), ...text.split("\n")];
  }
  async function step(direction, far) {
    await shown();
    while (!programs.stepping.step(snapshot, direction, far)) await later();
    return shown();
  }
  async function runToEnd() {
    const stops = [await shown()];
    while (!stops.at(-1)[0].startsWith("print")) stops.push(await step(1));
    return stops;
  }
  return { look, shown, step, runToEnd };
}

const LINE = { problem: "walk", size: "1x3", start: "0,0", moves: "0,-1 0,1", steps: "2" };

test("a DP stops on each move of each cell that has a chance, and between its steps", async () => {
  const [skip, add] = ["if nc < 0 or nc >= m: continue", "nxt[nc] += dp[c] / 2"];
  expect(await open(LINE).runToEnd()).toEqual([
    ["dp[0] = 1", ""],
    [skip, "t = 0, c = 0, i = 0", "nc = -1", "→ continue"],
    [add, "t = 0, c = 0, i = 1", "nxt[1] += dp[0] × 1/2", "1 × 1/2 = 1/2"],
    ["dp = nxt", ""],
    [add, "t = 1, c = 1, i = 0", "nxt[0] += dp[1] × 1/2", "1/2 × 1/2 = 1/4"],
    [add, "t = 1, c = 1, i = 1", "nxt[2] += dp[1] × 1/2", "1/2 × 1/2 = 1/4"],
    ['print(f"{ans:.12g}")', ""],
  ]);
});

test("the figure's step and cell are the loops' variables, both ways", async () => {
  const { look, shown, step } = open(LINE);
  Object.assign(look, { step: 1, cell: { row: 0, col: 0 } });
  expect(await shown()).toEqual(["if dp[c] == 0: continue", "t = 1, c = 0"]);
  await step(1);
  expect(look).toMatchObject({ step: 1, cell: { row: 0, col: 1 } });
  await step(1, true);
  expect([look.step, look.cell]).toEqual([2, undefined]);
});

test.each([
  ["a goal", { goals: "0,0" }],
  ["a cell with no move left", { edge: "retry", walls: "0,1" }],
])("%s keeps its chance, in one stop", async (_, keys) => {
  const stops = await open({ ...LINE, ...keys, steps: "1" }).runToEnd();
  expect(stops.slice(1, -1)).toEqual([["nxt[c] += dp[c]", "t = 0, c = 0", "nxt[0] += dp[0] × 1", "1 × 1 = 1"]]);
});

test("a pit with no move left drops each move on the line that blocks it", async () => {
  const stops = await open({ ...LINE, edge: "retry", pits: "0,0", walls: "0,1", steps: "1" }).runToEnd();
  const blocked = "if nc < 0 or nc >= m or board[0][nc] == '#': continue";
  expect(stops.slice(1, -1)).toEqual([
    [blocked, "t = 0, c = 0, i = 0", "nc = -1", "→ continue"],
    [blocked, "t = 0, c = 0, i = 1", "nc = 1", "→ continue"],
  ]);
});

test("the snail's shared table is named by day and height", async () => {
  const stops = await open({ problem: "snail", depth: "3", steps: "1" }).runToEnd();
  expect(stops.slice(1, -1).map(([line, , addition]) => [line, addition])).toEqual([
    ["dp[t + 1][c + 1] += dp[t][c] * 0.25", "dp[1][1] += dp[0][0] × 1/4"],
    ["dp[t + 1][c + 2] += dp[t][c] * 0.75", "dp[1][2] += dp[0][0] × 3/4"],
  ]);
});

test("the snail's stepper makes every iteration of its listing, past the rim too", async () => {
  const stops = await open({ problem: "snail", depth: "2", steps: "4" }).runToEnd();
  const expected = [];
  for (let t = 0; t < 4; t++)
    for (let c = t; c <= 2 * t; c++) expected.push(...[1, 2].map((up) => `dp[${t + 1}][${c + up}] += dp[${t}][${c}]`));
  const additions = stops.filter(([line]) => line.includes("+="));
  expect(additions.map(([, , addition]) => addition.split(" ×")[0])).toEqual(expected);
  expect(additions.at(-1)[3]).toBe("27/64 × 3/4 = 81/256");
});

test("a search enters its calls, turns back at a cell it has seen, and tries no move without a chance", async () => {
  const stops = await open({ problem: "robot", steps: "2", odds: "50,50,0,0" }).runToEnd();
  expect(stops.map(([line, path]) => `${path} ${line.match(/def|dfs|return|continue|= 0$|print/)}`)).toEqual([
    " def",
    ...["E dfs", "EE return", "EW continue", "E = 0"],
    ...["W dfs", "WE continue", "WW return", "W = 0"],
    " = 0",
    " print",
  ]);
  expect(stops[1].slice(2)).toEqual(["r = 2, c = 3, k = 1", "p = 1/2"]);
});

test("in a search, a far step goes to the end of the call, and back returns to where it was made", async () => {
  const { step } = open({ problem: "robot", steps: "3" });
  const call = await step(1);
  expect(await step(1, true)).toEqual(["seen[r][c] = 0", "E", "seen[3][4] = 0"]);
  expect(await step(-1)).toEqual(call);
});

const MAZE = { problem: "walk", size: "2x3", steps: "2", walls: "1,0", pits: "1,1", goals: "0,2" };

test.each([
  ...["fall", "stay", "retry", "wrap"].flatMap((edge) =>
    ["forward", "backward"].map((view) => ({ ...MAZE, edge, view })),
  ),
  { problem: "robot", steps: "3" },
])("stepping back retraces every stop, and stays at either end: $problem $edge $view", async (keys) => {
  const { runToEnd, step } = open(keys);
  const stops = await runToEnd();
  expect(stops.length).toBeGreaterThan(6);
  expect(await step(1)).toEqual(stops.pop());
  for (const stop of stops.toReversed()) expect(await step(-1)).toEqual(stop);
  expect(await step(-1)).toEqual(stops[0]);
});
