// A state's recurrence: as a table of its terms and, where that says too little, as an equation too.

import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Spot } from "../../board/spot.js";
import { indexOf, nameOf } from "../../board/tiles.js";
import { modelPartsOf } from "../../figure/model-parts.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell, Item, Recurrence, SceneInfo, Term, Value, Way } from "../../generated/core.js";
import { valueText } from "../../locale/numbers.js";
import { brief, LETTERS, wide, written } from "../../locale/values.js";
import { hasOneIndex } from "../../problems/grid.js";
import { lossOf } from "../../problems/model.js";
import { valueIn } from "../../ui/menu.js";
import { hasEquation, isLimit, placeOf, stepName } from "../naming.js";
import type { PanelContent } from "../panel.js";
import { briefCell, residueTable, termMarks, termTable } from "../terms.js";
import { equationWords } from "./equation-words.js";
import { words } from "./words.js";

const GAIN = "gain";
/** In characters. A state with a longer name would crowd its table's numbers, so the rows have only its values. */
const LONGEST_ROW_NAME = 18;

/** `E₂[3]`. The limit has no step. */
const symbol = (scene: SceneInfo, step: number | string | undefined, index: string) =>
  html`<var>${LETTERS[scene.layerKind]}</var>${step === undefined ? nothing : html`<sub>${step}</sub>`}[${index}]`;

const lossName = ({ scene, words }: Snapshot) => words.asked.loss[lossOf(scene)];

/** What tells a term from the others, at any step. */
const keyOf = ({ lost, state, cell }: Term) => (lost ? "lost" : (state ?? `${cell.row},${cell.col}`));

/** How a state comes by its value, in words. */
export function ruleOf({ scene, lang, look }: Snapshot, why: Recurrence, way: Way): string {
  const say = equationWords[lang];
  const { basis, terms, gain } = why;
  if (!hasEquation(scene)) {
    if (look.step === 0 && way === "pull") return words[lang].first[scene.view];
    return terms.length === 0 ? words[lang].none : words[lang].how[scene.view][way];
  }
  if (basis !== "terms") return say.basis(scene)[basis];
  if (terms.length === 0 && !gain) return words[lang].none;
  const rule = say.how(scene)[scene.view][way];
  return isLimit(scene, look.step) && way === "pull" ? `${rule} ${say.limit}` : rule;
}

export class Equation {
  /** The term that is selected. */
  #key: string | undefined;

