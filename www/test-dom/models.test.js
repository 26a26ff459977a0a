// What the figure says of models, of walks with no end, and of decisions and residues.
import { figureOf, model } from "../test/models.js";
import { answerOf, expect, openPanel, press, test } from "./site.js";

const STREAK = `start = 0
def step(heads):
    gain(1)
    return heads + 1 if flip(1/2) else 0
def done(heads): return heads == 2
`;
const part = (figure, name) => figure.locator(`[part=${name}]`);

test("the headline says what kind of number the answer is, and nothing of losses that cannot be", async ({ post }) => {
  for (const [html, kind, answer] of [
    [model("dice-sum", 'step="2"'), /chance/i, "19.44%"],
    [model("rolls", 'step="inf"'), /expected/i, "2.52"],
    [model("dialer", 'ask="paths" params="n=2" step="1"'), /paths/i, "20"],
  ]) {
    const figure = await post(html);
    await expect(part(figure, "answer")).toContainText(kind);
    await expect(part(figure, "answer")).toContainText(answer);
    await expect(part(figure, "card")).not.toContainText(/100% still|lost/);
  }
});

test("what does not settle is said in plain words", async ({ post }) => {
  const walk = (keys) => `<heat-walk problem="walk" steps="inf" step="inf" ${keys}></heat-walk>`;
  for (const [keys, remark] of [
    ['size="4" edge="wrap"', "repeats every 2 moves"],
    ['size="3" edge="stay" ask="moves"', "the expected number of moves is infinite"],
    ['size="3" edge="stay" walls="0,1..2,1" goals="0,2"', "No goal can be reached"],
    ['size="3" edge="stay" walls="0,1..2,1" start="all"', "2 separate groups"],
  ]) {
    await expect(part(await post(walk(keys)), "balance")).toContainText(remark);
  }
});

test("a state that depends on itself has that term moved to the other side", async ({ post }) => {
  const figure = await post(figureOf(STREAK, 'view="backward" step="inf" cell="0" panel="cell"'));
  await expect(figure.locator(".equation")).toHaveText([
    "E[0] = 1 + 1/2·E[0] + 1/2·E[1]",
    "E[0] − 1/2·E[0] = 3",
    "E[0] = 3 ÷ 1/2 = 6",
  ]);
});

test("a decision lists its options' worth, and changes with the moves that are left", async ({ post }) => {
  const text = `start = 0
steps = 2
def step(x):
    if best(["cash", "invest"]) == "cash":
        gain(1 + 3 * x)
        return x
    return 1
`;
  const figure = await post(figureOf(text, 'view="backward" step="1" cell="0" panel="cell"'));
  await expect(figure.locator(".items tr")).toHaveText([/cash.*taken\s*1$/, /invest\s*0$/]);
  await expect(part(figure, "readout")).toContainText("takes cash");
  await figure.evaluate((element) => Object.assign(element, { step: 2 }));
  await expect(figure.locator(".items tr")).toHaveText([/cash\s*2$/, /invest.*taken\s*4$/]);
  await expect(part(figure, "readout")).toContainText("takes invest");
});

test("a step back in a game of stopping, the large number is the start cell's, and nothing is lost", async ({
  post,
}) => {
  const die = `start = 0
steps = 4
def step(face):
    if best(["roll", "stop"]) == "roll":
        return randint(1, 6)
    gain(face)
def score(face): return face
`;
  const figure = await post(figureOf(die, 'view="backward" step="3" cell="0"'));
  await expect(figure.locator(".number")).toHaveText("4.66667");
  await expect(part(figure, "answer")).toContainText("from the start, with 3 moves left");
  await expect(part(figure, "readout")).toContainText("4.66667 = 14/3");
  await press(figure, "Step forward");
  await expect(part(figure, "balance")).toContainText("stopped on this move");
});

