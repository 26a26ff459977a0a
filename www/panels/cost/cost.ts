import { html, nothing } from "lit";
import { roundNumbers } from "../../board/axes.js";
import { timelineOf } from "../../figure/headline.js";
import type { Snapshot } from "../../figure/snapshot.js";
import { explain } from "../../locale/errors.js";
import { count, decimal } from "../../locale/numbers.js";
import { chanceChart, chart, chartStyles } from "../chart.js";
import type { PanelKind } from "../panel.js";
import { words } from "./words.js";

/** The common logarithm of a whole number of any length. */
const digitsIn = (whole: string | number) => String(whole).length + Math.log10(Number(`0.${whole}`));

function work({ solution, scene, look, lang }: Snapshot) {
  const say = words[lang];
  const { value: cost, error } = solution.ask("cost", [], (run) => run.cost());
  const heading = html`<p class="heading">${scene.hasMemory ? say.search : scene.model ? words[lang].model.listing : say.listing}</p>`;
  if (!cost) return html`${heading}<p class="note">${error ? explain(error, lang) : "…"}</p>`;
  const last = cost.paths.length - 1;
  const step = Math.min(look.step, last);
  const parts = scene.hasMemory ? (["before", "after"] as const) : (["paths", "cells"] as const);
  const curves = parts.map((part) => ({
    name: scene.model && part === "cells" ? words[lang].model.states : say[part],
    heights: cost[part].map(digitsIn),
    reading: count(cost[part][step] ?? 0),
  }));
  const top = Math.max(1, Math.ceil(Math.max(...curves.flatMap((curve) => curve.heights))));
  const powers = roundNumbers(top, top / 5);
  const final = (counts: string[]) => count(counts[last] ?? 0);
  const merged = (scene.model ? words[lang].model : say).merged(
    last,
    final(cost.paths),
    count(Math.max(...cost.cells)),
  );
  return html`${heading}
    <p>${scene.hasMemory ? say.calls(last, final(cost.before), final(cost.after)) : merged} ${cost.states ? words[lang].model.all(count(cost.states)) : ""}</p>
    ${chart(curves, step, [0, top], powers, (power) => (power < 4 ? String(10 ** power) : `1e${power}`))}
    <p class="note">${say.at(step)}</p>`;
}

function binomial(snapshot: Snapshot) {
  const { solution, scene, look, lang } = snapshot;
  const reason = snapshot.problem.binomialTail?.[lang](scene);
  if (!reason || scene.ask !== "value") return nothing;
  const say = words[lang].tail;
  const curve = (name: string, heights: ArrayLike<number> = []) => {
    const chance = heights[look.step];
    return { name, heights, reading: chance === undefined ? "…" : decimal(chance, 10) };
  };
  const tails = solution.ask("tails", [], (run) => run.binomialTails()).value;
  return html`<p class="heading">${say.heading}</p>
    <p class="note">${reason}</p>
    ${chanceChart([curve(say.dp, timelineOf(snapshot)?.success), curve(say.binomial, tails)], look.step)}`;
}

export const cost: PanelKind = {
  words,
  styles: chartStyles,
  height: 400,
  create: () => ({
    draw: (snapshot) => ({ body: [binomial(snapshot), work(snapshot)] }),
  }),
};
