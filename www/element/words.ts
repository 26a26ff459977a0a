import { bilingual } from "../locale/lang.js";

/** What stands in the answer's place while the inputs have none. */
export const resultWords = bilingual(
  { refused: "No answer for these inputs" },
  { refused: "이 입력으로는 답을 구할 수 없어요" },
);
