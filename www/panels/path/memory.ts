import { html, nothing } from "lit";
import { finish } from "../../engine/slices.js";
import { withRun } from "../../engine/with-run.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { Cell } from "../../generated/core.js";
import type { PanelContent } from "../panel.js";
import { cellsOf, spell } from "./notation.js";
import { words } from "./words.js";

const TWINS = ["EN", "NE"];
const WAYS = [..."EWSN"];

/** Why the self-avoiding robot has no DP over cells. */
export class Memory {
  #seed = 1;
  #shown = 0;

  draw(snapshot: Snapshot): PanelContent {
    const { figure, solution, scene, look, lang } = snapshot;
    const { cell, step } = look;
    const say = words[lang].memory;
    const walks =
      cell &&
      solution.ask("walks", [step, cell, this.#seed], (run) => run.walksEndingOn(step, cell, 3, this.#seed)).value;
    const change = (shown: number, seed: number) => () => {
      [this.#shown, this.#seed] = [shown, seed];
      figure.invalidate();
    };
    const spelled = (walk: Cell[]) => spell(scene, walk) || "·";
    const shown = walks?.[this.#shown] ?? walks?.[0];
    const future = (path: string) =>
      html`<td class=${survives(path) ? "" : "problem"}>${survives(path) ? say.lives : say.fails}</td>`;
    const twin = (path: string) =>
      cellsOf(finish(solution.run.follow(snapshot.problem.axes.origin(scene), path)).places);
    const body = html`
      <p class="heading">${say.heading}</p>
      <p class="note">${say.why}</p>
      <table>
        <tr><th scope="col">${say.next}</th>${WAYS.map((way) => html`<th scope="col">${way}</th>`)}</tr>
        ${TWINS.map((path) => html`<tr><th scope="row">${path}</th>${WAYS.map((way) => future(path + way))}</tr>`)}
      </table>
      <p class="note">${!cell ? say.pick : walks?.length === 0 ? say.none(snapshot.place(cell), step) : say.some(snapshot.place(cell))}</p>
      <div class="row">
        ${walks?.map((walk, at) => html`<button type="button" class=${walk === shown ? "primary" : ""} aria-pressed=${walk === shown} @click=${change(at, this.#seed)}>${spelled(walk)}</button>`)}
        ${walks?.length === 3 ? html`<button type="button" @click=${change(0, this.#seed + 1)}>${say.others}</button>` : nothing}
      </div>`;
    const paths = cell
      ? shown
        ? [{ spots: shown }]
        : []
      : TWINS.map((path, at) => ({ spots: twin(path), faint: at > 0 }));
    return { body, marks: { paths } };
  }
}

const survivals = new Map<string, boolean>();

/** Whether a path of three moves is self-avoiding, whatever the scene's own odds and length, which may rule it out. */
function survives(path: string): boolean {
  const follow = () => withRun({ problem: "robot", steps: "3" }, (run) => finish(run.follow({ row: 3, col: 3 }, path)));
  const known = survivals.get(path) ?? follow().fate === "alive";
  survivals.set(path, known);
  return known;
}
