// The HTML around the lessons: header, index, and the links from each to the next.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";
import { LANGS, pathOf, playgroundFrom, topFrom } from "./course.js";
import { WORDS } from "./words.js";

const [ICON] = /<link\s+rel="icon"[^>]*>/.exec(readFileSync(join(root, "index.html"), "utf8"));

function page(lang, { name, title, summary }, main) {
  const [words, top] = [WORDS[lang], topFrom(lang)];
  const other = LANGS.find((one) => one !== lang);
  return `<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${summary.replaceAll('"', "&quot;")}">
<title>${title} · Heatwalk</title>
${ICON}
<link rel="stylesheet" href="${top}lessons/lessons.css">
<script src="${top}heatwalk.js" defer></script>
</head>
<body>
<header>
<a class="brand" href="${playgroundFrom(lang)}">Heatwalk</a>
<nav aria-label="${words.site}">
<a class="playground" href="${playgroundFrom(lang)}">${words.playground}</a>
<a href="index.html"${name === "index" ? ' aria-current="page"' : ""}>${words.lessons}</a>
<a href="${top}${pathOf(other, name)}" lang="${other}" hreflang="${other}">${WORDS[other].language}</a>
</nav>
</header>
<main>
${main}
</main>
</body>
</html>
`;
}

const opening = ({ title, summary }) => `<h1>${title}</h1>\n<p class="summary">${summary}</p>`;
const kicker = (lang, { judge }, at) => `<p class="kicker">${WORDS[lang].lesson(at + 1)} · ${judge}</p>`;

export function indexPage(lang, index, lessons) {
  const card = (lesson, at) =>
    `<li>${kicker(lang, lesson, at)}<h2><a href="${lesson.name}.html">${lesson.title}</a></h2><p>${lesson.summary}</p></li>`;
  const list = `<ol class="course">\n${lessons.map(card).join("\n")}\n</ol>`;
  return page(lang, { ...index, name: "index" }, `${opening(index)}\n${list}\n${index.body}`);
}

export function lessonPage(lang, lessons, at) {
  const [words, lesson] = [WORDS[lang], lessons[at]];
  const link = (to, rel, label) =>
    to ? `<a rel="${rel}" href="${to.name}.html"><small>${label}</small> ${to.title}</a>` : "";
  const links = link(lessons[at - 1], "prev", words.previous) + link(lessons[at + 1], "next", words.next);
  const onward = `<nav class="onward" aria-label="${words.more}">${links}</nav>`;
  return page(lang, lesson, `${kicker(lang, lesson, at)}\n${opening(lesson)}\n${lesson.body}${onward}`);
}
