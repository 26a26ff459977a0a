// The command line: on the judges' largest inputs, and on a dice battle beside Probl and icepool.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { run, target as targetFolder } from "../scripts/shell.js";
import { agree, inTurns, output, PEERS, path, pythonWith } from "./peers.js";
import { memory, table, target, time, times } from "./report.js";

const HEATWALK = `${targetFolder}/release/heatwalk`;
const model = (name) => path(`../crates/core/tests/cases/models/${name}.py`);

/** What a program prints, with its time from start to exit and its peak memory, which GNU time reports. */
function timed(program, words) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync("/usr/bin/time", ["-f", "%M", program, ...words]);
  assert.equal(status, 0, String(stderr));
  const peak = 1024 * Number(String(stderr).trim().split("\n").at(-1));
  return { text: String(stdout), value: Number(stdout), took: performance.now() - start, peak };
}

function largest() {
  const sugoroku = ["--mod=998244353", "--params=A=[200000-i for i in range(1,200000)]"];
  const rows = [
    ["EDPC J: 300 dishes of 3", "sushi", ["--params=dishes=[3]*300"], 3137.385791],
    ["LeetCode 837: draws of 1 to 10,000", "wide-draw", [], 0.000271787413941],
    ["A dice battle of 100 against 100", "battle", [], 0.8079031789347],
    ["ABC263 E: 200,000 squares, as residues", "sugoroku3", sugoroku, 963_355_087],
    ["EDPC R: 10^18 steps", "long-walk", ["--ask=paths", "--mod=1000000007", "--params=K=10**18"], 183_157_429],
  ].map(([title, name, words, truth]) => {
    const [ours] = inTurns(2, () => timed(HEATWALK, ["answer", model(name), ...words]));
    agree(ours, truth, 1e-9);
    return [title, time(ours.took), memory(ours.peak), target("10 s, 1 GB", ours.took < 1e4 && ours.peak < 1e9)];
  });
  table("The largest inputs, natively", ["Work", "Time", "Memory", "Target"], rows);
}

function battle() {
  const probl = `${PEERS}/bin/probl`;
  if (!existsSync(probl)) execFileSync("cargo", ["install", "probl-cli@0.4.0", "--locked", "--root", PEERS]);
  const python = pythonWith("icepool", "2.1.3");
  const text = readFileSync(model("battle"), "utf8").replace("100, 100", "30, 30");
  const [ours, plain, byHand, icepool] = inTurns(
    3,
    () => timed(HEATWALK, ["answer", "model", "--model", text]),
    () => timed(probl, ["run", path("battle.probl")]),
    () => timed(probl, ["run", path("battle-by-hand.probl")]),
    () => output(python, [path("battle_icepool.py")]),
  );
  agree(ours, icepool.value, 1e-12);
  for (const { text } of [plain, byHand]) assert.ok(text.includes(`${(100 * ours.value).toFixed(2)}%`), text);
  const beside = ({ took }) => `${time(took)}, ${times(took / ours.took)} ours`;
  const rows = [
    ["Heatwalk", time(ours.took)],
    ["Probl, written the same way", beside(plain), target("3×", plain.took >= 3 * ours.took)],
    ["Probl, with a round moved into a function", beside(byHand)],
    ["icepool, in fractions", beside(icepool)],
  ];
  table("A dice battle of 30 against 30, natively", ["Program", "Time", "Target"], rows);
}

export function native() {
  run("cargo", ["build", "--release", "--locked", "--quiet", "-p", "heatwalk"]);
  largest();
  battle();
}
