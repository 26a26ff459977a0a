import { bilingual, plural } from "../locale/lang.js";
import { count } from "../locale/numbers.js";

export const pictureWords = bilingual(
  {
    start: "start",
    hint: "Tap or hover a state for its value",
    bars: {
      hint: "Tap or hover a bar for its value",
      column: "column",
      cell: "cell",
      units: { chance: "chance", number: "expected from here", count: "paths" },
      wins: (share: string) => `counts as a win: ${share}`,
      mean: (mean: string) => `mean ${mean}`,
      meanOfRest: (mean: string) => `mean of those not lost: ${mean}`,
      range: (first: string, last: string) => `${first} to ${last}`,
    },
    durations: {
      title: "How long will it take?",
      median: (moves: string) => `median ${moves}`,
      ninety: (moves: string) => `90% within ${moves}`,
      over: (moves: number) => `over ${count(moves)}`,
      longer: (share: string) => `${share} take longer`,
      exactly: (moves: string, share: string, soFar: string) =>
        `Exactly ${moves}: ${share} · at most ${moves}: ${soFar}`,
    },
    curve: {
      title: (name: string) => `How does the answer change with ${name}?`,
      ofSteps: (unit: string) => `How does the answer change with the ${unit}?`,
      drag: (name: string) => `Drag the point to change ${name}`,
      dragStep: "Drag the point to another step",
      none: "no answer",
    },
    diagram: {
      near: (state: string, states: number | undefined) =>
        `The states next to ${state}${states ? `, of ${count(states)} in all` : ""}. Tap one to move on.`,
      describe: (state: string, moves: string) => `From ${state}: ${moves}.`,
    },
    tree: {
      title: "Why is a DP faster than listing paths?",
      robotTitle: "Why can these paths not merge?",
      paths: (paths: number) => plural(paths, "path"),
      states: (states: number) => plural(states, "state"),
      after: (moves: string, what: string) => `${what} after ${moves}`,
      merge: (paths: number, state: string, value: string) =>
        `${paths} paths end in ${state}, so they merge into one state: ${value}`,
      alone: (state: string, value: string) => `One path ends in ${state}: ${value}`,
      unmerged: "So far, every path ends in a state of its own.",
      tooWide: "The next move has too many ways to draw. The table shows it.",
      lost: "Paths that are lost are left out.",
      clash:
        "Both paths end on the same cell, but only one may make this move next. So a cell is not enough to remember, and paths cannot merge.",
      blocked: "visited before",
      free: "may go on",
    },
    fill: {
      ends: (states: number): string =>
        states === 0
          ? "No walk ends in a state, so no value is known yet."
          : "The walk ends here, so these values are known first.",
      system: (states: number) => `These ${count(states)} states depend on each other, so they are solved together.`,
      batch: (states: number) => `${count(states)} states are filled in, one after another. The last of them:`,
      best: (items: string, taken: string) => `${items}, so it takes ${taken}.`,
      page: (first: string, last: string, states: number) => `Showing ${first} to ${last}, of ${count(states)} states`,
    },
  },
  {
    start: "시작",
    hint: "상태를 누르면 값이 보여요",
    bars: {
      hint: "막대를 누르면 값이 보여요",
      column: "열",
      cell: "칸",
      units: { chance: "확률", number: "여기서부터의 기댓값", count: "경로 수" },
      wins: (share) => `성공 구간: ${share}`,
      mean: (mean) => `평균 ${mean}`,
      meanOfRest: (mean) => `탈락을 뺀 평균 ${mean}`,
      range: (first, last) => `${first}~${last}`,
    },
    durations: {
      title: "끝날 때까지 얼마나 걸릴까?",
      median: (moves) => `중앙값 ${moves}`,
      ninety: (moves) => `90% 지점 ${moves}`,
      over: (moves) => `${count(moves)} 초과`,
      longer: (share) => `${share}는 더 오래 걸려요`,
      exactly: (moves, share, soFar) => `딱 ${moves}: ${share} · ${moves} 이내: ${soFar}`,
    },
    curve: {
      title: (name) => `${name} 값에 따라 답은 어떻게 달라질까?`,
      ofSteps: (unit) => `${unit} 수에 따라 답은 어떻게 달라질까?`,
      drag: (name) => `점을 끌어서 ${name} 값을 바꿔 보세요`,
      dragStep: "점을 끌어서 단계를 바꿔 보세요",
      none: "답 없음",
    },
    diagram: {
      near: (state, states) =>
        `${states ? `전체 ${count(states)}개 중 ` : ""}${state} 주변의 상태예요. 다른 상태를 누르면 그리로 옮겨 가요.`,
      describe: (state, moves) => `${state}에서: ${moves}.`,
    },
    tree: {
      title: "DP는 왜 경로를 모두 세는 것보다 빠를까?",
      robotTitle: "이 경로들은 왜 합칠 수 없을까?",
      paths: (paths) => `경로 ${paths}개`,
      states: (states) => `상태 ${states}개`,
      after: (moves, what) => `${moves} 뒤 ${what}`,
      merge: (paths, state, value) => `경로 ${paths}개가 ${state}에서 끝나므로 한 상태로 합쳐요: ${value}`,
      alone: (state, value) => `${state}에서 끝나는 경로는 하나예요: ${value}`,
      unmerged: "아직은 경로마다 끝나는 상태가 달라요.",
      tooWide: "다음 이동은 경우가 너무 많아 그릴 수 없어요. 표에서 볼 수 있어요.",
      lost: "탈락한 경로는 그리지 않았어요.",
      clash:
        "두 경로는 같은 칸에서 끝나지만, 다음에 이 이동을 할 수 있는 것은 하나뿐이에요. 칸만 기억해서는 부족해서 경로를 합칠 수 없어요.",
      blocked: "이미 밟은 칸",
      free: "갈 수 있음",
    },
    fill: {
      ends: (states) =>
        states === 0
          ? "끝나는 상태가 없어서 아직 아는 값이 없어요."
          : "끝나는 상태의 값은 계산하지 않아도 알 수 있어요.",
      system: (states) => `상태 ${count(states)}개가 서로의 값을 읽어서 연립방정식으로 함께 풀어요.`,
      batch: (states) => `상태 ${count(states)}개를 차례로 채워요. 그중 마지막 상태의 식:`,
      best: (items, taken) => `${items} 중에서 ${taken} 선택`,
      page: (first, last, states) => `상태 ${count(states)}개 중 ${first}~${last}`,
    },
  },
);
