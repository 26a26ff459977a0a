import { html } from "lit";
import { live } from "lit/directives/live.js";
import { nameOf } from "../../board/tiles.js";
import { CHOICES } from "../../engine/key-table.js";
import { bilingual } from "../../locale/lang.js";
import { walkOf } from "../../problems/grid.js";
import type { PageContext } from "../context.js";
import { menuField, textField } from "../fields.js";
import { MovesEditor } from "./moves-editor.js";
import { TERRAIN_KEYS } from "./terrain.js";
import { editorWords } from "./words.js";

/** The keys that `WalkSettings` has controls for. */
export const WALK_SETTINGS_KEYS: readonly string[] = ["edge", "moves", ...TERRAIN_KEYS];

const { en, ko } = editorWords;

/** The settings of a walk of one's own: its edge, its moves and its terrain. */
export class WalkSettings {
  readonly #moves = new MovesEditor();

  draw(context: PageContext) {
    const { state, lang } = context;
    const words = editorWords[lang];
    const everywhere = state.draft.start?.trim().toLowerCase() === "all";
    const toggleEverywhere = () => {
      const { solution } = state.figure;
      state.edit({ start: everywhere ? solution && `${nameOf(solution.scene, solution.firstOpen())}` : "all" });
    };
    const listField = (key: keyof typeof words.keys, showsError: boolean) =>
      textField(context, { key, label: bilingual(en.keys[key], ko.keys[key]) }, { showsError });
    // The text fields open to show an error, and otherwise stay as the reader left them.
    const hasTerrainError = TERRAIN_KEYS.some((key) => state.errorAt(key));
    const isOpen = document.querySelector<HTMLDetailsElement>(".settings details")?.open ?? false;
    return html`
      <label class="tick"><input type="checkbox" .checked=${live(everywhere)} @change=${toggleEverywhere} />${words.everywhere}</label>
      ${menuField(context, { key: "edge", choices: CHOICES.edge, words: bilingual(en.edge, ko.edge), value: (scene) => walkOf(scene).edge })}
      ${this.#moves.draw(context)}
      <details .open=${hasTerrainError || isOpen}>
        <summary>${words.asText}</summary>
        ${listField("moves", false)}${TERRAIN_KEYS.map((key) => listField(key, true))}
      </details>`;
  }
}
