// The code panel on the screen. Its listings are run, and stepped through, in www/test-dom.
import { accessibilityFaults } from "./share.js";
import { expect, test } from "./site.js";

test.use({ reducedMotion: "reduce" });

const button = (figure, name) => figure.getByRole("button", { name, exact: true });
const lit = (figure) => figure.locator(".listing [aria-current=true]");
const OPEN = '<heat-walk panel="code"></heat-walk>';

test("a listing's keywords and numbers have colours of their own", async ({ post }) => {
  const figure = await post(OPEN);
  await expect(figure.locator(".listing")).toBeVisible();
  const colourOf = (text) =>
    figure
      .locator(".listing")
      .getByText(text, { exact: true })
      .first()
      .evaluate((token) => getComputedStyle(token).color);
  const plain = await figure.locator(".listing").evaluate((listing) => getComputedStyle(listing).color);
  expect(new Set([plain, await colourOf("for"), await colourOf("8")]).size).toBe(3);
});

test("it runs by keyboard, keeping the lit line in view and the page still", async ({ page, post }) => {
  const figure = await post('<heat-walk problem="walk" edge="retry" goals="2,2" panel="code"></heat-walk>');
  await button(figure, "Java").click();
  await expect(figure.locator(".listing")).toContainText("public class");
  await button(figure, "Run").focus();
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("Enter");
  await expect(lit(figure)).toContainText("nxt[nr][nc] +=");
  await page.keyboard.press("Space");
  await expect(button(figure, "Run")).toBeFocused();
  const [line, box] = [await lit(figure).boundingBox(), await figure.locator(".listing").boundingBox()];
  expect(line.y).toBeGreaterThanOrEqual(box.y);
  expect(line.y + line.height).toBeLessThanOrEqual(box.y + box.height);
  expect(await figure.locator(".listing").evaluate((listing) => listing.scrollTop)).toBeGreaterThan(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("with mod, the knight's program can still be stepped through", async ({ post }) => {
  const figure = await post('<heat-walk size="3" steps="2" mod="998244353" panel="code"></heat-walk>');
  await button(figure, "Run").click();
  await expect(lit(figure)).toContainText("nxt[nr][nc]");
});

test("the listing is copied, or selected where copying is forbidden", async ({ context, page, post }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const figure = await post(OPEN);
  await expect(figure.locator(".listing")).toBeVisible();
  const source = `${(await figure.locator(".listing div").allTextContents()).join("\n")}\n`;
  expect(source).toContain("for t in range(k):");
  await button(figure, "Copy").click();
  await expect(button(figure, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(source);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("forbidden"));
    document.execCommand = () => false;
  });
  await button(figure, "Copied").click();
  await expect(figure.getByRole("alert")).toContainText("Selected");
  expect((await page.evaluate(() => `${getSelection()}`)).trim()).toBe(source.trim());
});

for (const [width, lang, theme] of [
  [1280, "en", "light"],
  [360, "ko", "dark"],
]) {
  test(`at ${width} px it fits, suits a finger and passes axe`, async ({ page, post }) => {
    await page.setViewportSize({ width, height: 800 });
    const figure = await post(`<h1>Post</h1><heat-walk panel="code" cell="0,0" theme="${theme}"></heat-walk>`, {
      lang,
    });
    await expect(lit(figure)).toBeVisible();
    for (const target of await figure.locator(".page button").all()) {
      const { width, height } = await target.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
}
