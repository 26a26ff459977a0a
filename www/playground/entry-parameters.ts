// The controls of an entry's parameters. Each holds what the reader put in it, with the reason if that is refused.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { HeatwalkError } from "../engine/error.js";
import { hasRows, isAllowed, isLimited, lengthOf, numberIn, type Parameter, rangeOf } from "../library/parameter.js";
import type { OpenEntry } from "../library/recognise.js";
import { explainAtField } from "../locale/errors.js";
import { valueIn } from "../ui/menu.js";
import type { PageContext } from "./context.js";
import { entryWords } from "./entry-words.js";
import type { Sliding } from "./model/sliding.js";
import type { PlaygroundState } from "./state.js";
import { refusedParameters, typedKey, typedValues } from "./typed-parameters.js";

/** The core's refusal of an entry whose code and question are the library's, so that its parameters are the cause. */
export function refusalOfEntry(state: PlaygroundState): HeatwalkError | undefined {
  return state.entry && !state.entry.changed ? state.errorInModel : undefined;
}

export class EntryParameters {
  readonly #sliding: Sliding;

  constructor(sliding: Sliding) {
    this.#sliding = sliding;
  }

  draw(context: PageContext, open: OpenEntry) {
    const parameters = open.entry.parameters.filter(({ name }) => name in open.values);
    const row = (parameter: Parameter) => this.#row(context, open, parameter);
    return html`<div class="entry-parameters" role="group" aria-label=${entryWords[context.lang].parameters}>
      ${repeat(parameters, ({ name }) => `${open.entry.id} ${name}`, row)}
    </div>`;
  }

  #row(context: PageContext, open: OpenEntry, parameter: Parameter) {
    const { state, lang, words } = context;
    const { name, shape = "number", choices } = parameter;
    const isWhole = !parameter.decimal;
    const id = typedKey(name);
    const values = typedValues(open, state.draft);
    const [text, value] = [state.draft[id] ?? values[name] ?? "", values[name]];
    const { min, max } = rangeOf(parameter, open.values);
    const problem = problemOf(context, open, parameter);
    const isWrong = Boolean(problem);
    const change = (event: Event) => ({ [id]: valueIn(event) });
    const type = (event: Event) => state.type(change(event), id);
    const slide = (event: Event) => this.#sliding.move(change(event), `slider ${name}`);
    const commit = () => state.commit();
    // The field would join the lines of a judge's input, and so make its count one of the items.
    const paste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
      const isInput =
        (shape !== "matrix" && hasRows(pasted)) || (/[\r\n]/.test(pasted) && state.judge?.accepts(pasted));
      if (!isInput) return;
      event.preventDefault();
      state.judge?.submit(pasted);
      document.getElementById("judge-input")?.focus();
    };

    const menu = (names: NonNullable<typeof choices>) =>
      html`<select id=${id} @change=${(event: Event) => state.edit(change(event))}>
        ${names.map((choice, at) => html`<option value=${at} .selected=${live(at === numberIn(value))}>${choice[lang]}</option>`)}
      </select>`;
    const field = () =>
      html`<input type="text" id=${id} .style="--length:${text.length}" .value=${live(text)} @input=${type} @paste=${paste} @change=${commit} @blur=${commit}
        inputmode=${shape === "number" && isWhole ? "numeric" : nothing} autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-invalid=${isWrong} aria-describedby=${isWrong ? `${id}-error` : nothing} />`;
    const slider = () =>
      html`<input type="range" aria-label=${words.slider(name)} min=${min} max=${max} step=${isWhole ? 1 : 0.01}
        .value=${live(String(numberIn(value) || min))} @input=${slide} />`;
    return html`<div class=${shape === "number" ? "" : "long"}>
      <label for=${id}><code>${name}</code> ${parameter.label[lang]}</label>
      ${choices ? menu(choices) : [field(), shape === "number" ? slider() : nothing]}
      ${isWrong ? html`<p class="problem" id="${id}-error" role="alert">${problem}</p>` : nothing}
    </div>`;
  }
}

/** Why a parameter's value gives no answer, for someone who has not looked at the model. */
function problemOf({ state, lang }: PageContext, open: OpenEntry, parameter: Parameter): string | undefined {
  const { name, shape = "number", decimal } = parameter;
  const words = entryWords[lang];
  if (state.errorAt(typedKey(name)) || !isAllowed(parameter, open.values)) {
    const { min, max } = rangeOf(parameter, open.values);
    const length = lengthOf(parameter, open.values);
    return words.allowed({ shape, isWhole: !decimal, min, max: isLimited(parameter) ? max : undefined, length });
  }
  const refusal = refusalOfEntry(state);
  if (!refusal || !refusedParameters(open, state.scene).includes(name)) return undefined;
  return refusal.code === "too-large"
    ? words.tooLarge[shape === "number" ? "number" : "list"]
    : explainAtField(refusal, lang);
}
