// `picture=bars`: a layer by one variable.
import type { Frame } from "../board/frame.js";
import type { Spot } from "../board/spot.js";
import { contains, tickText } from "../board/tiles.js";
import { headlineText } from "../figure/headline.js";
import type { Bar, BarAxis, Bars, Headline } from "../generated/core.js";
import { valueText } from "../locale/numbers.js";
import { hasOneIndex } from "../problems/grid.js";
import { labelOf, partsOf } from "../problems/states.js";
import { compact, neighbour, spotOf } from "./anchors.js";
import {
  type Assembler,
  answered,
  chartOf,
  colouringOf,
  inFull,
  layingOut,
  levelBetween,
  mix,
  PENDING,
} from "./chart.js";
import { layOutColumns } from "./columns.js";
import { assembleDurations } from "./durations.js";
import { pictureWords } from "./words.js";

interface BarChart extends Frame {
  axis: BarAxis;
  bars: Bars;
  headline: Headline;
}

export const assembleBars: Assembler = (solution, request) => {
  if (solution.run.barsCountMoves()) return assembleDurations(solution, request);
  const [{ step }, colouring] = [request.look, colouringOf(request)];
  const axis = answered(solution.ask("bar axis", [], (run) => run.barAxis()));
  const bars = answered(solution.ask("bars", [step, colouring], (run) => run.bars(step, ...colouring)));
  const headline = answered(solution.ask("headline", [step], (run) => run.headline(step)));
  if (!axis || !bars || !headline) return PENDING;
  const say = pictureWords[request.words.lang].bars;
  const description = bars.mean && meanText(bars, request.words.lang);
  return chartOf<BarChart>(solution, request, {
    axis,
    bars,
    headline,
    note: say.hint,
    description,
    layOut,
    read,
    neighbour,
  });
};

function meanText({ mean, loses }: Bars, lang: Frame["words"]["lang"]): string {
  const say = pictureWords[lang].bars;
  return (loses ? say.meanOfRest : say.mean)(valueText(mean?.[0] ?? 0, "number", 4));
}

function variableOf({ scene, axis, words }: BarChart): string {
  const own = words.captions?.vertical.replace("↑ ", "");
  if (axis.variable) return words.named(axis.variable);
  return hasOneIndex(scene) && own ? own : pictureWords[words.lang].bars.column;
}

/** A label names a bar only if the bar is one state. */
function labelOfBar({ scene, words }: BarChart, { first, last, node }: Bar): string | undefined {
  return first === last && node?.state === first ? labelOf(scene, words.lang, first) : undefined;
}

function placeOf({ scene, axis }: BarChart, spot: Spot | undefined): number {
  const value = partsOf(spot?.state ?? "")[scene.model?.variables.indexOf(axis.variable ?? "") ?? 0];
  if (value !== undefined && !axis.hasNames)
    return axis.bars.findIndex(({ first, last }) => BigInt(first) <= BigInt(value) && BigInt(value) <= BigInt(last));
  const named = axis.bars.findIndex(({ first }) => first === value);
  return named >= 0 ? named : axis.bars.findIndex(({ cells }) => spot && cells && contains(cells, spot));
}

function read(this: BarChart, spot: Spot): string | undefined {
  const [at, { scene, words }] = [placeOf(this, spot), this];
  const [bar, value] = [this.axis.bars[at], this.bars.values[at]];
  if (!bar) return undefined;
  const [first, last] = [bar.first, bar.last].map(words.values) as [string, string];
  const name =
    labelOfBar(this, bar) ||
    `${variableOf(this)}=${first === last ? first : pictureWords[words.lang].bars.range(first, last)}`;
  return `${name}${bar.scores ? `, ${words.asked.roles.scores}` : ""}: ${value ? inFull(this, value, scene.layerKind) : words.noState}`;
}

const layOut = layingOut((chart: BarChart, measure) => {
  const { scene, axis, bars, along, words, headline } = chart;
  const [say, before] = [pictureWords[words.lang].bars, (chart.before as BarChart | undefined)?.bars ?? bars];
  const columns = axis.bars.map((bar, at) => ({
    name: labelOfBar(chart, bar) || compact(words.values(tickText(bar.first))),
    height: mix(before.heights[at] ?? 0, bars.heights[at] ?? 0, along),
    level: levelBetween(before.levels[at], bars.levels[at] ?? 0, along),
    value: bars.values[at],
    spot: bar.node && spotOf(bar.node),
    cells: bar.cells,
    isShaded: bar.scores,
  }));
  // The shaded bars add up to the answer only if no other bar has a part in it.
  const shaded = bars.values.reduce((sum, value, at) => sum + (axis.bars[at]?.scores ? (value?.chance ?? 0) : 0), 0);
  const isAnswer = scene.view === "forward" && Math.abs(shaded - headline.chance) <= 1e-9 * headline.chance;
  const hasLabels = Boolean(scene.model?.labels.length);
  return layOutColumns(
    chart,
    {
      columns,
      kind: scene.layerKind,
      unit: scene.view === "forward" ? say.units[scene.layerKind] : words.asked.backward[scene.layerKind],
      variable: variableOf(chart),
      hasNames: axis.hasNames,
      shading: isAnswer ? say.wins(headlineText(scene, headline)) : undefined,
      markers:
        bars.mean && !hasLabels
          ? [{ at: mix(before.mean?.[1] ?? bars.mean[1], bars.mean[1], along), name: meanText(bars, words.lang) }]
          : [],
      selected: placeOf(chart, chart.selected),
    },
    measure,
  );
});
