import type { CanvasTheme } from "../board/canvas-theme.js";
import { drawFrame } from "../board/draw.js";
import type { Frame } from "../board/frame.js";
import { Geometry } from "../board/geometry.js";
import type { Marks } from "../board/marks.js";
import { between, ease } from "../board/motion.js";
import { withNotes } from "../board/pointed.js";
import { clamp, cornersOf, cropOf } from "../board/tiles.js";
import { blend, type Heat, regrid, type Tint, tintOf } from "../board/tint.js";
import {
  decisionTask,
  type Ends,
  heatTask,
  labelTask,
  measureOf,
  needsDecisions,
  needsExact,
  needsResidues,
  residueTask,
  viewportOf,
} from "../board/viewport.js";
import { visibleArea } from "../board/zoom.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { Answer } from "../figure/solution.js";
import type { Area, SceneInfo } from "../generated/core.js";

/** iOS leaves a larger canvas blank. */
const MOST_PIXELS = 16_777_216;
/** Milliseconds for mass to travel, and for colours to blend where none does. */
const [TRAVEL, FADE] = [620, 240];

/** The way from what was on the screen to a new step. */
interface Tween {
  from: Tint;
  visible: Area;
  began: number;
  lasts: number;
  /** Whether it is one move forward, so that mass can travel. */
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

/** All the tiles that are seen without zoom. A cropped picture is widened to show the selected cell and the marks. */
export function wholeArea({ scene, problem, look }: Pick<Snapshot, "scene" | "problem" | "look">, marks?: Marks): Area {
  if (!problem.crop || marks?.reach) return cropOf(scene, Math.max(look.step, marks?.reach ?? 0));
  const origin = problem.axes.origin(scene);
  const spots = [
    look.cell,
    ...look.marks.flatMap(({ boxes }) => boxes.flatMap(cornersOf)),
    ...(marks?.paths?.flatMap((path) => path.spots) ?? []),
    ...(marks?.arrows?.map((arrow) => arrow.to) ?? []),
  ];
  const reaches = spots.flatMap((spot) => (spot ? [spot.row - origin.row, spot.col - origin.col].map(Math.abs) : []));
  return cropOf(scene, Math.max(look.step, ...reaches));
}

/** The milliseconds of work that the core counts for each time that a task is advanced. */
const ADVANCE = 0.5;

function exactLabels({ solution, look: { step, labels } }: Snapshot, geometry: Geometry): Answer<string[]> {
  const cost = solution.ask("labels' cost", [step, labels], (run) => run.exactCost(measureOf(labels), step));
  if (cost.pending) return { pending: true };
  const progress = (advances: number) => (advances * ADVANCE) / (cost.value ?? Infinity);
  const inputs = [step, viewportOf(geometry, "layer"), labels];
  return solution.ask("labels", inputs, (run) => labelTask(run, step, geometry, labels), progress);
}

/** The live canvas. */
export class BoardCanvas {
  readonly canvas = document.createElement("canvas");
  /** What is on the screen. */
  frame: Frame | undefined;
  /** Whether that is the step that was asked for. */
  isCurrent = false;
  /** Whether exact labels were asked for and are too large. */
  lacksExact = false;
  #target: { heat: Heat; theme: CanvasTheme; tint: Tint } | undefined;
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
    const { step, scale, labels, zoom } = look;
    if (size.width < 1 || size.height < 1) return false;
    const surface = {
      ...size,
      ratio: Math.min(devicePixelRatio * magnification, Math.sqrt(MOST_PIXELS / size.width / size.height) * 0.999),
      variant: look.variant,
      hasNotes: withNotes(look.marks).length > 0,
    };
    const visible = visibleArea(zoom, wholeArea(snapshot, marks));
    const settled = new Geometry(surface, scene, visible);
    const viewport = viewportOf(settled, scale);
    const { value: heat, error } = solution.ask("heat", [scene.history || step, viewport, ends], (run) =>
      heatTask(run, step, viewport, ends),
    );
    if (error) throw error;
    const exact = needsExact(labels, settled) ? exactLabels(snapshot, settled) : undefined;
    const inputs = [step, viewport.area];
    const residues = needsResidues(scene, labels, settled)
      ? solution.ask("residues", inputs, (run) => residueTask(run, step, settled))
      : undefined;
    const decisions = needsDecisions(scene, settled)
      ? solution.ask("decisions", inputs, (run) => decisionTask(run, step, settled)).value
      : undefined;
    this.lacksExact = Boolean(exact?.error ?? residues?.error);
    this.isCurrent = Boolean(heat);
    if (!heat) {
      if (this.frame && this.frame.scene.problem !== scene.problem) this.release();
      else if (this.frame && (isOverdue || isStale)) this.#paintBare(this.frame);
      return false;
    }

