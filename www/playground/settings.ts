import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { CHOICES } from "../engine/key-table.js";
import { asModel, canBeModel } from "../figure/as-model.js";
import type { ViewKey } from "../generated/core.js";
import { takesKey } from "../problems/problems.js";
import { sceneWords } from "../problems/scene-words.js";
import type { Field, Tab, TextField } from "../problems/tab.js";
import { labelsFor, menu, scalesFor, viewsFor } from "../ui/menu.js";
import type { PageContext } from "./context.js";
import { earlierWork } from "./earlier-work.js";
import { asWalk } from "./editor/as-walk.js";
import { WALK_SETTINGS_KEYS, WalkSettings } from "./editor/walk-settings.js";
import { editorWords } from "./editor/words.js";
import { estimateOffer } from "./estimate/estimate-card.js";
import { menuField, sceneFor, textField, textIn } from "./fields.js";
import type { Inputs } from "./folded-inputs.js";
import { foldedJudgeBox, judgeBox } from "./judge/judge-box.js";
import { MODEL_PANE_KEYS } from "./model/model-pane.js";
import { reference } from "./model/reference.js";
import { OddsSliders } from "./odds.js";
import { noEndSwitch, noEndSwitchOfModel, QUESTION_KEYS, questionMenus } from "./question.js";
import { oneColumn } from "./screens.js";
import type { PlaygroundState } from "./state.js";
import { isTypedKey } from "./typed-parameters.js";

/** Whether a tab's settings have a control for this key, which then shows the key's errors. */
export function hasControlFor({ fields, editing }: Tab, key: string): boolean {
  const editorKeys = { none: [], start: [], terrain: WALK_SETTINGS_KEYS, code: MODEL_PANE_KEYS }[editing];
  return isTypedKey(key) || [...QUESTION_KEYS, ...fields.map((field) => field.key), ...editorKeys].includes(key);
}

/** Without the hint in brackets. */
const shortLabel = (label: string) => label.replace(/\s*\(.*/, "");

/** The column of controls beside the figure. */
export class Settings {
  readonly #odds = new OddsSliders();
  readonly #walk = new WalkSettings();
  #hasUsedMore = false;

  /** A tab's own fields, and its judge's box. Undefined if it has none. */
  inputs(context: PageContext): Inputs | undefined {
    const { state, lang } = context;
    const { problem, tab } = state;
    if (tab.fields.length === 0) return undefined;
    const fields = tab.fields.map((field) => [
      this.#field(context, field),
      estimateOffer(context, state.errorAt(field.key)),
      field.key === "start" ? undoOffer(context) : nothing,
    ]);
    const typed = tab.fields.filter((field) => field.kind !== "menu");
    return {
      values: typed.map((field) => [shortLabel(field.label[lang]), textIn(state, field)]),
      // Keyed, so that no tab takes over another's inputs, along with the positions of their sliders.
      controls: [keyed(problem, fields), oneColumn.matches ? foldedJudgeBox(context) : judgeBox(context)],
      hasError: tab.fields.some(({ key }) => state.errorAt(key)) || Boolean(state.judge?.submission.error),
    };
  }

  /** The settings that come after the inputs. */
  draw(context: PageContext) {
    const { tab, entry } = context.state;
    return html`
      ${tab.editing === "terrain" ? [earlierWork(context), this.#walk.draw(context)] : nothing}
      ${tab.editing === "code" && !entry ? [reference(context.lang), noEndSwitchOfModel(context)] : nothing}
      ${this.#more(context)}`;
  }

  /** The settings that few need. It opens by itself once one of them is in use, and only the reader closes it. */
  #more(context: PageContext) {
    const { state, words } = context;
    this.#hasUsedMore ||= [...QUESTION_KEYS, "view"].some(
      (key) => key in state.draft && state.draft[key] !== state.entry?.entry.keys[key],
    );
    return html`<details class="more" ?open=${this.#hasUsedMore}>
      <summary>${words.more}</summary>
      <div>
        ${questionMenus(context)}
        ${state.entry ? noEndSwitchOfModel(context) : nothing}
        ${pictureOptions(context)}
        ${state.tab.asWalk ? editAsWalkButton(context) : nothing}
        ${openAsModelButton(context)}
      </div>
    </details>`;
  }

  #field(context: PageContext, field: Field) {
    switch (field.kind) {
      case "text":
        return textField(context, withEstimateRange(context, field), {
          beside: field.mayBeEndless ? noEndSwitch(context) : nothing,
        });
      case "odds":
        return this.#odds.draw(context, field);
      case "menu":
        return menuField(context, field);
    }
  }
}

/** While an estimate is on show, the slider of the steps goes as far as estimates do. */
function withEstimateRange({ state }: PageContext, field: TextField): TextField {
  const max = state.sampling && state.tab.maxEstimatedSteps;
  return max && field.key === "steps" && field.slider ? { ...field, slider: { ...field.slider, max } } : field;
}

/** Tells of a move of the start that nobody asked for, with a way to take it back. */
function undoOffer({ state, lang }: PageContext) {
  if (!state.movedStart) return nothing;
  const words = editorWords[lang];
  const undo = () => {
    state.undo();
    // The button is gone. A slider, unlike a text field, brings up no keyboard on a phone.
    document.querySelector<HTMLElement>("#size + input, .edits button")?.focus();
  };
  return html`<div class="undo-offer">
    <p class="note" role="status">${words.movedStart}</p>
    <button type="button" @click=${undo}>${words.undo}</button>
  </div>`;
}

function pictureOptions(context: PageContext) {
  const { state, lang } = context;
  const { figure } = state;
  const { look, solution } = figure;
  if (!look || !solution) return nothing;
  const { view, labels, scale } = sceneWords(solution.scene, lang).options;
  const show = (value: ViewKey) => state.edit({ view: value === state.defaultOf("view") ? undefined : value });
  const drafted = sceneFor(context, "view");
  const views = menu(
    view,
    viewsFor(solution.scene),
    drafted?.fills ? "fill" : (drafted?.view ?? CHOICES.view[0]),
    show,
  );
  return html`
    ${takesKey(state.problem, "view") ? html`<div class="field">${views}</div>` : nothing}
    <div class="field pair">
      ${menu(labels, labelsFor(solution.scene), look.labels, (value) => figure.choose({ labels: value }))}
      ${menu(scale, scalesFor(solution.scene), look.scale, (value) => figure.choose({ scale: value }))}
    </div>`;
}

/** Undefined while the board on show is not that of the settings, since a copy of it would be another problem. */
const solutionOnShow = ({ figure }: PlaygroundState) => (figure.showsResult ? figure.solution : undefined);

function openAsModelButton({ state, scene, words }: PageContext) {
  if (!scene || !state.tab.asModel || !canBeModel(scene)) return nothing;
  const solution = solutionOnShow(state);
  const open = () => {
    if (!solution) return;
    state.open(asModel(solution, state.shownKeys));
    scrollTo({ top: 0 });
  };
  return html`<button type="button" aria-disabled=${!solution} @click=${open}>${words.openAsModel}</button>`;
}

function editAsWalkButton({ state, words }: PageContext) {
  const solution = solutionOnShow(state);
  const open = () => solution && state.open(asWalk(solution, state.shownKeys));
  return html`<button type="button" aria-disabled=${!solution} @click=${open}>${words.editAsWalk}</button>`;
}
