// A page of docs/ as HTML, with the anchors that GitHub gives it and links that work on the site.
import { Marked, Renderer } from "marked";
import { highlight } from "../lessons/python.js";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** A heading's anchor, as GitHub makes it. */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d_ -]/gu, "")
    .replaceAll(" ", "-");

/** Another page of the manual is beside this one. A source file is not on the site, so only its name is kept. */
function link({ href, tokens }) {
  const text = this.parser.parseInline(tokens);
  const [, page, anchor = ""] = /^([\w-]+)\.md(#.*)?$/.exec(href) ?? [];
  if (page) return `<a href="${page}.html${anchor}">${text}</a>`;
  return /^(#|https:)/.test(href) ? `<a href="${escaped(href)}">${text}</a>` : text;
}

/** The most characters that fit on a phone beside a column of prose. */
const BESIDE_PROSE = 16;

/** A table that is too wide for a phone is marked, and there its rows are set as blocks, with the columns' names. */
function table(token) {
  const { header, rows } = token;
  const widths = header.map((_, at) => Math.max(...rows.map((row) => row[at].text.replaceAll("`", "").length)));
  const isWide = widths.reduce((sum, width) => sum + width) - Math.max(...widths) > BESIDE_PROSE;
  const html = Renderer.prototype.table.call(this, token);
  if (!isWide) return html;
  const names = header.map(({ text }) => escaped(text.replaceAll("`", "")));
  let cell = 0;
  return html
    .replace("<table>", '<table class="wide">')
    .replaceAll("<td>", () => `<td data-column="${names[cell++ % names.length]}">`);
}

const COLOURS = {
  python: highlight,
  console: (text) => escaped(text).replace(/^\$ .*/gm, '<b class="command">$&</b>'),
  js: (text) => escaped(text).replace(/\/\/ .*/g, '<span class="comment">$&</span>'),
};

/** An example's figures, unless it has a script or a style sheet of its own, which would act on the whole page. */
function preview(example) {
  const body = example.replace(/<script src=[^>]*><\/script>/, "");
  const isPlain = body.includes("<heat-walk") && !/<script>|<style>/.test(body);
  return isPlain ? `<figure class="preview">${body}</figure>\n` : "";
}

/** A listing may scroll, so the keyboard must reach it. */
function code({ text, lang }) {
  const listing = `<pre tabindex="0"><code>${(COLOURS[lang] ?? escaped)(text)}</code></pre>\n`;
  return lang === "html" ? listing + preview(text) : listing;
}

/** A page's title, its first paragraph as plain text, its main sections, and all of its HTML. */
export function manualPage(source) {
  const sections = [];
  function heading({ depth, text, tokens }) {
    const [id, html] = [anchorOf(text), this.parser.parseInline(tokens)];
    if (depth === 2) sections.push({ id, html });
    return depth === 1 ? `<h1>${html}</h1>\n` : `<h${depth} id="${id}"><a href="#${id}">${html}</a></h${depth}>\n`;
  }
  const body = new Marked({ renderer: { heading, link, table, code } }).parse(source);
  const plain = (tag) => new RegExp(`<${tag}>([\\s\\S]*?)</${tag}>`).exec(body)[1].replace(/<[^>]*>/g, "");
  return { title: plain("h1"), summary: plain("p").replaceAll("\n", " "), sections, body };
}
