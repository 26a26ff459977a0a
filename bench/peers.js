// Runs one measurement in a process of its own: ours, or another program's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
/** Where the other programs are installed. */
export const PEERS = path("../target/peers");

// These would choose SciPy's kernels for it, whatever the processor.
delete process.env.OPENBLAS_CORETYPE;
delete process.env.OPENBLAS_L2_SIZE;

/** The last line that a program prints, as JSON. Storm prints warnings before it. */
export const output = (program, words) => JSON.parse(String(execFileSync(program, words)).trim().split("\n").at(-1));

/** In a fresh process: nothing is cached, and the memory is this case's alone. */
export const probe = (name, given) => output(process.execPath, [path("probes.js"), name, JSON.stringify(given)]);

export const fastest = (results) => results.reduce((best, one) => (one.took < best.took ? one : best));

/** The fastest try of each measurement. They take turns, so that a busy spell of the machine does not fall on one alone. */
export function inTurns(tries, ...measurements) {
  const rounds = Array.from({ length: tries }, () => measurements.map((measure) => measure()));
  return measurements.map((_, at) => fastest(rounds.map((round) => round[at])));
}

export function agree(ours, truth, tolerance = 1e-10) {
  assert(Math.abs(ours.value - truth) <= tolerance * truth, `${ours.value} is not ${truth}`);
}

/** A Python that has this package, or null if it cannot be installed here. */
export function pythonWith(name, version) {
  const python = `${PEERS}/bin/python`;
  const works = (program, words) => spawnSync(program, words).status === 0;
  if (!existsSync(python) && !works("python3", ["-m", "venv", PEERS])) return null;
  const wanted = version ? `${name}==${version}` : name;
  return works(python, ["-c", `import ${name}`]) || works(python, ["-m", "pip", "install", wanted]) ? python : null;
}
