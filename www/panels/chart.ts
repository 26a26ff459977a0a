import { css, html, svg } from "lit";
import { roundNumbers } from "../board/axes.js";

export interface Curve {
  name: string;
  /** A height for each step. The curve ends where they stop being finite. */
  heights: ArrayLike<number>;
  /** Its value at the step on show, for the key. */
  reading: string;
}

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [320, 170, 40, 8, 150];

export const chartStyles = css`
  .chart {
    display: block;
    width: 100%;
    max-width: 440px;
    overflow: visible;
    font-size: 10px;
  }
  .chart text {
    fill: var(--muted);
  }
  .chart path, .key path {
    fill: none;
    stroke: var(--line);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .key svg {
    width: 22px;
    height: 8px;
    margin-right: 6px;
  }
  path.curve0 {
    stroke: var(--accent);
    stroke-width: 3;
  }
  path.curve1 {
    stroke: var(--text);
    stroke-width: 2;
    stroke-dasharray: 5 5;
  }
  path.curve2 {
    stroke: var(--muted);
    stroke-width: 2;
    stroke-dasharray: 0.1 4;
  }
  .page .key th {
    white-space: normal;
  }
  .page .key td {
    font-weight: 700;
    white-space: nowrap;
  }
`;

/** Up to three curves over the steps, told apart by their dashes, with a key that reads them at `current`. */
export function chart(
  curves: Curve[],
  current: number,
  [low, high]: [number, number],
  marks: number[],
  label: (height: number) => string,
) {
  const last = Math.max(1, ...curves.map((curve) => curve.heights.length - 1));
  const x = (step: number) => (LEFT + ((WIDTH - LEFT - 8) * step) / last).toFixed(1);
  const y = (height: number) => (BOTTOM - ((BOTTOM - TOP) * (height - low)) / (high - low)).toFixed(1);
  const line = ({ heights }: Curve) => {
    const shown = Array.from(heights, (height, step) =>
      Number.isFinite(height) && step % Math.ceil(last / 400) === 0 ? `${x(step)} ${y(height)}` : "",
    );
    return shown[0] ? `M${shown.filter(Boolean).join("L")}` : "";
  };
  const steps = roundNumbers(last, last / 7);
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
      ${marks.map((height) => svg`<path d="M${LEFT} ${y(height)}H${WIDTH}"></path><text x=${LEFT - 5} y=${y(height)} dy="3" text-anchor="end">${label(height)}</text>`)}
      ${steps.map((step) => svg`<text x=${x(step)} y=${HEIGHT - 5} text-anchor="middle">${step}</text>`)}
      <path d="M${x(Math.min(current, last))} ${TOP}V${BOTTOM}"></path>
      ${curves.map((curve, at) => svg`<path class="curve${at}" d=${line(curve)}></path>`)}
    </svg>
    <table class="key">
      ${curves.map(({ name, reading }, at) => html`<tr><th scope="row"><svg viewBox="0 0 22 8" aria-hidden="true"><path class="curve${at}" d="M2 4H20"></path></svg>${name}</th><td>${reading}</td></tr>`)}
    </table>`;
}

export const chanceChart = (curves: Curve[], current: number) =>
  chart(curves, current, [0, 1], [0, 0.25, 0.5, 0.75, 1], (height) => `${height * 100}%`);
