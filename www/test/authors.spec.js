// The keys, links, property and event with which an author tells a story.
import axeCore from "axe-core";
import { answerOf, expect, press, survey, test } from "./site.js";

const knight = (more = "") => `<heat-walk id="fig" size="3" steps="2" ${more}></heat-walk>`;
const stateOf = (figure) => figure.evaluate(({ step, cell }) => ({ step, cell }));
const heightOf = async (locator) => (await locator.boundingBox()).height;
const COINS =
  "n = 2&#10;p = 0.5&#10;start = 0&#10;steps = n&#10;def step(x): return x + flip(p)&#10;def score(x): return x";

/** The canvas's pixels that have the marks' colour, and those that are near black, as text is. */
const pixelsOf = (figure) =>
  figure.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const found = { marked: [], text: [] };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue, opacity] = data.subarray(at, at + 4);
      if (red === 0 && green === 0x79 && blue === 0x6b) found.marked.push(at / 4);
      if (opacity === 255 && Math.max(red, green, blue) < 110 && green < red + 10) found.text.push(at / 4);
    }
    return found;
  });

test("an author's words stay text, and a screen reader hears which cells a note is about", async ({ page, post }) => {
  const words = "<img src=x onerror=alert(1)> & {{x}}";
  const figure = await post(knight(`heading="${words}" marks="0,0; 1,0..1,2: ${words}"`));
  await expect(figure.locator("[part=title]")).toHaveText(words);
  await expect(figure.getByRole("listitem")).toHaveText(["Marked: (0, 0)", `1Marked: (1, 0) to (1, 2): ${words}`]);
  await expect(page.locator("img")).toHaveCount(0);
  await page.evaluate(axeCore.source);
  expect(await page.evaluate(async () => (await axe.run("heat-walk")).violations.map(({ id }) => id))).toEqual([]);
});

test("marks hide no number, even where every cell is full", async ({ page, post }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  const board = (marks) => `<heat-walk size="8" start="all" scale="1" labels="percent" marks="${marks}"></heat-walk>`;
  // A mark of a later step keeps the same margin, and draws nothing.
  await post(board("0,0@9: a") + board("0,0: a; 4,4: b; 4,5: c; 7,0..7,7: d"));
  const [plain, marked] = await page.locator("heat-walk").all();
  for (const figure of [plain, marked]) await answerOf(figure);
  await marked.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await pixelsOf(marked)).marked.length).toBeGreaterThan(500);
  const [before, after] = [await pixelsOf(plain), await pixelsOf(marked)];
  expect(before.text.length).toBeGreaterThan(500);
  const kept = new Set(after.text);
  expect(before.text.filter((at) => !kept.has(at))).toEqual([]);
});

test("two small figures fit side by side on a phone, each as tall as its board needs", async ({ page, post }) => {
  await page.setViewportSize({ width: 324, height: 700 });
  await post(
    `<div style="display:flex;gap:8px;align-items:start">${knight('variant="compact"') + knight('variant="board"')}</div>`,
  );
  const [compact, board] = await page.locator("heat-walk").all();
  await expect(compact.locator(".number")).toHaveText("100%");
  await expect(board.locator(".number, button")).toHaveCount(0);
  expect((await board.boundingBox()).width).toBe(150);
  expect(await heightOf(board)).toBeLessThan(165);
  expect(await heightOf(compact)).toBeLessThan(300);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(324);
  await board.locator("canvas").click({ position: { x: 35, y: 40 } });
  await expect(board.locator("[part=readout]")).toContainText("(0, 0): 100%");
});

test("a small board does not get huge cells, and keeps its height from before the wasm runs", async ({
  page,
  post,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    WebAssembly.instantiate = (...given) => released.then(() => instantiate(...given));
  });
  const figure = await post(knight('variant="board"'));
  const height = await heightOf(figure);
  await page.evaluate(() => release());
  const [[first, second]] = await survey(figure, 3, 3);
  expect(second.x - first.x).toBeLessThan(62);
  expect([height < 240, await heightOf(figure)]).toEqual([true, height]);
});

test("a number as the scale gives equal values one colour on different boards", async ({ page, post }) => {
  // The corner has 2/64 on the first board, and each cell has 1/32 on the second.
  await post(`${knight('step="2" scale="1/8"')}<heat-walk size="4x8" start="all" scale="12.5%"></heat-walk>`);
  const [first, second] = await page.locator("heat-walk").all();
  const corner = (await survey(first, 3, 3))[0][0].colour;
  await second.scrollIntoViewIfNeeded();
  expect((await survey(second, 4, 8))[0][0].colour).toEqual(corner);
});

