import { bilingual } from "../../locale/lang.js";

export const estimateWords = bilingual(
  {
    offer: "Estimate it by sampling",
    badge: "Estimate",
    margin: (margin: string, share: string) => `± ${margin} (${share} of it), with 95% confidence`,
    samples: (tours: string) => `${tours} samples`,
    working: "Sampling…",
    more: "Sample more",
    stop: "Stop",
    blank: "A blank cell has not been sampled, but may be possible.",
    how: "There are too many walks to count. These are grown at random, and weighted so that the average is fair (the PERM method).",
    exact: "Back to exact values",
    cannot: {
      ask: "Only the chance of success can be estimated. Ask for that, or use few enough moves for exact values.",
      mod: "An estimate has no remainder. Choose “No”, or use few enough moves for exact values.",
    },
  },
  {
    offer: "표본으로 추정하기",
    badge: "추정값",
    margin: (margin, share) => `95% 신뢰구간 ± ${margin} (값의 ${share})`,
    samples: (tours) => `표본 ${tours}개`,
    working: "표본을 뽑는 중…",
    more: "더 뽑기",
    stop: "멈추기",
    blank: "빈 칸은 표본에 나오지 않았을 뿐, 불가능한 칸이 아닐 수도 있어요.",
    how: "경로가 너무 많아 다 셀 수 없어요. 경로를 무작위로 키우되 평균이 치우치지 않게 가중치를 붙였어요(PERM 방법).",
    exact: "정확한 값으로 돌아가기",
    cannot: {
      ask: "추정은 성공 확률만 할 수 있어요. 성공 확률을 고르거나, 정확히 계산할 수 있게 이동 횟수를 줄여 주세요.",
      mod: "추정값으로는 나머지를 구할 수 없어요. ‘안 함’을 고르거나, 정확히 계산할 수 있게 이동 횟수를 줄여 주세요.",
    },
  },
);
