// Walks with no end, beside SciPy's sparse LU.
import { agree, inTurns, output, path, probe, pythonWith } from "./peers.js";
import { memory, table, target, time, times } from "./report.js";

const MEMORY = 400e6;

export function endless() {
  const python = pythonWith("scipy");
  if (!python) return console.log("SciPy could not be installed.");
  const rows = [32, 100, 300].map((size) => {
    const [start, goals] = [`${size / 2},${size / 2}`, "0,0"];
    const scene = { problem: "walk", size, edge: "stay", start, goals, steps: "inf", ask: "moves" };
    const [ours, splu] = inTurns(
      3,
      () => probe("model", { scene }),
      () => output(python, [path("corner.py"), size]),
    );
    agree(ours, splu.value, 1e-9);
    const ratio = ours.took / splu.took;
    const met = {
      100: target("at most 5×", ratio <= 5),
      300: target(`2×, ${memory(MEMORY)}`, ratio <= 2 && ours.peak < MEMORY),
    }[size];
    return [
      `${size}×${size}`,
      ours.value.toPrecision(13),
      time(ours.took),
      memory(ours.peak),
      time(splu.took),
      times(ratio),
      met,
    ];
  });
  table("The expected moves to a corner", ["Board", "Answer", "Time", "Memory", "splu", "Ratio", "Target"], rows);
}
