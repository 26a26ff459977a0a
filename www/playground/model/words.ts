import { bilingual } from "../../locale/lang.js";

export const modelWords = bilingual(
  {
    text: "The model, in Python",
    examples: "Start from an example…",
    undo: "Undo",
    indent: "Indent",
    outdent: "Indent less",
    keys: "Tab indents. To leave the editor, press Esc and then Tab.",
    axes: { down: "Vertical axis", across: "Horizontal axis", time: "moves" },
    overrides: {
      params: "Values that replace those in the text",
      steps: "Moves, in place of the text's steps",
      axes: "The variables that are drawn",
    },
    remove: "Remove",
  },
  {
    text: "파이썬으로 쓴 모델",
    examples: "예제로 시작하기…",
    undo: "되돌리기",
    indent: "들여쓰기",
    outdent: "내어쓰기",
    keys: "Tab은 들여쓰기예요. 편집기에서 나가려면 Esc 다음에 Tab을 누르세요.",
    axes: { down: "세로축", across: "가로축", time: "이동 횟수" },
    overrides: {
      params: "코드의 값 대신 쓰는 값",
      steps: "코드의 steps 대신 쓰는 이동 횟수",
      axes: "그림에 나타낼 변수",
    },
    remove: "지우기",
  },
);
