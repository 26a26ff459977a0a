// The numbers that a reader can see in the playground's figure, and the links of the library's problems.
import { MODEL_ENTRIES } from "../library/entries.js";
import { keysOf } from "../library/entry.js";

export { enter } from "./actions.js";

export const figureOf = (page) => page.locator(".figure heat-walk");

export const entryKeys = (id) => keysOf(MODEL_ENTRIES.find((entry) => entry.id === id));

export const entryHash = (id, more) => String(new URLSearchParams({ ...entryKeys(id), ...more }));

/** Makes each canvas keep the texts that were drawn on it since it was last cleared, in `texts`. */
export function recordCanvasTexts(context) {
  return context.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, clearRect } = prototype;
    prototype.clearRect = function (...given) {
      this.canvas.texts = [];
      clearRect.apply(this, given);
    };
    prototype.fillText = function (...given) {
      this.canvas.texts ??= [];
      this.canvas.texts.push(given[0]);
      fillText.apply(this, given);
    };
  });
}

/** The texts of the figure. Those of its board need `recordCanvasTexts`. */
export function shownIn(page) {
  return figureOf(page).evaluate(({ shadowRoot }) => {
    const text = (selector) => shadowRoot.querySelector(selector)?.textContent.trim() ?? "";
    const canvas = shadowRoot.querySelector("canvas");
    return {
      final: text(".final"),
      number: text(".number"),
      answer: text(".answer"),
      balance: text(".balance"),
      outcomes: text(".outcomes"),
      board: canvas.width > 0 ? (canvas.texts ?? []) : [],
    };
  });
}

/** The chances, fractions and expected values among what is shown. An axis has only whole numbers. */
export const valuesIn = (shown) =>
  Object.values(shown)
    .flat()
    .filter((text) => /\d[%./]/.test(text) && !text.includes("Computing…"));
