import { expect, heatOf, press, survey, test } from "./site.js";

const rowsOf = (figure) =>
  figure
    .locator(".page tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join(" ")));
const expectRows = (figure, rows) => expect.poll(() => rowsOf(figure)).toEqual(rows);

test("the tabs open one panel at a time, by keyboard too", async ({ page, post }) => {
  const figure = await post('<heat-walk toolbar="full"></heat-walk>');
  await expect(figure.getByRole("tab")).toHaveText(["This cell", "Path", "Code", "Quiz"]);
  await figure.getByRole("tab", { name: "This cell" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(figure.getByRole("tabpanel")).toHaveAttribute("aria-label", "Path");
  await figure.getByRole("combobox", { name: "More panels" }).focus();
  await page.keyboard.press("ArrowDown");
  await expect(figure.getByRole("tabpanel")).toHaveAttribute("aria-label", "Count the work");
  await expect(figure.getByRole("tab", { selected: true })).toHaveCount(0);
  expect(await figure.evaluate((element) => element.step)).toBe(0);
});

test("cell: the recurrence, pulled and pushed", async ({ page, post }) => {
  const figure = await post('<heat-walk size="3" steps="4" step="2" panel="cell"></heat-walk>');
  const [[corner]] = await survey(figure, 3, 3);
  await page.mouse.click(corner.x, corner.y);
  await expectRows(figure, ["from (1, 2) 1/8 × 1/8 1/64", "from (2, 1) 1/8 × 1/8 1/64", "dp[2][0][0] 2/64 = 1/32"]);
  await press(figure, "Push: goes to");
  await expect(figure.getByRole("rowheader", { name: /lost/ })).toHaveCount(6);
  await expect(figure.getByRole("rowheader", { name: /^to/ })).toHaveText(["to (1, 2)", "to (2, 1)"]);
  await expect(figure.locator(".series")).toContainText("the step is part of the state");
});

test("the backward view says what it is, and explains its own table", async ({ post }) => {
  const figure = await post(
    '<heat-walk size="3" steps="2" step="2" view="backward" panel="cell" cell="0,0"></heat-walk>',
  );
  await expect(figure.locator(".title")).toHaveText("Where is it safe with 2 moves left?");
  await expect(figure.locator(".page")).toContainText("the chance of success from here, not of being here");
  await expect.poll(async () => (await rowsOf(figure)).at(-1)).toBe("memo[2][0][0] 4/64 = 1/16");
  // The two cells that it reads show their numbers of the step before, and so not this step's colour.
  expect(await heatOf(figure, 3, 3)).toEqual(["###", "#..", "#.#"]);
  await figure.evaluate((element) => element.setAttribute("panel", "none"));
  expect(await heatOf(figure, 3, 3)).toEqual(["###", "#.#", "###"]);
});

test("path: it passes under the numbers, and ends beside the last one", async ({ page, post }) => {
  const figure = await post('<heat-walk problem="robot" rule="free" steps="4" step="4" panel="path"></heat-walk>');
  const look = async () => {
    const tiles = await survey(figure, 9, 9);
    const around = ({ x, y }, width) => page.screenshot({ clip: { x: x - width / 2, y: y - 4, width, height: 8 } });
    return {
      numbers: [await around(tiles[4][6], 20), await around(tiles[3][7], 20)],
      bare: await around(tiles[4][5], 8),
    };
  };
  const before = await look();
  await figure.getByRole("textbox").fill("EEEN");
  await expect(figure.locator(".page table")).toContainText("= 1/256");
  const after = await look();
  expect(after.bare.equals(before.bare)).toBe(false);
  expect(after.numbers.map((number, at) => number.equals(before.numbers[at]))).toEqual([true, true]);
});

test("path: it can be swiped on the board", async ({ page, post }) => {
  const figure = await post('<heat-walk problem="robot" steps="2" panel="path"></heat-walk>');
  const tiles = await survey(figure, 5, 5);
  await page.mouse.move(tiles[2][2].x, tiles[2][2].y);
  await page.mouse.down();
  for (const { x, y } of [tiles[2][3], tiles[1][3]]) await page.mouse.move(x, y);
  await page.mouse.up();
  await expect(figure.getByRole("textbox")).toHaveValue("EN");
});

test("path: it can be clicked on the knight's board", async ({ page, post }) => {
  const figure = await post('<heat-walk size="3" panel="path"></heat-walk>');
  const tiles = await survey(figure, 3, 3);
  for (const { x, y } of [tiles[1][2], tiles[2][0]]) await page.mouse.click(x, y);
  await expect(figure.getByRole("textbox")).toHaveValue("1,2 2,0");
  await expect(figure.locator(".page table")).toContainText("= 1/64");
});

test("sample: seeded walkers converge on the exact answer", async ({ page, post }) => {
  await page.clock.install();
  const outcome = async () => {
    const figure = await post('<heat-walk steps="2" speed="4" panel="sample"></heat-walk>');
    await press(figure, "Release walkers");
    // Each size of the crowd stays on show for a while, which the page's clock can skip.
    const later = () => page.clock.fastForward(500).then(() => figure.locator(".page table").textContent());
    await expect.poll(later, { intervals: [30], timeout: 40_000 }).toContain("204,800");
    return (await rowsOf(figure)).join("\n");
  };
  const text = await outcome();
  const [low, high] = text
    .match(/([\d.]+)% – ([\d.]+)%/)
    .slice(1)
    .map(Number);
  expect(Math.abs((low + high) / 2 - 18.75)).toBeLessThan(high - low);
  expect(high - low).toBeCloseTo(2 * 196 * Math.sqrt((0.1875 * 0.8125) / 204_800), 1);
  expect(await outcome()).toBe(text);
});

test("quiz: three questions before the next layer, with wrong answers explained", async ({ page, post }) => {
  // Every move on this board is one step right, or off it.
  const scene = 'problem="walk" size="2x3" moves="0,1 -1,0:3" steps="2" step="1"';
  const figure = await post(`<heat-walk ${scene} panel="quiz"></heat-walk>`);
  const status = figure.locator(".page").getByRole("status");
  await expect(figure.locator(".page")).toContainText("Which cells feed (0, 2)?");
  await press(figure, "Check my answer");
  await expect(status).toContainText("You missed (0, 1)");
  const [[, feeder]] = await survey(figure, 2, 3);
  await page.mouse.click(feeder.x, feeder.y);
  await press(figure, "Check my answer");
  await expect(status).toHaveText("Right.");

  const answers = async (...tries) => {
    await press(figure, "Next question");
    for (const [text, verdict] of tries) {
      await figure.getByRole("textbox").fill(text);
      await page.keyboard.press("Enter");
      await expect(status).toContainText(verdict);
    }
  };
  await answers(["1/4", "You added the cells whole"], ["x", "no number"], ["1/16", "Right."], ["6.25%", "Right."]);
  await answers(["15/16", "total so far"], ["0.1875", "Right."]);
  expect(await figure.evaluate((element) => element.step)).toBe(1);
  await press(figure, "Show step 2");
  expect(await figure.evaluate((element) => element.step)).toBe(2);
});

test("path: a press just after the scene has changed goes to the new scene", async ({ post }) => {
  const figure = await post('<heat-walk panel="path"></heat-walk>');
  await survey(figure, 8, 8);
  await figure.evaluate(async (element) => {
    element.setAttribute("size", "600");
    element.setAttribute("steps", "1000");
    await null;
    for (const button of element.shadowRoot.querySelectorAll(".page button")) button.click();
    const canvas = element.shadowRoot.querySelector("canvas");
    const { x, y, width, height } = canvas.getBoundingClientRect();
    canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: x + width / 2, clientY: y + height / 2 }));
    window.caption = element.shadowRoot.querySelector(".caption").textContent;
  });
  expect(await figure.evaluate(() => window.caption)).toMatch(/of 1,?000 moves/);
});

