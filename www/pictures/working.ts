// The lines under a picture of the backward limit: how one state's value is worked out from others.
import { fontOf } from "../board/canvas-theme.js";
import { type Item, type Measure, text } from "../board/display-list.js";
import type { Frame } from "../board/frame.js";
import type { Spot } from "../board/spot.js";
import { wrapped } from "../board/wrap.js";
import type { FrameRequest } from "../figure/frame.js";
import type { Solution } from "../figure/solution.js";
import type { Filling, Recurrence, Term, Value } from "../generated/core.js";
import { exactText } from "../locale/numbers.js";
import { inDigits, LETTERS } from "../locale/values.js";
import { isLimit } from "../problems/steps.js";
import { shortName, spotOf } from "./anchors.js";
import { answered, isSpare } from "./chart.js";
import { pictureWords } from "./words.js";

const LINE = 17;
const LINES = 4;
/** The most equations of one system that are written out. */
const MOST_EQUATIONS = 3;
/** A longer fraction is written as a decimal. */
const LONGEST_FRACTION = 6;

export interface Working {
  /** Left out unless the scene fills. */
  filling: Filling | undefined;
  /** Whether the equation is that of the selected state, and not of this step's. */
  isSelected: boolean;
  equations: { spot: Spot; why: Recurrence }[];
}

/** The height that a picture keeps for them. */
export const workingHeight = (frame: Pick<Frame, "scene" | "surface">) =>
  frame.scene.endless && frame.scene.view === "backward" && !isSpare(frame) ? LINES * LINE + 4 : 0;

const known = new WeakMap<Solution, { parts: unknown[]; working: Working }>();

/** Undefined while it is pending. It is the same object for as long as its parts are. */
export function workingOf(solution: Solution, { look: { step, cell } }: FrameRequest): Working | undefined {
  const { scene } = solution;
  const explain = (name: string, spot: Spot) =>
    answered(solution.ask(name, [step, spot], (run) => run.recurrence(step, spot, "pull", spot.state)));
  const filling = scene.fills ? answered(solution.ask("filling", [step], (run) => run.filling(step))) : undefined;
  const selected = cell && scene.view === "backward" && isLimit(scene, step) ? cell : undefined;
  const ofSelected = selected && explain("selected working", selected);
  if ((scene.fills && !filling) || (selected && !ofSelected)) return undefined;

  // On a board, a state that is still to come has a recurrence all the same.
  const value =
    selected && answered(solution.ask("selected value", [step, selected], (run) => run.reading(step, selected)));
  if (selected && !value) return undefined;
  const isSelected = Boolean(
    ofSelected &&
      ofSelected.basis !== "absent" &&
      (scene.model || !Number.isNaN(value?.chance)) &&
      ofSelected.state?.name === (selected?.state ?? ofSelected.state?.name),
  );
  const shown = filling?.nodes.filter(({ isShown }) => isShown) ?? [];
  const own = (shown.length > 0 ? shown : (filling?.nodes ?? []))
    .slice(filling?.isSystem || step === 0 ? -MOST_EQUATIONS : -1)
    .map(spotOf);
  const spots = isSelected && selected ? [selected] : own;
  const whys = isSelected ? [ofSelected] : spots.map((spot, at) => explain(`working ${at}`, spot));
  if (whys.includes(undefined)) return undefined;

  const [parts, before] = [[filling, ...whys], known.get(solution)];
  if (before?.parts.length === parts.length && parts.every((part, at) => part === before.parts[at]))
    return before.working;
  const equations = (whys as Recurrence[]).map((why, at) => ({
    spot: { ...(spots[at] as Spot), state: why.state?.name },
    why,
  }));
  const working = { filling, isSelected, equations };
  known.set(solution, { parts, working });
  return working;
}

const isExact = ({ exact }: Value) => exact !== undefined && exact.length <= LONGEST_FRACTION;

/** A short fraction, or else four digits. */
export const number = (value: Value) => (isExact(value) ? exactText(value.exact as string) : inDigits(value, 4));

/** A sum of terms, with its middle left out until it `fits`. Terms that all have one chance share it. */
function sumOf(
  { gain, more }: Recurrence,
  terms: Term[],
  write: (term: Term) => string,
  fits: (sum: string) => boolean,
): string {
  const [first] = terms;
  const shares = terms.length > 2 && more === 0 && terms.every(({ share }) => share.chance === first?.share.chance);
  const times = ({ share }: Term) => (share.exact === "1" ? "" : `${number(share)}·`);
  const parts = [...terms.map((term) => (shares ? "" : times(term)) + write(term)), ...(more > 0 ? ["…"] : [])];
  for (let kept = parts.length; ; kept--) {
    const some = (
      kept === parts.length ? parts : [...parts.slice(0, kept), "…", ...parts.slice(more > 0 ? parts.length : -1)]
    ).join(" + ");
    const sum =
      [gain && number(gain), shares && first ? `${times(first)}(${some})` : some].filter(Boolean).join(" + ") || "0";
    if (kept <= 1 || fits(sum)) return sum;
    if (kept === parts.length) kept--;
    if (kept === 1) return sum;
  }
}

