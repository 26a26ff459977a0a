import { bilingual } from "../locale/lang.js";
import { sizeField, startField, stepsField } from "./fields.js";
import { gridWords, rowsAndColumns } from "./grid.js";
import type { Problem } from "./problem.js";
import type { Tab } from "./tab.js";

export const walkTab = (): Tab => ({
  name: bilingual("Your own walk", "직접 만들기"),
  opening: {
    problem: "walk",
    size: "7x9",
    start: "3,1",
    steps: "12",
    moves: "0,1:3 0,-1 1,0:2 -1,0:2",
    edge: "stay",
    walls: "2,4..4,4",
    pits: "1,6 5,2",
    goals: "3,7",
    step: "12",
  },
  statement: bilingual(
    {
      rules: "Paint walls, pits and goals, and choose the moves. A pit ends the walk, and a goal keeps it.",
      question: "How likely is it to succeed?",
    },
    {
      rules: "벽, 구덩이, 목표를 칠하고 이동 방법을 골라 보세요. 구덩이에 빠지면 탈락하고, 목표에 닿으면 멈춰요.",
      question: "성공할 확률은 얼마일까요?",
    },
  ),
  fields: [
    sizeField,
    stepsField(100),
    startField(bilingual("Start (or drag the piece)", "출발 칸 (말을 끌어도 돼요)")),
  ],
  editing: "terrain",
  asModel: "board",
});

/** A walk of one's own, with any moves, walls, pits and goals. */
export const walk: Problem = {
  piece: "M12 2.5a4 4 0 0 1 2.3 7.3c.1 3.4 1.2 6.3 3.2 8.6H19V21.5H5v-3.1h1.5c2-2.3 3.1-5.2 3.2-8.6A4 4 0 0 1 12 2.5z",
  axes: rowsAndColumns,
  terrain: "signs",
  chartsOutcomes: true,
  words: {
    en: {
      ...gridWords.en({ who: "walker", fails: "lost" }),
      success: ({ hasGoals }) => (hasGoals ? "Reached a goal" : "Still walking"),
    },
    ko: {
      ...gridWords.ko({ who: "말은", fails: "탈락" }),
      success: ({ hasGoals }) => (hasGoals ? "목표에 도착할 확률" : "살아남을 확률"),
    },
  },
};
