// The core words what is wrong with a model in English. This is the same in Korean.
import type { Excess, Mistake, ModelError } from "../generated/core.js";
import { count } from "./numbers.js";

const EXCESSES: Record<Excess, string> = {
  nesting: "너무 깊게 중첩되어 있어요. 일부를 변수로 빼 주세요.",
  variables: "step의 인자는 하나 이상이어야 하고, 너무 많아도 안 돼요. 여러 변수를 수 하나로 묶어 보세요.",
  names: "이름이 너무 많아요. 리스트를 써 보세요.",
  steps: "steps가 너무 커요.",
  operations: "연산이 너무 많아요.",
  endlessLoop: "break도 return도 없는 반복문에서 연산이 너무 많아요. 반복문이 끝나는지 확인해 주세요.",
  recursion: "함수 호출이 너무 깊어요. 재귀가 끝나는지 확인하고, 끝나는 재귀라면 반복문으로 바꿔 주세요.",
  bits: "수의 비트 수가 너무 많아요. 지수를 줄이거나 나머지를 써 보세요.",
  items: "원소를 너무 많이 만들어요. 리스트를 줄여 주세요.",
  draws: "한 번의 이동에서 너무 여러 번 뽑아요. 한 번 뽑는 것을 이동 하나로 나눠 주세요.",
  outcomes: "한 번의 이동에 경우의 수가 너무 많아요. 뽑는 범위를 줄이거나, 한 번 뽑는 것을 이동 하나로 나눠 주세요.",
};

