// The judges of the library's problems, and of a model of one's own.
import type { ProblemName } from "../engine/key-table.js";
import { collect, type Keys } from "../engine/keys.js";
import { finish, perform } from "../engine/slices.js";
import { bounded, call, cutPast } from "../engine/wasm.js";
import { type Cases, longestInput, type ProblemFile, readJudge } from "../generated/core.js";
import { ENTRIES } from "./entries.js";
import { type Entry, hasModel } from "./entry.js";

export interface JudgeInfo {
  id: string;
  /** Where the problem is set. A classic and a model of one's own have none. */
  name: string | undefined;
  /** What the core is given. */
  file: ProblemFile;
}

/** One case of a judge's input. */
export interface Case {
  text: string;
  /** One for each number of its output. */
  scenes: Keys[];
}

export function judgeOf(entry: Entry): JudgeInfo {
  const { id, sources, keys, judge } = entry;
  return { id, name: sources?.[0], file: { id, keys, judge, ...(hasModel(entry) && { model: entry.model }) } };
}

/** In the order of their names. */
export const judgesOfTab = (problem: ProblemName): JudgeInfo[] =>
  ENTRIES.filter((entry) => !hasModel(entry) && entry.keys.problem === problem)
    .map(judgeOf)
    .sort((a, b) => a.id.localeCompare(b.id));

/** The keys that decide what a model of one's own answers, besides its text and its input. */
const QUESTION_KEYS = ["ask", "mod", "steps", "params", "measure"];

export const OWN_JUDGE = "model";

export const ownJudge = (scene: Keys): JudgeInfo => ({
  id: OWN_JUDGE,
  name: undefined,
  file: { model: bounded(scene.model ?? ""), keys: collect(QUESTION_KEYS, (name) => scene[name]), judge: {} },
});

/** A judge's input for the core. It may be longer than any other text. */
export const boundedInput = (input: string) => cutPast(longestInput(), input);

const reading = ({ file }: JudgeInfo, input: string) => call(() => readJudge(file, boundedInput(input)));

const withKeys = (cases: Cases): Case[] =>
  cases.map(({ text, scenes }) => ({ text, scenes: scenes.map(Object.fromEntries) }));

export const casesIn = (judge: JudgeInfo, input: string) => withKeys(finish(reading(judge, input)));

/** The same without holding up the page, for an input that may have many long cases. */
export const readCases = (judge: JudgeInfo, input: string, signal: AbortSignal) =>
  perform(reading(judge, input), signal).then(withKeys);

export function accepts(judge: JudgeInfo, input: string): boolean {
  try {
    return casesIn(judge, input).length > 0;
  } catch {
    return false;
  }
}

export const sampleOf = ({ file }: JudgeInfo) => file.judge.samples?.[0]?.input ?? "";

/** The names of the fields of one case, in order. */
export const fieldsOf = ({ file }: JudgeInfo): string[] =>
  [...(file.judge.input ?? "").matchAll(/(\w+)(?:\[[^:;]*\])?:/g)].map(([, name = ""]) => name);

/** Of these judges, the one that alone has a field which this input names, as in `row = 0`. */
export function judgeNamedIn(judges: JudgeInfo[], input: string): JudgeInfo | undefined {
  const names = (judge: JudgeInfo) =>
    [...fieldsOf(judge), ...Object.keys(judge.file.judge.other_names ?? {})].map((name) => name.toLowerCase());
  const given = [...input.toLowerCase().matchAll(/\b([a-z]+)\s*=/g)].map(([, name = ""]) => name);
  const owners = given.map((name) => judges.filter((judge) => names(judge).includes(name)));
  return owners.find((some) => some.length === 1)?.[0];
}
