import { bilingual } from "./lang.js";

/** For scenes that have no end, or whose answer is not a grid walk's chance of success. */
export const questionWords = bilingual(
  {
    moves: (unit: string) => `Expected ${unit}`,
    paths: { all: "Number of paths", arriving: "Paths that have arrived", scoring: "Paths, by their scores" },
    after: (answer: string, steps: string, _ordinal: string) => `${answer} after ${steps}`,
    inTheEnd: (answer: string) => `${answer} in the end`,
    fromStart: (answer: string, steps: string) => `${answer} from the start, with ${steps} left`,
    afterFirst: (answer: string, step: number, allSteps: string) => `${answer} after the first ${step} of ${allSteps}`,
    exactValue: "Exact value",
    realValue: (value: string) => `Real value: ${value}`,
    residue: (residue: number) => `residue ${residue}`,
    pathTitles: {
      forward: (steps: string) => `How many paths lead to each cell in ${steps}?`,
      backward: (steps: string) => `How many paths start here with ${steps} left?`,
    },
    movesTitle: (steps: string) => `How long does it go on with ${steps} left?`,
    limitTitles: {
      value: { forward: "Where does it end up?", backward: "What is each state worth in the end?" },
      moves: { forward: "Where does it end up?", backward: "How long does it go on from each state?" },
      paths: { forward: "How many paths end in each cell?", backward: "How many paths start in each cell?" },
    },
    limit: { forward: "in the end", backward: "no limit on moves" },
    lastStop: "In the end",
    fill: {
      title: "How is the table filled in?",
      step: (step: number, last: number) => `Step ${step} of ${last}`,
      pending: "not filled in yet",
    },
    backward: {
      chance: "Backward: the chance from here",
      number: "Backward: expected from here",
      count: "Backward: paths from here",
    },
    views: {
      paths: { forward: "Paths that lead here", backward: "Paths that start here" },
      other: { backward: "Answer, starting from here" },
    },
    roles: { scores: "scores", scoresPartly: "partly scores", done: "done" },
    noScore: "No value: score fails in a state that is reached",
    addsUp: (variables: string) => `Each cell adds up all values of ${variables}`,
    anyValue: "any",
    takes: (item: string) => `takes ${item}`,
    loss: { lost: "lost", stopped: "stopped" },
    inTheLimit: { alive: "go on for ever" },
    longRun: {
      neverArrives: { goal: "No goal can be reached from the start.", done: "The walk is never done." },
      infinite: {
        value: "The gains add up without bound, so the answer is infinite.",
        moves: "Some walks never end, so the expected number of moves is infinite.",
        paths: "A path can go round a loop any number of times, so there are infinitely many.",
      },
      falls: "The total falls without bound, so the answer is minus infinity.",
      classes: (classes: number) =>
        `The walk can end up in ${classes} separate groups of states, and never leaves the one that it enters.`,
      periodic: (period: number) =>
        `It never settles, but repeats every ${period} moves, so these are averages over time.`,
      shares: "Where it goes on for ever, a cell shows the share of time spent there.",
    },
  },
  {
    moves: (unit) => `${unit} 수의 기댓값`,
    paths: { all: "경로의 수", arriving: "도착한 경로의 수", scoring: "경로별 점수의 합" },
    after: (answer, _steps, ordinal) => `${ordinal}까지 ${answer}`,
    inTheEnd: (answer) => `끝까지 갔을 때 ${answer}`,
    fromStart: (answer, steps) => `출발 상태에서 ${steps} 남았을 때 ${answer}`,
    afterFirst: (answer, step, allSteps) => `${allSteps} 중 처음 ${step}번까지 ${answer}`,
    exactValue: "정확한 값",
    realValue: (value) => `실제 값: ${value}`,
    residue: (residue) => `나머지 ${residue}`,
    pathTitles: {
      forward: (steps) => `${steps} 만에 각 칸에 닿는 경로는 몇 개일까?`,
      backward: (steps) => `${steps} 남았다면 각 칸에서 경로는 몇 개일까?`,
    },
    movesTitle: (steps) => `${steps} 남았다면 얼마나 더 움직일까?`,
    limitTitles: {
      value: { forward: "결국 어디에서 끝날까?", backward: "끝까지 간다면 각 상태의 값은 얼마일까?" },
      moves: { forward: "결국 어디에서 끝날까?", backward: "각 상태에서 얼마나 더 움직일까?" },
      paths: { forward: "각 칸에서 끝나는 경로는 몇 개일까?", backward: "각 칸에서 출발하는 경로는 몇 개일까?" },
    },
    limit: { forward: "끝까지 간 뒤", backward: "횟수 제한 없음" },
    lastStop: "끝까지",
    fill: {
      title: "표는 어떤 순서로 채워질까?",
      step: (step, last) => `${last}단계 중 ${step}단계`,
      pending: "아직 채우지 않음",
    },
    backward: {
      chance: "역방향: 여기서 출발할 때의 확률",
      number: "역방향: 여기서부터의 기댓값",
      count: "역방향: 여기서부터의 경로 수",
    },
    views: {
      paths: { forward: "여기까지 오는 경로 수", backward: "여기서 출발하는 경로 수" },
      other: { backward: "여기서 출발할 때의 답" },
    },
    roles: { scores: "점수 있음", scoresPartly: "일부만 점수", done: "종료" },
    noScore: "값 없음: 도달하는 상태에서 점수를 계산할 수 없어요",
    addsUp: (variables) => `각 칸은 모든 ${variables} 값에 대한 합이에요`,
    anyValue: "전체",
    takes: (item) => `${item} 선택`,
    loss: { lost: "탈락", stopped: "멈춤" },
    inTheLimit: { alive: "끝없이 계속" },
    longRun: {
      neverArrives: { goal: "출발점에서는 어느 목표에도 갈 수 없어요.", done: "종료 상태에 닿지 않아요." },
      infinite: {
        value: "얻은 값이 한없이 쌓여서 답이 무한대예요.",
        moves: "끝나지 않는 경우가 있어서 이동 횟수의 기댓값이 무한대예요.",
        paths: "같은 곳을 몇 번이고 돌 수 있어서 경로가 무한히 많아요.",
      },
      falls: "합이 한없이 작아져서 답이 음의 무한대예요.",
      classes: (classes) => `한번 들어가면 나올 수 없는 상태 묶음이 ${classes}개 있어요.`,
      periodic: (period) => `한 값으로 모이지 않고 ${period}번마다 되풀이돼서, 시간에 대한 평균을 보여 줘요.`,
      shares: "끝없이 계속되는 곳에서는 각 칸에 머무는 시간의 비율을 보여 줘요.",
    },
  },
);
