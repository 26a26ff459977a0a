// The fields and sliders that an author gives to readers.
import { enter, expect, test } from "./site.js";

const COINS =
  "n = 2&#10;p = 0.5&#10;start = 0&#10;steps = n&#10;def step(x): return x + flip(p)&#10;def score(x): return x";

test("inputs set a model's parameters, each without losing the other", async ({ post }) => {
  const figure = await post(
    `<heat-walk problem="model" model="${COINS}" step="2" inputs="n=1..10 p=0..1"></heat-walk>`,
  );
  await figure.getByRole("slider", { name: "n", exact: true }).fill("10");
  await expect(figure.locator(".number")).toHaveText("5");
  await figure.getByRole("slider", { name: "p", exact: true }).fill("30");
  await expect(figure.locator(".number")).toHaveText("3");
  await expect(figure).toHaveAttribute("params", "n=10; p=0.3");
});

test("a post's figure shows no number while its reader's input is refused", async ({ post }) => {
  const figure = await post('<heat-walk size="3" steps="2" step="2" inputs="start"></heat-walk>');
  const start = figure.getByRole("textbox", { name: "Start" });
  await expect(figure.locator(".number")).toHaveText("6.25%");
  await enter(start, "9,9");
  await expect(figure.locator(".number")).toHaveText("–");
  await enter(start, "2,2");
  await expect(figure.locator(".number")).toHaveText("6.25%");
});
