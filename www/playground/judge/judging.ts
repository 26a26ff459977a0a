import type { ProblemName } from "../../engine/key-table.js";
import { defined, type Keys, without } from "../../engine/keys.js";
import { bounded, call } from "../../engine/wasm.js";
import { readsInput } from "../../generated/core.js";
import { ENTRIES } from "../../library/entries.js";
import { hasModel, keysOf, LAST_STEP } from "../../library/entry.js";
import { casesIn, type JudgeInfo, judgeOf, judgesOfTab, ownJudge } from "../../library/judges.js";
import { recognise } from "../../library/recognise.js";
import { problemNamed } from "../../problems/problems.js";
import { TABS } from "../../problems/tabs.js";
import type { SavedWork } from "../saved-work.js";
import { TesterState } from "../tester/tester-state.js";
import { type JudgeListener, JudgeState } from "./judge-state.js";

type Saved = Pick<SavedWork, "judges" | "programs">;

export interface JudgingListener extends JudgeListener {
  showFailure(keys: Keys, table: string | undefined): void;
}

/** A model of one's own has no box, since its input is one of its keys. */
export interface ProblemJudging {
  box?: JudgeState;
  tester: TesterState;
}

const OWN_MODEL: ProblemName = "model";

/** The judge's box and the tester of each problem: of a tab, of an entry of the library, and of one's own model. */
export class Judging {
  readonly #listener: JudgingListener;
  readonly #saved: Saved;
  /** By the name under which they are saved. Each is made when its problem is first opened. */
  readonly #problems = new Map<string, ProblemJudging>();
  #open: { draft?: Keys; name?: string | undefined } = {};

  constructor(listener: JudgingListener, saved: Saved) {
    this.#listener = listener;
    this.#saved = saved;
  }

  get saved(): Saved {
    const [judges, programs] = [{ ...this.#saved.judges }, { ...this.#saved.programs }];
    for (const [name, { box, tester }] of this.#problems) {
      if (box) judges[name] = box.saved;
      programs[name] = tester.saved;
    }
    return { judges, programs };
  }

  /** Those of the open draft. Undefined if it has no judge. */
  of(draft: Keys): ProblemJudging | undefined {
    if (this.#open.draft !== draft) {
      const [name, [first, ...others]] = this.#judgesOf(draft);
      this.#open = { draft, name: first && name };
      if (first && !this.#problems.has(name)) this.#problems.set(name, this.#start(name, [first, ...others]));
      else if (first && name === OWN_MODEL) this.#problems.get(name)?.tester.follow(first);
    }
    return this.#problems.get(this.#open.name ?? "");
  }

  /** The open problem's box stops and goes on with the figure. The others wait until they are opened again. */
  followStop(isFigureStopped: boolean): void {
    for (const [name, { box }] of this.#problems) box?.setStopped(isFigureStopped || name !== this.#open.name);
  }

  #judgesOf(draft: Keys): [name: string, judges: JudgeInfo[]] {
    const problem = problemNamed(draft.problem);
    if (problem !== OWN_MODEL) return [problem, judgesOfTab(problem)];
    // A text that cannot be parsed is taken to be what it was before the typing.
    const reads = call(() => readsInput(bounded(draft.model ?? ""))) ?? this.#open.name === OWN_MODEL;
    const entry = reads ? undefined : recognise(draft)?.entry;
    return entry ? [`entry ${entry.id}`, [judgeOf(entry)]] : [problem, reads ? [ownJudge(draft)] : []];
  }

  #start(name: string, judges: [JudgeInfo, ...JudgeInfo[]]): ProblemJudging {
    const { runOf, changed } = this.#listener;
    // A test, or the reading of a long input, may end while another problem is open, whose figure must stay.
    const showCase = (scene: Keys) => name === this.#open.name && this.#listener.showCase(scene);
    const showFailure = (keys: Keys, table?: string) =>
      name === this.#open.name && this.#listener.showFailure(keys, table);
    const tester = new TesterState(judges, { showFailure, changed }, this.#saved.programs?.[name]);
    if (name === OWN_MODEL) return { tester };
    const [box, input] = [new JudgeState(judges, { showCase, runOf, changed }), this.#saved.judges[name]];
    // Later, since it reports a change, and the host may be drawing.
    if (input) queueMicrotask(() => box.submission.text || box.restore(input));
    return { box, tester };
  }
}

/**
 * A link may name an entry and leave out its model, and give a judge's input for it. An input that is refused leaves the
 * entry as it opens, and the judge's box then shows why.
 */
export function withEntryOpened(link: Keys): { keys: Keys; judge?: { id: string; text?: string } } {
  const entry = link.model === undefined ? ENTRIES.find(({ id }) => id === link.entry) : undefined;
  if (!entry) return { keys: link };
  const [own, text] = [without(link, ["entry", "input"]), link.input];
  const opening = hasModel(entry) ? keysOf(entry) : TABS[entry.keys.problem].opening;
  if (text === undefined) return { keys: { ...opening, ...own }, judge: { id: entry.id } };
  const judge = { id: entry.id, text };
  try {
    const scene = casesIn(judgeOf(entry), text)[0]?.scenes[0];
    return { keys: defined({ ...scene, step: LAST_STEP, ...own }), judge };
  } catch {
    return { keys: opening, judge };
  }
}
