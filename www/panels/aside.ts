import { flat, type Keys } from "../engine/keys.js";
import { call } from "../engine/wasm.js";
import { Run } from "../generated/core.js";

/** Asks something of another scene, for comparison. A task keeps its run for as long as it needs it. */
export function aside<T>(keys: Keys, ask: (run: Run) => T): T {
  const run = call(() => new Run(flat(keys)));
  try {
    return ask(run);
  } finally {
    run.free();
  }
}
