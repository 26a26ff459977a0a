// A figure as one picture: its title, answer, board, legend and timeline on a canvas.

import { type CanvasTheme, fontOf } from "../board/canvas-theme.js";
import { wholeArea } from "../board/crop.js";
import { type Font, group, type Item, type Point, rect, text } from "../board/display-list.js";
import type { Frame } from "../board/frame.js";
import type { Surface } from "../board/geometry.js";
import { layOut } from "../board/layout.js";
import type { Marks } from "../board/marks.js";
import { measureOn, paint } from "../board/paint.js";
import { withNotes } from "../board/pointed.js";
import { projectionOf } from "../board/projection.js";
import { clamp } from "../board/tiles.js";
import { authorsEnds } from "../board/viewport.js";
import { pictureNotes } from "../element/picture-notes.js";
import { balanceText, pathsText } from "../element/summary.js";
import { HeatwalkError } from "../engine/error.js";
import { sceneOf } from "../engine/keys.js";
import { perform, type Task } from "../engine/slices.js";
import { completeFrame } from "../figure/frame.js";
import { congruence, headlineText, inFull } from "../figure/headline.js";
import { oncePrepared } from "../figure/prepared.js";
import { Solution } from "../figure/solution.js";
import type { Area, Headline } from "../generated/core.js";
import { sceneWords } from "../problems/scene-words.js";
import { peaksOf } from "../ui/bars.js";
import { defaultCanvasTheme } from "../ui/default-canvas-theme.js";
import { type Footnote, layOutFootnotes, wrapped } from "./footnotes.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";

