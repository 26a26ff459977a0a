// What stands round the board: coordinates, captions and the legend.
import { briefPercent } from "../locale/numbers.js";
import type { Frame, Pen } from "./frame.js";
import { rgb } from "./ink.js";
import { clamp, nameOf, spotOf } from "./tiles.js";

/** The least of 1, 2, 5, 10, 20, … that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Round numbers from 0 up to `last`, at least `apart` from each other. */
export function roundNumbers(last: number, apart: number): number[] {
  const every = roundStep(apart);
  return Array.from({ length: Math.floor(last / every) + 1 }, (_, at) => at * every);
}

export function drawAxes(pen: Pen, { facts, step, geometry, ink, words }: Frame): void {
  const { left, top, width, view } = geometry;
  const robot = facts.problem === "robot";
  const numbers = (row: number, col: number) => {
    const [first, second] = nameOf(facts, spotOf(facts, step, { row, col }));
    return facts.history ? { row: second, col } : robot ? { row: second, col: first } : { row: first, col: second };
  };
  const write = (text: string, x: number, y: number, align: CanvasTextAlign, stress = false) => {
    pen.font = `${stress ? 700 : 400} 11px ${ink.font}`;
    pen.fillStyle = stress ? ink.accent : ink.muted;
    pen.textAlign = align;
    pen.fillText(text, x, y);
  };

  const everyCol = roundStep((7 * String(facts.tiles.cols).length + (robot ? 9 : 6)) / geometry.across);
  for (let col = Math.round(view.left); col < view.left + view.cols - 0.5; col++) {
    const number = numbers(0, col).col;
    if (number % everyCol !== 0) continue;
    const x = Math.min(geometry.centre({ row: 0, col })[0], geometry.surface.width - 3.5 * String(number).length);
    write(String(number), x, top - 9, "center", facts.history && col === step);
  }
  const everyRow = roundStep(15 / geometry.down);
  for (let row = Math.round(view.top); row < view.top + view.rows - 0.5; row++) {
    const number = numbers(row, 0).row;
    if (number % everyRow === 0) write(String(number), left - 7, geometry.centre({ row, col: 0 })[1], "right");
  }

  const y = top - 27;
  const [start, end] = [
    Math.min(left - 20, geometry.surface.width / 2 - 130),
    Math.max(left + width, geometry.surface.width / 2 + 130),
  ];
  if (robot || facts.history) {
    write(
      robot ? words.axes.north : facts.problem === "snail" ? words.axes.height : words.axes.cell,
      Math.max(0, start),
      y,
      "left",
    );
    write(robot ? words.axes.east : words.timeAxis(facts), end, y, "right");
  }
  if (facts.view === "backward") {
    const middle = left + width / 2 - 8;
    if (!facts.history) write(words.backward, middle, y, "center", true);
    else
      write(
        end - start > 330 ? words.backwardBrief : (words.backwardBrief.split(":")[0] ?? ""),
        middle,
        y,
        "center",
        true,
      );
  }
}

export function drawLegend(pen: Pen, { facts, step, geometry, ink, tint: { heat } }: Frame): void {
  const at = facts.history ? clamp(0, step - heat.area.left, heat.highs.length - 1) : 0;
  const [low, high] = [heat.lows[at] ?? 0, heat.highs[at] ?? 0];
  const width = clamp(geometry.width, 260, geometry.surface.width - 26) - geometry.gap;
  const left = geometry.snap(geometry.left + (geometry.width - geometry.gap - width) / 2);
  const y = geometry.snap(geometry.top + geometry.height + 20);

  pen.beginPath();
  pen.roundRect(left + 0.5, y - 6.5, 13, 13, 3);
  pen.fillStyle = ink.empty;
  pen.fill();
  pen.strokeStyle = ink.line;
  pen.lineWidth = 1;
  pen.stroke();

  pen.font = `12px ${ink.font}`;
  pen.fillStyle = ink.muted;
  pen.textAlign = "left";
  pen.fillText("0", left + 20, y);
  if (high === 0) return;
  // The ramp keeps its length as the numbers change.
  const [from, to] = [left + (low > 0 ? 98 : 64), left + width - 58];
  pen.textAlign = "right";
  pen.fillText(low > 0 ? briefPercent(low) : ">0", from - 7, y, 56);
  pen.textAlign = "left";
  pen.fillText(briefPercent(high), to + 7, y, 52);
  const ramp = pen.createLinearGradient(from, 0, to, 0);
  for (let level = 1; level < 256; level += 254 / 16)
    ramp.addColorStop((level - 1) / 254, rgb(ink.ramp, Math.round(level)));
  pen.fillStyle = ramp;
  pen.beginPath();
  pen.roundRect(from, y - 5, to - from, 10, 5);
  pen.fill();
}
