import { expect, test } from "vitest";
import { circle, group, rect } from "../board/display-list.js";
import { withoutValues } from "../board/frame.js";
import { spotAt } from "../board/hit-test.js";
import { partWay } from "../board/motion.js";
import {
  frameOf,
  labelsOf,
  layOut,
  leaves,
  listOf,
  measure,
  middleOf,
  ofKind,
  textsOf,
  tilesOf,
} from "./display-lists.js";

const KNIGHT = { size: "3", steps: "2", step: "1" };
const SNAIL = { problem: "snail", depth: "5", steps: "3", step: "2", labels: "fraction" };

test("a 3×3 board in 300 pixels has a tile every 100, less a gap of 3", async () => {
  const expected = [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map((col) => ({ spot: { row, col }, box: [25 + 100 * col, 19 + 100 * row, 97, 97] })),
  );
  expect(tilesOf(await listOf(KNIGHT))).toMatchObject(expected);
});

test("the two cells that a knight reaches from a corner have the strongest colour, and 1/8 in their middles", async () => {
  const items = await listOf({ ...KNIGHT, labels: "fraction" });
  const spots = [
    { row: 1, col: 2 },
    { row: 2, col: 1 },
  ];
  const hot = tilesOf(items).filter(({ fill }) => fill === "rgb(255 255 255 / 1)");
  expect(hot.map(({ spot }) => spot)).toEqual(spots);
  expect(ofKind(items, "text").filter(({ spot }) => spot)).toMatchObject([
    { spot: spots[0], text: "1/8", at: [273.5, 168], align: "center" },
    { spot: spots[1], text: "1/8", at: [173.5, 268], align: "center" },
  ]);
});

test("a label that the injected measure finds too wide is left out", async () => {
  expect(labelsOf(layOut(await frameOf(KNIGHT), () => 1000))).toEqual([]);
});

test("a frame without values keeps only the numbers of its axes", async () => {
  const frame = await frameOf({ ...KNIGHT, base: "1" });
  expect(textsOf(layOut(withoutValues(frame), measure))).toEqual(["1", "2", "3", "1", "2", "3"]);
});

test("a point on a board finds its cell, in a gap too, and none in the margin", async () => {
  const items = await listOf(KNIGHT);
  expect(spotAt(items, [270, 60])).toEqual({ row: 0, col: 2 });
  expect(spotAt(items, [123.5, 217.5])).toEqual({ row: 1, col: 0 });
  expect(spotAt(items, [10, 60])).toBeUndefined();
  expect(spotAt(items, [170, 340])).toBeUndefined();
});

test("a drag past the edge stays on the nearest cell", async () => {
  expect(spotAt(await listOf(KNIGHT), [170, 900], { isDrag: true })).toEqual({ row: 2, col: 1 });
});

test("the topmost shape is found, where its group has moved it and has not clipped it", () => {
  const [under, over] = [0, 1].map((col) => ({ row: 0, col }));
  const clip = [
    [-10, -10, 20, 20],
    [-2, -2, 4, 4],
  ];
  const node = group([circle([0, 0], 12, { spot: over })], { offset: [50, 50], clip, clipRule: "evenodd" });
  const found = (x, y) => spotAt([rect([0, 0, 100, 100], { spot: under }), node], [x, y]);
  expect(found(55, 50)).toBe(over);
  const [inHole, pastClip, pastCircle] = [found(50, 50), found(61, 50), found(59, 59)];
  expect([inHole, pastClip, pastCircle]).toEqual([under, under, under]);
});

test("a board of a million cells is one image, in which the pointer still finds each cell", async () => {
  const items = await listOf({ size: "1000", steps: "2", step: "2" });
  expect(ofKind(items, "image")).toHaveLength(1);
  expect(leaves(items).length).toBeLessThan(50);
  // Four digits take 13 pixels more than two, which leaves 287 for the tiles.
  const [image] = ofKind(items, "image");
  expect(image.box).toEqual([38, 26, 287, 287]);
  expect(spotAt(items, [38 + 0.287 * 700.5, 26 + 0.287 * 12.5])).toEqual({ row: 12, col: 700 });
});

