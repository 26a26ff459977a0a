import { boxesOf, GOAL, PIT, WALL } from "../board/tiles.js";
import { isInfinite } from "../engine/float-range.js";
import { flat, type Keys } from "../engine/keys.js";
import { LazyRun } from "../engine/lazy-run.js";
import { Job, type Task } from "../engine/slices.js";
import { call, isTrap } from "../engine/wasm.js";
import type { Area, Cell, Run, SceneInfo } from "../generated/core.js";
import { oncePrepared } from "./prepared.js";
import { TimeLeft } from "./time-left.js";

/** What is known of a question. While it is `pending`, both the others are left out. */
export interface Answer<T> {
  pending: boolean;
  value?: T;
  error?: unknown;
  /** The value, or while it is pending the one that the question had before. */
  latest?: T | undefined;
}

interface Question {
  inputs: string;
  answer: Answer<unknown>;
  asked: boolean;
  /** Left out once it is answered. */
  work?: Work | undefined;
}

interface Work {
  job: Job<unknown>;
  timeLeft: TimeLeft;
  stopped: boolean;
}

/** The share of a task that is done, after it has been advanced so many times. */
type Progress = (advances: number) => number;

interface Listener<T> {
  done(value: T): void;
  failed(error: unknown): void;
  paused?(): void;
}

/** Work that takes long enough to tell the reader of. */
export interface LongWork {
  stopped: boolean;
  secondsLeft: number | undefined;
}

/**
 * One scene's run, and the questions that have been put to it.
 * Drawing asks for all that it needs in each frame; what nobody asks for any more is cancelled.
 */
export class Solution {
  /** For a model, it has no board until the solution is prepared. */
  scene!: SceneInfo;
  /** The boxes of each kind of ground, at its number. */
  terrain: Area[][] = [];
  /** The answer after the last step, once it is computed. */
  answer: number | undefined;
  /** Whether that answer is finite, and infinite only as a float. */
  isAnswerTooLarge = false;
  readonly #questions = new Map<string, Question>();
  readonly #run: LazyRun;
  readonly #changed: () => void;
  readonly #trapped: ((error: unknown) => void) | undefined;
  #ground: Uint8Array | undefined;
  /** The work on its states, or on the answer after the last step. */
  #solving: Work | undefined;
  #reached = 0;
  #onAnswer: (() => void) | undefined;

  constructor(
    readonly keys: Keys,
    changed: () => void,
    trapped?: (error: unknown) => void,
  ) {
    this.#run = new LazyRun(flat(keys));
    this.readScene();
    this.#changed = changed;
    this.#trapped = trapped;
  }

  /** Another one after `free` or a trap, so do not keep it. */
  get run(): Run {
    return this.#run.get();
  }

  /** Whether its run knows its board. A grid's always does. */
  get isPrepared(): boolean {
    return call(() => this.run.isPrepared());
  }

  get ground(): Uint8Array {
    this.#ground ??= call(() => this.run.ground());
    return this.#ground;
  }

  /** The furthest step whose totals have been computed, by this run or by one before it. */
  get reached(): number {
    this.#reached = Math.max(this.#reached, this.run.reached() - 1);
    return this.#reached;
  }

