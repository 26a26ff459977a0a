// A figure shows states that are no whole numbers by their names.
import { figureOf, model } from "../test/models.js";
import { expect, press, test } from "./site.js";

const PAIRS = `start = "a,b", (0, -1), 0
steps = 1
def step(word, pair, n): return choice(["a,b", "<b>x"]), (pair[1], pair[0]), -1
`;

test("an equation, a path and the selection have names", async ({ post }) => {
  const figure = await post(model("penney", 'view="backward" step="inf" cell="H" panel="cell"'));
  await expect(figure.locator(".equation")).toHaveText("P[H] = 1/2·P[HH] + 1/2·P[HT]");
  await expect(figure.locator(".page tfoot")).toHaveText("last=H1/2");
  expect(await figure.evaluate((element) => element.cell)).toEqual(["H"]);

  const path = await post(model("penney", 'panel="path" path="T TH"'));
  await press(path, "THH");
  await expect(path.locator(".page .verdict")).toContainText("last=THH");
  await expect(path.locator(".page")).toContainText("1/8");
});

test("commas, minus signs and tags within a value stay as they are", async ({ post }) => {
  const figure = await post(figureOf(PAIRS, `step="1" cell="'<b>x',(-1, 0)" panel="cell"`));
  await expect(figure.locator(".equation")).toHaveText("P1['<b>x', (-1, 0), −1] = 1/2·P0['a,b', (0, -1), 0]");
  await expect(figure.locator(".page .heading")).toContainText("(word='<b>x', pair=(-1, 0), n=−1)");
  expect(await figure.evaluate((element) => element.cell)).toEqual(["'<b>x'", "(-1, 0)"]);
});

test("a slider holds a variable at a name", async ({ post }) => {
  const figure = await post(figureOf(PAIRS, 'view="backward" axes="n,word"'));
  await expect(figure.locator(".slice label")).toContainText("pair = (0, -1)");
  await figure.locator(".slice input").fill("0");
  await expect(figure.locator(".slice label")).toContainText("pair = (-1, 0)");
});
