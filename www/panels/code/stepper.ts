// Steps through a DP's loops. The figure owns their variables, as its step and its selected state.
import type { Marks } from "../../board/marks.js";
import type { Spot } from "../../board/spot.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { LineRole, SceneInfo } from "../../generated/core.js";

/** What the variables hold, and what a line does with them. Every chance in it is the core's. */
export interface Trace {
  text: string;
  marks?: Marks | undefined;
}

/** Where a program has stopped. It has no role while the core computes that. */
export type Stopped = Trace & { role?: LineRole | undefined };

export interface Stepping {
  stopped(snapshot: Snapshot): Stopped;
  /** Goes to the next stop or, if `far`, past the rest of this cell's. False if it must wait for the core. */
  step(snapshot: Snapshot, direction: 1 | -1, far?: boolean): boolean;
}

export interface Stop {
  role: LineRole;
  trace?(): Trace;
}

/** How a program goes through the states of one step. */
export interface Loops {
  /** The stops for a state at the figure's step: at least one. Undefined while the core computes them. */
  stops(snapshot: Snapshot, cell: Spot): Stop[] | undefined;
  /** The state next to `from` at a step, or without `from` the first in that direction. Undefined past the last. */
  adjacent(snapshot: Snapshot, step: number, from: Spot | undefined, direction: 1 | -1): Spot | "pending" | undefined;
}

export const pushes = ({ view, fills }: SceneInfo) => view === "forward" && !fills;

/** The board shows the layer that a forward loop reads, which is `t`, and that any other writes, `t + 1`. */
export const stepsAhead = (scene: SceneInfo) => (pushes(scene) ? 0 : 1);

/** The state that the loops are on. Undefined before, between and after the steps. */
const cellInLoops = ({ scene, look }: Snapshot) =>
  look.step === (pushes(scene) ? scene.steps : 0) ? undefined : look.cell;

const keyOf = ({ step, cell }: { step: number; cell?: Spot | undefined }) =>
  `${step} ${cell?.row} ${cell?.col} ${cell?.state}`;

export class Stepper implements Stepping {
  readonly #loops: Loops;
  /** The stop within the figure's step and state. -1 is the last. */
  #at = { key: "", index: 0 };

  constructor(loops: Loops) {
    this.#loops = loops;
  }

  stopped(snapshot: Snapshot): Stopped {
    const { stops, index } = this.#position(snapshot);
    const stop = stops?.[index];
    return { text: "", ...(stop && { role: stop.role, ...stop.trace?.() }) };
  }

  step(snapshot: Snapshot, direction: 1 | -1, far = false): boolean {
    const { stops, index } = this.#position(snapshot);
    if (!stops) return false;
    const { scene, look } = snapshot;
    if (!far && stops[index + direction]) {
      this.#at = { key: keyOf(look), index: index + direction };
      return true;
    }
    const from = cellInLoops(snapshot);
    const t = look.step - (from ? stepsAhead(scene) : Number(direction < 0));
    if (t < 0 || t >= scene.steps) return true;
    const step = t + stepsAhead(scene);
    const cell = this.#loops.adjacent(snapshot, step, from, direction);
    if (cell === "pending") return false;
    const next = { step: cell ? step : t + Number(direction > 0), cell };
    this.#at = { key: keyOf(next), index: direction > 0 ? 0 : -1 };
    snapshot.figure.choose(next);
    return true;
  }

  #position(snapshot: Snapshot): { stops: Stop[] | undefined; index: number } {
    const { scene, look } = snapshot;
    const cell = cellInLoops(snapshot);
    if (!cell) {
      const between = scene.fills ? "finish" : "nextLayer";
      return { stops: [{ role: look.step === scene.steps ? "end" : look.step > 0 ? between : "start" }], index: 0 };
    }
    const stops = this.#loops.stops(snapshot, cell);
    const last = (stops?.length ?? 1) - 1;
    const index = this.#at.key === keyOf(look) ? this.#at.index : 0;
    return { stops, index: index < 0 ? last : Math.min(index, last) };
  }
}
