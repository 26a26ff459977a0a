// Inputs for the library's entries, and what their judges would want for them.
import { openingValues, sampleValues } from "../../library/entry.js";
import { numberIn, numbersIn, rangeOf, withValue, written } from "../../library/parameter.js";
import { RESIDUES } from "./residues.js";
import { SOLUTIONS } from "./solutions.js";

function inJavaScript({ name, shape }, values) {
  const numbers = numbersIn(values[name]);
  const side = Math.sqrt(numbers.length);
  if (shape === "matrix") return Array.from({ length: side }, (_, row) => numbers.slice(row * side, (row + 1) * side));
  return shape === "list" ? numbers : numberIn(values[name]);
}

/** The values with one slider at a share of its way. A list gets one to twelve items, each at its own share. */
function slid({ parameters }, values, parameter, share) {
  const { name, shape, isWhole, length } = parameter;
  const { min, max } = rangeOf(parameter, values);
  const scale = isWhole ? 1 : 100;
  const item = () => Math.floor(scale * (min + share() * (max - min)) + 1e-9) / scale;
  const count = shape === "list" ? (length ?? 1 + Math.floor(11 * share())) : 1;
  const text = Array.from({ length: count }, item).join(" ");
  return shape === "matrix" ? values : withValue(parameters, values, name, written(parameter, text));
}

/** Each slider at each end, all of them at each end, and all of them at seeded places. */
export function settingsOf(entry) {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const opening = openingValues(entry);
  const ends = [() => 0, () => 1];
  const all = (share) => entry.parameters.reduce((values, one) => slid(entry, values, one, share), opening);
  const alone = entry.parameters.flatMap((one) => ends.map((end) => slid(entry, opening, one, end)));
  return [opening, ...alone, ...[...ends, ...Array(6).fill(random)].map(all)];
}

const given = ({ parameters }, values) =>
  Object.fromEntries(parameters.map((one) => [one.name, inJavaScript(one, values)]));

export const solutionOf = (entry, values) => SOLUTIONS[entry.id](given(entry, values));

/** The last few settings that are none of the entry's samples. */
export function otherInputs(entry, most) {
  const samples = new Set(entry.samples.map((sample) => JSON.stringify(sampleValues(entry, sample))));
  return settingsOf(entry)
    .filter((values) => !samples.has(JSON.stringify(values)))
    .slice(-most);
}

/** Fails unless a text is what the entry's judge wants: its residue, or a plain number that is right to nine digits. */
export function expectAccepted(expect, entry, values, text) {
  const [wanted, where] = [(RESIDUES[entry.id] ?? SOLUTIONS[entry.id])(given(entry, values)), JSON.stringify(values)];
  if (wanted === Infinity) expect(text, where).toBe("∞");
  else if (entry.keys?.mod) expect(text, where).toBe(String(wanted % BigInt(entry.keys.mod)));
  else {
    expect(text, where).toMatch(/^-?\d+(\.\d+)?(e-?\d+)?$/);
    expect(Math.abs(Number(text) - wanted), where).toBeLessThan(1e-9 * Math.abs(wanted) + 1e-13);
  }
}
