// On a phone the inputs stand above the figure, folded to a line of their values.
import { html, noChange } from "lit";
import type { PageContext } from "./context.js";

export interface Inputs {
  /** Each input's name, and its value as typed. */
  values: [name: string, value: string][];
  controls: unknown;
  /** Whether one of the controls has an error. */
  hasError: boolean;
}

/** It opens by itself to show an error, and only the reader folds it. */
export function foldedInputs({ words }: PageContext, { values, controls, hasError }: Inputs) {
  const shown = values.map(([name, value]) => html`<span>${name} <b>${value}</b></span> `);
  // Folded, it stays at the top of the window. Open, it goes back to its own place, and the page must follow.
  const follow = ({ currentTarget }: Event) =>
    requestAnimationFrame(() => (currentTarget as Element).scrollIntoView({ block: "nearest" }));
  return html`<details class="inputs" ?open=${hasError ? true : noChange}>
    <summary @click=${follow}><span class="values">${values.length > 0 ? shown : words.inputs}</span><span class="change">${words.change}</span></summary>
    <div>${controls}</div>
  </details>`;
}

/** Unfolds whatever holds the element with this id, and brings it into view. */
export function revealInput(id: string): void {
  const element = document.getElementById(id);
  for (let at = element; at; at = at.parentElement) if (at instanceof HTMLDetailsElement) at.open = true;
  element?.scrollIntoView({ block: "nearest" });
}
