// Figures with the same `group` share their step, their selected cell and their colour scale.
import { projectionOf } from "../board/projection.js";
import { authorsEnds, type Ends } from "../board/viewport.js";
import type { Keys } from "../engine/keys.js";
import type { Look } from "../generated/core.js";
import type { Solution } from "./solution.js";

const SHARED_KEYS = ["step", "cell", "scale"] as const;
export type SharedKey = (typeof SHARED_KEYS)[number];

/** What a group needs of a figure. */
export interface Member {
  readonly keys: Readonly<Keys>;
  readonly readerKeys: Keys;
  readonly solution: Solution | undefined;
  readonly look: Look | undefined;
  readonly isCurrent: boolean;
  activate(): void;
  /** Takes a value as far as its own scene allows, and tells nobody. Undefined is the default. */
  follow(name: SharedKey, text: string | undefined): void;
  announce(): void;
  pause(): void;
  invalidate(): void;
}

const groups = new Map<string, Group>();

export class Group {
  /** Each member, and the keys that it last showed. One that has shown none yet takes the group's. */
  readonly #members = new Map<Member, Keys | undefined>();
  readonly #shared = new Map<SharedKey, string | undefined>();
  #drawnEnds = "";

  private constructor(readonly name: string) {}

  static join(name: string, member: Member): Group {
    const group = groups.get(name) ?? new Group(name);
    groups.set(name, group);
    group.#members.set(member, undefined);
    return group;
  }

  leave(member: Member): void {
    this.#members.delete(member);
    if (this.#members.size === 0) groups.delete(this.name);
    for (const other of this.#members.keys()) other.invalidate();
  }

  /** The colours depend on all of them, so none may wait until it is seen. */
  activate(): void {
    for (const member of this.#members.keys()) member.activate();
  }

  /** Passes on whatever has changed in a member. A new one brings only keys that it was given and the group lacks. */
  share(member: Member): void {
    const [before, now] = [this.#members.get(member), member.readerKeys];
    const changed = SHARED_KEYS.filter((name) =>
      before ? before[name] !== now[name] : name in member.keys && !this.#shared.has(name),
    );
    if (before && changed.length === 0) return;
    for (const name of changed) this.#shared.set(name, now[name]);
    const others = [...this.#members.keys()].filter((other) => other !== member);
    for (const other of others) {
      if (before && changed.includes("step")) other.pause();
      this.#bringUp(other, changed);
    }
    this.#bringUp(member, before ? [] : [...this.#shared.keys()]);
    for (const other of others) other.announce();
  }

  #bringUp(member: Member, names: SharedKey[]): void {
    const isNew = !this.#members.get(member);
    for (const name of member.isCurrent ? names : []) member.follow(name, this.#shared.get(name));
    // A new member that is not sharing yet must still take all the rest when it does.
    const isUpToDate = member.isCurrent && (!isNew || [...this.#shared.keys()].every((name) => names.includes(name)));
    this.#members.set(member, isUpToDate ? member.readerKeys : undefined);
  }

  /** The ends of one scale for all members whose values are of the same kind as this one's. */
  endsFor({ solution, look }: Member): Ends | undefined {
    const alike = [...this.#members.keys()].filter(
      (other) => other.solution?.scene.layerKind === solution?.scene.layerKind,
    );
    const all = alike.flatMap((other) => ownEnds(other) ?? []);
    if (all.length < 2) return undefined;
    const low = look?.scale === "log" ? Math.min(...all.map(({ low, high }) => low || high || Infinity)) : 0;
    return { low, high: Math.max(...all.map(({ high }) => high)) };
  }

  /** After a member has been drawn. If its values have moved the scale, the others must be drawn again. */
  drawn(): void {
    const ends = JSON.stringify([...this.#members.keys()].map(ownEnds));
    if (ends !== this.#drawnEnds) for (const member of this.#members.keys()) member.invalidate();
    this.#drawnEnds = ends;
  }
}

/** The ends that a figure's legend would have by itself. Those beyond a float's range cannot be shared. */
function ownEnds({ solution, look }: Member): Ends | undefined {
  if (!solution || !look) return undefined;
  const { tilesOf, stepsShown } = projectionOf(solution.scene);
  const { step, scale } = look;
  const top = authorsEnds(look)?.high ?? 0;
  // The heat of any one cell has the ends of every step that is shown.
  const area = tilesOf({ top: 0, left: 0, rows: 1, cols: 1 });
  const viewport = { area, blockRows: 1, blockCols: area.cols, scale };
  const heat = solution.ask("own ends", [stepsShown(step), scale, top], (run) =>
    run.heat(step, viewport, 0, top),
  ).latest;
  if (!heat || [...heat.lowPowers, ...heat.highPowers].some(Boolean)) return undefined;
  const low = Math.min(...heat.highs.map((high, at) => heat.lows[at] || high || Infinity));
  return { low, high: Math.max(...heat.highs) };
}
