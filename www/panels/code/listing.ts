// What the panel lists for a scene. The core writes every program.
import { latestCore } from "../../engine/wasm.js";
import type { Snapshot } from "../../figure/snapshot.js";
import type { LineRole, Listing } from "../../generated/core.js";
import type { Lang } from "../../locale/lang.js";
import { isPlain } from "../naming.js";
import { layerLoops, sharedTableLoops } from "./board-loops.js";
import { SearchStepper } from "./search-stepper.js";
import { Stepper, type Stepping } from "./stepper.js";
import { words } from "./words.js";

export interface Programs {
  /** One for each language and each judge, with Python first. */
  listings: Listing[];
  note?: ((lang: Lang) => string) | undefined;
  stepping?: Stepping | undefined;
}

export type Roles = Set<LineRole | undefined>;

export const rolesOf = ([first]: Listing[]): Roles => new Set(first?.lines.map(({ role }) => role));

/** Undefined while the core writes them. */
export function programsOf(snapshot: Snapshot): Programs | undefined {
  const { solution, scene } = snapshot;
  if (scene.model || scene.endless) return latestCore().modelPrograms?.(snapshot);
  const listings = solution.ask("listings", [], (run) => run.boardListings()).value;
  if (!listings) return undefined;
  const loops = rolesOf(listings).has("secondMove") ? sharedTableLoops : layerLoops;
  return {
    listings,
    note: listings.length === 1 ? (lang) => words[lang].forLargeCounts : undefined,
    stepping: isPlain(scene) ? (scene.hasMemory ? new SearchStepper() : new Stepper(loops)) : undefined,
  };
}
