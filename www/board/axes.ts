// What stands round the board: coordinates and captions.
import type { Axes } from "../problems/problem.js";
import { problemOf } from "../problems/problems.js";
import { isLimit } from "../problems/steps.js";
import type { Frame } from "./frame.js";
import { clamp, spotOf, tickLengths, tickText } from "./tiles.js";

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

export function drawAxes(ctx: CanvasRenderingContext2D, { scene, step, geometry, theme, words }: Frame): void {
  const { left, top, width, visible } = geometry;
  const { axes } = problemOf(scene);
  const numbersBy = (number: Axes["ticks"]) => (row: number, col: number) => {
    const ticks = number(scene, spotOf(scene, step, { row, col }));
    return scene.history ? { row: ticks.col, col } : ticks;
  };
  const [numbers, ranks] = [numbersBy(axes.ticks), numbersBy(axes.ranks ?? axes.ticks)];
  const write = (text: string, x: number, y: number, align: CanvasTextAlign, stress = false) => {
    ctx.font = `${stress ? 700 : 400} 11px ${theme.font}`;
    ctx.fillStyle = stress ? theme.accent : theme.muted;
    ctx.textAlign = align;
    ctx.fillText(text, x, y);
  };

  const tickWidth = 7 * tickLengths(scene).col + 6;
  const everyCol = roundStep(tickWidth / geometry.across);
  const hasLimit = scene.history && scene.endless;
  for (let col = Math.round(visible.left); col < visible.left + visible.cols - 0.5; col++) {
    const isLast = hasLimit && isLimit(scene, col);
    const crowdsLimit = hasLimit && (scene.steps - col) * geometry.across < tickWidth;
    if (!isLast && (crowdsLimit || Number(ranks(0, col).col) % everyCol !== 0)) continue;
    const text = isLast ? "∞" : tickText(numbers(0, col).col);
    const x = Math.min(
      geometry.centre({ row: 0, col })[0],
      geometry.surface.width - 3.5 * text.length - Number(isLast),
    );
    write(text, x, top - 9, "center", scene.history && col === step);
  }
  const everyRow = roundStep(15 / geometry.down);
  for (let row = Math.round(visible.top); row < visible.top + visible.rows - 0.5; row++) {
    if (Number(ranks(row, 0).row) % everyRow !== 0) continue;
    write(tickText(numbers(row, 0).row), left - 7, geometry.centre({ row, col: 0 })[1], "right");
  }

  if (geometry.surface.variant === "board") return;
  const y = top - 27;
  const [start, end] = [
    Math.min(left - 20, geometry.surface.width / 2 - 130),
    clamp(left + width, geometry.surface.width / 2 + 130, geometry.surface.width - 1),
  ];
  let [from, to] = [0, geometry.surface.width];
  if (words.captions) {
    const { vertical, horizontal } = words.captions;
    write(vertical, Math.max(0, start), y, "left");
    write(horizontal, end, y, "right");
    [from, to] = [Math.max(0, start) + ctx.measureText(vertical).width, end - ctx.measureText(horizontal).width];
  }
  if (scene.view === "backward") {
    ctx.font = `700 11px ${theme.font}`;
    const middle = left + width / 2 - 8;
    const room = 2 * Math.min(middle - from, to - middle) - 12;
    const fitting = words.backwardCaptions.find((text) => ctx.measureText(text).width < room);
    if (fitting) write(fitting, middle, y, "center", true);
  }
}
