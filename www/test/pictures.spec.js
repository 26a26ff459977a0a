// The pictures other than the table, as a reader and a writer use them.
import { PNG } from "pngjs";
import { DICE, ROLLS, STREAK } from "./picture-models.js";
import { accessibilityFaults, expect, framesOf, snippets, test } from "./share.js";
import { recordCanvasTexts, shownIn } from "./shown.js";
import { answerOf, press } from "./site.js";

const hashOf = (model, keys) => String(new URLSearchParams({ problem: "model", model, ...keys }));
const element = (model, attributes) => `<heat-walk problem="model" model='${model}' ${attributes}></heat-walk>`;
const boardTexts = (figure) =>
  figure
    .locator("canvas")
    .first()
    .evaluate(({ texts }) => texts ?? []);
const menuOf = (figure) => figure.getByRole("combobox", { name: "Picture" });
const viewOf = (page) => page.getByRole("region", { name: "Settings" }).getByLabel("Each cell shows");

test.beforeEach(({ context }) => recordCanvasTexts(context));

test("one menu switches the knight's picture, and the address and a reload keep it", async ({ page, playground }) => {
  const figure = await playground("size=8&steps=4&step=2");
  for (const [name, text] of [
    ["Bars", "moves →"],
    ["Curve", "2 moves: 18.75%"],
    ["Diagram", "start"],
    ["Tree", "12 paths after 2 moves"],
  ]) {
    await menuOf(figure).selectOption(name);
    await expect.poll(() => boardTexts(figure)).toContain(text);
    await expect(figure.locator(".number")).toHaveText("18.75%");
  }
  await expect(page).toHaveURL(/picture=tree/);
  await page.reload();
  await expect.poll(() => boardTexts(figure)).toContain("12 paths after 2 moves");
});

test("a picture gives way to the table in a view that it does not suit, and brings its own view back", async ({
  page,
  playground,
}) => {
  const figure = await playground("size=4&steps=3&picture=tree");
  const view = viewOf(page);
  await page.getByText("More settings").click();
  await view.selectOption("backward");
  await expect(menuOf(figure)).toHaveValue("table");
  await menuOf(figure).selectOption("Tree");
  await expect(view).toHaveValue("forward");
  await expect.poll(() => boardTexts(figure)).toContain("1 path after 0 moves");
});

test("a link from before the pictures keeps its table", async ({ page, playground }) => {
  const figure = await playground(hashOf(STREAK, { view: "backward" }));
  await expect(menuOf(figure)).toHaveValue("table");
  await expect(viewOf(page)).toHaveValue("backward");
  await expect(page).not.toHaveURL(/picture=|view=fill/);
});

test("an expected value that is typed in opens as a table that fills", async ({ page, playground }) => {
  const figure = await playground("");
  await page.getByRole("button", { name: "Model", exact: true }).click();
  await page.locator(".cm-content").fill(ROLLS.replace("n = 3", "n = 30"));
  await expect(page).toHaveURL(/view=fill/);
  await expect.poll(() => boardTexts(figure)).toContain("E[x]");
  await expect(page).not.toHaveURL(/picture=auto/);
});

test("heatwalk.js borrows the tree, which then plays", async ({ post }) => {
  const figure = await post('<heat-walk picture="tree" steps="2" speed="20"></heat-walk>');
  await press(figure, "Play");
  await expect.poll(() => boardTexts(figure)).toContain("10 states after 2 moves");
});

