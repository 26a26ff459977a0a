// Reading a lesson's source, and writing numbers as it does.

/** A phrase in each language, with `{}` for the next value and `{2}` for the third. */
export function says(en, ko, ...values) {
  const fill = (phrase) => {
    let next = 0;
    return phrase.replace(/(?<![\^\w}])\{(\d?)\}|\{\}/g, (_, at) => written(values[at || next++]));
  };
  return { en: fill(en), ko: fill(ko) };
}

/** Text that is the same in both languages. */
export const both = (text) => ({ en: text, ko: text });
export const table = (rows) => both(rows.map((row) => `| ${row.map(written).join(" | ")} |`).join("\n"));

const written = (value) => (typeof value === "string" ? value : value.toLocaleString("en-US"));
export const percent = (chance, places) => `${(100 * chance).toFixed(places)}%`;
export const digits = (count) => String(count).length;
export const tex = (fraction) => `\\frac{${fraction.replace("/", "}{")}}`;

const LISTING = /```python\n([\s\S]*?)```/g;
export const listingsOf = (source) => [...source.matchAll(LISTING)].map(([, code]) => code);

/** The author's words in a figure's or a link's tag: a heading, a caption, or the note of a mark. */
const WORDS = /(?<=(?:heading|caption)=")[^"]*|(?<=marks="?[^">]*\d: )[^;&"]*/g;

/** The tags of the figures and of the links that drive them, without their words. */
export const tagsOf = (source) =>
  source.match(/<heat-walk[^>]*>|<a [^>]*data-heatwalk[^>]*>/g).map((tag) => tag.replace(WORDS, ""));

/** All that a reader reads but the listings: text, tables, formulas, captions, fallbacks, headings and notes. */
export const proseOf = (source) =>
  source
    .replace(LISTING, "")
    .replace(/<heat-walk[^>]*>/g, (tag) => `${tag.match(WORDS)?.join("; ") ?? ""}; `)
    .replace(/<a .*/g, (line) => `${line} ${line.match(WORDS)?.join("; ") ?? ""}`)
    .replace(/<\/?[a-z][^>]*>|\]\([^)]*\)/g, "")
    .replace(/ +/g, " ");

export const numeralsOf = (text) => text.match(/\d+(?:[.,]\d+)*/g) ?? [];

/** Finds a phrase, but not as a part of a longer number. */
export function patternOf(phrase) {
  const literal = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`(?<!\\d[.,/]?)${literal}(?![.,/]?\\d)`, "g");
}
