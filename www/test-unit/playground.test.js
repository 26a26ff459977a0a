import { expect, onTestFinished, test, vi } from "vitest";
import { PROBLEM_NAMES } from "../engine/key-table.js";
import { ALL_KEYS, without } from "../engine/keys.js";
import { load } from "../engine/wasm.js";
import { Figure } from "../figure/figure.js";
import { solutionOf } from "../figure/result.js";
import { Run } from "../generated/core.js";
import { MODEL_ENTRIES } from "../library/entries.js";
import { keysOf } from "../library/entry.js";
import { judgesOfTab, sampleOf } from "../library/judges.js";
import { explainAtField, explainJudgeInput } from "../locale/errors.js";
import { asWalk } from "../playground/editor/as-walk.js";
import { sceneFor } from "../playground/fields.js";
import { ScriptReader } from "../playground/model/script.js";
import { PlaygroundState } from "../playground/state.js";
import { movesIn, movesKey } from "../problems/moves-key.js";
import { takesKey } from "../problems/problems.js";
import { TABS } from "../problems/tabs.js";
import { DIE, DOORS, LARGEST, ROLLS } from "../test/simulations.js";

/** A playground that has opened this hash, on a real figure that is drawn nowhere. */
async function opened(hash, saved) {
  const ignore = () => {};
  const figure = new Figure({
    invalidate: ignore,
    drawNow: ignore,
    progressed: ignore,
    stepChanged: ignore,
    cellChanged: ignore,
    allowsAutoplay: () => false,
  });
  const setFigureKeys = (keys) => {
    for (const name of ALL_KEYS) if (keys[name] !== figure.keys[name]) figure.setKey(name, keys[name]);
  };
  await load();
  const state = new PlaygroundState(
    { figure, setFigureKeys, address: () => ({}), leaving: ignore, changed: ignore },
    saved,
  );
  figure.activate();
  state.openLink(Object.fromEntries(new URLSearchParams(hash)), { size: "5" });
  await solved(state);
  return state;
}

const solved = ({ figure }) => figure.readiness.promise;

test("the draft holds the scene, and the figure the reader's choices", async () => {
  const state = await opened("size=3&steps=2&step=1&cell=1,2&repeat=&lang=ko");
  expect(state.draft).toEqual({ size: "3", steps: "2" });
  state.figure.seek(2);
  expect(state.link).toEqual({ size: "3", steps: "2", step: "2", cell: "1,2", repeat: "", lang: "ko" });
});

test("a library link of format version 2 opens with a whole number that is written as a float", async () => {
  const entry = MODEL_ENTRIES.find(({ id }) => id === "cses1727");
  const state = await opened(new URLSearchParams(without(keysOf(entry, { n: "2.0", k: "0.3e1" }), ["entry"])));
  expect(state.entry.values).toEqual({ n: "2", k: "3" });
  expect(state.figure.answer).toBeCloseTo(22 / 9, 12);
});

test("an edit keeps the step that the reader went to", async () => {
  const state = await opened("size=3&steps=4&step=1");
  state.figure.seek(3);
  state.edit({ size: "6" });
  expect(state.link).toBeUndefined();
  await solved(state);
  expect(state.link).toEqual({ size: "6", steps: "4", step: "3" });
});

test("a bad field is kept as typed, and the other fields still take effect", async () => {
  const state = await opened("size=3&steps=2");
  state.edit({ start: "9," });
  state.edit({ steps: "1" });
  await solved(state);
  expect(state.draft).toEqual({ size: "3", steps: "1", start: "9," });
  expect([state.error.key, state.link, state.result.status]).toEqual(["start", { size: "3", steps: "1" }, "refused"]);
  expect(state.figure.answer).toBeUndefined();
  state.edit({ start: undefined });
  await solved(state);
  expect([state.error, state.figure.answer]).toEqual([undefined, 1 / 4]);
});

test("a link that says nothing of the figure opens the fallback, and the page's keys outlast it", async () => {
  const state = await opened("theme=dark");
  expect(state.link).toEqual({ size: "5", theme: "dark" });
  state.openLink({ size: "4" }, {});
  await solved(state);
  expect(state.link).toEqual({ size: "4", theme: "dark" });
});

test.each(["depth=3", "scale=huge"])("a link with %s opens whole once that key is dropped", async (bad) => {
  const state = await opened(`problem=robot&steps=3&step=2&${bad}`);
  const [key] = bad.split("=");
  expect([state.error.key, state.link, state.figure.solution.scene.problem]).toEqual([key, undefined, "robot"]);
  state.dropKey(key);
  await solved(state);
  expect(state.link).toEqual({ problem: "robot", steps: "3", step: "2" });
});

