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

test("a value that the core refuses is named, and stays out of the snippet", async ({ story }) => {
  const dialog = await story(SAMPLE);
  await field(dialog, "Strongest colour at").fill("much");
  await field(dialog, "What the reader may change").fill("sise=3..5");
  for (const [at, place] of ["1,1", "7,7"].entries()) {
    await dialog.getByRole("button", { name: "Type a cell" }).click();
    await field(dialog, `Cells of mark ${at + 1}`).fill(place);
  }
  await expect(dialog.getByRole("alert")).toContainText(["much", "sise", "7,7"]);
  await expect(snippet(dialog)).toHaveValue(/ marks="1,1"/);
  await expect(snippet(dialog)).not.toHaveValue(/much|sise|7,7/);
});

test("a second figure keeps the heading, the marks and the sliders, and has its own id, group and pen", async ({
  page,
  story,
}) => {
  const dialog = await story(SAMPLE);
  const idOnShow = async () => (await snippets(dialog, "WordPress"))[0].match(/ id="([^"]+)"/)[1];
  const pen = dialog.getByLabel("The pen's address", { exact: true });
  await field(dialog, "Heading").fill("Mine");
  await field(dialog, "What the reader may change").fill("size=3..5");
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
