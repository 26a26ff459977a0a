import { fromHash, type Keys, toHash } from "../engine/keys.js";

/** Safari throws after 100 changes of the address in 30 seconds. */
const PAUSE = 400;

/** Keeps a scene in the URL's hash. */
export class Address {
  #wanted = location.hash;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(opened: (keys: Keys) => void) {
    addEventListener("hashchange", (event) => {
      this.#wanted = new URL(event.newURL).hash;
      opened(fromHash(this.#wanted));
    });
  }

  keep(keys: Keys): void {
    const hash = toHash(keys);
    if (hash === this.#wanted) return;
    this.#wanted = hash;
    if (!this.#timer) this.#write();
  }

  #write(): void {
    const written = this.#wanted;
    history.replaceState(null, "", written);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#wanted !== written && this.#wanted !== location.hash) this.#write();
    }, PAUSE);
  }
}
