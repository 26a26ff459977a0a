// The controls that the key `inputs` gives a reader.
import { css, html, noChange, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { CHOICES } from "../engine/key-table.js";
import type { Figure } from "../figure/figure.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { Input, SceneInfo } from "../generated/core.js";
import { explain } from "../locale/errors.js";
import { keyWords } from "../locale/keys.js";
import { valueIn } from "../ui/menu.js";

type Edit = (name: string, value: string) => void;

/** `params` with one parameter set anew. */
function paramsWith({ model }: SceneInfo, name: string, text: string): string {
  const others = model?.parameters.filter((own) => own.location.inParams && own.name !== name) ?? [];
  return [...others, { name, text }].map((own) => `${own.name}=${own.text}`).join("; ");
}

function control({ scene, lang, words }: Snapshot, input: Input, isStale: boolean, edit: Edit) {
  const { name, isParameter, text, slider } = input;
  const say: Record<string, Record<string, string> | undefined> = { ...keyWords[lang], view: words.options.view };
  const own = isParameter ? undefined : say[name];
  const label = own?.name ?? name;
  const set = (value: string) => (isParameter ? edit("params", paramsWith(scene, name, value)) : edit(name, value));
  const change = (event: Event) => set(valueIn(event));
  // While the scene lags behind a control, its value must not be put back into it. Afterwards it must be, even if
  // it is the same as before, since a link may have undone what the reader typed.
  const shown = <T>(value: T) => guard([isStale, value], () => (isStale ? noChange : live(value)));
  const choices: readonly string[] | undefined = isParameter ? undefined : CHOICES[name as keyof typeof CHOICES];
  if (slider) {
    // The input counts stops, which are whole, so that no rounding error reaches the scene.
    const { least, most, value, stops } = slider;
    const isPercent = text.endsWith("%") && stops === 100;
    const slide = (event: Event) => set(isPercent ? `${valueIn(event)}%` : String(Number(valueIn(event)) / stops));
    return html`<label><span>${label} <b>${text}</b></span>
      <input type="range" min=${Math.ceil(least * stops - 1e-9)} max=${Math.floor(most * stops + 1e-9)} .value=${shown(Math.round(value * stops))}
        aria-label=${label} aria-valuetext=${text} @input=${slide} /></label>`;
  }
  if (choices) {
    return html`<label><span>${label}</span><select @change=${change}>
      ${choices.map((word) => html`<option value=${word} .selected=${shown(word === text)}>${own?.[word] ?? word}</option>`)}
    </select></label>`;
  }
  return html`<label><span>${label}</span>
    <input type="text" .value=${shown(text)} autocomplete="off" autocapitalize="off" spellcheck="false" @change=${change} /></label>`;
}

/** Until the core has read the key, empty rows hold the controls' places. */
export function inputs(figure: Figure, snapshot: Snapshot | undefined, edit: Edit) {
  const names = figure.keys.inputs?.replace(/\s*=[^\p{L}]*/gu, " ").match(/[^\s,;]+/g);
  if (!names) return nothing;
  const editKeeping: Edit = (name, value) => {
    // A reader's mistake must not take the picture and its controls away.
    figure.keepsLastPicture = true;
    edit(name, value);
  };
  const controls = snapshot
    ? snapshot.look.inputs.map((input) => control(snapshot, input, figure.isStale, editKeeping))
    : names.map(() => html`<label></label>`);
  const error = snapshot && figure.error ? explain(figure.error, snapshot.lang) : undefined;
  return html`<div class="controls" part="inputs">${controls}${error ? html`<p class="problem" role="alert">${error}</p>` : nothing}</div>`;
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
    height: 36px;
    accent-color: var(--accent);
    touch-action: pan-y;
  }
  .controls p {
    width: 100%;
  }
`;
