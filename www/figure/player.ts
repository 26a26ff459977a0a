import { projectionOf } from "../board/projection.js";
import type { Look, SceneInfo } from "../generated/core.js";
import { loopOf, pictureOf, trackOf } from "./track.js";

/** Faster than this, cells that light on every second step would flash more than 3 times a second. */
const FLASH_SPEED = 6;

/** The clock of a figure that plays. */
export class Player {
  /** When the step on show was due. Left out while paused. */
  #since: number | undefined;

  get playing(): boolean {
    return this.#since !== undefined;
  }

  /** Returns the stop to start from. */
  play(look: Look, scene: SceneInfo, now: number): number {
    const [{ stop: step, last }, { speed }] = [trackOf(scene, look), look];
    const [from, to] = loopOf(scene, look) ?? [0, last];
    const rewinds = step < from || step >= to;
    // The first move comes soon, so that pressing Play visibly does something.
    this.#since = now - (rewinds ? 0 : 850 / speed);
    return rewinds ? from : step;
  }

  pause(): void {
    this.#since = undefined;
  }

  /** The stop that is due now. It stops itself on the last, unless it repeats. */
  due(look: Look, scene: SceneInfo, now: number): number {
    const [{ stop: step, last }, repeat, { speed }] = [trackOf(scene, look), loopOf(scene, look), look];
    if (this.#since === undefined) return step;
    const [from, to] = repeat ?? [0, last];
    const flashes =
      scene.walk?.changesColour &&
      scene.view === "forward" &&
      projectionOf(scene).reusesTiles &&
      pictureOf(scene, look) === "table";
    const stride = speed > FLASH_SPEED && flashes ? 2 : 1;
    // A loop rests on its last step, which also keeps a short one from flashing.
    const beat = step >= to ? Math.max(1000 / speed, 700) : (1000 * stride) / speed;
    const beats = Math.floor((now - this.#since) / beat);
    if (beats < 1) return step;
    // Time spent out of sight or waiting for a layer is not made up for.
    const taken = Math.min(beats, Math.ceil(50 / beat));
    this.#since = taken < beats ? now : this.#since + taken * beat;
    const next = step >= to && repeat ? from : Math.min(step + taken * stride, to);
    if (next >= to && !repeat) this.pause();
    return next;
  }
}