test("a zoomed board has the cell that it is zoomed on in its middle", async () => {
  const items = await listOf({ size: "99", steps: "1", zoom: "9,40,70" });
  expect(spotAt(items, [175, 169])).toEqual({ row: 40, col: 70 });
});

test("a history has the binomial chances of each day so far, and none of a later day", async () => {
  const labels = labelsOf(await listOf(SNAIL)).map(({ step, col, text }) => `day ${step}, ${col} m: ${text}`);
  expect(labels.sort()).toEqual([
    "day 0, 0 m: 1",
    "day 1, 1 m: 1/4",
    "day 1, 2 m: 3/4",
    "day 2, 2 m: 1/16",
    "day 2, 3 m: 3/8",
    "day 2, 4 m: 9/16",
  ]);
});

test("a history's steps run to the right and its cells upwards, and a point finds both", async () => {
  const items = await listOf(SNAIL);
  const at = (step, col) => middleOf(tilesOf(items).find(({ spot }) => spot.step === step && spot.col === col));
  expect(at(1, 0)[0] - at(0, 0)[0]).toBe(75);
  expect(at(0, 1)[1]).toBeLessThan(at(0, 0)[1]);
  expect(spotAt(items, [30, 310])).toEqual({ row: 0, col: 0, step: 0 });
  expect(spotAt(items, at(3, 4))).toEqual({ row: 0, col: 4, step: 3 });
});

test("a history's future is faint, and is not in the list at all when a panel hides it", async () => {
  const future = (items) => tilesOf(items).filter(({ spot }) => spot.step === 3);
  expect(new Set(future(await listOf(SNAIL)).map(({ opacity }) => opacity))).toEqual(new Set([0.16]));
  expect(future(await listOf(SNAIL, { marks: { hidesFuture: true } }))).toEqual([]);
});

test("a mark of another step is outlined in a history, but not on a board", async () => {
  const outlines = async (keys) => ofKind(await listOf(keys), "rect").filter(({ stroke }) => stroke?.colour === "mark");
  expect(await outlines({ ...KNIGHT, marks: "0,0@1" })).toMatchObject([{ box: [23.5, 17.5, 100, 100] }]);
  expect(await outlines({ ...KNIGHT, marks: "0,0@2" })).toEqual([]);
  expect(await outlines({ ...SNAIL, marks: "0,1@1" })).toHaveLength(1);
});

test("a panel's text takes the place of a cell's label", async () => {
  const marks = { boxes: [{ at: { row: 1, col: 2 }, style: "solid", text: "?" }] };
  expect(labelsOf(await listOf(KNIGHT, { marks }))).toEqual([
    { row: 2, col: 1, text: "12.5%" },
    { row: 1, col: 2, text: "?" },
  ]);
});

test("a wall fills its tile", async () => {
  const items = await listOf({ problem: "walk", size: "3", walls: "1,2" });
  expect(ofKind(items, "rect").filter(({ fill }) => fill === "muted")).toMatchObject([{ box: [225, 119, 97, 97] }]);
});

test("half way into a step a board's colours are mixed, and a history's new column is half there", async () => {
  const halfWay = async (keys, step) => {
    const [from, to] = [await frameOf({ ...keys, step: `${step - 1}` }), await frameOf({ ...keys, step: `${step}` })];
    return tilesOf(layOut(partWay(from, to, 0.5), measure));
  };
  expect((await halfWay(KNIGHT, 1))[0]).toMatchObject({ fill: "rgb(127 127 127 / 1)", opacity: 1 });
  const hottest = (await halfWay(SNAIL, 2)).findLast(({ spot }) => spot.step === 2 && spot.col === 4);
  expect(hottest).toMatchObject({ fill: "rgb(255 255 255 / 1)", opacity: 0.5 });
});

test("waiting for a frame ends when it is cancelled", async () => {
  const keys = { size: "1000", start: "500,500", steps: "1000", step: "1000" };
  await expect(frameOf(keys, { signal: AbortSignal.timeout(30) })).rejects.toMatchObject({ name: "TimeoutError" });
});