const MARGIN = 18;
/** The heights of what stands above and below the board. */
const [HEAD, FOOT] = [86, 48];
/** The height of the line that counts paths, and of the one that gives a residue. */
const TALLY = 20;
/** The size of the title, and the height of each further line of an author's heading. */
const [TITLE, TITLE_LINE] = [18, 24];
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
  readonly #measure = measureOn(this.ctx);
  readonly #footnotes: { items: Item[]; height: number };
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
    const shape = projectionOf(scene).hasSquareTiles ? clamp(0.2, scene.tiles.rows / scene.tiles.cols, 1) : 0.8;
    this.surface = { width: room, height: Math.round(shape * (room - 28)) + (scene.model ? 80 : 60), ratio };
    this.#heading = look.heading ? wrapped(look.heading, this.#measure, fontOf(this.#theme, TITLE, 700), room) : [];
    this.#notes = pictureNotes(drawingOf(shared));
    const notes = [...this.#notes.map((text) => ({ text })), ...numbered, ...footnotes];
    this.#footnotes = layOutFootnotes(notes, this.#theme, this.#measure, room);
    const head = HEAD + TITLE_LINE * Math.max(0, this.#heading.length - 1);
    const tallies = TALLY * [scene.modulus, countsPaths(shared)].filter(Boolean).length;
    const height = head + this.surface.height + tallies + this.#footnotes.height + FOOT;
    Object.assign(this.canvas, { width: width * ratio, height: height * ratio });
  }

  /** Unless `visible` says otherwise, it shows the tiles that the step and the marks need. */
  async still(step: number, marks?: Marks, visible?: Area): Promise<Still> {
    const { solution, surface } = this;
    const { run, scene } = solution;
    const look = { ...this.#shared.look, step };
    const drawing = drawingOf(this.#shared);
    visible ??= wholeArea({ scene, look }, marks);
    const request = {
      look,
      surface,
      visible,
      marks,
      ends: authorsEnds(look),
      theme: this.#theme,
      words: drawing.words,
    };
    const { frame, lacksExact } = await completeFrame(solution, request, this.#signal);
    const residue = scene.modulus ? (await this.#unlessTooLarge(run.residue(step)))?.residue : undefined;
    const headline =
      (await this.#unlessTooLarge(run.exactHeadline(step))) ?? (await perform(run.headline(step), this.#signal));
    const notes = pictureNotes({ ...drawing, block: frame.tint.heat.block, lacksExact });
    return {
      ...frame,
      caption: { step, headline, residue },
      notes: notes.filter((note) => !this.#notes.includes(note)),
    };
  }

  draw(still: Still): void {
    const { ratio } = this.surface;
    this.ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    paint(this.ctx, this.#layOut(still));
  }

  #layOut(still: Still): Item[] {
    const { canvas, surface } = this;
    const { words, theme, caption } = still;
    const items: Item[] = [
      rect([0, 0, canvas.width / surface.ratio, canvas.height / surface.ratio], { fill: theme.background }),
    ];
    let top = 0;
    const stack = (part: Item[], height: number) => {
      items.push(group(part, { offset: [MARGIN, top] }));
      top += height;
    };
    const titles = this.#heading.length > 0 ? this.#heading : [words.title(caption.step)];
    for (const title of titles) stack([this.#line(title, [0, 34], theme.text, fontOf(theme, TITLE, 700))], TITLE_LINE);
    stack(this.#answer(still), HEAD - TITLE_LINE);
    // What flies off the board stays clear of the text, as it does in the live figure.
    stack([group(layOut(still, this.#measure), { clip: [[0, 0, surface.width, surface.height]] })], surface.height);
    stack(this.#footnotes.items, this.#footnotes.height);
    for (const tally of this.#talliesOf(still)) stack([this.#line(tally, [0, 13], theme.text)], TALLY);
    stack(this.#foot(still), FOOT);
    return items;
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

  #line(line: string, at: Point, fill: string, font: Font = fontOf(this.#theme, 13)): Item {
    return text(line, at, { font, fill, baseline: "alphabetic", maxWidth: this.surface.width - at[0] });
  }

  #answer({ scene, words, theme, caption: { step, headline, residue } }: Still): Item[] {
    // With a modulus, the final answer is the residue, as it is for the judge.
    const leadsWithResidue = residue !== undefined && step === scene.steps;
    const number = leadsWithResidue ? String(residue) : headlineText(scene, headline);
    const font = fontOf(theme, 28, 700);
    const left = 12 + Math.max(117, this.#measure(number, font));
    const full = Number.isNaN(headline.chance) ? words.asked.noScore : inFull(scene, headline);
    const exact = [leadsWithResidue ? headlineText(scene, headline) : full, pathsText(words, headline)];
    return [
      this.#line(number, [0, 47], theme.text, font),
      this.#line(words.caption(step), [left, 33], theme.muted),
      this.#line(exact.filter(Boolean).join(" · "), [left, 50], theme.muted),
    ];
  }

  /** The step's number, and a bar for the answer at each step. */
  #foot({ scene, words, theme, caption: { step }, notes }: Still): Item[] {
    const font = fontOf(theme, 13, 700);
    const widths = [scene.steps - 1, scene.steps].map((last) => this.#measure(words.stepOf(last), font));
    const left = Math.ceil(Math.max(...widths)) + 16;
    const items = [this.#line(words.stepOf(step), [0, 28], theme.accent, font)];
    if (notes.length > 0) items.push(this.#line(notes.join(" · "), [left, 43], theme.muted, fontOf(theme, 11)));

    const { count, barOf, peaks, extentOf } = peaksOf(this.#heights, scene.steps, MOST_BARS);
    const edge = (bar: number) => Math.round(left + (bar * (this.surface.width - left)) / count);
    for (const [bar, peak] of peaks.entries()) {
      const [top, height] = extentOf(peak, 26, 2);
      const width = edge(bar + 1) - edge(bar) - (count > 30 ? 1 : 3);
      const fill = bar === barOf(step) ? theme.accent : theme.line;
      items.push(rect([edge(bar), Math.round(4 + top), width, Math.round(height)], { fill }));
    }
    return items;
  }
}
