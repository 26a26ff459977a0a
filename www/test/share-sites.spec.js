// Real sites, built by following the share dialog's steps.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import sirv from "sirv";
import { extra } from "../../scripts/browser.js";
import { AWKWARD, expect, snippets, test } from "./share.js";
import { answerOf, heatOf } from "./site.js";

/** A small site for each generator, with settings of its own, whose post is not at its top. */
const GENERATORS = {
  Hugo: {
    files: (base) => ({
      "hugo.toml": `baseURL = "http://localhost${base}/"\n[markup]\n[markup.goldmark.renderer]\nhardWraps = true\n`,
      "layouts/_default/single.html": '<!doctype html><meta charset="utf-8"><title>{{ .Title }}</title>{{ .Content }}',
    }),
    post: ["content/posts/knight.md", "---\ntitle: Post\n---\n"],
    command: ["--minify", "--config", "hugo.toml", "--destination", "built"],
    page: "posts/knight/",
  },
  Jekyll: {
    files: (base) => ({
      "_config.yml": `baseurl: "${base}"\n`,
      "_layouts/post.html": '<!doctype html><meta charset="utf-8"><title>{{ page.title }}</title>{{ content }}',
    }),
    post: ["_posts/2020-01-02-knight.md", "---\ntitle: Post\nlayout: post\n---\n"],
    command: ["build", "--destination", "built"],
    page: "2020/01/02/knight.html",
  },
  mdBook: {
    files: () => ({
      "book.toml": '[book]\ntitle = "Book"\n',
      "src/SUMMARY.md": "- [Start](start.md)\n- [Knight](dp/knight.md)\n",
      "src/start.md": "# Start\n",
    }),
    post: ["src/dp/knight.md", "# Post\n"],
    command: ["build", "--dest-dir", "built"],
    page: "dp/knight.html",
  },
};

/** Does what each step on show says. Adds to `files`, and gives what goes into the post. */
async function follow(dialog, download, files, postFolder) {
  let pasted = "";
  // XPath stays out of the preview's shadow root, whose notes are a list too.
  for (const step of await dialog.locator("xpath=.//ol/li").all()) {
    const instruction = await step.locator("p").first().textContent();
    const code = () => step.locator("textarea").inputValue();
    const savedAs = instruction.match(/save this as (\S+)\. /)?.[1];
    if (savedAs) files[savedAs] = await code();
    else if (/download the/i.test(instruction)) {
      const { name, bytes } = await download(await step.getByRole("button").textContent());
      const folder = /beside/.test(instruction) ? postFolder : instruction.match(/(\w+)\/ folder/)[1];
      files[join(folder, name)] = bytes;
    } else if (/Paste this into the Markdown/.test(instruction)) pasted += `\n${await code()}\n\n`;
    else expect(instruction).toContain("published copy");
  }
  return pasted;
}

for (const [name, generator] of Object.entries(GENERATORS)) {
  for (const base of ["", "/blog"]) {
    test(`a ${name} site at ${base}/ shows the figure, the GIF and the frame @slow`, async ({
      page,
      site,
      shareUnpublished,
      download,
    }, info) => {
      test.slow();
      const program = extra(name.toLowerCase());
      test.skip(!program);
      const dialog = await shareUnpublished("size=3&steps=2&step=1");
      await dialog.getByText("Fit it to your post").click();
      await dialog.getByLabel("Heading", { exact: true }).fill(AWKWARD);
      await dialog.getByRole("button", { name: "Type a cell" }).click();
      await dialog.getByLabel("Note of mark 1").fill(AWKWARD);
      await dialog.getByLabel("Drive it from a link").check();
      await dialog.getByLabel("The link's words").fill(AWKWARD);
      await snippets(dialog, name, "Script");
      await dialog.getByRole("button", { name: "Last step" }).click();
      const link = dialog.getByLabel("The link for your text", { exact: true });
      await expect(link).toHaveValue(/step=2/);
      const files = generator.files(base);
      const [post, frontMatter] = generator.post;
      let text = `${frontMatter}Before ${await link.inputValue()}.\n`;
      // The first two need nothing published. The last GIF has a link to the copy that the frame needed.
      for (const route of ["Script", "Animated GIF", "Iframe", "Animated GIF"]) {
        await snippets(dialog, name, route);
        if (route === "Iframe") await dialog.getByLabel("The site's address").fill(site);
        text += await follow(dialog, download, files, dirname(post));
      }
      files[post] = `${text}*After.*\n`;

      const folder = info.outputPath("site");
      for (const [path, contents] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), contents);
      }
      execFileSync(program, generator.command, { cwd: folder, stdio: "pipe" });
      const serve = sirv(join(folder, "built"));
      const server = createServer((request, response) => {
        request.url = request.url.startsWith(`${base}/`) ? request.url.slice(base.length) : "/missing";
        serve(request, response);
      });
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      try {
        await page.goto(`http://127.0.0.1:${server.address().port}${base}/${generator.page}`);
        const figure = page.locator("heat-walk");
        expect(await answerOf(figure)).toBe(0.0625);
        expect(await heatOf(figure, 3, 3)).toEqual(["...", "..#", ".#."]);
        expect(await figure.evaluate((element) => element.textContent)).toBe(AWKWARD);
        const pictures = await page
          .getByRole("img")
          .and(page.locator("img"))
          .evaluateAll((images) =>
            images.map((image) => [image.alt, image.naturalWidth, image.closest("a")?.href.split("#")[0]]),
          );
        expect(pictures).toEqual([
          [AWKWARD, 440, undefined],
          [AWKWARD, 440, site],
        ]);
        const prose = page.locator("p > a[data-heatwalk]");
        expect(await prose.evaluate((link) => link.parentElement.textContent)).toBe(`Before ${AWKWARD}.`);
        await prose.click();
        await expect(figure).toHaveJSProperty("step", 2);
        await expect(page.locator("em")).toHaveText("After.");
        await page.locator("iframe").scrollIntoViewIfNeeded();
        await expect(page.locator("iframe")).toHaveAttribute("title", AWKWARD);
        expect(await answerOf(page.frameLocator("iframe").locator("heat-walk"))).toBe(0.0625);
        for (const each of [figure, page.frameLocator("iframe").locator("heat-walk")]) {
          await expect(each.locator("[part=title]")).toHaveText(AWKWARD);
          await expect(each.locator("[part=notes]")).toContainText(AWKWARD);
        }
      } finally {
        server.close();
      }
    });
  }
}
