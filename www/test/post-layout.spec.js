// The board and its explanation in a post's column, in a frame and in a slide; and pages that are not up to date.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dist, expect, survey, test } from "./site.js";

const pitchOf = async (figure) => {
  const [[first, second]] = await survey(figure, 8, 8);
  return second.x - first.x;
};
/** From this many pixels across, a tile has its number. */
const READABLE = 31;

for (const panel of ["cell", "code", "check"]) {
  test(`in a 720 px column the board and the ${panel} panel are seen together`, async ({ page, post }) => {
    await page.setViewportSize({ width: 736, height: 640 });
    const figure = await post(`<heat-walk step="4" cell="2,2" panel="${panel}"></heat-walk>`);
    expect(await pitchOf(figure)).toBeGreaterThan(READABLE);
    for (const part of ["board", "player", "panel"])
      await expect(figure.locator(`[part=${part}]`)).toBeInViewport({ ratio: 1 });
  });
}

for (const width of [340, 560, 720]) {
  test(`in a frame ${width} px wide the board stays readable, and the code panel scrolls`, async ({ page, post }) => {
    await post(`<iframe src="embed.html#step=4&panel=code" width="${width}" height="640"></iframe>`);
    const figure = page.frameLocator("iframe").locator("heat-walk");
    expect(await pitchOf(figure)).toBeGreaterThan(READABLE);
    await figure.getByRole("button", { name: "Copy", exact: true }).scrollIntoViewIfNeeded();
    await expect(figure.locator("[part=board]")).toBeInViewport({ ratio: 0.99 });
  });
}

for (const [width, height] of [
  [1920, 1080],
  [800, 500],
]) {
  test(`in a reveal.js slide of ${width}×${height} the canvas is sharp, and the player is on screen`, async ({
    page,
    post,
  }) => {
    await page.setViewportSize({ width, height });
    await post(
      `<div class="reveal"><div class="slides"><section><h2>One</h2></section>
      <section><h2>The knight</h2><heat-walk step="4"></heat-walk></section></div></div>`,
      { head: "<style>main { height: 100vh }</style>" },
    );
    const file = (name) => fileURLToPath(new URL(`../../node_modules/reveal.js/dist/${name}`, import.meta.url));
    await page.addStyleTag({ path: file("reveal.css") });
    await page.addScriptTag({ path: file("reveal.js") });
    await page.evaluate(() => Reveal.initialize().then(() => Reveal.next()));
    const figure = page.locator("heat-walk");
    await expect(figure.locator("[part=card]")).toBeInViewport({ ratio: 1 });
    await page.waitForFunction(() => document.getAnimations().length === 0);
    // A change to the page has the figure measure its slide again, which it now fills.
    await page.evaluate(() => document.body.classList.add("changed"));
    const stretch = () =>
      figure.locator("canvas").evaluate((canvas) => {
        const box = canvas.getBoundingClientRect();
        return Math.max(Math.abs(box.width - canvas.width), Math.abs(box.height - canvas.height));
      });
    await expect.poll(stretch).toBeLessThan(1.5);
    const tile = (await survey(figure, 8, 8))[2][4];
    await page.mouse.click(tile.x, tile.y);
    expect(await figure.evaluate(({ cell }) => cell)).toEqual([2, 4]);
    await expect(figure.locator("[part=card]")).toBeInViewport({ ratio: 1 });
  });
}

test("its Korean is right on a page in EUC-KR", async ({ post }) => {
  const headers = { "content-type": "text/html; charset=euc-kr" };
  const figure = await post('<heat-walk problem="snail" step="2"></heat-walk>', { lang: "ko", headers });
  await expect(figure.locator("[part=title]")).toHaveText("2일 뒤 달팽이는 어디에 있을까?");
});

for (const script of ["heatwalk.js", "heatwalk-models.js"]) {
  test(`${script} is ASCII, and begins with its licences`, () => {
    const bytes = readFileSync(join(dist, script));
    expect(bytes.every((byte) => byte < 128)).toBe(true);
    const [notice] = bytes.toString().match(/^\/\*![\s\S]*?\*\//);
    for (const part of [
      "The Heatwalk contributors",
      "Google LLC",
      "Permission is hereby granted",
      "Redistribution and use",
    ])
      expect(notice).toContain(part);
  });
}

test("a browser without DecompressionStream is told that it is too old", async ({ page, post }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  const figure = await post("<heat-walk></heat-walk>");
  await expect(figure.locator("[part=error]")).toContainText("This browser is too old");
});
