// Builds the core into www/generated: its bindings, and its bytes as a module.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { TARGET, wasmEnvironment } from "./setup.js";
import { announce, attempt, root, runAsync, stop, target, toolPath } from "./shell.js";

export const generated = join(root, "www/generated");
/** The folder with the same files without the feature `whole`, for heatwalk.js. The debug build has none. */
const FOR_FIGURES = "figure";
export const generatedForFigures = join(generated, FOR_FIGURES);

/** Points a script's imports of the core at the module that it carries. Importing a missing export then fails. */
export const aliasesFor = (script, { debug }) =>
  script === "heatwalk" && !debug
    ? [
        { find: /^.*\/generated\/core\.js$/, replacement: join(generatedForFigures, "core.js") },
        { find: /^.*\/generated\/bytes\.js$/, replacement: join(generatedForFigures, "bytes.ts") },
      ]
    : [];

const CRATES = [
  "base",
  "bindgen",
  "check",
  "core",
  "explain",
  "graph",
  "judge",
  "listing",
  "process",
  "python",
  "wasm",
];
/** The files and folders that the generated files depend on. Tests are not among them. */
const SOURCES = [".cargo", "Cargo.lock", "Cargo.toml", "scripts/wasm.js", ...CRATES.map((name) => `crates/${name}`)];

/** What the names of the inner loops have in common. */
const KERNEL = "kernel::";
const WASM_OPT = [
  // Inlined, the inner loops would share registers with their caller and wait for it to be optimised.
  `--no-inline=*${KERNEL}*`,
  // Browsers compile a function when it is first called, so one that is called once should not join its caller.
  "--one-caller-inline-max-function-size=30",
  // The first kilobyte is the far end of the stack, so no sum of an address and a small offset wraps round into it.
  "--low-memory-unused",
  "-Os",
  "--gufa",
  "-Os",
  // Functions that are alike pack better side by side.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
  "--enable-bulk-memory",
  "--enable-multivalue",
  "--enable-mutable-globals",
  "--enable-nontrapping-float-to-int",
  "--enable-reference-types",
  "--enable-sign-ext",
  "--enable-simd",
];

const BINDGEN = ["--locked", "--quiet", "-p", "heatwalk-bindgen", "--example", "bindgen"];

/** In its own folder, since the compiler may not be the one that builds the native code. */
const folder = join(target, "web");

const stampIn = (output) => existsSync(join(output, "stamp.txt")) && readFileSync(join(output, "stamp.txt"), "utf8");

/** The latest build of each kind is kept in cargo's folder, where any checkout with the same sources finds it. */
export async function buildWasm({ debug }) {
  // Flags meant for native code would replace those in .cargo/config.toml.
  const { RUSTFLAGS, CARGO_ENCODED_RUSTFLAGS, ...env } = wasmEnvironment();
  const profile = debug ? "wasm-debug" : "wasm";
  const stamp = `${profile} ${attempt("rustc", ["--version"], { env })} ${digestOf(SOURCES)}\n`;
  if (stampIn(generated) === stamp) return;
  const kept = join(folder, `generated-${profile}`);
  if (stampIn(kept) !== stamp) {
    rmSync(kept, { recursive: true, force: true });
    await generate(kept, { debug, profile, env });
    writeFileSync(join(kept, "stamp.txt"), stamp);
  }
  rmSync(generated, { recursive: true, force: true });
  cpSync(kept, generated, { recursive: true });
}

async function generate(whole, { debug, profile, env }) {
  const small = join(whole, FOR_FIGURES);
  const firstTime = existsSync(join(folder, profile)) ? "" : " The first time takes a few minutes; later it is reused.";
  announce(`compiling the Rust core to WebAssembly…${firstTime}`);
  const bindgenBuilt = runAsync("cargo", ["build", ...BINDGEN]);

  async function compile(profile, flags, output) {
    const what = ["-p", "heatwalk-wasm", "--profile", profile, "--target", TARGET, "--target-dir", folder];
    await runAsync("cargo", ["build", "--locked", ...what, ...flags], { env });
    await bindgenBuilt;
    const wasm = join(folder, TARGET, profile, "heatwalk_wasm.wasm");
    await runAsync("cargo", ["run", ...BINDGEN, "--", wasm, output, ...(debug ? ["--debug"] : [])]);
  }

  if (debug) {
    await compile(profile, ["--features", "debug"], whole);
    await pack(whole, gzipSync, { isWhole: true });
    return;
  }
  const flags = remapPaths(env);
  await compile("wasm-whole", flags, whole);
  announce("optimising the whole module, and compiling the smaller one for heatwalk.js…");
  await Promise.all([
    optimise(whole),
    compile(profile, [...flags, "--no-default-features"], small).then(() => optimise(small)),
  ]);
  // Zopfli writes ordinary gzip, about 6% smaller than zlib's. 0 lets it use any number of blocks.
  const { gzipAsync } = await import("@gfx/zopfli");
  for (const output of [whole, small])
    await pack(output, (wasm) => gzipAsync(wasm, { blocksplittingmax: 0 }), { isWhole: output === whole });
}

function digestOf(paths) {
  const filesIn = (path) =>
    statSync(join(root, path)).isDirectory()
      ? readdirSync(join(root, path)).flatMap((name) => (name === "tests" ? [] : filesIn(`${path}/${name}`)))
      : [path];
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn).sort()) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * Cargo's arguments that keep this machine's folders out of the wasm, where each panic names its source file.
 * The workspace's own files have relative paths already.
 */
function remapPaths(env) {
  const cargoHome = resolve(env.CARGO_HOME ?? join(homedir(), ".cargo"));
  const sysroot = attempt("rustc", ["--print", "sysroot"], { env });
  const flags = [`--remap-path-prefix=${cargoHome}=cargo`, `--remap-path-prefix=${sysroot}=rust`];
  return ["--config", `target.${TARGET}.rustflags=${JSON.stringify(flags)}`];
}

async function optimise(output) {
  const wasm = join(output, "core_bg.wasm");
  if (!readFileSync(wasm).includes(KERNEL)) stop(`no function's name has "${KERNEL}": update scripts/wasm.js`);
  await runAsync(process.execPath, [toolPath("binaryen/bin/wasm-opt"), wasm, ...WASM_OPT, "-o", wasm]);
}

/** Base64 of raw wasm would gzip a third worse than base64 of packed wasm. */
async function pack(output, gzip, { isWhole }) {
  const packed = Buffer.from(await gzip(readFileSync(join(output, "core_bg.wasm")))).toString("base64");
  writeFileSync(
    join(output, "bytes.ts"),
    `export const packed: string = "${packed}";\nexport const isWhole: boolean = ${isWhole};\n`,
  );
}
