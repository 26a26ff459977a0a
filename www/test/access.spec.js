import { accessibilityFaults } from "./share.js";
import { expect, openPanel, PANELS, test } from "./site.js";

test("a screen reader gets the step, the answer and each cell's value by keyboard", async ({ page, post }) => {
  const figure = await post('<heat-walk size="3" steps="2"></heat-walk>');
  await figure.evaluate((element) => element.ready);
  const spoken = figure.getByRole("status");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(spoken).toHaveText("Still on the board after 1 of 2 moves: 25%.");
  for (const key of ["Enter", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(spoken).toContainText("(1, 1): 0%");
  await page.keyboard.press("ArrowRight");
  await expect(spoken).toContainText("(1, 2): 12.5% = 1/8");
  await expect(figure.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 1 of 2, 25%");
});

for (const [problem, theme, lang, width] of [
  ["knight&step=4&cell=2,2", "light", "en", 1280],
  ["robot&step=4&cell=1,1", "dark", "ko", 320],
  ["snail&step=4&cell=0,6", "dark", "en", 320],
  ["walk&step=4&goals=3,3&walls=1,1&cell=2,2", "light", "ko", 360],
]) {
  test(`axe finds nothing in any panel, and nothing overflows: ${problem}`, async ({ page, playground }) => {
    await page.setViewportSize({ width, height: 800 });
    const figure = await playground(`problem=${problem}&theme=${theme}&lang=${lang}`);
    // The first is open to begin with, and so comes last.
    for (const panel of PANELS.toReversed()) {
      await openPanel(figure, panel);
      await expect(page).toHaveURL(panel === "cell" ? /^(?!.*panel=)/ : new RegExp(`panel=${panel}`));
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("axe finds nothing in a post, with a good figure and a bad one", async ({ page, post }) => {
  const figure = await post('<h1>Post</h1><heat-walk></heat-walk><heat-walk size="0">A knight</heat-walk>');
  await figure.evaluate((element) => element.ready);
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
});
