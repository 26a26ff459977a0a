import { clamp, contains } from "../board/tiles.js";
import { collect, flat, type Keys, PICTURE_KEYS, SCENE_KEYS } from "../engine/keys.js";
import { begin, enterFrame, hurry } from "../engine/slices.js";
import { call, load } from "../engine/wasm.js";
import type { Look } from "../generated/core.js";
import { Player, prefersStillness } from "./player.js";
import { Readiness } from "./readiness.js";
import { Solution } from "./solution.js";
import { moveIn, moveOut, type Resident } from "./surroundings.js";
import { View } from "./view.js";

const figures = new WeakMap<Element, Figure>();

/** The inside of a `<heat-walk>`, for the pages that are built with it. */
export const figureOf = (element: Element) => figures.get(element) as Figure;

/** The state of one figure. Setters mark it dirty, and one commit a frame draws it. */
export class Figure implements Resident {
  readonly player = new Player();
  readonly readiness = new Readiness();
  readonly view: View;
  wasm: "loading" | "running" | "forbidden" = "loading";
  solution: Solution | undefined;
  answer: number | undefined;
  error: unknown;
  printing = false;
  /** Called after each commit. */
  onCommit: (() => void) | undefined;

  /** The picture keys as the attributes have them, and what the reader has chosen since. */
  #given: Look | undefined;
  #chosen: Partial<Look> = {};
  #stale = { scene: true, look: true };
  #visible = false;
  /** Whether it has been seen or asked for anything: until then it computes nothing. */
  #wanted = false;
  #wantsToPlay: boolean | undefined;
  #announcedStep: number | undefined;
  #frame = 0;
  #stopSolving: (() => void) | undefined;

  constructor(readonly host: HTMLElement) {
    figures.set(host, this);
    this.view = new View(this);
  }

