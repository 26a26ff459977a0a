// A problem of the library, and the scene that it opens.
import type { ProblemName } from "../engine/key-table.js";
import type { Keys } from "../engine/keys.js";
import type { Lang } from "../locale/lang.js";
import type { Idea } from "./ideas.js";
import { type Parameter, type Values, written } from "./parameter.js";

type Text = Record<Lang, string>;

/** What the library's page shows of a problem, and finds it by. */
interface Listing {
  id: string;
  name: Text;
  /** Where it is set, as in `BOJ 1405`. A classic has none. */
  sources: string[];
  /** What the number that it asks for is. This is also the figure's heading. */
  asks: Text;
  ideas: Idea[];
  /** More words that people know it by, in any language. */
  aliases?: string;
}

/** A problem that has a tab of its own in the playground. */
export interface TabEntry extends Listing {
  problem: ProblemName;
}

/** The parameters' values in their order, and the answer as its source prints it, if it has been published. */
export type Sample = [values: (number | string)[], published?: string];

export interface ModelEntry extends Listing {
  /** Parameters stand between backticks. */
  question: Text;
  /** The words beside its answer. A parameter in braces stands for its value. */
  caption: Text;
  parameters: Parameter[];
  samples: Sample[];
  /** The model, after its parameters. */
  body: string;
  /** The functions that only its picture uses. They follow the body, and a link may lack them. */
  drawing?: string;
  /** Lines of the body, each with what stands for it in links of format version 2. */
  formerly?: [now: string, then: string][];
  keys?: Keys;
}

export type Entry = TabEntry | ModelEntry;

/** A figure takes a step past its last as the last. */
export const LAST_STEP = "inf";

/** The model's first line. Links are recognised by it, so it must not change once it is released. */
export const titleLine = ({ name, sources }: ModelEntry) => `# ${[sources[0], name.en].filter(Boolean).join(": ")}`;

export const openingValues = ({ parameters }: ModelEntry): Values =>
  Object.fromEntries(parameters.map(({ name, value }) => [name, value]));

export const sampleValues = ({ parameters }: ModelEntry, [values]: Sample): Values =>
  Object.fromEntries(parameters.map((parameter, at) => [parameter.name, written(parameter, String(values[at]))]));

export function modelOf(entry: ModelEntry, values: Values): string {
  const assignments = entry.parameters.map(({ name }) => `${name} = ${values[name]}\n`).join("");
  return `${titleLine(entry)}\n${assignments}\n${entry.body}${entry.drawing ? `\n${entry.drawing}` : ""}`;
}

/** An entry at its last step, where the figure's number is the one that it asks for. */
export function keysOf(entry: ModelEntry, values = openingValues(entry)): Keys {
  return { problem: "model", model: modelOf(entry, values), ...entry.keys, step: LAST_STEP };
}
