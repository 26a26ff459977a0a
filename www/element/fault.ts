import { html, nothing } from "lit";
import type { Keys } from "../engine/keys.js";
import { detailsOf, isTrap } from "../engine/wasm.js";
import { explain } from "../locale/errors.js";
import { figureWords } from "../locale/figure.js";
import type { Lang } from "../locale/lang.js";

const LONGEST_EXCERPT = 160;

/** Why there is no figure. A model's text is not on show, so the line that the error names is quoted. */
export function fault(error: unknown, keys: Keys, lang: Lang) {
  const words = figureWords[lang];
  const location = detailsOf(error)?.location;
  const line = location && keys[location.inParams ? "params" : "model"]?.split(/\r\n?|\n/)[location.line - 1];
  return html`<p class="fault" part="error" role="alert"><strong>${words.cannotDraw}</strong>
    ${isTrap(error) ? words.trapped : explain(error, lang)}
    ${line ? html`<code>${line.trim().slice(0, LONGEST_EXCERPT)}</code>` : nothing}</p>`;
}
