// A figure as one picture: its title, answer, board, legend and timeline as a display list. It needs no DOM.

import { type CanvasTheme, fontOf } from "../board/canvas-theme.js";
import { wholeArea } from "../board/crop.js";
import { type Font, group, type Item, type Measure, type Point, rect, text } from "../board/display-list.js";
import { type Frame, isTable } from "../board/frame.js";
import type { Surface } from "../board/geometry.js";
import type { Marks } from "../board/marks.js";
import { withNotes } from "../board/pointed.js";
import { projectionOf } from "../board/projection.js";
import { clamp } from "../board/tiles.js";
import { authorsEnds } from "../board/viewport.js";
import { wrapped } from "../board/wrap.js";
import { HeatwalkError } from "../engine/error.js";
import { flat, type Keys, sceneOf } from "../engine/keys.js";
import { perform, type Task } from "../engine/slices.js";
import { balanceText, pathsText } from "../figure/balance.js";
import { completeFrame } from "../figure/frame.js";
import { congruence, headlineText, inFull } from "../figure/headline.js";
import { pictureNotes } from "../figure/picture-notes.js";
import { oncePrepared } from "../figure/prepared.js";
import { Solution } from "../figure/solution.js";
import { isWide, pictureOf, sweepOf, trackOf } from "../figure/track.js";
import type { Area, Headline, Look } from "../generated/core.js";
import { paramsWith } from "../problems/model.js";
import { sceneWords } from "../problems/scene-words.js";
import { peaksOf } from "../ui/bars.js";
import { type Footnote, layOutFootnotes } from "./footnotes.js";
import type { JobControl, SharedFigure } from "./shared-figure.js";
import { shareWords } from "./words.js";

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
  caption: { step: number; stop: number; headline: Headline; residue?: number | undefined };
  /** What the reader must know of this step's picture, and not of every step's. */
  notes: string[];
}

/** What a poster is of. */
export type Subject = Pick<SharedFigure, "keys" | "scene" | "look" | "lang" | "marks"> &
  Partial<Pick<SharedFigure, "visible">>;

/** What it is drawn on. With the variant `board` it has only the picture, and with `compact` no timeline. */
interface Medium extends Omit<Surface, "height"> {
  measure: Measure;
  theme: CanvasTheme;
  /** Whether it shows what the open panel draws. */
  hasPanel?: boolean;
}

/** The key to the numbers of another step, which an open panel writes into dashed cells and a picture has no panel to explain. */
function keyTo({ marks, scene, look, lang }: Subject): Footnote[] {
  const step = marks?.boxes?.find(({ style, text }) => style === "dashed" && text)?.at.step ?? look.step;
  if (step === look.step) return [];
  const sentence = shareWords[lang].picture[step < look.step ? "earlier" : "later"];
  return [{ sign: "dashed", text: sentence(sceneWords(scene, lang).when(step)) }];
}

const countsPaths = ({ scene, look }: Subject) => scene.ask === "paths" || look.labels === "paths";

const drawingOf = ({ scene, look, lang }: Subject) => ({
  scene,
  words: sceneWords(scene, lang, look),
  scale: look.scale,
  hasEnds: Boolean(authorsEnds(look)),
});

/** Solves a scene as far as a picture of it needs. The caller must free it. */
export async function solved(keys: Keys, { signal, progress }: JobControl): Promise<Solution> {
  const solution = new Solution(keys, () => {});
  const { run } = solution;
  try {
    await perform(
      oncePrepared(run, () => run.answerWithSteps()),
      signal,
      () => progress(run.progress()),
    );
  } catch (error) {
    solution.free();
    throw error;
  }
  solution.readScene();
  return solution;
}

/** Whether its picture is a board or a history, with the notes and the shape of one. */
export const isPlainTable = ({ scene, look }: Subject) => pictureOf(scene, look) === "table" && !scene.fills;

