// The manual's examples, tables and links. Its HTML examples run in www/test/docs.spec.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { marked } from "marked";
import { solve } from "../../lib/index.js";
import { anchorOf } from "../../scripts/manual/markdown.js";
import { root } from "../../scripts/shell.js";

const read = (path) => marked.lexer(readFileSync(join(root, path), "utf8"));
const sceneOf = (code) => Object.fromEntries(new URLSearchParams(code.replaceAll("`", "")));

function rowsOf(path, lastHeading) {
  const table = read(path).find(({ header }) => header?.at(-1).text === lastHeading);
  return table.rows.map((row) => row.map((cell) => cell.text));
}

test("the API's examples give what their comments say", () => {
  const examples = read("docs/api.md").filter(({ lang }) => lang === "js");
  assert.equal(examples.length, 7);
  for (const { text } of examples) {
    const checked = text.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, text);
    const code = `import assert from "node:assert/strict";\n${checked}`;
    execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: root });
  }
});

test("the example scenes have their answers", async () => {
  for (const [scene, answer] of rowsOf("docs/keys.md", "Answer")) {
    assert.equal(`\`${await (await solve(sceneOf(scene))).exact()}\``, answer);
  }
});

test("what is past a limit is refused, naming the limit in the table", async () => {
  for (const [, limit, scene] of rowsOf("docs/keys.md", "Refused").filter((row) => row[2])) {
    const message = new RegExp(`the limit is ${limit.replaceAll(",", "")} `);
    await assert.rejects(solve(sceneOf(scene)), { code: "too-large", message });
  }
});

test("every link leads to a file, and to a heading in it", () => {
  for (const page of ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)]) {
    if (!page.endsWith(".md")) continue;
    marked.walkTokens(read(page), ({ href }) => {
      if (!href || href.startsWith("https:")) return;
      const [file, heading] = href.split("#");
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(join(root, target)), `${page}: ${href}`);
      const headings = () => read(target).filter(({ type }) => type === "heading");
      if (heading)
        assert.ok(
          headings()
            .map(({ text }) => anchorOf(text))
            .includes(heading),
          `${page}: ${href}`,
        );
    });
  }
});

test("the Korean guide's model has the answer of its recurrence", async () => {
  const { text: model } = read("docs/learners-ko.md").find(({ lang }) => lang === "python");
  const rolls = (left) =>
    left > 0 ? 1 + [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + rolls(left - face), 0) / 6 : 0;
  assert.ok(Math.abs((await solve({ problem: "model", model })).answer - rolls(10)) < 1e-12);
});
