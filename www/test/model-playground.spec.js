import { pathToFileURL } from "node:url";
import { marked } from "marked";
import { PNG } from "pngjs";
import { accessibilityFaults, expect, framesOf, snippets, test } from "./share.js";
import { answerOf, press } from "./site.js";

/** The chance of n heads in n tosses: p to the n. */
const COINS = `steps = 2
p = 0.5
start = 0

def step(heads):
    return heads + flip(p)

def score(heads):
    return heads == steps
`;
const BAG = `start = 1, 2, 3
def step(red, green, blue):
    i = choice("rgb", [red, green, blue])
    return red - (i == "r"), green - (i == "g"), blue - (i == "b")
def done(red, green, blue):
    return red == 0
`;

const hashOf = (model, more) => String(new URLSearchParams({ problem: "model", model, ...more }));
const editorOf = (page) => page.locator(".cm-content");
const textOf = (page) =>
  page
    .locator(".cm-line")
    .allTextContents()
    .then((lines) => lines.join("\n"));
const expectText = (page, text) => expect.poll(() => textOf(page)).toBe(text);
const expectAnswer = (figure, answer) =>
  expect.poll(() => figure.evaluate((element) => element.answer ?? NaN)).toBeCloseTo(answer, 12);
const expectNoAnswer = (figure) => expect(figure.locator(".answer")).toContainText("No answer for these inputs");

async function write(page, text) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("the editor loads with its tab, indents what is typed, and the figure follows", async ({ page, playground }) => {
  const requests = [];
  page.on("request", (request) => request.url().endsWith("editor.js") && requests.push(request));
  const figure = await playground();
  expect(requests).toHaveLength(0);
  await press(page, "Model");
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.type("steps = 1\nstart = 0\ndef step(x):\ngain(randint(1, 6))\nreturn x");
  await expectAnswer(figure, 3.5);
  await expectText(page, "steps = 1\nstart = 0\ndef step(x):\n    gain(randint(1, 6))\n    return x");
  await expect(page.locator(".cm-content .keyword")).toHaveText(["def", "return"]);
  expect(requests).toHaveLength(1);
});

test("a mistake is underlined and explained in both languages, and has no answer", async ({ page, playground }) => {
  const figure = await playground(hashOf(COINS));
  const [message, underlined] = [page.locator("#model-error"), page.locator(".mistake")];
  await write(page, COINS.replace("heads + flip(p)", 'len("😀한") + flop(p)'));
  await expect(underlined).toHaveText("flop(p)");
  await expect(message).toContainText("line 6");
  await expectNoAnswer(figure);

  await write(page, COINS.replace("flip(p)", "1 // (1 - heads)"));
  await expect(message).toContainText("with heads=1: division by zero");
  await expectNoAnswer(figure);
  await expect(figure.locator("[part=error]")).toHaveCount(0);
  await press(page, "한국어");
  await expect(message).toContainText("6번째 줄, heads=1일 때: 0으로 나눴어요.");

  await write(page, COINS.replace("0.5", "0.1"));
  await expectAnswer(figure, 1 / 100);
  await expect(underlined).toHaveCount(0);
  await expect(message).toBeEmpty();
});

test("fields and sliders rewrite the text, and a link's params", async ({ page, playground }) => {
  const figure = await playground(hashOf(COINS, { params: "steps=3" }));
  await page.getByRole("slider", { name: "p slider" }).fill("0.2");
  await expectAnswer(figure, 0.2 ** 3);
  const field = page.getByRole("textbox", { name: "p", exact: true });
  await field.fill("1/");
  await expect(page.locator("#model-error")).toContainText("line 2");
  await field.pressSequentially("3");
  await page.getByRole("slider", { name: "steps slider" }).fill("4");
  await expectAnswer(figure, 1 / 81);
  await expectText(page, COINS.replace("0.5", "1/3"));
  await expect(page.locator("#params")).toHaveValue("steps=4");
  await press(page, "Remove");
  await expectAnswer(figure, 1 / 9);
});

