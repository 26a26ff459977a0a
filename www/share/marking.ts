// The cells that the writer points at, and their notes.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Spot } from "../board/spot.js";
import type { Tool } from "../figure/snapshot.js";
import type { SceneInfo } from "../generated/core.js";
import { icon } from "../ui/icons.js";
import { valueIn } from "../ui/menu.js";
import type { Drafts } from "./drafts.js";
import { boxText, type MarkRow, stepText } from "./settings.js";
import type { StoryWords } from "./story-words.js";

/** A semicolon with no letter after it would start the next mark. An invisible word joiner keeps it in its note. */
const keptWhole = (note: string) => note.replace(/[;；](?=[^\p{L}\u2060:：;；]*([:：;；]|$))/gu, "$&\u2060");

const textOf = ({ place, note }: MarkRow) => place.trim() + (note.trim() ? `: ${keptWhole(note.trim())}` : "");

export class Marking {
  /** Whether presses on the preview's board mark its cells. */
  isOn = false;
  /** The mark that the last press made, which a drag makes a box. */
  #drawn: { row: MarkRow; from: Spot } | undefined;

  constructor(
    readonly drafts: Drafts,
    /** Why the core refuses this value of `marks`, if it does. */
    readonly problemWith: (marks: string) => string | undefined,
    readonly changed: () => void,
  ) {}

  get #rows(): MarkRow[] {
    return this.drafts.settings.marks;
  }

  /** The key `marks`, without the rows that have a fault. */
  get text(): string {
    const sound = this.#rows.filter((row) => row.place.trim() && !this.problemWith(textOf(row)));
    return sound.map(textOf).join("; ");
  }

  /** A press marks a cell, and a drag makes that a box. A second press unmarks it, unless that would lose a note. */
  tool(scene: SceneInfo): Tool {
    const placeOf = (from: Spot, to: Spot) =>
      from.stop === undefined ? boxText(scene, from, to) + stepText(from.step) : stepText(from.stop);
    return {
      cursor: "crosshair",
      suitsCharts: true,
      grabs: () => true,
      press: (spot) => {
        const place = placeOf(spot, spot);
        const marked = this.#rows.find((row) => row.place.trim() === place);
        this.#drawn = marked ? undefined : { row: { place, note: "" }, from: spot };
        if (this.#drawn) this.#rows.push(this.#drawn.row);
        else if (marked && !marked.note.trim()) this.#rows.splice(this.#rows.indexOf(marked), 1);
        this.changed();
      },
      drag: (spot) => {
        const drawn = this.#drawn;
        if (!drawn) return;
        drawn.row.place = placeOf(drawn.from, spot);
        this.changed();
      },
    };
  }

  /** `example` is a cell of the scene, which a new row starts with. */
  draw(words: StoryWords["marks"], example: string, toggle: () => void) {
    const add = ({ currentTarget }: Event) => {
      this.#rows.push({ place: example, note: "" });
      this.changed();
      const rows = (currentTarget as Element).closest("fieldset")?.querySelectorAll(".marked") ?? [];
      const field = [...rows].at(-1)?.querySelector("input");
      if (!field) return;
      field.focus();
      field.select();
    };
    const problem = this.problemWith(this.text);
    return html`<fieldset class="marked-cells">
      <legend>${words.name}</legend>
      ${this.#rows.map((row, at) => this.#drawRow(words, row, at + 1))}
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      <div class="files">
        <button type="button" class="mark" aria-pressed=${this.isOn} @click=${toggle}>${words.tap}</button>
        <button type="button" class="add" @click=${add}>${words.add}</button>
      </div>
    </fieldset>`;
  }

  /** The bar at the foot of the dialog, which stays in view while the board is marked. */
  drawBar(words: StoryWords["marks"], done: () => void) {
    if (!this.isOn) return nothing;
    return html`<div class="status">
      <p>${words.how} <span class="by-keyboard">${words.byKeyboard}</span></p>
      <button type="button" class="primary" @click=${done}>${words.done}</button>
    </div>`;
  }

  #drawRow(words: StoryWords["marks"], row: MarkRow, number: number) {
    const problem = row.place.trim() ? this.problemWith(textOf(row)) : words.noPlace;
    const edit = (name: keyof MarkRow) => (event: Event) => {
      row[name] = valueIn(event);
      this.changed();
    };
    const remove = ({ currentTarget }: Event) => {
      (currentTarget as Element).closest("fieldset")?.querySelector<HTMLElement>(".add")?.focus();
      this.#rows.splice(number - 1, 1);
      this.changed();
    };
    return html`<div class="marked">
      <input type="text" autocomplete="off" aria-label=${words.place(number)} aria-invalid=${Boolean(problem)}
        .value=${live(row.place)} @input=${edit("place")} />
      <input type="text" autocomplete="off" aria-label=${words.note(number)} placeholder=${words.optional}
        .value=${live(row.note)} @input=${edit("note")} />
      <button type="button" class="square" aria-label=${words.remove(number)} @click=${remove}>${icon("M6 6l12 12M18 6L6 18")}</button>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
    </div>`;
  }
}
