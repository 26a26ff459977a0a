import { wholeArea } from "../board/crop.js";
import { projectionOf } from "../board/projection.js";
import { nearest } from "../board/tiles.js";
import { revealing } from "../board/zoom.js";
import type { InputTarget } from "./input-target.js";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The keys of a figure that has focus. Those it uses go no further; all others are the page's. */
export class Keyboard {
  /** Whether plain arrows move the selected cell rather than the step. */
  inCells = false;
  readonly #used = new Set<string>();
  readonly #target: InputTarget;

  constructor(target: InputTarget) {
    this.#target = target;
  }

  handleEvent(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    // The host sees only the figure as the target, so it would take typing for its own shortcuts.
    const isControl =
      target.matches("textarea, select, input:not(.scrubber), [data-keys]") ||
      (target.matches("button, summary") && /^( |Enter)$/.test(event.key));
    if (
      event.type === "keydown" &&
      !isControl &&
      !event.defaultPrevented &&
      this.#act(event, target.matches(".board"))
    ) {
      event.preventDefault();
    }
    if (isControl || event.defaultPrevented) this.#used.add(event.code);
    if (event.type === "keyup" ? this.#used.delete(event.code) : isControl || event.defaultPrevented)
      event.stopPropagation();
  }

  #act({ key, shiftKey }: KeyboardEvent, onBoard: boolean): boolean {
    const { snapshot, tool, zoomable } = this.#target;
    if (!snapshot) return false;
    const { figure, look, scene } = snapshot;
    const arrow = ARROWS[key];
    const seeks = { ArrowLeft: look.step - 1, ArrowRight: look.step + 1, Home: 0, End: scene.steps }[key];
    if (arrow && onBoard && (shiftKey || this.inCells)) this.#moveCell(...arrow);
    else if (seeks !== undefined) figure.seek(seeks);
    else if (key === " ") figure.toggle();
    else if (key === "Enter" && onBoard) {
      if (this.inCells && look.cell && tool?.cursor === "crosshair") {
        const { spotOf, tileOf } = projectionOf(scene);
        tool.press(spotOf(tileOf(look.cell, look.step)));
        tool.release?.();
      } else this.#moveCell(0, 0);
      this.inCells = true;
    } else if (key === "Escape" && (this.inCells || look.cell)) {
      if (!this.inCells) figure.choose({ cell: undefined });
      this.inCells = false;
    } else if (zoomable && /^[-+=]$/.test(key)) this.#target.zoomBy(key === "-" ? 0.5 : 2);
    else return false;
    return true;
  }

  #moveCell(down: number, across: number): void {
    const { snapshot, zoom } = this.#target;
    if (!snapshot) return;
    const { figure, look, scene } = snapshot;
    const { spotOf, tileOf } = projectionOf(scene);
    const from = tileOf(look.cell ?? scene.start ?? { row: 0, col: 0 }, look.step);
    const tile = nearest(scene.tiles, { row: from.row + down, col: from.col + across });
    const { row, col, step = look.step } = spotOf(tile);
    figure.choose({ cell: { row, col }, step, zoom: revealing(zoom, wholeArea(snapshot), tile) });
  }
}
