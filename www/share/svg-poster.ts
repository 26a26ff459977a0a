// A figure as SVG: one step, or a loop of them that plays without any script.

import { SMALL_TILE } from "../board/geometry.js";
import { measureSvg, SVG_FONT, SvgWriter, tag } from "../board/paint-svg.js";
import { projectionOf } from "../board/projection.js";
import { headlineText } from "../figure/headline.js";
import type { Solution } from "../figure/solution.js";
import { defaultCanvasTheme } from "../ui/default-canvas-theme.js";
import { digest } from "./digest.js";
import { isPlainTable, Poster, type Still, type Subject } from "./poster.js";
import type { JobControl } from "./shared-figure.js";
import { LAST_STEP_TIME, stopsOf } from "./stops.js";

type Themed = Subject & { dark: boolean };

const [WIDTH, SMALL_WIDTH] = [600, 340];
/** The milliseconds in which one step gives way to the next. */
const FADE = 240;

/** A board alone has small tiles, and takes only the width that they and its numbers need. */
function widthOf(shared: Themed): number {
  const { scene, look } = shared;
  const isBoard = look.variant === "board" && isPlainTable(shared) && projectionOf(scene).hasSquareTiles;
  return isBoard ? Math.min(WIDTH, scene.tiles.cols * SMALL_TILE + 64) : WIDTH;
}

const mediumOf = (shared: Themed) => ({
  width: widthOf(shared),
  ratio: 1,
  variant: shared.look.variant,
  measure: measureSvg,
  theme: defaultCanvasTheme(shared.dark, SVG_FONT),
});

const writerOf = ({ keys, dark }: Themed, kind: string) =>
  new SvgWriter(`heatwalk-${digest({ ...keys, kind, dark: String(dark) })}-`);

/** What a screen reader hears. */
function titleOf({ look }: Themed, { scene, words, title, description, caption: { step, headline } }: Still): string {
  const answer = `${words.caption(step)}: ${headlineText(scene, headline)}.`;
  return [look.heading || title || words.title(step), answer, description].filter(Boolean).join(" ");
}

async function oneStep(shared: Themed, poster: Poster): Promise<string> {
  const [still, writer] = [await poster.stillOnShow(), writerOf(shared, String(poster.width))];
  return writer.document(poster.width, poster.height, titleOf(shared, still), writer.write(poster.layOut(still)));
}

export function stillSvg(shared: Themed, control: JobControl, solution?: Solution): Promise<string> {
  return Poster.of(
    shared,
    { ...mediumOf(shared), hasPanel: true },
    control,
    (poster) => oneStep(shared, poster),
    solution,
  );
}

/** As wide as a phone, and without the timeline. */
export function smallSvg(shared: Themed, control: JobControl): Promise<string> {
  const [plain, variant] = [
    { ...shared, marks: undefined },
    shared.look.variant === "board" ? "board" : "compact",
  ] as const;
  return Poster.of(
    plain,
    { ...mediumOf(shared), width: Math.min(SMALL_WIDTH, widthOf(shared)), variant },
    control,
    (poster) => oneStep(plain, poster),
  );
}

/**
 * Each step fades in over the one before it. Only the last is visible without the animation, so that is what a reader who
 * prefers reduced motion sees, and a program that plays none.
 */
export function animatedSvg(
  shared: Themed,
  range: [number, number],
  control: JobControl,
  solution?: Solution,
): Promise<string> {
  const [{ stops, stepTime }, writer] = [stopsOf(shared, range), writerOf(shared, String(range))];
  const total = (stops.length - 1) * stepTime + LAST_STEP_TIME;
  const at = (time: number) => `${((100 * Math.max(0, time)) / total).toFixed(3)}%`;

  const write = async (poster: Poster) => {
    let [rules, groups, title] = ["", "", ""];
    for (const [place, stop] of stops.entries()) {
      const [still, name, isLast] = [
        await poster.stillAt(stop),
        `${writer.prefix}step${place}`,
        place === stops.length - 1,
      ];
      const [begins, ends] = [place * stepTime, isLast ? total : (place + 1) * stepTime];
      const before = place > 0 ? `0%,${at(begins - FADE)}{opacity:0}` : "";
      const after = isLast ? "" : `${at(ends + 1)},100%{opacity:0}`;
      rules += `.${name}{animation:${name} ${Math.round(total)}ms linear infinite}@keyframes ${name}{${before}${at(begins)},${at(ends)}{opacity:1}${after}}`;
      groups += tag("g", { class: name, opacity: !isLast && "0" }, writer.write(poster.layOut(still)));
      title = titleOf(shared, still);
      control.progress((place + 1) / stops.length);
    }
    const style = tag("style", {}, `@media (prefers-reduced-motion:no-preference){${rules}}`);
    return writer.document(poster.width, poster.height, title, style + groups);
  };
  return Poster.of(shared, mediumOf(shared), { ...control, progress() {} }, write, solution);
}
