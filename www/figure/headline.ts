// The answer at a step, and at every step.
import type { Headline, SceneInfo, TimelineData } from "../generated/core.js";
import { decimal, exactText, FLOAT_DIGITS, floatOf, printed, valueText, widePercent } from "../locale/numbers.js";
import type { Snapshot } from "./snapshot.js";

/** The floats at once. The exact values are asked for only once the picture is there, so that they cannot delay it. */
export function headlineOf({ solution, look: { step }, along, defersExact }: Snapshot): Headline | undefined {
  const quick = solution.ask("headline", [step], (run) => run.headline(step)).value;
  if (!quick || along === undefined || defersExact) return quick;
  return solution.ask("exact headline", [step], (run) => run.exactHeadline(step)).value ?? quick;
}

/** That of the last step, once the answer is computed. It is exact only where a float has too few digits. */
export function lastHeadlineOf({ solution, scene: { steps }, answer, defersExact }: Snapshot): Headline | undefined {
  const quick =
    answer === undefined ? undefined : solution.ask("last headline", [], (run) => run.headline(steps)).value;
  if (!quick || defersExact || !(Math.abs(floatOf(quick.value)) >= 10 ** FLOAT_DIGITS)) return quick;
  return solution.ask("last exact headline", [], (run) => run.exactHeadline(steps)).value ?? quick;
}

export function timelineOf({ solution }: Snapshot): TimelineData | undefined {
  const { reached } = solution;
  return solution.ask("timeline", [reached], (run) => run.timeline(reached)).latest;
}

/** The answer in a few digits: a percent, an expected value or a count. */
export const headlineText = ({ answerKind }: SceneInfo, { chance, value }: Headline) =>
  answerKind === "chance" && !Number.isNaN(chance) ? widePercent(value) : valueText(value, answerKind);

/** An answer as a judge takes it: what is shown, and what is copied unless it is no finite number. */
export interface JudgedAnswer {
  shown: string;
  copied?: string;
}

/** The most digits of a whole number that fit on a phone. That is enough for 64 bits. */
const LONGEST_WHOLE = 20;

export function judgedAnswer(scene: SceneInfo, headline: Headline, residue?: string): JudgedAnswer {
  const { value, fraction = "" } = headline;
  if (residue !== undefined) return { shown: residue, copied: residue };
  if (!Number.isFinite(value.value)) return { shown: headlineText(scene, headline) };
  const isNearlyCertain = scene.answerKind === "chance" && floatOf(value) < 1 && printed(value) === "1";
  const digits = isNearlyCertain ? "1.000000000" : printed(value);
  const copied = /^-?\d+$/.test(fraction) ? fraction : digits;
  return { shown: copied.length > LONGEST_WHOLE ? digits : copied, copied };
}

/** Its fraction, or more of its digits, unless `headlineText` has said it all. */
export function inFull(scene: SceneInfo, headline: Headline): string {
  const { fraction, chance, value } = headline;
  const brief = headlineText(scene, headline);
  if (fraction && !fraction.includes("/")) return /\de/.test(brief) ? `= ${exactText(fraction)}` : "";
  // A fraction without its middle tells less than a decimal does.
  if (fraction && !exactText(fraction).includes("…")) return `= ${exactText(fraction)}`;
  if (scene.answerKind !== "chance" || Number.isNaN(chance)) {
    const longer = valueText(value, scene.answerKind, 10);
    return longer === brief ? "" : `≈ ${longer}`;
  }
  return `≈ ${chance < 0.5 ? printed(value) : decimal(chance, 10)}`.replace("≈ >", ">");
}

/** A longer fraction leaves no room for its residue on the same line. */
const LONGEST_FRACTION = 24;

/** The exact answer and its residue. A rounded value is not congruent to that, so `name` stands for a long fraction. */
export function congruence({ modulus }: SceneInfo, { fraction }: Headline, name: string, residue: number | string) {
  return `${fraction && fraction.length <= LONGEST_FRACTION ? fraction : name} ≡ ${residue} (mod ${modulus})`;
}
