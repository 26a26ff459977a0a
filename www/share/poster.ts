// A figure as one picture: its title, answer, board, legend and timeline on a canvas.

import type { CanvasTheme } from "../board/canvas-theme.js";
import { drawFrame } from "../board/draw.js";
import type { Frame } from "../board/frame.js";
import { Geometry, type Surface } from "../board/geometry.js";
import type { Marks } from "../board/marks.js";
import { withNotes } from "../board/pointed.js";
import { clamp } from "../board/tiles.js";
import { tintOf } from "../board/tint.js";
import {
  authorsEnds,
  decisionTask,
  heatTask,
  labelTask,
  needsDecisions,
  needsExact,
  needsResidues,
  residueTask,
  viewportOf,
} from "../board/viewport.js";
import { wholeArea } from "../element/board-canvas.js";
import { pictureNotes } from "../element/picture-notes.js";
import { balanceText, pathsText } from "../element/summary.js";
import { HeatwalkError } from "../engine/error.js";
import { sceneOf } from "../engine/keys.js";
import { perform, type Task } from "../engine/slices.js";
import { congruence, headlineText, inFull } from "../figure/headline.js";
import { oncePrepared } from "../figure/prepared.js";
import { Solution } from "../figure/solution.js";
import type { Area, Headline } from "../generated/core.js";
import { problemOf } from "../problems/problems.js";
import { sceneWords } from "../problems/scene-words.js";
import { peaksOf } from "../ui/bars.js";
import { defaultCanvasTheme } from "../ui/default-canvas-theme.js";
import { type Footnote, Footnotes, wrapped } from "./footnotes.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";

const MARGIN = 18;
/** The heights of what stands above and below the board. */
const [HEAD, FOOT] = [86, 48];
/** The height of the line that counts paths, and of the one that gives a residue. */
const TALLY = 20;
/** The font of the title, and the height of each further line of an author's heading. */
const [TITLE, TITLE_LINE] = ["700 18px", 24];
const MOST_BARS = 60;

/** All that is drawn for one moment. */
export interface Still extends Frame {
  /** The step that the text and the timeline describe. */
  caption: { step: number; headline: Headline; residue?: number | undefined };
  /** What the reader must know of this step's picture, and not of every step's. */
  notes: string[];
}

interface Layout extends Omit<Surface, "height"> {
  footnotes?: Footnote[];
}

const countsPaths = ({ scene, look }: SharedFigure) => scene.ask === "paths" || look.labels === "paths";

const drawingOf = ({ scene, look, lang }: SharedFigure) => ({
  scene,
  words: sceneWords(scene, lang),
  scale: look.scale,
  hasEnds: Boolean(authorsEnds(look)),
});

export class Poster {
  readonly canvas = document.createElement("canvas");
  readonly ctx = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  /** The board's part of the canvas. */
  readonly surface: Surface;
  readonly solution: Solution;
  readonly #shared: SharedFigure;
  readonly #signal: AbortSignal;
  readonly #theme: CanvasTheme;
  readonly #footnotes: Footnotes;
  /** What the reader must know of the picture at every step. */
  readonly #notes: string[];
  /** The lines of the author's heading. Without one, the title is the question, which changes with the step. */
  readonly #heading: string[];
  #heights: Float64Array = new Float64Array();

  /** Solves the scene, lends its poster to `use`, and frees it. */
  static async of<T>(
    shared: SharedFigure,
    size: Layout,
    { signal, progress }: JobControl,
    use: (poster: Poster) => Promise<T>,
  ): Promise<T> {
    const solution = new Solution(sceneOf(shared.keys), () => {});
    const { run } = solution;
    try {
      await perform(
        oncePrepared(run, () => run.answerWithSteps()),
        signal,
        () => progress(run.progress()),
      );
      solution.readScene();
      const poster = new Poster(shared, solution, size, signal);
      poster.#heights = (await perform(run.timeline(solution.scene.steps), signal)).heights;
      return await use(poster);
    } finally {
      solution.free();
    }
  }

