// A lesson's Markdown as HTML, with its TeX as MathML.
import { Marked } from "marked";
import temml from "temml";
import { modelNamed, playgroundFrom } from "./course.js";
import { highlight } from "./python.js";
import { WORDS } from "./words.js";

const mathml = (tex, displayMode) => temml.renderToString(tex, { displayMode, throwOnError: true });

/** A marked extension for the text that `pattern` finds, which begins with `opener`. */
function syntax(name, level, opener, pattern, render) {
  return {
    name,
    level,
    start: (source) => source.indexOf(opener),
    tokenizer(source) {
      const [raw, ...parts] = pattern.exec(source) ?? [];
      return raw && { type: name, raw, parts };
    },
    renderer: ({ parts }) => render(...parts),
  };
}

const extensions = [
  syntax("formula", "block", "$$", /^\$\$([^$]+)\$\$/, (tex) => `<div class="formula">${mathml(tex, true)}</div>\n`),
  syntax("term", "inline", "$", /^\$([^$]+)\$/, (tex) => mathml(tex, false)),
];

/** Browsers would break the line between a formula or a piece of code and the punctuation or particle after it. */
const glued = (html) =>
  html.replace(/<(math|code)>(?:(?!<\/\1>).)*<\/\1>[.,:;?가-힣]+/g, '<span class="term">$&</span>');

/** Keeps a cell such as (1, 2), and a number and its unit, on one line. */
function walkTokens(token) {
  if (token.type === "text") token.text = token.text.replace(/(?<=\(\d,) |(?<=\d) (?=(?:m|GB)\b)/g, "\u00a0");
}

/** Gives each model's figure the language's names for the words that its model uses. */
const withGlossary = (html, lang) =>
  html.replace(/ model="([\w.]+)"/g, (attribute, file) => {
    const used = modelNamed(file).match(/\w+/g);
    const names = Object.entries(WORDS[lang].glossary).filter(([word]) => used.includes(word));
    return names.length > 0 ? `${attribute} glossary="${names.map((pair) => pair.join("=")).join("; ")}"` : attribute;
  });

/** What fits a figure into a lesson, and is no part of its scene. */
const PRESENTATION = ["id", "class", "variant", "heading", "marks", "group", "inputs"];

/** Ends a figure's caption with a link to the same scene in the playground. Of a row, that is the first. */
function linked(html, lang) {
  const [tag] = /<heat-walk[^>]*>/.exec(html) ?? [""];
  const attributes = [...tag.matchAll(/(\w+)="([^"]*)"/g)].map(([, key, value]) => [key, value]);
  const keys = Object.fromEntries(attributes.filter(([key]) => !PRESENTATION.includes(key)));
  if (keys.model) keys.model = modelNamed(keys.model);
  return html.replace("</figcaption>", ` <a href="${playgroundFrom(lang, keys)}">${WORDS[lang].open}</a></figcaption>`);
}

/** Puts each model's text in the place of its name. */
const withModels = (html) =>
  html.replace(/(?<= model=")[\w.]+/g, (file) =>
    modelNamed(file).replace(/[&"<\n]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  );

/** A source begins with its title, and then with one plain paragraph that sums it up. */
export function article(source, lang) {
  const [, title, summary, rest] = /^# (.+)\n\n([\s\S]+?)\n\n([\s\S]*)$/.exec(source.replaceAll("\r\n", "\n"));
  const renderer = {
    html: ({ text }) => withModels(linked(withGlossary(text, lang), lang)),
    // A listing may scroll, so the keyboard must reach it.
    code: ({ text }) => `<pre tabindex="0"><code>${highlight(text)}</code></pre>\n`,
  };
  const body = glued(new Marked({ extensions, renderer, walkTokens }).parse(rest));
  return { title, summary: summary.replaceAll("\n", " "), body };
}
