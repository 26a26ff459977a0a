// `picture=bars` for the number of moves: how long a walk takes.

import type { Frame } from "../board/frame.js";
import { type Spot, spotOfStop } from "../board/spot.js";
import type { Durations } from "../generated/core.js";
import { count, percent, valueText } from "../locale/numbers.js";
import { wide } from "../locale/values.js";
import { problemOf } from "../problems/problems.js";
import { jumps } from "../problems/steps.js";
import { type Assembler, answered, chartOf, colouringOf, layingOut, PENDING } from "./chart.js";
import { layOutColumns } from "./columns.js";
import { pictureWords } from "./words.js";

/** With no end, the bars stop once fewer walks than this are still going, but not before so many moves. */
const [TAIL, FEWEST_BARS] = [0.01, 8];

interface DurationChart extends Frame {
  durations: Durations;
}

const unitOf = ({ scene, words }: Frame) => problemOf(scene).words[words.lang].unit;

export const assembleDurations: Assembler = (solution, request) => {
  const colouring = colouringOf(request);
  const durations = answered(solution.ask("durations", [colouring], (run) => run.durations(...colouring)));
  if (!durations) return PENDING;
  const say = pictureWords[request.words.lang];
  const made = chartOf<DurationChart>(solution, request, { durations, title: say.durations.title, layOut, read });
  const chart = made.frame as DurationChart;
  const rest = restOf(chart);
  chart.note = rest > 0 ? say.durations.longer(percent(rest, 2)) : say.bars.hint;
  chart.description = markersOf(chart)
    .map(({ name }) => name)
    .join(", ");
  return made;
};

/** How many bars are drawn. */
function lengthOf({ scene, durations: { chances } }: DurationChart): number {
  let [length, sum] = [0, 0];
  while (length < chances.length && (!jumps(scene) || sum < 1 - TAIL || length < FEWEST_BARS))
    sum += chances[length++] as number;
  return length;
}

/** The chance of more moves than the bars go to. */
const restOf = (chart: DurationChart) =>
  chart.durations.chances.slice(lengthOf(chart)).reduce((sum, own) => sum + own, chart.durations.longer);

function markersOf({ durations: { chances, mean, median, ninety }, words }: DurationChart) {
  const say = pictureWords[words.lang];
  const quantile = (moves: number | undefined, name: (moves: string) => string) => ({
    at: (moves ?? Infinity) + 0.5,
    name: name(moves === undefined ? say.durations.over(chances.length - 1) : count(moves)),
    isDashed: true,
  });
  return [
    quantile(median, say.durations.median),
    quantile(ninety, say.durations.ninety),
    { at: mean.power > 0 ? Infinity : mean.chance + 0.5, name: say.bars.mean(valueText(wide(mean), "number", 4)) },
  ];
}

function read(this: DurationChart, { stop }: Spot): string | undefined {
  const { chances } = this.durations;
  if (stop === undefined) return undefined;
  const rest = chances.slice(stop + 1).reduce((sum, own) => sum + own, this.durations.longer);
  const soFar =
    rest === 0
      ? 1
      : Math.min(
          1 - Number.EPSILON,
          chances.slice(0, stop + 1).reduce((sum, own) => sum + own, 0),
        );
  return pictureWords[this.words.lang].durations.exactly(
    unitOf(this).count(stop),
    percent(chances[stop] ?? 0),
    percent(soFar),
  );
}

const layOut = layingOut((chart: DurationChart, measure) => {
  const { step, words, marks, durations } = chart;
  const chances = durations.chances.slice(0, lengthOf(chart));
  const largest = Math.max(...chances) || 1;
  const columns = chances.map((chance, moves) => ({
    name: String(moves),
    height: moves > step && marks?.hidesFuture ? 0 : chance / largest,
    level: durations.levels[moves] ?? 0,
    value: { chance, power: 0, exact: undefined, residue: undefined },
    spot: spotOfStop(moves),
    isFaint: moves > step,
  }));
  const [unit, variable] = [pictureWords[words.lang].bars.units.chance, unitOf(chart).axis];
  return layOutColumns(
    chart,
    { columns, kind: "chance", unit, variable, markers: markersOf(chart), selected: -1 },
    measure,
  );
});
