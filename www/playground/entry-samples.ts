// An entry's samples, each with its published answer. The one on show has ours beside that.
import { html, nothing } from "lit";
import { HeatwalkError } from "../engine/error.js";
import { collect, defined, type Keys, sceneOf } from "../engine/keys.js";
import { solve } from "../engine/solve.js";
import { keysOf, LAST_STEP, type ModelEntry } from "../library/entry.js";
import { withValues } from "../library/model-text.js";
import { numberIn, numbersIn, type Parameter, type Values } from "../library/parameter.js";
import { compared } from "../library/published.js";
import type { OpenEntry } from "../library/recognise.js";
import { type Sample, samplesOf } from "../library/samples.js";
import type { Lang } from "../locale/lang.js";
import type { PageContext } from "./context.js";
import { entryWords } from "./entry-words.js";
import { typedValues, withTypedParameters } from "./typed-parameters.js";

/** The reader's choices that stay when a sample is opened. */
const KEPT_KEYS = ["scale", "labels", "panel", "speed", "flow"];

export class EntrySamples {
  readonly #redraw: () => void;
  /** The answer of the sample on show. It is `NaN` if the model has none. */
  #solving: { model: string; stop: AbortController; answer?: number } | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  draw(context: PageContext, open: OpenEntry) {
    const { entry } = open;
    const values = typedValues(open, context.state.draft);
    const words = entryWords[context.lang];
    const typed = collect(Object.keys(values), (name) => String(numbersIn(values[name])));
    const isShown = (sample: Sample) =>
      Object.entries(sample.values).every(([name, value]) => String(numbersIn(value)) === typed[name]);
    const samples = samplesOf(entry);
    const shown = samples.find(isShown);
    const isBehind = context.state.scene.model !== withTypedParameters(context.state.draft).model;
    const answer = this.#answerOf(entry, shown?.published && !isBehind ? context.state.scene.model : undefined);
    const button = (sample: Sample) => {
      const { published } = sample;
      return html`<button type="button" aria-current=${sample === shown} @click=${() => openSample(context, open, sample)}>
        <span class="input">${inputText(entry, sample.values, context.lang)}</span>
        ${published ? html`<span><small>${words.published}</small> ${published}</span>` : nothing}
        ${published && sample === shown ? ours(answer, published, context.lang) : nothing}
      </button>`;
    };
    return html`<div class="entry-samples" role="group" aria-labelledby="samples">
      <h2 id="samples">${samples.some(({ published }) => published) ? words.samples : words.examples}</h2>
      ${samples.map(button)}
    </div>`;
  }

  /** It is solved apart from the figure, whose step and settings must not change what is compared. */
  #answerOf(entry: ModelEntry, model: string | undefined): number | undefined {
    if (this.#solving?.model === model) return this.#solving?.answer;
    this.#solving?.stop.abort();
    this.#solving = model === undefined ? undefined : { model, stop: new AbortController() };
    const solving = this.#solving;
    if (!solving) return undefined;
    const { signal } = solving.stop;
    const scene = defined({ problem: "model", model, ask: entry.keys.ask, mod: entry.keys.mod });
    answerOf(scene, signal).then((answer) => {
      solving.answer = answer;
      if (!signal.aborted) this.#redraw();
    });
    return undefined;
  }
}

/** As the judge wants it: a residue, if there is a modulus. */
async function answerOf(scene: Keys, signal: AbortSignal): Promise<number> {
  let run: Awaited<ReturnType<typeof solve>> | undefined;
  try {
    run = await solve(scene, { signal });
    return scene.mod ? await run.residue() : run.answer;
  } catch (error) {
    if (signal.aborted || error instanceof HeatwalkError) return NaN;
    throw error;
  } finally {
    run?.dispose();
  }
}

function ours(answer: number | undefined, published: string, lang: Lang) {
  const words = entryWords[lang];
  const name = html`<small>${words.ours}</small>`;
  if (answer === undefined) return html`<span class="ours">${name} …</span>`;
  const { text, agrees } = compared(answer, published);
  return html`<span class="ours ${agrees ? "agrees" : "differs"}">${name} ${Number.isNaN(answer) ? words.noAnswer : text}
    <b role="img" aria-label=${agrees ? words.agrees : words.differs}>${agrees ? "✓" : "✗"}</b></span>`;
}

/** A parameter's value in brief: a matrix by its size, and a choice by its name. */
export function valueText({ shape, choices }: Parameter, value: string, lang: Lang): string {
  const side = Math.sqrt(numbersIn(value).length);
  return shape === "matrix" && Number.isInteger(side)
    ? `${side}×${side}`
    : (choices?.[numberIn(value)]?.[lang] ?? value);
}

function inputText({ parameters }: ModelEntry, values: Values, lang: Lang): string {
  const texts = parameters.map((parameter) => {
    const { name, shape, choices } = parameter;
    const text = valueText(parameter, values[name] ?? "", lang);
    return choices ? text : `${name}${shape === "matrix" ? ":\u00a0" : "="}${text}`;
  });
  return texts.join(", ");
}

/** An edited model stays as it is, so that the samples test the reader's own code. */
function openSample({ state }: PageContext, { entry, changed }: OpenEntry, { values }: Sample): void {
  const { readerKeys } = state.figure;
  const model = withValues(state.draft.model ?? "", values);
  const scene = changed === "text" ? sceneOf(state.draft) : { ...keysOf(entry), view: state.draft.view };
  state.open(
    defined({
      ...scene,
      model,
      ...collect(KEPT_KEYS, (name) => readerKeys[name]),
      picture: readerKeys.picture,
      step: LAST_STEP,
    }),
  );
}
