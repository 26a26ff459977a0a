import { html } from "lit";
import { live } from "lit/directives/live.js";
import { CHOICES } from "../engine/key-table.js";
import type { Labels, Scale, SceneInfo, ViewKey } from "../generated/core.js";

export const valueIn = (event: Event) => (event.target as HTMLInputElement).value;

/** A labelled menu over some of an object's keys. */
export function menu<T extends string>(
  names: Record<NoInfer<T> | "name", string>,
  values: readonly T[],
  chosen: T,
  choose: (value: T) => void,
) {
  return html`<label>${names.name}
    <select @change=${(event: Event) => choose(valueIn(event) as T)}>
      ${values.map((value) => html`<option value=${value} .selected=${live(value === chosen)}>${names[value]}</option>`)}
    </select>
  </label>`;
}

/** The choices of `labels` as menus list them, with "none" last. Residues need a modulus. */
export function labelsFor({ modulus }: SceneInfo): Labels[] {
  const isOffered = (name: Labels) => name !== "none" && (name !== "residue" || modulus !== undefined);
  return [...CHOICES.labels.filter(isOffered), "none"];
}

/** Only a model that decides can be coloured by its decisions. */
export const scalesFor = ({ model }: SceneInfo): Scale[] =>
  CHOICES.scale.filter((name) => name !== "decision" || model?.hasDecisions);

/** Only a walk with no end has a table to fill in. */
export const viewsFor = ({ endless }: SceneInfo): ViewKey[] =>
  CHOICES.view.filter((name) => name !== "fill" || endless);
