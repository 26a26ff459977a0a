// What stands round the board: coordinates and captions.
import { drawnVariables } from "../problems/model.js";
import type { Axes } from "../problems/problem.js";
import { problemOf } from "../problems/problems.js";
import { isJump, jumps, jumpText, stepText } from "../problems/steps.js";
import { fontOf } from "./canvas-theme.js";
import { type Item, type Measure, type Point, text } from "./display-list.js";
import type { TableFrame } from "./frame.js";
import { clamp, tickLengths, tickText } from "./tiles.js";

/** The least of 1, 2, 5, 10, 20, … that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Round numbers from 0 up to `last`, at least `apart` from each other. */
export function roundNumbers(last: number, apart: number): number[] {
  const every = roundStep(apart);
  return Array.from({ length: Math.floor(last / every) + 1 }, (_, at) => at * every);
}

export function axes({ scene, step, geometry, theme, words }: TableFrame, measure: Measure): Item[] {
  const { left, top, width, visible, projection } = geometry;
  const { axes } = problemOf(scene);
  const numbersBy = (number: Axes["ticks"]) => (row: number, col: number) =>
    projection.ticksOf({ row, col }, (cell) => number(scene, cell));
  const [numbers, ranks] = [numbersBy(axes.ticks), numbersBy(axes.ranks ?? axes.ticks)];
  const plain = { font: fontOf(theme, 11), fill: theme.muted };
  const stressed = { font: fontOf(theme, 11, 700), fill: theme.accent };
  const items: Item[] = [];
  const write = (label: string, x: number, y: number, align: "left" | "center" | "right", style = plain) =>
    items.push(text(label, [x, y], { ...style, align }));

  // The rows and columns of a model's `place` mean nothing to a reader whose cells have names.
  const isNumbered = !scene.model?.labels.length || drawnVariables(scene).length > 0;
  const tickWidth = 7 * tickLengths(scene).col + 6;
  const everyCol = roundStep(tickWidth / geometry.across);
  for (let col = Math.round(visible.left); isNumbered && col < visible.left + visible.cols - 0.5; col++) {
    const own = projection.spotOf({ row: 0, col }).step;
    const isLast = own !== undefined && (scene.fills || isJump(scene, own));
    const crowdsLimit =
      own !== undefined &&
      jumps(scene) &&
      (scene.steps - own) * geometry.across < tickWidth + 7 * (stepText(scene, scene.steps).length - 1);
    if (!isLast && (crowdsLimit || Number(ranks(0, col).col) % everyCol !== 0)) continue;
    const label = isLast ? (jumpText(scene) ?? "") : words.named(tickText(numbers(0, col).col));
    const x = Math.min(
      geometry.centre({ row: 0, col })[0],
      geometry.surface.width - 3.5 * label.length - Number(isLast),
    );
    write(label, x, top - 9, "center", own === step ? stressed : plain);
  }
  const everyRow = roundStep(15 / geometry.down);
  for (let row = Math.round(visible.top); isNumbered && row < visible.top + visible.rows - 0.5; row++) {
    if (Number(ranks(row, 0).row) % everyRow !== 0) continue;
    const label = !projection.reusesTiles && words.label(projection.spotOf({ row, col: 0 }));
    const at: Point = [left - 7, geometry.centre({ row, col: 0 })[1]];
    const value = numbers(row, 0).row;
    items.push(
      text(label || words.named(tickText(value)), at, {
        ...plain,
        align: "right",
        ...((label || typeof value === "string") && { maxWidth: left - 8 }),
      }),
    );
    // An axis may have a million rows, and those up to the next number need not be looked at.
    row += everyRow - 1;
  }

  if (geometry.surface.variant === "board") return items;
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
    [from, to] = [Math.max(0, start) + measure(vertical, plain.font), end - measure(horizontal, plain.font)];
  }
  if (scene.view === "backward") {
    const middle = left + width / 2 - 8;
    const room = 2 * Math.min(middle - from, to - middle) - 12;
    const fitting = words.backwardCaptions.find((caption) => measure(caption, stressed.font) < room);
    if (fitting) write(fitting, middle, y, "center", stressed);
  }
  return items;
}
