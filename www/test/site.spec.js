// The site as one: its front door, its manual, and the theme that all its pages share.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { accessibilityFaults } from "./share.js";
import { dist, expect, press, test } from "./site.js";

const schemeOf = (page) => page.locator("html").evaluate((root) => getComputedStyle(root).colorScheme);
const MENU = "Lessons, manual and theme";
const THEME = "Switch between light and dark";

for (const lang of ["en", "ko"]) {
  test(`${lang}: each tab states its problem, and its board and player fit 1280×720`, async ({ page, playground }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    const figure = await playground(`lang=${lang}`);
    await expect(page.locator(".ways > :is(a, button)")).toHaveCount(3);
    for (const tab of await page.locator("header nav button").all()) {
      await tab.click();
      await figure.evaluate((element) => element.ready);
      await expect(page.locator(".statement")).not.toBeEmpty();
      for (const part of [".final", ".board", ".player"])
        await expect(figure.locator(part), await tab.textContent()).toBeInViewport({ ratio: 1 });
    }
  });
}

test("the final answer stays in sight on every step, and leads to the last", async ({ page, playground }) => {
  const figure = await playground("size=3&steps=2&step=1");
  await expect(figure.locator(".number")).toHaveText("25%");
  await figure.getByRole("button", { name: "Final answer 0.0625" }).click();
  await expect(figure.locator(".number")).toHaveText("6.25%");
  await expect(figure.locator(".final")).toHaveText("Final answer 0.0625");
  await expect(page).toHaveURL(/step=2/);
});

test("the first view explains the likeliest cell, without selecting it", async ({ playground }) => {
  const figure = await playground();
  // 36 of the 4,096 paths end there.
  await expect(figure.locator(".page tfoot")).toContainText("dp[4][3][3]36/4096");
  await expect(figure).toHaveJSProperty("cell", undefined);
});

test("on a phone, the judge's box is among the inputs above the figure", async ({ page, playground }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const figure = await playground();
  await page.getByText("Change", { exact: true }).click();
  await page.getByText("Paste an input of").click();
  await expect(page.locator("#judge-input")).toBeInViewport();
  await page.locator("#judge-input").fill("8 1 1 1");
  await expect(figure.locator(".number")).toHaveText("25%");
});

test("the theme that is chosen on one page holds on the others, and after Back", async ({ page, playground }) => {
  await playground();
  await press(page, MENU);
  await press(page, THEME);
  for (const name of ["Lessons", "Manual", "Problems", "Playground", "Find my problem", "Lessons"]) {
    await page.getByRole("banner").getByRole("link", { name, exact: true }).click();
    await expect.poll(() => schemeOf(page), name).toBe("dark");
  }
  await page.locator(".course a").first().click();
  await expect(page.locator("heat-walk .frame").first()).toHaveClass(/dark/);
  await press(page, THEME);
  await expect(page.locator("heat-walk .frame").first()).not.toHaveClass(/dark/);
  await page.goBack();
  await expect.poll(() => schemeOf(page)).toBe("light");
});

test("a Korean reader's manual begins with the two guides in Korean", async ({ page, playground }) => {
  await playground("lang=ko");
  await page.getByRole("button", { name: /강의, 사용법/ }).click();
  await page.getByRole("link", { name: "사용법" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.locator("a[rel=next]").click();
  await expect(page.getByRole("heading", { name: "GitHub Pages 켜기" })).toBeVisible();
});

const PAGES = readdirSync(new URL("../../docs", import.meta.url)).filter((name) => name.endsWith(".md"));

for (const name of PAGES.map((file) => file.replace(".md", ".html"))) {
  test(`the manual's ${name} fits a phone, and its links and figures work`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site}manual/${name}`);
    for (const figure of await page.locator("heat-walk").all()) await figure.evaluate((element) => element.ready);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await accessibilityFaults(page)).toEqual([]);

    const links = await page.locator("a").evaluateAll((all) => all.map(({ href }) => href));
    for (const link of links.filter((link) => link.startsWith(site))) {
      const [path, anchor] = decodeURI(link.slice(site.length)).split("#");
      expect(existsSync(join(dist, path)), link).toBe(true);
      if (anchor && path.startsWith("manual/"))
        expect(readFileSync(join(dist, path), "utf8").includes(`id="${anchor}"`), link).toBe(true);
    }
  });
}

test("the playground tells a browser without DecompressionStream that it is too old", async ({ page, site }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(site);
  await expect(page.locator("body")).toContainText("This browser is too old");
});