  draw(snapshot: Snapshot, cell: Spot, way: Way, switches: unknown): PanelContent {
    const { solution, scene, look, lang } = snapshot;
    const { step } = look;
    const why = solution.ask("recurrence", [step, cell, way], (run) =>
      run.recurrence(step, cell, way, cell.state),
    ).value;
    const pulls = way === "pull";
    const place = placeOf(snapshot, { cell, state: why?.state?.name });
    const selected = why?.terms.find((term) => keyOf(term) === this.#key);
    const gainLines = this.#key === GAIN && (why?.earning?.lines ?? (why?.gain && why.lines));
    const lit = selected?.lines ?? (gainLines || (why?.basis === "terms" ? [] : why?.lines));
    // A model's state may share its cell, or lie in another slice than the one that the cell shows.
    const isApart = why?.states.length || (cell.state !== undefined && scene.model?.hidesStates);
    const value = !why && scene.model ? "…" : why && isApart ? brief(scene, why.own) : briefCell(snapshot, cell);
    const marks =
      why &&
      termMarks(
        snapshot,
        { ...cell, state: why.state?.name, step },
        selected ? [selected] : why.terms,
        step + (pulls ? -1 : 1),
      );
    return {
      body: html`
        <p class="heading">${(pulls ? words[lang].why : words[lang].whereTo)(place, value)}</p>
        ${why && statesOf(snapshot, cell, why)}
        ${switches}
        ${why && itemsOf(snapshot, why)}
        ${why && hasEquation(scene) ? this.#equation(snapshot, cell, why, pulls, selected) : nothing}
        <p class="note">${why && ruleOf(snapshot, why, way)} ${scene.model && why?.terms.length ? equationWords[lang].select : ""}</p>
        ${why && selfTermOf(snapshot, cell, why)}
        ${look.cell || selected || gainLines ? modelPartsOf(snapshot)?.text(snapshot, lit) : nothing}
        ${why && workingOf(snapshot, cell, why, pulls, selected, hasEquation(scene) ? undefined : moveNames(snapshot, cell, pulls))}`,
      marks,
    };
  }

  #equation(snapshot: Snapshot, cell: Cell, why: Recurrence, pulls: boolean, selected: Term | undefined) {
    const { figure, scene, look, lang } = snapshot;
    const say = equationWords[lang];
    const { terms, gain, earning, more } = why;
    const at = (later: number, index: string) =>
      symbol(scene, isLimit(scene, look.step) ? undefined : stepName(scene, look.step + later), index);
    const own = at(0, indexOf(scene, snapshot.words, cell, why.state?.name));
    const button = (key: string, content: unknown) => {
      const isPressed = key === GAIN ? this.#key === GAIN : selected !== undefined && key === this.#key;
      const select = () => {
        this.#key = isPressed ? undefined : key;
        figure.invalidate();
      };
      return html`<button type="button" aria-pressed=${isPressed} @click=${select}>${content}</button>`;
    };
    const times = ({ share }: Term) => (share.exact === "1" ? "" : `${written(share, 4)}·`);
    const other = (term: Term) => at(pulls ? -1 : 1, indexOf(scene, snapshot.words, term.cell, term.state));
    const pulled = (term: Term) => html`${times(term)}${term.lost ? "0" : other(term)}`;
    const pushed = (term: Term) => html`${term.lost ? lossName(snapshot) : other(term)} += ${times(term)}${own}`;
    const parts = [
      ...(gain ? [button(GAIN, written(gain, 4))] : []),
      ...terms.map((term) => button(keyOf(term), pulls ? pulled(term) : pushed(term))),
      ...(more > 0 ? ["…"] : []),
    ];
    const sum = (parts.length > 0 ? parts : [written(why.own)]).map(
      (part, place) => html`<span>${place > 0 ? "+" : "="} ${part}</span> `,
    );
    const names =
      scene.model?.variables.map(snapshot.words.named).join(", ") ?? say.cell[hasOneIndex(scene) ? "one" : "two"];
    const limit = isLimit(scene, look.step);
    return html`<p class="note">${symbol(scene, limit ? undefined : "k", names)}: ${say.meaning(scene, limit)}</p>
      ${why.basis === "absent" ? nothing : html`<p class="equation">${pulls ? html`<b>${own}</b> ${sum}` : parts}</p>`}
      ${earning && html`<p class="equation">${button(GAIN, html`${say.answer} += ${written(earning.share, 4)}·${own}`)} <span>= ${written(earning.product, 4)}</span></p>`}`;
  }
}

/** A menu of the cell's states, if it has several. */
function statesOf(
  { figure, scene, lang, words: common }: Snapshot,
  cell: Cell,
  { state, states, moreStates, sum }: Recurrence,
) {
  if (states.length === 0 || !state) return nothing;
  const listed = states.some(({ name }) => name === state.name) ? states : [...states, state];
  const choose = (event: Event) => figure.choose({ cell: { ...cell, state: valueIn(event) } });
  return html`<label class="note states">${equationWords[lang].states(states.length + moreStates, sum && brief(scene, sum), moreStates > 0)}
    <select @change=${choose}>
      ${listed.map(({ name, value }) => html`<option value=${name} .selected=${live(name === state.name)}>${common.state(name)}: ${brief(scene, value)}</option>`)}
    </select>
  </label>`;
}

/** What each item of the state's decision is worth. */
function itemsOf({ lang, words: { named } }: Snapshot, { items, moreItems }: Recurrence) {
  if (items.length === 0) return nothing;
  const say = equationWords[lang];
  const row = ({ name, worth, taken }: Item) =>
    html`<tr class=${taken ? "selected" : ""}><th scope="row">${named(name)}${taken ? html` <b>${say.taken}</b>` : nothing}</th>
      <td title=${worth.exact ?? nothing}>${valueText(wide(worth), "number")}</td></tr>`;
  return html`<p class="note">${say.items(items.length, moreItems)}</p><table class="items">${items.map(row)}</table>`;
}

