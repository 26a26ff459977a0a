// `npm test`: the lints, and the tests in Rust, Node and Chromium. `npm run test:slow` has the slow rest.
import { adviceOn, headlessShell, installed } from "./browser.js";
import { attempt, nodeTests, run, stop, tool } from "./shell.js";

// The build type-checks the source and holds the size budget.
await import("./build.js");

for (const [command, component] of [
  ["fmt", "rustfmt"],
  ["clippy", "clippy"],
]) {
  const present = () => attempt("cargo", [command, "--version"]);
  if (!present()) attempt("rustup", ["component", "add", component]);
  if (!present()) stop(`install ${component} with "rustup component add ${component}"`);
}
// Tests of the table check and the lessons run real programs.
for (const name of ["python", "cpp", "java"]) if (!installed(name)) stop(adviceOn(name));

tool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["doc", "--locked", "--no-deps", "--workspace"], {
  env: { ...process.env, RUSTDOCFLAGS: "-D warnings" },
});
run("cargo", ["test", "--locked", "--workspace"]);

tool("vitest/vitest.mjs", ["run", "--testNamePattern", "^(?!.*@slow)"]);

await headlessShell();
nodeTests("www/test-node");
tool("@playwright/test/cli.js", ["test", "--grep-invert", "@slow"]);
