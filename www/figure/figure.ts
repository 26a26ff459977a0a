import { cellKey } from "../board/tiles.js";
import { authorsEnds } from "../board/viewport.js";
import { zoomText } from "../board/zoom.js";
import { loadWhatIsMissing } from "../engine/cores.js";
import { refusalOfAnswer } from "../engine/float-range.js";
import { DEFAULTS, PICTURE_KEYS } from "../engine/key-table.js";
import { collect, defined, flat, type Keys, without } from "../engine/keys.js";
import { call, isBrowserTooOld, load } from "../engine/wasm.js";
import type { Look, SceneInfo } from "../generated/core.js";
import { paramsWith } from "../problems/model.js";
import { isJump } from "../problems/steps.js";
import { Group, type Member, type SharedKey } from "./group.js";
import { Readiness } from "./readiness.js";
import { type ExactResult, type Result, solutionOf } from "./result.js";
import { nearestSlice } from "./slice.js";
import type { FigureActions } from "./snapshot.js";
import { Solution } from "./solution.js";
import { FigureState } from "./state.js";
import { pictureOf, sweepOf } from "./track.js";

/** The picture keys that a reader can change with the figure's own controls. */
const READER_KEYS = [
  "step",
  "cell",
  "scale",
  "labels",
  "panel",
  "speed",
  "zoom",
  "path",
  "flow",
  "listing",
  "picture",
] as const;

/** The part of a look that some keys set. A `scale` that is no number leaves the author's number for "fixed". */
function choiceOf(look: Look, names: readonly (keyof Look)[]): Partial<Look> {
  const all = look.top && names.includes("scale") ? [...names, "top" as const] : names;
  return Object.fromEntries(all.map((name) => [name, look[name]]));
}

/** What a figure needs of whatever displays it. */
export interface Display {
  /** Draw in the next frame. */
  invalidate(): void;
  drawNow(): void;
  /** Long work has come a little further. */
  progressed(): void;
  stepChanged(step: number): void;
  cellChanged(): void;
  allowsAutoplay(): boolean;
  /** Changes a key of the scene, as its own controls do. */
  edit(name: string, value: string): void;
}

/** One figure without its DOM: it turns keys into a solution, and passes actions on to its state. */
export class Figure implements FigureActions, Member {
  readonly state = new FigureState();
  readonly readiness = new Readiness();
  wasm: "loading" | "running" | "forbidden" | "too old" = "loading";
  /** The scene whose board is on show. Its numbers may be shown only while it is the solution of `result`. */
  solution: Solution | undefined;
  /**
   * For a page that shows the reason itself, as an editor does. While this is set, keys that are refused leave the last
   * board and its controls in place, without their numbers.
   */
  keepsLastPicture = false;
  /** For a page whose inputs may not be the figure's keys: their result, given that of the keys. */
  resultOfPage: ((ofKeys: ExactResult) => Result) | undefined;
  /** Set by a page while a slider changes the scene in every frame. */
  isSliding = false;
  group: Group | undefined;

  readonly #display: Display;
  #keys: Keys = {};
  #result: ExactResult = { status: "computing", inputs: {} };
  /** Which keys have changed since they were read. */
  #unread = { scene: true, picture: true };
  /** Choices from a link, which can only be read along with their scene. */
  #toRestore: Keys | undefined;
  /** Until it has been seen or asked for anything, it computes nothing. */
  #active = false;
  /** True while `play` waits for the scene, false once a caller has overruled `autoplay`. */
  #wantsToPlay: boolean | undefined;
  #announced: { step: number; cell: string | undefined } | undefined;

  constructor(display: Display) {
    this.#display = display;
  }

  /** The keys as they were set, whatever the reader has chosen since. */
  get keys(): Readonly<Keys> {
    return this.#keys;
  }

  /** A misspelt key is among these, so that the scene is refused. */
  get #sceneKeys(): Keys {
    return without(this.#keys, PICTURE_KEYS);
  }

  get look(): Look | undefined {
    return this.solution && this.state.look;
  }