test("a tab comes back with its draft and its step, and the open panel follows the reader", async () => {
  const state = await opened("size=5&steps=4");
  state.figure.seek(3);
  state.edit({ start: "x" });
  state.switchTo("snail");
  await solved(state);
  state.figure.choose({ panel: "cost" });
  state.switchTo("knight");
  expect(state.draft).toEqual({ size: "5", steps: "4", start: "x" });
  state.edit({ start: "1,1" });
  await solved(state);
  expect(state.link).toEqual({ size: "5", steps: "4", start: "1,1", step: "3", panel: "cost" });
});

test("the edits of one gesture are undone as one, and a new edit ends redoing", async () => {
  const state = await opened("problem=walk&size=4");
  expect(state.canUndo).toBe(false);
  state.edit({ walls: "1,1" }, "stroke");
  state.edit({ walls: "1,1..1,2" }, "stroke");
  state.edit({ edge: "stay" });
  state.undo();
  expect(state.scene).toEqual({ problem: "walk", size: "4", walls: "1,1..1,2" });
  state.undo();
  expect([state.scene, state.canUndo]).toEqual([{ problem: "walk", size: "4" }, false]);
  state.redo();
  expect([state.scene.walls, state.canRedo]).toEqual(["1,1..1,2", true]);
  state.edit({ size: "5" });
  expect(state.canRedo).toBe(false);
});

test("an estimate stands in for a scene past the exact limit, once it is asked for", async () => {
  const state = await opened("problem=robot&steps=3");
  state.edit({ steps: "40" });
  expect([state.error.key, state.sampling]).toEqual(["steps", undefined]);
  state.startEstimating();
  expect([state.error, state.link]).toEqual([undefined, { problem: "robot", steps: "40", estimate: "1" }]);
  state.edit({ steps: "201" });
  expect([state.error.key, state.sampling.scene.steps]).toEqual(["steps", 40]);
  state.stopEstimating();
  expect([state.error, state.sampling, state.draft.steps]).toEqual([undefined, undefined, "3"]);
});

test.each([
  ["edpc-j", "fill", "3\n1 1 1", ["5.5"]],
  ["boj1344", "backward", "50\n50", ["0.52656189083064"]],
  ["abc275e", "backward", "10 5 6", ["184124175"]],
  ["cf540d", "forward", "2 1 2", ["0.150000000000 0.300000000000 0.550000000000"]],
  ["numb3rs", "backward", "1\n3 1 0\n0 1 1\n1 0 0\n1 0 0\n2\n2 0", ["0.50000000 0.00000000"]],
])("the box of %s answers from the figure's own run, in the %s view", async (entry, view, input, answers) => {
  const state = await opened(`entry=${entry}&view=${view}`);
  const shared = vi.spyOn(Run.prototype, "answerJudge");
  onTestFinished(() => shared.mockRestore());
  await state.judge.submit(input);
  expect([state.scene.view, state.judge.submission.answers]).toEqual([view, answers]);
  expect(shared.mock.contexts).toEqual([solutionOf(state.figure.resultOfKeys).run]);
});

test("a judge's box waits while another problem is open, and then goes on", async () => {
  const state = await opened("entry=abc184d");
  const box = state.judge;
  const submitted = box.submit("31 41 59");
  await vi.waitFor(() => expect(box.submission.cases).toHaveLength(1), { interval: 0 });
  state.switchTo("snail");
  expect(state.judge).not.toBe(box);
  state.followFigure();
  await submitted;
  expect([box.isStopped, box.submission.answers, box.submission.error]).toEqual([true, [], undefined]);
  state.openEntry("abc184d");
  state.followFigure();
  await vi.waitFor(() => expect(box.submission.answers).toEqual(["91.835008202"]), { timeout: 15_000 });
});

test("a judge's answers belong to the input that they came from", async () => {
  const state = await opened("problem=snail&scale=log&cell=0,1");
  await Promise.all([state.judge.submit("2\n5 4\n5 3"), state.judge.submit("1\n3 2")]);
  // It stays in a well of 3 m only if both days are dry: 1 − 1/16.
  expect(state.judge.submission).toMatchObject({ text: "1\n3 2", answers: ["0.9375000000"] });
  await solved(state);
  expect(state.figure.readerKeys).toEqual({ step: "2", scale: "log", panel: "cell" });
  await state.judge.submit("x");
  expect(state.judge.submission).toMatchObject({ text: "x", answers: [], error: { name: "HeatwalkError" } });
});

