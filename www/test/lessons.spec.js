// Every page of the lessons, as a reader meets it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { accessibilityFaults } from "./share.js";
import { dist, expect, test } from "./site.js";

const JUDGES = {
  "paths-to-layers": [],
  "what-the-memo-remembers": ["https://leetcode.com/problems/knight-probability-in-chessboard/"],
  "robot-with-a-memory": [],
  "snail-two-ways": ["https://algospot.com/judge/problem/read/SNAIL"],
  "expectations-run-backward": ["https://atcoder.jp/contests/dp/tasks/dp_j"],
  "states-that-come-back": [],
  "simulation-to-dp": [],
};
const NAMES = Object.keys(JUDGES);
const FOLDERS = { en: "lessons/", ko: "lessons/ko/" };

const onDisk = (path) => pathToFileURL(join(dist, path)).href;
const linksOf = (page) => page.locator("a").evaluateAll((links) => links.map((link) => link.href));

/** Opens the answer, and waits for every figure to be solved and drawn. */
async function read(page) {
  for (const summary of await page.locator("main > details > summary").all()) await summary.click();
  for (const figure of await page.locator("heat-walk").all()) {
    await figure.scrollIntoViewIfNeeded();
    await figure.evaluate((element) => element.ready);
    await expect(figure.locator("canvas").first()).toBeVisible();
  }
}

/** A figure's board and words, once they have stopped changing. */
const pictureOf = (figure) =>
  figure.evaluate(async (element) => {
    await element.ready;
    const { shadowRoot } = element;
    const picture = () =>
      shadowRoot.querySelector("canvas").toDataURL() + shadowRoot.querySelector(".card").textContent;
    let [before, now] = [undefined, picture()];
    while (before !== now) {
      await new Promise((later) => setTimeout(() => requestAnimationFrame(later), 120));
      [before, now] = [now, picture()];
    }
    const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(now));
    return new Uint8Array(digest).join();
  });

/** That a figure shows what a link's keys ask for. */
async function expectKeys(figure, keys) {
  for (const [name, value] of keys) await expect(figure).toHaveAttribute(name, value);
  await expect(figure.locator('[part="error"], .problem:not(:empty)')).toHaveCount(0);
  if (keys.has("step"))
    await expect(figure).toHaveJSProperty("step", Number(keys.get("step").replace("inf", "Infinity")));
  if (keys.has("cell")) await expect(figure).toHaveJSProperty("cell", keys.get("cell").split(",").map(Number));
  if (keys.has("path")) await expect(figure.locator('[part="panel"] input')).toHaveValue(keys.get("path"));
  if (keys.has("marks"))
    await expect(figure.locator('[part="notes"] li')).toHaveCount(keys.get("marks").split(";").length);
}

/** What sticks out of the screen, or out of its own box. A listing scrolls inside its box. */
const overflows = (page) =>
  page
    .locator("html, header, main > :not(pre), .formula")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth || box.getBoundingClientRect().right > innerWidth)
        .map((box) => box.outerHTML.slice(0, 200)),
    );

/** That each link in the prose gives its figure a picture of its own. */
async function expectLinksToChangePictures(page) {
  const links = page.locator("a[data-heatwalk]");
  const targets = new Set(await links.evaluateAll((all) => all.map((link) => link.hash)));
  expect(targets.size).toBeGreaterThanOrEqual(3);

  for (const target of targets) {
    const figure = page.locator(`heat-walk${target}`);
    const authored = await figure.evaluate((one) => [...one.attributes].map(({ name, value }) => `${name}=${value}`));
    const first = await pictureOf(figure);
    const seen = [];
    for (const link of await page.locator(`a[href="${target}"]`).all()) {
      const keys = new URLSearchParams(await link.getAttribute("data-heatwalk"));
      await link.click();
      await page.mouse.move(0, 0);
      await expect(link).toHaveAttribute("aria-current", "true");
      await expect(page.locator(`a[href="${target}"][aria-current]`)).toHaveCount(1);
      await expectKeys(figure, keys);
      await expect(figure.locator("canvas").first()).toBeInViewport();

      const picture = await pictureOf(figure);
      const repeatsAuthor = [...keys].every(([key, value]) => authored.includes(`${key}=${value}`));
      expect(repeatsAuthor ? seen : [first, ...seen], `${keys} changes nothing`).not.toContain(picture);
      seen.push(picture);
    }
  }
}

