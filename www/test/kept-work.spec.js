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

test("work that was saved in format version 2 opens whole", async ({ page, playground }) => {
  // As release e7ab1e2 writes it, but with a shorter model.
  const walk = { problem: "walk", steps: "2", size: "4", walls: "1,2" };
  const snail = { problem: "snail", steps: "10", depth: "15", rain: "75%" };
  const shown = { problem: "model", model: "steps = 1\nstart = 0\ndef step(x): return x\n", step: "1" };
  const model = { draft: { problem: "model", model: "start = 0\nsteps = " }, shown, estimates: false, address: shown };
  const tabs = {
    walk: { draft: walk, shown: { ...walk, step: "2" }, estimates: false },
    snail: { draft: { ...snail, depth: "x" }, shown: { ...snail, step: "10" }, estimates: false },
    model,
  };
  const saved = { tabs, unfinished: [model], judges: { knight: { id: "boj15488", text: "3 1 1 2" } } };
  await page.addInitScript((text) => sessionStorage.setItem("heatwalk-work-1", text), JSON.stringify(saved));
  const figure = await playground("problem=knight&steps=2&size=3&start=1,1&base=1&step=2");
  await expect(page.locator("#judge-input")).toHaveValue("3 1 1 2");
  await openTab(page, "Your own walk", "walk");
  await expect(figure).toHaveAttribute("walls", "1,2");
  await openTab(page, "Snail", "snail");
  await expect(page.locator("#depth")).toHaveValue("x");
  await openTab(page, "Model", "model");
  await expect(page.locator(".cm-line")).toHaveText(["start = 0", "steps = "]);
});
