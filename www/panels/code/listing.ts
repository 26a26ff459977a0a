// What the panel lists for a scene.
import type { Snapshot } from "../../figure/snapshot.js";
import type { Language } from "../../generated/core.js";
import { isPlain, lastMove } from "../naming.js";
import { LANGUAGE_NAMES, PRINTERS } from "./printers/languages.js";
import { INDENT, type Line } from "./printers/printer.js";
import { buildProgram, chooseProgram } from "./programs/programs.js";
import { Stepper } from "./stepper.js";
import type { Program } from "./syntax.js";
import { pythonTokens } from "./tokens.js";

export interface Listing {
  languages: Language[];
  lines(language: Language): Line[];
  /** What the program reads, and the judge whose input that is. */
  input?: string | undefined;
  judge?: string | undefined;
  /** The judges that it can be written for, if there are several. */
  judges?: string[] | undefined;
  /** Only a grid's chances are stepped through. */
  stepping?: { program: Program; stepper: Stepper } | undefined;
}

/** The Python that the core has written for a model. */
export const modelListing = (source: string): Listing => ({
  languages: ["python"],
  lines: () => source.trimEnd().split("\n").map(lineOf),
});

/** With no end, it is the program for the moves of the timeline. */
export function gridListing({ scene: own, solution, problem }: Snapshot, wantedJudge?: string): Listing {
  const scene = { ...own, steps: lastMove(own) };
  const choice = chooseProgram(problem, scene);
  const { judge, method } = choice;
  const asMethod = judge && method && wantedJudge === method.judge ? method : undefined;
  const program = buildProgram(choice, { scene, ground: solution.ground, terrain: solution.terrain }, asMethod?.name);
  return {
    languages: program.needsPython ? ["python"] : (Object.keys(LANGUAGE_NAMES) as Language[]),
    lines: (language) => PRINTERS[language].program(program),
    // LeetCode takes one argument on each line.
    input: program.input?.map((numbers) => numbers.join(asMethod ? "\n" : " ")).join("\n"),
    judge: asMethod?.judge ?? judge,
    judges: judge && method ? [judge, method.judge] : undefined,
    stepping: isPlain(own) ? { program, stepper: new Stepper(program) } : undefined,
  };
}

function lineOf(text: string): Line {
  const rest = text.trimStart();
  return { depth: (text.length - rest.length) / INDENT.length, tokens: pythonTokens(rest) };
}
