/** Milliseconds. The next picture of a slider's drag usually comes within them, so that nothing flickers. */
const LENGTH = 150;

/** How long the last picture may stay as it is on the screen while the next one is computed. */
export class GracePeriod {
  isOver = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #ended: () => void;

  constructor(ended: () => void) {
    this.#ended = ended;
  }

  /** Begins it, unless it has begun. */
  start(): void {
    this.#timer ??= setTimeout(() => {
      this.isOver = true;
      this.#ended();
    }, LENGTH);
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.isOver = false;
  }
}
