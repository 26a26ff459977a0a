import { expect, test, vi } from "vitest";
import { checkBudget, leaveBudget } from "../figure/memory-budget.js";
import { TimeLeft } from "../figure/time-left.js";
import "./scenes.js";

/** The forecasts that are shown during some work, each with the seconds that were really left. */
function forecastsOf(seconds, doneAt) {
  const [timeLeft, shown] = [new TimeLeft(), []];
  for (let at = 0; at < 1000 * seconds; at += 35) {
    if (timeLeft.note(at, doneAt(at / 1000)) && timeLeft.seconds) shown.push([timeLeft.seconds, seconds - at / 1000]);
  }
  return shown;
}

/** The share that is done at each time, from that at the ends of equal parts of the time. */
const recorded = (seconds, shares) => (at) => {
  const along = (at / seconds) * (shares.length - 1);
  const [from, to] = shares.slice(Math.floor(along));
  return from + (to - from) * (along % 1);
};

/** As the graph engine reports it while it finds states. */
const exploring = (statesASecond) => (at) => (0.7 * statesASecond * at) / (statesASecond * at + 500_000);

test("steady work gets a forecast early, which stays and is right", () => {
  const shown = forecastsOf(60, (at) => Math.floor(10 * at + 2 * Math.sin(at)) / 600);
  expect(shown.length).toBeGreaterThan(40);
  for (const [forecast, left] of shown) expect(Math.abs(forecast - left)).toBeLessThan(0.1 * left + 0.5);
});

test.each([
  ["a slow model, of whose few states nothing is known", 5, exploring(10)],
  ["a search for states that ends long before it seems to", 20, exploring(8000)],
  ["a large search for states", 60, exploring(100_000)],
  [
    "a search for states, and then an elimination that reports nothing",
    60,
    (at) => (at < 2 ? exploring(125_000)(at) : 1),
  ],
  ["steps that cost more as the walk spreads on a line", 600, (at) => Math.sqrt(at / 600)],
  [
    "steps that cost more as it spreads on a plane",
    60,
    (at) => (at < 1 ? 0.7 * at : 0.7 + 0.3 * Math.cbrt((at - 1) / 59)),
  ],
  ["work that reports in bursts", 60, (at) => Math.floor(at / 20) / 3],
])("no time is promised for %s", (_, seconds, doneAt) => {
  expect(forecastsOf(seconds, doneAt)).toEqual([]);
});

test.each([5, 20, 90])(
  "the robot's count, as it was recorded, is forecast well or not at all, if it takes %i s",
  (seconds) => {
    const shares = [0, 0.016, 0.103, 0.185, 0.337, 0.429, 0.515, 0.586, 0.648, 0.706, 0.801, 0.873, 0.944, 1];
    const errors = forecastsOf(seconds, recorded(seconds, shares)).map(([forecast, left]) =>
      Math.abs(forecast / left - 1),
    );
    expect(Math.max(0, ...errors)).toBeLessThan(0.35);
  },
);

test("a forecast is withdrawn when the work stalls", () => {
  const timeLeft = new TimeLeft();
  for (let at = 0; at <= 10; at++) timeLeft.note(1000 * at, at / 20);
  expect(timeLeft.seconds).toBeCloseTo(10);
  timeLeft.note(11_000, 0.5);
  expect([timeLeft.isLong, timeLeft.seconds]).toEqual([true, undefined]);
});

test("work is long after a second, and time spent stopped does not count", () => {
  const timeLeft = new TimeLeft();
  timeLeft.note(0, 0);
  timeLeft.note(500, 0.05);
  expect(timeLeft.isLong).toBe(false);
  timeLeft.note(1000, 0.1);
  expect([timeLeft.isLong, timeLeft.seconds]).toEqual([true, undefined]);
  timeLeft.interrupt();
  for (let at = 0; at <= 3; at++) timeLeft.note(60_000 + 1000 * at, (1 + at) / 10);
  expect(timeLeft.seconds).toBeCloseTo(6);
});

test("over the budget, the oldest figures sleep, but not one on screen or the next that is awaited", async () => {
  const holders = [{ isSeen: true }, { isAwaited: true }, { isAwaited: true }, {}, {}].map((state) => ({
    ...state,
    bytes: 60e6,
    sleep: vi.fn(),
    wake: vi.fn(),
  }));
  holders.forEach(checkBudget);
  await Promise.resolve();
  expect(holders.map(({ sleep }) => sleep.mock.calls.length)).toEqual([0, 0, 1, 1, 0]);
  holders.forEach(leaveBudget);
});