  get look(): Look | undefined {
    if (!this.#given || !this.solution) return undefined;
    const look = { ...this.#given, ...this.#chosen };
    return { ...look, step: Math.min(look.step, this.solution.facts.steps) };
  }

  /** Whether its solution and look are those of its attributes, which are read a moment after they change. */
  get isCurrent(): boolean {
    return Boolean(this.solution) && !this.#stale.scene && !this.#stale.look;
  }

  get step(): number {
    return (
      (this.isCurrent ? this.look?.step : undefined) ??
      this.#chosen.step ??
      (Math.max(0, Number(this.host.getAttribute("step"))) || 0)
    );
  }

  connected(): void {
    moveIn(this.host, this);
    this.view.restyle();
    // Not at once: a page may be putting it in as part of a render of its own.
    queueMicrotask(() => this.#commit());
    this.#load();
  }

  disconnected(): void {
    // A move is a removal and an insertion in one go.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      moveOut(this.host);
      this.#visible = this.#wanted = false;
      this.#release();
      this.#stale.scene = true;
      this.view.release();
      this.readiness.reject(new DOMException("The figure was removed.", "AbortError"));
      this.readiness.renew();
    });
  }

  attributeChanged(name: string): void {
    delete this.#chosen[name as keyof Look];
    if (name === "autoplay") this.#wantsToPlay = undefined;
    this.#stale.look = true;
    if (SCENE_KEYS.includes(name) || this.error) {
      this.#stale.scene = true;
      this.#stopSolving?.();
      this.answer = undefined;
      this.readiness.renew();
    }
    this.view.restyle();
    queueMicrotask(() => this.#update());
  }

  seen(visible: boolean): void {
    this.#visible = visible;
    if (!visible) return;
    this.want();
    this.invalidate();
  }

  restyle(): void {
    this.view.restyle();
    if (this.#visible) this.invalidate();
  }

  print(printing: boolean): void {
    this.printing = printing;
    this.view.restyle();
    if (printing) hurry(1000);
    this.#wanted = true;
    this.#update();
    this.#commit();
  }

  want(): void {
    if (this.#wanted) return;
    this.#wanted = true;
    this.#load();
  }

  /** Changes the picture as a reader would. */
  choose(choice: Partial<Look>): void {
    const { step } = choice;
    const last = this.#stale.scene ? Infinity : (this.solution?.facts.steps ?? Infinity);
    Object.assign(this.#chosen, choice, step !== undefined && { step: clamp(0, step, last) });
    this.#announce();
    this.invalidate();
  }

  /** Goes back to what the attributes say. */
  forget(): void {
    this.#chosen = {};
    this.invalidate();
  }

  /** Goes to a step by hand, which stops the player. */
  seek(step: number): void {
    this.pause();
    this.choose({ step });
  }

  play(): void {
    this.#wantsToPlay = true;
    this.want();
    const { look, solution } = this;
    if (!look || !solution || this.#stale.scene || this.player.playing) return;
    this.#wantsToPlay = false;
    this.choose({ step: this.player.play(look, solution.facts.steps) });
  }

  pause(): void {
    this.#wantsToPlay = false;
    this.player.pause();
    this.invalidate();
  }

  toggle(): void {
    if (this.player.playing) this.pause();
    else this.play();
  }

  invalidate(): void {
    this.#frame ||= requestAnimationFrame((now) => {
      this.#frame = 0;
      enterFrame(now);
      const { look, solution, player } = this;
      // The player waits for a picture that is still being computed.
      if (look && solution && player.playing && this.view.board.isCurrent)
        this.#chosen.step = player.due(look, solution.facts, now);
      this.#commit();
      this.#announce();
    });
  }

  keys(names: string[]): Keys {
    return collect(names, (name) => this.host.getAttribute(name));
  }

  #load(): void {
    load().then(
      () => {
        this.wasm = "running";
        this.#update();
      },
      (error) => {
        this.wasm = "forbidden";
        this.readiness.reject(error);
        this.#commit();
      },
    );
  }

  /** Reads the attributes that have changed. */
  #update(): void {
    const { scene, look } = this.#stale;
    if (this.wasm === "forbidden") this.#load();
    if (this.wasm !== "running" || !this.#wanted) this.#commit();
    else if (scene || look) this.#read(scene);
  }

  #read(scene: boolean): void {
    this.#stale = { scene: false, look: false };
    this.error = undefined;
    try {
      const solution = scene || !this.solution ? this.#replaceSolution() : this.solution;
      this.#given = call(() => solution.run.look(flat(this.keys(PICTURE_KEYS))));
      if (this.#wantsToPlay ?? (this.#given.autoplay && !prefersStillness())) this.play();
      if (scene) this.#solve(solution);
    } catch (error) {
      if (!scene) this.readiness.renew();
      this.#release();
      this.player.pause();
      this.error = error;
      this.readiness.reject(error);
    }
    // A new scene that was solved at once has been drawn. A first one is left to its work until the frame,
    // but a later one cannot wait: the controls on show still point at the run that was freed.
    if (!scene || this.error) this.#commit();
    else if (this.answer === undefined && this.view.stage) this.#commit();
    else if (this.answer === undefined) this.invalidate();
    this.#announce();
  }

  #replaceSolution(): Solution {
    // Made before the old one is freed, so that a count of the robot's walks goes on.
    const solution = new Solution(this.keys(SCENE_KEYS), () => this.invalidate());
    const { cell } = this.#chosen;
    const before = this.solution?.facts;
    if (cell && before?.problem === "robot" && solution.facts.problem === "robot") {
      const shift = solution.facts.steps - before.steps;
      this.#chosen.cell = { row: cell.row + shift, col: cell.col + shift };
    } else if (before && before.problem !== solution.facts.problem) delete this.#chosen.cell;
    if (this.#chosen.cell && !contains(solution.facts.board, this.#chosen.cell)) delete this.#chosen.cell;
    this.#release();
    this.solution = solution;
    return solution;
  }

  #solve({ run }: Solution): void {
    this.#stopSolving = begin(run.answer(), {
      done: (answer) => {
        this.answer = answer;
        this.#commit();
        this.readiness.resolve();
      },
      failed: (error) => this.readiness.reject(error),
      paused: () => this.#visible && this.invalidate(),
    });
  }

  #release(): void {
    this.#stopSolving?.();
    this.solution?.free();
    this.solution = this.answer = undefined;
  }

  #commit(): void {
    if (!this.host.isConnected) return;
    const moving = this.view.draw();
    this.solution?.sweep();
    this.onCommit?.();
    if ((moving || this.player.playing) && this.#visible) this.invalidate();
  }

  #announce(): void {
    const [before, step] = [this.#announcedStep, this.look?.step];
    if (step === undefined || this.#stale.scene) return;
    this.#announcedStep = step;
    if (before === undefined || before === step) return;
    this.host.dispatchEvent(new CustomEvent("heatwalk-step", { bubbles: true, composed: true, detail: { step } }));
  }
}
