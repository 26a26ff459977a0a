import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { ModelEntry } from "../../library/entry.js";
import { explainAtField } from "../../locale/errors.js";
import { bilingual } from "../../locale/lang.js";
import { icon } from "../../ui/icons.js";
import { valueIn } from "../../ui/menu.js";
import type { PageContext } from "../context.js";
import { earlierWork } from "../earlier-work.js";
import { EntryParameters, refusalOfEntry } from "../entry-parameters.js";
import { EntrySamples, valueText } from "../entry-samples.js";
import { entryWords } from "../entry-words.js";
import { estimateOffer } from "../estimate/estimate-card.js";
import { errorMessage, textField } from "../fields.js";
import type { Inputs } from "../folded-inputs.js";
import { judgeBox } from "../judge/judge-box.js";
import { isNoEnd } from "../no-end.js";
import type { PlaygroundState } from "../state.js";
import { typedKey, typedValues } from "../typed-parameters.js";
import type { EditorCommand } from "./code-editor.js";
import { EXAMPLES, keysOf } from "./examples.js";
import { InputBox } from "./input-box.js";
import { measurePicker } from "./measure-picker.js";
import { numberIn, type ParameterField, Parameters, rangeFor } from "./parameters.js";
import { reference } from "./reference.js";
import { ScriptReader } from "./script.js";
import { Sliding } from "./sliding.js";
import { TextBox } from "./text-box.js";
import { modelWords } from "./words.js";

/** The keys that `ModelPane` has controls for. */
export const MODEL_PANE_KEYS: readonly string[] = ["model", "params", "measure", "input", "steps", "axes"];

/** A phone's keyboard has no keys for these. */
const COMMAND_ICONS: [EditorCommand, string][] = [
  ["outdent", "M4 5h16M12 10h8M12 14h8M4 19h16M8 9l-4 3 4 3"],
  ["indent", "M4 5h16M12 10h8M12 14h8M4 19h16M4 9l4 3-4 3"],
  ["undo", "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"],
];

/** Where a model is written: its text, what is wrong with it, and its parameters. */
export class ModelPane {
  readonly #text: TextBox;
  readonly #parameters = new Parameters();
  readonly #script = new ScriptReader();
  readonly #sliding: Sliding;
  readonly #entryParameters: EntryParameters;
  readonly #entrySamples: EntrySamples;
  readonly #inputBox: InputBox;
  readonly #redraw: () => void;
  /** Whether the code of this entry is on show. */
  #fold: { entry?: ModelEntry | undefined; isOpen: boolean } = { isOpen: false };

  constructor(state: PlaygroundState, redraw: () => void) {
    this.#redraw = redraw;
    this.#text = new TextBox(state, redraw);
    this.#sliding = new Sliding(state, redraw);
    this.#entryParameters = new EntryParameters(this.#sliding);
    this.#entrySamples = new EntrySamples(redraw);
    this.#inputBox = new InputBox(redraw);
  }

