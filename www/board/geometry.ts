import type { Area, Cell, SceneInfo, Variant } from "../generated/core.js";
import { problemOf } from "../problems/problems.js";
import type { Box, Point } from "./display-list.js";
import { type Projection, projectionOf } from "./projection.js";
import { clamp, tickLengths } from "./tiles.js";

/** A surface, in CSS pixels and device pixels to each. */
export interface Surface {
  width: number;
  height: number;
  ratio: number;
  /** A card, if left out. */
  variant?: Variant;
  /** Whether room is kept beside the board for the numbers of notes. */
  hasNotes?: boolean;
}

const LEGEND = 36;
/** The line under the legend that explains a model's signs. */
export const KEY = 20;
const NUMBERS = 19;
const CAPTION = 17;
const BADGES = 18;
const LARGEST_TILE = 132;
/** The largest tile of the variants that are not a card. */
export const SMALL_TILE = 60;

/** The room round the tiles, for coordinates, captions and the legend. Without a scene, that of a plain board. */
export function marginsOf(scene: SceneInfo | undefined, variant: Variant = "card", hasNotes = false) {
  const hasCaption =
    scene && (problemOf(scene).words.en.captions(scene, String) !== undefined || scene.view === "backward");
  const hasKey = scene?.model?.showsScore || scene?.model?.hasDone;
  const digits = scene ? tickLengths(scene).row : 1;
  return {
    left: variant === "card" ? 12 + 6.5 * Math.max(2, digits) : 8 + 6.5 * digits,
    right: hasNotes ? BADGES : 2,
    top: NUMBERS + (hasCaption && variant !== "board" ? CAPTION : 0),
    bottom: variant === "board" ? 4 : LEGEND + (hasKey ? KEY : 0),
  };
}

/** Where some tiles lie on a surface. Their bounds may be fractions during a zoom or a change of crop. */
export class Geometry {
  readonly projection: Projection;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The distance from one tile to the next, across and down. */
  readonly across: number;
  readonly down: number;

  constructor(
    readonly surface: Surface,
    scene: SceneInfo,
    readonly visible: Area,
  ) {
    const { left, right, top, bottom } = marginsOf(scene, surface.variant, surface.hasNotes);
    const room = {
      across: Math.max(1, surface.width - left - right),
      down: Math.max(1, surface.height - top - bottom),
    };
    const largest = (surface.variant ?? "card") === "card" ? LARGEST_TILE : SMALL_TILE;
    const [across, down] = [room.across / visible.cols, room.down / visible.rows].map((pitch) =>
      Math.min(pitch, largest),
    ) as [number, number];
    this.projection = projectionOf(scene);
    this.across = this.#even(this.projection.hasSquareTiles ? Math.min(across, down) : across);
    this.down = this.projection.hasSquareTiles ? this.across : this.#even(down);
    this.width = this.across * visible.cols;
    this.height = this.down * visible.rows;
    this.left = this.snap(left + (room.across - this.width) / 2);
    this.top = this.snap(top + (room.down - this.height) / 2);
  }

  /** Small tiles of unequal device pixels make false stripes, so theirs are made equal if it costs little. */
  #even(pitch: number): number {
    const pixels = pitch * this.surface.ratio;
    return pixels < 16 && Math.floor(pixels) > 0.88 * pixels ? Math.floor(pixels) / this.surface.ratio : pitch;
  }

  get box(): Box {
    return [this.left, this.top, this.width, this.height];
  }

  get pitch(): number {
    return Math.min(this.across, this.down);
  }

  /** The space between tiles. */
  get gap(): number {
    return this.pitch < 7 ? 0 : this.snap(clamp(1, this.pitch / 26, 3));
  }

  /** Tiles drawn as one, down and across. Under 3 pixels, a knight's chequer would turn into false stripes. */
  get block(): [number, number] {
    const block = (pixels: number) => (pixels >= 3 ? 1 : Math.max(2, Math.ceil(1 / pixels)));
    return [block(this.down * this.surface.ratio), block(this.across * this.surface.ratio)];
  }

  /** The nearest edge between device pixels. */
  snap(length: number): number {
    return Math.round(length * this.surface.ratio) / this.surface.ratio;
  }

  x(col: number): number {
    return this.snap(this.left + (col - this.visible.left) * this.across);
  }

  y(row: number): number {
    return this.snap(this.top + (row - this.visible.top) * this.down);
  }

  centre({ row, col }: Cell): Point {
    return [this.x(col + 0.5) - this.gap / 2, this.y(row + 0.5) - this.gap / 2];
  }

  /** The box of a tile, or of several. */
  rect({ row, col }: Cell, rows = 1, cols = 1): Box {
    const [x, y] = [this.x(col), this.y(row)];
    return [x, y, this.x(col + cols) - x - this.gap, this.y(row + rows) - y - this.gap];
  }

  get radius(): number {
    return this.pitch < 18 ? 0 : Math.min(6, this.pitch / 10);
  }

  tileAt(x: number, y: number): Cell {
    const { top, left } = this.visible;
    return { row: Math.floor(top + (y - this.top) / this.down), col: Math.floor(left + (x - this.left) / this.across) };
  }
}
