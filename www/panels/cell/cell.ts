import { css, html, nothing } from "lit";
import { nameOf } from "../../board/tiles.js";
import { bars, ticks } from "../../figure/bars.js";
import { segments } from "../../figure/segments.js";
import type { Stage } from "../../figure/stage.js";
import type { Cell, Term } from "../../generated/core.js";
import { briefPercent } from "../../locale/numbers.js";
import type { Page, PanelKind } from "../panel.js";
import { Memory } from "../path/memory.js";
import { termMarks, termTable } from "../terms.js";
import { words } from "./words.js";

type Way = "pull" | "push";

class CellPanel {
  #way: Way = "pull";
  readonly #memory = new Memory();

  draw(stage: Stage): Page {
    const { solution, facts, look, lang } = stage;
    const { cell, step } = look;
    if (!cell && !facts.hasMemory) return { body: html`<p class="note">${words[lang].pick}</p>` };
    const page = cell && !facts.hasMemory ? this.#recurrence(stage, cell) : this.#memory.draw(stage);
    const series = cell && solution.ask("series", [cell], (run) => run.series(cell.row, cell.col)).value;
    const chart = html`<div class="series">
      <p class="note">${cell ? words[lang].overTime(stage.place(cell)) : ""} ${facts.hasMemory ? "" : words[lang].state}</p>
      ${bars(series ?? new Float64Array(), facts.steps, step)}${ticks(facts.steps, step)}
    </div>`;
    return { ...page, body: [page.body, cell ? chart : nothing] };
  }

  #recurrence(stage: Stage, cell: Cell): Page {
    const { figure, solution, facts, look, lang, place } = stage;
    const { step } = look;
    const [say, way, { view }] = [words[lang], this.#way, facts];
    const pulls = way === "pull";
    const why = solution.ask("recurrence", [step, cell, way], (run) =>
      run.recurrence(step, cell.row, cell.col, pulls),
    ).value;
    const choose = (chosen: Way) => {
      this.#way = chosen;
      figure.invalidate();
    };
    const value = why ? briefPercent(why.own.chance) : "…";
    const index = facts.history ? nameOf(facts, cell).slice(1) : nameOf(facts, cell);
    const own = `${view === "forward" ? "dp" : "memo"}[${[step, ...index].join("][")}]`;
    const inward = pulls === (view === "forward");
    const name = (term: Term) => (term.lost ? say.lost : inward ? say.from : say.to)(place(term.cell));
    const table = why?.terms.length
      ? termTable(why.terms, name, pulls ? [own, why.own] : view === "forward" ? [say.all, why.own] : undefined)
      : nothing;
    const how = pulls && step === 0 ? say.first[view] : why?.terms.length === 0 ? say.none : say.how[view][way];
    return {
      body: html`
        <p class="heading">${(pulls ? say.why : say.whereTo)(place(cell), value)}</p>
        ${segments<Way>(say.way, say.ways[view], ["pull", "push"], way, choose)}
        <p class="note">${how}</p>
        ${table}`,
      marks: why && termMarks(stage, { ...cell, step }, why.terms, pulls ? step - 1 : step + 1),
    };
  }
}

const styles = css`
  .nil {
    color: var(--muted);
  }
  .series {
    margin-top: auto;
  }
  .series .bars {
    height: 44px;
    margin-top: 6px;
  }
`;

export const cell: PanelKind = { words, styles, height: 440, create: () => new CellPanel() };