/** The height of its picture. */
function heightOf(shared: Subject, width: number, variant: Surface["variant"]): number {
  const { scene, look } = shared;
  if (!isPlainTable(shared)) return Math.round(Math.max(200, width * (isWide(scene, look) ? 0.62 : 1)));
  const shape = projectionOf(scene).hasSquareTiles ? clamp(0.2, scene.tiles.rows / scene.tiles.cols, 1) : 0.8;
  return Math.round(shape * (width - 28)) + (variant === "board" ? 20 : scene.model ? 80 : 60);
}

/** The picture's part of a poster. */
export function surfaceOf(shared: Subject, { width, ratio, variant }: Omit<Surface, "height">): Surface {
  const room = width - 2 * MARGIN;
  return { width: room, height: heightOf(shared, room, variant), ratio, ...(variant === "board" && { variant }) };
}

export class Poster {
  readonly width: number;
  readonly height: number;
  /** The picture's part of it. */
  readonly surface: Surface;
  readonly solution: Solution;
  readonly #shared: Subject;
  readonly #signal: AbortSignal;
  readonly #theme: CanvasTheme;
  readonly #measure: Measure;
  readonly #footnotes: { items: Item[]; height: number };
  /** What the reader must know of the picture at every step. */
  readonly #notes: string[];
  /** The lines of the author's heading. Without one, the title is the question, which changes with the step. */
  readonly #heading: string[];
  readonly #variant: Surface["variant"];
  #heights: Float64Array = new Float64Array();

  /** Solves the scene, unless its solution is given, lends its poster to `use`, and frees the solution. */
  static async of<T>(
    shared: Subject,
    medium: Medium,
    control: JobControl,
    use: (poster: Poster) => Promise<T>,
    given?: Solution,
  ): Promise<T> {
    const solution = given ?? (await solved(sceneOf(shared.keys), control));
    try {
      const [poster, sweep] = [
        new Poster(shared, solution, medium, control.signal),
        sweepOf(shared.scene, shared.look),
      ];
      poster.#heights = sweep
        ? new Float64Array(sweep.values.length)
        : (await perform(solution.run.timeline(solution.scene.steps), control.signal)).heights;
      return await use(poster);
    } finally {
      solution.free();
    }
  }

