// The value of one cell, in words.
import { DONE, MISSES, SCORES } from "../board/flags.js";
import { projectionOf } from "../board/projection.js";
import type { Spot } from "../board/spot.js";
import { PIT } from "../board/tiles.js";
import type { Reading } from "../generated/core.js";
import { briefValue, count, type Value, valueAndFraction } from "../locale/numbers.js";
import { questionWords } from "../locale/questions.js";
import { isLimit } from "../problems/steps.js";
import type { Snapshot } from "./snapshot.js";

const SHORT_FRACTION = 13;

/** Beside a short fraction, a chance needs no more digits than its cell has, and more would look like another value. */
function valueOfCell({ scene, look }: Snapshot, value: Value, fraction: string | undefined): string {
  const isShort = scene.layerKind === "chance" && fraction?.includes("/") && fraction.length <= SHORT_FRACTION;
  return isShort
    ? `${briefValue(value, "chance", look.labels)} = ${fraction}`
    : valueAndFraction(value, scene.layerKind, fraction);
}

/** A value, and its residue if it has one. Only an exact value is congruent to that. */
function valueAndResidue(snapshot: Snapshot, { value, fraction, residue }: Reading) {
  const text = valueOfCell(snapshot, value ?? 0, fraction);
  if (residue === undefined) return text;
  const isExact = fraction && (fraction.includes("/") || !/\de/.test(text));
  return isExact ? `${text} ≡ ${residue}` : `${text} · ${snapshot.words.asked.residue(residue)}`;
}

/**
 * A forward layer has nothing in a pit, since the walks that land there are gone, so this tells of those. Undefined for
 * any other cell. Each `asker` may ask of another pit in one frame.
 */
export function lostInPit(snapshot: Snapshot, asker: string, step: number, { row, col }: Spot): string | undefined {
  const { solution, scene, words } = snapshot;
  if (step === 0 || scene.model || scene.view !== "forward" || solution.groundAt({ row, col }) !== PIT)
    return undefined;
  const { pending, value } = solution.ask(`${asker}'s pit`, [step, row, col], (run) =>
    run.pitReading(step, { row, col }),
  );
  if (pending) return "…";
  return value?.reading
    ? words.lostHere(valueAndResidue(snapshot, value.reading), isLimit(scene, step))
    : words.pitLoses;
}

export function reading(snapshot: Snapshot, spot: Spot): string {
  const { solution, scene, look, words, lang } = snapshot;
  const { row, col } = spot;
  const { tileOf, spotOf } = projectionOf(scene);
  const tile = tileOf(spot, look.step);
  const ownStep = spotOf(tile).step;
  const step = ownStep ?? look.step;
  const quick = solution.ask("reading", [step, row, col], (run) => run.reading(step, spot)).value;
  const exact = quick && solution.ask("exact reading", [step, row, col], (run) => run.exactReading(step, spot)).value;
  const known = exact ?? quick;
  const { value, flags = 0, paths } = known ?? {};
  const ground = snapshot.problem.terrain === "signs" && words.ground[solution.groundAt(spot)];
  const roles = [
    flags & DONE && words.asked.roles.done,
    flags & SCORES && words.asked.roles[flags & MISSES ? "scoresPartly" : "scores"],
  ];
  const when = ownStep !== undefined && words.when(step);
  const where = [snapshot.place(spot), ground, ...roles, when].filter(Boolean).join(", ");
  if (!known) return `${where}: …`;
  const lost = lostInPit(snapshot, "readout", step, spot);
  if (lost) return `${where}: ${lost}`;
  if (scene.fills && Number.isNaN(known.chance) && step < scene.steps) return `${where}: ${words.asked.fill.pending}`;
  if (!value && scene.view === "backward") return `${where}: ${words.noState}`;
  const { row: top, col: left } = tile;
  const [decision] = scene.model?.hasDecisions
    ? (solution.ask("decision", [step, row, col], (run) => run.decisions(step, { top, left, rows: 1, cols: 1 }))
        .value ?? [])
    : [];
  const parts = [
    valueAndResidue(snapshot, known),
    paths && known.chance > 0 && words.paths(count(paths)),
    decision && questionWords[lang].takes(words.named(decision.name)),
  ];
  return `${where}: ${parts.filter(Boolean).join(" · ")}`;
}