for (const [name, model, attributes, key, expected] of [
  ["a row", ROLLS, 'view="fill" step="3"', "ArrowRight", /^x=1: 1\.1\d+ = 7\/6/],
  ["bars", DICE, 'picture="bars" step="1"', "ArrowRight", /^x=1: 16\.67% = 1\/6/],
  ["a diagram", STREAK, 'picture="diagram" step="2"', "ArrowRight", /^x=1: 25% = 1\/4/],
  ["a tree", STREAK, 'picture="tree" step="2"', "ArrowUp", /^x=1, move 1: 50% = 1\/2/],
]) {
  test(`in ${name}, the keyboard selects a state and a screen reader hears its value`, async ({ page, post }) => {
    const figure = await post(`<h1>Post</h1>${element(model, attributes)}`);
    await answerOf(figure);
    await expect.poll(() => boardTexts(figure)).not.toEqual([]);
    await figure.locator(".board").press("Enter");
    await figure.locator(".board").press(key);
    await expect(figure.locator(".spoken[role=status]")).toHaveText(expected);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
}

test("in a tree, a key that comes before the next frame moves on from the state just selected", async ({ post }) => {
  const figure = await post(element(STREAK, 'picture="tree" step="2"'));
  await expect.poll(() => boardTexts(figure)).not.toEqual([]);
  await figure.locator(".board").evaluate((board) => {
    board.focus();
    for (const key of ["Enter", "ArrowUp"])
      board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  });
  await expect(figure.locator(".spoken[role=status]")).toHaveText(/^x=1, move 1: 50% = 1\/2/);
});

test("a sweep follows a drag, the keyboard and the player", async ({ page, post }) => {
  const figure = await post(element(STREAK, 'picture="curve" sweep="n=1..5" speed="20"'));
  await expect.poll(() => boardTexts(figure)).toContain("n = 3: 14");
  const { x, y, width, height } = await figure.locator(".board").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 30, y, { steps: 5 });
  await page.mouse.up();
  await expect(figure.locator(".number")).toHaveText("62");
  await figure.locator(".board").press("Home");
  await expect(figure.locator(".number")).toHaveText("2");
  await press(figure, "Play");
  await expect.poll(() => boardTexts(figure)).toContain("n = 5: 62");
});

test("a sweep in the playground changes the model's own text", async ({ page, playground }) => {
  const figure = await playground(hashOf(STREAK, { picture: "curve", sweep: "n=1..5" }));
  await expect.poll(() => boardTexts(figure)).toContain("n = 3: 14");
  await figure.locator(".board").press("End");
  await expect(page.locator(".cm-line").first()).toHaveText("n = 5");
  await expect.poll(async () => (await shownIn(page)).board).toContain("n = 5: 62");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap on a bar selects that state in the table of its group too", async ({ page, post }) => {
    const bars = await post(element(DICE, 'picture="bars" step="2" group="g"') + element(DICE, 'group="g"'));
    await expect.poll(() => boardTexts(bars)).toContain("mean 7");
    await bars.locator(".board").tap();
    await expect(bars.locator(".readout")).toContainText("x=6: 13.89% = 5/36");
    await expect(page.locator("heat-walk").last().locator(".readout")).toContainText("5/36");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a diagram downloads as a PNG, a GIF, an SVG and an SVG that plays", async ({ page, share, download }) => {
  await share(hashOf(STREAK, { picture: "diagram", steps: "3", step: "2" }));
  expect(PNG.sync.read((await download("PNG")).bytes).width).toBe(1200);
  expect((await framesOf(page, (await download("GIF")).bytes, [])).frames.length).toBeGreaterThan(3);
  expect(String((await download("SVG")).bytes)).toContain(">25%</text>");

  const { path } = await download("Animated SVG");
  const other = await page.context().newPage();
  const visible = () =>
    other.$$eval("g[class]", (steps) => steps.findLastIndex((step) => getComputedStyle(step).opacity === "1"));
  await other.goto(`file://${path}`);
  for (const step of [1, 2, 3, 0]) await expect.poll(visible, { intervals: [100] }).toBe(step);
  await other.emulateMedia({ reducedMotion: "reduce" });
  expect([await visible(), await other.evaluate(() => document.getAnimations().length)]).toEqual([3, 0]);
});

test("a snippet can hold a still, which is seen where no script runs", async ({ page, share }) => {
  const dialog = await share("size=3&steps=2&step=1");
  await snippets(dialog, "Elsewhere");
  await dialog.getByLabel("With a still picture").check();
  const pasted = async () => (await snippets(dialog, "Elsewhere")).at(-1);
  await expect.poll(pasted).toContain("<img");
  const other = await page.context().newPage();
  await other.setContent((await pasted()).replace(/<script[^>]*><\/script>/, ""));
  await expect(other.locator("heat-walk img")).toHaveJSProperty("naturalWidth", 340);
});

test("a state in another slice than the start's is explained with its own value", async ({ page, playground }) => {
  const figure = await playground("entry=edpc-j&input=3%0A1+2+3");
  await figure.locator(".board").focus();
  await page.keyboard.press("Enter");
  const values = new Set();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowUp", "ArrowUp"]) {
    await page.keyboard.press(key);
    await expect(async () => {
      const [, heading] = /at ([\d.]+)\?/.exec(await figure.locator(".heading").textContent());
      const [, readout] = /: ([\d.]+)/.exec(await figure.locator(".readout p").textContent());
      expect(Number(heading)).toBeCloseTo(Number(readout), 1);
    }).toPass();
    values.add(/3-piece dishes=(\d)/.exec(await figure.locator(".heading").textContent())[1]);
  }
  expect([...values]).toContain("0");
});
