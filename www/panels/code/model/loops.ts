// How a model's program goes through its states, and through the ways out of each.
import { type Spot, spotOfPlace } from "../../../board/spot.js";
import type { Snapshot } from "../../../figure/snapshot.js";
import type { LineRole, SceneInfo, Term } from "../../../generated/core.js";
import { written } from "../../../locale/values.js";
import type { Roles } from "../listing.js";
import { type Loops, pushes, type Stop } from "../stepper.js";
import { marksOf, productOf } from "../term.js";

/** Whether the figure goes through the states in the same way as a program with these lines. */
export function stepsWith(roles: Roles, scene: SceneInfo): boolean {
  if (!roles.has("move")) return false;
  if (!roles.has("nextLayer")) return scene.fills;
  return !scene.endless && !scene.fills && roles.has("finish") !== pushes(scene);
}

function recurrenceOf({ solution, scene, look: { step } }: Snapshot, cell: Spot) {
  const way = pushes(scene) ? "push" : "pull";
  return solution.ask("recurrence", [step, cell, way], (run) => run.recurrence(step, cell, way, cell.state)).value;
}

export const modelLoops = (roles: Roles): Loops => ({
  stops(snapshot, cell) {
    const why = recurrenceOf(snapshot, cell);
    if (!why) return undefined;
    const { scene } = snapshot;
    const own = why.state?.name;
    const heading = `state = ${own ?? "—"}`;
    const ownValue = (role: LineRole): Stop[] => [
      { role, trace: () => ({ text: `${heading}\ndp[${own ?? "state"}] = ${written(why.own)}` }) },
    ];
    const addition = (term: Term) => {
      const statement = pushes(scene) ? `nxt[${term.state}] += dp[${own}] × p` : `total += dp[${term.state}] × p`;
      const marks = marksOf(snapshot, { ...cell, state: own }, term);
      return { text: `${heading}\n${statement}\n${productOf(term)}`, marks };
    };
    if (why.basis !== "terms" && roles.has("keep")) return ownValue("keep");
    // In fill order, a self-loop is divided out at the end.
    const added = why.terms.filter((term) => !term.lost && !(scene.fills && term.state === own));
    const moves = added.map((term): Stop => ({ role: "move", trace: () => addition(term) }));
    if (!pushes(scene)) return [...moves, ...ownValue("finish")];
    return moves.length > 0 ? moves : ownValue("move");
  },

  adjacent(snapshot, step, from, direction) {
    const places = snapshot.solution.ask("visited", [step], (run) => run.visited(step)).value;
    if (!places) return "pending";
    const name = from && recurrenceOf(snapshot, from)?.state?.name;
    const own = from ? places.findIndex(({ state }) => state === name) : direction > 0 ? -1 : places.length;
    const place = places[own + direction];
    return place && spotOfPlace(place);
  },
});
