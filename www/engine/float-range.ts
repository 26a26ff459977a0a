// Values that a JavaScript number cannot hold.
import { HeatwalkError } from "./error.js";

/** The core gives a finite number that is too large for a float as an infinite one too. */
export const isInfinite = (value: number) => Math.abs(value) === Infinity;

/** The core gives the least float for a number that is not 0, and too small for a float to keep its digits. */
const isTooSmall = (value: number) => Math.abs(value) === Number.MIN_VALUE;

export function beyondFloats(what: string, size: "large" | "small"): HeatwalkError {
  const message = `${what} is too ${size} for a float: use a run's decimal() or exact()`;
  return new HeatwalkError({ message, code: "too-large", key: "", value: "" });
}

/** The error that reading an answer must throw, if a float cannot hold it. */
export function refusalOfAnswer(answer: number, isTooLarge: boolean): HeatwalkError | undefined {
  return isTooLarge || isTooSmall(answer) ? beyondFloats("the answer", isTooLarge ? "large" : "small") : undefined;
}
