import { HeatwalkError } from "../engine/error.js";
import { DEFAULTS, type ProblemName, type SceneKey } from "../engine/key-table.js";
import { collect, defined, isSceneKey, type Keys, sceneOf, without } from "../engine/keys.js";
import type { Figure } from "../figure/figure.js";
import { type ExactResult, type Result, solutionOf } from "../figure/result.js";
import { LAST_STEP } from "../library/entry.js";
import type { JudgeInfo } from "../library/judges.js";
import { fromVersion2, type OpenEntry, recognise } from "../library/recognise.js";
import { entryWording } from "../library/wording.js";
import { langOf } from "../locale/lang.js";
import { problemNamed } from "../problems/problems.js";
import type { Tab } from "../problems/tab.js";
import { TABS } from "../problems/tabs.js";
import { PAGE_KEYS } from "../ui/page-keys.js";
import {
  type Changes,
  checkDraft,
  errorIn,
  sameInAnyView,
  sameScene,
  viewOfNewModel,
  withoutLostVariables,
  withSuitableView,
} from "./draft.js";
import { cropToBoard } from "./editor/crop.js";
import { UndoStack } from "./editor/undo-stack.js";
import { EstimateState, noteLateRefusal } from "./estimate/estimate-state.js";
import type { Sampling } from "./estimate/sampling.js";
import { InputPause } from "./input-pause.js";
import type { JudgeState } from "./judge/judge-state.js";
import { Judging, withEntryOpened } from "./judge/judging.js";
import { LeftTabs } from "./left-tabs.js";
import { asLink, OPENING_PANEL } from "./link-panel.js";
import { rewriting } from "./model/parameters.js";
import { keysOfOldText, withoutLostMeasure } from "./model/script.js";
import { withStepsBefore } from "./no-end.js";
import { Refusals } from "./refusals.js";
import type { SavedWork, TabWork } from "./saved-work.js";
import type { TesterState } from "./tester/tester-state.js";
import { parameterErrors, typedKey, withEditedModel, withTypedParameters } from "./typed-parameters.js";

/** Picture keys that the playground has no control for, and passes on as they came. */
const PASSED_KEYS = ["autoplay", "repeat", "heading", "caption", "glossary", "marks", "sweep"] as const;
/** The reader's choices that stay when a judge's case replaces the scene. */
const KEPT_FOR_CASES = ["scale", "labels", "panel", "speed", "path", "flow", "listing"] as const;

/** Edits in a row that count as one, such as a stroke, a slider's drag or the typing in one field. */
interface Gesture {
  readonly id: unknown;
  /** Each of its edits starts from here, so that a value passed on the way destroys nothing. */
  readonly before: TabWork;
}

/** What the state needs of the page around it. */
export interface Host {
  figure: Figure;
  /** Replaces all of the figure's keys. */
  setFigureKeys(keys: Keys): void;
  /** Puts a text into the figure's check panel. */
  pasteTable(text: string): void;
  /** The keys that the address holds. */
  address(): Keys;
  /** Called before the reader replaces the whole figure, so that Back can return to it. */
  leaving(): void;
  /** Called after each action, and when work in the background has a result. */
  changed(): void;
}

/**
 * The one owner of the playground's state, without its DOM. Its methods are the actions, and drawing only reads it.
 *
 * It keeps the inputs as they were typed (`draft`), and what has come of them (`result`). While they have no picture, the
 * figure holds its place with the board of `scene`, in which a wrong key keeps its last good value, and shows no number.
 * The step, the selected cell and the reader's other choices are not kept here: they belong to the figure.
 */
export class PlaygroundState {
  readonly figure: Figure;
  readonly #host: Host;
  #draft: Keys = {};
  #scene: Keys = {};
  /** The last scene since a link or a tab was opened that was solved, to go back to if a later one is refused while it is being solved. */
  #solvedScene: Keys | undefined;
  readonly #refusals = new Refusals();
  /** The last draft that was checked, and why it can be neither solved nor estimated. */
  #checked: { inputs: Keys; errors: HeatwalkError[] } = { inputs: {}, errors: [] };
  /** The open work. `isRevisited` holds while Back or Forward has led to it, and the reader has changed nothing. */
  #visit: { id: number; isRevisited: boolean } | undefined;
  #gesture: Gesture | undefined;
  /** The picture keys of a link that cannot be shown yet. The figure gets them once the link is mended. */
  #pendingPicture: Keys | undefined;
  #pageKeys: Keys = {};
  readonly #leftTabs: LeftTabs;
  readonly #judging: Judging;
  readonly #pause = new InputPause();
  readonly #undoStacks: Partial<Record<ProblemName, UndoStack>> = {};
  #movedStart = false;
  #earlier: { draft?: Keys; works: TabWork[] } = { works: [] };
  #recognised: { draft?: Keys; entry?: OpenEntry | undefined } = {};
  readonly #estimate: EstimateState;

