// Which entry a scene is. A link holds the whole model and nothing else, so its text alone must tell.
import { DEFAULTS } from "../engine/key-table.js";
import type { Keys } from "../engine/keys.js";
import { MODEL_ENTRIES } from "./entries.js";
import { type ModelEntry, titleLine } from "./entry.js";
import { areAllowed, hasWholeFloat, isAllowed, type Values, written } from "./parameter.js";

/** The keys that make a model answer another question. */
const QUESTION_KEYS = ["ask", "steps", "params"] as const;

const DRAWING = /^def (label|ground)\(.*(\r?\n([ \t].*)?(?=\r?\n|$))*/gm;

export interface OpenEntry {
  entry: ModelEntry;
  /** Without the parameters whose lines are gone. */
  values: Values;
  /** What differs from the library's entry, apart from the parameters' values. */
  changed: "text" | "question" | undefined;
}

/** A parameter's line: all before its value, and the value. */
const assignment = (name: string) => new RegExp(`^(${name} *= ?)([^#\\r\\n]*?)(?= *(?:#|$))`, "m");

/** A model's text with these values in its parameters' lines. */
export function withValues(model: string, values: Values): string {
  let text = model;
  for (const [name, value] of Object.entries(values)) text = text.replace(assignment(name), (_, lead) => lead + value);
  return text;
}

const upToDate = ({ formerly = [] }: ModelEntry, text: string) =>
  formerly.reduce((own, [now, then]) => own.replace(then, now), text);

/** What a text says, without its comments, its empty lines, its parameters and the functions that only its picture uses. */
function codeOf(entry: ModelEntry, text: string): string {
  const current = upToDate(entry, text).replace(DRAWING, "");
  const rest = entry.parameters.reduce((rest, { name }) => rest.replace(assignment(name), ""), current);
  return rest
    .split(/\r?\n/)
    .map((line) => line.trimEnd())
    .filter((line) => !/^\s*(#|$)/.test(line))
    .join("\n");
}

/** The entry that a scene's model was made from: the one with its title line, or else the one with its code. */
export function recognise(scene: Keys): OpenEntry | undefined {
  const { model } = scene;
  if (model === undefined) return undefined;
  const lines = model.split("\n").map((line) => line.trim());
  const entry =
    MODEL_ENTRIES.find((entry) => lines.includes(titleLine(entry))) ??
    MODEL_ENTRIES.find((entry) => upToDate(entry, model).includes(entry.body));
  if (!entry) return undefined;

  const values: Values = {};
  for (const { name } of entry.parameters) {
    const value = assignment(name).exec(model)?.[2];
    if (value !== undefined) values[name] = value;
  }
  const isOriginal =
    entry.parameters.every(({ name }) => name in values) && codeOf(entry, model) === codeOf(entry, entry.body);
  const isAsked = QUESTION_KEYS.every((name) => {
    const unset = DEFAULTS.model[name];
    return (scene[name] ?? unset) === (entry.keys?.[name] ?? unset);
  });
  return { entry, values, changed: isOriginal ? (isAsked ? undefined : "question") : "text" };
}

/** An entry's link of format version 2 may have a whole number as it was typed, such as `1e3`, which is a float. */
export function withIntegers(keys: Keys): Keys {
  const open = recognise(keys);
  if (!open || open.changed === "text") return keys;
  const rewritten = open.entry.parameters.flatMap((parameter) => {
    const value = open.values[parameter.name] ?? "";
    const isFloat = isAllowed(parameter, open.values) && hasWholeFloat(parameter, value);
    return isFloat ? [[parameter.name, written(parameter, value)]] : [];
  });
  return { ...keys, model: withValues(keys.model ?? "", Object.fromEntries(rewritten)) };
}

/** Whether the scene's answer is the answer to the entry's question. */
export const answersQuestion = ({ entry, values, changed }: OpenEntry) =>
  !changed && areAllowed(entry.parameters, values);
