// Walks with no end, by keyboard and in the playground.
import { answerOf, expect, press, test } from "./site.js";

const part = (figure, name) => figure.locator(`[part=${name}]`);

test("with no end, the timeline's last stop is the limit", async ({ page, post }) => {
  const figure = await post('<heat-walk steps="inf" ask="moves"></heat-walk>');
  expect(await answerOf(figure)).toBeCloseTo(101338 / 51901, 12);
  await part(figure, "board").focus();
  await page.keyboard.press("End");
  await expect(part(figure, "card")).toContainText("101338/51901");
  await expect(part(figure, "player")).toContainText("∞");
  expect(await figure.evaluate((element) => element.step)).toBe(Infinity);
});

test("the playground asks for no end, moves and a prime with no code, and a reload keeps them", async ({
  page,
  playground,
}) => {
  const figure = await playground("problem=snail&depth=5&steps=4");
  await page.getByRole("checkbox", { name: "No end" }).check();
  await page.getByText("More settings").click();
  await page.getByRole("combobox", { name: "Question" }).selectOption("moves");
  await page.locator("select", { hasText: "998244353" }).selectOption("998244353");
  await expect(part(figure, "card")).toContainText("809/256");
  await expect(page).toHaveURL(/mod=998244353/);
  await page.reload();
  await expect(part(figure, "card")).toContainText("809/256");
  // 809 times the inverse of 256, which is 994344961.
  await expect(part(figure, "balance")).toContainText(`≡ ${(809n * 994344961n) % 998244353n} `);

  await press(page, "Robot");
  await expect(page.getByRole("checkbox", { name: "No end" })).toHaveCount(0);
  await press(page, "Snail");
  await page.getByRole("checkbox", { name: "No end" }).uncheck();
  await expect(part(figure, "player")).not.toContainText("∞");
});
