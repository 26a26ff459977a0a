import { CHOICES } from "../engine/key-table.js";
import type { Rule } from "../generated/core.js";
import { keyWords } from "../locale/keys.js";
import { bilingual } from "../locale/lang.js";
import { asPercents, stepsField } from "./fields.js";
import { gridWords } from "./grid.js";
import type { Axes, Notation, Problem } from "./problem.js";
import type { Tab } from "./tab.js";

/** The board has room for every move in each direction, so the start is `steps` from its top and its left. */
const eastAndNorth: Axes = {
  origin: ({ steps }) => ({ row: steps, col: steps }),
  ticks: ({ steps }, { row, col }) => ({ row: steps - row, col: col - steps }),
  name: ({ steps }, { row, col }) => [col - steps, steps - row],
  signed: true,
};

const compassLetters: Notation = {
  move(_scene, from, to) {
    if (to.col !== from.col) return to.col > from.col ? "E" : "W";
    return to.row > from.row ? "S" : "N";
  },
  separator: "",
  example: "WWWWSNE",
};

/** The picture shows at least this many cells on each side of the start. */
const LEAST_REACH = 2;

const SUCCESS = bilingual<Record<Rule, string>>(
  { "self-avoiding": "No cell visited twice", "avoid-start": "Never back at the start", free: "Still walking" },
  { "self-avoiding": "경로가 단순할 확률", "avoid-start": "출발점을 피할 확률", free: "계속 걸을 확률" },
);

export const robotTab = (): Tab => ({
  name: bilingual("Robot", "로봇"),
  opening: { problem: "robot", steps: "6", odds: "25,25,25,25", step: "6" },
  statement: bilingual(
    {
      rules: "A robot takes each step east, west, south or north at random, with the given odds.",
      question: "How likely is it never to visit a cell twice?",
    },
    {
      rules: "로봇이 주어진 확률에 따라 동, 서, 남, 북 중 한쪽으로 한 칸씩 움직여요.",
      question: "같은 칸을 한 번도 다시 밟지 않을 확률은 얼마일까요?",
    },
  ),
  fields: [
    { ...stepsField(24), mayBeEndless: false },
    {
      kind: "odds",
      key: "odds",
      label: bilingual("Odds (E, W, S, N)", "방향별 확률 (동, 서, 남, 북)"),
      formatDefault: asPercents,
      directions: [
        { drow: 0, dcol: 1, name: bilingual("East", "동") },
        { drow: 0, dcol: -1, name: bilingual("West", "서") },
        { drow: 1, dcol: 0, name: bilingual("South", "남") },
        { drow: -1, dcol: 0, name: bilingual("North", "북") },
      ],
    },
    {
      kind: "menu",
      key: "rule",
      choices: CHOICES.rule,
      words: bilingual(keyWords.en.rule, keyWords.ko.rule),
      value: ({ rule }) => rule,
    },
  ],
  editing: "none",
  asModel: "plane",
  maxEstimatedSteps: 200,
});

/** A robot that must not cross its own path. */
export const robot: Problem = {
  piece:
    "M12 1.5a1.7 1.7 0 0 1 .8 3.2V7H17a3 3 0 0 1 3 3v1.5h2v5h-2V18a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-1.5H2v-5h2V10a3 3 0 0 1 3-3h4.2V4.7a1.7 1.7 0 0 1 .8-3.2zM8.7 10.6a1.8 1.8 0 1 0 .01 0zM15.3 10.6a1.8 1.8 0 1 0 .01 0zM8.5 16.5V18h7v-1.5z",
  axes: eastAndNorth,
  terrain: "hidden",
  crop({ steps }, wanted) {
    const reach = Math.min(steps, Math.max(wanted, LEAST_REACH));
    return { top: steps - reach, left: steps - reach, rows: 2 * reach + 1, cols: 2 * reach + 1 };
  },
  chartsOutcomes: false,
  notation: compassLetters,
  words: {
    en: {
      ...gridWords.en({ who: "robot", fails: "failed" }),
      success: ({ rule = "self-avoiding" }) => SUCCESS.en[rule],
      captions: () => ({ vertical: "↑ north", horizontal: "east →" }),
    },
    ko: {
      ...gridWords.ko({ who: "로봇은", fails: "탈락" }),
      success: ({ rule = "self-avoiding" }) => SUCCESS.ko[rule],
      captions: () => ({ vertical: "↑ 북", horizontal: "동 →" }),
    },
  },
};
