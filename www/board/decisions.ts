// What a model decides in each cell: an arrow, or else the item's name.
import type { Cell } from "../generated/core.js";
import { fontOf } from "./canvas-theme.js";
import { type Item, type Measure, path, text } from "./display-list.js";
import type { Frame } from "./frame.js";
import { opacityAt, showsLabels, textColourOn } from "./labels.js";
import { clamp } from "./tiles.js";

/** In smaller tiles than this, in pixels, a sign could not be read. */
export const DECISION_PITCH = 9;

export function decisions(frame: Frame, measure: Measure): Item[] {
  return (frame.decisions ?? []).flatMap(({ tile, name, arrow }) => {
    const spot = frame.geometry.projection.spotOf(tile);
    const sign = arrow ? arrowIn(frame, tile, arrow) : nameIn(frame, measure, tile, name);
    return sign ? Object.assign(sign, { opacity: opacityAt(frame, spot), spot }) : [];
  });
}

/** In the middle of its tile or, where a number stands there, at the top if it points up and else at the bottom. */
function arrowIn(frame: Frame, tile: Cell, { row, col }: Cell): Item {
  const { geometry } = frame;
  const [x, y] = geometry.centre(tile);
  const atEdge = showsLabels(frame);
  const size = atEdge ? clamp(2.5, geometry.pitch / 13, 8) : geometry.pitch * 0.27;
  const drop = atEdge ? (row < 0 ? -1 : 1) * ((geometry.down - geometry.gap) / 2 - 1.6 * size) : 0;
  return path(`M${-size} 0H${size}M${0.2 * size} ${-0.75 * size}L${size} 0L${0.2 * size} ${0.75 * size}`, {
    stroke: { colour: textColourOn(frame, tile), width: clamp(1.25, size / 3, 2.5) },
    transform: { at: [x, y + drop], angle: Math.atan2(row, col) },
  });
}

/** Under the tile's number, or alone in a tile that has none. A name that is too long keeps its first letter. */
function nameIn(frame: Frame, measure: Measure, tile: Cell, name: string): Item | undefined {
  const { geometry, theme } = frame;
  const [x, y] = geometry.centre(tile);
  const isUnder = showsLabels(frame);
  if (isUnder && geometry.down < 30) return undefined;
  const font = fontOf(theme, clamp(8, Math.min(geometry.across / 5, geometry.down / 4), 12), 700);
  const texts = /^\p{L}/u.test(name) ? [name, [...name][0] ?? ""] : [name];
  const fitting = texts.find((own) => measure(own, font) <= geometry.across - geometry.gap - 2);
  const middle = isUnder ? y + (geometry.down - geometry.gap) / 2 - 0.7 * font.size : y + 0.5;
  return fitting ? text(fitting, [x, middle], { font, fill: textColourOn(frame, tile), align: "center" }) : undefined;
}
