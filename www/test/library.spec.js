// The library's page, and an entry of it in the playground.
import { accessibilityFaults } from "./share.js";
import { figureOf } from "./shown.js";
import { expect, press, test } from "./site.js";

const cards = (page) => page.locator(".cards li:not([hidden])");

async function openEntry(page, site, query, lang = "en") {
  await page.goto(`${site}library.html#q=${query}&lang=${lang}`);
  await cards(page).getByRole("link").first().click();
  await figureOf(page).evaluate((element) => element.ready);
  return figureOf(page);
}

test("every card has a thumbnail that is drawn, and that plays while it has the focus", async ({ page, site }) => {
  await page.goto(`${site}library.html`);
  expect(await cards(page).count()).toBeGreaterThanOrEqual(30);
  for (const thumbnail of await cards(page).locator("heat-walk").all()) {
    await thumbnail.evaluate((element) => element.scrollIntoView());
    await thumbnail.evaluate((element) => element.ready);
    await expect(thumbnail.locator(".board:not(.waiting) canvas")).toBeVisible();
  }
  expect(await accessibilityFaults(page)).toEqual([]);

  const first = cards(page).filter({ hasText: "BOJ 15488" });
  await first.getByRole("link").focus();
  await expect(first.locator("heat-walk")).toHaveJSProperty("step", 1);
  await first.getByRole("link").blur();
  await expect(first.locator("heat-walk")).toHaveJSProperty("step", 4);
});

test("a problem is found and opened by keyboard, and Back returns to the search", async ({ page, playground }) => {
  await playground();
  await page.getByRole("link", { name: "Find my problem" }).press("Enter");
  await page.getByRole("searchbox").pressSequentially("백준 13250");
  await expect(cards(page)).toHaveCount(1);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.locator(".entry h2")).toHaveText("Dice game BOJ 13250");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("백준 13250");
  await expect(cards(page)).toHaveCount(1);
});

test("a judge's input that is pasted into a list loses its count", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site}library.html#q=sushi`);
  await cards(page).getByRole("link").click();
  await page.locator("#parameter-a").selectText();
  await page.evaluate(() => navigator.clipboard.writeText("3\n1 1 1\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.locator("#parameter-a")).toHaveValue("[1, 1, 1]");
  await expect(figureOf(page).locator(".digits")).toHaveText("5.5");
});

test("a search that finds nothing stays text, and offers a way on", async ({ page, site }) => {
  await page.goto(`${site}library.html`);
  await page.getByRole("searchbox").fill("<img src=x> zzz");
  await expect(page.locator(".found")).toHaveText("Nothing here matches “<img src=x> zzz”.");
  await page.getByRole("link", { name: "Write a model" }).click();
  await expect(figureOf(page)).toHaveAttribute("problem", "model");
});

test("a sample is one press away, and its published answer is the headline", async ({ page, site }) => {
  const figure = await openEntry(page, site, "abc275e");
  await page.getByRole("button", { name: /N=2, M=2, K=1/ }).click();
  await expect(figure.locator(".number")).toHaveText("499122177");
  await expect(figure.locator(".residue")).toHaveText("1/2 ≡ 499122177 (mod 998244353)");
  await expect(page.locator(".ours")).toHaveText(/499122177\s*✓/);
  await press(page, "First step");
  await expect(figure.locator(".final")).toContainText("499122177");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a board grows with its parameters, and a reload keeps them", async ({ page, site }) => {
  const figure = await openEntry(page, site, "drunkard");
  await page.getByRole("slider", { name: "steps slider" }).fill("100");
  await expect(figure.locator(".number")).toHaveText("50.00%");
  await expect(page).toHaveURL(/steps\+%3D\+100/);
  await page.reload();
  await expect(page.locator("#parameter-steps")).toHaveValue("100");
  await expect(figure.locator(".title")).toHaveText("The chance that he has not fallen");
});

test("a parameter that is not allowed stays typed, with its reason", async ({ page, site }) => {
  const figure = await openEntry(page, site, "galton");
  await page.locator("#parameter-p").fill("1.5");
  await expect(page.locator("#parameter-p-error")).toHaveText("Type a number from 0 to 1.");
  await expect(page.locator("#parameter-p")).toHaveValue("1.5");
  await expect(figure.locator(".number")).toHaveText("–");
  await page.locator("#parameter-p").fill("100%");
  await expect(figure.locator(".number")).toHaveText("0%");
});

test("an edited entry says that it is no longer the problem, and can be restored", async ({ page, site }) => {
  const figure = await openEntry(page, site, "coupon");
  await page.locator("#parameter-n").fill("2");
  await press(page, "Show the model's code");
  await page.locator(".cm-line", { hasText: "gain(1)" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("; gain(1)");
  await expect(figure.locator(".number")).toHaveText("6");
  await expect(page.locator(".changed")).toContainText("no longer the original problem");
  await expect(figure).not.toHaveAttribute("heading");
  await press(page, "Restore the original");
  await expect(figure.locator(".number")).toHaveText("3");
});

test("on a phone, in Korean, the question and the input come before the figure", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await openEntry(page, site, "576", "ko");
  await expect(figure.locator(".title")).toHaveText("격자 밖으로 나가는 경로의 수");
  await expect(figure.locator(".number")).toBeInViewport();
  await page.getByText("바꾸기", { exact: true }).click();
  await page.getByRole("button", { name: /m=1, n=3/ }).click();
  await expect(figure.locator(".number")).toHaveText("12");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("every entry's board and player fit a window of 1280×720", async ({ page, site }) => {
  test.slow();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${site}library.html`);
  for (const link of await page.locator(".cards a").evaluateAll((links) => links.map(({ href }) => href))) {
    await page.goto(link);
    await figureOf(page).evaluate((element) => element.ready);
    await expect(figureOf(page).locator(".player"), link).toBeInViewport({ ratio: 1 });
  }
});