  constructor(host: Host, saved: SavedWork = { tabs: {}, judges: {} }) {
    this.#host = host;
    this.figure = host.figure;
    this.figure.resultOfPage = (ofKeys) => this.#resultGiven(ofKeys);
    this.#estimate = new EstimateState(host.changed);
    this.#leftTabs = new LeftTabs(saved);
    this.#judging = new Judging(
      {
        showCase: (scene) => this.#openCase(scene),
        runOf: (scene) => {
          this.figure.update();
          const solution = solutionOf(this.figure.resultOfKeys);
          return solution && sameInAnyView(solution.keys, scene) ? solution.run : undefined;
        },
        showFailure: (keys, table) => this.#openFailure(keys, table),
        changed: host.changed,
      },
      saved,
    );
  }

  /** All that a new state needs to carry on from here. */
  get saved(): SavedWork {
    return { ...this.#leftTabs.savedWith(this.#leftWork, this.#visit?.isRevisited ?? false), ...this.#judging.saved };
  }

  /** The inputs as typed, good or not: the scene's keys, the texts of an entry's fields, and the steps before "no end". */
  get draft(): Readonly<Keys> {
    return this.#draft;
  }

  /** The draft as it was when the typing last paused. The errors are of this. */
  get checkedDraft(): Readonly<Keys> {
    return this.#checked.inputs;
  }

  /** What has come of the draft. Every number on the page is drawn from this. */
  get result(): Result<Sampling> {
    return this.#resultGiven(this.figure.resultOfKeys);
  }

  #resultGiven(ofKeys: ExactResult): Result<Sampling> {
    const [inputs, { sampling }, { error }] = [this.#draft, this.#estimate, this];
    if (this.#checked.inputs !== inputs) return { status: "computing", inputs };
    if (error) return { status: "refused", inputs, error };
    if (sampling) return { status: "estimated", inputs, estimate: sampling };
    return sameScene(ofKeys.inputs, inputs) ? ofKeys : { status: "computing", inputs };
  }

  /** The scene whose board the figure has. */
  get scene(): Readonly<Keys> {
    return this.#scene;
  }

  /** The library's entry that the draft was made from, if it was. */
  get entry(): OpenEntry | undefined {
    if (this.#recognised.draft !== this.#draft)
      this.#recognised = { draft: this.#draft, entry: recognise(this.#draft) };
    return this.#recognised.entry;
  }

  /** The first reason why the draft was refused. It stays while the next is typed, so that its message does not blink. */
  get error(): HeatwalkError | undefined {
    return this.#checked.errors[0];
  }

  errorAt(key: string): HeatwalkError | undefined {
    return this.#checked.errors.find((error) => error.key === key);
  }

  /** The error in a model's text. Without the key `steps`, the steps are part of that text. */
  get errorInModel(): HeatwalkError | undefined {
    return this.errorAt("model") ?? (this.#draft.steps === undefined ? this.errorAt("steps") : undefined);
  }

  /** The reader's own boards or models that something else has replaced on this tab. */
  get earlierWork(): readonly TabWork[] {
    const draft = this.#draft;
    if (this.#earlier.draft !== draft)
      this.#earlier = { draft, works: this.#leftTabs.earlierThan({ id: this.#visit?.id, draft }) };
    return this.#earlier.works;
  }

  /** The language and the theme, where the reader or the link has chosen them. */
  get pageKeys(): Readonly<Keys> {
    return this.#pageKeys;
  }

  get problem(): ProblemName {
    return problemNamed(this.#draft.problem);
  }

  get tab(): Tab {
    return TABS[this.problem];
  }

  /** Undefined unless the problem has a judge in the library. */
  get judge(): JudgeState | undefined {
    return this.#judging.of(this.#draft)?.box;
  }

  /** Undefined unless the problem has a judge, or is a model that reads its input. */
  get tester(): TesterState | undefined {
    return this.#judging.of(this.#draft)?.tester;
  }

  /** The problem's judges, beginning with the one that is chosen. */
  get judges(): JudgeInfo[] {
    const { tester, judge } = this;
    const chosen = tester?.isOpen ? tester.judge : judge?.submission.judge;
    return [...(tester?.judges ?? [])].sort((a, b) => Number(b === chosen) - Number(a === chosen));
  }

  get readsInput(): boolean {
    return Boolean(this.tester) && !this.judge;
  }

  /** The estimate whose card is in the figure's place, if there is one. Its numbers are the draft's only in `result`. */
  get sampling(): Sampling | undefined {
    return this.#estimate.sampling;
  }

  /** Whether a draft past the exact limit is estimated without being asked for. */
  get isEstimating(): boolean {
    return this.#estimate.enabled;
  }

  /** Whether the board can be edited on this tab. Such edits, and those of its fields, can be undone. */
  get editsBoard(): boolean {
    return this.tab.editing === "start" || this.tab.editing === "terrain";
  }

  /** Whether the last edit made the board so small that the start had to move. */
  get movedStart(): boolean {
    return this.#movedStart;
  }

  get canUndo(): boolean {
    return this.#undoStack.canUndo;
  }

  get canRedo(): boolean {
    return this.#undoStack.canRedo;
  }

  /** All the keys of the figure on show: its scene and its picture. */
  get shownKeys(): Keys {
    // The figure shows the nearest slice, if the model has no such one as the draft names.
    const slice = this.figure.isStale ? undefined : this.figure.solution?.keys.slice;
    return { ...this.#scene, ...defined({ slice }), ...this.#pictureKeys };
  }

  /**
   * What the address should hold. Undefined means that it should stay as it is: a bad link is left there for its owner
   * to mend, and the figure reads a new scene a moment after it gets it.
   */
  get link(): Keys | undefined {
    if (this.sampling) return { ...this.sampling.keys, estimate: "1", ...this.#pageKeys };
    return !this.#pendingPicture && this.figure.isCurrent
      ? { ...asLink(this.shownKeys), ...this.#pageKeys }
      : undefined;
  }

  get #undoStack(): UndoStack {
    const stack = this.#undoStacks[this.problem] ?? new UndoStack();
    this.#undoStacks[this.problem] = stack;
    return stack;
  }

  get #work(): TabWork {
    this.figure.update();
    return { draft: this.#draft, shown: this.shownKeys, estimates: this.#estimate.enabled };
  }

  get #leftWork(): TabWork {
    const address = without(this.#host.address(), PAGE_KEYS);
    return { ...this.#work, id: this.#visit?.id, leftAt: Date.now(), address, pendingPicture: this.#pendingPicture };
  }

  get #pictureKeys(): Keys {
    return { ...this.figure.readerKeys, ...passedKeysOf(this.figure.keys) };
  }

  /** What leaving this key out means on the current tab. */
  defaultOf(key: SceneKey): string {
    return DEFAULTS[this.problem][key] ?? "";
  }

  /**
   * Opens the keys of an address, or `fallback` if they say nothing of the figure. `isRevisit` says that the browser's
   * history has led to it, so that it may be older than the work on its tab.
   */
  openLink(keys: Keys, fallback: Keys, isRevisit = false): void {
    const figureKeys = without(keys, PAGE_KEYS);
    this.commit();
    this.#keep();
    this.#pageKeys = collect(PAGE_KEYS, (name) => (keys[name] ?? this.#pageKeys[name]) || undefined);
    const work = this.#leftTabs.workBehind(figureKeys);
    if (Object.keys(figureKeys).length === 0) this.#replace(fallback);
    else if (work) this.#resume(work);
    else this.#replaceByLink(figureKeys);
    if (this.#visit) this.#visit.isRevisited = isRevisit;
  }

  /** Replaces the whole figure, as an example or a judge's case does. */
  open(keys: Keys): void {
    this.#leave();
    this.#replace(keys);
  }

  /** Opens a problem of the library. */
  openEntry(entry: string): void {
    this.#leave();
    this.#replaceByLink({ entry });
  }

  /** Opens a simulation or a model at its answer, in the picture that suits it. */
  openModel(model: string): void {
    const scene = { problem: "model", model };
    this.open(defined({ ...scene, ...viewOfNewModel(scene, undefined), picture: "auto", step: LAST_STEP }));
  }

  /** Returns to one of `earlierWork`. The work that it replaces is kept in turn. */
  bringBack(work: TabWork): void {
    this.#leave();
    this.#resume(work);
  }

  /** Returns to a tab's latest work, or from a library's problem to a model of one's own. The open panel stays open. */
  switchTo(problem: ProblemName): void {
    const latest = this.#leftTabs.workOn(problem);
    const isBehind = this.#visit?.isRevisited && latest && latest.id !== this.#visit.id;
    const isThere = problem === this.problem && !isBehind;
    if (isThere && (!this.entry || this.entry.changed === "text")) return;
    this.#leave();
    const work = isThere ? this.earlierWork[0] : this.#leftTabs.workOn(problem);
    const { panel, flow, listing } = this.figure.readerKeys;
    if (work) this.#resume({ ...work, shown: defined({ ...work.shown, panel, flow, listing }) });
    else this.#replace(defined({ ...TABS[problem].opening, panel, flow, listing }));
  }

  /** Changes the draft at once. Edits in a row with the same `gesture` are undone as one. */
  edit(changes: Changes, gesture?: unknown): void {
    this.#pause.flush();
    this.#change(this.#continueGesture(gesture), changes);
  }

  /** Takes a change that one of the figure's own controls makes. A parameter is changed as its own field would. */
  editFromFigure(name: string, value: string): void {
    const [parameter = "", text = ""] = value.split("=");
    let changes: Changes | undefined;
    if (name === "params" && this.#draft.params === undefined) {
      const isEntrys = this.entry && parameter in this.entry.values;
      changes = isEntrys ? { [typedKey(parameter)]: text } : rewriting(this.#draft, parameter, text);
    }
    this.edit(changes ?? { [name]: value || undefined }, name);
  }

  /**
   * Takes text that is still being typed in `field`. The draft has it at once, and the figure when the typing pauses,
   * or at `commit`.
   */
  type(changes: Changes, field: string): void {
    if (this.#gesture?.id !== field) this.#pause.flush();
    const gesture = this.#continueGesture(field);
    this.#setTyped(defined({ ...this.#draft, ...changes }));
    this.#pause.defer(() => {
      // What an earlier pause showed is taken back, with what it did to the step and the selected cell.
      if (!this.#pendingPicture) this.#showAgain(gesture.before);
      this.#change(gesture, changes);
    });
    this.#changed();
  }

  /** Takes a model's text as it is typed. Unlike a field's, each version that works stays until the next one does. */
  write(model: string): void {
    const dropped = keysOfOldText(this.#draft, model);
    // An estimate was accepted for the old text, and another one gets its own advice first.
    if (dropped.length > 0) this.#estimate.enabled = false;
    this.#setTyped(without(withEditedModel(this.#draft, model), dropped));
    this.#pause.defer(() => {
      this.#setTyped(withoutLostMeasure(this.#draft));
      this.#showCode({ model });
    });
    this.#changed();
  }

  /** Takes what a simulation is to measure, in the same way. */
  writeMeasure(text: string): void {
    const measure = text || undefined;
    this.#setTyped(defined({ ...this.#draft, measure }));
    this.#pause.defer(() => this.#showCode({ measure }));
    this.#changed();
  }

  /** Code that makes another kind of problem opens in the picture that suits it. */
  #showCode(changes: Changes): void {
    const view = viewOfNewModel(this.#draft, this.figure.solution?.scene);
    if (view) this.figure.state.choose({ picture: "auto", step: Infinity });
    this.edit({ ...changes, ...view });
  }

  /** Ends the typing in a field. */
  commit(): void {
    this.#pause.flush();
    // A stroke takes the focus from a field just after it begins, and goes on.
    if (typeof this.#gesture?.id === "string") this.#gesture = undefined;
  }

  /** Called when the figure has been drawn, since the reader may have stopped its work. */
  followFigure(): void {
    this.#judging.followStop(solutionOf(this.figure.resultOfKeys)?.longWork?.stopped ?? false);
  }

  /** Leaves out a key that a link brought, of the scene or of the picture. */
  dropKey(name: string): void {
    this.#pendingPicture &&= without(this.#pendingPicture, [name]);
    this.edit({ [name]: undefined });
  }

  undo(): void {
    this.commit();
    this.#restoreDraft(this.#undoStack.undo());
  }

  redo(): void {
    this.commit();
    this.#restoreDraft(this.#undoStack.redo());
  }

  setPageKey(name: (typeof PAGE_KEYS)[number], value: string | undefined): void {
    this.#pageKeys = defined({ ...this.#pageKeys, [name]: value });
    if (this.entry) this.#setFigureKeys(this.#scene, passedKeysOf(this.figure.keys));
    this.#host.changed();
  }

  /** From now on, a draft that is past the exact limit is estimated. */
  startEstimating(): void {
    this.#estimate.enabled = true;
    this.figure.pause();
    this.edit({});
  }

  /** Goes back to the steps of the last scene that had exact values. A simulation goes back to its refusal. */
  stopEstimating(): void {
    this.#estimate.enabled = false;
    this.edit(this.tab.editing === "code" ? {} : { steps: this.#scene.steps });
  }

  /** The figure is drawn from `result`, which may change while its keys do not. */
  #changed(): void {
    this.figure.invalidate();
    this.#host.changed();
  }

  #setTyped(draft: Keys): void {
    this.#draft = draft;
    if (this.#visit) this.#visit.isRevisited = false;
  }

  #keep(): void {
    if (this.#visit) this.#leftTabs.keep(this.#leftWork, this.#visit.isRevisited);
  }

  #leave(): void {
    this.commit();
    this.figure.update();
    this.#host.leaving();
    this.#keep();
  }

  #replaceByLink(link: Keys): void {
    const { keys, judge } = withEntryOpened(link);
    this.#replace(keys);
    if (judge) this.judge?.restore({ text: this.judge.submission.text, ...judge });
  }

  #replace({ estimate, ...keys }: Keys, id = this.#leftTabs.newId()): void {
    this.figure.pause();
    this.#visit = { id, isRevisited: false };
    this.#draft = fromVersion2(sceneOf(keys));
    this.#solvedScene = undefined;
    this.#pendingPicture = without({ panel: OPENING_PANEL, ...keys }, Object.keys(this.#draft));
    this.#estimate.enabled = estimate !== undefined;
    this.#applyDraft(this.#draft);
    // A bad link still gets a picture of its problem to stand beside its message.
    const showsProblem = this.figure.solution?.scene.problem === this.problem;
    if (this.#pendingPicture && !showsProblem) this.#showAfresh(this.tab.opening);
    this.#opened();
  }

  #resume({ id = this.#leftTabs.newId(), draft, shown, estimates, pendingPicture }: TabWork): void {
    if (pendingPicture) {
      this.#replace(defined({ ...sceneOf(draft), ...pendingPicture, estimate: estimates ? "1" : undefined }), id);
      return;
    }
    this.figure.pause();
    this.#visit = { id, isRevisited: false };
    // It may have been saved in the middle of typing.
    this.#draft = withTypedParameters(fromVersion2(draft));
    this.#pendingPicture = undefined;
    this.#estimate.enabled = estimates;
    this.#solvedScene = undefined;
    this.#showAfresh(errorIn(shown) ? this.tab.opening : fromVersion2(shown));
    this.#solvedScene = this.#scene;
    this.#applyDraft(this.#draft);
    this.#opened();
  }

  #opened(): void {
    this.#movedStart = false;
    this.#gesture = undefined;
    this.#earlier = { works: [] };
    this.#recordUndo();
    this.#changed();
  }

  #continueGesture(id: unknown): Gesture {
    const current = this.#gesture;
    this.#gesture = id && current?.id === id ? current : { id, before: this.#work };
    return this.#gesture;
  }

  #change(gesture: Gesture, changes: Changes): void {
    const { draft, shown } = gesture.before;
    const edited = withTypedParameters(withStepsBefore(defined({ ...draft, ...changes }), shown));
    const changed = withSuitableView(
      "model" in changes || "measure" in changes ? withoutLostVariables(edited) : edited,
    );
    this.#setTyped(this.#pendingPicture || !("size" in changes) ? changed : cropToBoard(changed, sceneOf(shown)));
    this.#movedStart = this.#draft.start !== changed.start;
    this.#applyDraft(this.#draft);
    this.#recordUndo(gesture);
    this.#changed();
  }

  /** Puts the figure back as it was, unless it still shows that scene. */
  #showAgain({ draft, shown }: TabWork): void {
    if (!sameScene(this.#scene, shown)) this.#showAfresh(shown);
    this.#applyDraft(draft);
    this.figure.update();
  }

  /** Checks a draft, and shows all of it that is good. A link is shown whole or not at all. */
  #applyDraft(draft: Keys): void {
    const keys = { ...sceneOf(draft), ...this.#pendingPicture };
    const { errors, scene } = checkDraft(keys, this.#pendingPicture ? keys : this.#scene, this.#refusals.errorIn);
    const ofFields = parameterErrors(draft === this.#draft ? this.entry : recognise(draft), draft);
    this.#checked = { inputs: draft, errors: [...ofFields, ...this.#estimate.update(draft, errors)] };
    if (!scene) return;
    if (this.#pendingPicture) this.#showAfresh(scene);
    else this.#showScene(scene, this.#passedKeysFor(scene));
    this.#pendingPicture = undefined;
  }

  /** An author's words and marks are about their own scene, and go once that is edited. A sweep stays while it can. */
  #passedKeysFor(scene: Keys): Keys {
    const passed = passedKeysOf(this.figure.keys);
    if (sameScene(scene, this.#scene)) return passed;
    const losesSweep = passed.sweep && errorIn({ ...sceneOf(scene), sweep: passed.sweep });
    return without(passed, ["heading", "caption", "glossary", "marks", ...(losesSweep ? ["sweep"] : [])]);
  }

  /** Shows a scene, and replaces the reader's choices by the picture keys that come with it. */
  #showAfresh(keys: Keys): void {
    this.#showScene(sceneOf(keys), passedKeysOf(keys));
    this.figure.restore(keys);
    // Only a solved model shows whether a link's cell is on its board. One that is not is left out.
    const shown = this.#scene;
    this.figure.readiness.promise.catch((error) => {
      const isOfPicture = error instanceof HeatwalkError && !isSceneKey(error.key) && error.key in keys;
      if (isOfPicture && this.#scene === shown) this.#showAfresh(without(keys, [error.key]));
    });
  }

  #showScene(scene: Keys, passed: Keys): void {
    const shown = sceneOf(scene);
    this.#scene = shown;
    // A picture from before the last link or tab is not this model's, and must not stand in for it.
    this.figure.keepsLastPicture = this.tab.editing === "code" && this.#solvedScene !== undefined;
    this.#setFigureKeys(scene, passed);
    // Later, since the figure may yet be told to restore a picture, and start on its scene again.
    queueMicrotask(() =>
      this.figure.readiness.promise.then(
        () => {
          if (this.#scene === shown) this.#solvedScene = shown;
        },
        (error) => {
          if (this.#scene === shown && error instanceof HeatwalkError && isSceneKey(error.key)) this.#refused(error);
        },
      ),
    );
  }

  #setFigureKeys(scene: Keys, passed: Keys): void {
    const lang = langOf(this.#pageKeys.lang ?? globalThis.navigator?.language);
    this.#host.setFigureKeys(defined({ ...scene, ...passed, ...entryWording(scene, passed, lang), toolbar: "full" }));
  }

  /** Treats an error that came while the scene was being solved as if it had been found at once. */
  #refused(error: HeatwalkError): void {
    const solved = this.#solvedScene;
    this.#refusals.add(this.#scene, error);
    noteLateRefusal(this.#scene, error);
    if (solved && !sameScene(solved, this.#scene)) this.#showScene(solved, this.#passedKeysFor(solved));
    // Text that waits for a pause is checked then.
    if (!this.#pause.isWaiting) this.#applyDraft(this.#draft);
    this.#changed();
  }

  /** Opens at the last step, where the figure's answer is the judge's. */
  #openCase(scene: Keys): void {
    const { readerKeys } = this.figure;
    const inView = defined({ ...scene, view: this.#scene.view });
    const picture = scene.model && defined({ picture: readerKeys.picture });
    const kept = collect(KEPT_FOR_CASES, (name) => readerKeys[name]);
    this.open({ ...(errorIn(inView) ? scene : inView), ...kept, ...picture, step: lastStepOf(scene) });
  }

  /** Opens at the last step, unless the keys name the one at which the program's table goes wrong. */
  #openFailure(keys: Keys, table: string | undefined): void {
    this.open({ step: lastStepOf(keys), ...keys, panel: table ? "check" : "cell" });
    if (table) this.#host.pasteTable(table);
  }

  #recordUndo(gesture?: unknown): void {
    if (this.editsBoard) this.#undoStack.record(this.#draft, gesture);
  }

  #restoreDraft(draft: Keys | undefined): void {
    if (!draft) return;
    this.#setTyped(draft);
    this.#gesture = undefined;
    this.#movedStart = false;
    this.#applyDraft(draft);
    this.#changed();
  }
}

const lastStepOf = ({ model, steps = "0" }: Keys) => (model === undefined ? steps : LAST_STEP);

const passedKeysOf = (keys: Keys) => collect(PASSED_KEYS, (name) => keys[name]);
