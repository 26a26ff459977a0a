// The heat: a rectangle for each tile or, where tiles are small, one image.
import { rgb } from "./canvas-theme.js";
import { type Box, group, type Item, type Point, rect } from "./display-list.js";
import type { TableFrame } from "./frame.js";
import { nearest } from "./tiles.js";
import { tileAt } from "./tint.js";

/** How much of a history's future shows through. */
const FUTURE = 0.16;

export function cells(frame: TableFrame): Item {
  const { scene, geometry } = frame;
  const { box, projection } = geometry;
  const heat = projection.reusesTiles ? columns(frame, 0, scene.tiles.cols) : pastAndFuture(frame);
  const map = { box, nearest: (point: Point) => projection.spotOf(nearest(scene.tiles, geometry.tileAt(...point))) };
  return group([...heat, ...gaps(frame)], { clip: [box], map });
}

/** The steps to come are faint, and the newest comes up as the move into it goes on. */
function pastAndFuture(frame: TableFrame): Item[] {
  const { scene, geometry, step, theme, marks, along } = frame;
  const { rows, cols } = scene.tiles;
  return [
    rect(geometry.rect({ row: 0, col: step + 1 }, rows, cols), { fill: theme.empty, opacity: 0.5 }),
    group(marks?.hidesFuture ? [] : columns(frame, step, cols), { opacity: FUTURE }),
    group(columns(frame, step, step + 1), { opacity: along }),
    ...columns(frame, 0, step),
  ];
}

/** The tiles between two columns. */
function columns({ geometry, tint: { heat, colours } }: TableFrame, from: number, to: number): Item[] {
  const { radius, projection } = geometry;
  const { area, rows, cols, block } = heat;
  if (radius === 0) {
    const [x, y] = [geometry.x(area.left), geometry.y(area.top)];
    const box: Box = [x, y, geometry.x(area.left + cols * block[1]) - x, geometry.y(area.top + rows * block[0]) - y];
    const clip: Box = [geometry.x(from), geometry.top, geometry.x(to) - geometry.x(from), geometry.height];
    return [group([{ kind: "image", box, rows, cols, pixels: colours }], { clip: [clip] })];
  }
  const items: Item[] = [];
  for (let at = 0; at < heat.levels.length; at++) {
    const tile = tileAt(heat, at);
    if (tile.col >= from && tile.col < to)
      items.push(rect(geometry.rect(tile), { radius, fill: rgb(colours, at), spot: projection.spotOf(tile) }));
  }
  return items;
}

/** An image has no gaps between its tiles, so lines are laid over it. */
function gaps({ geometry, theme, tint }: TableFrame): Item[] {
  const { left, top, width, height, gap, radius } = geometry;
  const { area } = tint.heat;
  if (radius > 0 || gap === 0) return [];
  return [
    ...Array.from({ length: area.cols }, (_, col): Box => [geometry.x(area.left + col + 1) - gap, top, gap, height]),
    ...Array.from({ length: area.rows }, (_, row): Box => [left, geometry.y(area.top + row + 1) - gap, width, gap]),
  ].map((box) => rect(box, { fill: theme.background }));
}
