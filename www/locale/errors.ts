// The core words its refusals in English. These are the same in Korean.
import { HeatwalkError } from "../engine/error.js";
import { reasonOf } from "../engine/wasm.js";
import type { Reason } from "../generated/core.js";
import { excerpt, QUANTITIES } from "./error-parts.js";
import { graphErrorInKorean } from "./graph-errors.js";
import type { Lang } from "./lang.js";
import { count } from "./numbers.js";

function korean(reason: Reason): string {
  switch (reason.kind) {
    case "unknownKey":
    case "otherProblem":
      return `이 문제에는 없는 키예요. 쓸 수 있는 키: ${reason.allowed}`;
    case "misspeltKey":
      return `없는 키예요. ${reason.meant} 키를 쓰려던 것인가요?`;
    case "repeated":
      return "두 번 적혀 있어요. 하나만 남겨 주세요.";
    case "notOneOf":
      return `다음 중 하나여야 해요: ${reason.allowed}`;
    case "notWhole":
      return `${reason.least}부터 ${reason.most}까지의 정수를 적어 주세요.`;
    case "notSize":
      return "8 또는 4x3(행x열)처럼 1 이상의 크기를 적어 주세요.";
    case "notCell":
      return "2,3처럼 행,열로 적어 주세요.";
    case "notBox":
      return `${excerpt(reason.item)} 부분을 읽을 수 없어요. 0,0 2,3..2,7처럼 적어 주세요.`;
    case "notMove":
      return `${excerpt(reason.item)} 부분을 읽을 수 없어요. knight, king, cross 또는 0,1:18 0,-1:20처럼 행,열[:가중치]로 적어 주세요.`;
    case "notWeight":
      return `${excerpt(reason.item)} 부분을 읽을 수 없어요. 3, 0.25, 25%, 1/4처럼 0 이상의 수를 적어 주세요.`;
    case "notChance":
      return "75%, 0.75, 3/4처럼 0과 1 사이의 확률을 적어 주세요.";
    case "notOdds":
      return "10,20,30,40처럼 동, 서, 남, 북 네 개의 가중치를 적어 주세요.";
    case "allZero":
      return "가중치가 하나는 0보다 커야 해요.";
    case "notRange":
      return "2..6처럼 범위를 적거나, 전체라면 비워 두세요.";
    case "notZoom":
      return "4처럼 1 이상의 배율을 적거나, 4,50,50처럼 배율과 행, 열을 적어 주세요.";
    case "notSpeed":
      return "2, 0.5처럼 0보다 큰 초당 단계 수를 적어 주세요.";
    case "notScale":
      return "layer, fixed, log 중 하나나 0.25처럼 0보다 큰 수를 적어 주세요.";
    case "notMark":
      return `${excerpt(reason.item)} 부분을 읽을 수 없어요. 2,3; 4,0..4,7: 마지막 행처럼 적어 주세요.`;
    case "notInput":
      return `${excerpt(reason.item)} 부분을 읽을 수 없어요. size=3..12처럼 작은 값부터 적어 주세요.`;
    case "unknownInput":
      return `${excerpt(reason.item)} 값은 독자가 바꿀 수 없어요. 바꿀 수 있는 것: ${reason.allowed}`;
    case "offBoard": {
      const { rows, cols, base } = reason;
      const other = reason.other_base ? ` (${1 - base}부터 세려면 base=${1 - base})` : "";
      return `${rows}×${cols} 판 밖이에요. 행은 ${base}~${rows - 1 + base}, 열은 ${base}~${cols - 1 + base} 사이여야 해요.${other}`;
    }
    case "outOfReach":
      return `로봇이 닿을 수 없는 칸이에요. 동쪽과 북쪽 모두 -${reason.steps}~${reason.steps} 사이여야 해요.`;
    case "startOnWall":
      return "벽에서는 출발할 수 없어요.";
    case "noOpenCell":
      return "모든 칸이 벽, 구덩이, 목표라서 출발할 칸이 없어요.";
    case "twoKinds":
      return `${reason.row},${reason.col} 칸이 ${reason.other}에도 들어 있어요. 한 칸에는 한 종류만 둘 수 있어요.`;
    case "judgeCount":
      return `입력 형식(${reason.format.replace("C, then n m for each case", "C, 그리고 케이스마다 n m")})에는 수가 ${reason.wanted}개 필요한데 ${reason.found}개가 있어요.`;
    case "judgeOffBoard":
      return `${reason.side}×${reason.side} 판 밖이에요. 이 문제는 ${reason.base}부터 ${reason.side - 1 + reason.base}까지로 세요.`;
    case "judgePercents":
      return `네 확률의 합은 100이어야 해요. 지금 합: ${reason.sum}`;
    case "notTable":
      return "표로 읽을 수 없어요. 수로 된 행이나 딕셔너리를 넣어 주세요.";
    case "ragged":
      return `다른 행에는 수가 ${reason.wanted}개인데 여기에는 ${reason.found}개가 있어요.`;
    case "elided":
      return "생략된 칸이 있어요. NumPy라면 a.tolist()를 출력해 주세요.";
    case "elidedByFrame":
      return "생략된 칸이 있어요. pandas라면 df.to_string()을 출력해 주세요.";
    case "elidedByConsole":
      return "생략된 칸이 있어요. JavaScript라면 JSON.stringify(dp)를 출력해 주세요.";
    case "over":
      return `너무 커요. ${QUANTITIES[reason.quantity]} ${count(reason.limit)} 이하여야 해요.`;
    case "notPrime":
      return "2^31보다 작은 소수를 적어 주세요. 보통 998244353이나 1000000007을 써요.";
    case "needsEnd":
      return "로봇의 판에는 끝이 없어서 이동 횟수를 정해야 해요.";
    case "needsGraphs":
      return "heatwalk-models.js가 필요해요. heatwalk.js와 같은 폴더에 두거나, 그 파일을 대신 불러와 주세요.";
    case "needsMemoryless":
      return "단순 경로 로봇은 지나온 길 전체에 따라 앞날이 달라져서 이 기능을 쓸 수 없어요.";
    default:
      return graphErrorInKorean()(reason);
  }
}

