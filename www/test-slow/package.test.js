// Heatwalk as others install it: from a tarball and from git, into projects outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { headlessShell, launchOptions } from "../../scripts/browser.js";
import { root } from "../../scripts/shell.js";

const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const outside = mkdtempSync(join(tmpdir(), "heatwalk-"));
/** At a fixed address, so that cargo finds its earlier clone and build. */
const repository = join(target, "tmp/heatwalk.git");
const url = pathToFileURL(repository).href;

const env = {
  // What `npm test` and git hooks set would point the inner commands back at the checkout.
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config)|npm_config_local_prefix|GIT_)/.test(name)),
  ),
  CARGO_TARGET_DIR: target,
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

function run(cwd, program, args, options) {
  const shell = process.platform === "win32" && program === "npm";
  try {
    return execFileSync(program, args, { cwd, env, shell, encoding: "utf8", stdio: "pipe", ...options }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

// The working tree as one commit. Builds happen in clones of it, and leave this checkout's dist/ and lib/ alone.
before(() => {
  rmSync(repository, { recursive: true, force: true });
  run(root, "git", ["init", "-q", "--bare", repository]);
  const git = [`--git-dir=${repository}`, `--work-tree=${root}`, "-c", "user.name=Test", "-c", "user.email=test"];
  const dated = { ...env, GIT_AUTHOR_DATE: "2000-01-01T00:00Z", GIT_COMMITTER_DATE: "2000-01-01T00:00Z" };
  run(root, "git", [...git, "add", "-A"]);
  run(root, "git", [...git, "commit", "-q", "--no-verify", "--no-gpg-sign", "-m", "Snapshot"], { env: dated });
});

after(() => rmSync(outside, { recursive: true, force: true }));

function tarball() {
  const clone = join(outside, "clone");
  run(outside, "git", ["clone", "-q", url, clone]);
  return join(clone, run(clone, "npm", ["pack", "--silent"]).split("\n").at(-1));
}

const TYPED = `
  import { HeatwalkError, type Layer, solve } from "heatwalk";
  import { HeatWalk } from "heatwalk/element";
  const run = await solve({ problem: "knight", size: 3, steps: 2 }, { onProgress: (done) => done.toFixed() });
  export const layer: Layer = await run.layer(1);
  export const figure: HeatWalk = document.createElement("heat-walk");
  figure.addEventListener("heatwalk-step", (event) => event.detail.step.toFixed());
  export const keyOf = (error: unknown) => (error instanceof HeatwalkError ? error.key : figure instanceof HeatWalk);
  // @ts-expect-error: were the types lost, this would pass
  await solve({ sise: 3 });
  // @ts-expect-error
  figure.step = "2";
`;

for (const [name, source] of Object.entries({ tarball, git: () => `git+${url}` })) {
  describe(`installed from ${name}`, () => {
    const project = join(outside, name);
    const node = (code) => run(project, process.execPath, ["--input-type=module", "-e", code]);

    before(() => {
      write(project, { "package.json": JSON.stringify({ name: "consumer", private: true, type: "module" }) });
      run(project, "npm", ["install", source()]);
    });

    test("it holds the build and no source", () => {
      const installed = join(project, "node_modules/heatwalk");
      assert.ok(existsSync(join(installed, "dist/heatwalk.js")));
      const folders = readdirSync(installed, { withFileTypes: true }).filter((entry) => entry.isDirectory());
      assert.deepEqual(
        folders.map((folder) => folder.name),
        ["dist", "lib"],
      );
    });

    test("a bundler can find the two scripts, to copy them", () => {
      for (const name of ["heatwalk.js", "heatwalk-models.js"]) {
        const url = node(`console.log(import.meta.resolve("heatwalk/${name}"))`);
        assert.ok(url.endsWith(`/dist/${name}`) && existsSync(new URL(url)), url);
      }
    });

    test("solve() gives LeetCode 688's sample in Node, which then exits", () => {
      const code = `import { solve } from "heatwalk";
        const run = await solve({ problem: "knight", size: 3, steps: 2 });
        console.log(run.answer, await run.exact());`;
      assert.equal(node(code), "0.0625 1/16");
    });

    test("a server can import both entry points", () => {
      const code = `import { solve } from "heatwalk"; import { HeatWalk } from "heatwalk/element";
        console.log(typeof solve, typeof HeatWalk, typeof document);`;
      assert.equal(node(code), "function function undefined");
    });

    for (const [module, moduleResolution] of [
      ["nodenext", "nodenext"],
      ["esnext", "bundler"],
    ]) {
      test(`its types resolve under ${moduleResolution}`, () => {
        const checks = { strict: true, skipLibCheck: false, noEmit: true, types: [] };
        const compilerOptions = { module, moduleResolution, target: "es2022", ...checks };
        write(project, {
          "typed.ts": TYPED,
          "tsconfig.json": JSON.stringify({ compilerOptions, files: ["typed.ts"] }),
        });
        assert.equal(run(project, process.execPath, [join(root, "node_modules/typescript/bin/tsc")]), "");
      });
    }

    test("the element works in a Vite app", async (t) => {
      write(project, {
        "index.html": `<!doctype html><heat-walk size="3" steps="2"></heat-walk><script type="module" src="./main.js"></script>`,
        "main.js": `import "heatwalk/element";`,
      });
      const config = { root: project, configFile: false, logLevel: "error" };
      await build(config);
      const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
      t.after(() => server.close());
      const browser = await chromium.launch(await launchOptions(await headlessShell()));
      t.after(() => browser.close());
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      await page.getByRole("button", { name: "Last step" }).click();
      await page.getByText("6.25%", { exact: true }).waitFor();
      assert.equal(await page.locator("heat-walk").evaluate((figure) => figure.answer), 0.0625);
    });
  });
}

test("cargo installs the command from git", () => {
  // It builds in a folder of its own. In the project's, cargo would take a crate's older build for that of the checkout.
  const args = ["install", "--git", url, "heatwalk", "--locked", "--debug", "--root", outside];
  run(outside, "cargo", [...args, "--target-dir", join(outside, "target")]);
  assert.equal(run(outside, join(outside, "bin/heatwalk"), ["judge", "lc688"], { input: "3 2 0 0" }), "0.0625");
});
