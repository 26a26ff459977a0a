// The command line, for the tests that compare the page with it.
import { join } from "node:path";
import { attempt, target } from "../../scripts/shell.js";

let isBuilt = false;

/** It is the one that the Rust tests build. `cargo run` would compile every crate again, with other features. */
export function commandPath() {
  isBuilt ||= attempt("cargo", ["test", "-q", "--locked", "--workspace", "--no-run"]) !== undefined;
  if (!isBuilt) throw new Error("the command could not be built: run cargo test --workspace");
  return join(target, "debug/heatwalk");
}
