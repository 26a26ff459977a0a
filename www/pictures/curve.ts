// `picture=curve`: the answer against the steps, or against a sweep.
import { fontOf } from "../board/canvas-theme.js";
import { circle, group, type Item, type Point, path, rect } from "../board/display-list.js";
import type { Frame } from "../board/frame.js";
import { type Spot, spotOfStop } from "../board/spot.js";
import { clamp } from "../board/tiles.js";
import { toHash, without } from "../engine/keys.js";
import { headlineText } from "../figure/headline.js";
import type { Solution } from "../figure/solution.js";
import type { Headline, Sweep } from "../generated/core.js";
import { valueText } from "../locale/numbers.js";
import { problemOf } from "../problems/problems.js";
import { jumpText, movesAt } from "../problems/steps.js";
import { annotations, roundAnchor } from "./anchors.js";
import {
  type Assembler,
  answered,
  chartOf,
  fillOf,
  isSpare,
  layingOut,
  mix,
  PENDING,
  remark,
  stressed,
} from "./chart.js";
import { pictureWords } from "./words.js";

/** The level of the heat whose colour the line has. */
const LINE_LEVEL = 185;
const MOST_KEPT = 20;

interface CurveChart extends Frame {
  /** At each of the player's stops. */
  answers: Float64Array;
  sweep: Sweep | undefined;
  headline: Headline;
}

/** Each value of a sweep is another scene with the same curve, which must not be computed again as the point is dragged. */
const kept = new Map<string, Float64Array>();

/** The scene, but for the value that is swept. */
function identityOf({ keys, scene }: Solution, { name, isParameter, values }: Sweep): string {
  if (!isParameter) return `${toHash(without(keys, [name]))} ${name} ${values}`;
  const others = scene.model?.parameters.flatMap((own) => (own.name === name ? [] : `${own.name}=${own.text}`));
  const model = keys.model?.replace(new RegExp(`^${name} *=[-\\d./ ]+$`, "m"), "");
  return JSON.stringify([without(keys, ["model", "params"]), model, others, name, values]);
}

function sweptAnswers(solution: Solution, sweep: Sweep): Float64Array | undefined {
  const [identity, { name, isParameter, values }] = [identityOf(solution, sweep), sweep];
  const answers =
    kept.get(identity) ??
    answered(
      solution.ask("sweep", [identity], (run) => run.sweptAnswers(name, isParameter, Float64Array.from(values))),
    );
  kept.delete(identity);
  if (answers) kept.set(identity, answers);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return answers;
}

export const assembleCurve: Assembler = (solution, request) => {
  const [{ scene }, { step, sweep }, { lang }] = [solution, request.look, request.words];
  const answers = sweep
    ? sweptAnswers(solution, sweep)
    : answered(solution.ask("curve", [], (run) => run.timeline(scene.steps)))?.success;
  const headline = answered(solution.ask("headline", [step], (run) => run.headline(step)));
  if (!answers || !headline) return PENDING;
  const say = pictureWords[lang].curve;
  const title = sweep
    ? say.title(request.words.named(sweep.name))
    : say.ofSteps(problemOf(scene).words[lang].unit.axis);
  return chartOf<CurveChart>(solution, request, {
    answers,
    sweep,
    headline,
    title,
    note: sweep ? say.drag(request.words.named(sweep.name)) : say.dragStep,
    layOut,
    read,
  });
};

function nameOf({ sweep, words, scene }: CurveChart, stop: number): string {
  return sweep
    ? `${words.named(sweep.name)} = ${sweep.values[stop]}`
    : scene.endless && stop === scene.steps
      ? words.asked.lastStop
      : problemOf(scene).words[words.lang].unit.count(movesAt(scene, stop));
}

/** A float cannot tell whether a chance is certain, and only the point's is checked. */
function read(this: CurveChart, { stop }: Spot): string | undefined {
  const [answer, kind] = [this.answers[stop ?? -1], this.scene.answerKind];
  if (stop === undefined || answer === undefined) return undefined;
  const text = kind === "chance" && answer > 1 - 1e-9 ? "≈ 100%" : valueText(answer, kind);
  return `${nameOf(this, stop)}: ${Number.isNaN(answer) ? pictureWords[this.words.lang].curve.none : text}`;
}