test("a group shares its step, its cell and its colours, and other figures do not", async ({ page, post }) => {
  const small = (more) => `<heat-walk variant="compact" size="5" ${more}></heat-walk>`;
  const all = [
    small('group="a" steps="4" step="2"'),
    small('group="a" steps="3" start="2,2"'),
    small('group="a" steps="4" size="3"').replace('size="5"', ""),
    small('steps="4" step="2"'),
  ];
  await post(`<div style="display:flex">${all.join("")}</div>`);
  const figures = await page.locator("heat-walk").all();
  const steps = () => Promise.all(figures.map(async (figure) => (await stateOf(figure)).step));
  await expect.poll(steps).toEqual([2, 2, 2, 2]);
  // 2/64 in both: the largest value of the first board, and a quarter of the second's.
  const [corner, middle, , alone] = await Promise.all(figures.map((figure) => survey(figure, 5, 5)));
  expect(corner[0][0].colour).toEqual(middle[0][2].colour);
  expect(alone[0][0].colour).toEqual(middle[2][2].colour);

  await page.mouse.click(middle[4][4].x, middle[4][4].y);
  await figures[0].getByRole("slider").press("End");
  expect(await Promise.all(figures.map(stateOf))).toEqual([
    { step: 4, cell: [4, 4] },
    { step: 3, cell: [4, 4] },
    { step: 4, cell: undefined },
    { step: 2, cell: undefined },
  ]);
  await figures[1].evaluate((element) => element.removeAttribute("group"));
  await figures[0].getByRole("slider").press("Home");
  await expect.poll(steps).toEqual([0, 3, 0, 2]);
});

test("one figure of a group plays, and the others follow it to the end", async ({ page, post }) => {
  await post(knight('group="a" autoplay speed="5" variant="board"').repeat(2));
  for (const figure of await page.locator("heat-walk").all())
    await expect.poll(async () => (await stateOf(figure)).step).toBe(2);
});

test("inputs change the scene, and a bad value keeps the picture and what was typed", async ({ post }) => {
  const figure = await post(knight('variant="compact" step="2" marks="2,2: last" inputs="size=2..8 start view"'));
  const slider = figure.getByRole("slider", { name: "Board size" });
  const place = await slider.boundingBox();
  await slider.fill("8");
  await expect(figure.locator(".number")).toHaveText("18.75%");
  expect(await slider.boundingBox()).toEqual(place);
  await slider.fill("2");
  await expect(figure.locator(".number")).toHaveText("0%");
  await expect(figure.getByRole("listitem")).toHaveCount(0);
  await slider.fill("3");
  const start = figure.getByRole("textbox", { name: "Start" });
  await start.fill("9, 9");
  await start.press("Enter");
  await expect(figure.getByRole("alert")).toContainText("is off a 3×3 board");
  await expect(start).toHaveValue("9, 9");
  await start.fill("(1, 1)");
  await start.press("Enter");
  await expect(figure.getByRole("alert")).toHaveCount(0);
  expect(await answerOf(figure)).toBe(0);
  await figure.getByRole("combobox").selectOption("backward");
  await expect(figure).toHaveAttribute("view", "backward");
});

const LINKS = `<p><a href="#fig" data-heatwalk="step=1&cell=1,2&marks=2,1: there">one</a>
  <a href="#fig" data-heatwalk="size=8&step=2">two</a> <a href="#fig" data-heatwalk="cell=9,9">bad</a> <a href="#x">plain</a></p>`;

test("a prose link previews on hover and on focus, and gives back what the reader had", async ({ page, post }) => {
  const figure = await post(LINKS + knight());
  await press(figure, "Last step");
  for (const [enter, leave] of [
    [(link) => link.hover(), () => page.mouse.move(0, 0)],
    [(link) => link.focus(), () => page.getByText("plain").focus()],
  ]) {
    for (const [name, part, shown] of [
      ["one", ".number", "25%"],
      ["two", ".number", "18.75%"],
      ["bad", "[part=error]", /is off a 3×3 board/],
    ]) {
      await enter(page.getByRole("link", { name }));
      await expect(figure.locator(part)).toHaveText(shown);
      await leave();
      await expect(figure.locator(".number")).toHaveText("6.25%");
      expect(await stateOf(figure)).toEqual({ step: 2, cell: undefined });
      expect(await figure.evaluate((element) => element.getAttributeNames())).toEqual(["id", "size", "steps"]);
    }
  }
});

