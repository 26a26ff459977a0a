// What the share dialog gives to paste, and what it says of what is typed in it.
import { marked } from "marked";
import { AWKWARD, expect, snippets, test } from "./site.js";

const SAMPLE = "size=3&steps=2&step=1";

test("every form of a pen's address gives the line that each platform takes", async ({ share }) => {
  const dialog = await share(SAMPLE);
  const [id, secret] = ["0198d397-5bca-72e8-8249-adeea4529e14", "1a093e1a90d947db85ef4fce6fa300da"];
  // The last column says whether Forem's codepen_tag.rb takes the address.
  const pens = [
    [`https://codepen.io/editor/kim/pen/${id}?file=%2Findex.html`, `editor/kim/pen/${id}`, true],
    [` codepen.io/kim/pen/${id}/ `, `editor/kim/pen/${id}`, true],
    [`https://codepen.io/editor/kim/pen/${id}/${secret}`, `editor/kim/pen/${id}/${secret}`, true],
    [`<iframe src="https://codepen.io/editor/k-m/embed/preview/${id}?a=b">`, `editor/k-m/pen/${id}`, true],
    ["https://CodePen.io/team/acme/full/abXYz", "team/acme/pen/abXYz", true],
    [`https://codepen.io/kim/pen/${secret}`, `kim/pen/${secret}`, true],
    [`https://codepen.io/kim/pen/abXYz/${secret}`, `kim/pen/abXYz/${secret}`, false],
    [`https://codepen.io/editor/team/acme/pen/${id}`, `editor/team/acme/pen/${id}`, false],
  ];
  for (const [typed, path, suitsDevTo] of pens) {
    await snippets(dialog, "Medium");
    await dialog.getByLabel("The pen's address", { exact: true }).fill(typed);
    expect((await snippets(dialog, "Medium"))[1]).toBe(`https://codepen.io/${path}`);
    expect((await snippets(dialog, "velog"))[1]).toBe(
      `!codepen[${path.replace("/pen/", "/embed/")}?default-tab=result]`,
    );
    expect((await snippets(dialog, "dev.to"))[1]).toBe(
      suitsDevTo ? `{% codepen https://codepen.io/${path} %}` : undefined,
    );
    await expect(dialog.getByRole("alert")).toHaveCount(suitsDevTo ? 0 : 1);
  }
});

test("Tistory's steps upload the script to the skin, and keep phones on the skin", async ({ shareUnpublished }) => {
  const dialog = await shareUnpublished(`${SAMPLE}&lang=ko`);
  expect((await snippets(dialog, "티스토리"))[0]).toContain('src="./images/heatwalk.js"');
  await expect(dialog.getByRole("listitem")).toContainText([
    "파일업로드",
    "</head>",
    "모바일웹 자동 연결",
    "HTML 모드",
  ]);
});

test("each platform starts on a route that it lets through", async ({ share, download, site }) => {
  const dialog = await share(SAMPLE);
  await download("GIF");
  const element = /^<div><script src="[^"]+" defer=""><\/script><heat-walk /;
  const first = {
    Tistory: [/^<script /, /^<div><heat-walk /],
    Naver: [`${site}#`],
    Notion: [`${site}embed.html#`],
    GitHub: [`.gif)](${site}#`],
    Hugo: [".Inner", /^\{\{< heatwalk >\}\}<div><script .*\{\{< \/heatwalk >\}\}$/],
    Jekyll: [element],
    MDX: [`scripts: [{ src: "${site}heatwalk.js"`, /^<div><heat-walk /],
    Astro: ["<script is:inline"],
    mdBook: [element],
    WordPress: [element],
    Jupyter: ["HTML('<div><script"],
    velog: [element, "!codepen[kim/embed/abXYz?default-tab=result]"],
    "dev.to": [element, "{% codepen https://codepen.io/kim/pen/abXYz %}"],
    Medium: [element, /^https:\/\/codepen.io\/kim\/pen\/abXYz$/],
  };
  await snippets(dialog, "velog");
  await dialog.getByLabel("The pen's address", { exact: true }).fill("my pen");
  await expect(dialog.getByRole("alert")).toContainText("not a saved pen's address");
  await dialog.getByLabel("The pen's address", { exact: true }).fill("https://codepen.io/kim/pen/abXYz?editors=1000");
  for (const [platform, patterns] of Object.entries(first))
    expect(await snippets(dialog, platform), platform).toEqual(
      patterns.map((pattern) => (pattern.test ? expect.stringMatching(pattern) : expect.stringContaining(pattern))),
    );
});

test("every snippet is one line that editors leave alone, whatever the title", async ({
  page,
  share,
  download,
  site,
}) => {
  const dialog = await share("problem=walk&size=3&walls=1,1%0A2,2&steps=2");
  await dialog.getByLabel("Alt text").fill(AWKWARD);
  await download("GIF");
  const all = new Set();
  for (const radio of await dialog.getByRole("radio").all()) {
    // Hugo's snippets are template code, which the test of a real Hugo site reads.
    if ((await radio.inputValue()) === "hugo") continue;
    await radio.check();
    const routes = await dialog.getByRole("group", { name: "How" }).getByRole("button").all();
    for (const route of routes.length > 0 ? routes : [undefined]) {
      await route?.click();
      for (const field of await dialog.locator("li textarea").all()) all.add(await field.inputValue());
    }
  }
  for (const text of all)
    expect(text.replace("{{ site.baseurl }}", "")).not.toMatch(/\n|\{\{|\}\}|\{%|style=|="[^"]*>[^"]*"[ >]|\/>/);
  const titled = [...all].filter((text) => /<heat-walk|<iframe|!\[/.test(text));
  expect(titled.length).toBeGreaterThan(6);
  for (const text of titled) {
    const markup = marked.parse(
      text.match(/^from .*?HTML\('([^'\\]*)'\)$/)?.[1] ?? text.replace("{{ site.baseurl }}", ""),
    );
    const post = new page.window.DOMParser().parseFromString(markup, "text/html");
    const link = post.querySelector("a");
    const titles = [post.querySelector("img")?.alt ?? link.textContent, post.querySelector("iframe")?.title];
    expect([...new Set(titles.filter(Boolean))], text).toEqual([AWKWARD]);
    expect(link.href).toContain(`${site}#problem=walk`);
  }
});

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

test("a platform that stores only pictures leads with the GIF", async ({ shareUnpublished }) => {
  const dialog = await shareUnpublished(SAMPLE);
  for (const platform of ["velog", "Medium", "dev.to", "Notion"]) {
    await snippets(dialog, platform);
    const first = dialog.getByRole("group", { name: "How" }).getByRole("button").first();
    await expect(first).toHaveText("Animated GIF");
    await expect(first).toHaveAttribute("aria-pressed", "true");
  }
});

test("a script's address is checked, and remembered after a reload", async ({ shareUnpublished }) => {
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
  await page.locator(".ways > button:last-of-type").click();
  expect(await dialog.getByRole("textbox", { name: "Link" }).inputValue()).toContain(`${home}#`);
  expect((await snippets(dialog, "Naver"))[0]).toContain(`${home}#`);
  expect((await snippets(dialog, "Jekyll"))[0]).toContain(`src="${home}heatwalk.js"`);
});
