// The manual on the site: docs/ into dist/manual/. Run by itself, it rebuilds only that.
import { contents, sourceOf } from "./manual/contents.js";
import { manualPage } from "./manual/markdown.js";
import { onward, sheetWith, sitePage, writeToSite } from "./page.js";

const START = { name: "index", title: "Introduction" };
const WORDS = {
  en: { contents: "Contents", previous: "Previous", next: "Next", more: "More pages" },
  ko: { contents: "목차", previous: "이전", next: "다음", more: "다른 페이지" },
};
const groups = contents();
const pages = [START, ...groups.flatMap((group) => group.pages)];

/** All the pages, with the open one's sections under it. */
function pageList(open, sections) {
  const inPage = sections.map(({ id, html }) => `<li><a href="#${id}">${html}</a></li>`).join("");
  const item = ({ name, title }) =>
    name === open
      ? `<li><a href="${name}.html" aria-current="page">${title}</a>${inPage && `<ul>${inPage}</ul>`}</li>`
      : `<li><a href="${name}.html">${title}</a></li>`;
  const list = (entries) => `<ul>${entries.map(item).join("\n")}</ul>`;
  const grouped = groups.map(({ title, pages }) => `<p>${title}</p>${list(pages)}`);
  return `<nav class="pages" aria-label="Manual">${list([START])}${grouped.join("\n")}</nav>`;
}

writeToSite("manual/manual.css", sheetWith("www/lessons/lessons.css", "www/manual/manual.css"));

for (const [at, { name }] of pages.entries()) {
  const { title, summary, sections, body } = manualPage(sourceOf(name));
  const [list, lang] = [pageList(name, sections), name.endsWith("-ko") ? "ko" : "en"];
  const main = `${list}
<details class="folded"><summary>${WORDS[lang].contents}</summary>${list}</details>
<article>${body}${onward(pages, at, WORDS[lang])}</article>`;
  writeToSite(`manual/${name}.html`, sitePage({ lang, top: "../", section: "manual", title, summary }, main));
}
