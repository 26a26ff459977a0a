import { bilingual } from "../../locale/lang.js";

export const testerWords = bilingual(
  {
    name: "Test my program",
    close: "Close",
    languages: { name: "Language", python: "Python", javascript: "JavaScript", cpp: "C++", other: "Java, …" },
    source: "Paste your program, as you would submit it. It runs on this device, and is sent nowhere.",
    format: {
      method: "The method of your class Solution",
      arguments: "Its arguments, and their bounds",
      input: "The input's lines, and their bounds",
      cases: "First the number of cases, and then these lines for each",
      sampleInput: "Sample input",
      sampleOutput: "Sample output",
    },
    run: "Find a failing input",
    stop: "Stop",
    tooLong: "The program is too long. The limit is 100,000 characters.",
    starting: "Starting…",
    compiling: "Compiling…",
    download: {
      python: (megabytes: number) => `The first run downloads Python (${megabytes} MB) from this site.`,
      cpp: (megabytes: number) => `The first run downloads a C and C++ compiler (${megabytes} MB) from this site.`,
    },
    downloading: {
      python: (megabytes: number, all: number) => `Downloading Python: ${megabytes} of ${all} MB`,
      cpp: (megabytes: number, all: number) => `Downloading the compiler: ${megabytes} of ${all} MB`,
    },
    absent: {
      python: "Python could not be found on this site. You can still run the inputs yourself.",
      cpp: "The C++ compiler could not be found on this site. You can still run the inputs yourself.",
    },
    running: (tried: number, input: string) => `Input ${tried}: ${input}`,
    byHand: "This page cannot run it, so it asks you to. A few small inputs are enough.",
    obstacles: {
      cannotLoad: "The runner could not be loaded.",
      syntax: "The program has a syntax error.",
      unsupported: "The program needs something that this page lacks, so nothing is known of its answers.",
      compiler: "The program did not compile here.",
      tooDeep: "The recursion went deeper than this browser allows.",
      longDouble: "The program ran out of time here, but may not on a judge.",
    },
    reasons: {
      cannotLoad: "",
      syntax: "",
      unsupported: "",
      compiler: "This page uses Clang. A judge's GCC accepts a few things that Clang does not.",
      tooDeep:
        "A judge may allow more, so there is no verdict. If the input below should not need a deep recursion, check where the recursion stops.",
      longDouble:
        "`long double` is far slower in a browser, so there is no verdict on the input below. Try it with `double`.",
    },
    refused: "This page cannot run the program.",
    runByHand: "Run the inputs myself",
    slowHere: "A browser runs it more slowly than a judge does.",
    show: "Show it in the figure",
  },
  {
    name: "내 프로그램 테스트",
    close: "닫기",
    languages: { name: "언어", python: "Python", javascript: "JavaScript", cpp: "C++", other: "Java 등" },
    source: "제출할 코드를 그대로 붙여 넣으세요. 이 기기에서만 실행하고 어디에도 보내지 않아요.",
    format: {
      method: "Solution 클래스에 만들 메서드",
      arguments: "인자와 범위",
      input: "입력 형식과 범위",
      cases: "첫 줄은 테스트 케이스의 수이고, 케이스마다 다음 줄이 와요",
      sampleInput: "예제 입력",
      sampleOutput: "예제 출력",
    },
    run: "반례 찾기",
    stop: "멈추기",
    tooLong: "코드가 너무 길어요. 100,000자까지 넣을 수 있어요.",
    starting: "시작하는 중…",
    compiling: "컴파일하는 중…",
    download: {
      python: (megabytes) => `처음 실행할 때 이 사이트에서 파이썬을 내려받아요 (${megabytes}\u00a0MB).`,
      cpp: (megabytes) => `처음 실행할 때 이 사이트에서 C/C++ 컴파일러를 내려받아요 (${megabytes}\u00a0MB).`,
    },
    downloading: {
      python: (megabytes, all) => `파이썬을 내려받는 중: ${megabytes} / ${all} MB`,
      cpp: (megabytes, all) => `컴파일러를 내려받는 중: ${megabytes} / ${all} MB`,
    },
    absent: {
      python: "이 사이트에서 파이썬을 찾지 못했어요. 대신 입력을 직접 돌려 보며 찾을 수 있어요.",
      cpp: "이 사이트에서 C++ 컴파일러를 찾지 못했어요. 대신 입력을 직접 돌려 보며 찾을 수 있어요.",
    },
    running: (tried, input) => `${tried}번째 입력: ${input}`,
    byHand: "이 페이지에서는 실행할 수 없어서 직접 돌려 봐야 해요. 작은 입력 몇 개면 충분해요.",
    obstacles: {
      cannotLoad: "실행기를 불러오지 못했어요.",
      syntax: "코드에 문법 오류가 있어요.",
      unsupported: "이 페이지에 없는 기능을 써서 답이 맞는지 알 수 없어요.",
      compiler: "이 페이지에서는 컴파일되지 않아요.",
      tooDeep: "재귀가 이 브라우저의 한계보다 깊어요.",
      longDouble: "여기서는 시간이 초과됐지만, 채점 서버에서는 다를 수 있어요.",
    },
    reasons: {
      cannotLoad: "",
      syntax: "",
      unsupported: "",
      compiler: "이 페이지는 Clang을 써요. 채점 서버의 GCC에서만 컴파일되는 코드도 일부 있어요.",
      tooDeep:
        "채점 서버는 더 깊은 재귀를 허용할 수도 있어서 판정하지 않았어요. 아래 입력에서 재귀가 깊어질 이유가 없다면 종료 조건을 살펴보세요.",
      longDouble:
        "브라우저에서는 `long double`이 훨씬 느려서 아래 입력은 판정할 수 없어요. `double`로 바꿔서 해 보세요.",
    },
    refused: "이 페이지에서는 실행할 수 없는 코드예요.",
    runByHand: "직접 돌려 보며 찾기",
    slowHere: "브라우저에서는 채점 서버보다 느리게 실행돼요.",
    show: "그림에서 보기",
  },
);