test("sample: walkers finish on a figure that repeats", async ({ post }) => {
  const figure = await post('<heat-walk steps="4" repeat="1..2" panel="sample"></heat-walk>');
  await figure.evaluate((element) => Object.assign(element, { step: 0 }));
  await press(figure, "Release walkers");
  await expect.poll(() => figure.evaluate((element) => element.step)).toBe(4);
});

test("quiz: a tap on a later day neither shows it nor ends the round", async ({ post }) => {
  const figure = await post('<heat-walk problem="snail" depth="5" steps="2" step="1" panel="quiz"></heat-walk>');
  await press(figure, "Check my answer");
  await press(figure, "Next question");
  const canvas = figure.locator("canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: 0.8 * width, y: 0.5 * height } });
  expect(await figure.evaluate((element) => element.step)).toBe(1);
  await expect(figure.locator(".heading")).toContainText("(2/3)");
});

test("code: on a phone, the board and the lit line are on one screen", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await post('<heat-walk problem="walk" toolbar="full" panel="code" cell="0,0"></heat-walk>');
  const line = figure.locator(".listing [aria-current=true]");
  await line.waitFor();
  await figure.locator(".listing").evaluate((listing) => listing.scrollIntoView({ block: "end" }));
  for (const part of [line, figure.locator(".board")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(figure.getByRole("button", { name: "Next line" })).toBeInViewport();
  const [board, controls] = [await figure.locator(".board").boundingBox(), await figure.locator(".page").boundingBox()];
  expect(board.y + board.height).toBeLessThanOrEqual(controls.y);
});
