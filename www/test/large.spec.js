// Models of a judge's size, in a page.
import { model } from "./models.js";
import { answerOf, expect, press, test } from "./site.js";

test("a figure of 10^18 steps plays the first ones, and then jumps to the last", async ({ post }) => {
  const figure = await post(model("long-walk", `ask="paths" mod="1000000007" params="K=10**18" step="2"`));
  await expect(figure.locator(".digits")).toHaveText("183157429");
  await expect(figure.locator(".title")).toContainText("2 moves");
  await figure.getByRole("slider").press("End");
  await expect(figure.locator(".title")).toContainText("10^18 moves");
  await expect(figure.locator(".answer")).toContainText("183157429");
  await press(figure, "Step back");
  await expect(figure.locator(".title")).toContainText(/ \d{2,4} moves/);
});

test("a judge's largest input stops and goes on with its figure @slow", async ({ page, playground }) => {
  test.setTimeout(180_000);
  const figure = await playground("entry=cf540d");
  const answer = page.locator("#judge-answer");
  await page.locator("#judge-input").fill("100 100 100");
  await press(figure, "Stop");
  await expect(answer).toContainText("Stopped");
  await expect(figure.locator(".answer")).toContainText(/Stopped · \d+%/);
  await press(figure, "Continue");
  // By symmetry, each of the three species is as likely to be the last.
  await expect(answer).toContainText("0.333333333333 0.333333333333 0.333333333333", { timeout: 120_000 });
});

test("millions of states can be stopped, and then solved @slow", async ({ post }) => {
  test.setTimeout(180_000);
  const figure = await post(model("sushi", `params="dishes=[3]*300"`));
  await press(figure, "Stop");
  await expect(figure.locator(".long-work")).toContainText("Stopped");
  await figure.locator(".long-work").getByRole("button").click();
  expect(await answerOf(figure)).toBeCloseTo(3137.385791, 5);
});
