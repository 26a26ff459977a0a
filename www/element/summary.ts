// The answer, where the rest of the probability went, and the value of one cell.
import { html, nothing } from "lit";
import { DONE, MISSES, SCORES } from "../board/flags.js";
import { PIT, type Spot, tileOf } from "../board/tiles.js";
import { headlineText, inFull, timelineOf } from "../figure/headline.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { Headline, Reading, SceneInfo } from "../generated/core.js";
import { briefValue, count, percent, type Value, valueAndFraction, valueText } from "../locale/numbers.js";
import { questionWords } from "../locale/questions.js";
import { lossOf } from "../problems/model.js";
import { canStop, leadsWithStart } from "../problems/scene-words.js";
import { isLimit } from "../problems/steps.js";
import { bars } from "../ui/bars.js";
import { finalResidue } from "./final-answer.js";
import { remarks } from "./remarks.js";

/** The most parameters that are listed, and the longest value among them. */
const [MOST_PARAMETERS, LONGEST_PARAMETER] = [5, 12];
const SHORT_FRACTION = 13;

/** How many of all the paths succeed, if those numbers are short enough to stand beside the answer. */
export const pathsText = (words: Snapshot["words"], { paths }: Headline) =>
  paths?.all && paths.all.length < 13 && words.ofPaths(count(paths.alive), count(paths.all));

export function answer(snapshot: Snapshot, headline: Headline | undefined) {
  const { solution, scene, look, words } = snapshot;
  const residue = look.step === scene.steps && finalResidue(snapshot);
  const full = headline && (Number.isNaN(headline.chance) ? words.ofGraphs().noScore : inFull(scene, headline));
  const value = residue && headline ? words.ofGraphs().realValue(headlineText(scene, headline)) : full;
  const exact = [value, headline && pathsText(words, headline)].filter(Boolean);
  if (snapshot.answer === undefined) exact.splice(0, 2, words.working(`${Math.floor(100 * solution.run.progress())}%`));
  return html`
    <strong class="number">${residue || (headline ? headlineText(scene, headline) : "…")}</strong>
    <span class="caption">${words.caption(look.step)}</span>
    <span class="exact" title=${headline?.fraction ?? nothing}>${exact.map((part, at) => html`<span>${at > 0 ? " · " : ""}${part}</span>`)}</span>`;
}

export function balance(snapshot: Snapshot, headline: Headline | undefined) {
  if (!headline) return nothing;
  const { scene } = snapshot;
  const { chance, tally } = headline;
  const stops = canStop(scene);
  const main = scene.answerKind === "chance" ? chance || 0 : stops ? tally.arrived : tally.alive;
  const hasMeter =
    scene.ask !== "paths" && (stops || scene.canLose || (scene.model?.hasScore && scene.answerKind === "chance"));
  const next = scene.model?.hasScore && scene.answerKind === "chance" ? 0 : stops ? tally.alive : tally.losing;
  const hasTotals = !leadsWithStart(scene, snapshot.look.step);
  const share = (part: number) => `width:${100 * part}%`;
  return html`
    ${hasMeter ? html`<div class="meter" .style=${hasTotals ? "" : "visibility:hidden"}><i .style=${share(main)}></i><i .style=${share(next)}></i></div>` : nothing}
    ${scene.modulus === undefined ? nothing : remarks().residueLine(snapshot, headline)}
    <p>${balanceText(snapshot, headline)}</p>
    ${isLimit(scene, snapshot.look.step) ? remarks().limitRemarks(snapshot, headline) : nothing}`;
}

export function balanceText(
  { scene, look, words, lang }: Pick<Snapshot, "scene" | "look" | "words" | "lang">,
  { tally, totals, lostBefore, paths }: Headline,
): string {
  // The totals are those of a walk that has planned for all of its moves, which is not the one that the answer is of.
  if (leadsWithStart(scene, look.step)) return parametersText(scene);
  if (scene.ask === "paths" || (look.labels === "paths" && paths)) {
    const isShown = { alive: true, arrived: canStop(scene), lost: scene.canLose };
    const parts = (["alive", "arrived", "lost"] as const).flatMap((part, at) =>
      isShown[part]
        ? `${paths ? count(paths[part]) : valueText(totals[at] ?? 0, "count")} ${words.pathCounts[part]}`
        : [],
    );
    return `${words.pathCounts.lead} ${parts.join(" · ")}`;
  }
  if (!scene.canLose && !canStop(scene)) return parametersText(scene);
  const brief = (part: number) => percent(part, part < 0.001 ? 2 : 4);
  const [alive, arrived, lost] = [brief(tally.alive), brief(tally.arrived), brief(tally.lost)];
  if (isLimit(scene, look.step) && !scene.model?.hasDone) {
    const names = {
      ...words.pathCounts,
      ...questionWords()[lang].inTheLimit,
      lost: questionWords()[lang].loss[lossOf(scene)],
    };
    const parts = (["arrived", "lost", "alive"] as const).filter((part) => tally[part] > 0);
    return parts.map((part) => `${brief(tally[part])} ${names[part]}`).join(", ");
  }
  const [arriving, losing] = [brief(tally.arriving), brief(tally.losing)];
  return words.balance({ alive, arrived, lost, arriving, losing, lostBefore: brief(lostBefore) });
}

