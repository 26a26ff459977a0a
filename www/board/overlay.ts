// What is drawn over the heat: the selection, a panel's arrows and paths, and mass on the move.
import type { Cell } from "../generated/core.js";
import { rgb } from "./canvas-theme.js";
import {
  type Box,
  circle,
  group,
  type Item,
  type Measure,
  type Point,
  path,
  rect,
  type Shape,
} from "./display-list.js";
import type { TableFrame } from "./frame.js";
import { fadeIn, fit, hasRoomForText, textColourOn, type Written, write } from "./labels.js";
import type { Marks } from "./marks.js";
import { showsStep } from "./projection.js";
import type { Spot } from "./spot.js";
import { clamp } from "./tiles.js";
import { indexIn } from "./tint.js";

/** The opacity of the background that is laid over a faded tile. */
const FADED = 0.55;

/** The middle of a cell. For one off the picture, just past the edge, on the way there from another. */
function pointOf({ step, geometry }: TableFrame, spot: Spot, from = spot): Point {
  const centreOf = (end: Spot) => geometry.centre(geometry.projection.tileOf(end, step));
  const [[x, y], [fromX, fromY]] = [centreOf(spot), centreOf(from)];
  const { left, top, width, height, surface } = geometry;
  const inside = (across: number, down: number): Point => [
    clamp(left - 8, across, Math.min(left + width + 8, surface.width - 6)),
    clamp(top - 8, down, top + height + 4),
  ];
  const [nearX, nearY] = inside(x, y);
  const share = clamp(0, Math.min((nearX - fromX) / (x - fromX) || 1, (nearY - fromY) / (y - fromY) || 1), 1);
  return inside(fromX + share * (x - fromX), fromY + share * (y - fromY));
}

/** Strokes a shape with a rim of the background, so that it reads on any heat. */
export function rimmed(
  { theme }: TableFrame,
  shape: Shape,
  width: number,
  colour = theme.accent,
  dashes?: number[],
): Item[] {
  return [
    { ...shape, stroke: { colour: theme.background, width: width + 2, dashes } },
    { ...shape, stroke: { colour, width, dashes } },
  ];
}

/** Clips out some boxes, so that the items hide nothing in them. */
export function clearOf({ geometry: { surface } }: TableFrame, boxes: Box[], items: Item[]): Item {
  return group(items, { clip: [[0, 0, surface.width, surface.height], ...boxes], clipRule: "evenodd" });
}

const cross = ([x, y]: Point, size: number) =>
  [size, -size].map((slope) => `M${x - size} ${y - slope}L${x + size} ${y + slope}`).join("");

function head(from: Point, [x, y]: Point, size: number): string {
  const angle = Math.atan2(y - from[1], x - from[0]);
  const barb = (turn: number) => [x - size * Math.cos(angle + turn), y - size * Math.sin(angle + turn)];
  return `M${barb(-0.45)}L${x} ${y}L${barb(0.45)}Z`;
}

function outline(frame: TableFrame, tile: Cell, style: "solid" | "dashed" | "crossed"): Item[] {
  const { pitch, radius } = frame.geometry;
  if (indexIn(frame.tint.heat, tile) < 0) return [];
  const [x, y, width, height] = frame.geometry.rect(tile);
  const inset = pitch < 8 ? -2 : style === "dashed" ? 2 : 0;
  const box: Box = [x + inset, y + inset, Math.max(0, width) - 2 * inset, Math.max(0, height) - 2 * inset];
  const size = clamp(2.5, pitch / 12, 7);
  const weight = clamp(1.5, pitch / 16, { solid: 3, crossed: 2.25, dashed: 1.5 }[style]);
  return [
    ...(style === "crossed" ? rimmed(frame, path(cross([x + width - 2.4 * size, y + 2.4 * size], size)), weight) : []),
    ...rimmed(frame, rect(box, { radius }), weight, frame.theme.accent, style === "dashed" ? [3, 4] : []),
  ];
}

function arrow(frame: TableFrame, from: Point, to: Point, lost?: boolean): Item[] {
  const { geometry, theme } = frame;
  const { across, down, pitch } = geometry;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const size = clamp(4, pitch / 7, 8);
  const stroked = (data: string) =>
    rimmed(frame, path(data), clamp(1, pitch / 30, 1.75), lost ? theme.muted : theme.accent);
  if (Math.hypot(dx, dy) < 1) {
    const [x, y] = [to[0] + across * 0.28, to[1] - down * 0.28];
    const onLoop = (angle: number) => [x + size * Math.cos(angle), y + size * Math.sin(angle)];
    const end = lost
      ? cross([x, y], size / 2)
      : head([x + size, y + size * 1.6], [x - size * 0.4, y + size], size * 0.8);
    return stroked(`M${onLoop(3.4)}A${size} ${size} 0 1 1 ${onLoop(8.2)}${end}`);
  }
  // It leaves the middles of both cells free for their numbers.
  const tile = Math.min(across / Math.abs(dx), down / Math.abs(dy));
  const along = (share: number): Point => [from[0] + dx * share, from[1] + dy * share];
  const tip = along(lost ? 1 : 1 - Math.min(0.36, tile * 0.46));
  const end = lost ? cross(tip, size / 2) : head(from, tip, size);
  const lines = stroked(`M${along(Math.min(lost ? 0.6 : 0.3, tile * 0.42))}L${tip}${end}`);
  return lost ? lines : [...lines, path(end, { fill: theme.accent })];
}

