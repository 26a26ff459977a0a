// A simulation's figure speaks of what the script measures. It has no `score` or `gain` that its reader wrote.
import type { SceneInfo } from "../../generated/core.js";
import { bilingual, type Lang } from "../../locale/lang.js";
import { questionWords } from "../../locale/questions.js";
import type { MeasureWords } from "../../problems/scene-words.js";

/** The most characters of a measure that a title has room for. */
const LONGEST = 40;

const words = bilingual(
  {
    chance: (measure: string) => ({
      title: `What is the chance of ${measure}?`,
      answer: `Chance of ${measure}`,
      whole: `Chance of ${measure} in one trial`,
    }),
    mean: (measure: string) => ({
      title: `What is the mean of ${measure}?`,
      answer: `Mean of ${measure}`,
      whole: `Mean of ${measure} per trial`,
    }),
    marks: { loop: "loop", end: "end" },
    roles: { scores: "counts", scoresPartly: "partly counts", done: "trial over" },
    infinite: "What is measured adds up without bound, so its mean is infinite.",
    neverOver: "A trial never ends.",
    noValue: "No value: the measure fails in a state that is reached",
  },
  {
    chance: (measure) => ({
      title: `${measure}의 확률은 얼마일까?`,
      answer: `${measure}의 확률`,
      whole: `시행 한 번에서 ${measure}의 확률`,
    }),
    mean: (measure) => ({
      title: `${measure}의 평균은 얼마일까?`,
      answer: `${measure}의 평균`,
      whole: `시행 한 번당 ${measure}의 평균`,
    }),
    marks: { loop: "반복", end: "끝" },
    roles: { scores: "해당함", scoresPartly: "일부만 해당", done: "시행 끝" },
    infinite: "재는 값이 한없이 쌓여서 평균이 무한대예요.",
    neverOver: "시행이 끝나지 않아요.",
    noValue: "값 없음: 도달하는 상태에서 재는 식이 실패해요",
  },
);

function brief(measure: string): string {
  const characters = [...measure.trim().replace(/\s+/g, " ")];
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST - 1).join("")}…` : characters.join("");
}

/** Undefined unless the scene is a simulation that asks for its own answer. */
export function measureWords({ model, ask, answerKind }: SceneInfo, lang: Lang): MeasureWords | undefined {
  if (!model?.simulation || ask !== "value") return undefined;
  const [say, usual] = [words[lang], questionWords[lang]];
  const { neverArrives, infinite } = usual.longRun;
  return {
    ...say[answerKind === "chance" ? "chance" : "mean"](brief(model.simulation.measure)),
    marks: Object.entries(say.marks),
    asked: {
      ...usual,
      roles: say.roles,
      noScore: say.noValue,
      longRun: {
        ...usual.longRun,
        neverArrives: { ...neverArrives, done: say.neverOver },
        infinite: { ...infinite, value: say.infinite },
      },
    },
  };
}
