// Numbers as text. English and Korean write them alike.
import type { Decimal, SceneInfo } from "../generated/core.js";

type ValueKind = SceneInfo["answerKind"];

/** What the core gives for a cell's chance that is positive and below it. */
const TINY = 1e-250;
/** A percent is written with a power of ten for a chance below this. */
const SMALL_PERCENT = 1e-5;

/** Zeros at the end are dropped only where nothing was rounded away: 12.5, but 0.20 for 0.195. */
function rounded(value: number, digits: number): string {
  const text = value.toPrecision(digits);
  return Math.abs(Number(text) - value) > 1e-12 * value && !text.includes("e") ? text : String(Number(text));
}

function small(chance: number, digits: number, scale = 1): string {
  const text = (chance * scale).toExponential(digits - 1).replace(/\.?0*e/, "e");
  return chance === TINY ? `<${text}` : text;
}

/** A percent however small, so that two can be compared. Never 0% for what is possible, and never 100% for what is not certain. */
export function percent(chance: number, digits = 4): string {
  if (chance > 0 && chance < SMALL_PERCENT) return `${small(chance, Math.min(digits, 3), 100)}%`;
  const text = rounded(chance * 100, digits);
  return Number(text) === 100 && chance < 1 ? `>${rounded(100 - 10 ** (2 - digits), digits)}%` : `${text}%`;
}

export function decimal(chance: number, digits = 6): string {
  if (chance > 0 && chance < 1e-4) return small(chance, Math.min(digits, 3));
  const text = rounded(chance, digits);
  return Number(text) === 1 && chance < 1 ? `>0.${"9".repeat(digits)}` : text;
}

/** As short as a cell needs. */
export const briefPercent = (chance: number) => percent(chance, chance < 0.1 ? 2 : 3);

/** A chance on a board, in the unit of its labels. */
export const briefChance = (chance: number, labels: string) =>
  labels === "decimal" ? decimal(chance, 2) : briefPercent(chance);

/** A whole number or a fraction, with the middle of very long numbers left out. */
export const abridged = (exact: string, most = 15) =>
  exact.replace(/\d+/g, (digits) => (digits.length > most ? `${digits.slice(0, 5)}…${digits.slice(-5)}` : digits));

/** A percent, and its fraction unless that is 0 or 1. */
export const percentAndFraction = (chance: number, fraction?: string) =>
  percent(chance) + (fraction?.includes("/") ? ` = ${abridged(fraction, 12)}` : "");

/** A whole number of any size, with its thousands marked or else in powers of ten. */
export function count(whole: string | number): string {
  const digits = String(whole);
  if (digits.length > 15) {
    // Rounding may carry into a fifth digit, and so raise the power.
    const leading = String(Math.round(Number(digits.slice(0, 5)) / 10));
    return `${leading[0]}.${leading.slice(1, 4)}e${digits.length + leading.length - 5}`;
  }
  return grouped(digits);
}

/** All the digits of a whole number, in threes. */
export const grouped = (digits: string) => digits.replace(/\B(?=(\d{3})+$)/g, ",");

/** A value from the core: a float or, where it may be too large or too small for one, its digits and a power of ten. */
export type Value = number | Decimal;

/** The nearest float, which is 0 or infinite beyond their range. */
export const floatOf = (value: Value): number => (typeof value === "number" ? value : value.value * 10 ** value.power);

const isBelowFloats = (value: Value): value is Decimal => typeof value !== "number" && value.power < 0;

/** What stands for a value that is not defined, as where a model's `score` fails. */
export const UNDEFINED = "—";

/** After very many moves, the core may know only a bound. It then gives a power of about this size. */
function boundOf({ value, power }: Decimal): string | undefined {
  if (Math.abs(power) < 9e8) return undefined;
  return `${value > 0 === power > 0 ? ">" : "<"}${value < 0 ? "-" : ""}1e${Math.sign(power) * 100000}`;
}

/** A number of any sign and size. Its whole part is written in full up to `wholeDigits`, and past that in powers of ten. */
function plainNumber(number: Value, digits: number, wholeDigits: number): string {
  const { value, power } = typeof number === "number" ? { value: number, power: 0 } : number;
  const size = Math.abs(value);
  const sign = value < 0 ? "−" : "";
  if (size === Infinity) return `${sign}∞`;
  const bound = boundOf({ value, power });
  if (bound) return bound.replace(/^(.)-/, "$1−");
  if (power !== 0 || size >= 10 ** wholeDigits || (size > 0 && size < 1e-4)) {
    const [leading, exponent] = size.toExponential(Math.min(digits, 10) - 1).split("e");
    return `${sign}${Number(leading)}e${Number(exponent) + power}`;
  }
  if (size >= 10 ** (digits - 1) - 0.05) return sign + count(Math.round(size));
  return sign + rounded(size, digits).replace(/^\d+/, count);
}

/** A value as its kind is written: `6.25%`, `−2.522` or `4,096`. */
export function valueText(value: Value, kind: ValueKind, digits = kind === "chance" ? 4 : 6): string {
  if (Number.isNaN(typeof value === "number" ? value : value.value)) return UNDEFINED;
  if (kind !== "chance") return plainNumber(value, digits, Math.min(2 * digits, 15));
  return isBelowFloats(value) ? widePercent(value, digits) : percent(floatOf(value), digits);
}

/** `percent` for a chance that is known however small it is, and so is never a bound. */
export function widePercent({ value, power }: Decimal, digits = 4): string {
  if (boundOf({ value, power })) return "<1e-99998%";
  const isSmall = value !== 0 && (power < 0 || value < SMALL_PERCENT);
  return isSmall ? `${plainNumber({ value, power: power + 2 }, Math.min(digits, 3), 0)}%` : percent(value, digits);
}

/** The most digits that the core's floats are good for. */
export const FLOAT_DIGITS = 12;

/** A finite value as a program would print it, with ten decimal places and at least ten digits, if it has so many. */
export function printed({ value, power }: Decimal): string {
  const bound = boundOf({ value, power });
  if (bound) return bound;
  const size = Math.abs(value);
  const wholeDigits = size < 1 || power !== 0 ? 0 : Math.floor(Math.log10(size)) + 1;
  const digits = Math.min(10 + wholeDigits, FLOAT_DIGITS);
  const [leading, exponent] = size.toExponential(digits - 1).split("e");
  const isPlain = power === 0 && (size === 0 || (size >= 1e-6 && wholeDigits <= digits));
  return (value < 0 ? "-" : "") + (isPlain ? rounded(size, digits) : `${Number(leading)}e${Number(exponent) + power}`);
}

/** `valueText`, as short as a cell needs. A chance is in the unit of the labels. */
export const briefValue = (value: Value, kind: ValueKind, labels = "percent"): string =>
  kind === "chance" && !isBelowFloats(value) && floatOf(value) >= 0
    ? briefChance(floatOf(value), labels)
    : valueText(value, kind, 3);

/** An exact value from the core as it is shown: abridged, and with a proper minus sign. */
export const exactText = (exact: string, most = 15) => abridged(exact, most).replace("-", "−");

/** `valueText`, and its fraction unless that is a whole number. */
export const valueAndFraction = (value: Value, kind: ValueKind, fraction?: string) =>
  valueText(value, kind) + (fraction?.includes("/") ? ` = ${exactText(fraction, 12)}` : "");