/** An equation in symbols and then, unless `isBrief`, in numbers. A state's own term is moved to the left and divided out. */
function linesOf(
  frame: Frame,
  { spot, why }: Working["equations"][number],
  isBrief: boolean,
  fits: (line: string) => boolean,
): string[] {
  const symbol = (place: Pick<Term, "cell" | "state">) =>
    `${LETTERS[frame.scene.layerKind]}[${shortName(frame, place)}]`;
  const [own, { selfTerm }] = [symbol({ cell: spot, state: spot.state }), why];
  const result = (value: Value) => `${isExact(value) ? "=" : "≈"} ${number(value)}`;
  if (why.basis !== "terms") return [`${own} ${result(why.own)}`];
  const isOwn = ({ cell, state }: Term) => state === spot.state && cell.row === spot.row && cell.col === spot.col;
  // Its own term comes first, where it is never left out.
  const terms = why.terms.filter(({ lost }) => !lost).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const line = (before: string, some: Term[], write: (term: Term) => string, after = "") =>
    `${before} ${sumOf(why, some, write, (sum) => fits(`${before} ${sum} ${after}`))} ${after}`.trim();
  const inSymbols = line(`${own} =`, terms, symbol);
  if (isBrief) return [inSymbols];
  const inNumbers = ({ value }: Term) => (value.chance < 0 ? `(${number(value)})` : number(value));
  if (!selfTerm) return terms.length > 0 ? [inSymbols, line("=", terms, inNumbers, result(why.own))] : [inSymbols];
  return [
    inSymbols,
    line(
      `(1 − ${number(selfTerm.stay)})·${own} =`,
      terms.filter((term) => !isOwn(term)),
      inNumbers,
      result(selfTerm.rest),
    ),
    `${own} = ${number(selfTerm.rest)} ÷ ${number(selfTerm.leave)} ${result(why.own)}`,
  ];
}

/** What is said before the equations. */
function leadOf({ words, step }: Frame, { filling, isSelected, equations }: Working): string {
  const say = pictureWords[words.lang].fill;
  if (filling && !isSelected && step === 0) return say.ends(filling.count);
  if (filling && !isSelected && filling.count > 1) return (filling.isSystem ? say.system : say.batch)(filling.count);
  const items = equations[0]?.why.items ?? [];
  const taken = items.find(({ taken }) => taken);
  return taken
    ? say.best(
        items
          .slice(0, 4)
          .map(({ name, worth }) => `${words.named(name)}: ${number(worth)}`)
          .join(", ") + (items.length > 4 ? ", …" : ""),
        words.named(taken.name),
      )
    : "";
}

function equationLines(frame: Frame, { equations }: Working, fits: (line: string) => boolean): string[] {
  const lines = equations.flatMap((own) => linesOf(frame, own, equations.length > 1, fits));
  return equations.every(({ why }) => why.basis !== "terms") && lines.length > 0 ? [lines.join(",  ")] : lines;
}

/** For a screen reader. */
export const describeWorking = (frame: Frame, working: Working) =>
  [leadOf(frame, working), ...equationLines(frame, working, () => true)].join(" ").trim();

/** At the foot of the picture. */
export function layOutWorking(frame: Frame, working: Working, measure: Measure): Item[] {
  const [{ theme, surface }, height] = [frame, workingHeight(frame)];
  if (height === 0) return [];
  const [small, font] = [fontOf(theme, 12), fontOf(theme, surface.width < 400 ? 12 : 13)];
  const lines = equationLines(frame, working, (line) => measure(line, font) <= surface.width - 4);
  const lead = leadOf(frame, working);
  const leads = lead ? wrapped(lead, measure, small, surface.width - 4).slice(0, 2) : [];
  // A self-loop's last line is its result, which must stay.
  const kept =
    leads.length + lines.length <= LINES
      ? lines
      : working.equations.length > 1
        ? lines.slice(0, LINES - leads.length)
        : [lines[0], lines.at(-1)];
  return [...leads, ...kept].map((line = "", at) =>
    text(line, [2, surface.height - height + 4 + (at + 0.5) * LINE], {
      ...(at < leads.length ? { font: small, fill: theme.muted } : { font, fill: theme.accent }),
      maxWidth: surface.width - 4,
    }),
  );
}
