import { bilingual } from "../../locale/lang.js";

export const words = bilingual(
  {
    tab: "Sample",
    heading: "Does chance agree with the table?",
    how: "Random walkers play the game for real. The more there are, the closer their shares come to the exact layer.",
    release: "Release walkers",
    again: "Release again",
    seed: "Seed",
    walkers: "Walkers",
    successes: "Succeeded",
    estimate: "Estimate",
    interval: "95% interval",
    exact: "Exact",
    histogram: "Bars: the walkers on each of the likeliest cells. Lines: the exact layer.",
    backward: "Walkers go forward, so only their total can be compared with a backward table.",
  },
  {
    tab: "실험",
    heading: "직접 걸어 봐도 표와 같을까?",
    how: "무작위로 걷는 말을 실제로 풀어 봐요. 많이 풀수록 칸별 비율이 정확한 값에 가까워져요.",
    release: "말 풀어 놓기",
    again: "다시 풀기",
    seed: "시드",
    walkers: "말의 수",
    successes: "성공",
    estimate: "추정값",
    interval: "95% 신뢰구간",
    exact: "정확한 값",
    histogram: "막대는 확률이 높은 칸마다 모인 말의 비율, 선은 정확한 값이에요.",
    backward: "말은 앞으로만 걷기 때문에, 역방향 표와는 전체 성공률만 견줄 수 있어요.",
  },
);
