import { HAS_GRAPHS, lent } from "../engine/lent.js";
import { bilingual, plural } from "../locale/lang.js";

/** What each panel says only of a model, or of a scene that has no end or asks for more than a chance. */
const words = bilingual(
  {
    cost: {
      model: {
        listing: "Listing paths, or one number a state?",
        states: "States in the DP's layer",
        merged: (steps: number, paths: string, states: string) =>
          `${plural(steps, "step")} ${steps === 1 ? "leaves" : "leave"} ${plural(paths, "path")}, and no layer has more than ${plural(states, "state")}. The DP merges the paths that share a state.`,
        all: (states: string) => `The model has ${plural(states, "state")} in all.`,
      },
    },
    firstMoves: "These walkers have planned for all of the moves, and have made only the first ones.",
    quiz: {
      endless: "Only the limit is left, and no single move leads to it. Go back to be asked about a step.",
      given: (step: number) => `The board does not show each state. Step ${step} has`,
      paths: {
        lost: "How many paths are lost on the next move?",
        stopped: "How many paths stop on the next move?",
        arrives: "How many paths arrive on the next move?",
      },
      generalVerdicts: (counts: boolean) => ({
        unreadable: `That is no number. Write ${counts ? "a whole number" : "a fraction or a decimal"}.`,
        unshared: `You added the values whole. Multiply each by the ${counts ? "number of ways" : "chance"} of its move.`,
      }),
    },
    sample: {
      counting:
        "Each walker picks evenly among the ways on, and multiplies the numbers of ways that it met. The average of those products estimates the count.",
    },
    code: {
      forModel: "Python that prints this model's answer.",
      forLargeCounts: "Python only: these counts may outgrow the numbers of C++ and Java.",
      forTimeline: (moves: number) =>
        `This program stops after the timeline's ${moves} moves. The limit comes from solving all the cells' equations together.`,
      noProgram: "There is no program where a value is infinite, nor for the moves of a model that decides.",
    },
    path: {
      counts: {
        moves: "The answer averages the moves of all paths by their chances. A move that fails counts too.",
        paths: "The answer counts the paths that succeed, whatever their chances.",
      },
    },
    check: {
      largest: (state: string) => `This cell adds up several states, and the largest is ${state}.`,
      residues: (prime: number) => `Its numbers are read as residues modulo ${prime}.`,
      wrongValues: (values: number) => (values === 1 ? "1 value is wrong." : `${values} values are wrong.`),
      countsWalks: "It counts the simple paths that end there.",
    },
    cell: {
      sizes: "The bars leave out its sign.",
    },
  },
  {
    cost: {
      model: {
        listing: "경로를 다 셀까, 상태마다 하나만 둘까?",
        states: "DP 한 층의 상태 수",
        merged: (steps, paths, states) =>
          `${steps}단계 뒤 경로는 ${paths}개지만 한 층의 상태는 많아야 ${states}개예요. DP는 상태가 같은 경로를 하나로 합쳐요.`,
        all: (states) => `이 모델의 상태는 모두 ${states}개예요.`,
      },
    },
    firstMoves: "전체 이동 횟수에 맞춘 전략으로 처음 몇 번만 움직인 결과예요.",
    quiz: {
      endless: "이제 극한만 남았는데, 이동 한 번으로 구하는 값이 아니에요. 앞으로 돌아가면 다시 물어볼게요.",
      given: (step) => `판에는 상태별 값이 다 보이지 않아요. ${step}단계의 값은 이래요.`,
      paths: {
        lost: "다음 이동에서 탈락하는 경로는 몇 개일까?",
        stopped: "다음 이동에서 멈추는 경로는 몇 개일까?",
        arrives: "다음 이동에서 도착하는 경로는 몇 개일까?",
      },
      generalVerdicts: (counts) => ({
        unreadable: `수로 읽을 수 없어요. ${counts ? "정수" : "분수나 소수"}로 적어 주세요.`,
        unshared: `값을 그대로 더했어요. 값마다 그 이동의 ${counts ? "가짓수를" : "확률을"} 곱해야 해요.`,
      }),
    },
    sample: {
      counting:
        "말마다 갈 수 있는 길 중 하나를 고르게 고르면서, 만난 갈림길의 수를 곱해요. 그 곱의 평균이 경로 수의 추정값이에요.",
    },
    code: {
      forModel: "이 모델의 답을 출력하는 파이썬 코드예요.",
      forLargeCounts: "경로 수가 C++와 Java의 범위를 넘을 수 있어 파이썬만 보여 줘요.",
      forTimeline: (moves) =>
        `이 코드는 타임라인에 있는 ${moves}번까지만 계산해요. 극한값은 모든 칸의 식을 연립해서 구해요.`,
      noProgram: "무한대인 값이 있거나, 선택이 있는 모델의 이동 횟수를 구할 때는 코드를 만들 수 없어요.",
    },
    path: {
      counts: {
        moves: "답은 경로마다의 이동 횟수를 확률로 평균한 값이에요. 실패하는 이동도 세요.",
        paths: "답은 성공하는 경로의 수예요. 확률은 상관없어요.",
      },
    },
    check: {
      largest: (state) => `이 칸은 여러 상태의 합이에요. 가장 큰 상태: ${state}.`,
      residues: (prime) => `표의 수를 mod ${prime}의 나머지로 읽었어요.`,
      wrongValues: (values) => `틀린 값: ${values}개`,
      countsWalks: "여기서 끝나는 단순 경로의 수예요.",
    },
    cell: {
      sizes: "막대는 부호를 뺀 크기예요.",
    },
  },
);

export const graphWords = lent("words of panels", HAS_GRAPHS && words);
