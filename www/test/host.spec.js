// What a figure meets on other people's pages.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, expect, heatOf, openPanel, PANELS, survey, test } from "./site.js";

const KNIGHT = '<heat-walk size="3" steps="2" step="1"><a href="#">A picture of the knight</a></heat-walk>';
const AFTER_ONE_MOVE = ["...", "..#", ".#."];
const policy = (more) => ({ headers: { "content-security-policy": `default-src 'self'; script-src 'self' ${more}` } });

test("it works from a file", async ({ page }, info) => {
  writeFileSync(info.outputPath("heatwalk.js"), readFileSync(join(dist, "heatwalk.js")));
  writeFileSync(info.outputPath("post.html"), `<!doctype html><script src="heatwalk.js"></script>${KNIGHT}`);
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  expect(await heatOf(page.locator("heat-walk"), 3, 3)).toEqual(AFTER_ONE_MOVE);
});

test("it works in a sandboxed srcdoc frame, where storage and history throw", async ({ page, post, site }) => {
  const inner = `<script src="${site}heatwalk.js"></script>${KNIGHT}`.replaceAll('"', "&quot;");
  await post(`<iframe sandbox="allow-scripts" width="600" height="800" srcdoc="${inner}"></iframe>`);
  const figure = page.frameLocator("iframe").locator("heat-walk");
  expect(await heatOf(figure, 3, 3)).toEqual(AFTER_ONE_MOVE);
  await figure.getByRole("button", { name: "Step forward" }).click();
  await expect(figure.locator(".number")).toHaveText("6.25%");
});

test("where a CSP forbids wasm the fallback stays, with a plain reason", async ({ page, post }) => {
  const figure = await post(KNIGHT, policy(""));
  await expect(figure.getByText("The live figure needs WebAssembly")).toBeVisible();
  await expect(page.getByRole("link")).toBeVisible();
  expect(await figure.evaluate((element) => element.ready.catch(({ code }) => code))).toBe("unsupported");
});

test("a strict CSP that allows wasm has nothing to report, in any panel", async ({ page, post }) => {
  const reports = [];
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && reports.push(message.text()));
  const figure = await post(KNIGHT.replace("size", 'toolbar="full" cell="1,2" size'), policy("'wasm-unsafe-eval'"));
  expect(await heatOf(figure, 3, 3)).toEqual(AFTER_ONE_MOVE);
  await expect(page.getByRole("link")).toBeHidden();
  for (const panel of PANELS) {
    await openPanel(figure, panel);
    await expect(figure.getByRole("tabpanel")).toBeVisible();
  }
  expect(reports).toEqual([]);
});

test("the script makes no request, so no MIME type of wasm can be wrong", async ({ page, post }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  expect(await heatOf(await post(KNIGHT), 3, 3)).toEqual(AFTER_ONE_MOVE);
  expect(requests.filter((name) => name !== "favicon.ico")).toEqual(["post.html", "heatwalk.js"]);
});

for (const ratio of [1.5, 2, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: ratio });
    test(`the canvas has one pixel for each of the device's, at ratio ${ratio}`, async ({ post }) => {
      const figure = await post(KNIGHT);
      expect(await heatOf(figure, 3, 3)).toEqual(AFTER_ONE_MOVE);
      const canvas = figure.locator("canvas");
      const { width } = await canvas.boundingBox();
      expect(await canvas.evaluate((element) => element.width)).toBeCloseTo(width * ratio, 0);
    });
  });
}

test.describe(() => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 2400, height: 400 } });
  test("the canvas stays under the size that iOS leaves blank", async ({ post }) => {
    const figure = await post(KNIGHT, { head: "<style>heat-walk { --heatwalk-width: 2300px }</style>" });
    const pixels = () => figure.locator("canvas").evaluate(({ width, height }) => width * height);
    await expect.poll(pixels).toBeGreaterThan(16e6);
    expect(await pixels()).toBeLessThanOrEqual(16_777_216);
  });
});

