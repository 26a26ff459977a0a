import type { Keys } from "../../engine/keys.js";
import { sameScene } from "../draft.js";

/** Undo and redo over drafts of a scene. */
export class UndoStack {
  readonly #drafts: Keys[] = [];
  #at = -1;
  #gesture: unknown;

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#drafts.length - 1;
  }

  /** A draft with the same `gesture` as the one before replaces it, so that the whole gesture is undone as one. */
  record(draft: Keys, gesture: unknown): void {
    const current = this.#drafts[this.#at];
    if (current && sameScene(draft, current)) return;
    if (!gesture || gesture !== this.#gesture) this.#at++;
    this.#gesture = gesture;
    this.#drafts.splice(this.#at, Infinity, draft);
  }

  /** The draft to go back to, if there is one. */
  undo(): Keys | undefined {
    return this.canUndo ? this.#moveTo(this.#at - 1) : undefined;
  }

  redo(): Keys | undefined {
    return this.canRedo ? this.#moveTo(this.#at + 1) : undefined;
  }

  #moveTo(at: number): Keys | undefined {
    this.#at = at;
    this.#gesture = undefined;
    return this.#drafts[at];
  }
}
