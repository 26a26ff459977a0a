// Curved arrows between shapes.
import { type Item, type Point, path, type Stroke } from "../board/display-list.js";

/** A quadratic curve: its start, its control point and its end. */
export type Arc = [Point, Point, Point];

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const towards = ([x, y]: Point, angle: number, length: number): Point => [
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
];

export const angleOf = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** From the rim of one circle to that of another. It bends to its right by `bend` times half their distance. */
export function arcBetween(from: Point, to: Point, bend: number, radius: number): Arc {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const control: Point = [from[0] + dx / 2 - dy * bend, from[1] + dy / 2 + dx * bend];
  return [towards(from, angleOf(from, control), radius), control, towards(to, angleOf(to, control), radius)];
}

export function pointOn([from, control, to]: Arc, along: number): Point {
  const on = (axis: 0 | 1) =>
    (1 - along) ** 2 * from[axis] + 2 * along * (1 - along) * control[axis] + along ** 2 * to[axis];
  return [on(0), on(1)];
}

export function arrowHead(from: Point, tip: Point, size: number, fill: string): Item {
  const back = angleOf(tip, from);
  return path(`M${towards(tip, back - 0.4, size)}L${tip}L${towards(tip, back + 0.4, size)}Z`, { fill });
}

/** The line stops short of the tip, so that its round end does not blunt the head. */
export function arrow([from, control, to]: Arc, stroke: Stroke, size: number): Item[] {
  return [
    path(`M${from}Q${control} ${towards(to, angleOf(to, control), size * 0.7)}`, { stroke }),
    arrowHead(control, to, size, stroke.colour),
  ];
}

/** An arrow from a circle back to itself, which reaches `reach` beyond its rim in one direction. */
export function loop(
  centre: Point,
  radius: number,
  angle: number,
  reach: number,
  stroke: Stroke,
  size: number,
): Item[] {
  const [from, to] = [towards(centre, angle - 0.42, radius), towards(centre, angle + 0.42, radius)];
  const [out, back] = [-0.5, 0.5].map((turn) => towards(centre, angle + turn, 1.17 * radius + 1.52 * reach)) as [
    Point,
    Point,
  ];
  return [
    path(`M${from}C${out} ${back} ${towards(to, angleOf(to, back), size * 0.7)}`, { stroke }),
    arrowHead(back, to, size, stroke.colour),
  ];
}

export const cross = ([x, y]: Point, size: number, stroke: Stroke): Item =>
  path(`M${x - size} ${y - size}L${x + size} ${y + size}M${x - size} ${y + size}L${x + size} ${y - size}`, { stroke });
