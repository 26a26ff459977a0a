// What the panel says and marks where a program has stopped. Every chance in it is the core's.
import type { Marks } from "../../board/marks.js";
import { spotOfPlace } from "../../board/spot.js";
import { finish } from "../../engine/slices.js";
import type { Snapshot } from "../../figure/snapshot.js";
import { written } from "../../locale/values.js";
import { termMarks } from "../terms.js";
import { iterationOf, recurrencePastRim } from "./cell-loop.js";
import { nameOf, type Variables } from "./interpreter.js";
import { DIRECTIONS } from "./programs/search.js";
import { type Position, stopOf } from "./stepper.js";
import type { CellLoop, Program } from "./syntax.js";
import { words } from "./words.js";

export interface Trace {
  /** What the variables hold, and what the line does with them. */
  text: string;
  marks?: Marks;
}

export function traceOf(snapshot: Snapshot, { cellLoop }: Program, position: Position | undefined): Trace {
  if (cellLoop) return cellTrace(snapshot, cellLoop, position);
  return position ? searchTrace(snapshot, position) : { text: "" };
}

/** `r = 2, c = 3`, leaving out those that have no value. */
const listed = (variables: Partial<Variables>) =>
  Object.entries(variables)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${value}`))
    .join(", ");

function cellTrace(snapshot: Snapshot, { hasRows, rim = Infinity }: CellLoop, position: Position | undefined): Trace {
  const iteration = iterationOf(snapshot);
  if (!iteration) return { text: "" };
  const { t, cell } = iteration;
  const stop = position && stopOf(position);
  const c = stop?.variables.c ?? cell.col;
  const heading = listed({ t, r: hasRows ? cell.row : undefined, c, i: stop?.variables.i });
  if (!stop || stop.statement.breakpoint?.role === "skipCell") return { text: heading };

  const { statement, variables } = stop;
  const isPastRim = c >= rim;
  const recurrence = isPastRim ? recurrencePastRim(snapshot, t, c) : iteration.recurrence;
  if (!recurrence) return { text: `${heading}\n…` };
  const term = recurrence.terms[statement.breakpoint?.move ?? variables.i ?? 0];
  const { step } = snapshot.look;
  const otherStep = snapshot.scene.view === "forward" ? step + 1 : step - 1;
  const marks = term && !isPastRim ? termMarks(snapshot, { ...cell, step }, [term], otherStep) : undefined;
  if (statement.kind !== "assign" || !term)
    return { text: `${heading}\n${listed({ nr: variables.nr, nc: variables.nc })}\n→ continue`, marks };
  const share = written(term.share);
  const addition = `${nameOf(statement.target, variables)} += ${nameOf(statement.value, variables)} × ${share}`;
  const product = `${written(term.value)} × ${share} = ${written(term.product)}`;
  const note = isPastRim ? [words[snapshot.lang].pastRim] : [];
  return { text: [heading, addition, product, ...note].join("\n"), marks };
}

/** The moves that the calls on the stack are making, as letters. */
const pathOf = (position: Position | undefined): string =>
  position ? pathOf(position.caller) + (DIRECTIONS[stopOf(position).variables.i ?? -1]?.letter ?? "") : "";

function searchTrace({ solution, scene }: Snapshot, position: Position): Trace {
  const { steps } = scene;
  const { statement, variables, enter } = stopOf(position);
  const path = pathOf(position);
  const { places, fate, whole } = finish(solution.run.follow({ row: steps, col: steps }, path));
  // On a call, the variables to show are the callee's.
  const { r, c, k } = enter?.()[0]?.variables ?? variables;
  let effect = "";
  if (enter || statement.kind === "return") effect = `${listed({ r, c, k })}\np = ${written(whole)}`;
  else if (statement.kind === "continue") effect = `seen[${variables.nr}][${variables.nc}] == 1`;
  else if (statement.kind === "assign") effect = `${nameOf(statement.target, variables)} = 0`;
  return {
    text: `${path}\n${effect}`,
    marks: { paths: [{ spots: places.map(spotOfPlace), fails: fate !== "alive" }], reach: steps },
  };
}
