import { html, nothing } from "lit";
import { roundNumbers } from "../board/axes.js";

/** With more steps than this, a bar stands for several and shows the largest. */
const MOST_BARS = 120;

/** The values in at most `most` bars, each the largest in size of its steps. Steps past the values have no bar yet. */
export function peaksOf(values: Float64Array, steps: number, most: number) {
  const count = Math.min(steps + 1, most);
  const barOf = (step: number) => Math.floor((step * count) / (steps + 1));
  const peaks = new Float64Array(barOf(values.length - 1) + 1);
  values.forEach((value, step) => {
    if (Math.abs(value) > Math.abs(peaks[barOf(step)] ?? 0)) peaks[barOf(step)] = value;
  });
  const [highest, lowest] = [Math.max(0, ...peaks), Math.min(0, ...peaks)];
  /** A bar's top and its height in a chart this high. One that is not 0 is at least `least` high. */
  const extentOf = (value: number, height: number, least: number): [number, number] => {
    const room = height - least * (Math.sign(highest) - Math.sign(lowest));
    const length = (size: number) => (size > 0 ? least + (room * size) / (highest - lowest) : 0);
    const [zero, size] = [height - length(-lowest), length(Math.abs(value)) || least / 3];
    return [value < 0 ? zero : Math.max(0, zero - size), size];
  };
  return { count, barOf, peaks, extentOf };
}

/** One bar a step, the current one in the accent colour. */
export function bars(values: Float64Array, steps: number, current: number) {
  const { count, barOf, peaks, extentOf } = peaksOf(values, steps, MOST_BARS);
  const gap = count > 60 ? 0 : 0.07;
  const bar = (value: number, at: number) => {
    const [top, height] = extentOf(value, 100, 6).map((length) => length.toFixed(1));
    return `M${at + gap} ${top}v${height}h${1 - 2 * gap}V${top}z`;
  };
  return html`<svg class="bars" viewBox="0 0 ${count} 100" preserveAspectRatio="none" aria-hidden="true">
    <path d=${Array.from(peaks, bar).join("")}></path>
    <path class="needle" d="M${barOf(current) + 0.5} 0V100"></path>
    <path class="now" d=${bar(peaks[barOf(current)] ?? 0, barOf(current))}></path>
  </svg>`;
}

/** The numbers under `bars`: round ones, the current step and the last, if that is a jump and so has a name. */
export function ticks(
  steps: number,
  current: number,
  jump?: string,
  isShort = false,
  name: (step: number) => unknown = String,
) {
  const longest = Math.max(...[1, steps].map((step) => String(name(step)).length));
  const most = Math.floor((isShort ? 12 : 22) / (longest + 0.7));
  const round = roundNumbers(steps, (steps + 1) / most);
  const widthOf = (step: number) => (jump && step === steps ? Math.max(1, jump.length / longest / 1.5) : 1);
  const isApart = (step: number, other: number) =>
    Math.abs(step - other) >= (Math.max(widthOf(step), widthOf(other)) * (steps + 1)) / most;
  const wanted = jump ? [...round.filter((step) => isApart(step, steps)), steps] : round;
  const shown = [current, ...wanted.filter((step) => isApart(step, current))];
  const tick = (step: number) => {
    const along = (100 * (step + 0.5)) / (steps + 1);
    const shift = (steps > 30 && along > 97) || widthOf(step) > 1 ? 100 : steps > 30 && along < 3 ? 0 : 50;
    return html`<span class=${step === current ? "now" : nothing} .style=${`left:${along}%;translate:-${shift}%`}>${jump && step === steps ? jump : name(step)}</span>`;
  };
  return html`<div class="ticks" aria-hidden="true">${shown.map(tick)}</div>`;
}
