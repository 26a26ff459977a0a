import { expect, test } from "vitest";
import { labels } from "../board/labels.js";
import { projectionOf } from "../board/projection.js";
import { contains } from "../board/tiles.js";
import { visibleArea, zoomedTo } from "../board/zoom.js";
import { briefChance, percent } from "../locale/numbers.js";

test.each([
  [3, 996],
  [0, 0],
  [700, 120],
])("zooming again and again stays on the cell %i,%i", (row, col) => {
  const all = { top: 0, left: 0, rows: 1000, cols: 1000 };
  let zoom = { factor: 1, centre: { row: 0, col: 0 } };
  for (let times = 0; times < 8; times++) {
    zoom = zoomedTo(zoom, all, 2, { row, col });
    expect(contains(visibleArea(zoom, all), { row, col })).toBe(true);
  }
  expect(zoom.factor).toBe(125);
});

test("a board keeps its unit however small the chance", () => {
  expect([9.3e-6, 1e-5].map((chance) => briefChance(chance, "auto"))).toEqual(["9.3e-4%", "0.001%"]);
  expect([9.3e-6, 0.25].map((chance) => briefChance(chance, "decimal"))).toEqual(["9.3e-6", "0.25"]);
  expect(percent(1e-250)).toBe("<1e-248%");
});

/** The labels of a row of tiles that have room for four characters. */
function labelsOf(values, exact) {
  const frame = {
    scene: { layerKind: "chance" },
    labels: exact ? "paths" : "percent",
    exact,
    step: 0,
    along: 1,
    theme: {},
    geometry: { across: 24, down: 24, gap: 1, centre: () => [0, 0], projection: projectionOf({}) },
    tint: {
      heat: { area: { top: 0, left: 0 }, block: [1, 1], rows: 1, cols: values.length, values, powers: [], levels: [] },
    },
  };
  return labels(frame, (text) => 6 * text.length).items.map(({ text }) => text);
}

test("a hot cell drops a digit rather than its label, and no colder cell is labelled in its place", () => {
  expect(labelsOf([0.123, 0.016])).toEqual(["12%", "1.6%"]);
  expect(labelsOf([0.5, 0.001], ["50000", "100"])).toEqual([]);
});
