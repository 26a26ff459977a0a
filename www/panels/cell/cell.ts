import { css, html, nothing } from "lit";
import { nameOf } from "../../board/tiles.js";
import { CHOICES } from "../../engine/key-table.js";
import { lostInPit } from "../../figure/reading.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell, Term, Way } from "../../generated/core.js";
import { bars, ticks } from "../../ui/bars.js";
import { segments } from "../../ui/segments.js";
import { graphWords } from "../graph-words.js";
import { scrollToLitLine } from "../model-text.js";
import { isGeneral } from "../naming.js";
import type { PanelContent, PanelKind } from "../panel.js";
import { Memory } from "../path/memory.js";
import { briefCell, termMarks, termTable } from "../terms.js";
import { type Equation, equations } from "./equation.js";
import { invitation } from "./invitation.js";
import { words } from "./words.js";

class CellPanel {
  readonly #memory = new Memory();
  #equation: Equation | undefined;

  draw(snapshot: Snapshot): PanelContent {
    const { solution, scene, look, lang } = snapshot;
    const { cell, step } = look;
    if (!cell && !scene.hasMemory) return { body: invitation(snapshot) };
    const lost = cell && !scene.hasMemory && lostInPit(snapshot, "panel", step, cell);
    if (lost) {
      return {
        body: html`<p class="heading">${snapshot.place(cell)}: ${lost}</p><p class="note">${words[lang].pit}</p>`,
      };
    }
    const page = cell && !scene.hasMemory ? this.#recurrence(snapshot, cell) : this.#memory.draw(snapshot);
    const series = cell && solution.ask("series", [cell], (run) => run.series(cell)).value;
    // A large model has none, and bars cannot show what is too large for a float.
    const hasChart = cell && series?.length !== 0 && !series?.some((value) => Math.abs(value) === Infinity);
    const remark = series?.some((value) => value < 0)
      ? graphWords()[lang].cell.sizes
      : scene.hasMemory || scene.endless
        ? ""
        : words[lang].state;
    const chart = html`<div class="series">
      <p class="note">${cell ? words[lang].overTime(snapshot.place(cell)) : ""} ${remark}</p>
      ${bars(series?.map((value) => Math.abs(value) || 0) ?? new Float64Array(), scene.steps, step)}${ticks(scene.steps, step, scene.endless)}
    </div>`;
    const other = page.marks?.boxes?.find(({ text }) => text)?.at.step;
    const key = other === undefined ? nothing : html`<p class="note dashed">${words[lang].dashed(other)}</p>`;
    return { ...page, body: [page.body, key, hasChart ? chart : nothing] };
  }

  rendered = scrollToLitLine;

  #recurrence(snapshot: Snapshot, cell: Cell): PanelContent {
    const { figure, solution, scene, look, lang, place } = snapshot;
    const { step } = look;
    const [say, way, { view }] = [words[lang], look.flow, scene];
    const pulls = way === "pull";
    const switches = segments<Way>(say.way, say.ways[view], CHOICES.flow, way, (flow) => figure.choose({ flow }));
    if (isGeneral(scene)) {
      this.#equation ??= new (equations().Equation)();
      return this.#equation.draw(snapshot, cell, way, switches);
    }
    const why = solution.ask("recurrence", [step, cell, way], (run) => run.recurrence(step, cell, way)).value;
    const value = briefCell(snapshot, cell);
    const index = scene.history ? nameOf(scene, cell).slice(1) : nameOf(scene, cell);
    const own = `${view === "forward" ? "dp" : "memo"}[${[step, ...index].join("][")}]`;
    // As with the arrows, "from" and "to" follow the numbers, whichever way the walker goes.
    const name = (term: Term) => (term.lost ? say.lost : pulls ? say.from : say.to)(place(term.cell));
    const table = why?.terms.length
      ? termTable(snapshot, why, name, pulls ? [own, why.own] : view === "forward" ? [say.all, why.own] : undefined)
      : nothing;
    const how = pulls && step === 0 ? say.first[view] : why?.terms.length === 0 ? say.none : say.how[view][way];
    return {
      body: html`
        <p class="heading">${(pulls ? say.why : say.whereTo)(place(cell), value)}</p>
        ${switches}
        <p class="note">${how}</p>
        ${table}`,
      marks: why && termMarks(snapshot, { ...cell, step }, why.terms, pulls ? step - 1 : step + 1),
    };
  }
}

const styles = css`
  .nil {
    color: var(--muted);
  }
  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 6px;
  }
  .page:has(> .dashed) > :is(.heading, .segments) {
    order: -2;
  }
  .dashed {
    order: -1;
    align-self: start;
    padding: 2px 8px;
    border: 1.5px dashed var(--accent);
    border-radius: 6px;
    color: var(--accent);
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
