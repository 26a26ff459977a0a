// A recurrence as a table, and as arrows on the board.
import { html, nothing } from "lit";
import type { Marks } from "../board/marks.js";
import { projectionOf } from "../board/projection.js";
import type { Spot } from "../board/spot.js";
import { spotOfPlace } from "../board/spot.js";
import { sameCell } from "../board/tiles.js";
import type { Snapshot } from "../figure/snapshot.js";
import type { Cell, Term, Value } from "../generated/core.js";
import { bilingual } from "../locale/lang.js";
import { briefValue, count, exactText, UNDEFINED } from "../locale/numbers.js";
import { brief, fits, inDigits, LONGEST, written } from "../locale/values.js";
import { isJump, isLimit } from "./naming.js";

type TimedSpot = Spot & { step: number };

const words = bilingual(
  { gain: "this move", more: (terms: number) => `…and ${count(terms)} more` },
  { gain: "이번 이동", more: (terms) => `…그 밖에 ${count(terms)}개` },
);

/** A cell's value as the board has it, which knows whether a chance is certain even without its fraction. */
export function briefCell({ solution, scene, look: { step } }: Snapshot, cell: Cell): string {
  const reading = solution.ask("explained cell", [step, cell], (run) => run.reading(step, cell)).value;
  return reading ? briefValue(reading.value ?? 0, scene.layerKind) : "…";
}

export const addsSomething = (term: Term) => term.value.chance !== 0;

/** Terms, with what else goes into their sum. */
interface Sum {
  terms: Term[];
  gain?: Value | undefined;
  /** How many terms are not listed. */
  more?: number;
}

/** A sum is over its terms' denominator. This is the same number as the line under the board has it, if that differs. */
function inLowestTerms({ solution, look: { step, cell } }: Snapshot, { chance, exact }: Value): string {
  const ask = (at: Cell) => solution.ask("reduced sum", [step, at], (run) => run.exactReading(step, at)).value;
  const own = cell && exact && exact.length < LONGEST && ask(cell);
  const isSame = own && Math.abs(own.chance / chance - 1) < 1e-12;
  return isSame && own.fraction && own.fraction !== exact ? ` = ${exactText(own.fraction)}` : "";
}

export function termTable(
  snapshot: Snapshot,
  { terms, gain, more }: Sum,
  name: (term: Term) => unknown,
  sum?: [unknown, Value],
  selected?: Term,
) {
  const { lang } = snapshot;
  const exact = terms.every((term) => term.value.chance === 0 || fits(term.value));
  const longest = Math.max(...terms.map((term) => (term.product.exact ?? "").length));
  const show = (value: Value) => (exact ? written(value) : inDigits(value, 4));
  // A long product would only repeat the numerator beside it.
  const products = !exact || longest < 12;
  const row = (term: Term) => html`<tr class=${term === selected ? "selected" : addsSomething(term) ? "" : "nil"}>
    <th scope="row">${name(term)}</th>
    <td title=${term.value.exact ?? nothing}>${show(term.value)} × ${written(term.share)}</td>
    ${products ? html`<td>${show(term.product)}</td>` : nothing}
  </tr>`;
  const total = (value: Value) =>
    value.exact && !fits(value) ? html`${inDigits(value)}<br />= ${exactText(value.exact, 12)}` : written(value);
  const wideRow = (heading: unknown, value?: Value, after = "") =>
    html`<tr><th scope="row">${heading}</th><td colspan=${products ? 2 : 1} title=${value?.exact ?? nothing}>${value && total(value)}${after}</td></tr>`;
  return html`<table>
    <tbody>${gain && wideRow(words[lang].gain, gain)}${terms.map(row)}${more ? wideRow(words[lang].more(more)) : nothing}</tbody>
    ${sum ? html`<tfoot>${wideRow(...sum, inLowestTerms(snapshot, sum[1]))}</tfoot>` : nothing}
  </table>`;
}

/** The same terms modulo the scene's prime, as a judge's solution computes them. */
export function residueTable(
  { lang }: Snapshot,
  { terms, gain, more }: Sum,
  name: (term: Term) => unknown,
  sum?: [unknown, Value],
) {
  const show = ({ residue }: Value) => residue ?? UNDEFINED;
  const row = (heading: unknown, text: unknown) => html`<tr><th scope="row">${heading}</th><td>${text}</td></tr>`;
  return html`<table>
    <tbody>
      ${gain && row(words[lang].gain, show(gain))}
      ${terms.map((term) => row(name(term), `${show(term.value)} × ${show(term.share)}`))}
      ${more ? row(words[lang].more(more), nothing) : nothing}
    </tbody>
    ${sum ? html`<tfoot>${row(sum[0], `≡ ${show(sum[1])}`)}</tfoot>` : nothing}
  </table>`;
}

/**
 * Arrows along the moves between a cell and its terms, which lie at `step`.
 * They point at the cell where numbers are read into it, whichever way the walker goes.
 */
export function termMarks(
  { solution, scene, look }: Snapshot,
  cell: TimedSpot,
  terms: Term[],
  step: number,
): Required<Pick<Marks, "arrows" | "boxes">> {
  const pulls = step < cell.step;
  const { reusesTiles } = projectionOf(scene);
  // The limit's values are made of one another, and of no step's.
  const atLimit = isLimit(scene, cell.step);
  const live = terms
    .filter(
      (term) => term.drawn && (term.lost || addsSomething(term)) && (atLimit || !(scene.fills || isJump(scene, step))),
    )
    .map((term) => ({ ...term, at: { ...spotOfPlace(term), step: atLimit ? cell.step : step } }));
  // Where a cell's own label is of another step, the number that matters here takes its place.
  const relabels = look.labels !== "none" && step !== look.step && !atLimit && (reusesTiles || !pulls);
  const pathsTo = ({ step, row, col }: TimedSpot) =>
    solution.ask(`paths ${row} ${col}`, [step], (run) => run.exactReading(step, { row, col })).value?.paths;
  const text = (value: Value, from: TimedSpot) => {
    if (look.labels === "paths" && scene.layerKind !== "count") return count(pathsTo(from) ?? "…");
    return look.labels === "fraction" && fits(value) ? written(value) : brief(scene, value, look.labels);
  };
  // Several of a model's states may lie in one cell, which has room for one number.
  const isAlone = (at: Spot) => !scene.model || live.filter((term) => sameCell(term.at, at)).length === 1;
  const isOwnTile = (at: TimedSpot) => sameCell(at, cell) && (reusesTiles || atLimit);
  return {
    // In a history, arrows within one column would cover one another.
    arrows: (!reusesTiles && atLimit ? [] : live).map(({ at, lost }) =>
      pulls && !lost ? { from: at, to: cell } : { from: cell, to: at, lost },
    ),
    boxes: live
      .filter(({ at, lost }) => !lost && !isOwnTile(at))
      .map(({ at, value, product }) => ({
        at,
        style: "dashed",
        ...(relabels &&
          isAlone(at) && { text: pulls ? text(value, at) : `+${text(product, cell)}`.replace("+−", "−") }),
      })),
  };
}