test("its keys do not turn the host's page, and it takes no focus, scroll or address", async ({ page, post }) => {
  const host = `<script>window.keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>`;
  const playing = '<heat-walk autoplay repeat panel="cell" cell="2,2"></heat-walk>';
  const figure = await post(`${host}${playing}<p style="height: 300vh">`);
  await expect.poll(() => figure.evaluate((element) => element.step)).toBeGreaterThan(0);
  const state = () => page.evaluate(() => [keys, scrollY, location.hash, document.activeElement.localName]);
  await page.keyboard.press("ArrowRight");
  expect(await state()).toEqual([["ArrowRight"], 0, "", "body"]);

  await figure.getByRole("application").focus();
  for (const key of ["ArrowRight", "Space", "End", "Home", "s"]) await page.keyboard.press(key);
  expect(await state()).toEqual([["ArrowRight", "s"], 0, "", "heat-walk"]);
  await figure.locator("canvas").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  test("a finger on the board scrolls the page", async ({ page, post }) => {
    const [, [, middle]] = await survey(await post(`${KNIGHT}<p style="height: 300vh">`), 3, 3);
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: middle.x, y: middle.y });
    for (const by of [40, 80, 120, 160]) await touch("touchMove", { x: middle.x, y: middle.y - by });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
});

test("the host's CSS cannot break it", async ({ post }) => {
  const picture = async (css) => {
    const figure = await post(KNIGHT, { head: `<style>body { margin: 0 } ${css}</style>` });
    await survey(figure, 3, 3);
    return figure.locator(".card").screenshot();
  };
  const hostile = `div, p, button, canvas, svg, select, span { all: revert !important; margin: 30px !important; color: red !important }
    main { font-size: 40px; line-height: 3; letter-spacing: 5px; text-transform: uppercase; text-align: right; direction: rtl; white-space: pre; text-indent: 3em }`;
  expect((await picture(hostile)).equals(await picture(""))).toBe(true);
});

test("custom properties and parts restyle it", async ({ post }) => {
  const css = `heat-walk { --heatwalk-accent: rgb(0, 128, 0); --heatwalk-empty: rgb(1, 2, 3) } ::part(title) { font-size: 21px }`;
  const figure = await post(KNIGHT, { head: `<style>${css}</style>` });
  await expect(figure.getByRole("button", { name: "Play" })).toHaveCSS("background-color", "rgb(0, 128, 0)");
  await expect(figure.locator(".title")).toHaveCSS("font-size", "21px");
  expect((await survey(figure, 3, 3))[1][1].colour).toEqual([1, 2, 3, 255]);
});

test("theme=auto follows the host page rather than the system", async ({ page, post }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const figure = await post(KNIGHT, { head: "<style>.night body { background: #111; color: #eee }</style>" });
  await expect(figure.locator(".frame")).toHaveCSS("color-scheme", "light");
  await page.evaluate(() => document.documentElement.classList.add("night"));
  await expect(figure.locator(".frame")).toHaveCSS("color-scheme", "dark");
  expect(Math.max(...(await survey(figure, 3, 3))[1][1].colour.slice(0, 3))).toBeLessThan(40);
  await page.evaluate(() => Object.assign(document.documentElement, { className: "", lang: "ko" }));
  await expect(figure.locator(".title")).toHaveText("1번 움직인 나이트는 어디에 있을까?");
  await expect(figure.locator(".frame")).toHaveCSS("color-scheme", "light");
});

test("it prints light, without buttons, even if it was never scrolled to", async ({ page, post }) => {
  const dark = KNIGHT.replace("size", 'theme="dark" size');
  const figure = await post(`<p style="height: 400vh"></p>${dark}`);
  await expect(figure.locator(".cover")).toHaveCount(0);
  await page.emulateMedia({ media: "print" });
  const printed = await figure.evaluate((element) => {
    dispatchEvent(new Event("beforeprint"));
    const find = (part) => element.shadowRoot.querySelector(part);
    const style = (part) => getComputedStyle(find(part));
    return [
      find(".number").textContent,
      style(".frame").colorScheme,
      style(".buttons").display,
      find("canvas").width > 300,
    ];
  });
  expect(printed).toEqual(["25%", "light", "none", true]);
  expect(await heatOf(figure, 3, 3)).toEqual(AFTER_ONE_MOVE);
});
