// A figure as one picture: its title, answer, board, legend and timeline on a canvas.
import { drawFrame, type Frame, type Pen } from "../board/frame.js";
import { Geometry, type Surface } from "../board/geometry.js";
import type { Ink } from "../board/ink.js";
import { heatTask, labelTask, needsExact } from "../board/lens.js";
import { clamp } from "../board/tiles.js";
import { tintOf } from "../board/tint.js";
import { HeatwalkError } from "../engine/error.js";
import { sceneOf } from "../engine/keys.js";
import { perform } from "../engine/slices.js";
import { peaksOf } from "../figure/bars.js";
import { ownInk } from "../figure/own-ink.js";
import { Solution } from "../figure/solution.js";
import { headlinePercent, inFull } from "../figure/summary.js";
import type { Area, Headline, Task } from "../generated/core.js";
import { aimOf, figureWords } from "../locale/figure.js";
import type { Subject, Watch } from "./subject.js";

const MARGIN = 18;
/** The heights of what stands above and below the board. */
const [HEAD, FOOT] = [86, 48];
const MOST_BARS = 60;

/** All that is drawn for one moment. */
export interface Still extends Frame {
  /** What the text and the timeline tell of. */
  caption: { step: number; headline: Headline };
}

export class Poster {
  readonly canvas = document.createElement("canvas");
  readonly pen = this.canvas.getContext("2d", { willReadFrequently: true }) as Pen;
  /** The board's part of the canvas. */
  readonly surface: Surface;
  readonly solution: Solution;
  readonly #subject: Subject;
  readonly #signal: AbortSignal;
  readonly #ink: Ink;
  #success: Float64Array = new Float64Array();

  /** Solves the scene, lends its poster to `use`, and frees it. */
  static async of<T>(
    subject: Subject,
    size: Omit<Surface, "height">,
    { signal, progress }: Watch,
    use: (poster: Poster) => Promise<T>,
  ): Promise<T> {
    const poster = new Poster(subject, size, signal);
    const { run } = poster.solution;
    try {
      await perform(run.answer(), signal, () => progress(run.progress()));
      poster.#success = (await perform(run.timeline(), signal)).success;
      return await use(poster);
    } finally {
      poster.solution.free();
    }
  }

  private constructor(subject: Subject, { width, ratio }: Omit<Surface, "height">, signal: AbortSignal) {
    const { keys, facts, dark } = subject;
    this.#subject = subject;
    this.#signal = signal;
    this.#ink = ownInk(dark);
    this.solution = new Solution(sceneOf(keys), () => {});
    const room = width - 2 * MARGIN;
    const shape = facts.history ? 0.8 : clamp(0.2, facts.tiles.rows / facts.tiles.cols, 1);
    this.surface = { width: room, height: Math.round(shape * (room - 28)) + 60, ratio };
    Object.assign(this.canvas, { width: width * ratio, height: (HEAD + this.surface.height + FOOT) * ratio });
  }

  async still(step: number, view: Area): Promise<Still> {
    const { run, facts, terrain } = this.solution;
    const { look, lang } = this.#subject;
    const geometry = new Geometry(this.surface, facts, view);
    const heat = await perform(heatTask(run, step, geometry, look.scale), this.#signal);
    const exact = needsExact(look.labels, geometry)
      ? await this.#ifSmall(labelTask(run, step, geometry, look.labels))
      : undefined;
    const headline =
      (await this.#ifSmall(run.headline(step, true))) ?? (await perform(run.headline(step, false), this.#signal));
    const [ink, words] = [this.#ink, figureWords[lang]];
    const shown = { labels: look.labels, exact, selected: look.cell, along: 1, caption: { step, headline } };
    return { facts, terrain, step, geometry, ink, words, tint: tintOf(heat, ink), ...shown };
  }

  draw(still: Still): void {
    const { pen, canvas, surface } = this;
    pen.setTransform(surface.ratio, 0, 0, surface.ratio, 0, 0);
    pen.fillStyle = still.ink.background;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.translate(MARGIN, 0);
    this.#drawHead(still);
    pen.translate(0, HEAD);
    pen.save();
    // What flies off the board stays clear of the text, as it does in the live figure.
    pen.beginPath();
    pen.rect(0, 0, surface.width, surface.height);
    pen.clip();
    drawFrame(pen, still);
    pen.restore();
    pen.translate(0, surface.height);
    this.#drawFoot(still);
  }

  /** Exact values, unless the core finds them too large. */
  #ifSmall<T>(task: Task<T>): Promise<T | undefined> {
    return perform(task, this.#signal).catch((error) => {
      if (error instanceof HeatwalkError) return undefined;
      throw error;
    });
  }

  /** Returns the width that it took. */
  #write(text: string, font: string, colour: string, x: number, y: number): number {
    const { pen, surface } = this;
    pen.font = `${font} ${this.#ink.font}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y, surface.width - x);
    return pen.measureText(text).width;
  }

  #drawHead({ facts, words, ink, caption: { step, headline } }: Still): void {
    this.#write(words.title(facts, step), "700 18px", ink.text, 0, 34);
    const left = 12 + Math.max(117, this.#write(headlinePercent(headline), "700 28px", ink.text, 0, 71));
    this.#write(words.after(facts, words.success[aimOf(facts)], step), "13px", ink.muted, left, 57);
    this.#write(inFull(headline), "13px", ink.muted, left, 74);
  }

  /** The step's number, and a bar for the chance of success at each step. */
  #drawFoot({ facts, words, ink, tint, caption: { step } }: Still): void {
    const { pen, surface } = this;
    pen.font = `700 13px ${ink.font}`;
    const left = Math.ceil(pen.measureText(words.stepOf(facts, facts.steps)).width) + 16;
    this.#write(words.stepOf(facts, step), "700 13px", ink.accent, 0, 28);
    const [rows, cols] = tint.heat.block;
    if (rows * cols > 1) this.#write(words.reduced(rows, cols), "11px", ink.muted, left, 43);

    const { count, barOf, peaks, highest } = peaksOf(this.#success, facts.steps, MOST_BARS);
    const edge = (bar: number) => Math.round(left + (bar * (surface.width - left)) / count);
    for (const [bar, peak] of peaks.entries()) {
      const height = peak > 0 ? Math.round(2 + (24 * peak) / highest) : 1;
      pen.fillStyle = bar === barOf(step) ? ink.accent : ink.line;
      pen.fillRect(edge(bar), 30 - height, edge(bar + 1) - edge(bar) - (count > 30 ? 1 : 3), height);
    }
  }
}
