import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Spot, sameCell } from "../../board/tiles.js";
import { HAS_GRAPHS, lent } from "../../engine/lent.js";
import { bounded } from "../../engine/wasm.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell, SceneInfo, StateTrail, Value } from "../../generated/core.js";
import { explain } from "../../locale/errors.js";
import { valueAndFraction } from "../../locale/numbers.js";
import { lossOf } from "../../problems/model.js";
import { valueIn } from "../../ui/menu.js";
import { lastMove, stateName } from "../naming.js";
import type { PanelContent } from "../panel.js";
import { wide } from "../terms.js";
import { stateWords } from "./state-words.js";
import { MOST_BUTTONS, typedPath } from "./trail.js";
import { words } from "./words.js";

/** How a move that loses the walk is typed: what the model returns for it. */
const LOST = "None";

/** One path through a model's states, typed or tapped. */
export class StatePath {
  #follow(snapshot: Snapshot) {
    const text = bounded(typedPath(snapshot));
    return snapshot.solution.ask("trail", [text], (run) => run.followStates(text));
  }

  draw(snapshot: Snapshot): PanelContent {
    const { figure, scene, look, lang } = snapshot;
    const say = words[lang];
    const { latest: trail, error } = this.#follow(snapshot);
    const write = (path: string) => figure.choose({ path });
    // These ask again, since a swipe may cross several cells in one frame.
    const extend = (pick: (trail: StateTrail) => string | undefined) => {
      const now = this.#follow(snapshot).value;
      const name = now && !now.unread && pick(now);
      if (name) write([...now.typed, name].join(" "));
    };
    const press = (spot: Spot) => extend(({ next }) => next.find(({ cell }) => sameCell(cell, spot))?.name);
    const undo = () => {
      const now = this.#follow(snapshot).value;
      write(now?.typed.slice(0, now.unread ? undefined : -1).join(" ") ?? "");
    };
    const { states = [], next = [] } = trail ?? {};
    const names = [...next.slice(0, MOST_BUTTONS).map(({ name }) => name), ...(trail?.mayLose ? [LOST] : [])];
    const hasMore = next.length > MOST_BUTTONS;
    const example = (next[0] ?? states.at(-1))?.name ?? "";
    const body = html`
      <label class="note">${stateWords[lang].type(scene.model?.variables.join(",") ?? "")}
        <input type="text" placeholder=${example} autocomplete="off" autocapitalize="off" spellcheck="false" aria-invalid=${Boolean(trail?.unread)}
          .value=${live(look.path)} @input=${(event: Event) => write(valueIn(event))} />
      </label>
      <div class="row" role="group" aria-label=${say.next}>
        <button type="button" aria-disabled=${!look.path} @click=${undo}>${say.undo}</button>
        ${names.map((name) => html`<button type="button" @click=${() => extend(() => name)}>${name}</button>`)}
        ${hasMore ? "…" : nothing}
      </div>
      <div role="status">
        ${error ? html`<p class="problem">${explain(error, lang)}</p>` : nothing}
        ${trail?.unread ? html`<p class="problem">${stateWords[lang].unread(trail.unread, example)}</p>` : nothing}
        ${trail && outcome(snapshot, trail)}
      </div>`;
    const spots = (cells: { cell: Cell }[], moveOf: (at: number) => number) =>
      cells.flatMap(({ cell }, at) => spotOf(scene, cell, moveOf(at)));
    const path = spots(states, (at) => at);
    const lost = trail?.fate === "lost" ? path.slice(-1) : [];
    const reached = [...states.slice(-1), ...next];
    return {
      body,
      marks: {
        paths: path.length > 1 ? [{ spots: path }] : [],
        boxes: [
          ...spots(next, () => states.length).map((at) => ({ at, style: "dashed" as const })),
          ...lost.map((at) => ({ at, style: "crossed" as const })),
        ],
      },
      tool: {
        cursor: "crosshair",
        grabs: (spot) => reached.some(({ cell }) => sameCell(cell, spot)),
        press,
        drag: press,
      },
    };
  }
}

/** Where a cell is drawn after so many moves, unless that is off a history. Backward, the first move has the most left. */
function spotOf(scene: SceneInfo, cell: Cell, moves: number): Spot[] {
  const last = lastMove(scene);
  if (scene.history && moves > last) return [];
  return [{ ...cell, step: scene.view === "forward" ? moves : last - moves }];
}

function outcome({ scene, lang }: Snapshot, trail: StateTrail) {
  const { states, fate, moves, weight, gains, gainsVary, score, impossible = "", cut } = trail;
  const say = stateWords[lang];
  const here = states.at(-1);
  const place = here && stateName(scene, here.name);
  const to = impossible === LOST ? LOST : stateName(scene, impossible);
  const row = (name: string, value: Value | undefined, kind: SceneInfo["layerKind"] = "number") =>
    value &&
    html`<tr><th scope="row">${name}</th><td title=${value.exact ?? nothing}>${valueAndFraction(wide(value), kind, value.exact)}</td></tr>`;
  const verdict = place
    ? say.fate(moves, place, to, lossOf(scene) === "stopped")[fate]
    : fate === "alive"
      ? say.pickStart
      : say.noStart(to);
  return html`<p class="verdict">${verdict} ${cut ? words[lang].cut : ""}</p>
    ${
      place && trail.typed.length > 0
        ? html`<table class="key">
          ${scene.ask === "paths" ? row(say.ways, weight, "count") : row(words[lang].whole, weight, "chance")}
          ${row(gainsVary ? say.averageGains : say.gains, gains)}${gains && !scene.model?.hasScore ? nothing : row(say.score, score)}
        </table>`
        : nothing
    }`;
}

export const statePaths = lent("paths of states", HAS_GRAPHS && StatePath);
