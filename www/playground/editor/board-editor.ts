import { html } from "lit";
import { SIGNS } from "../../board/signs.js";
import type { Spot } from "../../board/spot.js";
import { GOAL, nameOf, PIT, sameCell, WALL } from "../../board/tiles.js";
import type { Tool } from "../../figure/snapshot.js";
import type { Panel } from "../../generated/core.js";
import { walk } from "../../problems/walk.js";
import { icon } from "../../ui/icons.js";
import type { PageContext } from "../context.js";
import type { PlaygroundState } from "../state.js";
import { lineBetween, OPEN, TERRAIN, TERRAIN_KEYS, terrainKeys } from "./terrain.js";
import { editorWords } from "./words.js";

const BRUSH_ICONS = {
  look: "M6 3.5l12 8-5.5 1.3 3 6-2.6 1.2-2.9-6L6 18z",
  start: walk.piece,
  walls: SIGNS[WALL] ?? "",
  pits: SIGNS[PIT] ?? "",
  goals: SIGNS[GOAL] ?? "",
  erase: "M9 20l-5-5L14.5 4.5l6.5 6.5-9 9zM8.5 10.5l6.5 6.5M12 20h8",
};
type Brush = keyof typeof BRUSH_ICONS;

/** The kind of ground that a brush paints. The other brushes move the start. */
const PAINTS: Partial<Record<Brush, number>> = { ...TERRAIN, erase: OPEN };

/** Panels that take presses on the board for themselves, so that no brush works while one is open. */
const PANELS_WITH_TOOLS: (Panel | undefined)[] = ["path", "quiz"];

const CLEAR_ICON = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
const UNDO_ICON = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
const REDO_ICON = "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3";

/** What can be done on the board itself: dragging the start and, for a walk of one's own, painting. */
export class BoardEditor {
  readonly #state: PlaygroundState;
  readonly #redraw: () => void;
  #chosenBrush: Brush = "look";
  /** The stroke under way: the last cell that it reached, and the kind of ground that it paints, if it paints. */
  #stroke: { last: Spot; kind: number | undefined } | undefined;

  constructor(state: PlaygroundState, redraw: () => void) {
    this.#state = state;
    this.#redraw = redraw;
    addEventListener("keydown", (event) => this.#undoByKeyboard(event));
  }

  get #panelHasTool(): boolean {
    return PANELS_WITH_TOOLS.includes(this.#state.figure.look?.panel);
  }

  get #brush(): Brush {
    return this.#panelHasTool ? "look" : this.#chosenBrush;
  }

  get tool(): Tool | undefined {
    const { tab, figure, editsBoard } = this.#state;
    if (!editsBoard) return undefined;
    const brush = tab.editing === "terrain" ? this.#brush : "look";
    const scene = figure.solution?.scene;
    const isStart = (spot: Spot) =>
      sameCell(spot, scene?.start) &&
      (spot.step === undefined || spot.step === (scene?.view === "forward" ? 0 : figure.step));
    return {
      cursor: brush === "look" ? "grab" : "crosshair",
      grabs: (spot) => brush !== "look" || isStart(spot),
      press: (spot) => {
        // The stroke belongs on the board that was just typed.
        this.#state.commit();
        figure.update();
        // A stroke that begins on the kind of ground that it would paint erases instead.
        const kind = PAINTS[brush];
        this.#stroke = { last: spot, kind: figure.solution?.groundAt(spot) === kind ? OPEN : kind };
        this.#continueStroke(spot);
      },
      drag: (spot) => this.#continueStroke(spot),
      release: () => {
        this.#stroke = undefined;
      },
    };
  }

  toolbar({ state, lang }: PageContext) {
    const words = editorWords[lang];
    const brush = (name: Brush) =>
      html`<button type="button" aria-pressed=${name === this.#brush} @click=${() => this.#chooseBrush(name)}>${icon(BRUSH_ICONS[name])}<span>${words.tools[name]}</span></button>`;
    const iconButton = (label: string, path: string, enabled: boolean, act: () => void) =>
      html`<button type="button" class="square" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${act}>${icon(path)}</button>`;
    const hasTerrain = TERRAIN_KEYS.some((key) => state.draft[key]);
    const clear = () => state.edit(Object.fromEntries(TERRAIN_KEYS.map((key) => [key, undefined])));
    return html`<div class="brushes">
      <div class="segments" role="group" aria-label=${words.tools.name}>${(Object.keys(BRUSH_ICONS) as Brush[]).map(brush)}</div>
      <div class="edits">
        ${iconButton(words.clear, CLEAR_ICON, hasTerrain, clear)}
        ${iconButton(words.undo, UNDO_ICON, state.canUndo, () => state.undo())}
        ${iconButton(words.redo, REDO_ICON, state.canRedo, () => state.redo())}
      </div>
    </div>`;
  }

  #chooseBrush(brush: Brush): void {
    this.#chosenBrush = brush;
    if (brush !== "look" && this.#panelHasTool) this.#state.figure.choose({ panel: "none" });
    this.#redraw();
    // The board's cursor depends on the brush.
    this.#state.figure.invalidate();
  }

  #undoByKeyboard(event: KeyboardEvent): void {
    const isShortcut = (event.ctrlKey || event.metaKey) && (event.code === "KeyZ" || event.code === "KeyY");
    if (!isShortcut || !this.#state.editsBoard) return;
    const isTyping = event
      .composedPath()
      .some((target) => target instanceof Element && target.matches("textarea, input[type=text], dialog"));
    if (isTyping) return;
    event.preventDefault();
    if (event.code === "KeyZ" && !event.shiftKey) this.#state.undo();
    else this.#state.redo();
  }

  #continueStroke(spot: Spot): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    if (stroke.kind === undefined) this.#moveStart(spot);
    else this.#paint(stroke.last, spot, stroke.kind);
    stroke.last = spot;
  }

  #moveStart(spot: Spot): void {
    const { solution } = this.#state.figure;
    if (!solution || solution.groundAt(spot) === WALL || sameCell(spot, solution.scene.start)) return;
    this.#state.edit({ start: `${nameOf(solution.scene, spot)}` }, this.#stroke);
  }

  #paint(from: Spot, to: Spot, kind: number): void {
    const { solution } = this.#state.figure;
    if (!solution) return;
    const { scene } = solution;
    const ground = solution.ground.slice();
    for (const cell of lineBetween(from, to)) {
      if (kind !== WALL || !sameCell(cell, scene.start)) ground[cell.row * scene.board.cols + cell.col] = kind;
    }
    this.#state.edit(terrainKeys(scene, ground), this.#stroke);
  }
}
