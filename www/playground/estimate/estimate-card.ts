import { html, nothing } from "lit";
import { Geometry } from "../../board/geometry.js";
import { layOutPlain } from "../../board/layout.js";
import { measureOn, paint } from "../../board/paint.js";
import { clamp } from "../../board/tiles.js";
import { tintOf } from "../../board/tint.js";
import { placeHeat, viewportOf } from "../../board/viewport.js";
import { CHOICES } from "../../engine/key-table.js";
import type { Guess } from "../../generated/core.js";
import { count, percent, valueText } from "../../locale/numbers.js";
import { sceneWords } from "../../problems/scene-words.js";
import { defaultCanvasTheme } from "../../ui/default-canvas-theme.js";
import { isDarkAround } from "../../ui/host-page.js";
import type { PageContext } from "../context.js";
import { isPastExactLimit } from "./estimate-state.js";
import { estimateWords } from "./words.js";

/** The button that offers an estimate, under the field whose value is past the exact limit. */
export function estimateOffer({ state, lang }: PageContext, key: string) {
  if (!isPastExactLimit(state.errorAt(key))) return nothing;
  const accept = () => {
    state.startEstimating();
    document.querySelector<HTMLElement>(".estimate")?.focus();
  };
  return html`<button type="button" class="primary" @click=${accept}>${estimateWords[lang].offer}</button>`;
}

/** Enough digits that rounding adds little to the margin. */
const digitsOf = ({ value, margin }: Guess) => clamp(3, Math.ceil(Math.log10(value / margin) || 0) + 1, 6);

/** Shows an estimate in the figure's place. */
export class EstimateCard {
  readonly #canvas = document.createElement("canvas");

  constructor(resized: () => void) {
    new ResizeObserver(resized).observe(this.#canvas);
  }

  draw({ state, lang }: PageContext) {
    const { sampling, result } = state;
    if (!sampling) return nothing;
    const { scene, running } = sampling;
    // While the inputs are being typed or are refused, the card only holds its place.
    const isStale = result.status !== "estimated";
    const guess = isStale ? undefined : result.estimate.guess;
    const [words, ofScene] = [estimateWords[lang], sceneWords(scene, lang)];
    const marginKind = scene.answerKind === "chance" ? "chance" : "number";
    const title = isStale ? "" : ofScene.title(scene.steps);
    const [sign, note] = result.status === "refused" ? ["–", ofScene.noAnswer] : ["…", words.working];
    return html`<section class="estimate ${isStale ? "stale" : ""}" tabindex="-1" aria-labelledby="estimate-title">
      <h2 id="estimate-title"><span class="of-inputs">${ofScene.title(scene.steps)}</span> <mark>${words.badge}</mark></h2>
      <div class="guess" role="status" aria-busy=${running}>
        <p class="note of-inputs">${ofScene.caption(scene.steps)}</p>
        <strong>${guess ? `≈ ${valueText(guess.value, scene.answerKind, digitsOf(guess))}` : sign}</strong>
        <p>${guess ? words.margin(valueText(guess.margin, marginKind, 2), percent(guess.margin / guess.value || 0, 2)) : note}</p>
        <p class="note">${guess ? words.samples(count(guess.tours)) : ""}</p>
      </div>
      <div class="picture" role="img" aria-label=${title} aria-hidden=${isStale}>${this.#canvas}</div>
      <div class="about">
        <p class="note">${words.how} ${words.blank}</p>
        <button type="button" @click=${() => sampling.toggle()}>${running ? words.stop : words.more}</button>
        <button type="button" @click=${() => state.stopEstimating()}>${words.exact}</button>
      </div>
    </section>`;
  }

  /** Draws the heatmap. The card must be on the page, so that its canvas has a size. */
  paint({ state, lang }: PageContext): void {
    const canvas = this.#canvas;
    const { clientWidth: width, clientHeight: height } = canvas;
    const surface = { width, height, ratio: devicePixelRatio };
    Object.assign(canvas, { width: width * surface.ratio, height: height * surface.ratio });
    const ctx = canvas.getContext("2d");
    if (!state.sampling?.guess || !ctx || width < 1) return;
    const { estimate, scene, guess } = state.sampling;
    const geometry = new Geometry(surface, scene, guess.seen);
    const viewport = viewportOf(geometry, state.figure.look?.scale ?? CHOICES.scale[0]);
    const heat = placeHeat(estimate.heat(viewport), viewport);
    const [theme, words] = [defaultCanvasTheme(isDarkAround(canvas)), sceneWords(scene, lang)];
    const tint = tintOf(heat, theme);
    ctx.scale(surface.ratio, surface.ratio);
    const frame = { scene, terrain: [], step: scene.steps, surface, geometry, theme, words, tint, along: 1 };
    const hidesLegend = state.result.status !== "estimated";
    paint(ctx, { ...frame, labels: "none" as const, hidesLegend, layOut: layOutPlain }.layOut(measureOn(ctx)));
  }
}
