// The programs for a model, and for a board with no end.
import { sceneOf } from "../../../engine/keys.js";
import { latestCore } from "../../../engine/wasm.js";
import { withRun } from "../../../engine/with-run.js";
import { asModel } from "../../../figure/as-model.js";
import type { Snapshot } from "../../../figure/snapshot.js";
import { type Programs, rolesOf } from "../listing.js";
import { Stepper } from "../stepper.js";
import { modelLoops, stepsWith } from "./loops.js";
import { words } from "./words.js";

/** Undefined while the core writes them. */
export function modelPrograms({ solution, scene }: Snapshot): Programs | undefined {
  const { value, pending } = solution.ask("listings", [], (run) =>
    scene.model
      ? run.modelListings(latestCore().problemOf?.(solution.keys))
      : withRun(sceneOf(asModel(solution, solution.keys)), (own) => own.modelListings()),
  );
  if (pending) return undefined;
  const listings = value ?? [];
  const [first] = listings;
  const roles = rolesOf(listings);
  return {
    listings,
    note: (lang) => words[lang][first ? (first.reads ? "reads" : "prints") : "noProgram"],
    stepping: scene.model && stepsWith(roles, scene) ? new Stepper(modelLoops(roles)) : undefined,
  };
}
