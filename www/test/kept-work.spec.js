// What the reader has made or chosen outlasts Back, a reload, and whatever replaces it.
import { enter, figureOf } from "./shown.js";
import { expect, press, survey, test } from "./site.js";

const WALK = "problem=walk&size=4&steps=2&step=2";

async function paintWall(page, row, col) {
  await press(page, "Wall");
  const { x, y } = (await survey(figureOf(page), 4, 4))[row][col];
  await page.mouse.click(x, y);
  await expect(page).toHaveURL(new RegExp(`walls=${row},${col}`));
}

async function openTab(page, name, problem) {
  await press(page.getByRole("navigation"), name);
  await expect(page).toHaveURL(new RegExp(`problem=${problem}`));
}

for (const reloads of [false, true]) {
  test(`a tab opens its latest maze after Back has passed an older one${reloads ? ", and a reload" : ""}`, async ({
    page,
    playground,
  }) => {
    const figure = await playground("problem=snail");
    await playground(WALK);
    await openTab(page, "Knight", "knight");
    await openTab(page, "Your own walk", "walk");
    await paintWall(page, 1, 2);
    for (const problem of ["knight", "walk", "snail"]) {
      await page.goBack();
      await expect(figure).toHaveAttribute("problem", problem);
      await expect(figure).not.toHaveAttribute("walls");
      if (reloads) await page.reload();
    }
    await openTab(page, "Your own walk", "walk");
    await expect(figure).toHaveAttribute("walls", "1,2");
  });
}

test("a maze that Edit as my own has replaced can be brought back, also after a reload", async ({
  page,
  playground,
}) => {
  const figure = await playground(WALK);
  await paintWall(page, 1, 2);
  await openTab(page, "Knight", "knight");
  await page.getByText("More settings").click();
  await press(page, "Edit as my own");
  await expect(page).toHaveURL(/moves=knight/);
  await page.reload();
  const earlier = page.getByLabel("Your earlier work is kept");
  await earlier.selectOption({ index: 1 });
  await expect(figure).toHaveAttribute("walls", "1,2");
  await earlier.selectOption({ index: 1 });
  await expect(figure).toHaveAttribute("moves", "knight");
});

test("unticking No end after a reload brings back the moves", async ({ page, playground }) => {
  await playground();
  await enter(page.locator("#steps"), "17");
  await page.getByLabel("No end").check();
  await expect(page).toHaveURL(/steps=inf/);
  await page.reload();
  await page.getByLabel("No end").uncheck();
  await expect(page.locator("#steps")).toHaveValue("17");
});

test("Back keeps the language that was chosen, on either page", async ({ page, playground }) => {
  const figure = await playground("problem=snail&lang=en");
  const root = page.locator("html");
  await openTab(page, "Knight", "knight");
  await press(page, "한국어");
  await page.goBack();
  await expect(figure).toHaveAttribute("problem", "snail");
  await expect(root).toHaveAttribute("lang", "ko");
  await page.getByRole("link", { name: "내 문제 찾기" }).click();
  await page.getByRole("link", { name: "English" }).click();
  await expect(root).toHaveAttribute("lang", "en");
  await page.goBack();
  await expect(root).toHaveAttribute("lang", "en");
  await page.goBack();
  await expect(figure).toHaveAttribute("problem", "snail");
  await expect(root).toHaveAttribute("lang", "en");
});
