// The snippets that a writer pastes. Blog editors reformat markup, so each is one line with its special signs escaped.
// Only where the text goes into a plain HTML file does a model keep its lines.
import { type Keys, toHash, without } from "../engine/keys.js";
import type { Pen } from "./codepen.js";
import { rowStyle } from "./row.js";
import type { CopiedFigure } from "./shared-figure.js";

/** The keys in which lines and spaces have a meaning. */
const VERBATIM_KEYS = ["model", "params", "measure", "input"];

const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const entity = (sign: string) => NAMED[sign] ?? `&#${sign.charCodeAt(0)};`;
const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** For an attribute: safe from HTML, Liquid, JSX, WordPress's shortcodes and a Python string. */
const quoted = (key: string, value: string) => {
  const safe = (VERBATIM_KEYS.includes(key) ? value : oneLine(value)).replace(/[&<>"'{}[\]\\]/g, entity);
  // Line ends, tabs and runs of spaces, which an editor may tidy away.
  return `"${safe.replace(/[^\S ]|(?<=\s) /g, entity)}"`;
};

/** For text, which may be read as Markdown too, and have its dashes and dots made typographic. */
export const escaped = (text: string) => oneLine(text).replace(/[&<>"'{}[\]\\*_`~$|]|(?<=-)-|(?<=\.)\./g, entity);

const tag = (name: string, attributes: Keys, content = "") =>
  `<${[name, ...Object.entries(attributes).map(([key, value]) => `${key}=${quoted(key, value)}`)].join(" ")}>${content}</${name}>`;

const element = (keys: Keys, fallback: string) => tag("heat-walk", keys, fallback);

/** The element with its model as it was written. A script has no escapes, so text that could end it stays an attribute. */
export function readableElement(keys: Keys, fallback: string): string {
  const { model } = keys;
  if (model === undefined || /<\/script|<!--/i.test(model)) return element(keys, fallback);
  const lines = `\n${model.trimEnd()}\n`;
  return element(without(keys, ["model"]), tag("script", { type: "text/heatwalk" }, lines) + fallback);
}

export interface LinkedFigure extends CopiedFigure {
  /** The address of the figure in a playground that readers can reach, if there is one. */
  link: string | undefined;
}

/** What snippets are made of. */
export interface Post extends LinkedFigure {
  /** The figures that stand before it in its row. */
  beside: LinkedFigure[];
  /** The addresses of its script, and of the figure in embed.html. */
  script: string;
  frame: string;
  frameHeight: number;
  /** The site generator's code for what stands before a path that starts with a slash. */
  root: string;
  /** The name of the GIF, once it has been downloaded. */
  picture: string | undefined;
  pen: Pen | undefined;
}

const anchor = ({ link, title }: LinkedFigure, content = escaped(title)) =>
  link ? tag("a", { href: link }, content) : content;

/** Markdown leaves alone a line that starts with a `div`, but not one that starts with an unknown tag. */
const block = (...parts: string[]) => tag("div", {}, parts.join(""));

export const script = (post: Post, more?: Keys) =>
  tag("script", { ...more, src: post.script, defer: "" }).replace('src="/', `src="${post.root}/`);

const fallback = (post: LinkedFigure) =>
  anchor(post, post.still && `<img src="${post.still}" alt=${quoted("alt", post.title)}>`);

const cssStyle = (style: Keys) =>
  `"${Object.entries(style)
    .map(([name, value]) => `${name.replace(/[A-Z]/g, "-$&").toLowerCase()}: ${value}`)
    .join("; ")}"`;

/** MDX refuses a style that is text. */
const jsxStyle = (style: Keys) => `{${JSON.stringify(style)}}`;

/** The post's element, or its row of them. */
function elements(post: Post, write = element, style = cssStyle): string {
  const all = [...post.beside, post].map((each) => write(each.keys, fallback(each))).join("");
  return post.beside.length > 0 ? `<div style=${style(rowStyle(post.keys))}>${all}</div>` : all;
}

export const figure = (post: Post) => block(elements(post));

export const jsxFigure = (post: Post) => block(elements(post, element, jsxStyle));

export const scriptAndFigure = (post: Post, more?: Keys) => block(script(post, more), elements(post));

export const plainHtml = (post: Post) => block(script(post), elements(post, readableElement));

/** CodePen shows a pen in a low frame, where a board of full height would push the player out of sight. */
export const penHtml = (post: Post) =>
  plainHtml(post) + tag("style", {}, "heat-walk::part(board) { max-height: max(220px, 100vh - 280px) }");

/** A link in the prose that sets these keys on the figure with this id. */
export const proseLink = (id: string, keys: Keys, text: string) =>
  tag("a", { href: `#${id}`, "data-heatwalk": toHash(keys).slice(1) }, escaped(text));

/** The link stands after the frame, since browsers never show a frame's children. */
export function iframe(post: Post, borderless: Keys = { frameborder: "0" }): string {
  const size = { width: "100%", height: String(post.frameHeight), ...borderless };
  const frame = { src: post.frame, title: post.title, ...size, loading: "lazy", allow: "clipboard-write" };
  return block(tag("iframe", frame), anchor(post));
}

const markdownAddress = (address: string) => address.replace(/[()]/g, (sign) => (sign === "(" ? "%28" : "%29"));

export function markdownPicture({ title, root, picture, link }: Post, folder: string): string | undefined {
  if (!picture) return undefined;
  const image = `![${escaped(title)}](${root}${folder}${picture})`;
  return link ? `[${image}](${markdownAddress(link)})` : image;
}

export const htmlPicture = (post: Post, folder: string) =>
  post.picture && block(anchor(post, `<img src="${folder}${post.picture}" alt=${quoted("alt", post.title)}>`));

export const python = (markup: string) => `from IPython.display import HTML; HTML('${markup}')`;
