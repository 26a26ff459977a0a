import type { Marks } from "../board/marks.js";
import type { Keys } from "../engine/keys.js";
import type { Area, Look, SceneInfo } from "../generated/core.js";
import type { Lang } from "../locale/lang.js";

/** A figure as a snippet holds it. */
export interface CopiedFigure {
  /** The element's attributes: its keys, and its id if it has one. */
  keys: Keys;
  title: string;
  /** The address of its fallback picture. */
  still: string | undefined;
  needsModels: boolean;
}

/** A copy of what the figure showed when it was shared. The live one may change or go while a file is made. */
export interface SharedFigure {
  /** The scene and its picture keys, as a snippet carries them. */
  keys: Keys;
  scene: SceneInfo;
  look: Look;
  lang: Lang;
  dark: boolean;
  /** The alt text, which also names a frame and stands in for an element that cannot run. */
  title: string;
  /** The address of a small picture that stands in for the element, where the writer has asked for one. */
  still?: string | undefined;
  /** The element's id, for links in the prose. */
  id?: string | undefined;
  /** The figures that stand before it in its row. */
  beside?: CopiedFigure[];
  /** The tiles on show, and what the open panel draws on them. Both hold for `look.step` alone. */
  visible: Area;
  marks: Marks | undefined;
}

/** Lets the caller cancel a long export, and hear of its progress, from 0 to 1. */
export interface JobControl {
  signal: AbortSignal;
  progress(done: number): void;
}