test.each(PROBLEM_NAMES)(
  "the tab of %s opens, has fields for its own keys, and answers its judges' samples",
  async (problem) => {
    const tab = TABS[problem];
    const state = await opened(String(new URLSearchParams(tab.opening)));
    expect([state.problem, state.error]).toEqual([problem, undefined]);
    expect(tab.fields.filter(({ key }) => !takesKey(problem, key))).toEqual([]);
    for (const judge of judgesOfTab(problem)) {
      state.judge.choose(judge.id);
      await state.judge.submit(sampleOf(judge));
      expect([state.problem, state.judge.submission.error]).toEqual([problem, undefined]);
      expect(state.judge.submission.answers).not.toEqual([]);
    }
  },
);

test("the snail as a walk of one's own has the snail's answer", async () => {
  const state = await opened("problem=snail&depth=5&steps=4&rain=75%25");
  state.open(asWalk(state.figure.solution, state.shownKeys));
  await solved(state);
  expect([state.problem, state.error, state.figure.answer]).toEqual(["walk", undefined, 255 / 256]);
});

/** Types into a field so slowly that each keystroke is shown, and leaves the field. */
async function typeSlowly(state, key, text) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  for (let length = 0; length <= text.length; length++) {
    state.type({ [key]: text.slice(0, length) }, key);
    await vi.advanceTimersByTimeAsync(1000);
  }
  state.commit();
  await solved(state);
}

const reloaded = (state) => opened(String(new URLSearchParams(state.link)), JSON.parse(JSON.stringify(state.saved)));

test("typed text reaches the figure when it is committed", async () => {
  const state = await opened("size=8");
  state.type({ size: "1" }, "size");
  expect([state.draft.size, state.scene.size]).toEqual(["1", "8"]);
  state.commit();
  expect(state.scene.size).toBe("1");
});

test("the result is always that of the draft", async () => {
  const state = await opened("problem=robot&steps=2");
  const seen = () => [state.result.status, state.result.inputs.steps, state.figure.answer];
  // 12 of the 16 walks of two moves do not turn back.
  expect(seen()).toEqual(["solved", "2", 0.75]);
  state.type({ steps: "1" }, "steps");
  expect(seen()).toEqual(["computing", "1", undefined]);
  state.commit();
  await solved(state);
  expect(seen()).toEqual(["solved", "1", 1]);
  state.edit({ steps: "40" });
  expect(seen()).toEqual(["refused", "40", undefined]);
  state.startEstimating();
  expect(seen()).toEqual(["estimated", "40", undefined]);
  state.stopEstimating();
});

test("work that was saved without ids still opens, and is kept when something replaces it", async () => {
  const maze = { problem: "walk", size: "4", walls: "1,1" };
  const state = await opened("size=3", { tabs: { walk: { draft: maze, shown: maze, estimates: false } }, judges: {} });
  state.open(asWalk(state.figure.solution, state.shownKeys));
  expect(state.earlierWork.map(({ draft }) => draft)).toEqual([maze]);
  state.bringBack(state.earlierWork[0]);
  expect(state.scene).toEqual(maze);
});

test("the values passed while typing leave no trace", async () => {
  const state = await opened("size=8&start=7,7&steps=10&step=4&cell=5,5");
  await typeSlowly(state, "size", "12");
  await typeSlowly(state, "steps", "20");
  const link = { size: "12", start: "7,7", steps: "20", step: "4", cell: "5,5" };
  expect(state.link).toEqual(link);
  await typeSlowly(state, "size", "2000");
  expect([state.link, state.draft.size, state.error.key]).toEqual([link, "2000", "size"]);
});

test("an estimate survives a reload, and leaving it returns to the steps from before it was typed", async () => {
  const state = await opened("problem=robot&steps=3");
  await typeSlowly(state, "steps", "60");
  state.startEstimating();
  const [again, elsewhere] = [await reloaded(state), await opened(String(new URLSearchParams(state.link)))];
  for (const each of [state, again, elsewhere]) {
    expect([each.error, each.sampling.scene.steps]).toEqual([undefined, 60]);
    each.stopEstimating();
  }
  expect([state.draft.steps, again.draft.steps]).toEqual(["3", "3"]);
});

