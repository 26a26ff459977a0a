// Everything that one picture shows.
import type { Area, Decision, Flow, Labels, Mark, SceneInfo } from "../generated/core.js";
import type { SceneWords } from "../problems/scene-words.js";
import type { CanvasTheme } from "./canvas-theme.js";
import type { Item, Measure } from "./display-list.js";
import type { Geometry, Surface } from "./geometry.js";
import type { Marks } from "./marks.js";
import type { Spot } from "./spot.js";
import type { Tint } from "./tint.js";

/** What the frames of all pictures have. It is copied with some parts changed, so its methods read `this`. */
export interface Frame {
  scene: SceneInfo;
  step: number;
  surface: Surface;
  theme: CanvasTheme;
  words: SceneWords;
  labels: Labels;
  selected?: Spot | undefined;
  marks?: Marks | undefined;
  /** What the author points at. */
  pointed?: readonly Mark[] | undefined;
  /** How far the move into this step has come, from 0 to 1, and the frame that it comes from. */
  along: number;
  before?: Frame | undefined;
  /** Whether it is of other inputs than the reader's, so that none of its numbers may be seen. */
  isBare?: boolean;
  /** In place of the table's: its question, what stands under it, and what a screen reader hears of it. */
  title?: string | undefined;
  note?: string | undefined;
  description?: string | undefined;
  /** Its display list. */
  layOut(measure: Measure): Item[];
  /** What it shows of a spot, in words. Left out, that is the value of the spot's cell. */
  read?(spot: Spot): string | undefined;
  /** Where an arrow key leads in its display list. Left out by the table, and by pictures that have no states. */
  neighbour?(items: readonly Item[], from: Spot | undefined, down: number, across: number): Spot | undefined;
}

/** A board, or a history. */
export interface TableFrame extends Frame {
  /** The boxes of each kind of ground, at its number. */
  terrain: Area[][];
  geometry: Geometry;
  tint: Tint;
  /** For fractions and paths: a text for each tile of the heat. */
  exact?: string[] | undefined;
  /** The same for residues. */
  residues?: string[] | undefined;
  decisions?: Decision[] | undefined;
  /** The mass that is on its way into this step. */
  flows?: Flow[] | undefined;
  hidesLegend?: boolean;
}

export const isTable = (frame: Frame | undefined): frame is TableFrame => Boolean(frame && "tint" in frame);

/** A frame's shapes and colours, without any of its values. */
export function withoutValues(frame: Frame): Frame {
  const none = { selected: undefined, marks: undefined, pointed: undefined, decisions: undefined, flows: undefined };
  return { ...frame, ...none, labels: "none", isBare: true, ...(isTable(frame) && { hidesLegend: true }) };
}