/** What went wrong, for a reader. */
export function explain(error: unknown, lang: Lang): string {
  const reason = reasonOf(error);
  // These say where they are, and the start of a model's text would not help.
  const standsAlone = reason && ["model", "tooManyStates", "cancels", "tooClose"].includes(reason.kind);
  if (lang === "ko" && standsAlone) return korean(reason);
  if (lang === "ko" && reason) {
    const { key, value } = error as HeatwalkError;
    return `${key} ${excerpt(value)}: ${korean(reason)}`;
  }
  return error instanceof Error ? error.message : String(error);
}

const EMPTY_WEIGHT: Record<Lang, string> = {
  en: "A weight is empty: write a number, as in 3, 0.25 or 1/4, or 0 for a move that is never made.",
  ko: "가중치가 비어 있어요. 3, 0.25, 1/4처럼 적고, 하지 않을 이동이라면 0을 적어 주세요.",
};

const TERRAIN: Record<string, string> = { walls: "벽", pits: "구덩이" };

/** `explain`, under the control that holds the value. Its label names the key, and no control sets `base`. */
export function explainAtField(error: HeatwalkError, lang: Lang): string {
  const reason = reasonOf(error);
  if (reason?.kind === "notWeight" && !reason.item.trim()) return EMPTY_WEIGHT[lang];
  if (lang === "en" || !reason) return error.message.replace(/ \([^()]*base=\d\)$/, "");
  if (reason.kind === "offBoard") return korean({ ...reason, other_base: false });
  if (reason.kind === "twoKinds") return korean({ ...reason, other: TERRAIN[reason.other] ?? reason.other });
  return korean(reason);
}

/** `explain`, under a judge's box. A fault in one number keeps the judge's name for that number. */
export function explainJudgeInput(error: unknown, lang: Lang): string {
  return error instanceof HeatwalkError && error.key === "input" ? explainAtField(error, lang) : explain(error, lang);
}
