import type { Spot } from "../board/spot.js";
import { clamp, contains } from "../board/tiles.js";
import type { Look as LookOfKeys, SceneInfo } from "../generated/core.js";
import { drawnVariables } from "../problems/model.js";
import { problemOf } from "../problems/problems.js";
import { Player } from "./player.js";
import { sweepOf } from "./track.js";

/** The selection is a state. The key `cell` names only its cell, which stands for the state that leads there. */
export type Look = Omit<LookOfKeys, "cell"> & { cell: Spot | undefined };

/**
 * The one owner of what a figure shows of its scene: the step, the selected cell, the picture's options, the zoom and
 * whether it plays. Keys give each value until the reader chooses another, as an input's `value` attribute does.
 */
export class FigureState {
  readonly #player = new Player();
  #scene: SceneInfo | undefined;
  /** Whether the scene is about to be replaced, so that its last step no longer limits a choice. */
  #outdated = false;
  /** Complete once there is a scene. Until then it holds what has been chosen already. */
  #look: Partial<Look> = {};
  /** The values that the reader has chosen, and that the keys therefore no longer set. */
  readonly #chosen = new Set<keyof Look>();
  /** Whether it is on its last step, and no other has been asked for since. If so, it stays on the last. */
  #onLast = false;

  get look(): Look | undefined {
    const look = this.#look as Look;
    // A sweep's curve is of final answers.
    const scene = this.#scene;
    return scene && { ...look, step: sweepOf(scene, look) ? scene.steps : Math.min(look.step, scene.steps) };
  }

  /** The step that was chosen, even if there is no scene yet. */
  get chosenStep(): number | undefined {
    return this.#chosen.has("step") ? this.#look.step : undefined;
  }

  get chosenPicture(): Look["picture"] | undefined {
    return this.#chosen.has("picture") ? this.#look.picture : undefined;
  }

  get playing(): boolean {
    return this.#player.playing;
  }

  /** Takes a scene, new or not, with the look that its keys give. What the reader has chosen stays where it can. */
  show(scene: SceneInfo, fromKeys: Look): void {
    const before = this.#scene;
    if (before && before !== scene) {
      if (!haveSameTiles(before, scene)) this.followKey("zoom");
      this.#carryCell(before, scene);
      if (this.#onLast && before.steps !== scene.steps) {
        this.#look.step = scene.steps;
        this.#chosen.add("step");
      }
    }
    const kept = Object.fromEntries([...this.#chosen].map((name) => [name, this.#look[name]]));
    const look = { ...fromKeys, ...kept };
    this.#look = { ...look, step: Math.min(look.step, scene.steps) };
    this.#scene = scene;
    this.#outdated = false;
    // With no steps the first is also the last, so it stays whichever it was.
    if (scene.steps > 0) this.#onLast = look.step >= scene.steps;
  }

  expectNewScene(): void {
    this.#outdated = true;
  }

  choose(choice: Partial<Look>): void {
    const last = this.#scene && !this.#outdated ? this.#scene.steps : Infinity;
    Object.assign(this.#look, choice);
    if (choice.step !== undefined) {
      this.#look.step = clamp(0, choice.step, last);
      if (last > 0) this.#onLast = choice.step >= last;
    }
    for (const name of Object.keys(choice)) this.#chosen.add(name as keyof Look);
  }

  /** Lets the next `show` take this value from the keys again. */
  followKey(name: string): void {
    this.#chosen.delete(name as keyof Look);
    if (name === "scale") this.#chosen.delete("top");
    if (name === "step") this.#onLast = false;
  }

  followAllKeys(): void {
    this.#chosen.clear();
    this.#onLast = false;
  }

  /** Gives the stop to start from, unless it is playing already. */
  play(now: number): number | undefined {
    const { look } = this;
    return look && this.#scene && !this.playing ? this.#player.play(look, this.#scene, now) : undefined;
  }

  pause(): void {
    this.#player.pause();
  }

  /** While it plays, the stop that is due. */
  due(now: number): number | undefined {
    const { look } = this;
    return look && this.#scene && this.playing ? this.#player.due(look, this.#scene, now) : undefined;
  }

  #carryCell(from: SceneInfo, to: SceneInfo): void {
    const { cell } = this.#look;
    if (!cell) return;
    const carried = sameCellIn(from, to, cell);
    if (carried) this.#look.cell = carried;
    else this.followKey("cell");
  }
}

const haveSameTiles = (a: SceneInfo, b: SceneInfo) =>
  problemOf(a) === problemOf(b) && a.tiles.rows === b.tiles.rows && a.tiles.cols === b.tiles.cols;

/** Undefined if the new scene is of another problem, or has no such cell. */
function sameCellIn(from: SceneInfo, to: SceneInfo, { row, col, state }: Spot): Spot | undefined {
  if (problemOf(from) !== problemOf(to)) return undefined;
  if (`${drawnVariables(from)}` !== `${drawnVariables(to)}`) return undefined;
  const { origin, name, locate } = problemOf(to).axes;
  const [before, after] = [origin(from), origin(to)];
  const cell = locate?.(to, name(from, { row, col })) ?? {
    row: row - before.row + after.row,
    col: col - before.col + after.col,
  };
  return contains(to.board, cell) ? { ...cell, ...(state !== undefined && { state }) } : undefined;
}
