import { wholeArea } from "../board/crop.js";
import { isTable } from "../board/frame.js";
import { projectionOf } from "../board/projection.js";
import { type Spot, spotOfStop } from "../board/spot.js";
import { nearest } from "../board/tiles.js";
import { revealing } from "../board/zoom.js";
import { trackOf } from "../figure/track.js";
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
    // Keys may come faster than frames, so the look that was drawn may be out of date.
    const [{ figure, scene }, { frame }] = [snapshot, this.#target.board];
    const look = figure.look ?? snapshot.look;
    const [arrow, { stop, last }] = [ARROWS[key], trackOf(scene, look)];
    const hasStates = !frame || isTable(frame) || frame.neighbour;
    const seeks = { ArrowLeft: stop - 1, ArrowRight: stop + 1, Home: 0, End: last }[key];
    if (arrow && onBoard && hasStates && (shiftKey || this.inCells)) this.#moveCell(...arrow);
    else if (seeks !== undefined) figure.goTo(seeks);
    else if (key === " ") figure.toggle();
    else if (key === "Enter" && onBoard) {
      const { spotOf, tileOf } = projectionOf(scene);
      const cell = look.cell && isTable(frame) ? spotOf(tileOf(look.cell, look.step)) : look.cell;
      const spot = hasStates ? this.inCells && cell : spotOfStop(stop);
      if (spot && tool?.cursor === "crosshair") {
        tool.press(spot);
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
    const { snapshot, zoom, board } = this.#target;
    if (!snapshot) return;
    const { figure, scene } = snapshot;
    const look = figure.look ?? snapshot.look;
    if (board.frame && !isTable(board.frame)) {
      // The frame may still be of the step before the last key.
      const from = look.cell && { ...look.cell, step: look.step };
      const { step = look.step, ...cell } = board.frame.neighbour?.(board.items, from, down, across) ?? {};
      if ("row" in cell) figure.choose({ cell: cell as Spot, step });
      return;
    }
    const { spotOf, tileOf } = projectionOf(scene);
    const from = tileOf(look.cell ?? scene.start ?? { row: 0, col: 0 }, look.step);
    const tile = nearest(scene.tiles, { row: from.row + down, col: from.col + across });
    const { row, col, step = look.step } = spotOf(tile);
    figure.choose({ cell: { row, col }, step, zoom: revealing(zoom, wholeArea(snapshot), tile) });
  }
}