  get isSolving(): boolean {
    return Boolean(this.#solving);
  }

  /** Work that is under way comes before work that the reader has stopped. */
  get longWork(): LongWork | undefined {
    const long = this.#allWork().filter((work) => work.timeLeft.isLong || work.stopped);
    const work = long.find(({ stopped }) => !stopped) ?? long[0];
    return work && { stopped: work.stopped, secondsLeft: work.timeLeft.seconds };
  }

  groundAt({ row, col }: Cell): number {
    return this.ground[row * this.scene.board.cols + col] ?? 0;
  }

  /** The cell at a place in `ground`. */
  cellAt(at: number): Cell {
    const { cols } = this.scene.board;
    return { row: Math.floor(at / cols), col: at % cols };
  }

  /** The first cell that is no wall, pit or goal, or else the top left. */
  firstOpen(): Cell {
    return this.cellAt(Math.max(0, this.ground.indexOf(0)));
  }

  /** Takes the scene and its terrain from the run, as far as that knows them. */
  readScene(): void {
    this.#ground = undefined;
    this.scene = call(() => this.run.info());
    this.terrain = [
      [],
      ...[WALL, PIT, GOAL].map((kind) =>
        this.ground.includes(kind) ? boxesOf(this.ground, this.scene.board.cols, kind) : [],
      ),
    ];
  }

  /** Finds the states and the board. `withAnswer` also waits for the answer, so that no error can follow. */
  prepare(withAnswer: boolean, listener: Required<Listener<void>>): void {
    const done = () => {
      this.readScene();
      listener.done();
    };
    this.#startSolving<unknown>((run) => (withAnswer ? run.answerWithSteps() : run.prepare()), { ...listener, done });
  }

  /** Computes the answer after the last step. */
  solve(listener: Required<Listener<number>>): void {
    const finish = (answer: number, isTooLarge: boolean) => {
      this.#reached = this.scene.steps;
      this.answer = answer;
      this.isAnswerTooLarge = isTooLarge;
      listener.done(answer);
    };
    const done = (answer: number) => {
      if (!isInfinite(answer)) return finish(answer, false);
      this.#startSolving((run) => run.overflows(undefined), { ...listener, done: (does) => finish(answer, does) });
    };
    this.#startSolving((run) => run.answerWithSteps(), { ...listener, done });
  }

  #startSolving<T>(task: (run: Run) => Task<T>, listener: Listener<T>): void {
    const done = (value: T) => {
      this.#solving = undefined;
      listener.done(value);
    };
    this.#solving = this.#workOn(task, { ...listener, done }, () => this.run.progress());
    this.#solving.job.resume();
  }

  stopSolving(): void {
    this.#solving?.job.cancel();
    this.#solving = undefined;
  }

  /** Starts the task unless `name` was last asked with the same `inputs`. Most are answered at once. */
  ask<T>(name: string, inputs: unknown[], task: (run: Run) => Task<T>, progress?: Progress): Answer<T> {
    const key = JSON.stringify(inputs);
    const old = this.#questions.get(name);
    if (old?.inputs === key) {
      old.asked = true;
      return old.answer as Answer<T>;
    }
    old?.work?.job.cancel();
    const question: Question = { inputs: key, answer: { pending: true, latest: old?.answer.latest }, asked: true };
    this.#questions.set(name, question);
    let late = false;
    const settle = (answer: Answer<T>) => {
      Object.assign(question, { answer, work: undefined });
      if (isTrap(answer.error)) this.#trapped?.(answer.error);
      if (late) this.#changed();
      this.#onAnswer?.();
    };
    const listener: Listener<T> = {
      done: (value) => settle({ pending: false, value, latest: value }),
      failed: (error) => settle({ pending: false, error }),
    };
    question.work = this.#workOn(task, listener, progress);
    question.work.job.resume();
    late = true;
    return question.answer as Answer<T>;
  }

  /** Resolves when a pending question is answered, or the signal aborts. One caller may wait at a time. */
  nextAnswer(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      signal?.addEventListener("abort", wake);
      this.#onAnswer = wake;
    });
  }

  /** Stops all the work that is under way, or goes on with it from where it was. */
  setStopped(stopped: boolean): void {
    for (const work of this.#allWork()) {
      work.stopped = stopped;
      work.timeLeft.interrupt();
      if (stopped) work.job.hold();
      else work.job.resume();
    }
    this.#changed();
  }

  /** Ends a frame: cancels the questions that nobody asked in it. */
  cancelUnasked(): void {
    for (const [name, question] of this.#questions) {
      if (!question.asked) this.#forget(name);
      question.asked = false;
    }
  }

  /** Gives back the run's memory, and cancels its work. It may be asked again, and then computes anew. */
  free(): void {
    this.stopSolving();
    for (const [name, { work }] of this.#questions) if (work) this.#forget(name);
    this.#run.free();
    // A run that is made anew has no board for a model until it is prepared.
    if (!this.scene.model) this.#ground = undefined;
  }

  #forget(name: string): void {
    this.#questions.get(name)?.work?.job.cancel();
    this.#questions.delete(name);
  }

  #allWork(): Work[] {
    return [this.#solving, ...[...this.#questions.values()].map(({ work }) => work)].filter((work) => !!work);
  }

  #workOn<T>(task: (run: Run) => Task<T>, listener: Listener<T>, progress?: Progress): Work {
    const timeLeft = new TimeLeft();
    const paused = () => {
      if (timeLeft.note(performance.now(), progress?.(job.advances) ?? 0)) this.#changed();
      listener.paused?.();
    };
    const job: Job<T> = new Job(() => oncePrepared(this.run, task), { ...listener, paused });
    return { job, timeLeft, stopped: false };
  }
}
