// `npm run bench -- [--limit] [SECTION]...`: builds, then prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { stop } from "./shell.js";

await import("./build.js");
// Imported only now that the packages are there.
const sections = {
  ...(await import("../bench/solve.js")),
  ...(await import("../bench/models.js")),
  ...(await import("../bench/endless.js")),
  ...(await import("../bench/native.js")),
  ...(await import("../bench/start.js")),
  ...(await import("../bench/browser.js")),
  ...(await import("../bench/largest.js")),
};

const asked = process.argv.slice(2).filter((word) => word !== "--limit");
const unknown = asked.find((name) => !Object.hasOwn(sections, name));
if (unknown) stop(`"${unknown}" is not one of ${Object.keys(sections).join(", ")}`);

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(sections)) {
  await sections[name]({ limit: process.argv.includes("--limit") });
}