test("a pit tells how many walks end in it", async ({ post }) => {
  const ruin = 'size="1x8" moves="0,1 0,-1" start="0,1" pits="0,0" goals="0,7"';
  const figure = await post(
    `<heat-walk problem="walk" ${ruin} steps="inf" step="inf" cell="0,0" panel="cell"></heat-walk>`,
  );
  await expect(part(figure, "readout")).toContainText("85.7% = 6/7 lost here");
  await expect(part(figure, "panel").locator(".heading")).toContainText("85.7% = 6/7 lost here");
});

test("residues stand beside the real values, and a table of them is checked", async ({ post }) => {
  // Modulo 7, the inverse of 4 is 2, and that of 8 is 1.
  const figure = await post('<heat-walk size="3" steps="1" step="1" mod="7" cell="1,2" toolbar="full"></heat-walk>');
  await expect(figure.locator(".number")).toHaveText("2");
  await expect(part(figure, "answer")).toContainText("Real value: 25%");
  await expect(part(figure, "balance")).toContainText("1/4 ≡ 2 (mod 7)");
  await expect(part(figure, "readout")).toContainText("≡ 1");
  await figure.getByRole("tab", { name: "This cell" }).click();
  await expect(figure.locator(".page tfoot").last()).toContainText("≡ 1");
  await openPanel(figure, "check");
  await figure.getByRole("textbox").fill("0 0 0\n0 0 1\n0 1 0");
  await expect(part(figure, "panel")).toContainText("Your table agrees.");

  await figure.evaluate((element) => element.setAttribute("mod", "2"));
  await expect(part(figure, "balance")).toContainText("denominator");
});

test("a residue is found where the fraction is too large", async ({ post }) => {
  const figure = await post(model("dialer", 'ask="paths" params="n=3131" mod="1000000007" step="3130"'));
  await expect(part(figure, "balance")).toContainText("Exact value ≡ 136006598 (mod 1000000007)");
});

test("an answer beyond the range of floats is shown in full, and is never given to a script as another", async ({
  page,
  post,
}) => {
  // (3/4)^5000, and the 4^600 paths of a walk that cannot leave its board.
  await post(`<heat-walk problem="snail" depth="10000" steps="5000"></heat-walk>
    <heat-walk problem="walk" size="3" edge="wrap" steps="600" ask="paths"></heat-walk>`);
  const [small, large] = await page.locator("heat-walk").all();
  await expect(answerOf(small)).rejects.toThrow("too small for a float");
  await expect(small.locator(".final")).toContainText("2.024496165e-625");
  await expect(answerOf(large)).rejects.toThrow("too large for a float");
});

test("a state beyond 2^53 keeps all of its digits when it is selected", async ({ post }) => {
  const model = "start = 2**53\nsteps = 2\ndef step(x):\n    return x + randint(0, 1)";
  const figure = await post(
    `<heat-walk problem="model" step="2" cell="9007199254740993" model="${model}"></heat-walk>`,
  );
  await expect(figure.locator(".readout")).toContainText(/x=9007199254740993.*50%/s);
  expect(await figure.evaluate((element) => element.cell)).toEqual([9007199254740993n]);
});

test("a layer that cannot be made sure is refused with its reason, even though the answer is known", async ({
  post,
}) => {
  // From s=1 the gains cancel but for 1e-24000, which takes more bits than the limit. The answer is 1 plus that.
  const model = `start = 0
def done(s): return s < 0
def step(s):
    gain(-1 if s == 2 else 1 if s in (0, 1, 11) else 0)
    return s + 1 if s < 3 or s < 11 and flip(1e-3000) else -1`;
  const figure = await post(`<heat-walk problem="model" model="${model}"></heat-walk>`);
  expect(await answerOf(figure)).toBe(1);
  await figure.evaluate((element) => element.setAttribute("view", "backward"));
  await figure.evaluate((element) => element.setAttribute("step", "inf"));
  await expect(figure.locator("[part=error]")).toContainText("cancel so nearly");
});
