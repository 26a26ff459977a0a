import { collect, fromHash, type Keys, toHash } from "../engine/keys.js";
import { VISITED, visitEntry } from "../ui/page-keys.js";

/** Milliseconds between changes. Safari throws after 100 changes of the address in 30 seconds. */
const MIN_INTERVAL = 400;

/** A figure's keys, and those that only the playground reads. */
function keysIn(hash: string): Keys {
  const parameters = new URLSearchParams(hash.slice(1));
  return { ...fromHash(hash), ...collect(["estimate", "test"], (name) => parameters.get(name)) };
}

/** The URL's hash, as keys. `opened` is called when the reader or the browser changes it. */
export class Address {
  #wanted = location.hash;
  #written = location.hash;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #startsEntry = false;

  constructor(opened: (keys: Keys, isRevisit: boolean) => void) {
    addEventListener("hashchange", (event) => {
      this.#wanted = new URL(event.newURL).hash;
      this.#startsEntry = false;
      opened(this.keys, visitEntry());
      this.#written = new URL(event.newURL).hash;
    });
  }

  get keys(): Keys {
    return keysIn(this.#wanted);
  }

  /** The keys in the history's entry. While `opened` is called, that is still the entry that is being left. */
  get written(): Keys {
    return keysIn(this.#written);
  }

  /** Whether the browser has gone to another entry, which must not get the keys of the one that is being left. */
  get #hasMoved(): boolean {
    return location.hash !== this.#written;
  }

  /** Leaves the keys so far in the browser's history, for Back to return to. The next ones get an entry of their own. */
  keepEntry(): void {
    if (this.#wanted !== location.hash) this.#write("replaceState");
    this.#startsEntry = true;
  }

  /** Makes the hash hold these keys, at once or after the interval. */
  show(keys: Keys): void {
    if (this.#hasMoved) return;
    const [hash, startsEntry] = [toHash(keys), this.#startsEntry];
    this.#startsEntry = false;
    if (hash === this.#wanted) return;
    this.#wanted = hash;
    if (startsEntry) this.#write("pushState");
    else if (!this.#timer) this.#write("replaceState");
  }

  #write(method: "pushState" | "replaceState"): void {
    if (this.#hasMoved) return;
    const written = this.#wanted;
    history[method](VISITED, "", written);
    this.#written = location.hash;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#wanted !== written && this.#wanted !== location.hash) this.#write("replaceState");
    }, MIN_INTERVAL);
  }
}
