import { bilingual, plural } from "../locale/lang.js";
import { stepsField } from "./fields.js";
import { rowsAndColumns, walkOf } from "./grid.js";
import { movesKey } from "./moves-key.js";
import type { Problem } from "./problem.js";
import type { Tab } from "./tab.js";

export const snailTab = (): Tab => ({
  name: bilingual("Snail", "달팽이"),
  opening: { problem: "snail", depth: "15", steps: "10", rain: "75%", step: "10" },
  statement: bilingual(
    {
      rules: "A snail at the bottom of a well climbs 2 m on a rainy day, and 1 m on a dry one.",
      question: "How likely is it to get out in time?",
    },
    {
      rules: "우물 바닥의 달팽이가 비 오는 날에는 2m, 맑은 날에는 1m를 올라가요.",
      question: "주어진 날짜 안에 우물을 벗어날 확률은 얼마일까요?",
    },
  ),
  fields: [
    {
      kind: "text",
      key: "depth",
      label: bilingual("Depth of the well (m)", "우물 깊이 (m)"),
      numeric: true,
      slider: { min: 1, max: 100, value: ({ depth }) => depth },
    },
    stepsField(100, bilingual("Number of days", "날짜 수")),
    {
      kind: "text",
      key: "rain",
      label: bilingual("Chance of rain", "비 올 확률"),
      slider: { min: 0, max: 100, unit: "%", value: ({ rain }) => Math.round(100 * (rain ?? 0)) },
    },
  ],
  editing: "none",
  asModel: "well",
  asWalk: (scene) => ({ problem: "walk", size: `1x${scene.board.cols}`, moves: movesKey(walkOf(scene).moves) }),
});

/** A snail that climbs out of a well, 1 m on a dry day and 2 m on a rainy one. */
export const snail: Problem = {
  piece:
    "M9.5 4a6.6 6.6 0 1 0 .01 0zM9.5 6.7a3.9 3.9 0 1 1-3.9 3.9h1.3a2.6 2.6 0 1 0 2.6-2.6zM9.5 9.4a1.2 1.2 0 1 1-.01 0zM.5 21c1-1.7 2.8-2.8 5-2.9h6.5c3.2-.9 5.1-3.7 5.3-7.3.1-.8.4-1.3.9-1.6l-.9-3.7 1.1-.3 1 3.6h.9l1.5-3.4 1 .5-1.4 3.4c.5.4.8 1 .8 1.7.2 5.6-1.6 10-6.7 10z",
  axes: rowsAndColumns,
  terrain: "rim",
  chartsOutcomes: false,
  hasDigitMoves: true,
  binomialTail: {
    en: ({ depth }) =>
      `It climbs 1 m every day anyway, so it is out on day t if at least ${depth} − t of the days were rainy.`,
    ko: ({ depth }) => `어차피 하루에 1m는 오르니까, t일 중 비 온 날이 (${depth} − t)일 이상이면 탈출이에요.`,
  },
  words: {
    en: {
      unit: {
        count: (days) => plural(days, "day"),
        ordinal: (day) => `day ${day}`,
        position: (day, last) => `Day ${day} of ${last}`,
        axis: "days",
      },
      title: ({ view }, days) =>
        view === "forward" ? `How high is the snail after ${days}?` : `From what height is it out in ${days}?`,
      success: () => "Out of the well",
      balance: (_scene, { arriving, alive }) => `${arriving} got out today, ${alive} still climbing`,
      place: (_scene, [, height]) => `${height} m`,
      captions: () => ({ vertical: "↑ height (m)" }),
    },
    ko: {
      unit: {
        count: (days) => `${days}일`,
        ordinal: (day) => `${day}일째`,
        position: (day, last) => `${last}일 중 ${day}일째`,
        axis: "날짜",
      },
      title: ({ view }, days) =>
        view === "forward" ? `${days} 뒤 달팽이는 어디에 있을까?` : `${days} 남았다면 어디서 나갈 수 있을까?`,
      success: () => "우물을 벗어날 확률",
      balance: (_scene, { arriving, alive }) => `오늘 ${arriving} 탈출, ${alive}는 아직 우물 안`,
      place: (_scene, [, height]) => `${height}m`,
      captions: () => ({ vertical: "↑ 높이(m)" }),
    },
  },
};
