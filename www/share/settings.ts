// What the writer has typed and chosen for one figure.
import { cellKey, cornersOf, sameCell } from "../board/tiles.js";
import { CHOICES } from "../engine/key-table.js";
import type { Cell, Mark, SceneInfo, Toolbar, Variant } from "../generated/core.js";
import type { GifWidth } from "./gif-size.js";
import type { CopiedFigure, SharedFigure } from "./shared-figure.js";

/** One mark, as it is typed. */
export interface MarkRow {
  place: string;
  note: string;
}

/** A new one must be optional, and left out by `settingsOf`, or stored drafts would no longer match their figures. */
export interface Settings {
  heading: string;
  marks: MarkRow[];
  scale: string;
  inputs: string;
  variant: Variant;
  hasLink: boolean;
  linkText: string;
  /** The alt text. */
  title: string;
  toolbar: Toolbar;
  loop: boolean;
  /** Whether the open panel is shared. */
  panel: boolean;
  /** Whether the element holds a small picture, for readers whose page runs no script. */
  still: boolean;
  /** An animation's first and last step. One that has not been typed follows the scene. */
  range: [string | null, string | null];
  /** Left out, it follows the scene. */
  gifWidth?: GifWidth;
  /** The figures that stand before it in its row, as they were copied. */
  beside?: CopiedFigure[] | undefined;
}

export const boxText = (scene: SceneInfo, first: Cell, last: Cell) =>
  cellKey(scene, first) + (sameCell(first, last) ? "" : `..${cellKey(scene, last)}`);

export const stepText = (step: number | undefined) => (step === undefined ? "" : `@${step}`);

function rowOf(scene: SceneInfo, { boxes, step, note }: Mark): MarkRow {
  const places = boxes.map((box) => boxText(scene, ...cornersOf(box)));
  return { place: places.join(" ") + stepText(step), note };
}

/** The settings of a figure that the writer has not touched. A link may have brought a heading and marks. */
export function settingsOf({ scene, look }: Pick<SharedFigure, "scene" | "look">): Settings {
  return {
    heading: look.heading,
    marks: look.marks.map((mark) => rowOf(scene, mark)),
    scale: "",
    inputs: "",
    variant: CHOICES.variant[0],
    hasLink: false,
    linkText: "",
    title: "",
    toolbar: CHOICES.toolbar[0],
    loop: look.autoplay,
    // The playground opens with this panel. It is the writer's own choice once they have selected a cell.
    panel: look.panel !== "cell" || look.cell !== undefined,
    still: false,
    range: [null, null],
  };
}
