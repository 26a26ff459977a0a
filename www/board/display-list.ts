// A picture as positioned shapes and texts, from back to front. Lengths are in CSS pixels, and colours are CSS colours.
import type { Spot } from "./spot.js";

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

export interface Font {
  size: number;
  weight: number;
  family: string;
}

/** The width of a text. */
export type Measure = (text: string, font: Font) => number;

interface Common {
  /** That of a group applies to each of its items in turn. */
  opacity?: number;
  /** The state that it stands for. */
  spot?: Spot;
}

export interface Stroke {
  colour: string;
  width: number;
  dashes?: number[] | undefined;
  /** Otherwise its ends and corners are round. */
  isSharp?: boolean;
}

/** The stroke lies over the fill. */
interface Style extends Common {
  fill?: string;
  stroke?: Stroke;
}

interface Rect extends Style {
  kind: "rect";
  box: Box;
  radius?: number;
  /** In place of a fill: evenly spaced colours, from left to right. */
  gradient?: string[];
}

interface Circle extends Style {
  kind: "circle";
  centre: Point;
  radius: number;
}

interface Path extends Style {
  kind: "path";
  /** SVG path data, filled even-odd. */
  data: string;
  /** Scales it with its stroke, turns it clockwise by `angle` radians, and puts its origin `at` a point. */
  transform?: { at: Point; scale?: number; angle?: number };
}

/** Straight lines, of which there may be too many to write out as a path in every frame. */
interface Lines extends Style {
  kind: "lines";
  /** Four numbers for each: the x and y of one end, and then of the other. */
  ends: ArrayLike<number>;
}

interface Text extends Common {
  kind: "text";
  text: string;
  at: Point;
  font: Font;
  fill: string;
  /** Left out, it is "left". */
  align?: "left" | "center" | "right";
  /** Left out, it is "middle". */
  baseline?: "middle" | "alphabetic";
  /** A wider text is squeezed. */
  maxWidth?: number;
}

/** Pixels that are stretched over a box without smoothing. */
interface Image extends Common {
  kind: "image";
  box: Box;
  rows: number;
  cols: number;
  /** Red, green, blue and opacity for each. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

interface Group extends Common {
  kind: "group";
  items: Item[];
  /** Moves its items, its clip and its map. */
  offset?: Point;
  /** Nothing is drawn outside these boxes. */
  clip?: Box[];
  /** With "evenodd", a box of the clip that lies in another is a hole in it. */
  clipRule?: "evenodd";
  /** For states that have no item each, as in an image: the box that they fill, and the state nearest to any point. */
  map?: { box: Box; nearest(point: Point): Spot };
}

export type Shape = Rect | Circle | Path | Lines;
export type Item = Shape | Text | Image | Group;

type Rest<T extends Item, Given extends keyof T> = Omit<T, "kind" | Given>;

export const rect = (box: Box, rest?: Rest<Rect, "box">): Rect => ({ kind: "rect", box, ...rest });

export const path = (data: string, rest?: Rest<Path, "data">): Path => ({ kind: "path", data, ...rest });

export const group = (items: Item[], rest?: Rest<Group, "items">): Group => ({ kind: "group", items, ...rest });

export function circle(centre: Point, radius: number, rest: Style): Circle {
  return { kind: "circle", centre, radius, ...rest };
}

export function text(text: string, at: Point, rest: Rest<Text, "text" | "at">): Text {
  return { kind: "text", text, at, ...rest };
}
