import { expect, test } from "vitest";
import { Player } from "../figure/player.js";
import { read } from "./scenes.js";

/** Starts playing at time 0, and gives the step on show after each of these milliseconds. */
function stepsAt(keys, times) {
  const [scene, look] = read(keys);
  const player = new Player();
  let step = player.play(look, scene, 0);
  return times.map((now) => {
    step = player.due({ ...look, step }, scene, now);
    return step;
  });
}

test("it takes as many steps a second as its speed", () => {
  expect(stepsAt({ step: "10", speed: "2" }, [499, 500, 999, 1000])).toEqual([0, 1, 1, 2]);
});

test("the first move after a pause comes sooner than a whole step", () => {
  expect(stepsAt({ step: "3" }, [100, 200])).toEqual([3, 4]);
});

test("time spent out of sight is not made up for", () => {
  expect(stepsAt({ step: "10" }, [60_000, 60_500, 61_000])).toEqual([1, 1, 2]);
});

test("a loop goes back to its first step", () => {
  expect(stepsAt({ repeat: "2..4" }, [0, 1000, 2000, 3000])).toEqual([2, 3, 4, 2]);
});

test("a fast knight plays every second step, so that its squares do not flash", () => {
  expect(stepsAt({ step: "10", speed: "10" }, [100, 200, 400])).toEqual([0, 2, 4]);
  expect(stepsAt({ problem: "walk", moves: "king", step: "10", speed: "10" }, [100, 200])).toEqual([1, 2]);
});

test("a paused player stays where it is", () => {
  const [scene, look] = read({ step: "3" });
  const player = new Player();
  player.play(look, scene, 0);
  player.pause();
  expect([player.playing, player.due(look, scene, 5000)]).toEqual([false, 3]);
});
