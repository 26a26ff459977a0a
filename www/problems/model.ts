import type { Keys } from "../engine/keys.js";
import type { AxisInfo, Cell, SceneInfo, StatePart } from "../generated/core.js";
import { bilingual } from "../locale/lang.js";
import { questionWords } from "../locale/questions.js";
import { moves } from "./grid.js";
import type { Axes, Problem, ProblemWords } from "./problem.js";
import { isMark, type Named } from "./states.js";
import { walk } from "./walk.js";

/** The axes of the rows and of the columns. A history has only the second. */
function axesOf({ model }: SceneInfo): Record<keyof Cell, AxisInfo | undefined> {
  return { row: model?.axes.at(-2), col: model?.axes.at(-1) };
}

function valuesAt(scene: SceneInfo, cell: Cell) {
  const { row, col } = axesOf(scene);
  return { row: row?.values[cell.row] ?? 0, col: col?.values[cell.col] ?? 0 };
}

/** Counts in the axis's own stride from 0, so that an axis in twenty-fives is numbered 0, 50, 100. */
function rankOn(axis: AxisInfo | undefined, at: number): number {
  const [first = 0, second] = (!axis?.longestName && axis?.values) || [];
  const stride = second === undefined ? 1 : Number(BigInt(second) - BigInt(first));
  const rank = Math.floor(Number(first) / stride) + at;
  return Number.isSafeInteger(rank) ? rank : at;
}

/** Where a value is on an axis, or -1. */
export const indexOn = ({ values }: AxisInfo, value: StatePart | undefined) =>
  (values as readonly unknown[]).indexOf(value);

const byValue: Axes = {
  origin: () => ({ row: 0, col: 0 }),
  ticks: valuesAt,
  ranks: (scene, { row, col }) => ({ row: rankOn(axesOf(scene).row, row), col: rankOn(axesOf(scene).col, col) }),
  name(scene, cell) {
    const { row, col } = valuesAt(scene, cell);
    return [row, col];
  },
  locate(scene, name) {
    const { row, col } = axesOf(scene);
    return { row: row ? indexOn(row, name[0]) : 0, col: col ? indexOn(col, name[1]) : 0 };
  },
  signed: false,
};

/** The variables that are drawn. There are none where the model has a `place`. */
export const drawnVariables = ({ model }: SceneInfo) => model?.axes.flatMap(({ variable }) => variable ?? []) ?? [];

/** The other variables' values in the backward view, each as `ones=2`. */
export function heldValues({ model, view }: SceneInfo, named: Named): string[] {
  const held = view === "backward" ? (model?.slice ?? []).filter(({ held }) => held !== undefined) : [];
  return held.map(({ variable = "", held }) => `${named(variable)}=${held}`);
}

/** What a move that returns `None` does to a walk. One that keeps its gains has not lost anything. */
export const lossOf = ({ model }: SceneInfo) => (model?.hasGains ? "stopped" : "lost");

const place: ProblemWords["place"] = (scene, name, named) => {
  const names = drawnVariables(scene).map(named);
  const values = name.slice(-names.length);
  if (values.every(isMark)) return [...new Set(values.map(String))].map(named).join(", ");
  const drawn = values.map((value, at) => `${names[at]}=${value}`);
  return [...(names.length > 0 ? drawn : [`(${name.join(", ")})`]), ...heldValues(scene, named)].join(", ");
};

const captions: ProblemWords["captions"] = (scene, named) => {
  const [first, second] = drawnVariables(scene).map(named);
  if (!first) return undefined;
  return second ? { vertical: `↓ ${first}`, horizontal: `${second} →` } : { vertical: `↑ ${first}` };
};

/** States that have labels are known by those, and not by their variables. */
const namesInTitle = (scene: SceneInfo, named: Named) =>
  scene.model?.labels.length ? [] : drawnVariables(scene).map(named);

const words = bilingual<ProblemWords>(
  {
    place,
    captions,
    unit: moves.en,
    title(scene, steps, named) {
      if (scene.view === "backward") return `What is each state worth with ${steps} left?`;
      const names = namesInTitle(scene, named);
      if (names.length === 0) return `Where is the walk after ${steps}?`;
      return `What ${names.length > 1 ? "are" : "is"} ${names.join(" and ")} after ${steps}?`;
    },
    success({ model, answerKind }) {
      if (model?.hasGains) return model.hasScore ? "Expected gains and score" : "Expected total gain";
      if (model?.hasScore) return answerKind === "chance" ? "Chance of scoring" : "Expected score";
      return model?.hasDone ? "Chance of being done" : "Not lost";
    },
    balance(scene, { arrived, alive, lost, losing, lostBefore }) {
      const loss = questionWords.en.loss[lossOf(scene)];
      if (!scene.model?.hasDone) return `${losing} ${loss} on this move, ${lostBefore} before it`;
      return `${arrived} done, ${alive} still going${scene.canLose ? `, ${lost} ${loss}` : ""}`;
    },
  },
  {
    place,
    captions,
    unit: moves.ko,
    title(scene, steps, named) {
      if (scene.view === "backward") return `${steps} 남았다면 각 상태의 값은 얼마일까?`;
      const names = namesInTitle(scene, named).join(", ");
      return names ? `${steps} 움직인 뒤 ${names} 값은 얼마일까?` : `${steps} 움직인 뒤 어디에 있을까?`;
    },
    success({ model, answerKind }) {
      if (model?.hasGains) return model.hasScore ? "얻은 값과 점수를 합한 기댓값" : "얻은 값을 모두 더한 기댓값";
      if (model?.hasScore) return answerKind === "chance" ? "점수를 얻을 확률" : "점수의 기댓값";
      return model?.hasDone ? "끝날 확률" : "살아남을 확률";
    },
    balance(scene, { arrived, alive, lost, losing, lostBefore }) {
      const loss = questionWords.ko.loss[lossOf(scene)];
      if (!scene.model?.hasDone) return `이번에 ${losing}, 그전까지 ${lostBefore} ${loss}`;
      return `${arrived} 종료, ${alive} 진행 중${scene.canLose ? `, ${lost} ${loss}` : ""}`;
    },
  },
);

/** A problem of one's own, written as one random move. */
export const model: Problem = {
  piece: walk.piece,
  axes: byValue,
  terrain: "signs",
  chartsOutcomes: false,
  words,
};

/** `params` with some parameters set anew. */
export function paramsWith({ model }: SceneInfo, changes: Keys): string {
  const given = model?.parameters.filter(({ location }) => location.inParams).map(({ name, text }) => [name, text]);
  return Object.entries({ ...Object.fromEntries(given ?? []), ...changes })
    .map(([name, text]) => `${name}=${text}`)
    .join("; ");
}
