// Reading and copying the answer, as a learner does before comparing it with a judge's.
import { MODEL_ENTRIES } from "../library/entries.js";
import { expect, press, test } from "./site.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

/** Copies the final answer, which must be whole on the screen, and gives what the clipboard then has. */
async function copiedAnswer(figure) {
  const [final, digits] = [figure.locator(".final"), figure.locator(".digits")];
  await final.locator(".copy").tap();
  await expect(final).toContainText(/Copied|복사했어요/);
  for (const part of [digits, final.locator(".copy")]) await expect(part).toBeInViewport({ ratio: 1 });
  const isCut = (parts) => parts.some((part) => part.scrollWidth > part.clientWidth);
  expect(await figure.locator(".final, .final :is(.line, .name, .digits)").evaluateAll(isCut)).toBe(false);
  const copied = await figure.page().evaluate(() => navigator.clipboard.readText());
  await expect(digits).toHaveText(copied);
  return copied;
}

test("on a phone, the final answer of typed numbers can be read and copied at any step", async ({ page, site }) => {
  await page.goto(`${site}library.html#q=1344`);
  await page.locator(".cards li:not([hidden])").getByRole("link").click();
  await page.getByText("Change", { exact: true }).tap();
  await page.locator("#parameter-A").fill("37");
  await page.locator("#parameter-B").fill("81");
  const figure = page.locator(".figure heat-walk");
  await expect(figure.locator(".digits")).toHaveText("0.5646531663");
  await press(figure, "Step back");
  expect(await copiedAnswer(figure)).toBe("0.5646531663");
});

test("on a phone, a link to each published sample has a final answer that its judge accepts @slow", async ({
  page,
  playground,
}) => {
  test.setTimeout(300_000);
  for (const [at, { id, judge }] of MODEL_ENTRIES.entries()) {
    const sample = judge.samples.findLast(({ output }) => output);
    if (!sample) continue;
    await test.step(id, async () => {
      await page.goto("about:blank");
      const figure = await playground(
        new URLSearchParams({ entry: id, input: sample.input, lang: at % 2 ? "ko" : "en" }),
      );
      const wanted = Number(sample.output.trim().split(/\s+/)[0]);
      const tolerance = judge.tolerance ?? (judge.decimals ? 10 ** -judge.decimals / 2 : 0);
      const error = Math.abs(Number(await copiedAnswer(figure)) - wanted);
      expect(error).toBeLessThanOrEqual(tolerance * (judge.relative ? Math.max(1, wanted) : 1));
    });
  }
});

// From Python's fractions: a listing of the paths, and for the snail a binomial sum.
for (const [keys, digits] of [
  ["problem=knight&size=7&start=2,3&steps=5", "0.2341918945"],
  ["problem=robot&odds=13,29,41,17&steps=7", "0.2266839815"],
  ["problem=snail&depth=47&steps=26", "0.3371441146"],
])
  test(`on a phone, the final answer of ${keys} has a judge's digits`, async ({ playground }) => {
    expect(await copiedAnswer(await playground(keys))).toBe(digits);
  });

test("in a post with no clipboard API, a count that is too long to show is copied whole", async ({ page, post }) => {
  const figure = await post('<heat-walk problem="walk" size="3" edge="wrap" ask="paths" steps="50"></heat-walk>');
  await expect(figure.locator(".digits")).toHaveText("1.26765060023e30");
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
  await expect(async () => {
    await figure.getByRole("button", { name: "Copy the final answer" }).press("Enter");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(String(4n ** 50n));
  }).toPass();
});
