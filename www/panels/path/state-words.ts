import { bilingual, plural } from "../../locale/lang.js";
import type { Fates } from "./words.js";

export const stateWords = bilingual(
  {
    type: (variables: string) => `Type ${variables} after each move, or tap the board`,
    unread: (text: string, example: string) =>
      `"${text}" is no state. Write one as in ${example}, with spaces between states.`,
    pickStart: "The start is drawn, so choose it first.",
    noStart: (state: string) => `No walk starts at ${state}.`,
    fate: (moves: number, place: string, to: string, stops: boolean): Fates => ({
      alive: moves ? `At ${place} after ${plural(moves, "move")}, and still going.` : `It starts at ${place}.`,
      arrived: `It is done after ${plural(moves, "move")}, at ${place}.`,
      ended: `It has made ${moves === 1 ? "its one move" : `all ${moves} moves`}, and ends at ${place}.`,
      lost: `Move ${moves}, from ${place}, ${stops ? "stops" : "loses"} the walk.`,
      impossible: `Move ${moves} cannot be made: nothing leads from ${place} to ${to}.`,
    }),
    ways: "Ways to draw this path",
    gains: "Gained",
    averageGains: "Gained, on average",
    score: "Score",
  },
  {
    type: (variables) => `이동할 때마다의 ${variables} 값을 적거나 판을 눌러 보세요`,
    unread: (text, example) => `"${text}" 부분을 읽을 수 없어요. 상태 사이는 띄어 써 주세요. 예: ${example}`,
    pickStart: "출발 상태도 뽑아서 정해요. 먼저 하나 골라 주세요.",
    noStart: (state) => `${state}에서는 출발하지 않아요.`,
    fate: (moves, place, to, stops) => ({
      alive: moves ? `${moves}번 움직여 ${place}에 왔고, 계속 가는 중이에요.` : `${place}에서 출발해요.`,
      arrived: `${moves}번 움직여 ${place}에서 멈춰요.`,
      ended: `${moves}번을 모두 움직여 ${place}에서 끝나요.`,
      lost: `${moves}번째 이동에서 ${stops ? "멈춰요" : "탈락해요"}. 직전 상태: ${place}`,
      impossible: `${moves}번째 이동은 불가능해요: ${place} → ${to}`,
    }),
    ways: "이 경로가 나오는 가짓수",
    gains: "얻은 값",
    averageGains: "얻은 값의 평균",
    score: "점수",
  },
);
