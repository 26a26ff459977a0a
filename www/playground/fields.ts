// The controls that edit one key each.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { SceneInfo } from "../generated/core.js";
import { explainAtField } from "../locale/errors.js";
import type { MenuField, TextField } from "../problems/tab.js";
import { menu, valueIn } from "../ui/menu.js";
import type { PageContext } from "./context.js";
import { sceneWithOnly } from "./draft.js";
import { NoResidue } from "./estimate/estimate-state.js";
import { estimateWords } from "./estimate/words.js";

/** The scene from which a control reads its key: the one on show, unless an error keeps the key's value out of it. */
export function sceneFor({ state, scene }: PageContext, key: string): SceneInfo | undefined {
  const isShown = (state.sampling?.keys ?? state.scene)[key] === state.draft[key];
  return (state.error && !isShown ? sceneWithOnly(state.draft, key) : undefined) ?? scene;
}

/** The draft's error, if it is in this key. */
export function errorMessage({ state, lang }: PageContext, key: string) {
  const error = state.errorAt(key);
  if (!error) return nothing;
  const noResidue = estimateWords[lang][state.tab.editing === "code" ? "noResidueOfTrials" : "noResidue"];
  const text = error instanceof NoResidue ? noResidue : explainAtField(error, lang);
  return html`<p class="problem" id="${key}-error" role="alert">${text}</p>`;
}

/** What a field holds: the key as typed, or else its default. */
export function textIn(state: PageContext["state"], { key, formatDefault }: Pick<TextField, "key" | "formatDefault">) {
  return state.draft[key] ?? formatDefault?.(state.defaultOf(key), state.draft) ?? state.defaultOf(key);
}

interface FieldOptions {
  /** False where another control shows the same key's error. */
  showsError?: boolean;
  /** A small control at the end of the label's line. */
  beside?: unknown;
}

export function textField(
  context: PageContext,
  field: Omit<TextField, "kind">,
  { showsError = true, beside }: FieldOptions = {},
) {
  const { state, lang, words } = context;
  const { key, slider } = field;
  const scene = slider && sceneFor(context, key);
  const label = field.label[lang];
  const text = textIn(state, field);
  const invalid = Boolean(state.errorAt(key));
  const type = (event: Event) => state.type({ [key]: valueIn(event) }, `text ${key}`);
  const commit = () => state.commit();
  const slide = (event: Event) => state.edit({ [key]: valueIn(event) + (slider?.unit ?? "") }, `slider ${key}`);
  return html`<div class="field">
    <label for=${key}>${label}</label>${beside}
    <div class=${slider ? "with-slider" : ""}>
      <input type="text" id=${key} name=${key} .style="--length:${text.length}" .value=${live(text)} @input=${type} @change=${commit} @blur=${commit}
        inputmode=${field.numeric ? "numeric" : nothing} autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-invalid=${invalid} aria-describedby=${invalid ? `${key}-error` : nothing} />
      ${
        slider
          ? html`<input type="range" aria-label=${words.slider(label)} min=${slider.min} max=${slider.max}
              .value=${String((scene && slider.value(scene)) ?? slider.min)} @input=${slide} />`
          : nothing
      }
    </div>
    ${showsError ? errorMessage(context, key) : nothing}
  </div>`;
}

export function menuField(context: PageContext, { key, choices, words, value }: Omit<MenuField, "kind">) {
  const { state, lang } = context;
  const scene = sceneFor(context, key);
  const chosen = (scene && value(scene)) ?? state.defaultOf(key);
  const choose = (choice: string) => state.edit({ [key]: choice });
  return html`<div class="field">${menu(words[lang], choices, chosen, choose)}${errorMessage(context, key)}</div>`;
}
