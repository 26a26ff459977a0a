// `npm run test:slow`: the tests that are too slow for `npm test`.
import { headlessShell } from "./browser.js";
import { nodeTests, run, runAsync, tool, toolPath } from "./shell.js";

await import("./build.js");

const crates = ["heatwalk", "heatwalk-core", "heatwalk-process"].flatMap((name) => ["-p", name]);
run("cargo", ["test", "--locked", "--profile", "slow-tests", ...crates, "--", "--ignored"]);

await headlessShell();
// Neither keeps a second core busy, so they run together.
const listings = runAsync(process.execPath, [toolPath("vitest/vitest.mjs"), "run", "--testNamePattern", "@slow"]);
nodeTests("www/test-slow");
await listings;

tool("@playwright/test/cli.js", ["test", "--grep", "@slow"]);
