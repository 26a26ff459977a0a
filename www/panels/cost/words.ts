import { bilingual, plural } from "../../locale/lang.js";

export const words = bilingual(
  {
    tab: "Count the work",
    listing: "Listing paths, or one number a cell?",
    search: "Check before the move, or after?",
    paths: "Paths to list",
    cells: "Cells in the DP's layer",
    before: "DFS calls, checking before",
    after: "DFS calls, checking after",
    at: (step: number) => `At step ${step}, on a log scale.`,
    merged: (steps: number, paths: string, cells: string) =>
      `${plural(steps, "step")} ${steps === 1 ? "leaves" : "leave"} ${plural(paths, "path")} on at most ${plural(cells, "cell")}. The DP merges the paths that share a cell.`,
    calls: (steps: number, before: string, after: string) =>
      `${plural(steps, "move")} ${steps === 1 ? "takes" : "take"} ${plural(before, "call")} if a move is checked before it is made, and ${after} if it is checked on arrival.`,
    tail: {
      heading: "The same answer without a table",
      dp: "DP by day",
      binomial: "Binomial tail",
    },
    model: {
      listing: "Listing paths, or one number a state?",
      states: "States in the DP's layer",
      merged: (steps: number, paths: string, states: string) =>
        `${plural(steps, "step")} ${steps === 1 ? "leaves" : "leave"} ${plural(paths, "path")}, and no layer has more than ${plural(states, "state")}. The DP merges the paths that share a state.`,
      all: (states: string) => `The model has ${plural(states, "state")} in all.`,
    },
  },
  {
    tab: "계산량 비교",
    listing: "경로를 다 셀까, 칸마다 하나만 둘까?",
    search: "가기 전에 검사할까, 가서 검사할까?",
    paths: "나열할 경로 수",
    cells: "DP 한 층의 칸 수",
    before: "DFS 호출 (가기 전 검사)",
    after: "DFS 호출 (간 뒤 검사)",
    at: (step) => `${step}단계의 값이에요. 세로축은 로그 눈금이에요.`,
    merged: (steps, paths, cells) =>
      `${steps}단계 뒤 경로는 ${paths}개지만 칸은 많아야 ${cells}개예요. DP는 같은 칸에 있는 경로를 하나로 합쳐요.`,
    calls: (steps, before, after) =>
      `${steps}번 움직일 때, 가기 전에 검사하면 ${before}번, 간 뒤에 검사하면 ${after}번 호출해요.`,
    tail: {
      heading: "표 없이도 같은 답",
      dp: "날짜별 DP",
      binomial: "이항분포의 꼬리",
    },
    model: {
      listing: "경로를 다 셀까, 상태마다 하나만 둘까?",
      states: "DP 한 층의 상태 수",
      merged: (steps, paths, states) =>
        `${steps}단계 뒤 경로는 ${paths}개지만 한 층의 상태는 많아야 ${states}개예요. DP는 상태가 같은 경로를 하나로 합쳐요.`,
      all: (states) => `이 모델의 상태는 모두 ${states}개예요.`,
    },
  },
);
