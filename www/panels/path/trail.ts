import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { among, type Spot, sameCell } from "../../board/tiles.js";
import { bounded } from "../../engine/wasm.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell, Trail, Value } from "../../generated/core.js";
import { percentAndFraction } from "../../locale/numbers.js";
import { valueIn } from "../../ui/menu.js";
import { graphWords } from "../graph-words.js";
import type { PanelContent } from "../panel.js";
import { wide } from "../terms.js";
import { exampleOf, extended, notationOf, shortened } from "./notation.js";
import { words } from "./words.js";

/** More next moves than this are left to the board and the field. */
export const MOST_BUTTONS = 12;

/** The newest, since a swipe may cross several cells in one frame. */
export const typedPath = ({ figure, look }: Snapshot) => (figure.look ?? look).path;

/** One path, typed or drawn. */
export class OnePath {
  /** How far a cropped picture reaches. It is held during a press, or the board would slide away under the finger. */
  #reach = 0;
  #pressed = false;

  update(snapshot: Snapshot): void {
    if (this.#pressed || !snapshot.problem.crop) return;
    const start = startOf(snapshot);
    const { cells } = this.#follow(snapshot);
    this.#reach = 2 + Math.max(2, ...cells.flatMap(({ row, col }) => [row - start.row, col - start.col].map(Math.abs)));
  }

  #follow(snapshot: Snapshot): Trail {
    return snapshot.solution.run.follow(startOf(snapshot), bounded(typedPath(snapshot)));
  }

  draw(snapshot: Snapshot): PanelContent {
    const { figure, scene, lang } = snapshot;
    const [say, notation, start] = [words[lang], notationOf(scene), startOf(snapshot)];
    const text = () => typedPath(snapshot);
    const write = (path: string) => figure.choose({ path });
    const extend = (to: Cell) => {
      const { aims, cells, unread } = this.#follow(snapshot);
      if (!unread && among(aims, to)) write(extended(scene, text(), cells.at(-1) ?? start, to));
    };

    const trail = this.#follow(snapshot);
    const here = trail.cells.at(-1) ?? start;
    const aims = trail.aims.filter((aim, at) => trail.aims.findIndex((other) => sameCell(other, aim)) === at);
    // In a backward history the first move is made with the most moves left.
    const spot = (cell: Cell, move: number): Spot => ({
      ...cell,
      step: scene.view === "forward" ? move : scene.steps - move,
    });
    const spots = trail.cells.map(spot);
    const fails = trail.fate !== "alive" && trail.fate !== "arrived";
    const example = exampleOf(snapshot.solution.run, scene, start);
    const body = html`
      <label class="note">${say.type}
        <input type="text" placeholder=${example} autocomplete="off" autocapitalize="characters" spellcheck="false" aria-invalid=${Boolean(trail.unread)}
          .value=${live(text())} @input=${(event: Event) => write(valueIn(event))} />
      </label>
      <div class="row" role="group" aria-label=${say.next}>
        <button type="button" aria-disabled=${!text()} @click=${() => write(shortened(scene, text()))}>${say.undo}</button>
        ${aims.length > MOST_BUTTONS ? nothing : aims.map((aim) => html`<button type="button" @click=${() => extend(aim)}>${notation.move(scene, here, aim)}</button>`)}
      </div>
      <div role="status">
        ${trail.unread ? html`<p class="problem">${say.unread(trail.unread, example)}</p>` : nothing}
        ${scene.start ? nothing : html`<p class="note">${say.from(snapshot.place(start))}</p>`}
        ${trail.cells.length > 1 ? outcome(snapshot, trail) : nothing}
      </div>`;
    const press = (to: Spot) => {
      this.#pressed = true;
      extend(to);
    };
    const release = () => {
      this.#pressed = false;
      figure.invalidate();
    };
    return {
      body,
      marks: {
        paths: [{ spots: spots.slice(0, trail.moves + 1), fails }],
        // A history has no tile for a cell off its row.
        boxes: aims
          .filter(({ row }) => !scene.history || row === 0)
          .map((aim) => ({ at: spot(aim, spots.length), style: "dashed" })),
        reach: this.#reach,
      },
      tool: {
        cursor: "crosshair",
        grabs: (cell) => among([here, ...aims], cell),
        press,
        drag: extend,
        release,
      },
    };
  }
}

/** The scene's start or, where it starts everywhere, the selected cell if that is open. */
function startOf({ scene, solution, look }: Snapshot): Cell {
  const selected = look.cell && solution.groundAt(look.cell) === 0 ? look.cell : undefined;
  return scene.start ?? selected ?? solution.firstOpen();
}

function outcome({ scene, lang, place }: Snapshot, { cells, fate, moves, chance, whole, cut }: Trail) {
  const say = words[lang];
  const row = (name: string, value: Value) =>
    html`<tr><th scope="row">${name}</th><td title=${value.exact ?? ""}>${percentAndFraction(wide(value).value, value.exact)}</td></tr>`;
  const last = cells[moves];
  return html`<p class="verdict">${(last && say.fate(moves, place(last))[fate]) ?? say.alive(moves)} ${cut ? say.cut : ""}</p>
    <table class="key">${moves < cells.length - 1 ? row(say.chance(moves), chance) : nothing}${row(say.whole, whole)}</table>
    ${scene.ask === "value" ? nothing : html`<p class="note">${graphWords()[lang].path.counts[scene.ask]}</p>`}`;
}
