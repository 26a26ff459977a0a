import { bilingual } from "../locale/lang.js";
import { sizeField, startField, stepsField } from "./fields.js";
import { gridWords, rowsAndColumns } from "./grid.js";
import type { Problem } from "./problem.js";
import type { Tab } from "./tab.js";

export const knightTab = (): Tab => ({
  name: bilingual("Knight", "나이트"),
  opening: { problem: "knight", size: "8", start: "0,0", steps: "4", step: "4" },
  statement: bilingual(
    {
      rules: "A knight picks each move at random from all eight, even off the board.",
      question: "How likely is it to stay on the board?",
    },
    {
      rules: "나이트가 여덟 방향 중 하나를 무작위로 골라 움직여요. 판 밖으로 나가는 방향도 똑같이 골라요.",
      question: "끝까지 판 위에 남아 있을 확률은 얼마일까요?",
    },
  ),
  fields: [
    { ...sizeField, slider: { min: 1, max: 50, value: ({ board }) => board.cols } },
    stepsField(50),
    startField(bilingual("Start (or drag the knight)", "출발 칸 (나이트를 끌어도 돼요)")),
  ],
  editing: "start",
  asModel: "board",
  asWalk: () => ({ problem: "walk", moves: "knight" }),
});

/** A knight that must stay on its board. */
export const knight: Problem = {
  piece:
    "M5.5 22v-2.6H7c.3-3.7 4.4-5 4.4-8-.9 1.1-2.1 1.6-3.4 1.7l-1.3 1.4c-.5.5-1.1.5-1.6.2l-1.2-.8c-.6-.4-.7-1.1-.4-1.7L6 8c.7-1.4 1.4-2.6 2.7-3.5L9.6 1.5l1.8 2.4c5.6.6 8.2 6.3 6.9 15.5h1.4V22zM9.3 7.1a.9.9 0 1 0 .01 0z",
  axes: rowsAndColumns,
  terrain: "hidden",
  chartsOutcomes: false,
  words: {
    en: { ...gridWords.en({ who: "knight", fails: "fell off" }), success: () => "Still on the board" },
    ko: { ...gridWords.ko({ who: "나이트는", fails: "떨어짐" }), success: () => "판 위에 남을 확률" },
  },
};
