import { html } from "lit";
import { copyText } from "../ui/clipboard.js";
import type { ShareWords } from "./words.js";

/** Texts with a button that copies each. */
export class Copier {
  /** The text that was last put on the clipboard, or that the browser refused. */
  #last: { text: string; copied: boolean } | undefined;

  constructor(readonly changed: () => void) {}

  forget(): void {
    this.#last = undefined;
  }

  /**
   * `taken` is called when the text is copied, by the button or by hand, or is dragged away. A text of one row is a
   * link, whose button must not draw the eye from a snippet's.
   */
  draw(words: ShareWords, text: string, name: { field: string; button: string }, rows: number, taken?: () => void) {
    const copied = this.#last?.text === text ? this.#last.copied : undefined;
    const copy = ({ currentTarget }: Event) => {
      taken?.();
      this.#copy(text, (currentTarget as Element).previousElementSibling as HTMLTextAreaElement);
    };
    const copiedByHand = () => {
      taken?.();
      this.changed();
    };
    return html`<div class="copyable">
      <textarea readonly rows=${rows} wrap=${rows > 1 ? "soft" : "off"} aria-label=${name.field} spellcheck="false" .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()} @copy=${copiedByHand} @dragend=${copiedByHand}></textarea>
      <button type="button" class=${copied || rows === 1 ? "" : "primary"} aria-label=${copied ? words.copied : name.button} @click=${copy}>${copied ? words.copied : words.copy}</button>
      <p class=${copied === false ? "problem" : "spoken"} role="status">${copied === undefined ? "" : copied ? words.copied : words.copyByHand}</p>
    </div>`;
  }

  async #copy(text: string, field: HTMLTextAreaElement): Promise<void> {
    const copied = await copyText(text, () => {
      field.focus();
      field.select();
    });
    this.#last = { text, copied };
    this.changed();
  }
}
