import { html } from "lit";
import type { OddsField } from "../problems/tab.js";
import { valueIn } from "../ui/menu.js";
import type { PageContext } from "./context.js";
import { sceneFor, textField } from "./fields.js";

/** Whole percents that add up to 100: the one at `moved` as set, the others in the proportion that they had. */
function rebalance(chances: number[], moved: number, percent: number): number[] {
  const others = chances.map((chance, at) => (at === moved ? 0 : chance));
  const weights = others.some(Boolean) ? others : chances.map((_, at) => Number(at !== moved));
  let [left, weightLeft] = [100 - percent, sum(weights)];
  return weights.map((weight, at) => {
    const part = weight > 0 ? Math.min(left, Math.round((left * weight) / weightLeft)) : 0;
    left -= part;
    weightLeft -= weight;
    return at === moved ? percent : part;
  });
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number);

/** A list of odds as text, and as linked sliders. */
export class OddsSliders {
  /** The drag under way. Each move starts from the chances before the drag, so that rounding errors do not add up. */
  #drag: { slider: number; chancesBefore: number[]; written: string } | undefined;

  draw(context: PageContext, field: OddsField) {
    const { key, directions } = field;
    const { state, lang } = context;
    const scene = sceneFor(context, key);
    const chances = directions.map(
      ({ drow, dcol }) => scene?.walk?.moves.find((move) => move.drow === drow && move.dcol === dcol)?.chance ?? 0,
    );
    const slide = (slider: number) => (event: Event) => {
      const drag = this.#drag;
      const chancesBefore = drag?.slider === slider && drag.written === state.draft[key] ? drag.chancesBefore : chances;
      const written = rebalance(chancesBefore, slider, Number(valueIn(event))).join(",");
      this.#drag = { slider, chancesBefore, written };
      state.edit({ [key]: written }, `slider ${key}`);
    };
    const sliders = directions.map(({ name }, at) => {
      const percent = 100 * (chances[at] ?? 0);
      return html`<label class="direction">
        <span>${name[lang]}</span>
        <input type="range" min="0" max="100" aria-label=${name[lang]} .value=${String(Math.round(percent))} @input=${slide(at)} />
        <span aria-hidden="true">${Number(percent.toFixed(1))}%</span>
      </label>`;
    });
    return html`<div>${textField(context, field)}${sliders}</div>`;
  }
}
