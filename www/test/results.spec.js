// A number is shown only beside the inputs that produced it, and inputs stay as they were typed.
import { enter, entryHash, recordCanvasTexts, shownIn, valuesIn } from "./shown.js";
import { answerOf, expect, press, test } from "./site.js";

test.beforeEach(({ context }) => recordCanvasTexts(context));

const expectNoValues = (page) => expect.poll(async () => valuesIn(await shownIn(page))).toEqual([]);

test("an input that is too large is refused at its field, and the last answer goes", async ({ page, playground }) => {
  const figure = await playground(entryHash("boj13250", { step: "0" }));
  await expect(figure.locator(".final")).toContainText("3.9");
  await enter(page.locator("#parameter-N"), "1000000000");
  await expectNoValues(page);
  await expect(page.locator("#parameter-N-error")).toContainText("Try a smaller number.", { timeout: 60_000 });
  await press(page, "Show the model's code");
  await expect(page.locator("#model-error")).toBeEmpty();
  await expect(figure.locator(".answer")).toContainText("No answer for these inputs");
  await expectNoValues(page);
  await enter(page.locator("#parameter-N"), "2");
  await expect.poll(() => answerOf(figure)).toBeCloseTo(7 / 6, 12);
  await expect(page.locator("#parameter-N-error")).toHaveCount(0);
});

test("while the robot computes, nothing of the snail stands in for it", async ({ page, playground }) => {
  const figure = await playground("problem=snail&depth=3&steps=2&step=2");
  await expect.poll(async () => (await shownIn(page)).board.join()).toMatch(/day/i);
  const snail = valuesIn(await shownIn(page));
  await page.evaluate(() => Object.assign(location, { hash: "problem=robot&steps=28&step=28" }));
  await expect(figure.locator(".title")).toContainText("robot");
  const shown = await shownIn(page);
  expect(shown.board.join()).not.toMatch(/day/i);
  expect(valuesIn(shown).filter((text) => snail.includes(text))).toEqual([]);
});

test("the robot's estimate answers what is asked, and refuses a modulus", async ({ page, site }) => {
  await page.goto(`${site}#problem=robot&steps=60&estimate=1`);
  const guess = page.locator(".guess");
  const estimated = async () => Number((await guess.locator("strong").innerText()).replace("≈", ""));
  await expect(guess).toContainText("No cell visited twice");
  await page.getByText("More settings").click();

  // There are about 1.177 × 2.63816^k × k^(11/32) walks of k steps (OEIS A001411). A walk that is alive makes one
  // more move, so the expected moves are 1 + 4/4 + 12/16 + 36/64 + 100/256 + …
  await page.getByLabel("Question").selectOption("moves");
  await expect(guess).toContainText("Expected moves");
  await expect.poll(estimated).toBeCloseTo(4.58, 1);
  await page.getByLabel("Question").selectOption("paths");
  await expect(guess).toContainText("Number of paths");
  await expect.poll(async () => (await estimated()) / 9.1e25).toBeCloseTo(1, 1);

  await expect(page.locator(".statement")).not.toContainText("How likely");
  const board = await page.locator(".estimate canvas").elementHandle();
  // The legend counts paths too. The likeliest of some thousand cells has about a thousandth of them.
  await expect.poll(() => board.evaluate(({ texts }) => texts.at(-1))).toMatch(/e2[23]$/);

  await page.getByLabel("Also modulo").selectOption("998244353");
  await expect(page.locator("#mod-error")).toContainText("An estimate has no remainder");
  await expect(guess.locator("strong")).toHaveText("–");
});

test("a slice that a smaller input lacks gives way to the nearest, also after a reload", async ({
  page,
  playground,
}) => {
  const figure = await playground(entryHash("cf540d", { view: "backward" }));
  for (const [name, value] of Object.entries({ r: "8", s: "10", p: "6" }))
    await enter(page.locator(`#parameter-${name}`), value);
  const slider = figure.getByRole("slider", { name: "paper" });
  await expect(slider).toHaveAttribute("aria-valuetext", "6");
  await slider.fill("5");
  await expect(page).toHaveURL(/slice=paper%3D5/);
  await enter(page.locator("#parameter-p"), "4");
  await expect(page).toHaveURL(/slice=paper%3D4/);
  for (const _ of ["before the reload", "after it"]) {
    await expect(slider).toHaveAttribute("aria-valuetext", "4");
    // Every pair of 1 to 8 rocks and 1 to 10 scissors can be reached with all the papers alive.
    await expect.poll(async () => valuesIn({ board: (await shownIn(page)).board }).length).toBeGreaterThan(20);
    await page.reload();
  }
});

test("a misspelt key is named in an attribute, a link and a frame, and no answer is shown", async ({
  page,
  post,
  site,
}) => {
  const figure = await post('<heat-walk sise="3" steps="2" role="figure" data-size="9"></heat-walk>');
  await expect(figure).toContainText('sise "3" is not a key: did you mean size?');
  await expect(answerOf(figure)).rejects.toThrow("sise");
  await figure.evaluate((element) => {
    element.removeAttribute("sise");
    element.setAttribute("size", "3");
  });
  expect(await answerOf(figure)).toBe(1 / 16);
  await figure.evaluate((element) => element.setAttribute("setp", "1"));
  await expect(figure).toContainText("did you mean step?");

  await page.goto(`${site}embed.html#sise=3&steps=2&lang=ko`);
  await expect(page.locator("heat-walk")).toContainText("size 키를 쓰려던 것인가요?");

  await page.goto(`${site}#sise=3&steps=2&utm_source=blog`);
  await expect(page.getByRole("alert")).toContainText("did you mean size?");
  await expectNoValues(page);
  await press(page, 'Leave out "sise"');
  await expect.poll(() => answerOf(page.locator(".figure heat-walk"))).toBe(3 / 16);
});
