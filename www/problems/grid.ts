// What problems on a board of rows and columns have in common.
import type { SceneInfo, WalkInfo } from "../generated/core.js";
import { bilingual, plural } from "../locale/lang.js";
import type { Axes, ProblemWords, StepUnit } from "./problem.js";

export const rowsAndColumns: Axes = {
  origin: () => ({ row: 0, col: 0 }),
  ticks: ({ base }, { row, col }) => ({ row: row + base, col: col + base }),
  name: ({ base }, { row, col }) => [row + base, col + base],
  signed: false,
};

/** Whether one number names a cell: on a board of one row, or where a model draws one variable. */
export const hasOneIndex = (scene: SceneInfo) => scene.history;

/** A board's moves and its rule for edges. A model has no such moves. */
export const walkOf = ({ walk }: SceneInfo): WalkInfo => walk ?? { moves: [], edge: "fall", changesColour: false };

/** The sum of the moves' weights, which are whole numbers of any length. */
export const totalWeight = (scene: SceneInfo) =>
  walkOf(scene).moves.reduce((sum, { weight }) => sum + BigInt(weight), 0n);

export const moves = bilingual<StepUnit>(
  {
    count: (steps) => plural(steps, "move"),
    ordinal: (step) => `move ${step}`,
    position: (step, last) => `Move ${step} of ${last}`,
    axis: "moves",
  },
  {
    count: (steps) => `${steps}번`,
    ordinal: (step) => `${step}번째`,
    position: (step, last) => `${last}번 중 ${step}번째`,
    axis: "이동",
  },
);

interface Walker {
  /** The subject of the title. In Korean it carries its particle. */
  who: string;
  /** What happens to a walker that fails. */
  fails: string;
}

/** The words of a piece that moves on a board, but for what counts as its success. */
export const gridWords = bilingual<(walker: Walker) => Omit<ProblemWords, "success">>(
  ({ who, fails }) => ({
    unit: moves.en,
    title({ view, hasGoals }, steps) {
      if (view === "forward") return `Where is the ${who} after ${steps}?`;
      return hasGoals ? `From where does it arrive in ${steps}?` : `Where is it safe with ${steps} left?`;
    },
    balance: ({ hasGoals }, { arriving, losing, lostBefore }) =>
      hasGoals
        ? `On this move ${arriving} arrived, ${losing} lost`
        : `${losing} ${fails} on this move, ${lostBefore} before it`,
    place: (scene, [row, col]) => (hasOneIndex(scene) ? `cell ${col}` : `(${row}, ${col})`),
    captions: (scene) => (hasOneIndex(scene) ? { vertical: "↑ cell" } : undefined),
  }),
  ({ who, fails }) => ({
    unit: moves.ko,
    title({ view, hasGoals }, steps) {
      if (view === "forward") return `${steps} 움직인 ${who} 어디에 있을까?`;
      return hasGoals ? `${steps} 남았다면 어디서 도착할 수 있을까?` : `${steps} 남았다면 어디가 안전할까?`;
    },
    balance: ({ hasGoals }, { arriving, losing, lostBefore }) =>
      hasGoals ? `이번에 ${arriving} 도착, ${losing} 탈락` : `이번에 ${losing}, 그전까지 ${lostBefore} ${fails}`,
    place: (scene, [row, col]) => (hasOneIndex(scene) ? `${col}번 칸` : `(${row}, ${col})`),
    captions: (scene) => (hasOneIndex(scene) ? { vertical: "↑ 칸" } : undefined),
  }),
);