/** Where a line must end so that its tip, and this much room around it, is clear of the text that it aims at. */
function shortOf(textBoxes: Box[], from: Point, [x, y]: Point, room: number): Point {
  const textBox = textBoxes.find(
    ([left, top, width, height]) => x > left && x < left + width && y > top && y < top + height,
  );
  if (!textBox) return [x, y];
  const [left, top, width, height] = textBox;
  const [dx, dy] = [from[0] - x, from[1] - y];
  const across = (dx > 0 ? left + width - x : x - left) + room;
  const down = (dy > 0 ? top + height - y : y - top) + room;
  const share = Math.min(across / Math.abs(dx), down / Math.abs(dy), 1);
  return [x + share * dx, y + share * dy];
}

function trail(
  frame: TableFrame,
  { spots, fails, faint }: NonNullable<Marks["paths"]>[number],
  lane: number,
  textBoxes: Box[],
) {
  const { pitch } = frame.geometry;
  const points = spots.map(
    (spot, at) => pointOf(frame, spot, spots[at - 1]).map((length) => length + (lane * pitch) / 9) as Point,
  );
  const size = clamp(5, pitch / 5, 10);
  const before = points.at(-2);
  if (before) points.push(shortOf(textBoxes, before, points.pop() as Point, fails ? size : 2));
  const last = points.at(-1);
  if (!last) return [];
  const end = fails ? cross(last, size * 0.8) : before ? head(before, last, size * 0.6) : "";
  const line = path(`M${points[0]}L${points.join(" ")}${end}`);
  return rimmed(frame, line, faint ? 1.5 : clamp(2, pitch / 14, 3.5), faint ? frame.theme.text : frame.theme.accent);
}

/**
 * While some tiles show another step's numbers, this step's fade, but for the selected one, so that the two are not mixed
 * up. Until the reader selects a cell, the picture keeps its colours.
 */
function veil(frame: TableFrame): Item[] {
  const { step, geometry, theme, selected, marks } = frame;
  const showsOtherStep = marks?.boxes?.some(({ at, text }) => text && !showsStep(geometry.projection, step, at.step));
  if (!showsOtherStep || !selected || marks?.subject || !hasRoomForText(geometry)) return [];
  const spared = indexIn(frame.tint.heat, selected) >= 0 ? [geometry.rect(selected)] : [];
  return [clearOf(frame, spared, [rect(geometry.box, { fill: theme.background, opacity: FADED })])];
}

/** Arrows and paths pass under the labels, and under the marks' own texts. Its boxes are those of both. */
export function overlay(frame: TableFrame, measure: Measure, labels: Box[]): Written {
  const { step, geometry, theme, selected, marks = {} } = frame;
  const { tileOf } = geometry.projection;
  const boxed: Written = { items: veil(frame), boxes: [...labels] };
  for (const { at, style, text } of marks.boxes ?? []) {
    const tile = tileOf(at, step);
    const level = frame.tint.heat.levels[indexIn(frame.tint.heat, tile)];
    // A number of another step does not stand on this step's colour.
    const covers = text && level && style === "dashed" && hasRoomForText(geometry);
    if (covers) boxed.items.push(rect(geometry.rect(tile), { radius: geometry.radius, fill: theme.empty }));
    boxed.items.push(...outline(frame, tile, style));
    const fitted = text && level !== undefined && fit(frame, measure, [text]);
    if (fitted) write(boxed, frame, tile, fitted, level && !covers ? textColourOn(frame, tile) : theme.accent);
  }
  const [{ boxes }, opacity] = [boxed, fadeIn(frame)];
  const { arrows = [], paths = [], dots = [] } = marks;
  const dot = { fill: theme.accent, stroke: { colour: theme.background, width: 1 } };
  const moves = [
    group(
      arrows.flatMap(({ from, to, lost }) => arrow(frame, pointOf(frame, from), pointOf(frame, to, from), lost)),
      { opacity },
    ),
    ...paths.flatMap((path, at) => trail(frame, path, at - (paths.length - 1) / 2, boxes)),
    ...dots.map((spot) => circle(geometry.centre(tileOf(spot, step)), clamp(2, geometry.pitch / 14, 4), dot)),
  ];
  const items = [
    group(boxed.items, { opacity }),
    ...(selected ? outline(frame, tileOf(selected, step), "solid") : []),
    arrows.length + paths.length > 0 ? clearOf(frame, boxes, moves) : group(moves),
  ];
  return { items, boxes };
}

/** Each move's mass as a drop. What is lost flies on, and fades. */
export function flows({ flows = [], along, geometry, theme }: TableFrame): Item[] {
  if (along >= 1) return [];
  return flows.map(({ from, to, size, lost }) => {
    const way = lost ? along * 1.25 : along;
    const at = { row: from.row + (to.row - from.row) * way, col: from.col + (to.col - from.col) * way };
    return circle(geometry.centre(at), geometry.pitch * 0.42 * Math.sqrt(size), {
      fill: lost ? theme.muted : rgb(theme.ramp, 170),
      stroke: { colour: theme.background, width: 1 },
      opacity: Math.min(1, 6 * along, lost ? 1.6 * (1 - along) : 6 * (1 - along)),
    });
  });
}
