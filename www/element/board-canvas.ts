import type { CanvasTheme } from "../board/canvas-theme.js";
import { wholeArea } from "../board/crop.js";
import type { Item } from "../board/display-list.js";
import { type Frame, isTable, withoutValues } from "../board/frame.js";
import type { Marks } from "../board/marks.js";
import { ease, partWay } from "../board/motion.js";
import { measureOn, paint } from "../board/paint.js";
import { clamp } from "../board/tiles.js";
import { regrid } from "../board/tint.js";
import type { Ends } from "../board/viewport.js";
import { visibleArea } from "../board/zoom.js";
import { assembleFrame } from "../figure/frame.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { SceneInfo } from "../generated/core.js";

/** iOS leaves a larger canvas blank. */
const MOST_PIXELS = 16_777_216;
/** Milliseconds for mass to travel, and for colours to blend where none does. */
const [TRAVEL, FADE] = [620, 240];

/** The way from what was on the screen to a new step. */
interface Tween {
  from: Frame;
  began: number;
  lasts: number;
  /** Whether mass travels, as it does in one move forward on a board. */
  travels: boolean;
}

interface DrawOptions {
  theme: CanvasTheme;
  /** In CSS pixels. */
  size: { width: number; height: number };
  marks: Marks | undefined;
  animates: boolean;
  /** How much the page has enlarged the figure. */
  magnification: number;
  ends: Ends | undefined;
  /** Whether the snapshot is of other inputs than the reader's, so that only its board may be seen. */
  isStale: boolean;
  /** Whether the picture on the screen has waited so long for the next that it must lose its numbers. */
  isOverdue: boolean;
}

/** The live canvas. */
export class BoardCanvas {
  readonly canvas = document.createElement("canvas");
  /** What is on the screen. */
  frame: Frame | undefined;
  /** The same as it was painted, for the pointer to search. */
  items: Item[] = [];
  /** Whether that is the step that was asked for. */
  isCurrent = false;
  /** Whether exact labels were asked for and are too large. */
  lacksExact = false;
  #tween: Tween | undefined;
  /** The parts of the frame that was painted last. A frame with the same parts need not be painted again. */
  #painted: unknown[] = [];

  /** How far the animation into a step has come. Undefined unless the screen has this scene's picture of that step. */
  along(scene: SceneInfo, step: number): number | undefined {
    return this.frame?.scene === scene && this.frame.step === step ? this.frame.along : undefined;
  }

  /** Draws a frame, and says whether another must follow. It throws if the core refuses the layer. */
  draw(snapshot: Snapshot, options: DrawOptions): boolean {
    const { theme, size, marks, animates, magnification, ends, isStale, isOverdue } = options;
    const { solution, scene, look, words } = snapshot;
    const { step, zoom, variant } = look;
    if (size.width < 1 || size.height < 1) return false;
    const ratio = Math.min(devicePixelRatio * magnification, Math.sqrt(MOST_PIXELS / size.width / size.height) * 0.999);
    const [surface, visible] = [{ ...size, ratio, variant }, visibleArea(zoom, wholeArea(snapshot, marks))];
    const { frame, lacksExact } = assembleFrame(solution, { look, surface, visible, ends, theme, words, marks });
    this.lacksExact = lacksExact;
    this.isCurrent = Boolean(frame);
    if (!frame) {
      if (this.frame && this.frame.scene.problem !== scene.problem) this.release();
      else if (this.frame && (isOverdue || isStale)) this.#paintBare(this.frame);
      return false;
    }

    const tween = animates ? this.#tweenTo(frame, snapshot) : undefined;
    const along = tween ? ease(clamp(0, (performance.now() - tween.began) / tween.lasts, 1)) : 1;
    this.#tween = along < 1 ? tween : undefined;
    this.frame = frame;
    if (tween && along < 1) {
      const asksFlows = tween.travels && isTable(frame) && !marks?.dots;
      const flows = asksFlows ? solution.ask("flows", [step], (run) => run.flows(step - 1)).value : undefined;
      this.frame = partWay(tween.from, { ...frame, flows }, along);
    }
    if (isStale) {
      this.#paintBare(this.frame);
      return along < 1;
    }
    // The geometry and the words are made afresh each time, so what they are made from stands for them.
    const parts = Object.values({
      ...this.frame,
      geometry: 0,
      surface: JSON.stringify([surface, visible]),
      words: snapshot.lang,
    });
    if (parts.length !== this.#painted.length || parts.some((part, at) => part !== this.#painted[at]))
      this.#paint(this.frame);
    this.#painted = parts;
    return along < 1;
  }

  /** Has the next frame painted even if it is the same, as it must be when a font has loaded. */
  repaint(): void {
    this.#painted = [];
  }

  release(): void {
    this.repaint();
    this.frame = this.#tween = undefined;
    this.items = [];
    this.canvas.width = this.canvas.height = 0;
  }

  #tweenTo(frame: Frame, { look, playing }: Snapshot): Tween | undefined {
    const [shown, { scene, step, theme }] = [this.frame, frame];
    if (shown?.scene !== scene || shown.theme !== theme || shown.layOut !== frame.layOut) return undefined;
    const isOnTable = isTable(shown) && isTable(frame);
    if (shown.step === step) return !isOnTable || shown.tint.heat === frame.tint.heat ? this.#tween : undefined;
    const beat = playing ? 1000 / look.speed : Infinity;
    const isOneMove = step === shown.step + 1 && beat >= 250;
    const reusesTiles = !isOnTable || frame.geometry.projection.reusesTiles;
    const travels = reusesTiles && isOneMove && shown.along > 0.9;
    const lasts = Math.min(travels ? TRAVEL : FADE, 0.8 * beat);
    if (lasts < 40 || !(reusesTiles || isOneMove)) return undefined;
    // A zoomed picture does not change its crop with the step.
    const table = isOnTable && {
      tint: regrid(shown.tint, frame.tint.heat, theme),
      geometry: (look.zoom.factor > 1 ? frame : shown).geometry,
    };
    return { from: { ...shown, ...table, before: undefined }, began: performance.now(), lasts, travels };
  }

  #paintBare(frame: Frame): void {
    if (this.#painted.length === 1 && this.#painted[0] === frame) return;
    this.#paint(withoutValues(frame));
    this.#painted = [frame];
  }

  #paint(frame: Frame): void {
    const { canvas } = this;
    const { width, height, ratio } = frame.surface;
    const pixels = { width: Math.floor(width * ratio), height: Math.floor(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    // A whole number of device pixels, so that the browser does not resample it.
    canvas.style.width = `${pixels.width / ratio}px`;
    canvas.style.height = `${pixels.height / ratio}px`;
    const ctx = canvas.getContext("2d");
    if (!ctx) return;
    ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    ctx.clearRect(0, 0, width, height);
    this.items = frame.layOut(measureOn(ctx));
    paint(ctx, this.items);
  }
}
