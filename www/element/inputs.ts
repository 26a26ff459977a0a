// The controls that the key `inputs` gives a reader.
import { css, html, noChange, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { CHOICES } from "../engine/key-table.js";
import type { Keys } from "../engine/keys.js";
import type { Figure } from "../figure/figure.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { Input, SceneInfo } from "../generated/core.js";
import { explain } from "../locale/errors.js";
import { keyWords } from "../locale/keys.js";
import { paramsWith } from "../problems/model.js";
import { valueIn } from "../ui/menu.js";

type Edit = (name: string, value: string) => void;

/** `pending` is its value while the picture on show is still that of another. */
function control({ lang, words }: Snapshot, input: Input, pending: string | undefined, set: (value: string) => void) {
  const { name, isParameter, slider } = input;
  const text = pending ?? input.text;
  const say: Record<string, Record<string, string> | undefined> = { ...keyWords[lang], view: words.options.view };
  const own = isParameter ? undefined : say[name];
  const label = own?.name ?? words.named(name);
  const change = (event: Event) => set(valueIn(event));
  // While the scene lags behind a control, its value must not be put back into it. Afterwards it must be, even if
  // it is the same as before, since a link may have undone what the reader chose.
  const shown = (value: number) => (pending === undefined ? live(String(value)) : noChange);
  const choices: readonly string[] | undefined = isParameter ? undefined : CHOICES[name as keyof typeof CHOICES];
  if (slider) {
    // The input counts stops, which are whole, so that no rounding error reaches the scene.
    const { least, most, value, stops } = slider;
    const isPercent = input.text.endsWith("%") && stops === 100;
    const slide = (event: Event) => set(isPercent ? `${valueIn(event)}%` : String(Number(valueIn(event)) / stops));
    return html`<label><span>${label} <b>${text}</b></span>
      <input type="range" min=${Math.ceil(least * stops - 1e-9)} max=${Math.floor(most * stops + 1e-9)} .value=${shown(Math.round(value * stops))}
        aria-label=${label} aria-valuetext=${text} @input=${slide} /></label>`;
  }
  if (choices) {
    return html`<label><span>${label}</span><select @change=${change}>
      ${choices.map((word) => html`<option value=${word} .selected=${word === text}>${own?.[word] ?? word}</option>`)}
    </select></label>`;
  }
  return html`<label><span>${label}</span>
    <input type="text" .value=${text} autocomplete="off" autocapitalize="off" spellcheck="false" @change=${change} /></label>`;
}

export class InputControls {
  /** The parameters that the reader has set and that no picture has yet, and the `params` that they gave. */
  #pending: { values: Keys; params?: string } = { values: {} };

  /** Until the core has read the key, empty rows hold the controls' places. */
  draw(figure: Figure, snapshot: Snapshot | undefined, edit: Edit) {
    const { keys, result, isStale } = figure;
    const names = keys.inputs?.replace(/\s*=[^\p{L}]*/gu, " ").match(/[^\s,;]+/g);
    if (!names) return nothing;
    if (!isStale || keys.params !== this.#pending.params) this.#pending = { values: {} };
    const set = ({ name, isParameter }: Input, scene: SceneInfo, value: string) => {
      // A reader's mistake must not take the board and its controls away.
      figure.keepsLastPicture = true;
      if (!isParameter) return edit(name, value);
      const values = { ...this.#pending.values, [name]: value };
      const params = paramsWith(scene, values);
      this.#pending = { values, params };
      edit("params", params);
    };
    const pending = ({ name, isParameter }: Input) =>
      isStale ? (isParameter ? this.#pending.values : keys)[name] : undefined;
    const controls = snapshot
      ? snapshot.look.inputs.map((input) =>
          control(snapshot, input, pending(input), (value) => set(input, snapshot.scene, value)),
        )
      : names.map(() => html`<label></label>`);
    const error = snapshot && result.status === "refused" ? explain(result.error, snapshot.lang) : undefined;
    return html`<div class="controls" part="inputs">${controls}${error ? html`<p class="problem" role="alert">${error}</p>` : nothing}</div>`;
  }
}

/** Also for the sliders of a slice. */
export const controlStyles = css`
  .controls {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px 16px;
  }
  .controls:has(label) {
    margin: 4px 0 6px;
  }
  .controls label {
    display: flex;
    flex: 1 1 220px;
    align-items: center;
    gap: 8px;
    min-width: 0;
    height: 40px;
    font-size: 13px;
    white-space: nowrap;
  }
  .controls span {
    max-width: 60%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .controls b {
    display: inline-block;
    min-width: 4ch;
  }
  .controls :is(input, select) {
    flex: 1;
    width: 0;
    min-width: 0;
  }
  .controls [type="range"] {
    height: 40px;
    accent-color: var(--accent);
    touch-action: pan-y;
  }
  .controls p {
    width: 100%;
  }
`;
