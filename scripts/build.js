// `npm run build`: the site into dist/, and the package into lib/. `npm run build:debug` adds `--debug`.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildDeclarations } from "./declarations.js";
import { announce, root, stop } from "./shell.js";
import { buildSite, dist } from "./site.js";

/** For dist/heatwalk.js, in gzipped bytes. */
const BUDGET = 320_000;
const debug = process.argv.includes("--debug");

await buildSite({ debug });

announce("checking types, and bundling the package…");
// Imported only now that the packages are there.
const { modules } = await import("./bundle.js");
rmSync(join(root, "lib"), { recursive: true, force: true });
await modules();
buildDeclarations();

if (!debug) {
  const size = gzipSync(readFileSync(join(dist, "heatwalk.js"))).length;
  announce(`dist/heatwalk.js is ${(size / 1000).toFixed(1)} kB gzipped, of ${BUDGET / 1000}`);
  if (size > BUDGET) stop("dist/heatwalk.js is over its budget");
}
