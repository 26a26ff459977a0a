import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { projectionOf } from "../../board/projection.js";
import { type Spot, spotOfPlace } from "../../board/spot.js";
import { sameCell } from "../../board/tiles.js";
import { hurry } from "../../engine/slices.js";
import { bounded } from "../../engine/wasm.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell, Place, Trail } from "../../generated/core.js";
import { explain } from "../../locale/errors.js";
import { valueIn } from "../../ui/menu.js";
import { lastMove } from "../naming.js";
import type { PanelContent } from "../panel.js";
import { boardWording, stateWording } from "./wording.js";
import { words } from "./words.js";

/** More next moves than this are left to the board and the field. */
const MOST_BUTTONS = 12;
/** The milliseconds that a press may wait for the path so far. */
const PATIENCE = 20;

/** The newest, since a swipe may cross several cells in one frame. */
const typedPath = ({ figure, look }: Snapshot) => (figure.look ?? look).path;

/** The scene's start or, where it starts everywhere, the selected cell if that is open. */
function startOf({ scene, solution, look }: Snapshot): Cell {
  const selected = look.cell && solution.groundAt(look.cell) === 0 ? look.cell : undefined;
  return scene.start ?? selected ?? solution.firstOpen();
}

function follow(snapshot: Snapshot) {
  const [start, text] = [startOf(snapshot), bounded(typedPath(snapshot))];
  return snapshot.solution.ask("trail", [start, text], (run) => run.follow(start, text));
}

/** One path, typed or drawn. */
export class OnePath {
  /** How far a cropped picture reaches. It is held during a press, or the board would slide away under the finger. */
  #reach = 0;
  #pressed = false;

  update(snapshot: Snapshot): void {
    if (this.#pressed || !snapshot.problem.crop) return;
    const start = startOf(snapshot);
    const distances = ({ cell }: Place) => [cell.row - start.row, cell.col - start.col].map(Math.abs);
    this.#reach = 2 + Math.max(2, ...(follow(snapshot).latest?.places ?? []).flatMap(distances));
  }

  draw(snapshot: Snapshot): PanelContent {
    const { figure, scene, lang } = snapshot;
    const say = words[lang];
    const { latest: trail, error } = follow(snapshot);
    const wording = scene.model ? stateWording(snapshot, trail) : boardWording(snapshot, startOf(snapshot));
    const write = (path: string) => figure.choose({ path });
    const edit = (change: (text: string, trail: Trail) => string | undefined) => {
      hurry(PATIENCE);
      const now = follow(snapshot).value;
      const changed = now && change(typedPath(snapshot), now);
      if (changed !== undefined) write(changed);
    };
    /** Adds the move to the first next place that `picks` takes, or without that the move that loses. */
    const extend = (picks?: (place: Place) => boolean) =>
      edit((text, now) => {
        const to = picks && now.next.find(picks);
        return now.unread || (picks && !to) ? undefined : wording.extended(text, now, to);
      });
    const drag = (spot: Spot) => extend(({ cell }) => sameCell(cell, spot));

    const { places = [], moves = 0, fate = "alive" } = trail ?? {};
    const isSame = (a: Place) => (b: Place) => a.state === b.state && sameCell(a.cell, b.cell);
    const next = trail?.next.filter((place, at, all) => all.findIndex(isSame(place)) === at) ?? [];
    const offered = next.length > MOST_BUTTONS && !scene.model ? [] : next.slice(0, MOST_BUTTONS);
    const button = (to?: Place) =>
      html`<button type="button" @click=${() => extend(to && isSame(to))}>${wording.move(places.at(-1), to)}</button>`;
    const body = html`
      <label class="note">${wording.label}
        <input type="text" placeholder=${wording.example} autocomplete="off" autocapitalize=${scene.model ? "off" : "characters"} spellcheck="false"
          aria-invalid=${Boolean(trail?.unread)} .value=${live(typedPath(snapshot))} @input=${(event: Event) => write(valueIn(event))} />
      </label>
      <div class="row" role="group" aria-label=${say.next}>
        <button type="button" aria-disabled=${!typedPath(snapshot)} @click=${() => edit(wording.shortened)}>${say.undo}</button>
        ${offered.map(button)}${trail?.mayLose ? button() : nothing}
        ${offered.length > 0 && offered.length < next.length ? "…" : nothing}
      </div>
      <div role="status">
        ${error ? html`<p class="problem">${explain(error, lang)}</p>` : nothing}
        ${trail?.unread ? html`<p class="problem">${wording.unread(trail.unread, wording.example)}</p>` : nothing}
        ${trail && wording.outcome(trail)}
      </div>`;

    const { reusesTiles } = projectionOf(scene);
    /** Where a place is drawn after so many moves, unless that is off a history. Backward, the first move has the most left. */
    const spotOf = (place: Place, made: number): Spot[] => {
      const step = scene.view === "forward" ? made : lastMove(scene) - made;
      return reusesTiles || made <= lastMove(scene) ? [{ ...spotOfPlace(place), step }] : [];
    };
    const spots = places.slice(0, moves + 1).flatMap(spotOf);
    const fails = !scene.model && fate !== "alive" && fate !== "arrived";
    // A history has no tile for a cell off its row.
    const aims = next.filter(({ cell }) => reusesTiles || cell.row === 0);
    return {
      body,
      marks: {
        paths: spots.length > (scene.model ? 1 : 0) ? [{ spots, fails }] : [],
        boxes: [
          ...aims.flatMap((aim) => spotOf(aim, places.length)).map((at) => ({ at, style: "dashed" as const })),
          // A model's lost walk goes nowhere, so it is crossed out where it last was.
          ...(fate === "lost" ? spots.slice(-1) : []).map((at) => ({ at, style: "crossed" as const })),
        ],
        reach: this.#reach,
      },
      tool: {
        cursor: "crosshair",
        grabs: (spot) => [...places.slice(-1), ...next].some(({ cell }) => sameCell(cell, spot)),
        press: (spot) => {
          this.#pressed = true;
          drag(spot);
        },
        drag,
        release: () => {
          this.#pressed = false;
          figure.invalidate();
        },
      },
    };
  }
}
