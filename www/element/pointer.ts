import { wholeArea } from "../board/crop.js";
import type { Point } from "../board/display-list.js";
import { isTable } from "../board/frame.js";
import { spotAt } from "../board/hit-test.js";
import type { Spot } from "../board/spot.js";
import { clamp, sameCell } from "../board/tiles.js";
import { panned } from "../board/zoom.js";
import type { InputTarget } from "./input-target.js";

/** A press that moves further than this many pixels is no tap. */
const SLOP = 6;

const sameSpot = (a?: Spot, b?: Spot) =>
  sameCell(a, b) && a?.step === b?.step && a?.state === b?.state && a?.stop === b?.stop;

/** Mouse, pen and touch on the board. The page keeps its scroll unless a tool or a zoom needs the drag. */
export class Pointer {
  hovered: Spot | undefined;
  #press: { x: number; y: number; spot: Spot; byTool: boolean; moved: boolean } | undefined;
  readonly #target: InputTarget;

  constructor(target: InputTarget) {
    this.#target = target;
    const { canvas } = target.board;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", () => this.#end());
    canvas.addEventListener("pointerleave", () => this.#hover(undefined));
    // `touch-action` is settled before the press, when the cell is not yet known.
    const holdScroll = (event: TouchEvent) => {
      if (
        event.touches.length === 1 &&
        (this.#press?.byTool || this.#press?.spot.isHandle || (this.#press && target.zoom.factor > 1))
      )
        event.preventDefault();
    };
    canvas.addEventListener("touchstart", holdScroll, { passive: false });
    canvas.addEventListener("wheel", (event) => this.#pinch(event), { passive: false });
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { canvas } = this.#target.board;
    const box = canvas.getBoundingClientRect();
    // The host may have scaled the figure.
    const scale = Number.parseFloat(canvas.style.width) / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  #spotAt(event: MouseEvent, isDrag = false): Spot | undefined {
    const { board, snapshot } = this.#target;
    // The picture of an earlier scene takes no new press. A drag goes on over it, since a drag may edit the scene.
    if (!snapshot || (!isDrag && board.frame?.scene !== snapshot.scene)) return undefined;
    return spotAt(board.items, this.#pointOf(event), { isDrag });
  }

  #down(event: PointerEvent): void {
    const spot = this.#spotAt(event);
    if (!event.isPrimary || event.button !== 0 || !spot) return;
    const { tool, board } = this.#target;
    const byTool = tool?.grabs(spot) ?? false;
    this.#press = { x: event.clientX, y: event.clientY, spot, byTool, moved: false };
    board.canvas.setPointerCapture(event.pointerId);
    if (byTool) tool?.press(spot);
  }

  #move(event: PointerEvent): void {
    const { board, snapshot, tool } = this.#target;
    const press = this.#press;
    if (!snapshot || !board.frame) return;
    if (event.pointerType !== "touch") this.#hover(this.#spotAt(event));
    if (!press || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (press.byTool || press.spot.stop !== undefined) {
      const entered = this.#spotAt(event, true);
      if (!entered || sameSpot(entered, press.spot)) return;
      Object.assign(press, { spot: entered, moved: true });
      if (press.byTool) tool?.drag?.(entered);
      else if (entered.stop !== undefined) snapshot.figure.goTo(entered.stop);
    } else if (press.moved || Math.hypot(dx, dy) > SLOP) {
      Object.assign(press, { x: event.clientX, y: event.clientY, moved: true });
      if (!isTable(board.frame)) return;
      const { across, down } = board.frame.geometry;
      snapshot.figure.choose({ zoom: panned(this.#target.zoom, wholeArea(snapshot), -dy / down, -dx / across) });
    }
  }

  #up(event: PointerEvent): void {
    const { snapshot, tool } = this.#target;
    const [press, spot] = [this.#press, this.#spotAt(event)];
    const selects = press && !press.moved && (!press.byTool || tool?.cursor === "grab");
    this.#end();
    if (!selects || !snapshot || !spot) return;
    const [{ row, col, state, stop, step = snapshot.look.step }, { cell }] = [spot, snapshot.look];
    if (stop !== undefined) {
      snapshot.figure.goTo(stop);
      return;
    }
    const again = sameCell(spot, cell) && step === snapshot.look.step && (!state || state === (cell?.state ?? state));
    if (spot.step !== undefined) snapshot.figure.seek(step);
    snapshot.figure.choose({ cell: again ? undefined : { row, col, ...(state && { state }) } });
  }

  #end(): void {
    if (this.#press?.byTool) this.#target.tool?.release?.();
    this.#press = undefined;
  }

  #hover(spot: Spot | undefined): void {
    const { board, snapshot, tool } = this.#target;
    board.canvas.style.cursor = !spot
      ? ""
      : tool?.grabs(spot)
        ? tool.cursor
        : this.#target.zoom.factor > 1 || spot.isHandle
          ? "move"
          : "pointer";
    if (sameSpot(spot, this.hovered)) return;
    this.hovered = spot;
    snapshot?.figure.invalidate();
  }

  /** A trackpad's pinch comes as a wheel with Ctrl. A plain wheel is the page's. */
  #pinch(event: WheelEvent): void {
    if (!event.ctrlKey || !this.#target.zoomable) return;
    event.preventDefault();
    const { frame } = this.#target.board;
    const fixed = isTable(frame) ? frame.geometry.tileAt(...this.#pointOf(event)) : undefined;
    this.#target.zoomBy(2 ** (-clamp(-50, event.deltaY, 50) / 70), fixed);
  }
}
