// Every HTML example of the manual, pasted into a post.
import { readFileSync } from "node:fs";
import { marked } from "marked";
import { expect, test } from "./site.js";

const examples = (page, wanted) =>
  marked
    .lexer(readFileSync(new URL(`../../${page}`, import.meta.url), "utf8"))
    .filter(({ lang }) => lang === wanted)
    .map(({ text }) => text);

for (const doc of [
  "README.md",
  "docs/index.md",
  "docs/element.md",
  "docs/authoring.md",
  "docs/embedding.md",
  "docs/panels.md",
  "docs/pictures.md",
  "docs/learners-ko.md",
  "docs/bloggers-ko.md",
]) {
  for (const [at, example] of examples(doc, "html").entries()) {
    test(`${doc}, example ${at + 1}`, async ({ page, post }) => {
      const framed = example.includes("<iframe");
      await post(framed ? `<script>${examples(doc, "js")}</script>${example}` : example);
      const figure = (framed ? page.frameLocator("iframe") : page).locator("heat-walk");
      const answer = example.includes("gain(") ? /^[\d.]+$/ : /%$/;
      await expect(figure.locator(".number")).toHaveText(example.match(/<heat-walk|<iframe/g).map(() => answer));
      if (framed) await expect(page.locator("iframe")).not.toHaveAttribute("height", "640");
      if (example.includes("<output")) await expect(page.locator("output")).toHaveText("Step 2");
    });
  }
}
