// A problem of the library, and the scene that it opens. `docs/library.md` describes its file.
import type { ProblemName } from "../engine/key-table.js";
import type { Keys } from "../engine/keys.js";
import type { JudgeFile } from "../generated/core.js";
import type { Lang } from "../locale/lang.js";
import type { Idea } from "./ideas.js";
import { type ModelText, valuesIn, withValues } from "./model-text.js";
import type { Parameter, Values } from "./parameter.js";

type Text = Record<Lang, string>;

/** In the order in which to learn them. */
export const STAGES = ["chances", "counting", "expectations", "residues", "cycles", "decisions"] as const;
export type Stage = (typeof STAGES)[number];

interface Common {
  id: string;
  name: Text;
  /** Where it is set, as in `BOJ 1405`. A classic has none. */
  sources?: string[];
  stage: Stage;
  /** Its place within its stage. */
  order: number;
  /** What the number that it asks for is. This is also the figure's heading. */
  asks: Text;
  ideas: Idea[];
  /** More words that people know it by, in any language. */
  aliases?: string;
  keys: Keys;
  judge: JudgeFile;
}

/** A problem that has a tab of its own in the playground. */
export interface TabEntry extends Common {
  keys: Keys & { problem: ProblemName };
}

export interface ModelEntry extends Common, ModelText {
  /** Parameters stand between backticks. */
  question: Text;
  /** The words beside its answer. A parameter in braces stands for its value. */
  caption: Text;
  /** What the figure calls its variables and choices. Left out, a language has the model's own words. */
  glossary: Partial<Text>;
}

export type Entry = TabEntry | ModelEntry;

/** A model with no input has no `parameters` in its file. */
export type EntryFile = TabEntry | (Omit<ModelEntry, "parameters"> & { parameters?: Parameter[] });

export const hasModel = (entry: Entry): entry is ModelEntry => "model" in entry;

/** A figure takes a step past its last as the last. */
export const LAST_STEP = "inf";

export const openingValues = (entry: ModelEntry): Values => valuesIn(entry, entry.model);

/** An entry at its last step, where the figure's number is the one that it asks for. */
export function keysOf(entry: ModelEntry, values: Values = {}): Keys {
  return { problem: "model", entry: entry.id, model: withValues(entry.model, values), ...entry.keys, step: LAST_STEP };
}
