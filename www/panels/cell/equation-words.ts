import type { Basis, SceneInfo } from "../../generated/core.js";
import { bilingual } from "../../locale/lang.js";
import { count } from "../../locale/numbers.js";

/** What a backward value is. */
function subjectOf({ ask, model, layerKind }: SceneInfo) {
  if (ask !== "value") return ask;
  return layerKind === "chance" ? "chance" : model?.hasGains ? "gains" : "score";
}

const counts = (scene: SceneInfo) => scene.ask === "paths";

export const equationWords = bilingual(
  {
    cell: { one: "cell", two: "row, col" },
    answer: "answer",
    select: "Select a term to see the line that drew it.",
    limit: "With no end, both sides read the same table.",
    items: (listed: number, more: number) =>
      `What each option is worth${more > 0 ? ` (${listed} of ${count(listed + more)})` : ""}. The equation follows the one taken.`,
    taken: "✓ taken",
    selfTerm: {
      move: "The value is on both sides, so a memo would call itself for ever. Move that term to the left, and add up the rest:",
      divide: (leave: string) => `Then divide by the chance of leaving, ${leave}:`,
    },
    modulo: (prime: number) => `The same modulo ${prime}, where dividing is multiplying by an inverse:`,
    states: (states: number, sum: string | undefined, isCut: boolean) =>
      `This cell ${sum ? `adds up ${count(states)} states, to ${sum}` : `has ${count(states)} states`}. Choose one${isCut ? ` of the ${sum ? "largest" : "first"}` : ""}:`,
    meaning(scene: SceneInfo, limit: boolean): string {
      if (scene.view === "forward")
        return `the ${counts(scene) ? "paths that are" : "chance of being"} there ${limit ? "in the end" : "after k moves"}.`;
      const subject = {
        chance: "the chance of success",
        gains: "the expected total",
        score: "the expected score",
        moves: "the expected moves",
        paths: "the paths that count,",
      }[subjectOf(scene)];
      return `${subject} from there${limit ? " to the end" : ", with k moves left"}.`;
    },
    how: (scene: SceneInfo) => {
      const weight = counts(scene) ? "number of ways" : "chance";
      const gain =
        scene.ask === "moves"
          ? "This move counts 1. Then add"
          : subjectOf(scene) === "gains"
            ? "Take what this move gains on average. Then add"
            : "Add";
      return {
        forward: {
          pull: `Add what each state that leads here held one step ago, times the ${weight} of that move.`,
          push: `Each move passes it on, times the move's ${weight}. Where the walk stops, it stays.`,
        },
        backward: {
          pull: `${gain} the value of each next state, times the ${weight} of going there.`,
          push: `Each state that can move here reads this value, times the ${weight} of that move.`,
        },
      };
    },
    basis: (scene: SceneInfo): Record<Exclude<Basis, "terms">, string> => ({
      start: `Nothing has moved yet, so this is the ${counts(scene) ? "number of ways" : "chance"} to start here.`,
      score:
        scene.ask === "moves"
          ? "The walk ends here, so no more moves are counted."
          : "The walk ends here, so the state is worth its score.",
      limit: "This is all that ever stops here. A walk that only passes through leaves nothing in the end.",
      leap: "The same rule gives this value, after so many moves that the step before it is not kept. Go back to an early step to see the rule.",
      last: "No step follows, so nothing reads this value.",
      absent: "No walk is here at this step.",
    }),
  },
  {
    cell: { one: "칸", two: "행, 열" },
    answer: "답",
    select: "항을 누르면 그 항이 나온 줄을 보여 줘요.",
    limit: "횟수 제한이 없으면 양변이 같은 표를 읽어요.",
    items: (listed, more) =>
      `선택지마다의 값이에요${more > 0 ? `(${count(listed + more)}개 중 ${listed}개)` : ""}. 식은 고른 쪽을 따라요.`,
    taken: "✓ 선택",
    selfTerm: {
      move: "같은 값이 양변에 있어서 그대로 재귀하면 끝나지 않아요. 그 항을 왼쪽으로 이항하고 나머지 항을 더해요.",
      divide: (leave) => `그다음 이 상태를 떠날 확률(${leave})로 나눠요.`,
    },
    modulo: (prime) => `같은 계산을 mod ${prime}에서 한 값이에요. 나눗셈은 역원을 곱해서 해요.`,
    states: (states, sum, isCut) =>
      `${sum ? `이 칸은 상태 ${count(states)}개를 더해 ${sum}예요` : `이 칸에는 상태가 ${count(states)}개 있어요`}. ${isCut ? `${sum ? "큰" : "앞의"} 것들 중에서 ` : ""}하나를 골라 보세요.`,
    meaning(scene, limit) {
      if (scene.view === "forward")
        return `${limit ? "끝났을 때" : "k번 움직인 뒤"} 그 상태에 있${counts(scene) ? "는 경로의 수" : "을 확률"}`;
      const subject = {
        chance: "성공할 확률",
        gains: "얻는 값의 기댓값",
        score: "받는 점수의 기댓값",
        moves: "움직이는 횟수의 기댓값",
        paths: "성공하는 경로의 수",
      }[subjectOf(scene)];
      return `${limit ? "그 상태에서 끝까지 갈 때" : "k번 남았을 때 그 상태에서 출발해"} ${subject}`;
    },
    how: (scene) => {
      const weight = counts(scene) ? "가짓수를" : "확률을";
      const gain =
        scene.ask === "moves"
          ? "이번 이동 1번을 세고, "
          : subjectOf(scene) === "gains"
            ? "이번 이동에서 평균으로 얻는 값에, "
            : "";
      return {
        forward: {
          pull: `여기로 올 수 있는 상태마다 직전 단계의 값에 그 이동의 ${weight} 곱해 더해요.`,
          push: `이동마다 그 ${weight} 곱해 넘겨줘요. 멈춘 상태의 값은 그대로 남아요.`,
        },
        backward: {
          pull: `${gain}다음 상태의 값마다 그리로 갈 ${weight} 곱해 더해요.`,
          push: `여기로 올 수 있는 상태마다 이 값에 그 이동의 ${weight} 곱해 가져가요.`,
        },
      };
    },
    basis: (scene) => ({
      start: `아직 움직이지 않아서, 여기서 출발${counts(scene) ? "하는 가짓수예요" : "할 확률이에요"}.`,
      score:
        scene.ask === "moves"
          ? "여기서 끝나므로 더 셀 이동이 없어요."
          : "여기서 끝나므로 이 상태의 점수가 곧 값이에요.",
      limit: "여기서 멈추는 것을 모두 더한 값이에요. 지나가기만 하는 칸에는 결국 아무것도 남지 않아요.",
      leap: "같은 규칙으로 구한 값이지만, 이동이 너무 많아서 바로 앞 단계는 남겨 두지 않았어요. 규칙을 보려면 앞쪽 단계로 돌아가세요.",
      last: "다음 단계가 없어서 이 값을 읽는 곳이 없어요.",
      absent: "이 단계에는 여기에 오는 경로가 없어요.",
    }),
  },
);
