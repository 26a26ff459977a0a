// Steps through the self-avoiding robot's depth-first search.
import { spotOfPlace } from "../../board/spot.js";
import { finish } from "../../engine/slices.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { LineRole } from "../../generated/core.js";
import { written } from "../../locale/values.js";
import { walkOf } from "../../problems/grid.js";
import type { Stepping, Stopped } from "./stepper.js";

interface Position {
  role: LineRole;
  /** The moves that the calls on the stack are making, as letters. */
  path: string;
  /** Where the reader stepped here from. */
  previous?: Position;
}

const follow = ({ solution, scene: { steps } }: Snapshot, path: string) =>
  finish(solution.run.follow({ row: steps, col: steps }, path));

/** The moves that have a chance, in the order in which the program tries them. */
const lettersOf = ({ scene, problem }: Snapshot) =>
  walkOf(scene).moves.map(({ drow, dcol }) =>
    problem.notation?.move(scene, { row: 0, col: 0 }, { row: drow, col: dcol }),
  );

/** The stop for a path's last move. A call that returns at once is shown on its `return`. */
function arrival(snapshot: Snapshot, path: string): Position {
  if (follow(snapshot, path).fate !== "alive") return { role: "blocked", path };
  return { role: path.length === snapshot.scene.steps ? "keep" : path ? "move" : "start", path };
}

/** If `far`, it passes over all the moves of a call. Undefined at the end. */
function following(snapshot: Snapshot, { role, path }: Position, far: boolean): Position | undefined {
  const letters = lettersOf(snapshot);
  if (role === "end") return undefined;
  if (role === "start" || role === "move") return far ? { role: "finish", path } : arrival(snapshot, path + letters[0]);
  if (!path) return { role: "end", path };
  const [caller, next] = [path.slice(0, -1), letters[letters.indexOf(path.slice(-1)) + 1]];
  return next ? arrival(snapshot, caller + next) : { role: "finish", path: caller };
}

export class SearchStepper implements Stepping {
  #position: Position | undefined;

  stopped(snapshot: Snapshot): Stopped {
    const { steps } = snapshot.scene;
    const { role, path } = this.#position ?? arrival(snapshot, "");
    const { places, fate, whole } = follow(snapshot, path);
    const { row, col } = places.at(-1)?.cell ?? {};
    const call = `r = ${row}, c = ${col}, k = ${steps - path.length}\np = ${written(whole)}`;
    const seen = `seen[${row}][${col}]`;
    const effect = role === "blocked" ? `${seen} == 1` : role === "finish" ? `${seen} = 0` : call;
    const marks = { paths: [{ spots: places.map(spotOfPlace), fails: fate !== "alive" }], reach: steps };
    return { role, text: `${path}\n${effect}`, marks };
  }

  step(snapshot: Snapshot, direction: 1 | -1, far = false): boolean {
    const from = this.#position ?? arrival(snapshot, "");
    const next = direction > 0 && following(snapshot, from, far);
    this.#position = next ? { ...next, previous: from } : (direction < 0 && from.previous) || from;
    return true;
  }
}
