// Compiles and runs listings as they are. The compilers start once for many, since starting is most of their time.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { find } from "../../scripts/shell.js";

const run = (program, args, input = "") => execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" });

function write(folder, name, text) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** By language: takes a program's path, a folder and sources, and gives for each a function from input to output. */
export const BUILDERS = {
  python: (python, folder, sources) =>
    sources.map((source, at) => {
      const file = write(folder, `main${at}.py`, source);
      return (input) => run(python, [file], input);
    }),

  /** Several share a file, each in a namespace. One alone is compiled untouched. Indices are checked. */
  cpp(compiler, folder, sources) {
    const includes = new Set(sources.flatMap((source) => source.match(/^#include.*/gm)));
    const spaces = sources.map(
      (source, at) => `namespace p${at} {\n${source.replace(/^#include.*/gm, "").replace("int main", "void main")}}`,
    );
    const calls = sources.map((_, at) => `if (atoi(args[1]) == ${at}) p${at}::main();`);
    const joined = [...includes, "#include <cstdlib>", ...spaces, "int main(int, char** args) {", ...calls, "}"];
    const file = write(folder, "main.cpp", sources.length > 1 ? joined.join("\n") : sources[0]);
    const binary = join(folder, "main");
    run(compiler, ["-std=c++11", "-pedantic-errors", "-D_GLIBCXX_ASSERTIONS", "-o", binary, file]);
    return sources.map((_, at) => (input) => run(binary, [`${at}`], input));
  },

  /** Each is in a package of its own. */
  java(java, folder, sources) {
    const files = sources.map((source, at) => write(join(folder, `p${at}`), "Main.java", `package p${at};\n${source}`));
    run(find("javac"), files);
    return sources.map((_, at) => (input) => run(java, ["-Duser.language=en", "-cp", folder, `p${at}.Main`], input));
  },
};

/** By language: LeetCode's class, with a program around it that prints each of these calls of its method. */
export const CALLERS = {
  python: (source, calls) => source + calls.map((call) => `print(Solution().${call})\n`).join(""),
  cpp: (source, calls) =>
    `#include <cstdio>\n#include <vector>\nusing namespace std;\n${source}
    int main() { ${calls.map((call) => `printf("%.15g\\n", Solution().${call});`).join(" ")} }`,
  java: (source, calls) =>
    `${source}public class Main { public static void main(String[] args) {
    ${calls.map((call) => `System.out.println(new Solution().${call});`).join(" ")} } }`,
};
