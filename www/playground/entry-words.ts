import { bilingual } from "../locale/lang.js";

/** What a parameter may be. It has no `max` if any larger number will do. */
export interface Allowed {
  shape: "number" | "list" | "matrix";
  isWhole: boolean;
  min: number;
  max: number | undefined;
  length: number | undefined;
}

export const entryWords = bilingual(
  {
    changed: {
      text: "The code has been edited, so this is no longer the original problem.",
      question: "The settings now ask something else than the original problem.",
    },
    restore: "Restore the original",
    showCode: "Show the model's code",
    hideCode: "Hide the model's code",
    parameters: "Parameters",
    allowed({ shape, isWhole, min, max, length }: Allowed) {
      const kind = isWhole ? "whole number" : "number";
      const range = max === undefined ? `of at least ${min}` : `from ${min} to ${max}`;
      if (shape === "matrix")
        return "Type the rows of a square of 0s and 1s, with spaces or commas between the numbers.";
      if (shape === "number") return `Type a ${kind} ${range}.`;
      return `Type ${length ?? "one or more"} ${kind}s ${range}, with spaces or commas between them.`;
    },
    tooLarge: {
      number: "This input takes more work than Heatwalk can do. Try a smaller number.",
      list: "This input takes more work than Heatwalk can do. Try fewer or smaller numbers.",
    },
    samples: "Samples",
    examples: "Try these",
    published: "Published",
    ours: "Heatwalk",
    agrees: "the same",
    differs: "different",
    noAnswer: "no answer",
  },
  {
    changed: {
      text: "코드를 고쳐서 이제 원래 문제와 달라요.",
      question: "설정을 바꿔서 원래 문제와 다른 것을 구하고 있어요.",
    },
    restore: "원래 문제로 되돌리기",
    showCode: "모델 코드 보기",
    hideCode: "모델 코드 숨기기",
    parameters: "입력값",
    allowed({ shape, isWhole, min, max, length }) {
      const kind = `${min} 이상${max === undefined ? "" : ` ${max} 이하`}의 ${isWhole ? "정수" : "수"}`;
      if (shape === "matrix") return "0과 1로 된 정사각 행렬을 공백이나 쉼표로 구분해 입력하세요.";
      if (shape === "number") return `${kind}를 입력하세요.`;
      return `${kind}${length ? ` ${length}개` : ""}를 공백이나 쉼표로 구분해 입력하세요.`;
    },
    tooLarge: {
      number: "계산량이 너무 많아서 구할 수 없어요. 더 작은 수를 입력해 보세요.",
      list: "계산량이 너무 많아서 구할 수 없어요. 수의 개수나 크기를 줄여 보세요.",
    },
    samples: "예제",
    examples: "이런 값도 넣어 보세요",
    published: "예제의 답",
    ours: "Heatwalk",
    agrees: "일치",
    differs: "불일치",
    noAnswer: "답 없음",
  },
);
