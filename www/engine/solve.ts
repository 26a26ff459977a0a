import type * as core from "../generated/core.js";
import { loadWhatIsMissing } from "./cores.js";
import { HeatwalkError } from "./error.js";
import { beyondFloats, isInfinite, refusalOfAnswer } from "./float-range.js";
import type { Scene } from "./key-table.js";
import { LazyRun } from "./lazy-run.js";
import { flatKeysOf, type Pairs } from "./scene-keys.js";
import { perform, type Task } from "./slices.js";
import { load } from "./wasm.js";

export interface SolveOptions {
  /** Stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called with the share of the work that is done, rising to 1. */
  onProgress?: ((done: number) => void) | undefined;
}

/** A `bigint` only from 2^53 on, where a `number` would be rounded. */
export type Integer = number | bigint;

/**
 * The value of one of a model's variables. Any that is no whole number is given by its name, as the figure writes it:
 * `"THH"`, `"None"`, `"(1, 2)"` or `"1/3"`.
 */
export type StatePart = Integer | string;

/** One table of the DP. `alive`, `arrived` and `lost` are the forward ones in both views. */
export interface Layer {
  /** `Infinity` for the limit of a scene with no end. */
  step: number;
  rows: number;
  cols: number;
  /**
   * A row-major copy. A model's are those of its picture, with 0 where it has no state. Here and in the rest of a layer,
   * `Number.MIN_VALUE` stands for any value that is above 0 and below 2.3e-308.
   */
  cells: Float64Array;
  alive: number;
  arrived: number;
  lost: number;
  /** Only for a model: its states, in rising order. */
  states?: StateValue[];
  /** Only for a model: the values along the rows and the columns, or along the one row of one variable. */
  axes?: StatePart[][];
}

export interface ModelLayer extends Layer {
  states: StateValue[];
  axes: StatePart[][];
}

export interface StateValue {
  /** In the order of the run's `variables`. */
  state: StatePart[];
  /** `NaN` if it depends on a state for which the model's `score` fails. */
  value: number;
}

export interface ExactOptions {
  /** The last step if left out. With no end, that is `Infinity`. */
  step?: number | undefined;
  /** With `col`, a cell counted from 0. If both are left out, the answer after `step`. */
  row?: number | undefined;
  col?: number | undefined;
  /** In place of a cell, a model's state. */
  state?: StatePart | readonly StatePart[] | undefined;
}

/** A solved scene. */
export interface Run {
  /**
   * What the scene asks, after the last step: a chance, an expected value or a count. If it is too large or too small
   * for a float, reading it throws a `too-large` error, and `decimal()` has it.
   */
  readonly answer: number;
  /** Only for a model: the names of its state's variables. */
  readonly variables?: readonly string[];
  /** With no end, step `Infinity` is the limit. */
  layer(step: number): Promise<Layer>;
  /** Every layer, from step 0. With no end or over 10,000 moves, those of the timeline and then the last. */
  layers(): AsyncGenerator<Layer, void, undefined>;
  /** A fraction in lowest terms: `"1/16"`, `"-7/2"` or `"20"`. A number is taken as the step. */
  exact(options?: ExactOptions | number): Promise<string>;
  /** What `exact` gives, as a decimal of any size: `"0.0625"` or `"2.024496165365e-625"`. */
  decimal(options?: ExactOptions | number): Promise<string>;
  /**
   * With `mod`: what `exact` gives, modulo that number. It works where the fraction is too large. It is rejected for an
   * infinite value, and where the prime divides the denominator.
   */
  residue(options?: ExactOptions | number): Promise<number>;
  /** Frees the run's memory, and rejects what it has under way. */
  dispose(): void;
}

/** A solved model. */
export interface ModelRun extends Run {
  readonly variables: readonly string[];
  layer(step: number): Promise<ModelLayer>;
  layers(): AsyncGenerator<ModelLayer, void, undefined>;
}

/** Computes a model, in slices that leave the page responsive. */
export function solve(scene: Scene & { problem: "model"; model: string }, options?: SolveOptions): Promise<ModelRun>;
/** Computes a scene, in slices that leave the page responsive. */
export function solve(scene?: Scene | Pairs, options?: SolveOptions): Promise<Run>;
export async function solve(scene: Scene | Pairs = {}, { signal, onProgress }: SolveOptions = {}): Promise<Run> {
  await load();
  signal?.throwIfAborted();
  const run = await runOf(flatKeysOf(scene));
  let reported = 0;
  const report = () => {
    const done = run.get().progress();
    if (done <= reported || done >= 1) return;
    reported = done;
    onProgress?.(done);
  };
  try {
    const answer = await perform(() => run.get().answer(), signal, onProgress && report);
    const isTooLarge = isInfinite(answer) && (await perform(() => run.get().overflows(undefined), signal));
    onProgress?.(1);
    return solved(run, answer, isTooLarge);
  } catch (error) {
    run.free();
    throw error;
  }
}

async function runOf(keys: string[]): Promise<LazyRun> {
  const run = new LazyRun(keys);
  try {
    run.get();
  } catch (refusal) {
    const loading = loadWhatIsMissing(refusal);
    if (!loading) throw refusal;
    await loading.catch(() => Promise.reject(refusal));
  }
  return run;
}

