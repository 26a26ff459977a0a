import type { Marks } from "../board/marks.js";
import { cellParts } from "../board/tiles.js";
import { HeatwalkError } from "../engine/error.js";
import { enterFrame, hurry } from "../engine/slices.js";
import { isMisspeltKey } from "../engine/spelling.js";
import { call } from "../engine/wasm.js";
import { type Display, Figure } from "../figure/figure.js";
import { checkBudget, type Holder, leaveBudget } from "../figure/memory-budget.js";
import type { Snapshot, Tool } from "../figure/snapshot.js";
import type { Area, StatePart } from "../generated/core.js";
import type { PanelKinds } from "../panels/panel.js";
import { partsOf } from "../problems/states.js";
import { type HostListener, mayAffectStyle, prefersReducedMotion, unwatchHost, watchHost } from "../ui/host-page.js";
import { Card } from "./card.js";
import { modelTextOf } from "./model-text.js";

/** Milliseconds that a figure may compute for, when the page is about to be printed. */
const PRINT_TIME = 1000;
/** Milliseconds between two drawings that show only progress. One in every frame would take a third of the work's time. */
const PROGRESS_INTERVAL = 100;

/** What the site's own pages may do with a `<heat-walk>`, beyond its public members. */
export interface FigureHandle {
  readonly figure: Figure;
  /** Sets what presses on the board do, unless the open panel has a tool of its own. */
  setTool(tool: Tool | undefined): void;
  /** Takes the changes that the figure's own controls make to the scene, which otherwise set its attributes. */
  onEdit(edit: (name: string, value: string) => void): void;
  /** Puts a tested program's table into the check panel. */
  pasteTable(text: string): void;
  /** Called after each time that the figure is drawn. */
  onDraw: (() => void) | undefined;
  /** What is on show: the figure, the tiles in view, and what the open panel draws on them. */
  capture(): { snapshot: Snapshot; visible: Area; marks: Marks | undefined } | undefined;
}

const handles = new WeakMap<Element, FigureHandle>();

export const handleOf = (element: Element) => handles.get(element) as FigureHandle;

/** Joins a figure to its element and its page. Actions mark it dirty, and it is drawn once a frame. */
export class Controller implements Display, HostListener, FigureHandle, Holder {
  readonly figure = new Figure(this);
  onDraw: (() => void) | undefined;
  readonly #host: HTMLElement;
  readonly #card: Card;
  #visible = false;
  #printing = false;
  /** Whether it has given its memory back, and so must not be drawn. */
  #asleep = false;
  /** Whether a script has used one of its members. */
  #asked = false;
  #frame = 0;
  /** Whether anything has changed since it was last drawn. */
  #isDirty = false;
  #drawnAt = -Infinity;

