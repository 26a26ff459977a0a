import { bilingual } from "../locale/lang.js";
import type { Tab } from "./tab.js";

const DICE = `steps = 4
low = 12
high = 16

start = 0

def step(total):
    return total + randint(1, 6)

def score(total):
    return low <= total <= high
`;

export const modelTab = (): Tab => ({
  name: bilingual("Model", "모델"),
  opening: { problem: "model", model: DICE, step: "4", picture: "auto" },
  statement: bilingual(
    {
      rules: "A model is one random move, written in Python as you would simulate it.",
      question: "Heatwalk follows every way that it can go, and gives the exact answer.",
    },
    {
      rules: "모델은 시뮬레이션하듯 파이썬으로 적은 무작위 이동 한 번이에요.",
      question: "Heatwalk가 가능한 경우를 모두 따라가서 정확한 답을 구해요.",
    },
  ),
  fields: [],
  judges: [],
  editing: "code",
});
