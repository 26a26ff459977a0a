// Every problem is a judge: a library's problem takes its input and tests a program, and so does a model of one's own.
import { expect, test } from "./site.js";

const digits = (figure) => figure.locator(".digits");

async function testProgram(page, source) {
  await page.getByRole("button", { name: "Test my program" }).click();
  await page.getByRole("button", { name: "JavaScript" }).click();
  await page.locator("#program").fill(source);
  await page.getByRole("button", { name: "Find a failing input" }).click();
  return page.locator(".tester .report");
}

const READ = 'const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);';

test("Sushi reads its judge's input, names a wrong field, and keeps the text after a reload", async ({
  page,
  playground,
}) => {
  const figure = await playground("entry=edpc-j");
  const [box, answer] = [page.locator("#judge-input"), page.locator("#judge-answer")];
  await box.fill("3\n1 1 1");
  await expect(answer).toContainText("5.5");
  await expect(digits(figure)).toHaveText("5.5");
  await expect(page.locator("#parameter-a")).toHaveValue("[1, 1, 1]");
  await box.fill("3\n1 4 1");
  await expect(answer).toContainText(/^\s*a\b.*4/);
  await page.reload();
  await expect(box).toHaveValue("3\n1 4 1");
});

test("a judge's input is read to its end up to the limit, and refused past it", async ({ page, playground }) => {
  await playground("entry=edpc-j");
  const [box, answer] = [page.locator("#judge-input"), page.locator("#judge-answer")];
  await box.fill(`3${" ".repeat(290_000)}\n1 1 1`);
  await expect(answer).toContainText("5.5");
  await box.fill(`3${" ".repeat(700_000)}\n1 1 1`);
  await expect(answer).toContainText("the limit is 300000 characters");
});

test("a link may name an entry and an input, and a refused input is shown with its reason", async ({
  page,
  playground,
}) => {
  await expect(digits(await playground("entry=edpc-j&input=2%0A1+2"))).toHaveText("4.5");
  await page.goto("about:blank");
  await playground("entry=edpc-j&input=301");
  await expect(page.locator("#judge-answer .problem")).toContainText("300");
});

test("a wrong program for a library's problem gets its cause, and the figure opens on the failing input", async ({
  page,
  playground,
}) => {
  await playground("entry=boj13250");
  const report = await testProgram(
    page,
    `${READ} const dp = Array(numbers[0] + 7).fill(0);
    for (let i = numbers[0] - 1; i >= 0; i--) { dp[i] = 1; for (let k = 1; k < 6; k++) dp[i] += dp[i + k] / 5; }
    console.log(dp[0].toFixed(12));`,
  );
  await expect(report).toContainText("randint", { timeout: 30_000 });
  await expect(page.locator("#parameter-N")).toHaveValue("2");
});

test("a model of one's own becomes a judge with one press, and tests a program", async ({ page, playground }) => {
  const model =
    "n = 3\n\nstart = 0\nsteps = n\n\ndef step(x):\n    return x + flip(1 / 2)\n\ndef score(x):\n    return x\n";
  const figure = await playground(new URLSearchParams({ problem: "model", model, step: "inf" }));
  await page.getByRole("button", { name: "Make it a judge" }).click();
  await expect(page.locator("#input")).toHaveValue("3");
  await page.locator("#input").fill("7");
  await expect(digits(figure)).toHaveText("3.5");
  await page.getByRole("button", { name: "Make an example" }).click();
  await expect(page.locator("#input")).toHaveValue(/^\d+$/);
  const report = await testProgram(page, `${READ} console.log(Math.min(numbers[0], 4) / 2);`);
  await expect(report).toContainText("2.5", { timeout: 30_000 });
  await expect(page.locator("#input")).toHaveValue("5");
});

test("a library's listing reads the judge's input, and steps with the figure", async ({ playground }) => {
  const figure = await playground("entry=edpc-j&input=1%0A2&panel=code&step=0");
  const [listing, lit] = [figure.locator(".listing"), figure.locator(".listing [aria-current=true]")];
  await expect(listing).toContainText("N = int(input())");
  await expect(lit).toContainText("dp = {}");
  await expect(async () => {
    await figure.getByRole("button", { name: "Next line" }).click();
    await expect(lit).toContainText("total / leave", { timeout: 300 });
  }).toPass({ intervals: [0] });
  await expect(figure.locator(".trace")).toContainText(/dp\[.*\] = 1/);
  await figure.getByRole("button", { name: "C++" }).click();
  await expect(listing).toContainText("int main()");
});