  private constructor(shared: Subject, solution: Solution, medium: Medium, signal: AbortSignal) {
    const [{ scene, look }, { width, variant = "card", measure, theme }] = [shared, medium];
    const numbered = withNotes(look.marks).map(({ note }, at) => ({ sign: at + 1, text: note }));
    this.#shared = shared;
    this.#signal = signal;
    this.#theme = theme;
    this.#measure = measure;
    this.solution = solution;
    this.surface = surfaceOf(shared, medium);
    const room = this.surface.width;
    this.#heading = look.heading ? wrapped(look.heading, measure, fontOf(theme, TITLE, 700), room) : [];
    this.#notes = isPlainTable(shared) ? pictureNotes(drawingOf(shared)) : [];
    const notes = [...this.#notes.map((text) => ({ text })), ...numbered, ...(medium.hasPanel ? keyTo(shared) : [])];
    this.#footnotes = layOutFootnotes(notes, theme, measure, room);
    const head = HEAD + TITLE_LINE * Math.max(0, this.#heading.length - 1);
    const tallies = TALLY * [scene.modulus, countsPaths(shared)].filter(Boolean).length;
    const around = { card: head + tallies + FOOT, compact: head + tallies + MARGIN / 2, board: 2 * MARGIN }[variant];
    this.#variant = variant;
    this.width = width;
    this.height = this.surface.height + this.#footnotes.height + around;
  }

  /** The step that the figure shows, with its zoom and what its panel draws. */
  stillOnShow(): Promise<Still> {
    const { look, marks, visible } = this.#shared;
    return this.#still(this.solution, look, marks, look.zoom.factor > 1 ? visible : undefined);
  }

  /** One of the player's stops. Each value of a sweep is a scene of its own. */
  async stillAt(stop: number): Promise<Still> {
    const { scene, look, keys } = this.#shared;
    const sweep = sweepOf(scene, look);
    if (!sweep) return this.#still(this.solution, { ...look, step: stop });
    const change = { [sweep.name]: String(sweep.values[stop]) };
    const own = { ...sceneOf(keys), ...(sweep.isParameter ? { params: paramsWith(scene, change) } : change) };
    const solution = await solved(own, { signal: this.#signal, progress() {} });
    try {
      const moved = solution.run.look(flat({ sweep: keys.sweep ?? "" })).sweep;
      return await this.#still(solution, { ...look, step: solution.scene.steps, sweep: moved });
    } finally {
      solution.free();
    }
  }

  /** Unless `visible` says otherwise, it shows the tiles that the step and the marks need. */
  async #still(solution: Solution, look: Look, marks?: Marks, visible?: Area): Promise<Still> {
    const [{ run, scene }, { step }] = [solution, look];
    const drawing = drawingOf({ ...this.#shared, scene });
    const request = {
      look,
      surface: this.surface,
      visible: visible ?? wholeArea({ scene, look }, marks),
      marks,
      ends: authorsEnds(look),
      theme: this.#theme,
      words: drawing.words,
    };
    const { frame, lacksExact } = await completeFrame(solution, request, this.#signal);
    const residue = scene.modulus ? (await this.#unlessTooLarge(run.residue(step)))?.residue : undefined;
    const headline =
      (await this.#unlessTooLarge(run.exactHeadline(step))) ?? (await perform(run.headline(step), this.#signal));
    const notes = isTable(frame) ? pictureNotes({ ...drawing, block: frame.tint.heat.block, lacksExact }) : [];
    return {
      ...frame,
      caption: { step, stop: trackOf(scene, look).stop, headline, residue },
      notes: notes.filter((note) => !this.#notes.includes(note)),
    };
  }

  layOut(still: Still): Item[] {
    const { surface } = this;
    const { words, theme, caption } = still;
    const items: Item[] = [rect([0, 0, this.width, this.height], { fill: theme.background })];
    const hasText = this.#variant !== "board";
    let top = hasText ? 0 : MARGIN;
    const stack = (part: Item[], height: number) => {
      items.push(group(part, { offset: [MARGIN, top] }));
      top += height;
    };
    if (hasText) {
      const titles = this.#heading.length > 0 ? this.#heading : [still.title ?? words.title(caption.step)];
      for (const title of titles)
        stack([this.#line(title, [0, 34], theme.text, fontOf(theme, TITLE, 700))], TITLE_LINE);
      stack(this.#answer(still), HEAD - TITLE_LINE);
    }
    // What flies off the board stays clear of the text, as it does in the live figure.
    stack([group(still.layOut(this.#measure), { clip: [[0, 0, surface.width, surface.height]] })], surface.height);
    stack(this.#footnotes.items, this.#footnotes.height);
    if (hasText) for (const tally of this.#talliesOf(still)) stack([this.#line(tally, [0, 13], theme.text)], TALLY);
    if (this.#variant === "card") stack(this.#foot(still), FOOT);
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
  #foot({ words, theme, caption: { stop: step }, notes }: Still): Item[] {
    const [font, { scene, look }] = [fontOf(theme, 13, 700), this.#shared];
    const [sweep, { last }] = [sweepOf(scene, look), trackOf(scene, look)];
    const name = (stop: number) => (sweep ? `${sweep.name} = ${sweep.values[stop]}` : words.stepOf(stop));
    const widths = [last - 1, last].map((stop) => this.#measure(name(stop), font));
    const left = Math.ceil(Math.max(...widths)) + 16;
    const items = [this.#line(name(step), [0, 28], theme.accent, font)];
    if (notes.length > 0) items.push(this.#line(notes.join(" · "), [left, 43], theme.muted, fontOf(theme, 11)));

    const { count, barOf, peaks, extentOf } = peaksOf(this.#heights, last, MOST_BARS);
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
