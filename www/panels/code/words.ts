import { bilingual } from "../../locale/lang.js";

export const words = bilingual(
  {
    tab: "Code",
    language: "Language",
    judge: "Written for",
    back: "Previous line",
    forward: "Next line",
    play: "Run",
    pause: "Stop",
    nextCell: "Next cell",
    copy: "Copy",
    copied: "Copied",
    selected: "Selected: copy it yourself.",
    input: "Input",
    hint: "Step on, or tap a cell.",
    pastRim: "The table climbs on past the rim, where the board stops.",
    forModel: "Python that prints this model's answer.",
    forLargeCounts: "Python only: these counts may outgrow the numbers of C++ and Java.",
    forTimeline: (moves: number) =>
      `This program stops after the timeline's ${moves} moves. The limit comes from solving all the cells' equations together.`,
    noProgram:
      "There is no program here. A simulation, or a model with richer Python, gets one only if its states are few and simple to solve. No model does for over 10,000 steps, where a value is infinite, or for its moves if it decides.",
  },
  {
    tab: "코드",
    language: "언어",
    judge: "대상 문제",
    back: "이전 줄",
    forward: "다음 줄",
    play: "실행",
    pause: "멈춤",
    nextCell: "다음 칸",
    copy: "복사",
    copied: "복사했어요",
    selected: "선택했어요. 직접 복사해 주세요.",
    input: "입력",
    hint: "다음 줄로 가거나 칸을 눌러 보세요.",
    pastRim: "판은 입구에서 멈추지만, 표는 계속 올라가요.",
    forModel: "이 모델의 답을 출력하는 파이썬 코드예요.",
    forLargeCounts: "경로 수가 C++와 Java의 범위를 넘을 수 있어 파이썬만 보여 줘요.",
    forTimeline: (moves) =>
      `이 코드는 타임라인에 있는 ${moves}번까지만 계산해요. 극한값은 모든 칸의 식을 연립해서 구해요.`,
    noProgram:
      "여기서는 코드를 만들 수 없어요. 시뮬레이션이나 복잡한 문법을 쓴 모델은 상태가 적고 풀기 쉬울 때만 코드가 나와요. 단계가 10,000을 넘거나, 무한대인 값이 있거나, 선택이 있는 모델의 이동 횟수를 구할 때도 만들 수 없어요.",
  },
);
