// A scene as a program gives it, turned into the text that the core reads.
import { HeatwalkError } from "./error.js";
import type { Scene } from "./key-table.js";
import { bounded } from "./wasm.js";

/** Keys and their values, as a `Map` or `URLSearchParams` holds them. */
export type Pairs = Iterable<readonly [string, unknown]>;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

const isIterable = (value: unknown): value is Iterable<unknown> => isObject(value) && Symbol.iterator in value;

const entriesOf = (value: object): [unknown, unknown][] => (value instanceof Map ? [...value] : Object.entries(value));

/** A string is Python's own text, so that `"1/3"` is a third, as it is in every other key. */
function pythonOf(value: unknown, depth = 0): string {
  // The core refuses such nesting, and an object that holds itself must end somewhere.
  if (depth > 100)
    throw new HeatwalkError({ message: "params is nested too deeply", code: "too-large", key: "params", value: "" });
  const inner = (item: unknown) => pythonOf(item, depth + 1);
  if (value == null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  // A comment runs to the end of its line, so it would swallow whatever is written after this value.
  if (!isObject(value)) return String(value).includes("#") ? `${value}\n` : String(value);
  if (isIterable(value) && !(value instanceof Map)) return `[${Array.from(value, inner).join(", ")}]`;
  return `{${entriesOf(value)
    .map((pair) => pair.map(inner).join(": "))
    .join(", ")}}`;
}

/** Commas join the numbers of one cell, and spaces the cells of a list. */
function textOf(key: string, value: unknown): string {
  if ((key === "params" || key === "slice") && isObject(value) && !Array.isArray(value)) {
    const given = entriesOf(value).filter(([, item]) => item !== undefined);
    const assignments = given.map(([name, item]) => `${name}=${pythonOf(item)}`);
    return assignments.join(assignments.some((one) => one.includes("\n")) ? "\n" : "; ");
  }
  if (!isIterable(value)) return String(value);
  const items = Array.from(value, (item) => String(item ?? ""));
  return items.join(items.every((item) => item.includes(",")) ? " " : ",");
}

/** Each key followed by its value. */
export function flatKeysOf(scene: Scene | Pairs): string[] {
  const pairs = isIterable(scene) ? [...(scene as Pairs)] : undefined;
  // A URL, a promise or a number has no keys of its own, and would pass for the default scene.
  if (pairs ? !pairs.every(Array.isArray) : !/Object|Module/.test(Object.prototype.toString.call(scene))) {
    const message = "a scene is an object of keys, a Map or URLSearchParams";
    throw new HeatwalkError({ message, code: "invalid", key: "", value: "" });
  }
  return (pairs ?? Object.entries(scene))
    .flatMap(([key, value]) => (value == null ? [] : [String(key), textOf(key, value)]))
    .map(bounded);
}
