import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { movesIn, movesKey, offsetOf, type WeightedMove } from "../../problems/moves-key.js";
import { walk } from "../../problems/walk.js";
import { valueIn } from "../../ui/menu.js";
import { segments } from "../../ui/segments.js";
import type { PageContext } from "../context.js";
import { errorMessage } from "../fields.js";
import { editorWords } from "./words.js";

const OFFPRESETS = [-2, -1, 0, 1, 2];
const PRESETS = ["cross", "king", "knight"] as const;

/** A walk's moves as a small grid round its piece, and below it the weight of each, also of those beyond the grid. */
export class MovesEditor {
  /** The moves as last edited here. A weight that is still being typed may leave their key unreadable. */
  #edited: WeightedMove[] | undefined;

  draw(context: PageContext) {
    const { state, lang } = context;
    const words = editorWords[lang];
    const key = state.draft.moves ?? state.defaultOf("moves");
    const moves =
      this.#edited && movesKey(this.#edited) === key
        ? this.#edited
        : (movesIn(key) ?? state.figure.solution?.scene.walk?.moves ?? []);
    const write = (edited: WeightedMove[], field?: string) => {
      this.#edited = edited;
      if (field) state.type({ moves: movesKey(edited) }, field);
      else state.edit({ moves: movesKey(edited) });
    };
    const commit = () => state.commit();
    const square = (drow: number, dcol: number) => {
      const offset = offsetOf({ drow, dcol });
      const move = moves.find((other) => offsetOf(other) === offset);
      const toggle = () =>
        write(move ? moves.filter((other) => offsetOf(other) !== offset) : [...moves, { drow, dcol, weight: "1" }]);
      const piece = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${walk.piece}></path></svg>`;
      return html`<button type="button" aria-label=${words.move(offset)} aria-pressed=${Boolean(move)} @click=${toggle}>${drow || dcol ? move?.weight : piece}</button>`;
    };
    const weight = (move: WeightedMove) => {
      const weigh = (event: Event) =>
        write(
          moves.map((other) => (other === move ? { ...move, weight: valueIn(event).trim() } : other)),
          `weight ${offsetOf(move)}`,
        );
      const rotation = `rotate:${Math.atan2(move.drow, move.dcol)}rad`;
      return html`<label><span>${move.drow || move.dcol ? html`<i .style=${rotation}>→</i>` : nothing}${offsetOf(move)}</span>
        <input type="text" inputmode="decimal" autocomplete="off" aria-label=${words.weight(offsetOf(move))} .value=${live(move.weight)} @input=${weigh} @change=${commit} @blur=${commit} /></label>`;
    };
    return html`<div class="field moves">
      <span>${words.moves}</span>
      ${segments(
        words.sets.name,
        words.sets,
        PRESETS,
        PRESETS.find((set) => set === key),
        (set) => state.edit({ moves: set }),
      )}
      <div class="move-grid" role="group" aria-label=${words.moves}>${OFFPRESETS.map((drow) => OFFPRESETS.map((dcol) => square(drow, dcol)))}</div>
      <span>${words.weights}</span>
      <div class="weights">${moves.map(weight)}</div>
      ${errorMessage(context, "moves")}
    </div>`;
  }
}
