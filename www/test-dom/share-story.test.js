// The authors' keys, as the share dialog writes them.
import { answerOf, test as base, expect, poll, press, snippets } from "./site.js";

const SAMPLE = "size=3&steps=2&step=1";

const test = base.extend({
  /** The share dialog, with its section for authors open. */
  story: async ({ share }, use) => {
    await use(async (hash) => {
      const dialog = await share(hash);
      await dialog.getByText("Fit it to your post").click();
      return dialog;
    });
  },
});

const field = (dialog, name) => dialog.getByRole("textbox", { name, exact: true });
const snippet = (dialog) => dialog.locator("li textarea").last();
const tick = (dialog, name) => dialog.getByRole("checkbox", { name, exact: true }).check();
const inputsIn = async (dialog) => (await snippet(dialog).inputValue()).match(/ inputs="(.*?)"/)?.[1];

const MODEL = "n = 6\np = 0.25\nsteps = 2 * n\nstart = 0\ndef step(t): return t + flip(p)";

for (const [hash, inputs] of [
  // No board under 5×5 has this start.
  ["size=20&start=4,4&steps=2", "size=5..20 steps=1..30 start"],
  ["problem=snail&steps=2", "depth=1..30 steps=1..30 rain=0%..100%"],
  ["problem=walk&size=2x3&steps=Infinity", "size start moves edge"],
  [`problem=model&model=${encodeURIComponent(MODEL)}`, "n=1..12 p=0..1 start=0..10"],
]) {
  test(`the reader's controls are choices, with ends that suit the scene: ${inputs}`, async ({ story }) => {
    const dialog = await story(hash);
    for (const box of await dialog.locator(".reader-inputs").getByRole("checkbox").all()) await box.check();
    expect(await inputsIn(dialog)).toBe(inputs);
  });
}

test("a slider's end can be retyped without disturbing the others", async ({ story }) => {
  const dialog = await story("problem=snail&steps=2");
  for (const name of ["Chance of rain", "Steps"]) await tick(dialog, name);
  await field(dialog, "Chance of rain: highest").clear();
  expect(await inputsIn(dialog)).toBe("steps=1..30");
  await field(dialog, "Chance of rain: highest").pressSequentially("0,9 ");
  await field(dialog, "Chance of rain: lowest").clear();
  await field(dialog, "Chance of rain: lowest").pressSequentially("0.5");
  expect(await inputsIn(dialog)).toBe("rain=0.5..0.9 steps=1..30");
});

test("a stored draft's typed inputs open as choices", async ({ page, story }) => {
  const dialog = await story(SAMPLE);
  const [name, { sessionStorage }] = ["heatwalk-share-drafts-1", page.window];
  const drafts = JSON.parse(sessionStorage.getItem(name));
  drafts[0].settings.inputs = "size = 3 .. 5, view; steps=1~4";
  sessionStorage.setItem(name, JSON.stringify(drafts));
  await page.reload();
  await answerOf(page.locator(".figure heat-walk"));
  await press(page, "Put this in my post");
  await dialog.getByText("Fit it to your post").click();
  expect(await inputsIn(dialog)).toBe("size=3..5 view steps=1..4");
  await expect(field(dialog, "Board size: highest")).toHaveValue("5");
  expect(await dialog.getByRole("checkbox", { name: "view" }).evaluate(({ checked }) => checked)).toBe(true);
});

/** The attributes of each figure in the snippet. */
async function rowIn(page, dialog) {
  const post = new page.window.DOMParser().parseFromString(await snippet(dialog).inputValue(), "text/html");
  return [...post.querySelectorAll("heat-walk")].map(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );
}

test("one scene side by side keeps its steps, and other scenes make a group", async ({ page, story }) => {
  const dialog = await story(`${SAMPLE}&ask=paths`);
  page.window.document.execCommand = () => true;
  const copy = () => dialog.locator("li").getByRole("button", { name: /^Copy/ }).last().click();
  const beside = dialog.getByLabel("Side by side with");
  expect(await beside.evaluate(({ disabled }) => disabled)).toBe(true);
  await snippets(dialog, "WordPress");
  await copy();
  await press(dialog, "Step forward");
  await beside.check();
  expect((await rowIn(page, dialog)).map(({ step, group, variant }) => [step, group, variant])).toEqual([
    ["1", undefined, "compact"],
    ["2", undefined, "compact"],
  ]);
  await copy();

  await story("size=4&steps=2&step=1");
  await beside.check();
  const row = await rowIn(page, dialog);
  expect(row.map(({ size, step }) => [size, step])).toEqual([
    ["3", undefined],
    ["3", undefined],
    ["4", "1"],
  ]);
  expect([...new Set(row.map(({ group }) => group))]).toEqual([expect.stringMatching(/^row-/)]);
  await expect(snippet(dialog)).toHaveValue(/heatwalk-models\.js/);
  expect((await snippets(dialog, "MDX"))[1]).toContain('<div style={{"display":"grid",');
  expect((await snippets(dialog, "MDX", "Iframe"))[0]).not.toMatch(/size=3|row-/);
});

