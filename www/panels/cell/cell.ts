import { css, html, nothing } from "lit";
import type { Spot } from "../../board/spot.js";
import { CHOICES } from "../../engine/key-table.js";
import { latestCore } from "../../engine/wasm.js";
import { lostInPit } from "../../figure/reading.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Way } from "../../generated/core.js";
import { jumpText } from "../../problems/steps.js";
import { bars, ticks } from "../../ui/bars.js";
import { segments } from "../../ui/segments.js";
import type { PanelContent, PanelKind } from "../panel.js";
import { Memory } from "../path/memory.js";
import { Equation, equationStyles } from "./equation.js";
import { leadingCell } from "./leading-cell.js";
import { words } from "./words.js";

class CellPanel {
  readonly #memory = new Memory();
  readonly #equation = new Equation();

  draw(snapshot: Snapshot): PanelContent {
    const { scene, look, lang, playing } = snapshot;
    if (look.cell || scene.hasMemory) return this.#explain(snapshot, look.cell);
    // Nobody has asked for this explanation, so it waits for the first picture, and for a slider to rest.
    if (snapshot.defersExact) return { body: nothing };
    const subject = leadingCell(snapshot);
    if (!subject) return { body: html`<p class="heading">${words[lang].pick}</p>` };
    const page = this.#explain(snapshot, subject);
    // It is another cell at each step, so its arrows would jump about while the figure plays.
    return { ...page, marks: playing ? undefined : { ...page.marks, subject } };
  }

  #explain(snapshot: Snapshot, cell: Spot | undefined): PanelContent {
    const { solution, scene, look, lang } = snapshot;
    const { step } = look;
    const lost = cell && !scene.hasMemory && lostInPit(snapshot, "panel", step, cell);
    if (lost) {
      return {
        body: html`<p class="heading">${snapshot.place(cell)}: ${lost}</p><p class="note">${words[lang].pit}</p>`,
      };
    }
    const page = cell && !scene.hasMemory ? this.#recurrence(snapshot, cell) : this.#memory.draw(snapshot);
    const series = cell && solution.ask("series", [cell], (run) => run.series(cell)).value;
    // A large model has none, and bars cannot show what is too large for a float.
    const hasChart =
      cell && !scene.fills && series?.length !== 0 && !series?.some((value) => Math.abs(value) === Infinity);
    const remark = series?.some((value) => value < 0)
      ? words[lang].sizes
      : scene.hasMemory || scene.endless
        ? ""
        : words[lang].state;
    const chart = html`<div class="series">
      <p class="note">${cell ? words[lang].overTime(snapshot.place(cell)) : ""} ${remark}</p>
      ${bars(series?.map((value) => Math.abs(value) || 0) ?? new Float64Array(), scene.steps, step)}${ticks(scene.steps, step, jumpText(scene))}
    </div>`;
    const other = page.marks?.boxes?.find(({ text }) => text)?.at.step;
    const key =
      other === undefined || (snapshot.playing && !look.cell)
        ? nothing
        : html`<p class="note dashed">${words[lang].dashed(other)}</p>`;
    return { ...page, body: [page.body, key, hasChart ? chart : nothing] };
  }

  rendered = (container: HTMLElement) => latestCore().modelParts?.scrollToLitLine(container);

  #recurrence(snapshot: Snapshot, cell: Spot): PanelContent {
    const { figure, scene, look, lang } = snapshot;
    const say = words[lang];
    const switches = segments<Way>(say.way, say.ways[scene.view], CHOICES.flow, look.flow, (flow) =>
      figure.choose({ flow }),
    );
    return this.#equation.draw(snapshot, cell, look.flow, switches);
  }
}

const styles = css`
  ${equationStyles}
  .nil {
    color: var(--muted);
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