  constructor(host: HTMLElement, panels: PanelKinds) {
    handles.set(host, this);
    this.#host = host;
    this.#card = new Card(host, this.figure, panels);
    // The parser adds an element's children only after it has made the element.
    new MutationObserver(() => this.#readMarkup()).observe(host, {
      attributes: true,
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  get isSeen(): boolean {
    return this.#visible || this.#printing;
  }

  get isAwaited(): boolean {
    const result = this.figure.resultOfKeys;
    const solution = result.status === "computing" ? result.solution : undefined;
    return this.#asked && solution !== undefined && !solution.longWork?.stopped;
  }

  get bytes(): number {
    const { width, height } = this.#card.board.canvas;
    const { rows = 0, cols = 0 } = this.figure.solution?.scene.board ?? {};
    // The canvas and its colours, and a byte for the ground of each cell.
    return this.#asleep ? 0 : 5 * width * height + rows * cols;
  }

  sleep(): void {
    this.#asleep = true;
    this.figure.sleep();
    this.#card.board.release();
  }

  wake(): void {
    if (!this.#asleep) return;
    this.#asleep = false;
    this.figure.wake();
  }

  /** A script wants something of the figure, wherever on the page it is. */
  ask(): void {
    this.#readMarkup();
    this.#asked = true;
    this.figure.activate();
    this.#checkBudget();
  }

  connected(): void {
    this.#readMarkup();
    this.#readGroup();
    watchHost(this.#host, this);
    this.#card.restyle();
    // Not at once: a page may be putting it in as part of a render of its own.
    queueMicrotask(() => this.drawNow());
    this.figure.loadCore();
  }

  disconnected(): void {
    // An element that is moved is removed and inserted in one go, and should keep its work.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      unwatchHost(this.#host);
      this.#visible = this.#asleep = false;
      leaveBudget(this);
      this.#readGroup();
      this.figure.deactivate();
      this.#card.release();
    });
  }

  attributeChanged(name: string, value: string | null): void {
    this.figure.setKey(name, (name === "model" ? modelTextOf(this.#host) : value) ?? undefined);
    if (name === "group") this.#readGroup();
    this.wake();
    if (mayAffectStyle(name)) this.#card.restyle();
  }

  #readGroup(): void {
    this.figure.joinGroup(this.#host.isConnected ? this.figure.keys.group?.trim() : undefined);
  }

  /** Reads what `attributeChanged` is not called for: a model among the children, and misspelt keys. */
  #readMarkup(): void {
    const [host, { keys }] = [this.#host, this.figure];
    const text = modelTextOf(host);
    if (text !== (keys.model ?? null)) this.attributeChanged("model", text);
    for (const name of new Set([...host.getAttributeNames(), ...Object.keys(keys)].filter(isMisspeltKey))) {
      const value = host.getAttribute(name);
      if (value !== (keys[name] ?? null)) this.attributeChanged(name, value);
    }
  }

  setTool(tool: Tool | undefined): void {
    this.#card.pageTool = tool;
  }

  onEdit(edit: (name: string, value: string) => void): void {
    this.#card.editKey = edit;
  }

  edit(name: string, value: string): void {
    this.#card.editKey(name, value);
  }

  pasteTable(text: string): void {
    this.#card.pasteTable(text);
  }

  capture() {
    return this.#card.capture();
  }

  visibilityChanged(visible: boolean): void {
    this.#visible = visible;
    this.#checkBudget();
    if (!visible) return;
    this.wake();
    this.figure.activate();
    this.invalidate();
  }

  restyle(): void {
    this.#card.restyle();
    if (this.#visible) this.invalidate();
  }

  print(printing: boolean): void {
    this.#printing = printing;
    this.#card.restyle();
    if (printing) hurry(PRINT_TIME);
    this.wake();
    this.figure.activate();
    this.figure.update();
    this.drawNow();
  }

  invalidate(): void {
    this.#isDirty = true;
    this.#frame ||= requestAnimationFrame((now) => {
      this.#frame = 0;
      enterFrame(now);
      // The player waits for a picture that is still being computed.
      if (this.figure.solution && this.#card.board.isCurrent) this.figure.tick(now);
      if (this.#isDirty) this.drawNow();
      this.figure.announce();
    });
  }

  drawNow(): void {
    if (!this.#host.isConnected) return;
    this.#checkBudget();
    if (this.#asleep) return;
    this.#isDirty = false;
    this.#drawnAt = performance.now();
    const moving = this.#draw();
    this.figure.group?.drawn();
    this.figure.solution?.cancelUnasked();
    this.onDraw?.();
    if ((moving || this.figure.state.playing) && this.#visible) this.invalidate();
  }

  /** Says whether another frame must follow. */
  #draw(): boolean {
    try {
      return call(() => this.#card.draw({ printing: this.#printing }));
    } catch (error) {
      if (!(error instanceof HeatwalkError) || !this.figure.solution) throw error;
      this.figure.fail(error);
      return false;
    }
  }

  #checkBudget(): void {
    if (this.figure.wasm === "running" && this.#host.isConnected) checkBudget(this);
  }

  progressed(): void {
    this.#checkBudget();
    if (this.#visible && performance.now() > this.#drawnAt + PROGRESS_INTERVAL) this.invalidate();
  }

  stepChanged(step: number): void {
    this.#dispatch("heatwalk-step", { step });
  }

  cellChanged(): void {
    this.#dispatch("heatwalk-select", { cell: this.cell, step: this.figure.step });
  }

  /** The selected cell's values. Keys that have not been read yet are read first, where that is possible. */
  get cell(): StatePart[] | undefined {
    const { figure } = this;
    if (figure.wasm === "running") figure.update();
    const { solution, look, keys } = figure;
    if (solution && !figure.isStale) return look?.cell && cellParts(solution.scene, look.cell);
    const parts = /[\p{L}'"{/]/u.test(keys.cell ?? "") ? partsOf(keys.cell ?? "") : keys.cell?.match(/-?\d+/g);
    return parts?.map((part) =>
      !/^-?\d+$/.test(part) ? part : Number.isSafeInteger(Number(part)) ? Number(part) : BigInt(part),
    );
  }

  #dispatch(type: string, detail: object): void {
    this.#host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  allowsAutoplay(): boolean {
    return !prefersReducedMotion();
  }
}
