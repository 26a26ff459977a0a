import { expect, heatOf, press, survey, test } from "./site.js";

test("the knight opens on something worth seeing, and steps through true layers", async ({ page, playground }) => {
  const figure = await playground();
  await expect(figure.locator(".number")).toHaveText("9.863%");
  await expect(figure.locator(".exact")).toHaveText("= 101/1024 · 404 of 4,096 paths");
  await expect(figure.locator(".balance")).toHaveText("2.637% fell off on this move, 87.5% before it");

  await playground("size=4&steps=2");
  expect(await heatOf(figure, 4, 4)).toEqual(["#...", "....", "....", "...."]);
  await press(page, "Step forward");
  expect(await heatOf(figure, 4, 4)).toEqual(["....", "..#.", ".#..", "...."]);
  await press(page, "Last step");
  expect(await heatOf(figure, 4, 4)).toEqual(["#.#.", "...#", "#...", ".#.#"]);
  await press(page, "Step back");
  await expect(figure.locator(".number")).toHaveText("25%");
  await press(page, "First step");
  await expect(figure.locator(".number")).toHaveText("100%");
});

test("the robot's north is up and its east is right", async ({ playground }) => {
  const ends = async (odds) => heatOf(await playground(`problem=robot&steps=2&step=2&odds=${odds}`), 5, 5);
  expect(await ends("0,0,0,1")).toEqual(["..#..", ".....", ".....", ".....", "....."]);
  expect(await ends("1,0,0,0")).toEqual([".....", ".....", "....#", ".....", "....."]);
  expect(await ends("0,1,1,0")).toEqual([".....", ".....", "#....", ".#...", "..#.."]);
});

test("the snail is a history that climbs to the right", async ({ playground }) => {
  const figure = await playground("problem=snail&depth=3&steps=2&step=2&labels=none");
  expect(await heatOf(figure, 5, 3)).toEqual(["..#", "..#", ".##", ".#.", "#.."]);
  await expect(figure.locator(".exact")).toContainText("= 15/16");
});

test("dragging the knight moves its start", async ({ page, playground }) => {
  const figure = await playground("size=5&steps=1");
  const tiles = await survey(figure, 5, 5);
  await page.mouse.move(tiles[0][0].x, tiles[0][0].y);
  await page.mouse.down();
  await page.mouse.move(tiles[2][2].x, tiles[2][2].y, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator("#start")).toHaveValue("2,2");
  expect(await figure.evaluate((element) => element.ready.then(() => element.answer))).toBe(1);
});

test("a bad value shows its message beside the field, and the board stays without an answer", async ({
  page,
  playground,
}) => {
  const figure = await playground("size=3&steps=2&step=2");
  await page.locator("#start").fill("<b>9,9");
  await expect(page.locator("#start-error")).toContainText('start "<b>9,9" is not a cell');
  await expect(page.locator("#start")).toHaveValue("<b>9,9");
  await expect(figure.locator(".number")).toHaveText("–");
  expect(await heatOf(figure, 3, 3)).toEqual(["#.#", "...", "#.."]);
  await press(page, "한국어");
  await expect(page.locator("#start-error")).toContainText("행,열로 적어 주세요");
  await page.locator("#start").fill("1, 1");
  await expect(page.locator("#start-error")).toHaveCount(0);
  await expect(figure.locator(".number")).toHaveText("0%");
});

test("the scene lives in the hash", async ({ page, playground }) => {
  const figure = await playground("size=3&steps=2");
  await page.locator("#size").fill("6");
  await press(page, "Step forward");
  await expect(page).toHaveURL(/#steps=2&size=6&step=1$/);
  await page.reload();
  await expect(figure.locator(".title")).toHaveText("Where is the knight after 1 move?");
  await expect(page.locator("#size")).toHaveValue("6");
});

test("playing fast changes the address far less often than Safari allows", async ({ page, playground }) => {
  await page.clock.install();
  const figure = await playground("steps=600&speed=120");
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.times = [];
    history.replaceState = (...given) => times.push(performance.now()) && replace(...given);
  });
  await figure.evaluate((element) => element.play());
  await expect(page).toHaveURL(/step=600/, { timeout: 60_000 });
  const times = await page.evaluate(() => times);
  expect(times.length).toBeGreaterThan(3);
  expect(Math.min(...times.slice(1).map((time, at) => time - times[at]))).toBeGreaterThan(30_000 / 100);
});

test("past its exact limit the robot offers an estimate, with its error", async ({ page, site }) => {
  await page.goto(`${site}#problem=robot&steps=40`);
  await expect(page.locator("#steps-error")).toContainText("the limit is 28");
  await press(page, "Estimate it by sampling");
  await expect(page.locator(".estimate mark")).toHaveText("Estimate");
  await expect(page.locator(".figure heat-walk")).toBeHidden();
  await expect(page.getByRole("button", { name: "Sample more" })).toBeVisible({ timeout: 60_000 });
  const [chance, margin] = (await page.locator(".guess").innerText())
    .match(/[\d.]+e-\d+(?=%)/g)
    .map((percent) => percent / 100);
  // OEIS A001411 has 300,798,249,248,474,268 walks of 40 steps.
  const truth = 3.00798249248474e17 / 4 ** 40;
  expect(margin).toBeLessThan(0.01 * truth);
  expect(Math.abs(chance - truth)).toBeLessThan(2 * margin + 0.005e-7);

  await page.locator("#steps").fill("201");
  await expect(page.locator("#steps-error")).toContainText("the limit is 200");
  await page.locator("#steps").fill("2");
  await expect(page.locator(".estimate")).toHaveCount(0);
  await expect(page.locator(".figure heat-walk")).toBeVisible();
});

test("long work shows its progress and the ready layers, and gives way to a new scene", async ({ page, site }) => {
  await page.goto(`${site}#size=1000&start=all&steps=2500&step=1`);
  const figure = page.locator(".figure heat-walk");
  await expect(figure.locator(".number")).toHaveText("99.70%");
  await expect(figure.locator(".exact")).toHaveText(/Computing… \d+%/);
  await page.locator("#size").fill("3");
  await page.locator("#steps").fill("1");
  await expect(figure.locator(".exact")).toHaveText("= 2/9 · 16 of 72 paths");
});

test("Back returns to the figure before a tab or a paste, and a reload keeps the box", async ({ page, playground }) => {
  const figure = await playground("size=5&steps=3");
  await press(page, "Your own walk");
  await expect(figure).toHaveAttribute("size", "7x9");
  await page.goBack();
  await expect(figure).toHaveAttribute("size", "5");
  await page.locator("#judge-input").fill("8 1 1 1");
  await expect(page).toHaveURL(/size=8/);
  await page.reload();
  await expect(page.locator(".answers")).toHaveText("0.25");
  await page.goBack();
  await expect(figure).toHaveAttribute("size", "5");
  await expect(page.locator("#judge-answer")).toHaveText("The figure no longer shows this input.");
});
