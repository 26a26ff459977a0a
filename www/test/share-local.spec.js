// The share dialog of a playground that readers cannot reach.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, snippets, test } from "./share.js";
import { answerOf, dist } from "./site.js";

const SAMPLE = "size=3&steps=2&step=1";

test("no step on any route gives an address on this computer", async ({ shareUnpublished, download }) => {
  const dialog = await shareUnpublished(SAMPLE);
  await expect(dialog.getByText("Readers cannot reach this link.")).toBeVisible();
  await download("GIF");
  const all = [];
  for (const radio of await dialog.getByRole("radio").all()) {
    await radio.check();
    const routes = await dialog.getByRole("group", { name: "How" }).getByRole("button").all();
    for (const route of routes.length > 0 ? routes : [undefined]) {
      await route?.click();
      for (const field of await dialog.locator("li textarea").all()) all.push(await field.inputValue());
    }
  }
  expect(all.length).toBeGreaterThan(15);
  for (const text of all) expect(text).not.toMatch(/127\.0\.0\.1|undefined|src=""/);
});

test("hosting is the first step, and the snippet works with the script beside the page", async ({
  shareUnpublished,
  download,
  post,
}) => {
  const dialog = await shareUnpublished(SAMPLE);
  await expect(dialog.getByRole("listitem").first()).toContainText("put it beside your page");
  const { name, bytes } = await download("Download heatwalk.js");
  expect(name).toBe("heatwalk.js");
  expect(bytes.equals(readFileSync(join(dist, "heatwalk.js")))).toBe(true);
  const [snippet] = await snippets(dialog, "Elsewhere");
  expect(snippet).toContain('<script src="heatwalk.js"');
  await dialog.getByRole("combobox", { name: "Controls" }).selectOption("full");
  expect((await download("Download heatwalk-models.js")).name).toBe("heatwalk-models.js");
  expect(await answerOf(await post(snippet))).toBe(0.0625);
});

test("a platform that stores only pictures leads with the GIF", async ({ shareUnpublished }) => {
  const dialog = await shareUnpublished(SAMPLE);
  for (const platform of ["velog", "Medium", "dev.to", "Notion"]) {
    await snippets(dialog, platform);
    const first = dialog.getByRole("group", { name: "How" }).getByRole("button").first();
    await expect(first).toHaveText("Animated GIF");
    await expect(first).toHaveAttribute("aria-pressed", "true");
  }
});

test("a script's address is checked, and remembered after a reload", async ({ page, shareUnpublished }) => {
  const dialog = await shareUnpublished(SAMPLE);
  expect(await snippets(dialog, "velog", "CodePen")).toEqual([]);
  const field = dialog.getByLabel("The script's address");
  for (const [typed, message] of [
    ["kim.example/heatwalk.js", "starting with https://"],
    ["/heatwalk.js", "starting with https://"],
    ["http://kim.example/heatwalk.js", "Use https://"],
    ["https:/kim.example/heatwalk.js", "not a web address"],
    ["https://kim.example/post", "ends in .js"],
    ["https://github.com/kim/blog/blob/main/heatwalk.js", "GitHub Pages"],
  ]) {
    await field.fill(typed);
    await expect(dialog.getByRole("alert")).toContainText(message);
    await expect(dialog.locator("li textarea")).toHaveCount(0);
  }
  await field.clear();
  await field.pressSequentially(" https://kim.example/js/heatwalk.js ");
  await page.goto("about:blank");
  await shareUnpublished(`${SAMPLE}&ask=paths`);
  expect((await snippets(dialog, "dev.to"))[0]).toContain('src="https://kim.example/js/heatwalk-models.js"');
  await snippets(dialog, "WordPress");
  await field.fill("kim.example/heatwalk.js");
  await expect(dialog.getByRole("alert")).toContainText("https://");
  await field.fill("/js/");
  expect((await snippets(dialog, "WordPress"))[0]).toContain('src="/js/heatwalk-models.js"');
});

test("a published copy's address serves the frame, the links and the script", async ({ page, shareUnpublished }) => {
  const dialog = await shareUnpublished(SAMPLE);
  expect(await snippets(dialog, "Notion", "Iframe")).toEqual([]);
  const field = dialog.getByLabel("The site's address");
  await field.pressSequentially("kim.example/heatwalk");
  await expect(dialog.getByRole("alert")).toContainText("starting with https://");
  const home = "https://kim.example/heatwalk/";
  for (const typed of ["https://kim.example/heatwalk", `${home}index.html#size=4`]) {
    await field.fill(typed);
    expect((await snippets(dialog, "Notion"))[0]).toContain(`${home}embed.html#`);
  }
  await page.reload();
  await page.locator(".ways [aria-haspopup]").click();
  expect(await dialog.getByRole("textbox", { name: "Link" }).inputValue()).toContain(`${home}#`);
  expect((await snippets(dialog, "Naver"))[0]).toContain(`${home}#`);
  expect((await snippets(dialog, "Jekyll"))[0]).toContain(`src="${home}heatwalk.js"`);
});
