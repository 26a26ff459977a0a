// The lessons: www/lessons/ into dist/lessons/. Run by itself, it rebuilds only them.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LANGS, LESSONS, pathOf, sourceOf } from "./lessons/course.js";
import { article } from "./lessons/markdown.js";
import { indexPage, lessonPage } from "./lessons/page.js";
import { root } from "./shell.js";

function write(path, text) {
  const file = join(root, "dist", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const sheets = ["www/pages/site.css", "www/lessons/lessons.css"];
write("lessons/lessons.css", sheets.map((sheet) => readFileSync(join(root, sheet), "utf8")).join("\n"));

for (const lang of LANGS) {
  const lessons = LESSONS.map((lesson) => ({ ...lesson, ...article(sourceOf(lang, lesson.name), lang) }));
  write(pathOf(lang, "index"), indexPage(lang, article(sourceOf(lang, "index"), lang), lessons));
  for (const [at, { name }] of lessons.entries()) write(pathOf(lang, name), lessonPage(lang, lessons, at));
}
