import { expect, test } from "vitest";
import { finish } from "../engine/slices.js";
import { withRun } from "../engine/with-run.js";
import { count } from "../locale/numbers.js";
import { words as costWords } from "../panels/cost/words.js";
import { cellsOf, exampleOf, shortened, spell } from "../panels/path/notation.js";
import { read } from "./scenes.js";

const LINE = { problem: "walk", size: "1x5", start: "0,2" };

test.each([
  [{ problem: "snail" }, "212", "21"],
  [{ problem: "robot" }, "E, N W ", "E, N"],
  [LINE, "2,1,-1", "2,1"],
  [LINE, "1 -1↑2", "1"],
  [{}, "(1, 2) -> (2, 4)", "(1, 2)"],
  [{}, "1,2 2, 14", "1,2"],
  [{}, "1,2", ""],
])("Undo takes back one move: %o %s", (keys, text, left) => {
  expect(shortened(read(keys)[0], text)).toBe(left);
});

test.each([{}, { size: "3" }, { start: "7,7" }, LINE])("the example path stays on the board: %o", (keys) => {
  withRun(keys, (run) => {
    const scene = run.info();
    expect(finish(run.follow(scene.start, exampleOf(run, scene, scene.start)))).toMatchObject({
      fate: "alive",
      moves: 3,
    });
  });
});

test.each(["cross", "king", "knight"])("each %s move on one row has a name that reads back as it", (moves) => {
  withRun({ ...LINE, moves }, (run) => {
    const scene = run.info();
    const follow = (text) => finish(run.follow(scene.start, text));
    const aims = cellsOf(follow("").next);
    expect(aims.map((aim) => follow(spell(scene, [scene.start, aim])).places[1].cell)).toEqual(aims);
  });
});

test("a long count is rounded", () => {
  expect(["1234567890123456", "9999600000000000", "1234467890123456"].map(count)).toEqual([
    "1.235e15",
    "1.000e16",
    "1.234e15",
  ]);
});

test("one move is singular", () => {
  expect(costWords.en.calls(1, "5", "5")).toMatch(/^1 move takes 5 calls/);
  expect(costWords.en.merged(1, "2", "2")).toMatch(/^1 step leaves 2 paths/);
});