  private constructor(
    shared: SharedFigure,
    solution: Solution,
    { width, ratio, footnotes = [] }: Layout,
    signal: AbortSignal,
  ) {
    const { scene, look, dark } = shared;
    const numbered = withNotes(look.marks).map(({ note }, at) => ({ sign: at + 1, text: note }));
    this.#shared = shared;
    this.#signal = signal;
    this.#theme = defaultCanvasTheme(dark);
    this.solution = solution;
    const room = width - 2 * MARGIN;
    const shape = scene.history ? 0.8 : clamp(0.2, scene.tiles.rows / scene.tiles.cols, 1);
    this.surface = {
      width: room,
      height: Math.round(shape * (room - 28)) + (scene.model ? 80 : 60),
      ratio,
      hasNotes: numbered.length > 0,
    };
    this.ctx.font = `${TITLE} ${this.#theme.font}`;
    this.#heading = look.heading ? wrapped(this.ctx, look.heading, room) : [];
    this.#notes = pictureNotes(drawingOf(shared));
    const notes = [...this.#notes.map((text) => ({ text })), ...numbered, ...footnotes];
    this.#footnotes = new Footnotes(this.ctx, this.#theme, room, notes);
    const head = HEAD + TITLE_LINE * Math.max(0, this.#heading.length - 1);
    const tallies = TALLY * [scene.modulus, countsPaths(shared)].filter(Boolean).length;
    const height = head + this.surface.height + tallies + this.#footnotes.height + FOOT;
    Object.assign(this.canvas, { width: width * ratio, height: height * ratio });
  }

  /** The tiles that are worth showing at a step. They take in the author's marks, and a panel's. */
  areaAt(step: number, marks?: Marks): Area {
    const { scene, look } = this.#shared;
    return wholeArea({ scene, problem: problemOf(scene), look: { ...look, step } }, marks);
  }

  async still(step: number, visible: Area): Promise<Still> {
    const { run, scene, terrain } = this.solution;
    const { look, lang } = this.#shared;
    const geometry = new Geometry(this.surface, scene, visible);
    const heat = await perform(heatTask(run, step, viewportOf(geometry, look.scale), authorsEnds(look)), this.#signal);
    const [wantsExact, wantsResidues] = [
      needsExact(look.labels, geometry),
      needsResidues(scene, look.labels, geometry),
    ];
    const exact = wantsExact ? await this.#unlessTooLarge(labelTask(run, step, geometry, look.labels)) : undefined;
    const residues = wantsResidues ? await this.#unlessTooLarge(residueTask(run, step, geometry)) : undefined;
    const decisions = needsDecisions(scene, geometry)
      ? await perform(decisionTask(run, step, geometry), this.#signal)
      : undefined;
    const residue = scene.modulus ? (await this.#unlessTooLarge(run.residue(step)))?.residue : undefined;
    const headline =
      (await this.#unlessTooLarge(run.exactHeadline(step))) ?? (await perform(run.headline(step), this.#signal));
    const [theme, words] = [this.#theme, sceneWords(scene, lang)];
    const lacksExact = (wantsExact && !exact) || (wantsResidues && !residues);
    const notes = pictureNotes({ ...drawingOf(this.#shared), block: heat.block, lacksExact });
    const shown = {
      labels: look.labels,
      exact,
      residues,
      decisions,
      selected: look.cell,
      pointed: look.marks,
      along: 1,
      caption: { step, headline, residue },
      notes: notes.filter((note) => !this.#notes.includes(note)),
    };
    return { scene, terrain, step, geometry, theme, words, tint: tintOf(heat, theme), ...shown };
  }

  draw(still: Still): void {
    const { ctx, canvas, surface } = this;
    ctx.setTransform(surface.ratio, 0, 0, surface.ratio, 0, 0);
    ctx.fillStyle = still.theme.background;
    ctx.fillRect(0, 0, canvas.width, canvas.height);
    ctx.translate(MARGIN, 0);
    this.#drawHead(still);
    ctx.translate(0, HEAD);
    ctx.save();
    // What flies off the board stays clear of the text, as it does in the live figure.
    ctx.beginPath();
    ctx.rect(0, 0, surface.width, surface.height);
    ctx.clip();
    drawFrame(ctx, still);
    ctx.restore();
    ctx.translate(0, surface.height);
    this.#footnotes.draw();
    ctx.translate(0, this.#footnotes.height);
    for (const line of this.#talliesOf(still)) {
      this.#write(line, "13px", still.theme.text, 0, 13);
      ctx.translate(0, TALLY);
    }
    this.#drawFoot(still);
  }

  /** A step that has no residue keeps an empty line for it, so that a GIF's timeline stays in place. */
  #talliesOf({ scene, words, caption: { step, headline, residue } }: Still): string[] {
    const lines = [];
    if (scene.modulus)
      lines.push(residue === undefined ? "" : congruence(scene, headline, words.caption(step), residue));
    if (countsPaths(this.#shared)) lines.push(balanceText({ ...this.#shared, words }, headline));
    return lines;
  }

  /** Exact values, unless the core finds them too large. */
  #unlessTooLarge<T>(task: Task<T>): Promise<T | undefined> {
    return perform(task, this.#signal).catch((error) => {
      if (error instanceof HeatwalkError) return undefined;
      throw error;
    });
  }

  /** Returns the width that it took. */
  #write(text: string, font: string, colour: string, x: number, y: number): number {
    const { ctx, surface } = this;
    ctx.font = `${font} ${this.#theme.font}`;
    ctx.fillStyle = colour;
    ctx.fillText(text, x, y, surface.width - x);
    return ctx.measureText(text).width;
  }

  /** Moves the origin down by the further lines of a heading. */
  #drawHead({ scene, words, theme, caption: { step, headline, residue } }: Still): void {
    for (const [at, line] of (this.#heading.length > 0 ? this.#heading : [words.title(step)]).entries()) {
      if (at > 0) this.ctx.translate(0, TITLE_LINE);
      this.#write(line, TITLE, theme.text, 0, 34);
    }
    // With a modulus, the final answer is the residue, as it is for the judge.
    const leadsWithResidue = residue !== undefined && step === scene.steps;
    const number = leadsWithResidue ? String(residue) : headlineText(scene, headline);
    const left = 12 + Math.max(117, this.#write(number, "700 28px", theme.text, 0, 71));
    this.#write(words.caption(step), "13px", theme.muted, left, 57);
    const full = Number.isNaN(headline.chance) ? words.ofGraphs().noScore : inFull(scene, headline);
    const exact = [leadsWithResidue ? headlineText(scene, headline) : full, pathsText(words, headline)];
    this.#write(exact.filter(Boolean).join(" · "), "13px", theme.muted, left, 74);
  }

  /** The step's number, and a bar for the answer at each step. */
  #drawFoot({ scene, words, theme, caption: { step }, notes }: Still): void {
    const { ctx, surface } = this;
    ctx.font = `700 13px ${theme.font}`;
    const widths = [scene.steps - 1, scene.steps].map((last) => ctx.measureText(words.stepOf(last)).width);
    const left = Math.ceil(Math.max(...widths)) + 16;
    this.#write(words.stepOf(step), "700 13px", theme.accent, 0, 28);
    if (notes.length > 0) this.#write(notes.join(" · "), "11px", theme.muted, left, 43);

    const { count, barOf, peaks, extentOf } = peaksOf(this.#heights, scene.steps, MOST_BARS);
    const edge = (bar: number) => Math.round(left + (bar * (surface.width - left)) / count);
    for (const [bar, peak] of peaks.entries()) {
      const [top, height] = extentOf(peak, 26, 2);
      ctx.fillStyle = bar === barOf(step) ? theme.accent : theme.line;
      ctx.fillRect(
        edge(bar),
        Math.round(4 + top),
        edge(bar + 1) - edge(bar) - (count > 30 ? 1 : 3),
        Math.round(height),
      );
    }
  }
}