test.describe(() => {
  test.use({ hasTouch: true });
  test("a press holds, and each link starts from the author's figure", async ({ page, post }) => {
    const figure = await post(LINKS + knight());
    const [one, two] = await page.getByRole("link").all();
    for (const act of [(link) => link.click(), (link) => link.tap(), (link) => link.press("Enter")]) {
      await act(one);
      await page.mouse.move(0, 0);
      await expect(figure.getByRole("listitem")).toContainText("there");
      await expect(one).toHaveAttribute("aria-current", "true");
      await press(figure, "First step");
      await act(one);
      expect(await stateOf(figure)).toEqual({ step: 1, cell: [1, 2] });
      await act(two);
      await page.getByText("plain").focus();
      await page.mouse.move(0, 0);
      await expect(figure.locator(".number")).toHaveText("18.75%");
      await expect(figure.getByRole("listitem")).toHaveCount(0);
      await expect(one).not.toHaveAttribute("aria-current");
      expect(await stateOf(figure)).toEqual({ step: 2, cell: undefined });
    }
    expect(new URL(page.url()).hash).toBe("");
  });
});

test("a link undoes the reader's inputs and choices, and its preview gives them back", async ({ page, post }) => {
  const link = '<p><a href="#fig" data-heatwalk="cell=1,2">there</a></p>';
  const figure = await post(link + knight('step="1" inputs="size=3..8 start"'));
  const [size, start] = [figure.getByRole("slider", { name: "Board size" }), figure.getByRole("textbox")];
  await size.fill("8");
  await press(figure, "Last step");
  await expect(figure.locator(".number")).toHaveText("18.75%");
  await page.getByRole("link").hover();
  await expect(figure.locator(".number")).toHaveText("25%");
  await page.mouse.move(0, 0);
  await expect(figure.locator(".number")).toHaveText("18.75%");
  await start.fill("9,9");
  await start.press("Enter");
  await expect(figure.getByRole("alert")).toBeVisible();
  await page.getByRole("link").click();
  await page.mouse.move(0, 0);
  await expect(size).toHaveValue("3");
  await expect(start).toHaveValue("0,0");
  expect([await answerOf(figure), await stateOf(figure)]).toEqual([1 / 16, { step: 1, cell: [1, 2] }]);
  // What the page's own script sets is the author's.
  await size.fill("5");
  await figure.evaluate((element) => element.setAttribute("size", "8"));
  await page.getByRole("link").click();
  expect(await answerOf(figure)).toBe(12 / 64);
});

test("a press brings a figure that is far away into view", async ({ page, post }) => {
  const figure = await post(`${LINKS}<div style="height:3000px"></div>${knight()}`);
  await page.getByRole("link", { name: "one" }).click();
  await expect(figure.locator("canvas")).toBeInViewport({ ratio: 0.9 });
  await expect(figure.locator(".number")).toHaveText("25%");
});

test("the property `cell` and its event use the numbers of the key", async ({ page, post }) => {
  const figure = await post(knight('base="1" cell="1,1"'));
  await answerOf(figure);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("heatwalk-select", ({ detail }) => heard.push(detail));
  });
  const tile = (await survey(figure, 3, 3))[1][2];
  await page.mouse.click(tile.x, tile.y);
  const set = (cell) => figure.evaluate((element, cell) => Object.assign(element, { cell }).cell, cell);
  expect([await set([3, 1]), await set("(2, 2)"), await set(null)]).toEqual([[3, 1], [2, 2], undefined]);
  const cells = [[2, 3], [3, 1], [2, 2], undefined];
  expect(await page.evaluate(() => heard)).toEqual(cells.map((cell) => ({ cell, step: 0 })));
});

test("the global `heatwalk.solve` solves a grid walk, and borrows the other script for a model", async ({
  page,
  post,
}) => {
  await post("");
  const exact = (scene) => page.evaluate((scene) => heatwalk.solve(scene).then((run) => run.exact()), scene);
  expect(await exact({ size: 3, steps: 2 })).toBe("1/16");
  expect(await exact({ problem: "model", model: COINS.replaceAll("&#10;", "\n"), params: { n: 3 } })).toBe("3/2");
});

test("keys preset the panels, and the playground's address keeps what they show", async ({
  page,
  post,
  playground,
}) => {
  const robot = await post('<heat-walk problem="robot" steps="4" panel="path" path="EEW"></heat-walk>');
  await expect(robot.getByRole("textbox")).toHaveValue("EEW");
  await expect(robot.locator(".verdict")).toContainText("3");
  const figure = await playground("size=3&steps=2&step=1&cell=1,2&panel=cell&flow=push&listing=java");
  await expect(figure.getByRole("button", { name: /^Push/ })).toHaveAttribute("aria-pressed", "true");
  await figure.getByRole("tab", { name: "Code" }).click();
  await expect(figure.getByRole("group", { name: "Java" })).toContainText("public class");
  await press(figure, "C++");
  await figure.getByRole("tab", { name: "Path", exact: true }).click();
  await figure.getByRole("textbox").fill("1,2");
  await expect(page).toHaveURL(/path=1,2&flow=push&listing=cpp/);
});
