// One program, spelled in three languages.
//
// A program is written once, as Python with C's types before its declarations. A line may end in
// `@tag`, by which a stepper finds it.

export const LANGUAGES = { Python: "Python", "C++": "C++", Java: "Java" } as const;
export type Language = keyof typeof LANGUAGES;

/** Lines, where a list is the block of the line before it. An empty line is left out. */
export type Source = (string | Source)[];

export type Line = [text: string, tag?: string | undefined];

export const pick = <T>(language: Language, python: T, cpp: T, java = cpp): T =>
  language === "Python" ? python : language === "C++" ? cpp : java;

/** Whole numbers from standard input. */
export const read = (language: Language, names: string): string[] =>
  pick(
    language,
    [`${names} = ${names.includes(",") ? "map(int, input().split())" : "int(input())"}`],
    [`int ${names}`, `cin >> ${names.replaceAll(",", " >>")}`],
    [`int ${names.replace(/\w+/g, "$& = in.nextInt()")}`],
  );

/** Zeros in one dimension, or in two. */
export const table = (language: Language, name: string, [rows, cols]: (string | number)[]): string =>
  cols
    ? pick(
        language,
        `${name} = [[0] * ${cols} for _ in range(${rows})]`,
        `vector<vector<double>> ${name}(${rows}, vector<double>(${cols}))`,
        `double[][] ${name} = new double[${rows}][${cols}]`,
      )
    : pick(
        language,
        `${name} = [0] * ${rows}`,
        `vector<double> ${name}(${rows})`,
        `double[] ${name} = new double[${rows}]`,
      );

export const print = (language: Language, value: string, format: string): string =>
  pick(
    language,
    `print(f"{${value}:.${format}}")@print`,
    `printf("%.${format}\\n", ${value})@print`,
    `System.out.printf("%.${format}\\n", ${value})@print`,
  );

/** A whole program: `top` is what `main` calls. */
export function program(language: Language, main: Source, top: Source = []): Line[] {
  const scanner = `${main}`.includes("in.next") ? "java.util.Scanner in = new java.util.Scanner(System.in)" : "";
  return spell(
    language,
    pick<Source>(
      language,
      [...top, ...main],
      [
        "#include <cstdio>",
        "#include <iostream>",
        "#include <vector>",
        "using namespace std",
        ...top,
        "int main():",
        main,
      ],
      [
        "public class Main:",
        [
          ...top.map((line) => line && (typeof line === "string" ? `static ${line}` : line)),
          "public static void main(String[] args):",
          [scanner, ...main],
        ],
      ],
    ),
  );
}

export const spell = (language: Language, source: Source, indent = ""): Line[] =>
  source.flatMap((line, at): Line[] => {
    if (!line || typeof line !== "string") return [];
    const [code = "", tag] = line.split("@");
    const block = source[at + 1];
    const inner = typeof block === "object" ? spell(language, block, `${indent}  `) : [];
    const own = (text: string): Line[] => [[indent + text, tag], ...inner];
    // Rows of a map and directives stand as they are.
    if (/^["#]/.test(code)) return own(code.replaceAll("\n", `\n${indent}`));
    if (language === "Python")
      return own(
        code
          .replace(/^double (?=\w+\()/, "def ")
          .replace(/(int|double) |\[\]/g, "")
          .replace(/= \{(.*)\}/, "= [$1]"),
      );
    const text = code
      .replace(
        /^for (\w+) in range\((?:(.+), )?(.+)\):/,
        (_, name, from = 0, to) => `for (int ${name} = ${from}; ${name} < ${to}; ${name}++)`,
      )
      .replace(/^if (.+):/, "if ($1)")
      .replaceAll(" and ", " && ")
      .replaceAll(" or ", " || ")
      .replace(/:$/, "");
    if (!code.endsWith(":")) return own(inner[0] ? text : `${text};`);
    return [...own(`${text} {`), [`${indent}}`]];
  });
