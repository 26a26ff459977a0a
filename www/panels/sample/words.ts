import { bilingual } from "../../locale/lang.js";

export const words = bilingual(
  {
    tab: "Simulate",
    heading: "Does chance agree with the table?",
    how: "Random walkers play the game for real. The more there are, the closer their shares come to the exact layer.",
    release: "Release walkers",
    again: "Release again",
    seed: "Seed",
    walkers: "Walkers",
    successes: "Succeeded",
    estimate: "Estimate",
    mean: "Their average",
    cut: "These walks are long, so no more are released.",
    interval: "95% interval",
    exact: "Exact",
    histogram: "Bars: the walkers on each of the likeliest cells. Lines: the exact layer.",
    backward: "Walkers go forward, so only their total can be compared with a backward table.",
    counting:
      "Each walker picks evenly among the ways on, and multiplies the numbers of ways that it met. The average of those products estimates the count.",
    firstMoves: "These walkers have planned for all of the moves, and have made only the first ones.",
  },
  {
    tab: "시뮬레이션",
    heading: "직접 걸어 봐도 표와 같을까?",
    how: "무작위로 걷는 말을 실제로 풀어 봐요. 많이 풀수록 칸별 비율이 정확한 값에 가까워져요.",
    release: "말 풀어 놓기",
    again: "다시 풀기",
    seed: "시드",
    walkers: "말의 수",
    successes: "성공",
    estimate: "추정값",
    mean: "말들의 평균",
    cut: "한 번 걷는 데 오래 걸려서 더 풀지 않았어요.",
    interval: "95% 신뢰구간",
    exact: "정확한 값",
    histogram: "막대는 확률이 높은 칸마다 모인 말의 비율, 선은 정확한 값이에요.",
    backward: "말은 앞으로만 걷기 때문에, 역방향 표와는 전체 답만 견줄 수 있어요.",
    counting:
      "말마다 갈 수 있는 길 중 하나를 고르게 고르면서, 만난 갈림길의 수를 곱해요. 그 곱의 평균이 경로 수의 추정값이에요.",
    firstMoves: "전체 이동 횟수에 맞춘 전략으로 처음 몇 번만 움직인 결과예요.",
  },
);
