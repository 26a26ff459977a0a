import { expect, test } from "vitest";
import { FigureState } from "../figure/state.js";
import { read } from "./scenes.js";

function showing(keys) {
  const state = new FigureState();
  state.show(...read(keys));
  return state;
}

test("the keys give the look until the reader chooses another", () => {
  const state = showing({ step: "3", scale: "log" });
  expect(state.look).toMatchObject({ step: 3, scale: "log" });
  state.choose({ step: 5 });
  state.show(...read({ step: "3", scale: "fixed" }));
  expect(state.look).toMatchObject({ step: 5, scale: "fixed" });
});

test("a key that is set again overrules the reader", () => {
  const state = showing({ step: "3" });
  state.choose({ step: 5, labels: "none" });
  state.followKey("step");
  state.show(...read({ step: "3" }));
  expect(state.look).toMatchObject({ step: 3, labels: "none" });
});

test("a chosen step stays within the scene", () => {
  const state = showing({ steps: "4" });
  state.choose({ step: 9 });
  expect(state.look.step).toBe(4);
  state.choose({ step: -2 });
  expect(state.look.step).toBe(0);
});

test("a step chosen before its scene is read is not limited by the scene before", () => {
  const state = showing({ steps: "4" });
  state.expectNewScene();
  state.choose({ step: 9 });
  expect(state.look.step).toBe(4);
  state.show(...read({ steps: "20" }));
  expect(state.look.step).toBe(9);
});

test("a step can be chosen before there is any scene", () => {
  const state = new FigureState();
  state.choose({ step: 7 });
  expect([state.look, state.chosenStep]).toEqual([undefined, 7]);
  state.show(...read({ step: "2" }));
  expect(state.look.step).toBe(7);
});

test("the selected cell stays while it is on the board", () => {
  const state = showing({ size: "8" });
  state.choose({ cell: { row: 5, col: 5 } });
  state.show(...read({ size: "6" }));
  expect(state.look.cell).toEqual({ row: 5, col: 5 });
  state.show(...read({ size: "5" }));
  expect(state.look.cell).toBeUndefined();
});

test("the robot's selected cell keeps its distance from the start", () => {
  const state = showing({ problem: "robot", steps: "3" });
  state.choose({ cell: { row: 2, col: 5 } });
  state.show(...read({ problem: "robot", steps: "10" }));
  expect(state.look.cell).toEqual({ row: 9, col: 12 });
  state.show(...read({ problem: "knight", size: "20" }));
  expect(state.look.cell).toBeUndefined();
});

test("the zoom is kept for the same tiles, and dropped for others", () => {
  const state = showing({ size: "64" });
  state.choose({ zoom: { factor: 2, centre: { row: 9, col: 9 } } });
  state.show(...read({ size: "64", steps: "30" }));
  expect(state.look.zoom.factor).toBe(2);
  state.show(...read({ size: "65" }));
  expect(state.look.zoom.factor).toBe(1);
});

test("playing moves the step on, and stops on the last", () => {
  const state = showing({ steps: "2", step: "2" });
  state.choose({ step: state.play(0) });
  expect([state.look.step, state.playing]).toEqual([0, true]);
  state.choose({ step: state.due(1000) });
  expect([state.look.step, state.playing]).toEqual([1, true]);
  state.choose({ step: state.due(2000) });
  expect([state.look.step, state.playing]).toEqual([2, false]);
});