test("a control shows its own key while another key's error keeps it from the figure", async () => {
  const state = await opened("problem=robot&steps=30&rule=free");
  state.edit({ rule: "self-avoiding" });
  state.edit({ odds: "10,10,10,70" });
  const context = { state, scene: state.figure.solution.scene };
  expect([state.error.key, sceneFor(context, "rule").rule]).toEqual(["steps", "self-avoiding"]);
  expect(sceneFor(context, "odds").walk.moves.map(({ chance }) => chance)).toEqual([0.1, 0.1, 0.1, 0.7]);
});

test("a smaller board crops the terrain and moves the start, and undo brings both back", async () => {
  const state = await opened("problem=walk&size=7x9&start=6,8&walls=2,4..6,4&pits=1,6&goals=0,1");
  const before = state.scene;
  await typeSlowly(state, "size", "5x5");
  // The nearest cell to the start, 4,4, is a wall.
  expect(state.scene).toEqual({ problem: "walk", size: "5x5", start: "0,0", walls: "2,4..4,4", goals: "0,1" });
  state.undo();
  expect(state.scene).toEqual(before);
});

test("a knight that a slider pushed inwards returns when the board grows again", async () => {
  const state = await opened("size=8&base=1&start=8,2");
  state.edit({ size: "5" }, "slider");
  expect([state.error, state.scene.start]).toEqual([undefined, "5,2"]);
  state.edit({ size: "9" }, "slider");
  expect(state.scene.start).toBe("8,2");
});

test("each tab undoes its own edits", async () => {
  const state = await opened("size=8&start=7,7");
  state.edit({ size: "3" });
  expect([state.scene.start, state.movedStart]).toEqual(["2,2", true]);
  state.switchTo("walk");
  expect([state.canUndo, state.movedStart]).toEqual([false, false]);
  state.switchTo("knight");
  state.undo();
  expect(state.scene).toEqual({ size: "8", start: "7,7" });
});

test("a reload keeps the other tabs, a field with an error, and the judge's box", async () => {
  const state = await opened("problem=walk&size=4&walls=1,1");
  state.switchTo("knight");
  await state.judge.submit("8 1 1 1");
  state.edit({ start: "x" });
  await solved(state);
  const again = await reloaded(state);
  await vi.waitFor(() => expect(again.judge.submission).toMatchObject({ text: "8 1 1 1", answers: ["0.25"] }));
  expect(again.draft.start).toBe("x");
  again.switchTo("walk");
  expect(again.scene).toEqual({ problem: "walk", size: "4", walls: "1,1" });
});

test("LeetCode's input is LeetCode's only while it is in the box, and a paste keeps the view", async () => {
  const state = await opened("view=backward");
  await state.judge.submit("n = 3, k = 2, row = 0, column = 0");
  expect(state.judge.submission.answers).toEqual(["0.0625"]);
  await state.judge.submit("8 1 1 1");
  expect([state.judge.submission.answers, state.scene.view]).toEqual([["0.25"], "backward"]);
  expect(state.judge.caseOf(state.scene)).toBe(0);
  state.edit({ steps: "2" });
  expect(state.judge.caseOf(state.scene)).toBeUndefined();
});

test("weights are read back as they were written", () => {
  const moves = [
    { drow: 0, dcol: 1, weight: "18" },
    { drow: 0, dcol: -1, weight: "" },
    { drow: 1, dcol: 0, weight: "0" },
    { drow: -1, dcol: 0, weight: "1" },
  ];
  expect([movesIn(movesKey(moves)), movesIn("knight")]).toEqual([moves, undefined]);
});

test("an error under a field names no key in Korean, and advises nothing that has no control", async () => {
  const state = await opened("problem=walk&size=3&base=1");
  state.edit({ start: "0,0", moves: movesKey([0, 1].map((dcol) => ({ drow: 0, dcol, weight: dcol ? "2" : "" }))) });
  expect(explainAtField(state.errorAt("start"), "ko")).toBe("3×3 판 밖이에요. 행은 1~3, 열은 1~3 사이여야 해요.");
  expect(explainAtField(state.errorAt("start"), "en")).toMatch(/run from 1 to 3$/);
  expect(explainAtField(state.errorAt("moves"), "en")).toMatch(/^A weight is empty/);
  state.switchTo("knight");
  await state.judge.submit("8 1");
  expect(explainJudgeInput(state.judge.submission.error, "ko")).toBe("y 값이 빠졌어요. 입력 형식: N x y K");
});

test("the zoom is in the link, and outlasts a visit to another tab", async () => {
  const state = await opened("size=60&zoom=4,20,30");
  state.switchTo("snail");
  await solved(state);
  state.switchTo("knight");
  await solved(state);
  expect(state.link).toEqual({ size: "60", zoom: "4,20,30" });
});

