// The small picture that an element holds for readers whose page runs no script.
import { toHash } from "../engine/keys.js";
import type { SharedFigure } from "./shared-figure.js";
import { smallSvg } from "./svg-poster.js";

/** In base64, since that has none of the signs that a blog's editor or its template language would change. */
const addressOf = (svg: string) =>
  `data:image/svg+xml;base64,${btoa(Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join(""))}`;

export class FallbackStill {
  #made: { inputs: string; stop: AbortController; address?: string } | undefined;

  constructor(readonly changed: () => void) {}

  /** Its address, once it is made. Without a figure, it stops making one. */
  of(shared: SharedFigure | undefined): string | undefined {
    const inputs = shared && toHash(shared.keys);
    if (inputs === this.#made?.inputs) return this.#made?.address;
    this.#made?.stop.abort();
    this.#made = inputs ? { inputs, stop: new AbortController() } : undefined;
    const made = this.#made;
    if (!shared || !made) return undefined;
    const { signal } = made.stop;
    const take = (svg: string) => {
      made.address = addressOf(svg);
      if (!signal.aborted) this.changed();
    };
    smallSvg(shared, { signal, progress() {} }).then(take, (error) => signal.aborted || console.error(error));
    return undefined;
  }
}
