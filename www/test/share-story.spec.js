// The authors' keys, as the share dialog sets them.
import { marked } from "marked";
import { PNG } from "pngjs";
import { AWKWARD, test as base, expect, framesOf, noteTexts, snippets } from "./share.js";
import { answerOf, press, survey } from "./site.js";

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

async function startMarking(dialog) {
  await dialog.getByRole("button", { name: "Mark in the preview" }).click();
  await expect(dialog.locator("[part=board]")).toBeFocused();
}

test("each key reaches the preview, the snippet and the post, and text stays text", async ({ story, post }) => {
  const dialog = await story(SAMPLE);
  const note = `${AWKWARD}; 1,1: x;`;
  await field(dialog, "Heading").fill(AWKWARD);
  await dialog.getByRole("combobox", { name: "Layout" }).selectOption("compact");
  await field(dialog, "Strongest colour at").fill("1/4");
  await dialog.getByRole("checkbox", { name: "Board size" }).check();
  await field(dialog, "Board size: highest").fill("5");
  await dialog.getByLabel(/^Group/).fill("a & b");
  await dialog.getByRole("button", { name: "Type a cell" }).click();
  await field(dialog, "Cells of mark 1").fill("(2, 0)..(2, 2)");
  await field(dialog, "Note of mark 1").fill(note);
  const check = async (figure) => {
    await expect(figure.locator("[part=title]")).toHaveText(AWKWARD);
    await expect(figure.locator("[part=notes] li")).toHaveCount(1);
    expect((await figure.locator("[part=notes]").textContent()).replaceAll("\u2060", "")).toContain(note);
    await expect(figure.locator("input[type=range][max='5']")).toBeVisible();
    for (const [name, value] of Object.entries({ variant: "compact", scale: "1/4", group: "a & b" }))
      await expect(figure).toHaveAttribute(name, value);
  };
  await check(dialog.locator("heat-walk"));
  const [pasted] = await snippets(dialog, "mdBook");
  expect(pasted).not.toMatch(/\n|\{|\}|="[^"]*[<>][^"]*"[ >]/);
  await check(await post(marked.parse(pasted)));
});

test("cells are marked by a click, a drag and the keyboard, on any route and under any panel", async ({
  page,
  story,
}) => {
  const dialog = await story(`${SAMPLE}&panel=path&base=1`);
  await snippets(dialog, "WordPress", "Iframe");
  await startMarking(dialog);
  const places = () => dialog.getByLabel(/^Cells of mark/).evaluateAll((fields) => fields.map(({ value }) => value));
  const cells = await survey(dialog.locator("heat-walk"), 3, 3);
  const click = ({ x, y }) => page.mouse.click(x, y);
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  for (const cell of [cells[1][2], cells[1][1], cells[1][1]]) await click(cell);
  await page.mouse.move(cells[2][0].x, cells[2][0].y);
  await page.mouse.down();
  await page.mouse.move(cells[2][2].x, cells[2][2].y, { steps: 4 });
  await page.mouse.up();
  expect(await places()).toEqual(["1,2", "2,3", "3,1..3,3"]);
  await field(dialog, "Note of mark 2").fill("kept");
  await click(cells[1][2]);
  await dialog.getByRole("button", { name: "Remove mark 1" }).click();
  await expect(field(dialog, "Note of mark 1")).toHaveValue("kept");
  await dialog.getByRole("button", { name: "Mark in the preview" }).click();
  await expect(dialog.locator("[part=notes]")).toContainText("kept");
  await expect(snippet(dialog)).toHaveValue(/panel=path.*marks=2,3:\+kept%3B\+3,1\.\.3,3/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });
  test("a tap marks a cell, and Done stays in view", async ({ page, story }) => {
    const dialog = await story(SAMPLE);
    await startMarking(dialog);
    const { x, y } = (await survey(dialog.locator("heat-walk"), 3, 3))[2][1];
    await page.touchscreen.tap(x, y);
    await expect(dialog.getByRole("button", { name: "Done" })).toBeInViewport({ ratio: 1 });
    await press(dialog, "Done");
    await expect(field(dialog, "Cells of mark 1")).toHaveValue("2,1");
    await expect(field(dialog, "Note of mark 1")).toBeInViewport({ ratio: 1 });
  });
});