/** Where a value is among its own terms: that term moved to the other side, and then the division. */
function selfTermOf({ scene, lang, words: common }: Snapshot, cell: Cell, { selfTerm, state, own }: Recurrence) {
  if (!selfTerm) return nothing;
  const say = equationWords[lang].selfTerm;
  const name = () => symbol(scene, undefined, indexOf(scene, common, cell, state?.name));
  const [stay, leave, rest] = [selfTerm.stay, selfTerm.leave, selfTerm.rest].map((value) => written(value, 4));
  return html`<div class="self-term">
    <p class="note">${say.move}</p>
    <p class="equation"><span>${name()} <mark>− ${stay}·${name()}</mark></span> <span>= ${rest}</span></p>
    <p class="note">${say.divide(`1 − ${stay} = ${leave}`)}</p>
    <p class="equation"><b>${name()}</b> <span>= ${rest} ÷ ${leave}</span> <span>= ${written(own, 6)}</span></p>
  </div>`;
}

/** What a table calls its rows, and its sum. */
interface Names {
  row(term: Term): string;
  sum: string;
}

/** For a table of moves. As with the arrows, "from" and "to" follow the numbers, whichever way the walker goes. */
function moveNames({ scene, look, lang, place }: Snapshot, cell: Cell, pulls: boolean): Names {
  const say = words[lang];
  const index = nameOf(scene, cell).slice(hasOneIndex(scene) ? 1 : 0);
  return {
    row: (term) => (term.lost ? say.lost : pulls ? say.from : say.to)(place(term.cell)),
    sum: `${scene.view === "forward" ? "dp" : "memo"}[${[look.step, ...index].join("][")}]`,
  };
}

/** The terms in numbers. By default, each is named after its state. */
export function workingOf(
  snapshot: Snapshot,
  cell: Cell,
  why: Recurrence,
  pulls = true,
  selected?: Term,
  names?: Names,
) {
  const { scene, lang } = snapshot;
  if (why.terms.length === 0) return nothing;
  const own = { cell, state: why.state?.name };
  const isBrief = placeOf(snapshot, own).length > LONGEST_ROW_NAME;
  const place = (of: typeof own) =>
    isBrief ? `(${indexOf(scene, snapshot.words, of.cell, of.state)})` : placeOf(snapshot, of);
  const name = names?.row ?? ((term: Term) => (term.lost ? lossName(snapshot) : place(term)));
  const isSplit = scene.view === "forward" && scene.layerKind === "chance";
  const total = pulls ? (names?.sum ?? place(own)) : words[lang].all;
  const sum: [string, Value] | undefined = pulls || isSplit ? [total, why.own] : undefined;
  const table = termTable(snapshot, why, name, sum, selected);
  if (scene.modulus === undefined) return table;
  return html`${table}<p class="note">${equationWords[lang].modulo(scene.modulus)}</p>${residueTable(snapshot, why, name, sum)}`;
}

export const equationStyles = css`
  .equation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 5px;
    font-size: 14px;
  }
  .equation span {
    white-space: nowrap;
  }
  .equation button {
    min-width: 32px;
    min-height: 32px;
    padding: 0 6px;
    border-radius: 7px;
  }
  .equation [aria-pressed="true"], .equation [aria-pressed="true"]:hover {
    border-color: var(--accent);
    background: var(--wash);
  }
  .self-term {
    display: grid;
    gap: 4px;
    padding: 8px 10px;
    border-radius: 9px;
    background: var(--empty);
  }
  .self-term mark {
    padding: 2px 4px;
    border-radius: 5px;
    background: var(--wash);
    color: inherit;
  }
  .items b {
    margin-left: 4px;
    color: var(--accent);
  }
  .page sub {
    line-height: 0;
  }
  tr.selected {
    background: var(--wash);
  }
  .states select {
    display: block;
    max-width: 100%;
    margin-top: 4px;
  }
`;
