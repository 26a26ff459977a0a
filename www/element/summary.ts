// The answer, and where the rest of the probability went.
import { html, nothing } from "lit";
import { headlineText, inFull, timelineOf } from "../figure/headline.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { Headline, SceneInfo } from "../generated/core.js";
import { count, percent, valueText } from "../locale/numbers.js";
import { questionWords } from "../locale/questions.js";
import { lossOf } from "../problems/model.js";
import { canStop, leadsWithStart } from "../problems/scene-words.js";
import { isLimit } from "../problems/steps.js";
import { bars } from "../ui/bars.js";
import { finalResidue, limitRemarks, residueLine } from "./remarks.js";

/** The most parameters that are listed, and the longest value among them. */
const [MOST_PARAMETERS, LONGEST_PARAMETER] = [5, 12];

/** How many of all the paths succeed, if those numbers are short enough to stand beside the answer. */
export const pathsText = (words: Snapshot["words"], { paths }: Headline) =>
  paths?.all && paths.all.length < 13 && words.ofPaths(count(paths.alive), count(paths.all));

export function answer(snapshot: Snapshot, headline: Headline | undefined) {
  const { solution, scene, look, words } = snapshot;
  const residue = look.step === scene.steps && finalResidue(snapshot);
  const full = headline && (Number.isNaN(headline.chance) ? words.asked.noScore : inFull(scene, headline));
  const value = residue && headline ? words.asked.realValue(headlineText(scene, headline)) : full;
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
    ${scene.modulus === undefined ? nothing : residueLine(snapshot, headline)}
    <p>${balanceText(snapshot, headline)}</p>
    ${isLimit(scene, snapshot.look.step) ? limitRemarks(snapshot, headline) : nothing}`;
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
      ...questionWords[lang].inTheLimit,
      lost: questionWords[lang].loss[lossOf(scene)],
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