test("a value that the core refuses is named, and stays out of the snippet", async ({ story }) => {
  const dialog = await story(SAMPLE);
  await field(dialog, "Strongest colour at").fill("much");
  await tick(dialog, "Board size");
  await field(dialog, "Board size: lowest").fill("99");
  for (const [at, place] of ["1,1", "7,7"].entries()) {
    await dialog.getByRole("button", { name: "Type a cell" }).click();
    await field(dialog, `Cells of mark ${at + 1}`).fill(place);
  }
  await expect(dialog.getByRole("alert")).toContainText(["much", "7,7", "the smaller one first"]);
  await expect(snippet(dialog)).toHaveValue(/ marks="1,1"/);
  await expect(snippet(dialog)).not.toHaveValue(/much|inputs|7,7/);
});

test("a second figure keeps the heading, the marks and the sliders, and has its own id, group and pen", async ({
  page,
  story,
}) => {
  const dialog = await story(SAMPLE);
  const idOnShow = async () => (await snippets(dialog, "WordPress"))[0].match(/ id="([^"]+)"/)[1];
  const pen = dialog.getByLabel("The pen's address", { exact: true });
  await field(dialog, "Heading").fill("Mine");
  await tick(dialog, "Board size");
  await field(dialog, "Board size: highest").fill("5");
  await dialog.getByLabel(/^Group/).fill("pair");
  await dialog.getByRole("button", { name: "Type a cell" }).click();
  await dialog.getByLabel("Drive it from a link").check();
  const first = await idOnShow();
  await snippets(dialog, "velog");
  await pen.fill("https://codepen.io/kim/pen/abXYz");
  await field(dialog, "Note of mark 1").fill("here");
  await expect(dialog.getByText("Paste the text above into the pen again")).toBeVisible();

  const reopenWith = async (moves) => {
    await press(dialog, "Close");
    const input = page.locator("input#steps");
    await input.fill(moves);
    await input.press("Enter");
    await poll(page.url).toMatch(new RegExp(`steps=${moves}`));
    await page.reload();
    await answerOf(page.locator(".figure heat-walk"));
    await press(page, "Put this in my post");
    expect(await dialog.getByRole("radio", { name: "velog" }).evaluate(({ checked }) => checked)).toBe(true);
    await snippets(dialog, "WordPress");
  };
  await reopenWith("4");
  await expect(snippet(dialog)).toHaveValue(/steps="4".* heading="Mine" marks="0,0: here" inputs="size=3..5"/);
  await expect(snippet(dialog)).not.toHaveValue(/group=/);
  expect(await idOnShow()).not.toBe(first);
  await snippets(dialog, "velog");
  await expect(pen).toHaveValue("");
  await reopenWith("2");
  await expect(snippet(dialog)).toHaveValue(/group="pair"/);
  expect(await idOnShow()).toBe(first);
  await snippets(dialog, "velog");
  await expect(pen).toHaveValue(/abXYz/);
});

test("the embed keeps what the panel shows", async ({ page, playground, post }) => {
  const shared = async () => {
    await page.locator(".ways > button:last-of-type").click();
    return post(await snippet(page.getByRole("dialog")).inputValue());
  };
  const path = (figure) => figure.locator("[part=panel]").getByRole("textbox");
  await path(await playground("problem=robot&steps=4&panel=path")).fill("EEW");
  await expect(path(await shared())).toHaveValue("EEW");
  for (const [hash, name] of [
    ["panel=cell&cell=1,2", /^Push/],
    ["panel=code", "C++"],
  ]) {
    await (await playground(`${SAMPLE}&${hash}`)).getByRole("button", { name }).click();
    await expect((await shared()).getByRole("button", { name })).toHaveAttribute("aria-pressed", "true");
  }
});