const openedModel = (model, more) => opened(new URLSearchParams({ problem: "model", model, ...more }));

function paste(state, model) {
  state.write(model);
  state.commit();
}

async function answerOf(state) {
  await solved(state);
  return state.figure.answer;
}

function readingOf(state) {
  const reader = new ScriptReader();
  reader.follow(state.checkedDraft);
  return reader.reading;
}

test("a script with several measures asks for one, and can then be switched to another", async () => {
  const state = await openedModel(ROLLS);
  paste(state, DOORS);
  expect([state.result.status, readingOf(state)]).toEqual(["refused", { asks: true, measures: ["stays", "switches"] }]);
  for (const [measure, chance] of Object.entries({ switches: 2 / 3, stays: 1 / 3 })) {
    state.writeMeasure(measure);
    state.commit();
    expect(await answerOf(state)).toBeCloseTo(chance, 12);
    expect(state.link).toMatchObject({ model: DOORS, measure });
    expect(readingOf(state)).toMatchObject({ asks: false, measures: ["stays", "switches"] });
  }
});

test("a mistyped measure is refused at its own field, and the script's counters are still offered", async () => {
  const state = await openedModel(DOORS, { measure: "stays" });
  for (const typed of ["stay", "stays +"]) {
    state.writeMeasure(typed);
    state.commit();
    expect([state.error.key, state.errorInModel]).toEqual(["measure", undefined]);
    expect(readingOf(state)).toEqual({ asks: false, measures: ["stays", "switches"] });
  }
});

test("a measure outlives edits and mistakes in its script, but not the loss of its counter", async () => {
  const state = await openedModel(DOORS, { measure: "switches" });
  paste(state, DOORS.replace("else:", "else"));
  expect([state.error.key, state.errorAt("measure"), state.draft.measure]).toEqual(["model", undefined, "switches"]);
  paste(state, DOORS.replace("car == pick", "car <= pick"));
  expect(await answerOf(state)).toBeCloseTo(1 / 3, 12);
  paste(state, DOORS.replaceAll("switches", "swaps"));
  expect([state.draft.measure, readingOf(state).measures]).toEqual([undefined, ["stays", "swaps"]]);
  state.writeMeasure("swaps");
  paste(state, "");
  expect([state.draft.measure, state.error.key]).toEqual([undefined, "model"]);
});

test("another script that is pasted is rid of the last one's keys, even of a measure that it could take", async () => {
  const state = await openedModel(DIE, { measure: "play() > 1", steps: "3", mod: "998244353" });
  const coin =
    "import random\ndef play():\n    return random.choice([0, 8])\nprint(sum(play() for _ in range(99)) / 99)";
  paste(state, coin);
  expect(await answerOf(state)).toBe(4);
  expect(Object.keys(state.draft).filter((key) => key !== "view")).toEqual(["problem", "model"]);
});

test("a script with too many states is estimated once that is asked for, and never has an answer", async () => {
  const state = await openedModel(ROLLS);
  paste(state, LARGEST);
  await expect.poll(() => state.error?.code, { timeout: 60_000 }).toBe("too-large");
  const { error } = state;
  expect(state.sampling).toBeUndefined();

  state.startEstimating();
  onTestFinished(() => state.stopEstimating());
  expect([state.result.status, state.figure.answer, state.sampling.excess]).toEqual(["estimated", undefined, error]);
  expect(state.link).toMatchObject({ model: LARGEST, estimate: "1" });
  await expect.poll(() => state.sampling.findings?.latest.size, { timeout: 60_000 }).toBeGreaterThan(2000);
  state.sampling.toggle();
  expect(state.sampling.running).toBe(false);
  expect(Math.abs(state.sampling.findings.latest.estimate - 0.245025)).toBeLessThan(0.04);

  state.stopEstimating();
  expect([state.error, state.sampling]).toEqual([error, undefined]);
  state.startEstimating();
  paste(state, ROLLS);
  expect([await answerOf(state), state.sampling]).toEqual([expect.closeTo(6, 12), undefined]);
}, 150_000);

test("from a library's problem, the Model tab leads to the reader's own model", async () => {
  const model = "steps = 1\nstart = 0\ndef step(x):\n    return x + flip(0.5)";
  const state = await opened(new URLSearchParams({ problem: "model", model }));
  state.openEntry("edpc-j");
  await solved(state);
  state.switchTo("model");
  expect([state.entry, state.draft.model]).toEqual([undefined, model]);
});
