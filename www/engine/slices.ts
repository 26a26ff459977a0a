import { inNextTask } from "./next-task.js";
import { call, currentInstance, disposerOf, trapError } from "./wasm.js";

/** Long work, which is done a little at a time. The core has a class of this shape for each type of result. */
export interface Task<T> {
  /** Does half a millisecond of the work, and says whether it is done. */
  advance(): boolean;
  result(): T;
  /** Cancels it, if it is not done. */
  free(): void;
}

/** Milliseconds of work, by all runs together, before the page has its turn. */
const SLICE = 5;

/** Each does a little of some work, and says whether it is over. */
const waiting = new Set<() => boolean>();
/** When this turn's slice ends; 0 before it has begun. */
let deadline = 0;

function nextTurn(): void {
  deadline = 0;
  while (waiting.size > 0 && hasTime()) {
    const [advance] = waiting;
    if (advance && waiting.delete(advance) && !advance()) waiting.add(advance);
  }
}

function hasTime(): boolean {
  if (deadline > 0) return performance.now() < deadline;
  deadline = performance.now() + SLICE;
  inNextTask(nextTurn);
  return true;
}

/** Lengthens this turn's slice, for a caller that cannot wait for the next. */
export function hurry(milliseconds: number): void {
  hasTime();
  deadline = Math.max(deadline, performance.now() + milliseconds);
}

let lastFrame = 0;

/** Gives all that is drawn in one frame a slice of its own, so that long work does not hold its pictures back. */
export function enterFrame(time: number): void {
  if (time !== lastFrame) hurry(SLICE);
  lastFrame = time;
}

interface Watcher<T> {
  done(value: T): void;
  failed(error: unknown): void;
  paused?: (() => void) | undefined;
}

/** A task, or a way to make one. Only the second can start again after other work has trapped. */
type TaskSource<T> = Task<T> | (() => Task<T>);

/** A task that is run in slices, from its first `resume` on. */
export class Job<T> {
  /** How many times the task has been advanced. */
  advances = 0;
  readonly #source: TaskSource<T>;
  readonly #watcher: Watcher<T>;
  #open: { task: Task<T>; instance: number; dispose(): void } | undefined;

  constructor(source: TaskSource<T>, watcher: Watcher<T>) {
    this.#source = source;
    this.#watcher = watcher;
    this.#start();
  }

  /** A short task is over before this returns. */
  resume(): void {
    while (hasTime() && !this.#advance());
    if (this.#open) waiting.add(this.#advance);
  }

  /** Stops it, and keeps what it has done. */
  hold(): void {
    waiting.delete(this.#advance);
  }

  cancel(): void {
    this.hold();
    this.#open?.dispose();
    this.#open = undefined;
  }

  #start(): Task<T> {
    const task = typeof this.#source === "function" ? call(this.#source) : this.#source;
    this.#open = { task, instance: currentInstance(), dispose: disposerOf(task) };
    this.advances = 0;
    return task;
  }

  readonly #advance = (): boolean => {
    if (!this.#open) return true;
    try {
      const isLost = this.#open.instance !== currentInstance();
      if (isLost && typeof this.#source !== "function") throw trapError();
      const task = isLost ? this.#start() : this.#open.task;
      this.advances++;
      if (call(() => task.advance())) {
        const value = call(() => task.result());
        this.cancel();
        this.#watcher.done(value);
      } else this.#watcher.paused?.();
    } catch (error) {
      this.cancel();
      this.#watcher.failed(error);
    }
    return !this.#open;
  };
}

/** Runs a task that is known to be short to its end, at once. */
export function finish<T>(task: Task<T>): T {
  const dispose = disposerOf(task);
  try {
    while (!call(() => task.advance()));
    return task.result();
  } finally {
    dispose();
  }
}

/** Runs a task in slices, and returns how to cancel it. A short one is over before this returns. */
export function begin<T>(task: TaskSource<T>, watcher: Watcher<T>): () => void {
  const job = new Job(task, watcher);
  job.resume();
  return () => job.cancel();
}

const aborts = new WeakMap<AbortSignal, Set<() => void>>();

/** What a signal calls when it aborts. These share one listener, since Node warns of more than ten. */
function abortsOf(signal: AbortSignal): Set<() => void> {
  const known = aborts.get(signal);
  if (known) return known;
  const all = new Set<() => void>();
  aborts.set(signal, all);
  signal.addEventListener("abort", () => {
    for (const abort of all) abort();
  });
  return all;
}

/** `begin`, as a promise. */
export function perform<T>(task: TaskSource<T>, signal?: AbortSignal, paused?: () => void): Promise<T> {
  let abort = () => {};
  return new Promise<T>((done, failed) => {
    const cancel = begin(task, {
      done: (value) => (signal?.aborted ? failed(signal.reason) : done(value)),
      failed,
      paused,
    });
    abort = () => {
      cancel();
      failed(signal?.reason);
    };
    if (signal?.aborted) abort();
    else if (signal) abortsOf(signal).add(abort);
  }).finally(() => signal && abortsOf(signal).delete(abort));
}
