import { bilingual } from "../../locale/lang.js";

export const pasteWords = bilingual(
  {
    button: "Paste my code",
    close: "Close",
    label: "Paste a solution, a Python simulation, a judge's input, or a problem's address. It stays on this device.",
    tooLong: "This is too long. The limit is 100,000 characters.",
    takenFor: "Heatwalk took it for",
    kinds: {
      solution: "Solution",
      simulation: "Simulation",
      input: "Input",
      problem: "Problem",
    },
    outcomes: {
      solution: "Heatwalk looks for a small input on which it fails, and for the cause.",
      simulation: "Heatwalk finds its exact answer, and draws its DP. It must be in Python.",
      input: "You get the judge's output, and the table that leads to it.",
    },
    problem: "Which problem is it for?",
    assumed: "This is the problem on show. If yours is another, choose that.",
    choose: "Choose a problem…",
    ownModel: "My own model",
    actions: { solution: "Find a failing input", simulation: "Get the exact answer", input: "Get the answer" },
    openLink: "Open this figure",
    notFound: "The library has no such problem. If you have a simulation of it, paste that instead.",
    browse: "See all problems",
  },
  {
    button: "코드 붙여넣기",
    close: "닫기",
    label:
      "풀이 코드, 파이썬 시뮬레이션, 문제의 입력, 문제 주소 중 무엇이든 붙여 넣으세요. 이 기기 밖으로 보내지 않아요.",
    tooLong: "너무 길어요. 100,000자까지 넣을 수 있어요.",
    takenFor: "이렇게 읽었어요",
    kinds: { solution: "내 풀이", simulation: "시뮬레이션", input: "문제의 입력", problem: "찾을 문제" },
    outcomes: {
      solution: "이 코드가 틀리는 작은 입력과 그 원인을 찾아 줘요.",
      simulation: "정확한 답을 구하고 DP를 그려 줘요. 파이썬 코드만 돼요.",
      input: "정답 출력과, 그 답이 나오는 표를 보여 줘요.",
    },
    problem: "어느 문제인가요?",
    assumed: "지금 열려 있는 문제예요. 다른 문제라면 바꿔 주세요.",
    choose: "문제 고르기…",
    ownModel: "내가 쓴 모델",
    actions: { solution: "반례 찾기", simulation: "정확한 답 구하기", input: "정답 보기" },
    openLink: "이 그림 열기",
    notFound: "문제 모음에 없는 문제예요. 시뮬레이션 코드가 있다면 그것을 붙여 넣어 보세요.",
    browse: "모든 문제 보기",
  },
);