/** About so many round numbers from one at most `low` to one at least `high`. */
function roundValues(low: number, high: number, count: number, least = 0): number[] {
  const rough = Math.max(least, high / count - low / count || 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const every = power * ([1, 2, least ? 5 : 2.5, 5].find((factor) => factor * power >= rough * (1 - 1e-9)) ?? 10);
  const [first, last] = [Math.floor(low / every + 1e-9), Math.ceil(high / every - 1e-9)];
  return Array.from({ length: clamp(1, last - first || 1, 20) + 1 }, (_, at) =>
    Number(((first + at) * every).toPrecision(12)),
  );
}

const layOut = layingOut((chart: CurveChart, measure) => {
  const { scene, surface, theme, answers, sweep, step, headline, words, marks } = chart;
  const [spare, jump, font] = [isSpare(chart), sweep ? undefined : jumpText(scene), fontOf(theme, 11)];
  const jumpX = surface.width - Math.max(12, 4 + measure(jump ?? "", font) / 2);
  const xs =
    sweep?.values ?? Array.from({ length: Math.max(2, answers.length - Number(Boolean(jump))) }, (_, at) => at);
  const finite = [...answers, headline.chance].filter(Number.isFinite);
  const ticks = roundValues(Math.min(0, ...finite), Math.max(0, ...finite), spare ? 2 : 4);
  const names = ticks.map((tick) => valueText(tick, scene.answerKind, 3));
  const [left, right] = [
    8 + Math.max(...names.map((name) => measure(name, font))),
    jump ? 2 * jumpX - surface.width - 10 : surface.width - 14,
  ];
  const [top, bottom] = [spare ? 8 : 14, surface.height - (spare ? 18 : 36)];
  const [first = 0, last = 1, lowest = 0, highest = 1] = [xs[0], xs.at(-1), ticks[0], ticks.at(-1)];
  const xOf = (value: number) => mix(left + 6, right, (value - first) / (last - first));
  const yOf = (value: number) => mix(bottom, top, (value - lowest) / (highest - lowest));
  const pointAt = (stop: number): Point => [
    stop < xs.length ? xOf(xs[stop] as number) : jumpX,
    yOf(answers[stop] ?? Number.NaN),
  ];
  const isDrawn = ([, y]: Point) => Number.isFinite(y);

  const items: Item[] = ticks.flatMap((tick, at) => [
    rect([left, Math.round(yOf(tick)), surface.width - left - 2, 1], {
      fill: theme.line,
      opacity: tick === 0 ? 1 : 0.6,
    }),
    remark(chart, names[at] as string, [left - 6, yOf(tick)], { align: "right" }),
  ]);
  const isWhole = xs.every(Number.isInteger);
  for (const tick of roundValues(first, last, Math.max(2, (right - left) / 70), Number(isWhole)).filter(
    (own) => own >= first && own <= last,
  ))
    items.push(remark(chart, valueText(tick, "number", 6), [xOf(tick), bottom + 11], { align: "center" }));
  if (jump) items.push(remark(chart, jump, [jumpX, bottom + 11], { align: "center" }));
  if (!spare)
    items.push(
      remark(
        chart,
        `${sweep ? words.named(sweep.name) : problemOf(scene).words[words.lang].unit.axis} →`,
        [surface.width - 2, bottom + 28],
        { align: "right" },
      ),
    );

  const points = xs.map((_, stop) => pointAt(stop));
  const line = (some: Point[], opacity = 1) => {
    const data = some.map((point, at) =>
      isDrawn(point) ? `${at > 0 && isDrawn(some[at - 1] as Point) ? "L" : `M${point}L`}${point}` : "",
    );
    const dots =
      some.length > 0 && xs.length <= (right - left) / 16
        ? some.filter(isDrawn).map((point) => circle(point, 3, { fill: fillOf(chart, LINE_LEVEL) }))
        : [];
    return group([path(data.join(""), { stroke: { colour: fillOf(chart, LINE_LEVEL), width: 2.5 } }), ...dots], {
      opacity,
    });
  };
  const limit = pointAt(xs.length);
  if (scene.endless && jump && isDrawn(limit) && !marks?.hidesFuture)
    items.push(path(`M${left} ${limit[1]}H${limit[0]}`, { stroke: { colour: theme.muted, width: 1, dashes: [4, 5] } }));
  items.push(
    ...(sweep
      ? [line(points)]
      : [line(points.slice(step), marks?.hidesFuture ? 0 : 0.25), line(points.slice(0, step + 1))]),
  );

  const [stop, from] = [sweep?.at ?? step, chart.before && !sweep ? pointAt(chart.before.step) : undefined];
  const to: Point = sweep ? [xOf(clamp(first, sweep.value, last)), yOf(headline.chance)] : pointAt(step);
  const [x, y] = from && isDrawn(from) ? [mix(from[0], to[0], chart.along), mix(from[1], to[1], chart.along)] : to;
  const nearest = ([across]: Point) => {
    const distances = Array.from(answers, (_, own) => Math.abs(pointAt(own)[0] - across));
    return spotOfStop(distances.indexOf(Math.min(...distances)));
  };
  items.push(group([], { map: { box: [0, 0, surface.width, surface.height], nearest } }));
  const anchors = Array.from(answers, (_, own) => roundAnchor(spotOfStop(own), pointAt(own), 4)).filter(({ box }) =>
    Number.isFinite(box[1]),
  );
  items.push(...annotations(chart, anchors, undefined));
  if (!Number.isFinite(y)) return items;

  items.push(
    path(`M${x} ${y}V${yOf(clamp(lowest, 0, highest))}`, {
      stroke: { colour: theme.accent, width: 1.25, dashes: [3, 4] },
    }),
  );
  items.push(circle([x, y], 6.5, { fill: theme.accent, stroke: { colour: theme.background, width: 2 } }));
  // A finger needs more room than the point takes. While it drags, the map beneath tells where it has come to.
  items.push(
    group([], { map: { box: [x - 24, y - 24, 48, 48], nearest: (point) => ({ ...nearest(point), isHandle: true }) } }),
  );
  if (spare) return items;
  const [style, label] = [
    stressed(chart, 13),
    `${sweep ? `${chart.words.named(sweep.name)} = ${sweep.value}` : nameOf(chart, stop)}: ${headlineText(scene, headline)}`,
  ];
  const width = measure(label, style.font);
  // On the side of the line that it turns away from.
  const [isRight, rises] = [
    x + 14 + width <= surface.width,
    (answers[Math.min(stop + 1, xs.length - 1)] ?? 0) >= (answers[Math.max(0, stop - 1)] ?? 0),
  ];
  const isBelow = y < top + 22 || (rises === isRight && y < bottom - 26);
  const at: Point = [isRight ? x + 12 : Math.max(left, x - 12 - width), y + (isBelow ? 16 : -16)];
  return [
    ...items,
    rect([at[0] - 3, at[1] - 9, width + 6, 18], { radius: 4, fill: theme.background, opacity: 0.85 }),
    remark(chart, label, at, style),
  ];
});
