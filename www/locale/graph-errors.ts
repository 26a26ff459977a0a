// The refusals of models and of the graph engine, in Korean.
import { HAS_GRAPHS, lent } from "../engine/lent.js";
import type { Reason } from "../generated/core.js";
import { excerpt, QUANTITIES } from "./error-parts.js";
import { modelErrorInKorean } from "./model-errors.js";
import { count } from "./numbers.js";

type Kind =
  | "model"
  | "tooManyStates"
  | "notVariable"
  | "notAxes"
  | "notSlice"
  | "notDrawn"
  | "needsModulus"
  | "dividesDenominator"
  | "residueUnknown"
  | "infiniteResidue"
  | "negativeLoop"
  | "cancels"
  | "tooClose"
  | "boardWithoutEnd"
  | "scoreWithoutEnd"
  | "harmlessLoop"
  | "needsNoDecisions"
  | "needsModel"
  | "needsChances";

function tooManyStates(reason: Extract<Reason, { kind: "tooManyStates" }>): string {
  const { variable, value } = reason;
  const advice = {
    countsMoves: `${variable} 값이 이동할 때마다 1씩 늘어 ${value}까지 갔어요. 이동 횟수를 세는 변수라면 상태에서 빼고, 이동할 때마다 gain(1)을 호출해 주세요. 아니라면 `,
    rises: `${variable} 값이 ${value}까지 커졌어요. 한없이 커질 수 있다면 min(…)이나 done으로 범위를 제한해 주세요. 아니라면 `,
    fallsBelowZero: `${variable} 값이 ${value}까지 작아졌어요. 한없이 작아질 수 있다면 max(…)나 done으로 범위를 제한해 주세요. 아니라면 `,
    falls: "",
  }[reason.trend];
  const neverDone = reason.neverDone ? "지금까지 done이 참인 상태가 하나도 없었으니 조건을 확인해 주세요. " : "";
  const smaller = reason.hasSteps ? "더 작은 수를 쓰거나 steps를 줄여 주세요." : "더 작은 수를 써 주세요.";
  return `${QUANTITIES[reason.quantity]} ${count(reason.limit)} 이하여야 해요. ${neverDone}${advice}${smaller}`;
}

function korean(reason: Extract<Reason, { kind: Kind }>): string {
  switch (reason.kind) {
    case "model":
      return modelErrorInKorean(reason.error);
    case "tooManyStates":
      return tooManyStates(reason);
    case "notVariable":
      return `${excerpt(reason.item)} 이름은 모델의 변수가 아니에요. 쓸 수 있는 변수: ${reason.allowed}`;
    case "notAxes":
      return "twos,threes처럼 서로 다른 변수를 한 개나 두 개 적어 주세요.";
    case "notSlice":
      return "ones=2, twos=0처럼 변수마다 정수를 적어 주세요.";
    case "notDrawn":
      return `그림에 없는 칸이에요. 축마다 값을 하나씩 적어 주세요. 범위: ${reason.ranges}`;
    case "needsModulus":
      return "나머지를 구하려면 998244353 같은 소수를 적어 주세요.";
    case "dividesDenominator":
      return "답의 분모가 이 소수로 나누어떨어져서 나머지가 없어요. 다른 소수를 써 주세요.";
    case "residueUnknown":
      return "계산 도중의 분모가 이 소수로 나누어떨어지는데, 분수가 너무 커서 약분되는지 알 수 없어요. 더 큰 소수를 써 주세요.";
    case "infiniteResidue":
      return "답이 무한대라서 나머지가 없어요.";
    case "negativeLoop":
      return "제자리로 돌아오는 경로에 음수 점수가 있으면 끝없이 풀 수 없어요. 이동 횟수를 정해 주세요.";
    case "cancels":
      return "양수와 음수가 거의 상쇄되어 한도 안에서는 답을 확실히 구할 수 없어요. 모델의 크기나 이동 횟수를 줄여 주세요.";
    case "tooClose":
      return "두 선택지의 값이 거의 같아서 한도 안에서는 어느 쪽이 나은지 가릴 수 없어요. 모델의 크기나 이동 횟수를 줄여 주세요.";
    case "boardWithoutEnd":
      return "끝없이 풀기에는 판이 너무 커요. 더 작은 판을 쓰거나 이동 횟수를 정해 주세요.";
    case "scoreWithoutEnd":
      return "선택이 있는 모델을 끝없이 풀려면 종료 상태에만 점수가 있어야 해요. 점수를 gain이나 done으로 옮기거나 이동 횟수를 정해 주세요.";
    case "harmlessLoop":
      return "선택과 음수 값이 있는데 비용 없이 영원히 돌 수 있어서 풀 수 없어요. 모든 이동에 비용을 두거나 이동 횟수를 정해 주세요.";
    case "needsNoDecisions":
      return "선택이 있는 모델의 경로는 셀 수 없어요. best나 worst를 choice로 바꿔 주세요.";
    case "needsModel":
      return "상태 목록은 모델에만 있어요.";
    case "needsChances":
      return "0과 1 사이의 분수로 된 표는 ask=value인 격자 문제에만 있어요.";
  }
}

export const graphErrorInKorean = lent("errors in Korean", HAS_GRAPHS && korean);