  /** The parameters, the samples and the judge's box of the library's entry that is open. */
  entryInputs(context: PageContext): Inputs | undefined {
    const { state } = context;
    const { entry: open, draft } = state;
    if (!open) return undefined;
    const parameters = open.entry.parameters.filter(({ name }) => name in open.values);
    const typed = typedValues(open, draft);
    return {
      values: parameters.map((own) => [`${own.name} =`, valueText(own, typed[own.name] ?? "", context.lang)]),
      controls: [this.#entryParameters.draw(context, open), this.#entrySamples.draw(context, open), judgeBox(context)],
      hasError:
        Boolean(refusalOfEntry(state) || state.judge?.submission.error) ||
        parameters.some(({ name }) => state.errorAt(typedKey(name))),
    };
  }

  /** An entry's code is out of sight until it is asked for, or differs from the library's. */
  showsCode(state: PlaygroundState): boolean {
    const { entry, changed } = state.entry ?? {};
    if (entry !== this.#fold.entry) this.#fold = { entry, isOpen: false };
    const hasError = MODEL_PANE_KEYS.some((key) => state.errorAt(key)) && !refusalOfEntry(state);
    this.#fold.isOpen ||= changed === "text" || hasError;
    return !entry || this.#fold.isOpen;
  }

  foldedCode(context: PageContext) {
    const { isOpen } = this.#fold;
    const toggle = () => {
      this.#fold.isOpen = !isOpen;
      this.#redraw();
      document.querySelector(".model")?.scrollIntoView({ block: "nearest" });
    };
    const words = entryWords[context.lang];
    const button = html`<button type="button" aria-expanded=${isOpen} @click=${toggle}>${isOpen ? words.hideCode : words.showCode}</button>`;
    return [
      context.state.entry?.changed === "text" ? nothing : button,
      isOpen ? [this.draw(context), reference(context.lang)] : earlierWork(context),
    ];
  }

  draw(context: PageContext) {
    const { state, lang } = context;
    const words = modelWords[lang];
    this.#parameters.follow(state.draft, state.scene);
    // A slider changes neither what can be measured nor what is left out.
    if (!state.figure.isSliding) this.#script.follow(state.checkedDraft);
    const { reading, text } = this.#script;
    const leftOut = reading.simulation?.leftOut ?? [];
    const error = refusalOfEntry(state) ? undefined : state.errorInModel;
    const command = ([name, path]: [EditorCommand, string]) =>
      html`<button type="button" class="square" aria-label=${words[name]} title=${words[name]}
        @mousedown=${(event: Event) => event.preventDefault()} @click=${() => this.#text.run(name)}>${icon(path)}</button>`;
    const parameter = (field: ParameterField) => this.#parameter(context, field);
    // An entry's own parameters have their controls above the text, and its other values are not meant to change.
    const { entry } = state;
    const fields = this.#parameters.fields.filter(
      ({ name }) => !reading.asks && (!entry || (entry.changed === "text" && !(name in entry.values))),
    );
    return html`<section class="model" aria-label=${words.text}>
      ${earlierWork(context)}
      <div class="tools">${examplesMenu(context)}${COMMAND_ICONS.map(command)}</div>
      <div class="text ${error ? "wrong" : ""}">${this.#text.draw(context, error, text === state.draft.model ? leftOut : undefined)}</div>
      <div class="remarks">
        <p class="problem" id="model-error" role="status">${error ? explainAtField(error, lang) : nothing}</p>
        <p class="note" id="model-keys">${words.keys}</p>
        ${leftOut.length > 0 && !error ? html`<p class="note">${words.dimmed}</p>` : nothing}
      </div>
      ${estimateOffer(context, state.error)}${measurePicker(context, reading)}
      <div class="parameters">${repeat(fields, ({ name }) => name, parameter)}</div>
      ${override(context, "params")}${override(context, "steps")}${reading.asks ? nothing : this.#axes(context)}
      ${this.#inputBox.draw(context, this.#parameters.describes(state.draft) ? fields : undefined)}
    </section>`;
  }

  #parameter({ state, words }: PageContext, field: ParameterField) {
    const parameters = this.#parameters;
    const { name, range } = field;
    const text = parameters.textOf(field);
    const isOutdated = !parameters.describes(state.draft);
    const type = (event: Event) => {
      field.range = rangeFor(valueIn(event)) ?? range;
      state.type(parameters.set(field, valueIn(event)), `parameter ${name}`);
    };
    const commit = () => state.commit();
    const slide = (event: Event) =>
      this.#sliding.move(parameters.set(field, Number(valueIn(event)).toFixed(range?.decimals)), `slider ${name}`);
    // Text that still waits for a pause is read as the focus leaves it, so only a mistake can keep a field outdated.
    const disabled = isOutdated && Boolean(state.error);
    return html`<label for="parameter-${name}">${name}</label>
      <input type="text" id="parameter-${name}" class=${range ? "" : "wide"} .style="--length:${text.length}" .value=${live(text)} ?disabled=${disabled}
        @input=${isOutdated ? commit : type} @change=${commit} @blur=${commit} autocomplete="off" autocapitalize="off" spellcheck="false" />
      ${
        range
          ? html`<input type="range" aria-label=${words.slider(name)} min=${range.min} max=${range.max} step=${1 / 10 ** range.decimals}
              .value=${live(String(numberIn(text) ?? range.min))} ?disabled=${disabled} @input=${isOutdated ? commit : slide} />`
          : nothing
      }`;
  }

  /** With more than two variables, a menu for each axis. With fewer, only a link can have set the key. */
  #axes(context: PageContext) {
    const { state, scene, lang } = context;
    const { variables } = this.#parameters;
    if (variables.length <= 2 || state.errorAt("axes")) return override(context, "axes");
    const words = modelWords[lang].axes;
    const drawn = scene?.model?.axes.map(({ variable }) => variable ?? "") ?? [];
    const [down = "", across = ""] = drawn;
    // Choosing the other axis's variable swaps the two.
    const show = (first: string, second: string) =>
      state.edit({ axes: (first && [first, second].filter(Boolean).join()) || undefined });
    const axis = (label: string, chosen: string, none: string | undefined, choose: (name: string) => void) =>
      html`<label>${label}<select @change=${(event: Event) => choose(valueIn(event))}>
        ${variables.map((name) => html`<option value=${name} .selected=${live(name === chosen)}>${name}</option>`)}
        ${none ? html`<option value="" .selected=${live(!chosen)}>${none}</option>` : nothing}
      </select></label>`;
    const hasPlace = /^\s*def\s+place\b/m.test(state.scene.model ?? "");
    const chooseDown = (name: string) => show(name, name === across ? down : across);
    const chooseAcross = (name: string) => (name === down ? show(across, name) : show(down, name));
    return html`<div class="field pair">
      ${axis(words.down, down, hasPlace ? "place(…)" : undefined, chooseDown)}
      ${down ? axis(words.across, across, words.time, chooseAcross) : nothing}
    </div>`;
  }
}

function examplesMenu({ state, lang }: PageContext) {
  const open = (event: Event) => {
    const select = event.target as HTMLSelectElement;
    const example = EXAMPLES[select.selectedIndex - 1];
    select.selectedIndex = 0;
    const { panel } = state.figure.readerKeys;
    if (example) state.open({ ...keysOf(example, lang), ...(panel && { panel }) });
  };
  const label = modelWords[lang].examples;
  return html`<select aria-label=${label} @change=${open}>
    <option>${label}</option>
    ${EXAMPLES.map(({ name }) => html`<option>${name[lang]}</option>`)}
  </select>`;
}

/** A key that a link has brought, and that takes the place of something in the text. */
function override(context: PageContext, key: "params" | "steps" | "axes") {
  const { state, lang, words } = context;
  if (state.draft[key] === undefined || (key === "steps" && isNoEnd(state.draft.steps))) return nothing;
  const label = bilingual(modelWords.en.overrides[key], modelWords.ko.overrides[key]);
  const remove = modelWords[lang].remove;
  return html`<div>
    <div class="override">
      ${textField(context, { key, label }, { showsError: false })}
      <button type="button" title=${words.dropKey(key)} @click=${() => state.dropKey(key)}>${remove}</button>
    </div>
    ${errorMessage(context, key)}
  </div>`;
}
