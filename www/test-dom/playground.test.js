// What the playground answers to what is typed in it.
import { entryHash } from "../test/shown.js";
import { answerOf, enter, expect, poll, press, test } from "./site.js";

test("each tab shows its problem, and keeps what was typed in it", async ({ page, playground }) => {
  const figure = await playground();
  await page.locator("#size").fill("5");
  for (const [tab, title] of [
    ["Robot", "Where is the robot"],
    ["Snail", "How high is the snail"],
    ["Your own walk", "Where is the walker"],
    ["Knight", "Where is the knight"],
  ]) {
    await page.getByRole("navigation").getByRole("button", { name: tab }).click();
    await expect(figure.locator(".title")).toContainText(title);
  }
  await expect(page.locator("#size")).toHaveValue("5");
});

test("the robot's four sliders always add up to 100", async ({ page, playground }) => {
  const figure = await playground("problem=robot&steps=2&step=2");
  await page.getByRole("slider", { name: "East" }).fill("70");
  await expect(page.locator("#odds")).toHaveValue("70,10,10,10");
  await expect(page.getByRole("slider", { name: "North" })).toHaveValue("10");
  // It fails by turning straight back: 2 × (0.7 × 0.1 + 0.1 × 0.1).
  await expect(figure.locator(".number")).toHaveText("84%");
});

for (const [problem, input, answers, shown] of [
  ["knight", "8 1 1 4\r\n", ["0.0986328125"], "9.863%"],
  ["knight", "n = 3, k = 2, row = 0, column = 0", ["0.0625"], "6.25%"],
  ["robot", "2  25\t25 25 25", ["0.75"], "75%"],
  ["snail", "2\n3 2\n\n5 4\n", ["n = 3, m = 2 0.9375000000", "n = 5, m = 4 0.9960937500"], "93.75%"],
]) {
  test(`the judge's box answers ${JSON.stringify(input)}`, async ({ page, playground }) => {
    const figure = await playground(`problem=${problem}`);
    await page.locator("#judge-input").fill(input);
    await expect(page.locator(".answers > *")).toHaveText(answers);
    await expect(figure.locator(".number")).toHaveText(shown);
  });
}

test("percents that do not add up are the judge's error", async ({ page, playground }) => {
  await playground("problem=robot");
  await page.locator("#judge-input").fill("2 25 25 25 30");
  await expect(page.locator("#judge-answer")).toContainText("add up to 105");
  await expect(page.locator("#judge-input")).toHaveValue("2 25 25 25 30");
});

test("beside the answer stand arrivals, losses and the expected moves", async ({ playground }) => {
  // Half of the walkers fall on each move: 1 + 1/2 + 1/4.
  const figure = await playground("problem=walk&size=2x5&steps=3&moves=0,1+-1,0&goals=0,3");
  await expect(figure.locator("[part=ledger] p")).toHaveText([
    "Arrivals per move",
    "Losses per move",
    "Expected moves made, within 3: 1.75",
  ]);
});

for (const [scene, answer] of [
  ["problem=knight&size=3&steps=2&base=1&start=1,1", 1 / 16],
  ["problem=snail&depth=5&steps=4", 255 / 256],
]) {
  test(`"Edit as my own" carries over ${scene}`, async ({ page, playground }) => {
    const figure = await playground(scene);
    await page.getByText("More settings").click();
    await press(page, "Edit as my own");
    await expect(figure).toHaveAttribute("problem", "walk");
    expect(await answerOf(figure)).toBe(answer);
  });
}

test("the playground asks for no end, moves and a prime with no code, and a reload keeps them", async ({
  page,
  playground,
}) => {
  const figure = await playground("problem=snail&depth=5&steps=4");
  await page.getByRole("checkbox", { name: "No end" }).check();
  await page.getByText("More settings").click();
  await page.getByRole("combobox", { name: "Question" }).selectOption("moves");
  await page.locator("select", { hasText: "998244353" }).selectOption("998244353");
  await expect(figure.locator("[part=card]")).toContainText("809/256");
  await poll(page.url).toMatch(/mod=998244353/);
  await page.reload();
  await expect(figure.locator("[part=card]")).toContainText("809/256");
  // 809 times the inverse of 256, which is 994344961.
  await expect(figure.locator("[part=balance]")).toContainText(`≡ ${(809n * 994344961n) % 998244353n} `);

  await press(page, "Robot");
  await expect(page.getByRole("checkbox", { name: "No end" })).toHaveCount(0);
  await press(page, "Snail");
  await page.getByRole("checkbox", { name: "No end" }).uncheck();
  await expect(figure.locator("[part=player]")).not.toContainText("∞");
});

test("a bad link names its fault, and offers a way on", async ({ page, site }) => {
  await page.goto(`${site}#problem=robot&depth=3`);
  await expect(page.getByRole("alert")).toContainText('depth "3" belongs to another problem');
  await press(page, 'Leave out "depth"');
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a pasted figure stays on its last step, and Share says when it leaves a field out", async ({
  page,
  playground,
}) => {
  const figure = await playground("problem=robot");
  await page.locator("#judge-input").fill("2 25 25 25 25");
  await expect(figure.locator(".number")).toHaveText("75%");
  await page.locator("#steps").fill("14");
  await expect(figure.locator(".number")).toHaveText("0.8845%");
  await page.locator("#steps").fill("x");
  await page.locator("#steps").press("Enter");
  await press(page, "Put this in my post");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("A setting has an error");
});

test("swapping the axes keeps the slice", async ({ page, playground }) => {
  const figure = await playground(entryHash("cf540d", { slice: "paper=2" }));
  await press(page, "Show the model's code");
  await page.getByLabel("Horizontal axis").selectOption("rock");
  await poll(page.url).toMatch(/axes=scissors,rock/);
  await expect(figure.getByRole("slider", { name: "paper" })).toHaveAttribute("aria-valuetext", "2");
  await page.getByLabel("Horizontal axis").selectOption("paper");
  await expect(figure.getByRole("slider", { name: "rock" })).toHaveAttribute("aria-valuetext", "4");
});

test("a row that is off the board stays typed, and counts once the board has it", async ({ page, playground }) => {
  const figure = await playground(entryHash("lc576"));
  const [row, rows] = [page.locator("#parameter-startRow"), page.locator("#parameter-m")];
  await enter(page.locator("#parameter-maxMove"), "2");
  await enter(row, "8");
  await expect(page.locator("#parameter-startRow-error")).toContainText("from 0 to 4");
  await page.reload();
  await expect(row).toHaveValue("8");
  await enter(rows, "10");
  await expect(row).toHaveValue("8");
  // From 8,2 on 10×6, only two moves down leave the board.
  await poll(() => answerOf(figure)).toBe(1);
  await enter(rows, "6");
  await expect(row).toHaveValue("8");
  await expect(figure.locator(".number")).toHaveText("–");
  await press(page, "한국어");
  await expect(figure.locator(".answer")).toContainText("이 입력으로는 답을 구할 수 없어요");
});
