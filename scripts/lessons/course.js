// Which lessons there are, and where each one's source and page lie.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";

export const LANGS = ["en", "ko"];

/** In reading order. */
export const LESSONS = [
  { name: "paths-to-layers", judge: "BOJ 15488" },
  { name: "what-the-memo-remembers", judge: "LeetCode 688" },
  { name: "robot-with-a-memory", judge: "BOJ 1405" },
  { name: "snail-two-ways", judge: "Algospot SNAIL" },
  { name: "expectations-run-backward", judge: "BOJ 13250 · AtCoder EDPC J" },
  { name: "states-that-come-back" },
  { name: "simulation-to-dp" },
];

export const sourceOf = (lang, name) => readFileSync(join(root, "www/lessons", lang, `${name}.md`), "utf8");

/** The text of a model that figures name, as in `model="die.py"`. Both languages share it. */
export const modelNamed = (file) => readFileSync(join(root, "www/lessons/models", file), "utf8");

/** A page's path from the top of the site. */
export const pathOf = (lang, name) => `lessons/${lang === "en" ? "" : `${lang}/`}${name}.html`;

/** The way from a page back to the top of the site. */
export const topFrom = (lang) => (lang === "en" ? "../" : "../../");

/** From a page to the playground, opened on a scene in the page's language. */
export const playgroundFrom = (lang, keys = {}) =>
  `${topFrom(lang)}index.html#${new URLSearchParams({ ...keys, lang })}`.replaceAll("&", "&amp;");
