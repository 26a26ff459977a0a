// What the panels say of models, and of grid walks that are asked for moves or paths.
import { model } from "../test/models.js";
import { expect, press, test } from "./site.js";

const BAG = 'params="bag=1, 1, 1; full=4"';

const litLines = (figure) => figure.locator(".model-text [aria-current=true]");
const rowOf = (figure, name) => figure.locator(".page tr", { hasText: name });

test("cell: the equation has its gain, and a term lights the line that drew it", async ({ post }) => {
  const figure = await post(model("rolls", 'view="backward" step="inf" cell="3" panel="cell"'));
  await expect(figure.locator(".equation")).toHaveText("E[3] = 1 + 1/6·E[4] + 1/6·E[5] + 1/6·E[6] + 1/2·E[7]");
  await expect(figure.locator(".page tfoot")).toHaveText("total=3343/216");
  await expect(litLines(figure)).toHaveCount(0);
  await press(figure, "1/6·E[5]");
  await expect(litLines(figure)).toHaveText(["return min(total + randint(1, 6), n)"]);
  await press(figure, "1");
  await expect(litLines(figure)).toHaveText(["gain(1)"]);
});

test("cell: going forward, one of a cell's states is pulled, pushed and adds to the answer", async ({ post }) => {
  const figure = await post(model("coin-bag", `${BAG} step="2" axes="gold" cell="1" panel="cell"`));
  await expect(figure.locator(".states")).toContainText("adds up 3 states, to 50%");
  await figure.locator(".states select").selectOption({ label: "(gold=1, silver=2, bronze=2): 16.7%" });
  await expect(figure.locator(".equation")).toHaveText([
    "P2[1, 2, 2] = 1/4·P1[1, 1, 2] + 1/4·P1[1, 2, 1]",
    "answer += 1·P2[1, 2, 2] = 1/6",
  ]);
  await press(figure, "Push: goes to");
  await expect(rowOf(figure, "(2, 2, 2)")).toContainText("1/6 × 1/5");
});

test("cell: a knight's expected moves count the move itself", async ({ post }) => {
  const figure = await post(
    '<heat-walk size="3" steps="2" step="2" ask="moves" view="backward" cell="0,0" panel="cell"></heat-walk>',
  );
  await expect(figure.locator(".equation")).toHaveText("E2[0, 0] = 1 + 1/8·E1[1, 2] + 1/8·E1[2, 1] + 3/4·0");
  await expect(figure.locator(".page tfoot")).toContainText("5/4");
});

test("path: states are typed, picked and undone", async ({ post }) => {
  const figure = await post(model("rolls", 'panel="path"'));
  const [field, page] = [figure.getByRole("textbox"), figure.locator(".page")];
  await press(page, "3");
  await press(page, "7");
  await expect(figure.locator(".verdict")).toHaveText("It is done after 2 moves, at total=7.");
  await expect(rowOf(figure, "Chance")).toContainText("= 1/12");
  await expect(rowOf(figure, "Gained")).toContainText("2");
  await field.fill("3, 2");
  await expect(figure.locator(".verdict")).toContainText("nothing leads from total=3 to total=2");
  await field.fill("3 5 seven");
  await expect(page.locator(".problem")).toContainText('"seven" is no state');
  await press(page, "Undo");
  await expect(field).toHaveValue("3 5");
});

test("sample: walkers' gains are averaged", async ({ post }) => {
  const figure = await post(model("rolls", 'panel="sample"'), { reducesMotion: true });
  await press(figure, "Release walkers");
  await expect(rowOf(figure, "Exact")).toContainText("2.52163");
  await expect(rowOf(figure, "Their average")).toContainText(/2\.[45]\d/);
});

test("quiz: a forgotten gain is named", async ({ post }) => {
  // With two rolls left, a total of 0 takes the second only after a 1, and a total of 1 never does.
  const figure = await post(model("rolls", 'params="n=2" view="backward" step="1" panel="quiz"'));
  await press(figure, "Check my answer");
  await press(figure, "Next question");
  const total = (await figure.locator(".page label").textContent()).match(/total=(\d)/)[1];
  const [without, truth] = total === "0" ? ["1/6", "7/6"] : ["0", "1"];
  for (const [answer, verdict] of [
    [without, "You left out what this move itself adds."],
    [truth, "Right."],
  ]) {
    await figure.getByRole("textbox").fill(answer);
    await figure.getByRole("textbox").press("Enter");
    await expect(figure.locator(".page [role=status]")).toHaveText(verdict);
  }
});

test("check: a wrong value is named by its state, with its equation", async ({ post }) => {
  const figure = await post(model("coins", 'step="2" panel="check"'));
  await figure.getByRole("textbox").fill("[0.28, 0.54, 0.18, 0]");
  await expect(figure.locator(".page .heading")).toHaveText("Your table agrees.");
  await figure.getByRole("textbox").fill("[0.28, 0.42, 0.18, 0]");
  await expect(figure.locator(".page")).toContainText(/heads=1\)? has 0.42, and should have 0.54/);
  await expect(rowOf(figure, "heads=0")).toContainText("7/10 × 3/5");
});

test("cost: paths against states, in Korean", async ({ post }) => {
  const figure = await post(model("dice-sum", 'params="n=3" panel="cost"'), { lang: "ko" });
  await expect(figure.locator(".page")).toContainText("경로는 216개지만 한 층의 상태는 많아야 16개");
});
