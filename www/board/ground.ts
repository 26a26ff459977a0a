// Walls, pits, goals, the well's rim and the start. Each kind has its own shape, not only a colour.
import type { Area, Cell } from "../generated/core.js";
import { problemOf } from "../problems/problems.js";
import { fontOf } from "./canvas-theme.js";
import { type Box, group, type Item, type Measure, type Point, path, rect, text } from "./display-list.js";
import type { TableFrame } from "./frame.js";
import { hasPieceAbove, showsLabels, startTile, textColourOn } from "./labels.js";
import { SIGNS } from "./signs.js";
import { clamp, GOAL, PIT, sameCell, WALL } from "./tiles.js";
import { indexIn } from "./tint.js";

/** Below this, a sign in each tile gives way to a texture over the box. */
export const SIGN_PITCH = 13;

export function ground(frame: TableFrame, measure: Measure): Item[] {
  const { scene, geometry, terrain } = frame;
  const style = problemOf(scene).terrain;
  if (style !== "signs") return style === "rim" ? rim(frame, measure) : [];
  return [WALL, PIT, GOAL].map((kind) => {
    const areas = (terrain[kind] ?? []).map((box) => geometry.projection.tilesOf(box));
    return group((geometry.pitch < SIGN_PITCH ? texture : signs)(frame, kind, areas));
  });
}

export function signs(frame: TableFrame, kind: number, areas: Area[]): Item[] {
  const { geometry, theme, tint } = frame;
  const seen = tint.heat.area;
  const items: Item[] = [];
  for (const { top, left, rows, cols } of areas) {
    for (let row = Math.max(top, seen.top); row < Math.min(top + rows, seen.top + seen.rows); row++) {
      for (let col = Math.max(left, seen.left); col < Math.min(left + cols, seen.left + seen.cols); col++) {
        const tile = { row, col };
        if (kind === WALL) items.push(rect(geometry.rect(tile), { radius: geometry.radius, fill: theme.muted }));
        const onHeat = tint.heat.levels[indexIn(tint.heat, tile)] ? textColourOn(frame, tile) : theme.muted;
        const stroke = { colour: kind === WALL ? theme.background : onHeat, width: 2 };
        items.push(path(SIGNS[kind] ?? "", { stroke, transform: inTile(frame, tile) }));
      }
    }
  }
  return items;
}

/** Walls are solid, pits are hatched and goals are outlined. */
export function texture({ geometry, theme }: TableFrame, kind: number, areas: Area[]): Item[] {
  const boxes = areas.map(({ top, left, rows, cols }): Box => {
    const [x, y, width, height] = geometry.rect({ row: top, col: left }, rows, cols);
    return kind === GOAL ? [x + 0.5, y + 0.5, width - 1, height - 1] : [x, y, Math.max(width, 1), Math.max(height, 1)];
  });
  const stroke = { colour: kind === GOAL ? theme.text : theme.muted, width: 1 };
  if (kind !== PIT || boxes.length === 0)
    return boxes.map((box) => rect(box, kind === WALL ? { fill: theme.muted } : { stroke }));
  const { left, top, width, height } = geometry;
  const ends: number[] = [];
  for (let x = left; x < left + width + height; x += 4) ends.push(x, top, x - height, top + height);
  return [group([{ kind: "lines", ends, stroke }], { clip: boxes })];
}

function rim({ scene, geometry, theme, words }: TableFrame, measure: Measure): Item[] {
  const y = Math.max(geometry.y(2) - geometry.gap / 2, geometry.visible.top < 2 ? geometry.top + 1 : -9);
  const font = fontOf(theme, 11, 600);
  // Going backward, the first cell above the rim has a number.
  const top = Math.max(scene.view === "backward" ? y - 1 : y - 8, geometry.visible.top < 2 ? geometry.top : -99);
  return [
    rect([geometry.left, geometry.snap(y - 1), geometry.width, 2], { fill: theme.text }),
    rect([geometry.left + 4, top, measure(words.rim, font) + 14, 16], { radius: 8, fill: theme.text }),
    text(words.rim, [geometry.left + 11, top + 8.5], { font, fill: theme.background }),
  ];
}

export function start(frame: TableFrame): Item[] {
  const { scene, geometry, theme } = frame;
  const tile = startTile(frame);
  if (!tile) return [];
  const { piece } = problemOf(scene);
  if (geometry.pitch >= 14)
    return [
      path(piece, { fill: textColourOn(frame, tile), transform: inTile(frame, tile, hasPieceAbove(frame, tile)) }),
    ];
  // Larger than its tile, so it is kept inside the picture and set off from the heat.
  const [x, y] = geometry.centre(tile);
  const { left, top, width, height } = geometry;
  if (x < left || x > left + width || y < top || y > top + height) return [];
  // A low, wide tile has its number in the middle.
  const pieceLeft = showsLabels(frame) ? geometry.x(tile.col) : x - 8;
  const at: Point = [clamp(left, pieceLeft, left + width - 16), clamp(top, y - 8, top + height - 16)];
  const transform = { at, scale: 16 / 24 };
  return [
    path(piece, { stroke: { colour: theme.background, width: 4 }, transform }),
    path(piece, { fill: theme.text, transform }),
  ];
}

/** Puts a 24 by 24 shape in the middle of a tile, or, if a number may stand there, above that or in the corner. */
function inTile(frame: TableFrame, tile: Cell, isAbove = false): { at: Point; scale: number } {
  const { geometry, tint, marks, step } = frame;
  const [x, y, width, height] = geometry.rect(tile);
  const marked = marks?.boxes?.some(({ at, text }) => text && sameCell(geometry.projection.tileOf(at, step), tile));
  const at = indexIn(tint.heat, tile);
  const busy =
    showsLabels(frame) &&
    (tint.heat.levels[at] || tint.heat.values[at] || Number.isNaN(tint.heat.values[at]) || marked || frame.scene.fills);
  if (busy && isAbove) {
    const side = 0.56 * Math.min(width, height);
    return { at: [x + (width - side) / 2, y + 0.06 * height], scale: side / 24 };
  }
  const size = busy
    ? clamp(9, Math.min(width, height) * 0.29, 30)
    : Math.min(width, height) * (geometry.pitch < 30 ? 0.86 : 0.62);
  const [right, down] = busy ? [size / 10, size / 10] : [(width - size) / 2, (height - size) / 2];
  return { at: [x + right, y + down], scale: size / 24 };
}
