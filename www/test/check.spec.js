import { accessibilityFaults } from "./share.js";
import { expect, openPanel, survey, test } from "./site.js";

// Two moves from the corner of a 3×3 board: 2/64 back on it, 1/64 on the corners beside it.
const KNIGHT = "problem=knight&size=3&panel=check&step=2";
const RIGHT = "dp[2]:\n[[0.031, 0.0, 0.016],\n [0.0, 0.0, 0.0],\n [0.016, 0.0, 0.0]]";
const WRONG = "1/4 0 1/64\n0 0 0\n1/64 0 0.5";

const parts = (figure) => {
  const panel = figure.locator(".page");
  return { panel, field: panel.getByRole("textbox"), status: panel.getByRole("status") };
};

/** For each tile of a 3×3 board, the pixels of the corner where a wrong cell has its cross. */
async function corners(figure, tiles) {
  await survey(figure, 3, 3);
  return figure
    .locator("canvas")
    .first()
    .evaluate((canvas, tiles) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const pitch = tiles[1].x - tiles[0].x;
      const corner = ({ x, y }) => [x - box.left + 0.3 * pitch, y - box.top - 0.42 * pitch, 0.12 * pitch, 0.12 * pitch];
      const pen = canvas.getContext("2d");
      return tiles.map((tile) => pen.getImageData(...corner(tile).map((length) => length * scale)).data.join());
    }, tiles);
}

test("the wrong cells are marked, the first is explained, and a tap explains another", async ({ page, playground }) => {
  const figure = await playground(KNIGHT);
  const { panel, field, status } = parts(figure);
  const tiles = (await survey(figure, 3, 3)).flat();
  const before = await corners(figure, tiles);
  await field.fill(WRONG);
  await expect(status).toContainText("2 cells are wrong.");
  await expect(panel).toContainText("(0, 0) has 0.25, and should have 0.03125.");
  await expect(panel.locator("tbody tr")).toHaveText([/\(1, 2\)\s*1\/8 × 1\/8/, /\(2, 1\)\s*1\/8 × 1\/8/]);
  const after = await corners(figure, tiles);
  expect([0, 2, 5, 6, 8].filter((at) => after[at] !== before[at])).toEqual([0, 8]);

  await page.mouse.click(tiles[8].x, tiles[8].y);
  await expect(panel).toContainText("(2, 2) has 0.5, and should have 0.");
  await expect(panel).toContainText("No surviving walk stands here at this step.");
});

test("the text outlasts another tab and another scene", async ({ playground }) => {
  const figure = await playground(KNIGHT);
  const { field, status } = parts(figure);
  await field.fill(RIGHT);
  await figure.getByRole("tab", { name: "Quiz" }).focus();
  await figure.page().keyboard.press("Home");
  await expect(figure.getByRole("tab", { name: "This cell" })).toHaveAttribute("aria-selected", "true");
  await openPanel(figure, "check");
  await figure.evaluate((element) => element.setAttribute("size", "5"));
  await expect(field).toHaveValue(RIGHT);
  await expect(status).toContainText("the board is 5×5");
});

test("typing spaces and arrows in the field leaves the player alone", async ({ page, playground }) => {
  const figure = await playground(KNIGHT);
  const { field } = parts(figure);
  await field.pressSequentially("0 1");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(".");
  await expect(field).toHaveValue("0 .1");
  expect(await figure.evaluate((element) => element.step)).toBe(2);
});

test("a table with faults passes axe", async ({ page, playground }) => {
  const { field, status } = parts(await playground(KNIGHT));
  await field.fill(WRONG);
  await expect(status).toContainText("2 cells are wrong.");
  expect(await accessibilityFaults(page)).toEqual([]);
});
