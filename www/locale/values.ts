// The core's values, which may come with their fractions, as text.
import type { SceneInfo, Value } from "../generated/core.js";
import { briefValue, decimal, exactText, valueText } from "./numbers.js";

/** A longer fraction is shown as a decimal, and given whole on hover. */
export const LONGEST = 25;

export const fits = (value: Value): value is Value & { exact: string } =>
  value.exact !== undefined && value.exact.length <= LONGEST;

/** As the functions that write numbers take it. Near 1, only the exact value tells whether it is certain. */
export function wide({ chance, power, exact }: Value) {
  const isBelowOne = chance === 1 && power === 0 && exact?.includes("/");
  return { value: exact === "1" ? 1 : isBelowOne ? 1 - Number.EPSILON : chance, power };
}

/** Without its fraction, and never as a percent. */
export const inDigits = (value: Value, digits = 6) =>
  value.power === 0 && value.chance >= 0 && value.chance < 1
    ? decimal(value.chance, digits)
    : valueText(wide(value), "number", digits);

export const written = (value: Value, digits?: number) =>
  fits(value) ? exactText(value.exact, LONGEST) : inDigits(value, digits);

/** As the board's labels have it. */
export const brief = ({ layerKind }: SceneInfo, value: Value, labels?: string) =>
  briefValue(wide(value), layerKind, labels);

/** What stands for a table in an equation. */
export const LETTERS = { chance: "P", number: "E", count: "N" };