function korean(mistake: Mistake): string {
  switch (mistake.kind) {
    case "unexpected":
      return `여기에는 올 수 없어요: "${mistake.of}"`;
    case "foreign":
      return `파이썬에서 쓰지 않는 문자예요: "${mistake.of[0]}" (${mistake.of[1]}). 영문 자판으로 다시 입력해 주세요.`;
    case "invisible":
      return `여기에 보이지 않는 문자(${mistake.of})가 있어요. 지우거나 보통 공백으로 바꿔 주세요.`;
    case "undecodable":
      return "여기에 UTF-8이 아닌 바이트가 있어요. 파일을 UTF-8로 저장해 주세요.";
    case "escape":
      return `이 문자열의 \\${mistake.of} 이스케이프를 읽을 수 없어요. 문자를 그대로 적거나, 역슬래시라면 \\\\처럼 적어 주세요.`;
    case "missing":
      return `여기에 "${mistake.of}" 부분이 빠졌어요.`;
    case "missingValue":
      return "여기에 값이 빠졌어요.";
    case "unclosed":
      return `${mistake.of} 기호가 닫히지 않았어요.`;
    case "indentation":
      return '들여쓰기가 맞지 않아요. ":" 다음 줄은 들여 쓰고, 같은 블록의 줄은 나란히 맞춰 주세요.';
    case "notNumber":
      return `"${mistake.of}" 부분을 수로 읽을 수 없어요. 7, 0.25, 1e-3, 10_000처럼 적어 주세요.`;
    case "replace":
      return `모델에서는 ${mistake.of[0]} 대신 이렇게 써 주세요: ${mistake.of[1]}`;
    case "remove":
      return `모델에서는 쓸 수 없으니 빼 주세요: ${mistake.of}`;
    case "unsupported":
      return `모델에서는 쓸 수 없어요: ${mistake.of}`;
    case "unknownMethod":
      return `모델에서는 .${mistake.of[0]} 메서드를 쓸 수 없어요. 쓸 수 있는 메서드: ${mistake.of[1]}`;
    case "notAssignable":
      return "여기에는 대입할 수 없어요. 변수나 원소를 적거나, 비교라면 ==를 써 주세요.";
    case "misplaced":
      return `${mistake.of} 문은 여기에 쓸 수 없어요. return은 함수 안에, break와 continue는 반복문 안에, def는 최상위에 써요.`;
    case "unknownName":
      return `정의되지 않은 이름이에요: ${mistake.of}`;
    case "misspelt":
      return `정의되지 않은 이름이에요: ${mistake.of[0]}. 혹시 ${mistake.of[1]} 아닌가요?`;
    case "wrongKind":
      return `모델에서 ${mistake.of[0]} 이름은 쓰는 방법이 정해져 있어요. 다른 뜻이라면 이름을 바꾸고, 아니면 이렇게 써 주세요: ${mistake.of[1]}`;
    case "unused":
      return `어디에서도 쓰지 않는 이름이에요: ${mistake.of[0]}. 혹시 ${mistake.of[1]} 아닌가요? 아니라면 지우거나 이름 앞에 _를 붙여 주세요.`;
    case "definedTwice":
      return `${mistake.of} 이름이 두 번 정의되어 있어요. 하나를 바꿔 주세요.`;
    case "unassigned":
      return `${mistake.of}에 값을 넣기 전에 읽었어요. 함수는 최상위 변수를 읽을 수만 있고 대입할 수는 없어요.`;
    case "notCalled":
      return `함수이므로 ${mistake.of}(…)처럼 호출해 주세요.`;
    case "notFunction":
      return "함수가 아니라서 호출할 수 없어요.";
    case "arguments":
      return `인자가 맞지 않아요. 올바른 형태: ${mistake.of}`;
    case "incomplete":
      return `모델에 ${mistake.of} 정의가 없어요. start = …와 def step(…)이 꼭 필요해요.`;
    case "unknownParameter":
      return `params의 "${mistake.of}" 이름은 모델의 최상위 변수가 아니에요.`;
    case "misspeltParameter":
      return `params의 "${mistake.of[0]}" 이름은 모델의 최상위 변수가 아니에요. 혹시 ${mistake.of[1]} 아닌가요?`;
    case "overwritten":
      return `params로 준 ${mistake.of} 값을 여기서 덮어써요. 한 번만 대입하거나, 여기서는 다른 이름을 써 주세요.`;
    case "notParameters":
      return "params는 n=10; start=0, 3처럼 대입문으로 적어 주세요.";
    case "notSteps":
      return "steps는 0 이상의 정수여야 해요.";
    case "timeWithoutSteps":
      return "t를 쓰려면 steps로 이동 횟수를 정해야 해요.";
    case "stepsWithoutEnd":
      return "끝없이 이동할 때는 steps에 값이 없어요. 이동 횟수를 정해 주세요.";
    case "onlyInStep":
      return `step 안에서만 쓸 수 있어요: ${mistake.of}`;
    case "drawOutsideMove":
      return "무작위로 뽑는 것은 step이나 def start() 안에서만 할 수 있어요.";
    case "decision":
      return "best나 worst는 이동마다 한 번만, 무작위로 뽑기 전에 쓸 수 있고, 한 모델에는 둘 중 하나만 쓸 수 있어요.";
    case "changesTopLevel":
      return "함수는 최상위의 값을 바꿀 수 없어요. 다음 이동까지 기억할 값은 상태에 넣고, 이번 이동에서만 바꿀 값은 list(items)처럼 복사해서 써 주세요.";
    case "topLevelIterator":
      return "최상위에서 만든 제너레이터, zip, enumerate, reversed는 한 번만 읽을 수 있어서 함수에서는 쓸 수 없어요. 만드는 곳에서 list(…)로 감싸 주세요.";
    case "busyGenerator":
      return "제너레이터가 원소를 만드는 도중에 그 제너레이터를 다시 읽었어요.";
    case "divisionByZero":
      return "0으로 나눴어요.";
    case "wrongType":
      return `${mistake.of[0]} 연산은 이 값에 쓸 수 없어요: ${mistake.of[1]}`;
    case "notWhole":
      return `${mistake.of[0]}에는 정수가 필요해요. 받은 값: ${mistake.of[1]}`;
    case "notInt":
      return `${mistake.of[0]}에는 int가 필요한데 float를 받았어요: ${mistake.of[1]}. //로 나누거나 int(…)로 감싸 주세요.`;
    case "badValue":
      return `${mistake.of[0]}에 쓸 수 없는 값이에요: ${mistake.of[1]}`;
    case "indexOutOfRange":
      return `원소가 ${mistake.of[1]}개라서 인덱스가 범위를 벗어났어요: ${mistake.of[0]}`;
    case "notFound":
      return `찾는 값이 없어요: ${mistake.of}`;
    case "empty":
      return `${mistake.of}에서 고를 것이 하나도 없어요.`;
    case "unpack":
      return `변수는 ${mistake.of[1]}개인데 값은 ${mistake.of[0]}개예요.`;
    case "notChance":
      return `flip에는 0과 1 사이의 확률이 필요해요. 받은 값: ${mistake.of}`;
    case "weights":
      return "choice의 가중치는 원소마다 하나씩이고, 음수가 없어야 하고, 하나는 0보다 커야 해요.";
    case "dictWeights":
      return "choice의 가중치로 딕셔너리는 쓸 수 없어요. 이렇게 써 주세요: [weights[x] for x in items]";
    case "dictItems":
      return "choice는 딕셔너리에서 뽑을 수 없어요. 키를 같은 확률로 뽑으려면 choice(list(d)), 값을 가중치로 쓰려면 choice(list(d), [d[x] for x in d])처럼 써 주세요.";
    case "notState":
      return `상태는 ${mistake.of[1]} 자리마다 정수 하나여야 해요. 받은 값: ${mistake.of[0]}`;
    case "notScore":
      return `score는 수를 돌려줘야 해요. 받은 값: ${mistake.of}`;
    case "notPlace":
      return `place는 정수인 행과 열을 돌려줘야 해요. 받은 값: ${mistake.of}`;
    case "over":
      return `${EXCESSES[mistake.of[1]]} (한도: ${count(mistake.of[0])})`;
  }
}

export function modelErrorInKorean({ location, state, mistake }: ModelError): string {
  if (!location) return korean(mistake);
  const line = `${location.inParams ? "params " : ""}${location.line}번째 줄`;
  return `${state ? `${line}, ${state}일 때` : `${line} ${location.column}번째 글자`}: ${korean(mistake)}`;
}
