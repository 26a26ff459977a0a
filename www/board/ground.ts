// Walls, pits, goals, the well's rim and the start. Each kind has its own shape, not only a colour.
import type { Area, Cell } from "../generated/core.js";
import { inkOn, showsLabels } from "./cells.js";
import type { Frame, Pen } from "./frame.js";
import { PIECES, SIGNS } from "./pieces.js";
import { clamp, GOAL, PIT, sameCell, tileOf, WALL } from "./tiles.js";
import { indexIn } from "./tint.js";

/** Below this, a sign in each tile gives way to a texture over the box. */
const SIGN_PITCH = 13;

export function drawGround(pen: Pen, frame: Frame): void {
  const { facts, geometry, terrain } = frame;
  if (facts.problem === "snail") drawRim(pen, frame);
  if (facts.problem !== "walk") return;
  for (const kind of [WALL, PIT, GOAL]) {
    const boxes = (terrain[kind] ?? []).map((box) =>
      facts.history ? { ...facts.tiles, top: facts.tiles.rows - box.left - box.cols, rows: box.cols } : box,
    );
    if (geometry.pitch < SIGN_PITCH) drawTexture(pen, frame, kind, boxes);
    else for (const box of boxes) drawSigns(pen, frame, kind, box);
  }
}

function drawSigns(pen: Pen, frame: Frame, kind: number, box: Area): void {
  const { geometry, ink, tint } = frame;
  const seen = tint.heat.area;
  for (let row = Math.max(box.top, seen.top); row < Math.min(box.top + box.rows, seen.top + seen.rows); row++) {
    for (let col = Math.max(box.left, seen.left); col < Math.min(box.left + box.cols, seen.left + seen.cols); col++) {
      const tile = { row, col };
      pen.strokeStyle = tint.heat.levels[indexIn(tint.heat, tile)] ? inkOn(frame, tile) : ink.muted;
      if (kind === WALL) {
        pen.fillStyle = ink.muted;
        pen.beginPath();
        pen.roundRect(...geometry.rect(tile), geometry.radius);
        pen.fill();
        pen.strokeStyle = ink.background;
      }
      pen.lineWidth = 2;
      inTile(pen, frame, tile, () => pen.stroke(new Path2D(SIGNS[kind])));
    }
  }
}

/** Walls are solid, pits are hatched and goals are outlined. */
function drawTexture(pen: Pen, { geometry, ink }: Frame, kind: number, boxes: Area[]): void {
  if (boxes.length === 0) return;
  pen.save();
  pen.fillStyle = ink.muted;
  pen.strokeStyle = kind === GOAL ? ink.text : ink.muted;
  pen.lineWidth = 1;
  pen.beginPath();
  for (const { top, left, rows, cols } of boxes) {
    const [x, y, width, height] = geometry.rect({ row: top, col: left }, rows, cols);
    if (kind === WALL) pen.fillRect(x, y, Math.max(width, 1), Math.max(height, 1));
    else if (kind === GOAL) pen.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
    else pen.rect(x, y, Math.max(width, 1), Math.max(height, 1));
  }
  if (kind === PIT) {
    pen.clip();
    pen.beginPath();
    for (let x = geometry.left; x < geometry.left + geometry.width + geometry.height; x += 4) {
      pen.moveTo(x, geometry.top);
      pen.lineTo(x - geometry.height, geometry.top + geometry.height);
    }
    pen.stroke();
  }
  pen.restore();
}

function drawRim(pen: Pen, frame: Frame): void {
  const { geometry, ink, words } = frame;
  const y = Math.max(geometry.y(2) - geometry.gap / 2, geometry.view.top < 2 ? geometry.top + 1 : -9);
  pen.fillStyle = ink.text;
  pen.fillRect(geometry.left, geometry.snap(y - 1), geometry.width, 2);
  pen.font = `600 11px ${ink.font}`;
  const width = pen.measureText(words.axes.rim).width + 14;
  // Going backward, the first cell above the rim has a number.
  const top = Math.max(frame.facts.view === "backward" ? y - 1 : y - 8, geometry.view.top < 2 ? geometry.top : -99);
  pen.beginPath();
  pen.roundRect(geometry.left + 4, top, width, 16, 8);
  pen.fill();
  pen.fillStyle = ink.background;
  pen.fillText(words.axes.rim, geometry.left + 11, top + 8.5);
}

export function drawStart(pen: Pen, frame: Frame): void {
  const { facts, geometry, ink, step } = frame;
  if (!facts.start) return;
  const tile = tileOf(facts, facts.view === "backward" ? step : 0, facts.start);
  const piece = new Path2D(PIECES[facts.problem]);
  if (geometry.pitch >= 14) {
    pen.fillStyle = inkOn(frame, tile);
    inTile(pen, frame, tile, () => pen.fill(piece, "evenodd"));
    return;
  }
  // Larger than its tile, so it is kept inside the picture and set off from the heat.
  const [x, y] = geometry.centre(tile);
  const { left, top, width, height } = geometry;
  if (x < left || x > left + width || y < top || y > top + height) return;
  pen.translate(clamp(left, x - 8, left + width - 16), clamp(top, y - 8, top + height - 16));
  pen.scale(16 / 24, 16 / 24);
  pen.strokeStyle = ink.background;
  pen.lineWidth = 4;
  pen.stroke(piece);
  pen.fillStyle = ink.text;
  pen.fill(piece, "evenodd");
}

/** Draws a 24 by 24 shape in the middle of a tile, or in its corner if a number may stand there. */
function inTile(pen: Pen, frame: Frame, tile: Cell, draw: () => void): void {
  const { geometry, tint } = frame;
  const [x, y, width, height] = geometry.rect(tile);
  const marked = frame.marks?.boxes?.some(
    ({ at, text }) => text && sameCell(tileOf(frame.facts, frame.step, at), tile),
  );
  const busy = showsLabels(frame) && (tint.heat.levels[indexIn(tint.heat, tile)] || marked);
  const size = busy
    ? clamp(9, Math.min(width, height) * 0.29, 30)
    : Math.min(width, height) * (geometry.pitch < 30 ? 0.86 : 0.62);
  pen.save();
  if (busy) pen.translate(x + size / 10, y + size / 10);
  else pen.translate(x + (width - size) / 2, y + (height - size) / 2);
  pen.scale(size / 24, size / 24);
  draw();
  pen.restore();
}
