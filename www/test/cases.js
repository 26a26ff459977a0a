// The reference cases, which the core's own tests run natively.
import { readFileSync } from "node:fs";

export const casesOf = (name) =>
  readFileSync(new URL(`../../crates/core/tests/cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