function invalid(key: string, given: unknown, reason: string): HeatwalkError {
  const value = String(given);
  return new HeatwalkError({ message: `${key} "${value}" ${reason}`, code: "invalid", key, value });
}

function solved(run: LazyRun, answer: number, isTooLarge: boolean): Run {
  const { steps, endless, longSteps, model, modulus, ask: question } = run.get().info();
  const jumps = endless || longSteps !== undefined;
  const life = new AbortController();
  const ask = async <T>(task: (run: core.Run) => Task<T>) => {
    life.signal.throwIfAborted();
    return perform(() => task(run.get()), life.signal);
  };

  /** The timeline of a scene that jumps is found only when it is needed. The core counts the last step as one more. */
  let timeline: number | undefined;
  const lastFinite = async () => {
    if (!jumps) return steps;
    if (timeline === undefined) {
      await ask((run) => run.prepare());
      timeline = run.get().info().steps - 1;
    }
    return timeline;
  };
  const checkStep = async (step: number) => {
    if (!jumps || step === Infinity) return;
    const last = await lastFinite();
    if (!(Number.isInteger(step) && step >= 0 && step <= last)) {
      throw invalid("step", step, `is not a whole number from 0 to ${last}, or Infinity`);
    }
  };

  const layer = async (step: number): Promise<Layer> => {
    await checkStep(step);
    const board = await ask((run) => run.layer(step));
    if (!model && question === "value") return { ...board, step };
    const listed = model && (await ask((run) => run.states(step)));
    const totals = Float64Array.of(board.alive, board.arrived, board.lost);
    const hasInfinity = [totals, board.cells, listed?.values].some((values) => values?.some(isInfinite));
    if (hasInfinity && (await ask((run) => run.overflows(step)))) {
      throw beyondFloats(`a value of step ${step}`, "large");
    }
    if (!listed) return { ...board, step };
    const width = model.variables.length;
    const stateAt = (at: number) => [...listed.states.slice(at * width, (at + 1) * width)];
    const states: StateValue[] = [];
    await perform(
      () =>
        inPieces(listed.values.length, (at) => states.push({ state: stateAt(at), value: listed.values[at] ?? NaN })),
      life.signal,
    );
    return { ...board, step, states, axes: listed.axes.map((values) => [...values]) };
  };

  /** The one value that some options name. */
  const target = async (options: ExactOptions | number) => {
    const given: ExactOptions = typeof options === "object" ? options : { step: options };
    const { step = jumps ? Infinity : steps, row, col, state } = given;
    await checkStep(step);
    const cell = row !== undefined || col !== undefined ? ([row ?? NaN, col ?? NaN] as const) : undefined;
    if (cell && state !== undefined) throw invalid("state", state, "is given with a cell: keep one");
    return { step, cell, state: state === undefined ? undefined : [state].flat().map(String) };
  };

  /** The core gives no text for a state that a backward layer lacks. */
  const ofState = (text: string, step: number, state: string[]) => {
    if (text) return text;
    throw invalid("state", state, `is not among the states (${model?.variables.join(", ")}) of step ${step}`);
  };

  const solution: Run = {
    ...(model && { variables: model.variables }),
    answer,
    layer,
    async *layers() {
      const last = await lastFinite();
      for (let step = 0; step <= last; step++) yield await layer(step);
      if (jumps) yield await layer(Infinity);
    },
    async exact(options = {}) {
      const { step, cell, state } = await target(options);
      if (!state) return ask((run) => (cell ? run.exactCell(step, ...cell) : run.exactSuccess(step)));
      return ofState(await ask((run) => run.exactState(step, state)), step, state);
    },
    async decimal(options = {}) {
      const { step, cell, state } = await target(options);
      if (!state) return ask((run) => (cell ? run.decimalCell(step, ...cell) : run.decimalAnswer(step)));
      return ofState(await ask((run) => run.decimalState(step, state)), step, state);
    },
    async residue(options = {}) {
      const { step, cell, state } = await target(options);
      const { residue } = await ask((run) => {
        if (state) return run.stateResidue(step, state);
        return cell ? run.cellResidue(step, ...cell) : run.residue(step);
      });
      if (residue !== undefined) return residue;
      const reason = "gives no residue here: the value is missing or infinite, or the prime divides its denominator";
      throw new HeatwalkError({
        message: `mod "${modulus}" ${reason}`,
        code: "unsupported",
        key: "mod",
        value: String(modulus),
      });
    },
    dispose() {
      if (life.signal.aborted) return;
      life.abort(new HeatwalkError({ message: "this run has been disposed", code: "invalid", key: "", value: "" }));
      run.free();
    },
  };
  const refusal = refusalOfAnswer(answer, isTooLarge);
  if (!refusal) return solution;
  // Only reading it fails, so that the rest of the run can be used, copied and logged.
  const get = () => {
    throw refusal;
  };
  return Object.defineProperty(solution, "answer", { get, enumerable: false });
}

/** Work for each index below `count`, as a task, since a layer may have millions of states. */
function inPieces(count: number, work: (at: number) => void): Task<void> {
  let at = 0;
  return {
    advance() {
      for (const end = Math.min(at + 2_000, count); at < end; at++) work(at);
      return at === count;
    },
    result() {},
    free() {},
  };
}
