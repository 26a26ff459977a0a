// Vite's library mode, for classic scripts and for the package.
import { join } from "node:path";
import { build } from "vite";
import { root } from "./shell.js";
import { aliasesFor } from "./wasm.js";

/** `lit` always imports its element classes, which register themselves. Nothing here extends them. */
const UNUSED_LIT = /\/(lit-element|reactive-element)\.js$/;

function bundle(outDir, lib, rolldownOptions, alias = []) {
  return build({
    root,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    resolve: { alias },
    build: { outDir, emptyOutDir: false, target: "es2022", lib, rolldownOptions },
  });
}

/** A page in another encoding, such as EUC-KR, reads its scripts in that too. Only ASCII is the same in all. */
const inAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** After minifying, which would undo both. */
const finishScripts = (notice) => ({
  name: "finish-scripts",
  generateBundle(_options, files) {
    for (const file of Object.values(files)) if (file.type === "chunk") file.code = inAscii(notice + file.code);
  },
});

/** A script that runs from any folder, from a file and in a sandboxed frame, where modules do not. `notice` heads it. */
export function classic(name, { debug, notice = "" }) {
  const lib = {
    // The debug build has only the whole core, so its heatwalk.js has nothing to borrow and needs the pictures itself.
    entry: join(root, `www/pages/${debug && name === "heatwalk" ? "heatwalk-models" : name}.ts`),
    formats: ["iife"],
    // What an entry exports becomes this global.
    name: "heatwalk",
    fileName: () => `${name}.js`,
    cssFileName: name,
  };
  return bundle(
    "dist",
    lib,
    {
      output: { comments: { legal: false } },
      treeshake: { moduleSideEffects: (id) => !UNUSED_LIT.test(id), manualPureFunctions: ["css", "bilingual"] },
      plugins: [finishScripts(notice)],
    },
    aliasesFor(name, { debug }),
  );
}

/** Lit stays a dependency, since it has builds of its own for servers. */
export function modules() {
  const entry = { index: join(root, "www/index.ts"), element: join(root, "www/element.ts") };
  const options = { external: /^lit\b/, output: { chunkFileNames: "core.js" } };
  return bundle("lib", { entry, formats: ["es"] }, options);
}
