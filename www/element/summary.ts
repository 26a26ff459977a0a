// The answer, and where the rest of the probability went.
import { html, nothing } from "lit";
import { balanceText, pathsText } from "../figure/balance.js";
import { headlineText, inFull, timelineOf } from "../figure/headline.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { Headline, SceneInfo } from "../generated/core.js";
import { canStop, leadsWithStart } from "../problems/scene-words.js";
import { isLimit, jumps } from "../problems/steps.js";
import { bars } from "../ui/bars.js";
import { progressText } from "./long-work.js";
import { finalResidue, limitRemarks, residueLine } from "./remarks.js";

export function answer(snapshot: Snapshot, headline: Headline | undefined) {
  const { solution, scene, look, words } = snapshot;
  const residue = look.step === scene.steps && finalResidue(snapshot);
  const full = headline && (Number.isNaN(headline.chance) ? words.asked.noScore : inFull(scene, headline));
  const value = residue && headline ? words.asked.realValue(headlineText(scene, headline)) : full;
  const exact = [value, headline && pathsText(words, headline)].filter(Boolean);
  if (snapshot.answer === undefined) exact.splice(0, 2, progressText(solution, snapshot.lang));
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
  const hasTotals = !leadsWithStart(scene, snapshot.look.step) && !(scene.fills && scene.answerKind !== "chance");
  const share = (part: number) => `width:${100 * part}%`;
  return html`
    ${hasMeter ? html`<div class="meter" .style=${hasTotals ? "" : "visibility:hidden"}><i .style=${share(main)}></i><i .style=${share(next)}></i></div>` : nothing}
    ${scene.modulus === undefined ? nothing : residueLine(snapshot, headline)}
    <p>${balanceText(snapshot, headline)}</p>
    ${isLimit(scene, snapshot.look.step) ? limitRemarks(snapshot, headline) : nothing}`;
}

/** Whether a scene has arrivals or losses to chart. */
export const hasOutcomes = ({ ask, fills, hasGoals, canLose }: SceneInfo) =>
  ask !== "paths" && !fills && (hasGoals || canLose);

/** Charts of what arrives and what is lost on each move, and how many moves are made. */
export function outcomes(snapshot: Snapshot) {
  const { scene, look, words } = snapshot;
  const timeline = timelineOf(snapshot);
  if (!timeline) return nothing;
  const chart = (part: "arriving" | "losing") =>
    html`<div>${bars(timeline[part], scene.steps, look.step)}<p>${words.flow[part]}</p></div>`;
  const moves = snapshot.answer === undefined ? "…" : String(Number(timeline.expectedMoves.toPrecision(5)));
  return html`<div class="charts">${scene.hasGoals ? chart("arriving") : nothing}${scene.canLose ? chart("losing") : nothing}</div><p>${jumps(scene) ? nothing : words.expected(moves, scene.steps)}</p>`;
}
