/** The `ready` promise of the scene in hand. */
export class Readiness {
  promise!: Promise<void>;
  #settle: { resolve(next?: Promise<void>): void; reject(error: unknown): void } | undefined;

  constructor() {
    this.renew();
  }

  /** Whoever still waits for the old scene gets the outcome of the new. */
  renew(): void {
    const waiting = this.#settle;
    this.promise = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // A figure shows its own error, so one that nobody awaits is not the host's to hear of.
    this.promise.catch(() => {});
    waiting?.resolve(this.promise);
  }

  resolve(): void {
    this.#settle?.resolve();
    this.#settle = undefined;
  }

  reject(error: unknown): void {
    this.#settle?.reject(error);
    this.#settle = undefined;
  }
}