/** What a model's picture is of, where there are no totals to tell. */
function parametersText({ model }: SceneInfo): string {
  const brief = model?.parameters.filter(({ text }) => text && text.length <= LONGEST_PARAMETER) ?? [];
  return brief
    .slice(0, MOST_PARAMETERS)
    .map(({ name, text }) => `${name} = ${text}`)
    .join(" · ");
}

/** Whether a scene has arrivals or losses to chart. */
export const hasOutcomes = ({ ask, hasGoals, canLose }: SceneInfo) => ask !== "paths" && (hasGoals || canLose);

/** Charts of what arrives and what is lost on each move, and how many moves are made. */
export function outcomes(snapshot: Snapshot) {
  const { scene, look, words } = snapshot;
  const timeline = timelineOf(snapshot);
  if (!timeline) return nothing;
  const chart = (part: "arriving" | "losing") =>
    html`<div>${bars(timeline[part], scene.steps, look.step)}<p>${words.flow[part]}</p></div>`;
  const moves = snapshot.answer === undefined ? "…" : String(Number(timeline.expectedMoves.toPrecision(5)));
  return html`<div class="charts">${scene.hasGoals ? chart("arriving") : nothing}${scene.canLose ? chart("losing") : nothing}</div><p>${scene.endless ? nothing : words.expected(moves, scene.steps)}</p>`;
}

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
  return isExact ? `${text} ≡ ${residue}` : `${text} · ${snapshot.words.ofGraphs().residue(residue)}`;
}

/** A forward layer has nothing in a pit, since the walks that land there are gone. The reader wants to know of those. */
function lostInPit(snapshot: Snapshot, step: number, { row, col }: Spot): string {
  const { solution, scene, words } = snapshot;
  const { pending, value } = solution.ask("pit", [step, row, col], (run) => run.pitReading(step, { row, col }));
  if (pending) return "…";
  return value?.reading
    ? words.lostHere(valueAndResidue(snapshot, value.reading), isLimit(scene, step))
    : words.pitLoses;
}

export function reading(snapshot: Snapshot, spot: Spot): string {
  const { solution, scene, look, words, lang } = snapshot;
  const { row, col } = spot;
  const step = (scene.history ? spot.step : undefined) ?? look.step;
  const quick = solution.ask("reading", [step, row, col], (run) => run.reading(step, spot)).value;
  const exact = quick && solution.ask("exact reading", [step, row, col], (run) => run.exactReading(step, spot)).value;
  const known = exact ?? quick;
  const { value, flags = 0, paths } = known ?? {};
  const ground = snapshot.problem.terrain === "signs" && words.ground[solution.groundAt(spot)];
  const roles = [
    flags & DONE && words.ofGraphs().roles.done,
    flags & SCORES && words.ofGraphs().roles[flags & MISSES ? "scoresPartly" : "scores"],
  ];
  const where = [snapshot.place(spot), ground, ...roles, scene.history && words.when(step)].filter(Boolean).join(", ");
  if (!known) return `${where}: …`;
  if (step > 0 && scene.view === "forward" && solution.groundAt(spot) === PIT)
    return `${where}: ${lostInPit(snapshot, step, spot)}`;
  if (!value && scene.view === "backward") return `${where}: ${words.noState}`;
  const { row: top, col: left } = tileOf(scene, step, { row, col });
  const [decision] = scene.model?.hasDecisions
    ? (solution.ask("decision", [step, row, col], (run) => run.decisions(step, { top, left, rows: 1, cols: 1 }))
        .value ?? [])
    : [];
  const parts = [
    valueAndResidue(snapshot, known),
    paths && known.chance > 0 && words.paths(count(paths)),
    decision && questionWords()[lang].takes(decision.name),
  ];
  return `${where}: ${parts.filter(Boolean).join(" · ")}`;
}
