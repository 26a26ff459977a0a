import { describe, expect, test } from "vitest";
import { withoutValues } from "../board/frame.js";
import { spotAt } from "../board/hit-test.js";
import { DICE, LINE, ROLLS, STOPPING, STREAK } from "../test/picture-models.js";
import { frameOf, layOut, leaves, listOf, measure, middleOf, ofKind, textsOf } from "./display-lists.js";

const WIDE = { surface: { width: 600, height: 380, ratio: 1 } };
const model = (model, keys) => ({ problem: "model", model, ...keys });
const textsFor = async (keys) => textsOf(await listOf(keys, WIDE));
const centreOf = (shape) => shape.centre ?? middleOf(shape);
const withSpots = (items) => leaves(items).filter(({ spot, kind }) => spot && kind !== "text");

describe("view=fill", () => {
  test("a row has the values that are finished, and the equation of the newest", async () => {
    const texts = await textsFor(model(ROLLS, { view: "fill", step: "2", labels: "fraction" }));
    expect(texts).toEqual(expect.arrayContaining(["7/6", "E[1] = 1 + 1/6·E[2] + 5/6·E[3]"]));
    expect(texts).not.toContain("49/36");
  });

  test("a state's own term is divided out", async () => {
    const texts = await textsFor(model(STREAK, { view: "fill", step: "1", params: "n=1" }));
    expect(texts.slice(-3)).toEqual([
      "E[0] = 1 + 1/2·E[0] + 1/2·E[1]",
      "(1 − 1/2)·E[0] = 1 + 1/2·0 = 1",
      "E[0] = 1 ÷ 1/2 = 2",
    ]);
  });

  test("states that read each other are one system", async () => {
    const texts = await textsFor(model(STREAK, { view: "fill", step: "1" }));
    expect(texts).toEqual(expect.arrayContaining(["14", "12", "8", expect.stringContaining("3 states depend")]));
  });

  test("a long row wraps, and stays inside the picture", async () => {
    const tiles = withSpots(await listOf(model(ROLLS, { view: "fill", params: "n=39", step: "inf" })));
    expect(new Set(tiles.map(({ spot }) => spot.col)).size).toBe(40);
    expect(new Set(tiles.map(({ box }) => box[1])).size).toBeGreaterThan(2);
    expect(tiles.filter(({ box: [x, y, width, height] }) => x < 0 || x + width > 327 || y + height > 355)).toEqual([]);
  });
});

describe("bars", () => {
  test("two dice have heights from 1 to 6 and back, their mean, and the share that scores", async () => {
    const items = await listOf(model(DICE, { picture: "bars", step: "2" }), WIDE);
    const heights = ofKind(items, "rect").flatMap(({ fill, box }) => (fill?.startsWith("rgb") ? box[3] : []));
    expect(heights.map((height) => Math.round(height / heights[0]))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    expect(textsOf(items)).toEqual(expect.arrayContaining(["mean 7", "counts as a win: 19.44%"]));
  });

  test("the wait for two heads has its median and its 90% point", async () => {
    const texts = await textsFor(model(STREAK, { picture: "bars", params: "n=2", step: "inf" }));
    expect(texts).toEqual(expect.arrayContaining(["median 4", "90% within 12", "mean 6"]));
  });
});

describe("a diagram", () => {
  test("of 64 states has nodes that do not overlap, and of more only a neighbourhood", async () => {
    const nodesOf = async (n) => withSpots(await listOf(model(LINE, { picture: "diagram", params: `n=${n}` }), WIDE));
    const nodes = await nodesOf(63);
    const overlap = (a, b) => a !== b && Math.hypot(...a.centre.map((own, at) => own - b.centre[at])) < 2 * a.radius;
    expect([nodes.length, nodes.some((a) => nodes.some((b) => overlap(a, b)))]).toEqual([64, false]);
    expect((await nodesOf(64)).length).toBeLessThan(10);
  });

  test("names a decision's options", async () => {
    const texts = await textsFor(model(STOPPING, { picture: "diagram", view: "backward", step: "inf" }));
    expect(texts.join(" ")).toMatch(/safe.*bold|bold.*safe/);
  });
});

test("a tree counts the knight's paths and states, and says why the robot's cannot merge", async () => {
  const knight = await textsFor({ picture: "tree", step: "2" });
  expect(knight).toEqual(expect.arrayContaining(["12 paths after 2 moves", "10 states after 2 moves"]));
  expect((await textsFor({ problem: "robot", picture: "tree", step: "2" })).join(" ")).toContain("cannot merge");
});

test("a curve has a point for each value of its sweep, at the height of its answer", async () => {
  const items = await listOf(model(STREAK, { picture: "curve", sweep: "n=1..4", step: "inf" }), WIDE);
  const [first, ...others] = ofKind(items, "circle").flatMap(({ radius, centre }) => (radius === 3 ? centre[1] : []));
  // The answers are 2, 6, 14 and 30.
  expect(others.map((y) => Math.round((4 * (first - y)) / (first - others[0])))).toEqual([4, 12, 28]);
  expect(textsOf(items)).toContain("n = 3: 14");
});

test("scale=decision gives each option one colour", async () => {
  const keys = model(STOPPING, { view: "fill", step: "inf", scale: "decision" });
  const fills = ofKind(await listOf(keys, WIDE), "rect").flatMap(({ fill }) => (fill?.startsWith("rgb") ? fill : []));
  // Bold pays only from 1. From 0 the two tie at 3.5 moves, so the first is taken.
  expect(fills.map((fill) => fill === fills[0])).toEqual([true, false, true, true]);
});

describe.each([
  ["a row", model(ROLLS, { view: "fill", step: "2" })],
  ["bars", model(DICE, { picture: "bars", step: "1" })],
  ["a diagram", model(STREAK, { picture: "diagram", step: "2" })],
  ["a tree", model(STREAK, { picture: "tree", step: "2" })],
])("%s", (_, keys) => {
  test("gives the pointer the state under it", async () => {
    const items = await listOf(keys, WIDE);
    const shapes = withSpots(items);
    expect(shapes.length).toBeGreaterThan(3);
    for (const shape of shapes) expect(spotAt(items, centreOf(shape))).toEqual(shape.spot);
  });

  test("outlines a marked state", async () => {
    const outlines = (items) => leaves(items).filter(({ stroke }) => stroke?.colour === "mark").length;
    expect(outlines(await listOf({ ...keys, marks: "2" }, WIDE))).toBeGreaterThan(outlines(await listOf(keys, WIDE)));
  });

  test("shows no number for other inputs", async () => {
    expect(textsOf(layOut(withoutValues(await frameOf(keys)), measure))).toEqual([]);
  });

  test.each(["en", "ko"])("keeps its text inside a phone's width, in %s", async (lang) => {
    const outside = ofKind(await listOf({ ...keys, lang }), "text").filter(({ text, font, at, align, maxWidth }) => {
      const width = Math.min(measure(text, font), maxWidth ?? Infinity);
      const left = at[0] - width * ({ center: 0.5, right: 1 }[align] ?? 0);
      return left < -1 || left + width > 328;
    });
    expect(outside).toEqual([]);
  });
});