test("a link's heading and marks can be edited, and edits outlast the dialog", async ({ page, story }) => {
  const dialog = await story("problem=robot&steps=3&heading=Old&marks=1,0..2,-1@2: east");
  await expect(field(dialog, "Heading")).toHaveValue("Old");
  await expect(field(dialog, "Cells of mark 1")).toHaveValue("1,0..2,-1@2");
  await field(dialog, "Heading").clear();
  await field(dialog, "Note of mark 1").fill("new");
  await page.keyboard.press("Escape");
  await page.locator(".ways > button:last-of-type").click();
  await expect(field(dialog, "Note of mark 1")).toHaveValue("new");
  const keys = new URLSearchParams(new URL(await field(dialog, "Link to this figure").inputValue()).hash.slice(1));
  expect([keys.get("heading"), keys.get("marks")]).toEqual([null, "1,0..2,-1@2: new"]);
});

test("the link for the prose follows the preview, and drives the pasted figure", async ({ page, story, post }) => {
  const dialog = await story(`${SAMPLE}&labels=fraction`);
  await expect(snippet(dialog)).not.toHaveValue(/ id=/);
  await dialog.getByLabel("Drive it from a link").check();
  await field(dialog, "The figure's id").fill("my figure");
  await expect(dialog.getByRole("alert")).toContainText("An id starts with a letter");
  await field(dialog, "The figure's id").fill("나이트");
  await dialog.getByRole("button", { name: "Step forward" }).click();
  for (const key of ["Enter", "ArrowDown"]) await dialog.locator("[part=board]").press(key);
  const link = field(dialog, "The link for your text");
  await expect(link).toHaveValue('<a href="#나이트" data-heatwalk="step=2&amp;cell=1,0">see this step</a>');
  const figure = await post(marked.parse(`Now ${await link.inputValue()}.\n\n${await snippet(dialog).inputValue()}`));
  await expect(figure).toHaveJSProperty("step", 1);
  await page.getByRole("link", { name: "see this step" }).click();
  await expect(figure).toHaveJSProperty("step", 2);
  await expect(figure.locator("[part=readout]")).toContainText("(1, 0)");
});

test("what the writer changes in the preview is what is shared", async ({ page, story, download, post }) => {
  const dialog = await story(SAMPLE);
  await snippets(dialog, "WordPress", "Iframe");
  await press(dialog, "Step forward");
  await expect(snippet(dialog)).toHaveValue(/step=2/);
  await dialog.getByRole("checkbox", { name: "Board size" }).check();
  await dialog.getByRole("slider", { name: "Board size" }).fill("8");
  await expect(snippet(dialog)).toHaveValue(/size=8/);
  await dialog.getByRole("button", { name: "Type a cell" }).click();
  await field(dialog, "Cells of mark 1").fill("7,7: far");
  await expect(dialog.locator("[part=notes]")).toContainText("far");
  await expect(field(dialog, "Link to this figure")).toHaveValue(/size=8.*step=2/);
  expect((await download("PNG")).name).toMatch(/8x8-.*-step2/);
  const figure = await post((await snippets(dialog, "WordPress", "Script"))[0]);
  // 12 of the 64 paths stay on the board.
  expect(await answerOf(figure)).toBe(12 / 64);
  await expect(figure).toHaveJSProperty("step", 2);
  await expect(page.locator("[part=notes]")).toContainText("far");
});

test("two steps of a scene make two figures, and each link drives its own", async ({ page, story, post }) => {
  const dialog = await story("size=3&steps=2");
  await dialog.getByLabel(/^Group/).fill("pair");
  await dialog.getByLabel("Drive it from a link").check();
  await press(dialog, "Last step");
  await snippets(dialog, "WordPress");
  const link = field(dialog, "The link for your text");
  const copied = async () => {
    await expect(link).toHaveValue(/step=2/);
    await dialog.locator("li").getByRole("button", { name: /^Copy/ }).click();
    return `<p>${await link.inputValue()}</p>${await snippet(dialog).inputValue()}`;
  };
  const first = await copied();
  await press(dialog, "As it opens");
  await press(dialog, "Step forward");
  await expect(snippet(dialog)).toHaveValue(/ step="1"/);
  await post(first + (await copied()));
  await page.locator("a[data-heatwalk]").last().click();
  await expect(page.locator("heat-walk").last()).toHaveJSProperty("step", 2);
  await expect(page.locator("heat-walk").first().locator(".number")).toHaveText("100%");
});

