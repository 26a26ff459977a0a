// Gives the core the programs for models, which only the models' script has.
import type { Keys } from "../../../engine/keys.js";
import { ownCore } from "../../../engine/wasm.js";
import type { ProblemFile } from "../../../generated/core.js";
import { modelPrograms } from "./listing.js";

declare module "../../../engine/wasm.js" {
  interface Core {
    modelPrograms?: typeof modelPrograms;
    /** The library's problem that a scene is a case of. Only the playground has the library. */
    problemOf?: (scene: Keys) => ProblemFile | undefined;
  }
}

ownCore.modelPrograms = modelPrograms;