for (const [lang, folder] of Object.entries(FOLDERS)) {
  const other = lang === "en" ? "ko" : "en";

  for (const name of NAMES) {
    test(`${lang} ${name} has live figures that follow its links, MathML, a question and its judge`, async ({
      page,
      site,
    }) => {
      test.slow();
      const loaded = [];
      page.on("request", (request) => request.url().startsWith("http") && loaded.push(request.url()));
      await page.goto(`${site}${folder}${name}.html`);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.locator("main > details > p").first()).toBeHidden();
      await read(page);
      await expect(page.locator("main > details > p").first()).toBeVisible();

      const fallbacks = await page.locator("heat-walk").evaluateAll((all) => all.map((one) => one.textContent));
      expect(fallbacks.length).toBeGreaterThanOrEqual(4);
      expect(fallbacks).not.toContain("");
      await expect(page.locator('math[display="block"]').first()).toBeVisible();
      const text = await page.locator("main > :not(pre)").evaluateAll((all) => all.map((one) => one.textContent));
      expect(text.join("\n"), "Markdown or TeX left as it was typed").not.toMatch(/[$*`\\|]/);
      expect(new Set((await linksOf(page)).filter((link) => !link.startsWith(site)))).toEqual(new Set(JUDGES[name]));
      // A page without models has the small script, which loads the other for its trees and curves.
      const scripts = NAMES.indexOf(name) < 3 ? ["heatwalk-models.js", "heatwalk.js"] : ["heatwalk-models.js"];
      expect(loaded.slice(1).sort()).toEqual(
        [...scripts, "lessons/lessons.css", "theme.js"].map((file) => site + file),
      );
      expect(await accessibilityFaults(page)).toEqual([]);

      await page.emulateMedia({ reducedMotion: "reduce" });
      await expectLinksToChangePictures(page);
      expect(await accessibilityFaults(page)).toEqual([]);
    });
  }

  for (const name of ["index", ...NAMES]) {
    test(`${lang} ${name} works from a file, at 320 px, in the dark`, async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 700 });
      await page.emulateMedia({ colorScheme: "dark" });
      await page.goto(onDisk(`${folder}${name}.html`));
      await read(page);
      expect(await overflows(page)).toEqual([]);
      expect(await accessibilityFaults(page)).toEqual([]);

      const files = (await linksOf(page)).filter((link) => link.startsWith("file:"));
      expect(files).toContain(`${onDisk("index.html")}#lang=${lang}`);
      expect(files.filter((link) => !existsSync(fileURLToPath(link)))).toEqual([]);
      await page.locator(`header a[hreflang="${other}"]`).click();
      await expect(page).toHaveURL(onDisk(`${FOLDERS[other]}${name}.html`));
    });
  }

  test(`${lang}: the index leads through the lessons in order, and back`, async ({ page, site }) => {
    await page.goto(`${site}${folder}index.html`);
    expect(await accessibilityFaults(page)).toEqual([]);
    const titles = await page.locator(".course a").allTextContents();
    expect(titles).toHaveLength(NAMES.length);
    await page.locator(".course li").first().click();
    for (const [at, name] of NAMES.entries()) {
      if (at > 0) await page.locator('a[rel="next"]').click();
      await expect(page).toHaveURL(`${site}${folder}${name}.html`);
      await expect(page.locator("h1")).toHaveText(titles[at]);
    }
    await expect(page.locator('a[rel="next"]')).toHaveCount(0);
    await page.locator('a[rel="prev"]').click();
    await expect(page).toHaveURL(`${site}${folder}${NAMES.at(-2)}.html`);
  });

  test(`${lang}: a caption opens its scene in the playground, in the same language`, async ({ page, site }) => {
    await page.goto(`${site}${folder}snail-two-ways.html`);
    await page.locator("summary").click();
    await page.locator("details figcaption a").click();
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    const figure = page.locator(".figure heat-walk");
    const shown = await figure.evaluate((element) => element.ready.then(() => [element.step, element.answer]));
    expect(shown).toEqual([10, 319 / 512]);
  });
}

for (const name of NAMES) {
  test(`ko ${name}: a figure shows no English word that the text lacks`, async ({ page, site }) => {
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.drawn = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.drawn.add(text);
        fillText.call(this, text, ...place);
      };
    });
    await page.goto(`${site}${FOLDERS.ko}${name}.html`);
    await read(page);
    for (const figure of await page.locator("heat-walk").all()) await pictureOf(figure);

    // The Code panel is a listing.
    const cards = await page.locator('heat-walk:not([panel="code"]) .card').allInnerTexts();
    const drawn = await page.evaluate(() => [...window.drawn]);
    expect(drawn).not.toEqual([]);
    const prose = await page.evaluate(() =>
      [...document.querySelectorAll("main :is(p, li, figcaption)")].map((one) => one.textContent).join(" "),
    );
    const known = prose.toLowerCase().match(/[a-z]+/g);
    // Single letters and capitals, as in E[2] or HHT, are symbols.
    const shown = [...cards, ...drawn].join(" ").match(/[A-Za-z]*[a-z]{2,}/g) ?? [];
    expect(shown.filter((word) => !known.includes(word.toLowerCase()))).toEqual([]);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson shows its formulas and each figure's fallback", async ({ page, site }) => {
    await page.goto(`${site}lessons/paths-to-layers.html`);
    await expect(page.getByText("A heatmap of a knight that starts in the corner")).toBeVisible();
    await expect(page.locator(".formula mfrac").first()).toBeVisible();
  });
});
