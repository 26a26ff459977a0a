// Under the board: what its colours mean and, for a model, its signs.
import { briefValue } from "../locale/numbers.js";
import { BELOW_ZERO, fontOf, rgb } from "./canvas-theme.js";
import { type Font, type Item, type Measure, type Point, path, rect, text } from "./display-list.js";
import { NEGATIVE } from "./flags.js";
import type { TableFrame } from "./frame.js";
import { KEY } from "./geometry.js";
import { SIGN_PITCH } from "./ground.js";
import { scoresPartly } from "./roles.js";
import { SIGNS } from "./signs.js";
import { clamp, GOAL } from "./tiles.js";
import type { Heat } from "./tint.js";

/** A legend of fewer pixels has no room for the colour of 0. */
const NARROW = 190;
const BOX = "M3 4h18v16H3z";
const HATCHING = "M3 12l8-8M3 20 19 4M11 20l10-10";

/** Whether the picture has values below 0, and whether it has any above. */
function signsOf({ flags, levels }: Heat): [boolean, boolean] {
  const hasNegative = flags.some((own) => own & NEGATIVE);
  return [hasNegative, !hasNegative || flags.some((own, at) => levels[at] && !(own & NEGATIVE))];
}

export function legend(frame: TableFrame, measure: Measure): Item[] {
  const { scene, step, geometry, theme, labels } = frame;
  if (frame.hidesLegend || geometry.surface.variant === "board") return [];
  const { heat } = frame.tint;
  // A heat has the ends of each step that it shows.
  const at = clamp(0, step - heat.area.left, heat.highs.length - 1);
  const [low, high] = [heat.lows[at] ?? 0, heat.highs[at] ?? 0];
  const width = clamp(geometry.width, 260, geometry.surface.width - 26) - geometry.gap;
  const centred = geometry.left + (geometry.width - geometry.gap - width) / 2;
  const left = geometry.snap(Math.min(centred, geometry.surface.width - width));
  const isNarrow = width < NARROW;
  const y = geometry.snap(geometry.top + geometry.height + 20);

  const style = { font: fontOf(theme, isNarrow ? 11 : 12), fill: theme.muted };
  const zero = [
    rect([left + 0.5, y - 6.5, 13, 13], { radius: 3, fill: theme.empty, stroke: { colour: theme.line, width: 1 } }),
    text("0", [left + 20, y], style),
  ];
  const items = [...(!isNarrow || high === 0 ? zero : []), ...key(frame, measure, style.font, [left, y + KEY])];
  if (high === 0) return items;

  const [hasNegative, hasPositive] = signsOf(heat);
  const brief = (value: number, powers: Float64Array) =>
    briefValue({ value, power: powers[at] ?? 0 }, scene.layerKind, labels);
  const nearZero = (sign: number) => (low > 0 ? brief(sign * low, heat.lowPowers) : sign > 0 ? ">0" : "<0");
  // The ramp keeps its length as the numbers change.
  const room = isNarrow ? 38 : 52;
  const [from, to] = [left + (isNarrow ? 0 : 42) + (low > 0 || hasNegative ? room + 4 : 22), left + width - room - 6];
  const [atMost, atLeast] = heat.exceeds ? ["≤", "≥"] : ["", ""];
  const first = hasNegative ? atMost + brief(-high, heat.highPowers) : nearZero(1);
  const last = hasPositive ? atLeast + brief(high, heat.highPowers) : nearZero(-1);

  const levels = Array.from({ length: 17 }, (_, stop) => Math.round(1 + (254 * stop) / 16));
  const stops = [
    ...(hasNegative ? levels.map((level) => BELOW_ZERO + level).reverse() : []),
    ...(hasPositive ? levels : []),
  ];
  return [
    ...items,
    text(first, [from - 7, y], { ...style, align: "right", maxWidth: room + 4 }),
    text(last, [to + 7, y], { ...style, maxWidth: room }),
    rect([from, y - 5, to - from, 10], { radius: 5, gradient: stops.map((level) => rgb(theme.ramp, level)) }),
  ];
}

function key(
  { scene, geometry, theme, words, tint }: TableFrame,
  measure: Measure,
  font: Font,
  [left, y]: Point,
): Item[] {
  const items: Item[] = [];
  const entry = (label: string, sign = "", dashes?: number[]) => {
    const stroke = { colour: theme.text, width: 2.2, dashes };
    items.push(path(sign, { stroke, transform: { at: [left - 1, y - 8], scale: 16 / 24 } }));
    items.push(text(label, [left + 20, y], { font, fill: theme.muted }));
    left += 34 + measure(label, font);
  };
  if (scene.model?.showsScore) {
    entry(words.asked.roles.scores, BOX);
    if (scoresPartly(tint.heat)) entry(words.asked.roles.scoresPartly, BOX, [2, 6]);
  }
  if (scene.model?.hasDone) entry(words.asked.roles.done, geometry.pitch < SIGN_PITCH ? HATCHING : SIGNS[GOAL]);
  return items;
}
