// Why the robot's paths cannot merge: two that end on one cell, and the move that only one of them may make next.
import { type Box, circle, type Item, type Point, path, rect } from "../board/display-list.js";
import type { Frame } from "../board/frame.js";
import { among } from "../board/tiles.js";
import type { Cell, Clash } from "../generated/core.js";
import { arcBetween, arrow, cross } from "./arcs.js";
import { fillOf, remark } from "./chart.js";
import { pictureWords } from "./words.js";

const CAPTION = 22;

/** A small board for each path, side by side or, in a tall box, one above the other. */
export function layOutClash(chart: Frame, clash: Clash | undefined, [x, y, width, height]: Box): Item[] {
  if (!clash) return [];
  const [{ theme, words }, all] = [chart, [...clash.paths.flatMap(([, cells]) => cells), clash.next]];
  const [top, left] = (["row", "col"] as const).map((axis) => Math.min(...all.map((cell) => cell[axis]))) as [
    number,
    number,
  ];
  const [rows, cols] = [
    Math.max(...all.map(({ row }) => row)) - top + 1,
    Math.max(...all.map(({ col }) => col)) - left + 1,
  ];
  const isStacked = height > 1.2 * width;
  const [slotWidth, slotHeight] = isStacked ? [width, height / 2] : [width / 2, height];
  const pitch = Math.min(52, (slotWidth - 12) / cols, (slotHeight - CAPTION - 6) / rows);

  return clash.paths.flatMap(([, cells], at) => {
    const corner: Point = [
      x + (isStacked ? 0 : at * slotWidth) + (slotWidth - cols * pitch) / 2,
      y + (isStacked ? at * slotHeight : 0) + (slotHeight - CAPTION - rows * pitch) / 2,
    ];
    const centre = ({ row, col }: Cell): Point => [
      corner[0] + (col - left + 0.5) * pitch,
      corner[1] + (row - top + 0.5) * pitch,
    ];
    const tiles = Array.from({ length: rows * cols }, (_, place) => {
      const cell = { row: top + Math.floor(place / cols), col: left + (place % cols) };
      const [across, down] = centre(cell);
      return rect([across - pitch / 2 + 1, down - pitch / 2 + 1, pitch - 2, pitch - 2], {
        radius: 4,
        fill: fillOf(chart, among(cells, cell) ? 50 : 0),
      });
    });
    const [points, isBlocked] = [cells.map(centre), at === 0];
    const [end, next] = [points.at(-1) as Point, centre(clash.next)];
    const stroke = { colour: isBlocked ? theme.text : theme.mark, width: 2 };
    const say = pictureWords[words.lang].tree;
    return [
      ...tiles,
      path(`M${points.join("L")}`, { stroke: { colour: theme.accent, width: 3 } }),
      circle(points[0] as Point, pitch / 10, { fill: theme.background, stroke: { colour: theme.accent, width: 2 } }),
      circle(end, pitch / 6, { fill: theme.accent }),
      ...arrow(arcBetween(end, next, 0.45, pitch / 5), stroke, 8),
      ...(isBlocked ? [cross(next, pitch / 7, stroke)] : []),
      remark(
        chart,
        isBlocked ? say.blocked : say.free,
        [corner[0] + (cols * pitch) / 2, corner[1] + rows * pitch + 11],
        { align: "center", fill: stroke.colour },
      ),
    ];
  });
}
