import { answerOf, expect, heatOf, press, survey, test } from "./site.js";

const OPEN = "problem=walk&size=4&steps=2&step=2";

async function drag(page, ...tiles) {
  await page.mouse.move(tiles[0].x, tiles[0].y);
  await page.mouse.down();
  for (const { x, y } of tiles) await page.mouse.move(x, y);
  await page.mouse.up();
}

test("painting by mouse writes boxes, changes the heat, and can be undone", async ({ page, playground }) => {
  const figure = await playground(OPEN);
  const tiles = await survey(figure, 4, 4);
  await press(page, "Wall");
  await drag(page, tiles[0][1], tiles[3][1]);
  await expect(page).toHaveURL(/walls=0,1\.\.3,1&/);
  expect(await heatOf(figure, 4, 4)).toEqual(["#...", "....", "#...", "...."]);
  await press(page, "Goal");
  await drag(page, tiles[1][0]);
  expect(await answerOf(figure)).toBe(1 / 4);
  await press(page, "Undo");
  expect(await answerOf(figure)).toBe(2 / 16);
  await page.keyboard.press("Control+z");
  expect(await answerOf(figure)).toBe(6 / 16);
  await press(page, "Redo");
  expect(await answerOf(figure)).toBe(2 / 16);
  await press(page, "Erase");
  await drag(page, tiles[0][1], tiles[1][1]);
  await expect(figure).toHaveAttribute("walls", "2,1..3,1");
});

test("painting works by keyboard", async ({ page, playground }) => {
  const figure = await playground(OPEN);
  await page.getByRole("button", { name: "Pit", exact: true }).press("Enter");
  await figure.getByRole("application").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key, { delay: 60 });
  await expect(figure).toHaveAttribute("pits", "0,1");
  expect(await answerOf(figure)).toBe(3 / 16);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });
  test("a finger paints without scrolling the page", async ({ page, playground }) => {
    const figure = await playground(OPEN);
    await page.getByRole("button", { name: "Pit", exact: true }).tap();
    const tiles = await survey(figure, 4, 4);
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const row of [3, 2, 1])
      await touch(row === 3 ? "touchStart" : "touchMove", { x: tiles[row][2].x, y: tiles[row][2].y });
    await touch("touchEnd");
    await expect(figure).toHaveAttribute("pits", "1,2..3,2");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("the start is dragged, and moves are clicked and weighted", async ({ page, playground }) => {
  const figure = await playground("problem=walk&size=3&steps=1&step=1&moves=0,1");
  const tiles = await survey(figure, 3, 3);
  await drag(page, tiles[0][0], tiles[1][0]);
  expect(await heatOf(figure, 3, 3)).toEqual(["...", ".#.", "..."]);
  await press(page, "Move 0,-1");
  await page.getByRole("textbox", { name: "Weight of move 0,-1" }).fill("3");
  await expect(figure).toHaveAttribute("moves", "0,1 0,-1:3");
  expect(await answerOf(figure)).toBe(1 / 4);
  await page.getByRole("combobox", { name: /Off the board/ }).selectOption("wrap");
  expect(await heatOf(figure, 3, 3)).toEqual(["...", ".##", "..."]);
});

test("a brush closes Path, paints while a field is empty, and leaves the board in place", async ({
  page,
  playground,
}) => {
  const figure = await playground("problem=walk&size=9&start=1,1&moves=king&edge=wrap&steps=30&step=4&panel=path");
  await press(page, "Wall");
  await page.locator("#steps").fill("");
  await expect(page.locator("#steps-error")).toBeVisible();
  const tiles = await survey(figure, 9, 9);
  const top = (await figure.boundingBox()).y;
  await drag(page, tiles[3][2], tiles[3][5]);
  await expect(figure).toHaveAttribute("walls", "3,2..3,5");
  expect((await figure.boundingBox()).y).toBe(top);
  await press(page, "Clear");
  await expect(figure).not.toHaveAttribute("walls");
});