  /** What has come of the inputs that the reader sees. */
  get result(): Result {
    return this.resultOfPage?.(this.#result) ?? this.#result;
  }

  /** What has come of its keys. It is `result`, unless a page has other inputs. */
  get resultOfKeys(): ExactResult {
    return this.#result;
  }

  /** Whether the board on show, if there is one, is that of `result`. */
  get showsResult(): boolean {
    return this.solution === solutionOf(this.result);
  }

  get answer(): number | undefined {
    const { result } = this;
    if (result.status !== "solved") return undefined;
    const refusal = refusalOfAnswer(result.answer, result.solution.isAnswerTooLarge);
    if (refusal) throw refusal;
    return result.answer;
  }

  /** Whether the board on show is that of earlier keys, because the newest are being prepared or were refused. */
  get isStale(): boolean {
    return Boolean(this.solution) && this.solution !== solutionOf(this.#result);
  }

  /** Whether its solution and look are those of its keys, which are read a moment after they change. */
  get isCurrent(): boolean {
    return Boolean(this.solution) && !this.isStale && !this.#unread.picture;
  }

  /** The solution of the keys, while its states are still being found. It then takes the place of `solution`. */
  get #preparing(): Solution | undefined {
    const solution = solutionOf(this.#result);
    return solution === this.solution ? undefined : solution;
  }

  /** The limit of a scene with no end is `Infinity`. */
  get step(): number {
    const shown = this.isCurrent ? this.#stepShown : undefined;
    const asked = Number(this.#keys.step?.replace(/inf(inity)?|∞/i, "Infinity"));
    return shown ?? this.state.chosenStep ?? (Math.max(0, asked) || 0);
  }

  get #stepShown(): number | undefined {
    const { solution, look } = this;
    return solution && look && (isJump(solution.scene, look.step) ? Infinity : look.step);
  }

  /** The selected cell, as the key `cell` has it. */
  get cellKey(): string | undefined {
    const { solution, look } = this;
    return solution && look?.cell && cellKey(solution.scene, look.cell);
  }

  /** What the reader sees, as the keys that `restore` takes. Those at their default are left out. */
  get readerKeys(): Keys {
    const { look, solution } = this;
    if (!look || !solution) return {};
    const { scene } = solution;
    const texts: Partial<Record<string, string>> = {
      cell: this.cellKey,
      scale: String(authorsEnds(look)?.high ?? look.scale),
      path: look.path || undefined,
      picture: pictureOf(scene, look),
      step: isJump(scene, look.step) ? "inf" : String(look.step),
      zoom: zoomText(look.zoom),
    };
    return collect(READER_KEYS, (name) => {
      const text = name in texts ? texts[name] : String(look[name]);
      return text === DEFAULTS[scene.problem][name] ? undefined : text;
    });
  }

  /** Sets or removes one key. Keys that are set together are read together, in a microtask. */
  setKey(name: string, value: string | undefined): void {
    this.#keys = defined({ ...this.#keys, [name]: value });
    this.state.followKey(name);
    if (name === "autoplay") this.#wantsToPlay = undefined;
    this.#readSoon(!(PICTURE_KEYS as readonly string[]).includes(name));
  }

  /** Replaces all that the reader has chosen by the `readerKeys` among these. They are read with the next scene. */
  restore(keys: Keys): void {
    this.#toRestore = collect(READER_KEYS, (name) => keys[name]);
    this.#wantsToPlay = undefined;
    this.state.followAllKeys();
    this.#readSoon(false);
  }

  activate(): void {
    if (this.#active) return;
    this.#active = true;
    this.loadCore();
    this.group?.activate();
  }

  /** Leaves its group, and joins the one of this name, if there is a name. */
  joinGroup(name: string | undefined): void {
    if ((name || undefined) === this.group?.name) return;
    this.group?.leave(this);
    this.group = name ? Group.join(name, this) : undefined;
    if (this.#active) this.group?.activate();
  }

  follow(name: SharedKey, text: string | undefined): void {
    let look: Look;
    try {
      look = this.#parse(defined({ [name]: text }));
    } catch {
      // Its own board lacks that cell.
      look = this.#parse({});
    }
    this.state.choose(choiceOf(look, [name]));
    this.invalidate();
  }

  /** Frees its memory, until it is activated again. */
  deactivate(): void {
    this.#active = false;
    this.#expectNewScene();
    this.#release();
    this.readiness.reject(new DOMException("The figure was removed.", "AbortError"));
    this.readiness.renew();
  }

  /** Gives its memory back. It keeps its answer and its state, and computes what else it needs when it is next drawn. */
  sleep(): void {
    this.#preparing?.free();
    this.solution?.free();
  }

  /** Goes back to work on its answer, if `sleep` cut that short. */
  wake(): void {
    const solution = this.#result.status === "computing" ? this.#result.solution : undefined;
    if (!solution || solution.isSolving) return;
    if (solution === this.solution) this.#solve(solution);
    else this.#prepare(solution);
  }

  renewRun(): void {
    this.sleep();
    this.wake();
    this.invalidate();
  }

  /** Ends its scene with an error that came after the keys were read. */
  fail(error: unknown): void {
    const { solution } = this;
    if (!this.#preparing) {
      solution?.stopSolving();
      this.#result = { status: "refused", inputs: this.#result.inputs, error };
      this.readiness.renew();
      this.readiness.reject(error);
    }
    // Not at once, since this may be the middle of a frame that is drawn from the solution.
    queueMicrotask(() => {
      if (this.solution !== solution) return;
      this.#release();
      this.state.pause();
      this.#display.drawNow();
    });
  }

  loadCore(): void {
    load().then(
      () => {
        this.wasm = "running";
        this.update();
      },
      (error) => {
        this.wasm = isBrowserTooOld() ? "too old" : "forbidden";
        this.readiness.reject(error);
        this.#display.drawNow();
      },
    );
  }

  /** Reads the keys that have changed. */
  update(): void {
    if (this.wasm === "forbidden" || this.wasm === "too old") this.loadCore();
    if (this.wasm !== "running" || !this.#active) this.#display.drawNow();
    else if (this.#unread.scene || this.#unread.picture) this.#read();
  }

  choose(choice: Partial<Look>): void {
    this.state.choose(choice);
    this.announce();
    this.invalidate();
  }

  seek(step: number): void {
    this.pause();
    this.choose({ step });
  }

  goTo(stop: number): void {
    this.pause();
    this.#moveTo(stop);
    this.announce();
  }

  /** While it plays, goes to the stop that is due. */
  tick(now: number): void {
    this.#moveTo(this.state.due(now));
  }

  #moveTo(stop: number | undefined): void {
    const { solution, look } = this;
    if (stop === undefined) return;
    const sweep = solution && look && sweepOf(solution.scene, look);
    if (!sweep) {
      this.state.choose({ step: stop });
      return;
    }
    const [{ name, isParameter, values }, text] = [sweep, String(sweep.values[stop])];
    if (values[stop] === undefined || values[stop] === sweep.value) return;
    this.keepsLastPicture = true;
    if (isParameter) this.#display.edit("params", paramsWith(solution.scene, { [name]: text }));
    else this.#display.edit(name, text);
  }

  /** Changes to the forward view if the picture needs that. One that is refused even there is not shown. */
  showPicture(picture: Look["picture"]): void {
    const refusal = this.#refusalOf(picture);
    const loading = refusal ? loadWhatIsMissing(refusal) : undefined;
    if (loading) {
      const again = () => {
        this.renewRun();
        if (this.solution) this.showPicture(picture);
      };
      loading.then(again, () => this.invalidate());
    } else if (refusal && this.solution?.scene.view === "forward") this.invalidate();
    else if (refusal) this.showView("forward", { picture });
    else this.choose({ picture });
  }

  /** Changes the view, and keeps what the reader has chosen, or sets it anew. */
  showView(view: SceneInfo["view"], anew = {}): void {
    const keys = { ...this.readerKeys, ...anew };
    this.#display.edit("view", view);
    this.restore(keys);
  }

  #refusalOf(picture: string, solution = this.solution): unknown {
    try {
      this.#parse(defined({ picture, sweep: this.#keys.sweep }), solution);
    } catch (error) {
      return error;
    }
    return undefined;
  }

  play(): void {
    this.activate();
    this.#wantsToPlay = !this.solution || this.isStale;
    if (this.#wantsToPlay) return;
    this.#moveTo(this.state.play(performance.now()));
    this.announce();
    this.invalidate();
  }

  pause(): void {
    this.#wantsToPlay = false;
    this.state.pause();
    this.invalidate();
  }

  toggle(): void {
    if (this.state.playing) this.pause();
    else this.play();
  }

  invalidate(): void {
    this.#display.invalidate();
  }

  /** Tells its group and its display if the step or the cell is not the one that they last heard of. */
  announce(): void {
    if (this.isCurrent) this.group?.share(this);
    const [before, step, cell] = [this.#announced, this.#stepShown, this.cellKey];
    if (step === undefined || this.isStale) return;
    this.#announced = { step, cell };
    if (before && before.step !== step) this.#display.stepChanged(step);
    if (before && before.cell !== cell) this.#display.cellChanged();
  }

  #readSoon(sceneChanged: boolean): void {
    this.#unread.picture = true;
    if (sceneChanged || this.#result.status === "refused") {
      this.#expectNewScene();
      this.readiness.renew();
    }
    queueMicrotask(() => this.update());
  }

  #expectNewScene(): void {
    this.#preparing?.free();
    this.solution?.stopSolving();
    this.#result = { status: "computing", inputs: this.#sceneKeys };
    this.#unread.scene = true;
    this.state.expectNewScene();
  }

  #read(): void {
    const isNewScene = this.#unread.scene;
    this.#unread = { scene: false, picture: false };
    // The picture keys are read along with the scene that is being prepared.
    if (this.#preparing) return;
    try {
      // Made before the old one is freed, so that a count of the robot's walks goes on.
      const solution = (!isNewScene && this.solution) || this.#newSolution();
      if (solution.isPrepared) this.#show(solution);
      else if (solution !== this.solution) this.#prepare(solution);
      // It has given its memory back, and the picture keys cannot be read until its states are found again.
      else this.#readSoon(true);
    } catch (error) {
      if (!isNewScene) this.readiness.renew();
      const loading = loadWhatIsMissing(error);
      if (loading) this.#readAfter(loading, error);
      else this.#refuse(error);
    }
  }

  /** Reads the keys again once what they need has loaded or, if it fails to, shows the refusal. */
  #readAfter(loading: Promise<void>, refusal: unknown): void {
    const keys = this.#keys;
    this.#expectNewScene();
    this.#unread.scene = false;
    this.#release();
    this.#display.drawNow();
    loading.then(
      () => keys === this.#keys && this.#readSoon(true),
      () => keys === this.#keys && this.#refuse(refusal),
    );
  }

  #newSolution(scene = this.#sceneKeys): Solution {
    return new Solution(
      scene,
      () => this.invalidate(),
      (error) => this.fail(error),
    );
  }

  #prepare(solution: Solution): void {
    // Another problem's board must not stand in for this one's.
    if (this.solution?.scene.problem !== solution.scene.problem) this.#release();
    this.#result = { status: "computing", inputs: this.#result.inputs, solution };
    solution.prepare(this.keepsLastPicture, {
      done: () => {
        const slice = nearestSlice(solution.scene);
        if (slice === undefined) return this.#show(solution);
        solution.free();
        this.#prepare(this.#newSolution({ ...solution.keys, slice }));
      },
      failed: (error) => this.#refuse(error),
      paused: () => this.#display.progressed(),
    });
    if (this.#preparing) this.invalidate();
  }

  /** Takes a prepared solution, new or not, with the look that the keys give it. */
  #show(solution: Solution): void {
    const before = this.solution;
    try {
      this.#readPicture(solution);
    } catch (error) {
      if (solution !== before) solution.free();
      throw error;
    }
    if (solution !== before) {
      before?.free();
      this.solution = solution;
      this.#result = { status: "computing", inputs: this.#result.inputs, solution };
    }
    if (this.#wantsToPlay ?? (this.look?.autoplay && this.#display.allowsAutoplay())) this.play();
    if (solution !== before) this.#solve(solution);
    // A scene that was solved at once has been drawn by `#solve`. A first scene that is still being solved can wait
    // for the frame. A later one cannot, since the controls on show still point at the run that was freed.
    if (solution === before || (before && solution.isSolving)) this.#display.drawNow();
    else if (solution.isSolving) this.invalidate();
    this.announce();
  }

  /** Ends the scene of the keys before it is shown. */
  #refuse(error: unknown): void {
    this.#preparing?.free();
    this.solution?.stopSolving();
    this.#result = { status: "refused", inputs: this.#result.inputs, error };
    if (!this.keepsLastPicture) this.#release();
    this.state.pause();
    this.readiness.reject(error);
    this.#display.drawNow();
  }

  #parse(keys: Keys, solution = this.solution as Solution): Look {
    return call(() => solution.run.look(flat(keys)));
  }

  #readPicture(solution: Solution): void {
    // A picture that the reader has chosen gives way to the table where it does not suit the scene.
    const chosen = this.state.chosenPicture;
    const keys = collect(PICTURE_KEYS, (name) => this.#keys[name]);
    const look = this.#parse(chosen || this.#toRestore ? without(keys, ["picture"]) : keys, solution);
    const restored = this.#toRestore && this.#parse(defined({ ...this.#toRestore, sweep: keys.sweep }), solution);
    if (chosen && this.#refusalOf(chosen, solution)) this.state.choose({ picture: "table" });
    this.state.show(solution.scene, look);
    if (restored) this.state.choose(choiceOf(restored, READER_KEYS));
    this.#toRestore = undefined;
  }

  #solve(solution: Solution): void {
    solution.solve({
      done: (answer) => {
        this.#result = { status: "solved", inputs: this.#result.inputs, solution, answer };
        this.#display.drawNow();
        this.readiness.resolve();
      },
      failed: (error) => this.fail(error),
      paused: () => this.#display.progressed(),
    });
  }

  #release(): void {
    this.solution?.free();
    this.solution = undefined;
  }
}
