// `solve()` beside plain JavaScript, and at its limits.
import { TARGET, wasmEnvironment } from "../scripts/setup.js";
import { run } from "../scripts/shell.js";
import { agree, inTurns, path, probe } from "./peers.js";
import { memory, table, target, time, times } from "./report.js";
import { DENSE, EXTREMES, knight, snail, vast, WIDE } from "./scenes.js";

const FRAME = 1000 / 60;
const SLICE = 25;
const MEMORY = 256e6;

/** Each figure's least in some processes, since other work on the machine only ever adds. */
function least(tries, name, given) {
  const all = Array.from({ length: tries }, () => probe(name, given));
  return Object.fromEntries(Object.keys(all[0]).map((key) => [key, Math.min(...all.map((one) => one[key]))]));
}

function knights() {
  const baseline = (name) => probe("baseline", { name, args: [256, 128, 128, 500], tries: 2 });
  const file = path("../target/bare_knight.wasm");
  const flags = ["--edition=2024", "--crate-type=cdylib", "-Copt-level=3", "-Ctarget-feature=+simd128"];
  run("rustc", [path("bare_knight.rs"), ...flags, "--target", TARGET, "-o", file], { env: wasmEnvironment() });
  const [ours, push, gather, bare] = inTurns(
    4,
    () => probe("solve", { scene: knight(256, 500), tries: 15 }),
    () => baseline("pushKnight"),
    () => baseline("gatherKnight"),
    () => probe("wasm", { file, name: "knight", args: [256, 500], tries: 15 }),
  );
  for (const other of [push, gather, bare]) agree(ours, other.value);
  const lead = push.took / ours.took;
  return [
    ["Knight 256×256, 500 moves", time(ours.took)],
    ["… the textbook loop in JS", `${time(push.took)}, ${times(lead)}`, target("16×", lead >= 16)],
    ["… a tuned gather in JS", `${time(gather.took)}, ${times(gather.took / ours.took)}`],
    ["… a bare SIMD loop in wasm", `${time(bare.took)}, ${times(bare.took / ours.took)}`],
  ];
}

function robots({ limit }) {
  const ours = least(5, "solve", { scene: { problem: "robot", steps: 18, odds: "10,20,30,40" } });
  const search = probe("baseline", { name: "searchRobot", args: [18, [0.1, 0.2, 0.3, 0.4]], tries: 1 });
  agree(ours, search.value);
  const lead = search.took / ours.took;
  const long = least(2, "endPoints", { steps: 24 });
  const odds = least(3, "odds", { steps: 20 });
  const rows = [
    ["Robot 18, nothing cached", time(ours.took)],
    ["… the textbook search in JS", `${time(search.took)}, ${times(lead)}`, target("40×", lead >= 40)],
    ["Robot 24, exact", time(long.took), target(time(2 * search.took), long.took <= 2 * search.took)],
    ["… memory", memory(long.peak), target(memory(MEMORY), long.peak < MEMORY)],
    ["Robot 20, new odds (slowest of 30)", time(odds.took), target("a frame", odds.took < FRAME)],
  ];
  if (!limit) return rows;
  const longest = probe("endPoints", { steps: 28 });
  return [...rows, ["Robot 28, exact", `${time(longest.took)}, ${memory(longest.peak)}`]];
}

function layers() {
  const rows = [];
  for (const start of ["256,256", "all"]) {
    const seek = least(2, "seek", { scene: { size: 512, steps: 1000, start }, from: 1000, to: 930 });
    rows.push(
      [`512×512, 1,000 moves from ${start}: slowest layer`, time(seek.took), target("100 ms", seek.took < 100)],
      ["… memory", memory(seek.peak), target(memory(MEMORY), seek.peak < MEMORY)],
    );
  }
  for (const scale of ["layer", "log"]) {
    const { took } = probe("play", { scene: knight(512, 400), pixels: 256, scale });
    rows.push([`512×512: a step and its picture, scale=${scale}`, time(took), target("5 ms", took < 5)]);
  }
  const [early, late] = [1000, 10_000].map(
    (from) => least(2, "seek", { scene: knight(8, 10_000), from, to: from - 1000, tries: 10 }).mean,
  );
  const churn = probe("churn", { scenes: [knight(512, 400), knight(1000, 100), snail(10_000, 5000)], rounds: 6 });
  return [
    ...rows,
    ["8×8, 10,000 moves: an early layer", time(early)],
    ["… a late one", time(late), target("no slower, within noise", late < 1.25 * early)],
    ["Memory after 3 large runs, then 18", `${memory(churn.first)}, ${memory(churn.peak)}`],
  ];
}

function terrain() {
  const took = (keys) => least(2, "solve", { scene: { ...vast, steps: 200, ...keys } }).took;
  const open = { forward: took({}), backward: took({ view: "backward" }) };
  const rows = DENSE.map(([name, keys]) => {
    const dense = took(keys);
    const ratio = dense / open[keys.view ?? "forward"];
    return [`… every second column ${name}`, `${time(dense)}, ${times(ratio)}`, target("at most 3×", ratio <= 3)];
  });
  return [["Knight 1000×1000, start=all, 200 moves", time(open.forward)], ...rows];
}

function exactValues() {
  return WIDE.map(([name, scene, moves, growth]) => {
    const { took } = least(2, "exact", { scene });
    // The formula of docs/keys.md, in milliseconds.
    const estimate = (scene.size ** 2 * moves * scene.steps * (30 + (growth * scene.steps) / 64)) / 1e6;
    const measured = `${time(took)}, ${times(took / estimate)} its estimate`;
    return [`Exact: ${name}`, measured, target("at most 1×", took <= estimate)];
  });
}

export function targets(options) {
  const rows = [...knights(), ...robots(options), ...layers(), ...terrain(), ...exactValues()];
  table("Targets", ["Work", "Measured", "Target"], rows);
}

export function growth() {
  const scenes = [
    ...[100, 316, 1000].map((size) => [`${size}×${size}, start=all, 100 moves`, { size, start: "all", steps: 100 }]),
    ...[100, 1000, 10_000].map((steps) => [`100×100, start=all, ${steps} moves`, { size: 100, start: "all", steps }]),
    ...[100, 1000, 10_000].map((depth) => [`A well of ${depth} m, 10000 days`, snail(depth, 10_000)]),
  ];
  const rows = scenes.map(([name, scene]) => {
    const { took, peak } = probe("solve", { scene, tries: 3 });
    return [name, time(took), memory(peak)];
  });
  table("Ten times each size", ["Scene", "Time", "Memory"], rows);
}

export function slices() {
  const kinds = ["start", "answer", "layer", "heat", "exact", "export", "dispose"];
  const rows = EXTREMES.map(([name, scene, exact]) => {
    const longest = least(2, "slices", { scene, exact });
    const met = Math.max(...Object.values(longest)) <= SLICE;
    return [name, ...kinds.map((kind) => longest[kind] && time(longest[kind])), target(time(SLICE), met)];
  });
  table("The longest slice", ["Scene", ...kinds, "Target"], rows);
}
