// What a pasted text is, and which problem it is for. Both are guesses, which the reader sees and can change.
import { fromHash } from "../../engine/keys.js";
import { call } from "../../engine/wasm.js";
import { guessLanguage } from "../../generated/core.js";
import { ENTRIES } from "../../library/entries.js";
import type { Entry } from "../../library/entry.js";
import { accepts, boundedInput, type JudgeInfo, judgeNamedIn, judgeOf } from "../../library/judges.js";
import { searchIn } from "../../library/search.js";

export const KINDS = ["solution", "simulation", "input", "problem"] as const;
export type Kind = (typeof KINDS)[number];

export interface Reading {
  kind: Kind;
  /** For a solution or an input: the judge that it is for, if there is any sign of one. */
  judge?: JudgeInfo | undefined;
}

const DRAWS = /^[ \t]*(import\s.*\brandom\b|from\s+(numpy\.)?random\s)|\b(np|numpy)\.random\b/m;
const MODEL = [/^[ \t]*def\s+step\b/m, /^[ \t]*start\s*=/m];
const COMMENT = /^[ \t]*(?:#(?!include|define)|\/\/)(.*)/gm;
/** An address, or a word and a number, as in `BOJ 1405`. */
const REFERENCE = /\w\/\w|\p{L} ?\d{2,5}(?!\d)/u;
/** Numbers with any signs between them, which may have names, and LeetCode's "Input:" before them. */
const isNumbers = (text: string) => !/\p{L}/u.test(text.replace(/^input:|\b[a-z]\w*\s*=|\de/gi, ""));
/** Only so many comments, and so much of a line, are searched for a problem's name. */
const [MOST_COMMENTS, LONGEST_NAME] = [5, 200];

let search: ReturnType<typeof searchIn> | undefined;

/** The problems that a text's first line names. */
export function entriesNamedBy(text: string): Entry[] {
  search ??= searchIn(ENTRIES);
  const found = search(text.trim().split("\n", 1)[0]?.slice(0, LONGEST_NAME) ?? "");
  return found.length < ENTRIES.length ? found : [];
}

/** The part after `#` of a link to a figure, on any copy of this site. */
export function figureLinkIn(text: string): string | undefined {
  const hash = /^[^\s#]*(#\S+)$/.exec(text.trim())?.[1];
  return hash && Object.keys(fromHash(hash)).length > 0 ? hash : undefined;
}

const onlyOf = <T>([first, other]: T[]) => (other ? undefined : first);

/** By the method that it defines, or by an address or a number in its first comments. Else that of the open problem, if it has only one. */
function judgeOfSolution(source: string, open: JudgeInfo[]): JudgeInfo | undefined {
  const words = new Set(source.match(/\w+/g));
  const defines = ({ file }: JudgeInfo) => words.has(file.judge.method ?? "") && /\bSolution\b|\bvar\s/.test(source);
  const byMethod = ENTRIES.map(judgeOf).filter(defines);
  const byComment = [...source.matchAll(COMMENT)]
    .slice(0, MOST_COMMENTS)
    .filter(([, comment = ""]) => REFERENCE.test(comment))
    .map(([, comment = ""]) => entriesNamedBy(comment).map(judgeOf));
  return open.find(defines) ?? [byMethod, ...byComment].find((found) => found.length === 1)?.[0] ?? onlyOf(open);
}

/** `open` are the judges of the problem on show, the chosen one first. */
export function read(pasted: string, open: JudgeInfo[]): Reading {
  const text = boundedInput(pasted).trim();
  const language = call(() => guessLanguage(text));
  if (language === "python" && (DRAWS.test(text) || MODEL.every((sign) => sign.test(text))))
    return { kind: "simulation", judge: onlyOf(open) };
  const isLine = !text.includes("\n");
  if (isLine && figureLinkIn(text)) return { kind: "problem", judge: onlyOf(open) };
  if (language || (!isLine && /[;{}]\s*$/m.test(text) && !isNumbers(text)))
    return { kind: "solution", judge: judgeOfSolution(text, open) };
  if (!isNumbers(text)) return { kind: "problem", judge: onlyOf(open) };
  const own = judgeNamedIn(open, text) ?? open[0];
  if (own && accepts(own, text)) return { kind: "input", judge: own };
  if (/^\d+$/.test(text) && entriesNamedBy(text).length === 1) return { kind: "problem", judge: onlyOf(open) };
  return { kind: "input", judge: judgeNamedIn(ENTRIES.map(judgeOf), text) ?? own };
}
