// The cells that an author points at: an outline round each box, and the number of its note.
import type { Area, Mark } from "../generated/core.js";
import { type CanvasTheme, fontOf } from "./canvas-theme.js";
import { type Box, circle, type Item, type Point, rect, text } from "./display-list.js";
import type { TableFrame } from "./frame.js";
import { clearOf, rimmed } from "./overlay.js";
import { showsStep } from "./projection.js";
import { clamp } from "./tiles.js";

const BADGE_RADIUS = 8;

/** The marks that have a note. Each one's number is its place here, counted from 1. */
export const withNotes = (marks: readonly Mark[]) => marks.filter(({ note }) => note);

function overlap(a: Area, b: Area): Area | undefined {
  const [top, left] = [Math.max(a.top, b.top), Math.max(a.left, b.left)];
  const rows = Math.min(a.top + a.rows, b.top + b.rows) - top;
  const cols = Math.min(a.left + a.cols, b.left + b.cols) - left;
  return rows > 0 && cols > 0 ? { top, left, rows, cols } : undefined;
}

const areaOf = ([left, top, cols, rows]: Box): Area => ({ top, left, rows, cols });

export function badge(theme: CanvasTheme, number: number, [x, y]: Point, radius = BADGE_RADIUS): Item[] {
  const font = fontOf(theme, 1.35 * radius, 700);
  return [
    circle([x, y], radius, { stroke: { colour: theme.background, width: 2 } }),
    circle([x, y], radius, { fill: theme.mark }),
    text(String(number), [x, y + 0.5], { font, fill: theme.background, align: "center", maxWidth: 1.7 * radius }),
  ];
}

/** Where a box's badge goes: on the first of its corners that is clear of text, or else beside the board. */
function badgePlace({ geometry }: TableFrame, [x, y, width, height]: Box, radius: number, taken: Box[]): Box {
  const square = (across: number, down: number): Box => {
    const left = clamp(1, across - radius, geometry.surface.width - 2 * radius - 1);
    const top = clamp(geometry.top - 4, down - radius, geometry.surface.height - 2 * radius - 1);
    return [left, top, 2 * radius, 2 * radius];
  };
  const corners = [y, y + height].flatMap((down) => [x + width, x].map((across) => square(across, down)));
  const besides = [0, 1, -1, 2, -2].map((shift) =>
    square(geometry.left + geometry.width + radius + 2, y + height / 2 + shift * (2 * radius + 1)),
  );
  const isClear = (place: Box) => !taken.some((other) => overlap(areaOf(place), areaOf(other)));
  return [...corners, ...besides].find(isClear) ?? square(x + width, y);
}

/** What can be seen of a mark's boxes at this step. */
function rectsOf({ step, geometry }: TableFrame, mark: Mark): Box[] {
  if (!showsStep(geometry.projection, step, mark.step)) return [];
  return mark.boxes.flatMap((box): Box[] => {
    const seen = overlap(geometry.projection.tilesOf(box, mark.step), geometry.visible);
    return seen ? [geometry.rect({ row: seen.top, col: seen.left }, seen.rows, seen.cols)] : [];
  });
}

/** They go under the numbers, so that they hide none. */
export function outlines(frame: TableFrame): Item[] {
  const { geometry, theme, pointed = [] } = frame;
  // Round a tiny tile, so that its colour is still seen.
  const outset = geometry.pitch < 8 ? 2 : geometry.gap / 2;
  const boxes = pointed.flatMap((mark) => rectsOf(frame, mark));
  return boxes.flatMap(([x, y, width, height]) => {
    const box: Box = [x - outset, y - outset, width + 2 * outset, height + 2 * outset];
    const weight = clamp(1.5, geometry.pitch / 16, 2.5);
    return rimmed(frame, rect(box, { radius: geometry.radius + outset }), weight, theme.mark);
  });
}

/** Nothing is drawn over `labels`. */
export function badges(frame: TableFrame, labels: Box[]): Item[] {
  const [taken, radius] = [[...labels], clamp(6, frame.geometry.pitch / 5, BADGE_RADIUS)];
  const items = withNotes(frame.pointed ?? []).flatMap((mark, at) =>
    rectsOf(frame, mark).flatMap((box) => {
      const place = badgePlace(frame, box, radius, taken);
      taken.push(place);
      return badge(frame.theme, at + 1, [place[0] + radius, place[1] + radius], radius);
    }),
  );
  return items.length > 0 ? [clearOf(frame, labels, items)] : [];
}
