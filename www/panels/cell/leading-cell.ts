// What the cell panel shows until a cell is selected: an invitation, and the cells that are most worth asking about.
import { html, nothing } from "lit";
import { projectionOf } from "../../board/projection.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell } from "../../generated/core.js";
import { briefValue } from "../../locale/numbers.js";
import { passFocusToBoard } from "../../ui/focus.js";
import { words } from "./words.js";

const OFFERED = 4;

/** The cells of this step with the strongest colours. A board too large for labels has only its start to offer. */
function largestCells({ solution, scene, look: { step, labels } }: Snapshot): { cell: Cell; value?: string }[] {
  const { tilesOf, spotOf } = projectionOf(scene);
  const area = tilesOf(scene.board, step);
  const viewport = { area, blockRows: 1, blockCols: 1, scale: "layer" } as const;
  if (area.rows * area.cols > 4096) return scene.start ? [{ cell: scene.start }] : [];
  const heat = solution.ask("largest cells", [step], (run) => run.heat(step, viewport, 0, 0)).latest;
  const strongest = [...(heat?.levels ?? [])]
    .flatMap((level, at) => (level ? { level, at } : []))
    .sort((a, b) => b.level - a.level);
  return strongest.slice(0, OFFERED).map(({ at }) => {
    const { row, col } = spotOf({ row: Math.floor(at / area.cols), col: area.left + (at % area.cols) });
    const value = { value: heat?.values[at] ?? 0, power: heat?.powers[at] ?? 0 };
    return { cell: { row, col }, value: briefValue(value, scene.layerKind, labels) };
  });
}

/** Each of its buttons opens the cell panel, so it also stands where no panel is open. */
export function invitation(snapshot: Snapshot) {
  const { figure, look, lang, place } = snapshot;
  const say = words[lang];
  const open = (cell: Cell) => (event: Event) => {
    passFocusToBoard(event);
    figure.choose({ cell, panel: "cell" });
  };
  if (look.cell) return html`<button type="button" @click=${open(look.cell)}>${say.explain(place(look.cell))}</button>`;
  const offers = largestCells(snapshot).map(
    ({ cell, value }) =>
      html`<button type="button" @click=${open(cell)}>${place(cell)} <b>${value ?? nothing}</b></button>`,
  );
  return html`<p class="heading">${say.pick}</p>
    ${offers.length > 0 ? html`<p class="note">${say.largest}</p><div class="offers">${offers}</div>` : nothing}`;
}
