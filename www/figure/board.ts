import { drawFrame, type Frame } from "../board/frame.js";
import { Geometry, type Surface } from "../board/geometry.js";
import type { Ink } from "../board/ink.js";
import { coverOf, heatTask, labelTask, needsExact } from "../board/lens.js";
import type { Marks } from "../board/marks.js";
import { clamp, cropOf } from "../board/tiles.js";
import { blend, type Heat, regrid, type Tint, tintOf } from "../board/tint.js";
import { Zoom } from "../board/zoom.js";
import type { Area, Facts } from "../generated/core.js";
import { prefersStillness } from "./player.js";
import type { Stage } from "./stage.js";

/** iOS leaves a larger canvas blank. */
const MOST_PIXELS = 16_777_216;
/** Milliseconds for mass to travel, and for colours to blend where none does. */
const [TRAVEL, FADE] = [620, 240];

/** The way from what was on the screen to a new step. */
interface Tween {
  from: Tint;
  view: Area;
  began: number;
  lasts: number;
  /** Whether it is one move forward, so that mass can travel. */
  travels: boolean;
}

export const ease = (time: number) => time * time * (3 - 2 * time);

export function between(from: Area, to: Area, along: number): Area {
  const mix = (side: keyof Area) => from[side] + (to[side] - from[side]) * along;
  return { top: mix("top"), left: mix("left"), rows: mix("rows"), cols: mix("cols") };
}

/** The live canvas. */
export class Board {
  readonly canvas = document.createElement("canvas");
  zoom = new Zoom();
  /** What is on the screen. */
  frame: Frame | undefined;
  /** Whether that is the step that was asked for. */
  isCurrent = false;
  /** Whether exact labels were asked for and are too large. */
  lacksExact = false;
  #target: { heat: Heat; ink: Ink; tint: Tint } | undefined;
  #tween: Tween | undefined;

  /** All that could be seen without zoom. */
  crop({ facts, look }: Stage, marks?: Marks): Area {
    if (facts.problem !== "robot" || marks?.reach) return cropOf(facts, Math.max(look.step, marks?.reach ?? 0));
    const spots = [
      look.cell,
      ...(marks?.paths?.flatMap((path) => path.spots) ?? []),
      ...(marks?.arrows?.map((arrow) => arrow.to) ?? []),
    ];
    const reaches = spots.flatMap((spot) =>
      spot ? [spot.row - facts.steps, spot.col - facts.steps].map(Math.abs) : [],
    );
    return cropOf(facts, Math.max(look.step, ...reaches));
  }

  /** Whether the screen has this scene's picture of this step. */
  shows({ facts, look }: Stage): boolean {
    return this.frame?.facts === facts && this.frame.step === look.step;
  }

  /** Draws a frame, and says whether another must follow. */
  draw(stage: Stage, ink: Ink, size: { width: number; height: number }, marks?: Marks): boolean {
    const { solution, facts, look, words } = stage;
    const { step, scale, labels } = look;
    if (size.width < 1 || size.height < 1) return false;
    if (this.frame && !sameTiles(this.frame.facts, facts)) this.zoom = new Zoom();
    const surface = {
      ...size,
      ratio: Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / size.width / size.height) * 0.999),
    };
    const view = this.zoom.view(this.crop(stage, marks));
    const settled = new Geometry(surface, facts, view);
    const lens = [coverOf(view), settled.block, scale];
    const heat = solution.ask("heat", [facts.history || step, lens], (run) =>
      heatTask(run, step, settled, scale),
    ).value;
    const exact = needsExact(labels, settled)
      ? solution.ask("labels", [step, lens, labels], (run) => labelTask(run, step, settled, labels))
      : undefined;
    this.lacksExact = Boolean(exact?.error);
    this.isCurrent = Boolean(heat);
    if (!heat) return false;

    const tween = this.#tweenTo(stage, heat, ink);
    if (this.#target?.heat !== heat || this.#target.ink !== ink) this.#target = { heat, ink, tint: tintOf(heat, ink) };
    const along = tween ? ease(clamp(0, (performance.now() - tween.began) / tween.lasts, 1)) : 1;
    if (along === 1) this.#tween = undefined;
    this.frame = {
      facts,
      terrain: solution.terrain,
      step,
      geometry:
        tween && this.zoom.factor === 1 ? new Geometry(surface, facts, between(tween.view, view, along)) : settled,
      ink,
      words,
      tint: tween && !facts.history ? blend(tween.from, this.#target.tint, along) : this.#target.tint,
      labels: exact?.pending ? "none" : labels,
      exact: exact?.value,
      selected: look.cell,
      marks,
      along: facts.history && !tween?.travels ? 1 : along,
      flows:
        tween?.travels && !facts.history && !marks?.dots
          ? solution.ask("flows", [step], (run) => run.flows(step - 1)).value
          : undefined,
    };
    this.#paint(this.frame, surface);
    return along < 1;
  }

  release(): void {
    this.frame = this.#target = this.#tween = undefined;
    this.canvas.width = this.canvas.height = 0;
  }

  #tweenTo({ figure, facts, look }: Stage, heat: Heat, ink: Ink): Tween | undefined {
    const shown = this.frame;
    if (shown?.facts !== facts || shown.ink !== ink || prefersStillness() || figure.printing) this.#tween = undefined;
    else if (shown.step !== look.step) {
      const beat = figure.player.playing ? 1000 / look.speed : Infinity;
      const travels = look.step === shown.step + 1 && beat >= 250 && (shown.along > 0.9 || facts.history);
      const lasts = Math.min(travels && !facts.history ? TRAVEL : FADE, 0.8 * beat);
      const from = regrid(shown.tint, heat, ink);
      this.#tween =
        lasts < 40 ? undefined : { from, view: shown.geometry.view, began: performance.now(), lasts, travels };
    } else if (this.#target?.heat !== heat) this.#tween = undefined;
    return this.#tween;
  }

  #paint(frame: Frame, { width, height, ratio }: Surface): void {
    const { canvas } = this;
    const pixels = { width: Math.floor(width * ratio), height: Math.floor(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    // A whole number of device pixels, so that the browser does not resample it.
    canvas.style.width = `${pixels.width / ratio}px`;
    canvas.style.height = `${pixels.height / ratio}px`;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.clearRect(0, 0, width, height);
    drawFrame(pen, frame);
  }
}

const sameTiles = (a: Facts, b: Facts) =>
  a.problem === b.problem && a.tiles.rows === b.tiles.rows && a.tiles.cols === b.tiles.cols;
