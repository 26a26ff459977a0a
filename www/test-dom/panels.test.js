// What the panels say of a walk on a grid.
import { expect, poll, press, test } from "./site.js";

const rowsOf = (figure) =>
  figure
    .locator(".page tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join(" ")));
const expectRows = (figure, rows) => poll(() => rowsOf(figure)).toEqual(rows);

test("path: a typed path has its chance, and the move on which it fails", async ({ post }) => {
  const figure = await post('<heat-walk problem="robot" steps="14" panel="path"></heat-walk>');
  for (const text of ["WWWWSNE", "w w w w, s n e", "서서서서남북동"]) {
    await figure.getByRole("textbox").fill(text);
    await expect(figure.locator(".verdict")).toHaveText("Move 6 fails: it has been on (-4, 0) before.");
    await expect(figure.locator(".page table")).toContainText("= 1/16384");
  }
  await figure.getByRole("textbox").fill("WWX");
  await expect(figure.locator(".problem")).toContainText("is no move");
});

test("path: the robot's cell has no recurrence, and its rules part ways", async ({ post }) => {
  const figure = await post('<heat-walk problem="robot" steps="14" step="2" cell="1,1" panel="path"></heat-walk>');
  await press(figure, "Same end");
  await expectRows(figure, ["then E W S N", "EN lives lives fails lives", "NE lives fails lives lives"]);
  await poll(async () => (await figure.locator(".row button").allTextContents()).sort()).toEqual(["EN", "NE"]);
  await press(figure, "Three rules");
  await expectRows(figure, ["No cell twice 0.00885", "Never back at the start 0.549", "No rule 1"]);
  await figure.evaluate((element) => Object.assign(element, { step: 2 }));
  await expectRows(figure, ["No cell twice 0.75", "Never back at the start 0.75", "No rule 1"]);
});

test("cost: paths against cells, calls before and after, and the binomial tail", async ({ post }) => {
  let figure = await post('<heat-walk panel="cost"></heat-walk>');
  await expect(figure.locator(".page")).toContainText("10 steps leave 18,678,652 paths on at most 32 cells");
  figure = await post('<heat-walk problem="robot" steps="14" step="14" panel="cost"></heat-walk>');
  await expectRows(figure, ["DFS calls, checking before 3,770,841", "DFS calls, checking after 5,585,589"]);
  figure = await post('<heat-walk problem="snail" depth="5" steps="4" step="4" panel="cost"></heat-walk>');
  await poll(async () => (await rowsOf(figure)).slice(0, 2)).toEqual([
    "DP by day 0.99609375",
    "Binomial tail 0.99609375",
  ]);
});

test("cell: a backward push names where its arrows go", async ({ post }) => {
  const figure = await post('<heat-walk size="3" step="1" view="backward" panel="cell" cell="0,0"></heat-walk>');
  await press(figure, "Push: is read by");
  await expect(figure.getByRole("rowheader")).toHaveText(["to (1, 2)", "to (2, 1)"]);
});
