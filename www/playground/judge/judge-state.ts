import type { Keys } from "../../engine/keys.js";
import { hurry, perform } from "../../engine/slices.js";
import { call } from "../../engine/wasm.js";
import { answerJudge, type Run } from "../../generated/core.js";
import { accepts, boundedInput, type Case, type JudgeInfo, judgeNamedIn, readCases } from "../../library/judges.js";
import { sameInAnyView } from "../draft.js";
import { InputPause } from "../input-pause.js";

/** Milliseconds in which a short input is read, so that its figure is shown before the reader can do anything else. */
const READING = 25;

/** One input with all that came of it. A new input gets a new submission, so an answer never outlives its input. */
export interface Submission {
  readonly judge: JudgeInfo;
  readonly text: string;
  cases: Case[];
  /** As the judge wants them written. Empty until all are known. */
  answers: string[];
  error?: unknown;
}

export interface JudgeListener {
  showCase(scene: Keys): void;
  /** The figure's run, if it is of this scene. */
  runOf(scene: Keys): Run | undefined;
  changed(): void;
}

/** What has been pasted into one problem's judge box, and its answers. */
export class JudgeState {
  /** The judge of any input that does not show whose it is. */
  #chosen: JudgeInfo;
  #submission: Submission;
  #lastShown = 0;
  #work = new AbortController();
  #isStopped = false;
  readonly judges: JudgeInfo[];
  readonly #listener: JudgeListener;
  readonly #pause = new InputPause();

  constructor(judges: [JudgeInfo, ...JudgeInfo[]], listener: JudgeListener) {
    this.judges = judges;
    this.#chosen = judges[0];
    this.#submission = { judge: this.#chosen, text: "", cases: [], answers: [] };
    this.#listener = listener;
  }

  get submission(): Readonly<Submission> {
    return this.#submission;
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  /** Stops the work on the answers, or takes it up again. */
  setStopped(stopped: boolean): void {
    const { cases, answers, error } = this.#submission;
    if (stopped === this.#isStopped || cases.length === 0 || answers.length > 0 || error) return;
    this.#cancelWork();
    this.#isStopped = stopped;
    if (!stopped) this.#answer({ showsCase: false });
  }

  get saved() {
    return { id: this.#chosen.id, text: this.#submission.text };
  }

  /** Takes back what was `saved`, and leaves the figure as it is. */
  restore({ id, text }: { id: string; text: string }): Promise<void> {
    this.#chosen = this.#judgeNamed(id);
    this.#replace(text);
    return this.#answer({ showsCase: false });
  }

  /** Which case this scene is, in either view. Answers are shown only beside one of the cases. */
  caseOf(scene: Keys): number | undefined {
    const { cases } = this.#submission;
    const isShown = (own?: Case) => own?.scenes.some((other) => sameInAnyView(other, scene));
    if (isShown(cases[this.#lastShown])) return this.#lastShown;
    const at = cases.findIndex(isShown);
    return at < 0 ? undefined : at;
  }

  accepts(text: string): boolean {
    return accepts(this.#chosen, text);
  }

  /** Takes text that is still being typed. It is submitted once the typing pauses, or at `commit`. */
  type(text: string): void {
    this.#replace(text);
    this.#pause.defer(() => this.#answer({ showsCase: true }));
    this.#listener.changed();
  }

  commit(): void {
    this.#pause.flush();
  }

  /** Reads an input, shows its first case and answers them all. */
  submit(text: string, id = this.#chosen.id): Promise<void> {
    this.#chosen = this.#judgeNamed(id);
    this.#replace(text);
    return this.#answer({ showsCase: true });
  }

  choose(id: string): Promise<void> {
    return this.submit(this.#submission.text, id);
  }

  showCase(at: number): void {
    const scene = this.#submission.cases[at]?.scenes[0];
    this.#lastShown = at;
    if (scene) this.#listener.showCase(scene);
  }

  #judgeNamed(id: string): JudgeInfo {
    return this.judges.find((judge) => judge.id === id) ?? this.#chosen;
  }

  #cancelWork(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#isStopped = false;
  }

  /** Starts a new submission, and cancels the work on the one before. */
  #replace(text: string): void {
    this.#pause.cancel();
    this.#cancelWork();
    const judge = judgeNamedIn(this.judges, text) ?? this.#chosen;
    this.#submission = { judge, text, cases: [], answers: [] };
  }

  async #answer({ showsCase }: { showsCase: boolean }): Promise<void> {
    const [submission, { signal }] = [this.#submission, this.#work];
    const [judge, text] = [submission.judge, boundedInput(submission.text)];
    try {
      if (text.trim()) {
        hurry(READING);
        submission.cases = await readCases(judge, text, signal);
        signal.throwIfAborted();
        if (showsCase) this.showCase(0);
        const first = submission.cases[0]?.scenes[0];
        const run = first?.model === undefined ? undefined : this.#listener.runOf(first);
        const task = call(() => (run ? run.answerJudge(judge.file, text) : answerJudge(judge.file, text)));
        submission.answers = await perform(task, signal);
      }
    } catch (error) {
      if (!signal.aborted) submission.error = error;
    }
    this.#listener.changed();
  }
}
