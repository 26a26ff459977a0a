// On a phone the inputs stand above the figure, folded to a line of their values.
import { html, noChange } from "lit";
import type { PageContext } from "./context.js";

export interface Inputs {
  /** Each input's name, and its value as typed. */
  values: [name: string, value: string][];
  controls: unknown;
  /** Whether one of the controls has something to tell, such as an error. */
  needsAttention: boolean;
}

/** It opens by itself when it needs attention, and only the reader folds it. */
export function foldedInputs({ words }: PageContext, { values, controls, needsAttention }: Inputs) {
  const shown = values.map(([name, value]) => html`<span>${name} <b>${value}</b></span> `);
  // Folded, it stays at the top of the window. Open, it goes back to its own place, and the page must follow.
  const follow = ({ currentTarget }: Event) =>
    requestAnimationFrame(() => (currentTarget as Element).scrollIntoView({ block: "nearest" }));
  return html`<details class="inputs" ?open=${needsAttention ? true : noChange}>
    <summary @click=${follow}><span class="values">${values.length > 0 ? shown : words.inputs}</span><span class="change">${words.change}</span></summary>
    <div>${controls}</div>
  </details>`;
}