    if (!animates) this.#tween = undefined;
    const tween = animates ? this.#tweenTo(snapshot, heat, theme) : undefined;
    if (this.#target?.heat !== heat || this.#target.theme !== theme)
      this.#target = { heat, theme, tint: tintOf(heat, theme) };
    const along = tween ? ease(clamp(0, (performance.now() - tween.began) / tween.lasts, 1)) : 1;
    if (along === 1) this.#tween = undefined;
    this.frame = {
      scene,
      terrain: solution.terrain,
      step,
      geometry:
        tween && zoom.factor === 1 ? new Geometry(surface, scene, between(tween.visible, visible, along)) : settled,
      theme,
      words,
      tint: tween && !scene.history ? blend(tween.from, this.#target.tint, along) : this.#target.tint,
      labels: exact?.pending || (labels === "residue" && residues?.pending) ? "none" : labels,
      exact: exact?.value,
      residues: residues?.value,
      decisions,
      selected: look.cell,
      marks,
      pointed: look.marks,
      along: scene.history && !tween?.travels ? 1 : along,
      flows:
        tween?.travels && !scene.history && !marks?.dots
          ? solution.ask("flows", [step], (run) => run.flows(step - 1)).value
          : undefined,
    };
    if (isStale) {
      this.#paintBare(this.frame);
      return along < 1;
    }
    // The geometry and the words are made afresh each time, so what they are made from stands for them.
    const parts = Object.values({ ...this.frame, geometry: JSON.stringify([surface, visible]), words: snapshot.lang });
    if (parts.some((part, at) => part !== this.#painted[at])) this.#paint(this.frame);
    this.#painted = parts;
    return along < 1;
  }

  /** Has the next frame painted even if it is the same, as it must be when a font has loaded. */
  repaint(): void {
    this.#painted = [];
  }

  release(): void {
    this.repaint();
    this.frame = this.#target = this.#tween = undefined;
    this.canvas.width = this.canvas.height = 0;
  }

  #tweenTo({ scene, look, playing }: Snapshot, heat: Heat, theme: CanvasTheme): Tween | undefined {
    const shown = this.frame;
    if (shown?.scene !== scene || shown.theme !== theme) this.#tween = undefined;
    else if (shown.step !== look.step) {
      const beat = playing ? 1000 / look.speed : Infinity;
      const travels = look.step === shown.step + 1 && beat >= 250 && (shown.along > 0.9 || scene.history);
      const lasts = Math.min(travels && !scene.history ? TRAVEL : FADE, 0.8 * beat);
      const from = regrid(shown.tint, heat, theme);
      this.#tween =
        lasts < 40 ? undefined : { from, visible: shown.geometry.visible, began: performance.now(), lasts, travels };
    } else if (this.#target?.heat !== heat) this.#tween = undefined;
    return this.#tween;
  }

  /** Paints a frame's board and colours, without any of its values. */
  #paintBare(frame: Frame): void {
    if (this.#painted.length === 1 && this.#painted[0] === frame) return;
    const { scene, terrain, step, geometry, theme, words, tint, along } = frame;
    this.#paint({ scene, terrain, step, geometry, theme, words, tint, along, labels: "none" }, { hasLegend: false });
    this.#painted = [frame];
  }

  #paint(frame: Frame, options?: { hasLegend: boolean }): void {
    const { canvas } = this;
    const { width, height, ratio } = frame.geometry.surface;
    const pixels = { width: Math.floor(width * ratio), height: Math.floor(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    // A whole number of device pixels, so that the browser does not resample it.
    canvas.style.width = `${pixels.width / ratio}px`;
    canvas.style.height = `${pixels.height / ratio}px`;
    const ctx = canvas.getContext("2d");
    if (!ctx) return;
    ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    ctx.clearRect(0, 0, width, height);
    drawFrame(ctx, frame, options);
  }
}
