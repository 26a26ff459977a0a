// What the Korean errors are made of.
import type { Quantity } from "../generated/core.js";

export const excerpt = (text: string) => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

export const QUANTITIES: Record<Quantity, string> = {
  characters: "글자 수는",
  steps: "이동 횟수는",
  avoidingSteps: "단순 경로의 이동 횟수는",
  sampledSteps: "추정할 수 있는 이동 횟수는",
  side: "한 변의 칸 수는",
  metres: "깊이(m)는",
  moves: "이동의 가짓수는",
  boxes: "칸과 범위의 개수는",
  boxCells: "범위에 든 칸 수의 합은",
  digits: "통분한 자릿수는",
  stepWork: "칸 수 × 이동의 가짓수는",
  work: "칸 수 × 이동의 가짓수 × 이동 횟수는",
  exactBits: "정확한 분모의 비트 수는",
  exactCells: "정확히 계산할 칸 수는",
  exactSize: "정확한 값의 칸 수 × 비트 수는",
  exactWork: "정확한 값의 계산량은",
  states: "상태 수는",
  transitions: "상태 사이의 전이 수는",
  timedStates: "(상태, 단계) 쌍의 수는",
  graphWork: "(상태 수 + 전이 수) × 이동 횟수는",
  modelOperations: "모델 코드의 연산 수는",
  drawnCells: "판의 칸 수는",
  exactTransitions: "정확히 계산할 전이 수는",
  exactGraphWork: "정확한 값의 계산량은",
  fill: "서로 오가는 상태를 풀 때 저장하는 값의 수는",
  elimination: "서로 오가는 상태를 푸는 곱셈의 수는",
  decisions: "모든 단계의 선택 수는",
  rounds: "(상태 수 + 전이 수) × 선택을 개선하는 횟수는",
  numbers: "표에 든 수의 개수는",
  speed: "초당 단계 수는",
};