test("a row stands side by side on a phone, moves together, and keeps clear of the next snippet", async ({
  page,
  story,
  post,
}) => {
  const dialog = await story(SAMPLE);
  const [single] = await snippets(dialog, "mdBook");
  await dialog.locator("li").getByRole("button", { name: /^Copy/ }).click();
  await page.evaluate(() => location.assign("#size=4&steps=2&step=1"));
  await expect(dialog).toBeHidden();
  await answerOf(page.locator(".figure heat-walk"));
  await press(page, "Put this in my post");
  await dialog.getByLabel("Side by side with").check();
  const row = await snippet(dialog).inputValue();
  await page.setViewportSize({ width: 360, height: 740 });
  await post(marked.parse([row, single, single].join("\n\n")));
  const figures = await page.locator("heat-walk").all();
  await figures[0].getByRole("slider").fill("2");
  await expect(figures[1]).toHaveJSProperty("step", 2);
  const [left, right, third, fourth] = await page
    .locator("[part=card]")
    .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
  expect(right.top).toBe(left.top);
  for (const gap of [right.left - left.right, third.top - right.bottom, fourth.top - third.bottom])
    expect(gap).toBeGreaterThanOrEqual(8);
});

test("a frame with a panel is little taller than its figure asks in a column", async ({ page, share, post }) => {
  const [frame] = await snippets(await share("step=4&cell=2,2&panel=cell"), "WordPress", "Iframe");
  const head = `<script>addEventListener("message", ({ data }) => { window.wanted = data.height })</script>`;
  await post(`<div style="width: 720px">${frame}</div>`, { head });
  await expect(page.frameLocator("iframe").locator("[part=panel]")).toContainText("Why is");
  const filled = () => page.evaluate(() => window.wanted / document.querySelector("iframe").height);
  await expect.poll(filled).toBeGreaterThan(0.8);
  expect(await filled()).toBeLessThanOrEqual(1);
});

for (const scene of ["size=3&steps=2", "size=8", "problem=snail&depth=5&steps=6", "problem=walk&size=2x20"]) {
  test(`a small variant's frame is about as tall as its figure asks: ${scene}`, async ({ page, story, post }) => {
    const dialog = await story(`${scene}&heading=Title&marks=0,1: a note`);
    const frames = [];
    for (const variant of ["compact", "board"]) {
      await dialog.getByRole("combobox", { name: "Layout" }).selectOption(variant);
      frames.push(...(await snippets(dialog, "WordPress", "Iframe")));
    }
    const head = `<script>addEventListener("message", ({ data }) => { window.wanted = data.height })</script>`;
    for (const frame of frames) {
      await post(`<div style="width: 720px">${frame}</div>`, { head });
      await expect(page.frameLocator("iframe").locator("[part=notes]")).toBeVisible();
      const spare = () => page.evaluate(() => Math.abs(document.querySelector("iframe").height - window.wanted));
      await expect.poll(spare).toBeLessThan(30);
    }
  });
}

test("the PNG and the GIF have the heading, the marks, the notes and the scale", async ({ page, story, download }) => {
  await noteTexts(page);
  const dialog = await story(SAMPLE);
  const long = "word ".repeat(40).trim();
  await field(dialog, "Heading").fill("Two <ways>");
  await field(dialog, "Strongest colour at").fill("0.4");
  await dialog.getByRole("button", { name: "Type a cell" }).click();
  await field(dialog, "Cells of mark 1").fill("1,1");
  await field(dialog, "Note of mark 1").fill(long);
  const isMark = ([red, green, blue]) => Math.hypot(red, green - 0x79, blue - 0x6b) < 30;
  for (const kind of ["PNG", "GIF"]) {
    const { bytes } = await download(kind);
    const texts = await page.evaluate(() => texts.splice(0));
    expect(texts).toEqual(expect.arrayContaining(["Two <ways>", "40%"]));
    const lines = texts.filter((text) => text.startsWith("word"));
    expect(lines[0].length).toBeLessThan(long.length);
    expect(lines.join(" ")).toContain(long);
    // A line down the middle of the picture crosses the top and the bottom of the middle cell.
    const png = kind === "PNG" && PNG.sync.read(bytes);
    const column = png
      ? Array.from({ length: png.height }, (_, y) => png.data.subarray(4 * (y * png.width + 600)))
      : (
          await framesOf(
            page,
            bytes,
            Array.from({ length: 480 }, (_, y) => [220, y]),
          )
        ).frames[0].colours;
    expect(
      column
        .map((colour) => (isMark(colour) ? "#" : "."))
        .join("")
        .match(/#+/g),
    ).toHaveLength(2);
  }
});