test("after a drag, the text and the fraction are those of the slider's last value", async ({ page, playground }) => {
  const figure = await playground(hashOf(COINS, { step: "2" }));
  await expectText(page, COINS);
  await page.getByRole("slider", { name: "p slider" }).evaluate(async (slider) => {
    for (const value of ["0.45", "0.4", "0.35", "0.3"]) {
      slider.value = value;
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
  });
  await expectText(page, COINS.replace("0.5", "0.30"));
  await expect(figure.locator(".answer")).toContainText("= 9/100");
});

test("the axes and the question can be chosen, and a renamed variable leaves the axes", async ({
  page,
  playground,
}) => {
  const figure = await playground(hashOf(BAG));
  await page.getByLabel("Horizontal axis").selectOption("blue");
  await expect(page).toHaveURL(/axes=red,blue/);
  await page.getByText("More settings").click();
  await page.getByLabel("Question").selectOption("moves");
  // The one red ball is equally likely to be in each of six places.
  await expectAnswer(figure, 3.5);
  await write(page, BAG.replaceAll("blue", "black"));
  await expect(page).toHaveURL(/black(?!.*axes)/);
  await expect(page.locator("#model-error")).toBeEmpty();
});

test("unfinished text outlasts a reload, another tab, an example and Back", async ({ page, playground }) => {
  const figure = await playground(hashOf(COINS));
  const unfinished = `${COINS}# 아직\ndef done(`;
  await write(page, unfinished);
  await page.reload();
  await expectText(page, unfinished);
  await expectNoAnswer(figure);
  await press(page, "Knight");
  await expect(page).toHaveURL(/knight/);
  await press(page, "Model");
  await expectText(page, unfinished);
  await expect(page).toHaveURL(/problem=model/);
  await page.getByLabel("Start from an example").selectOption("Collecting stickers");
  await expectAnswer(figure, 10 * (1 - 0.9 ** 15));
  await page.goBack();
  await expectText(page, unfinished);
});

test("Tab passes through the editor, indents while writing, and leaves after Escape", async ({ page, playground }) => {
  await playground(hashOf(COINS));
  await expectText(page, COINS);
  await page.getByRole("button", { name: "Undo" }).focus();
  await page.keyboard.press("Tab");
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator("#parameter-steps")).toBeFocused();
  for (const key of ["Shift+Tab", "Home", "Tab"]) await page.keyboard.press(key);
  await expectText(page, `    ${COINS}`);
  for (const key of ["Shift+Tab", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(page.locator("#parameter-steps")).toBeFocused();
  await expectText(page, COINS);
});

test("on a phone nothing overflows, and axe finds nothing", async ({ page, playground }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await playground(hashOf(BAG, { lang: "ko", theme: "dark" }));
  await write(page, `${BAG}${"long".repeat(40)}`);
  await expect(page.locator(".mistake")).toBeVisible();
  await page.locator(".reference summary").click();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the knight opens as a model with its question, and Back returns to it", async ({ page, playground }) => {
  // LeetCode 688's sample: 4 of its 64 paths stay on the board.
  const figure = await playground("size=3&steps=2");
  await page.getByText("More settings").click();
  await page.getByLabel("Question").selectOption("paths");
  await expectAnswer(figure, 4);
  await press(page, "Open as a model");
  await expect(figure).toHaveAttribute("problem", "model");
  await expectAnswer(figure, 4);
  await page.getByLabel("Question").selectOption("value");
  await expectAnswer(figure, 1 / 16);
  await page.goBack();
  await expect(page.locator("#size")).toHaveValue("3");
});

test("a knight that a smaller board has moved can be put back", async ({ page, playground }) => {
  await playground("size=8&start=7,6");
  await page.locator("#size").fill("4");
  await expect(page.locator("#start")).toHaveValue("3,3");
  await press(page, "Undo");
  await expect(page).toHaveURL(/size=8&start=7,6/);
  await page.keyboard.press("Control+y");
  await expect(page).toHaveURL(/size=4&start=3,3/);
});

const AWKWARD = `# 동전 "두" 번's &amp; <b> {{ a }} {% b %} \\n *c* $d$\n\n${COINS}`;

for (const [name, model] of [
  ["quotes and Korean", AWKWARD],
  ["the end of a script", `# </script><!-- <script>\n${AWKWARD}`],
]) {
  test(`every snippet runs a model with ${name}`, async ({ page, share, post, site }) => {
    const dialog = await share(hashOf(model));
    const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
    const [plain] = await snippets(dialog, "Elsewhere");
    const [pen] = await snippets(dialog, "velog");
    const [markdown] = await snippets(dialog, "Jekyll", "Script");
    const [frame] = await snippets(dialog, "Jekyll", "Iframe");
    expect(new URLSearchParams(new URL(link).hash.slice(1)).get("model")).toBe(model);
    expect(markdown).not.toMatch(/\n|\{\{|\{%/);
    for (const html of [plain, pen, marked.parse(markdown)]) {
      expect(html).toContain(`src="${site}heatwalk-models.js"`);
      const figure = await post(html);
      expect(await answerOf(figure)).toBe(1 / 4);
      const [child, attribute] = await figure.evaluate((element) => [
        element.querySelector("script")?.text,
        element.getAttribute("model"),
      ]);
      expect(child ?? attribute).toBe(model === AWKWARD && html !== marked.parse(markdown) ? `\n${model}` : model);
    }
    await post(frame);
    expect(await answerOf(page.frameLocator("iframe").locator("heat-walk"))).toBe(1 / 4);
  });
}

test("every download works for a model", async ({ page, share, download }) => {
  await share(hashOf(AWKWARD, { step: "2" }));
  const { layers } = JSON.parse((await download("JSON")).bytes);
  expect(layers.at(-1).states).toEqual([0.25, 0.5, 0.25].map((value, heads) => ({ state: [heads], value })));
  expect(String((await download("CSV")).bytes)).toMatch(/heads.*\n(.*\n)*2,1,0\.5\b/);
  expect(PNG.sync.read((await download("PNG")).bytes).width).toBe(1200);
  expect((await framesOf(page, (await download("GIF")).bytes)).frames.length).toBeGreaterThan(2);
  await page.getByText("point at your published copy").click();
  await page.getByLabel("Your copy's address").clear();
  expect((await download("Download heatwalk-models.js")).name).toBe("heatwalk-models.js");
  await page.goto(pathToFileURL((await download("Offline HTML")).path).href);
  expect(await answerOf(page.locator("heat-walk"))).toBe(1 / 4);
});

test("a knight's count of paths is shared with the script that can count", async ({ page, share, download }) => {
  const dialog = await share("size=3&steps=2&ask=paths");
  expect((await snippets(dialog, "Jekyll"))[0]).toMatch(/heatwalk-models\.js.* ask="paths"/);
  expect(JSON.parse((await download("JSON")).bytes).answer).toBe(4);
  await page.goto(pathToFileURL((await download("Offline HTML")).path).href);
  expect(await answerOf(page.locator("heat-walk"))).toBe(4);
});

test("a link whose cell is not on the model's board still shows the model", async ({ page, site }) => {
  await page.goto(`${site}#${hashOf(COINS, { cell: "7", step: "2" })}`);
  const figure = page.locator(".figure heat-walk");
  await expectAnswer(figure, 1 / 4);
  await expect(figure.locator("[part=error]")).toHaveCount(0);
  expect(await figure.evaluate((element) => element.step)).toBe(2);
});
