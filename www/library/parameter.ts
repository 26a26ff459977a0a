// An entry's parameters: what each may be, and how typed text becomes its value in Python.
import { bilingual, type Lang } from "../locale/lang.js";

type Text = Record<Lang, string>;

/** Each parameter's value as it is written in the model, by its name. */
export type Values = Record<string, string>;

/** A number, or one that follows the parameters before it. */
type Bound = number | ((values: Values) => number);

export interface Parameter {
  name: string;
  label: Text;
  /** What the entry opens with. */
  value: string;
  shape: "number" | "list" | "matrix";
  isWhole: boolean;
  /** Of the number, or of each item. Below it, the question makes no sense. */
  min: Bound;
  /** Where the slider ends. A larger number may be typed, unless `isLimit`. */
  max: Bound;
  isLimit: boolean;
  /** For a list that must have so many items. */
  length?: number;
  /** For a number that picks one of these, counted from 0. */
  choices?: Text[];
}

/** A whole number. Its slider ends at `max`, but nothing goes wrong past that. */
export function whole(name: string, value: number, [min, max]: [Bound, Bound], en: string, ko: string): Parameter {
  const label = bilingual(en, ko);
  return { name, label, value: String(value), shape: "number", isWhole: true, min, max, isLimit: false };
}

/** A whole number that must stay within its range, as a row must stay on its board. */
export const within: typeof whole = (...given) => ({ ...whole(...given), isLimit: true });

export function chance(name: string, value: string, en: string, ko: string): Parameter {
  return { ...within(name, 0, [0, 1], en, ko), value, isWhole: false };
}

export const listOf = (item: Parameter, value: string): Parameter => ({ ...item, value, shape: "list" });

export function oneOf(name: string, value: number, choices: Text[], en: string, ko: string): Parameter {
  return { ...within(name, value, [0, choices.length - 1], en, ko), choices };
}

/** The numbers of a text, however they are separated, each as Python writes it. */
function itemsIn(text: string): string[] {
  const plain = text.normalize("NFKC").replaceAll("−", "-");
  const items = plain
    .replace(/\s*\/\s*/g, "/")
    .replace(/\s+%/g, "%")
    .split(/[\s,;"'[\](){}]+/)
    .filter(Boolean);
  return items.map((item) => item.replace(/^\+|(?<=^|\/)0+(?=\d)/g, "").replace(/%$/, "/100"));
}

function numberOf(item: string): number {
  const [, top, bottom = "1"] =
    /^(-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(?:\/([1-9]\d*))?$/i.exec(item.replace(/(?<=\d)_(?=\d)/g, "")) ?? [];
  return Number(top) / Number(bottom);
}

export const numbersIn = (text = "") => itemsIn(text).map(numberOf);

/** `NaN` unless the text is one number. */
export function numberIn(text = ""): number {
  const [first = NaN, ...others] = numbersIn(text);
  return others.length > 0 ? NaN : first;
}

export function rangeOf({ min, max }: Parameter, values: Values): { min: number; max: number } {
  const at = (bound: Bound) => (typeof bound === "number" ? bound : bound(values));
  return { min: at(min), max: at(max) };
}

/** Python takes `1e3` and `2.0` for floats, which `range` and `randint` refuse. */
const asInteger = (item: string) => (Number.isSafeInteger(numberOf(item)) ? String(numberOf(item)) : item);

/** Whether a whole number in this value is written as a float. */
export const hasWholeFloat = ({ isWhole }: Parameter, value: string) =>
  isWhole && itemsIn(value).some((item) => /[.e/]/i.test(item) && asInteger(item) !== item);

/** A judge gives a list on the line after its length. Undefined if a text is not in that form. */
export function countedList(text: string): string[] | undefined {
  const [count, items, ...rest] = text
    .split(/[\r\n]/)
    .map(itemsIn)
    .filter((line) => line.length > 0);
  const isColumn = items?.length === 1 && rest.length > 0;
  return items && !isColumn && String(count) === String(items.length) ? items : undefined;
}

/** Typed text as Python: `1 2 3` is the list `[1, 2, 3]`, `75%` is `75/100`, and `1,000` and `1e3` are `1000`. */
export function written({ shape, isWhole }: Parameter, text: string): string {
  const ungrouped = isWhole && shape === "number" ? text.replace(/(?<=\d),(?=\d{3}\b)/g, "") : text;
  const items = isWhole ? itemsIn(ungrouped).map(asInteger) : itemsIn(text);
  if (shape === "number") return items.join(" ");
  const list = (parts: string[]) => `[${parts.join(", ")}]`;
  const side = Math.sqrt(items.length);
  if (shape === "list" || !Number.isInteger(side)) return list(items);
  return list(Array.from({ length: side }, (_, row) => list(items.slice(row * side, (row + 1) * side))));
}

/** Whether a parameter's value is one that its question allows. */
export function isAllowed(parameter: Parameter, values: Values): boolean {
  const { name, shape, isWhole, isLimit, length } = parameter;
  const numbers = numbersIn(values[name]);
  const { min, max } = rangeOf(parameter, values);
  // A bound is `NaN` if the parameter that it follows is wrong. That one has the message.
  const fits = (number: number) =>
    (isWhole ? Number.isInteger(number) : Number.isFinite(number)) && !(number < min || (isLimit && number > max));
  const count = numbers.length;
  const hasShape = {
    number: count === 1,
    list: count === (length ?? count),
    matrix: Number.isInteger(Math.sqrt(count)),
  };
  return count > 0 && hasShape[shape] && numbers.every(fits);
}

export const areAllowed = (parameters: Parameter[], values: Values) =>
  parameters.every((parameter) => isAllowed(parameter, values));

/** The values with one changed, and with each later number that this puts out of its range moved back into it. */
export function withValue(parameters: Parameter[], values: Values, name: string, value: string): Values {
  const changed = { ...values, [name]: value };
  for (const later of parameters.slice(parameters.findIndex((parameter) => parameter.name === name) + 1)) {
    const number = numberIn(changed[later.name]);
    const { min, max } = rangeOf(later, changed);
    if (later.shape !== "number") continue;
    if (number < min) changed[later.name] = String(min);
    else if (later.isLimit && number > max) changed[later.name] = String(max);
  }
  return changed;
}
