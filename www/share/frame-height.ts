// embed.html fills any height. These suit a blog's column.
import { marginsOf, SMALL_TILE } from "../board/geometry.js";
import { withNotes } from "../board/pointed.js";
import { projectionOf } from "../board/projection.js";
import { cropOf } from "../board/tiles.js";
import { HISTORY_ROW } from "../element/variants.js";
import { isWide } from "../figure/track.js";
import { problemOf } from "../problems/problems.js";
import type { SharedFigure } from "./shared-figure.js";

/** In pixels: the width that a column leaves for tiles, and the heights of a figure's parts. */
const COLUMN = 640;
const HEIGHTS = {
  card: 640,
  outcomes: 80,
  tabs: 100,
  tabbedPanel: 80,
  padding: 28,
  heading: 28,
  answer: 38,
  player: 44,
  savedByWidth: 80,
  chart: 340,
};
/** A little more than a panel needs beside the board, since on a phone it stands under the board in the same frame. */
const WITH_PANEL = { card: 660, compact: 560, board: 520 };
const [NOTE, INPUT] = [24, 44];

function smallVariant({ scene, look, keys }: SharedFigure): number {
  const { rows, cols } = cropOf(scene, scene.steps);
  const { top, bottom } = marginsOf(scene, look.variant);
  const tiles = isWide(scene, look)
    ? HEIGHTS.chart - top - bottom
    : projectionOf(scene).hasSquareTiles
      ? Math.min(rows * SMALL_TILE, (COLUMN * rows) / cols, 480)
      : Math.min(rows * HISTORY_ROW, 0.6 * COLUMN);
  const compact = HEIGHTS.answer + (keys.toolbar === "none" ? 0 : HEIGHTS.player);
  const heading = look.heading ? HEIGHTS.heading : 0;
  return Math.ceil(tiles) + top + bottom + HEIGHTS.padding + heading + (look.variant === "compact" ? compact : 0);
}

export function frameHeight(shared: SharedFigure): number {
  const { scene, look, keys } = shared;
  const isCard = look.variant === "card";
  const extras = NOTE * withNotes(look.marks).length + INPUT * look.inputs.length;
  const hasTabs = keys.toolbar === "full" && look.variant !== "board";
  const tabs = hasTabs ? HEIGHTS.tabs + (keys.panel ? HEIGHTS.tabbedPanel : 0) : 0;
  if (keys.panel || hasTabs) return WITH_PANEL[look.variant] + tabs + extras;
  if (!isCard) return smallVariant(shared) + extras;
  const outcomes = problemOf(scene).chartsOutcomes ? HEIGHTS.outcomes : 0;
  return HEIGHTS.card - (isWide(scene, look) ? HEIGHTS.savedByWidth : 0) + outcomes + extras;
}
