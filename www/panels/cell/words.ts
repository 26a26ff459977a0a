import { bilingual } from "../../locale/lang.js";

export const words = bilingual(
  {
    tab: "This cell",
    pick: "Tap any cell to see where its number comes from.",
    dashed: (step: number) => `Dashed cells show step ${step}, not this one.`,
    way: "Direction",
    ways: {
      forward: { pull: "Pull: comes from", push: "Push: goes to" },
      backward: { pull: "Pull: reads", push: "Push: is read by" },
    },
    why: (place: string, value: string) => `Why is ${place} at ${value}?`,
    whereTo: (place: string, value: string) => `Where does the ${value} on ${place} go?`,
    how: {
      forward: {
        pull: "Each cell a move away passes on its share of what it held one step ago.",
        push: "It is split among the moves. A share that is lost is never counted again.",
      },
      backward: {
        pull: "This is the chance of success from here, not of being here: the average, over the moves, of where they land with one move fewer.",
        push: "With one more move left, each cell that can move here takes its share of this value.",
      },
    },
    first: {
      forward: "Nothing has moved yet: all of the chance is on the start.",
      backward: "With no moves left, a cell is 1 if standing there is success, and 0 if not.",
    },
    none: "No move joins this cell to another.",
    pit: "This cell is a pit. A walk that lands here ends at once, so the table itself always holds 0 here. To see what falls in on one move, choose a cell that is a move away, and then Push.",
    from: (place: string) => `from ${place}`,
    to: (place: string) => `to ${place}`,
    lost: (place: string) => `${place}, lost`,
    all: "in all",
    overTime: (place: string) => `${place} at every step.`,
    state: "One cell has many values, so the step is part of the state.",
    sizes: "The bars leave out its sign.",
  },
  {
    tab: "칸 설명",
    pick: "아무 칸이나 눌러 그 값이 어디서 왔는지 보세요.",
    dashed: (step) => `점선 칸의 수는 지금이 아니라 ${step}단계의 것이에요.`,
    way: "방향",
    ways: {
      forward: { pull: "당기기: 어디서 왔나", push: "밀기: 어디로 가나" },
      backward: { pull: "당기기: 무엇을 쓰나", push: "밀기: 어디에 쓰이나" },
    },
    why: (place, value) => `${place}에서 값은 왜 ${value}일까?`,
    whereTo: (place, value) => `${place}의 ${value}, 어디로 갈까?`,
    how: {
      forward: {
        pull: "한 번에 올 수 있는 칸마다 직전 단계의 값에서 제 몫을 넘겨줘요.",
        push: "이동마다 나눠 가져요. 탈락한 몫은 다시 세지 않아요.",
      },
      backward: {
        pull: "여기에 있을 확률이 아니라 여기서 출발해 성공할 확률이에요. 한 번 덜 남았을 때 도착 칸들의 값을 평균해요.",
        push: "한 번 더 남았을 때, 여기로 올 수 있는 칸마다 이 값에서 제 몫을 가져가요.",
      },
    },
    first: {
      forward: "아직 움직이지 않아서 확률이 모두 출발 칸에 있어요.",
      backward: "남은 이동이 없으면, 그 칸에 서 있는 것이 성공일 때 1이고 아니면 0이에요.",
    },
    none: "이 칸과 이어지는 이동이 없어요.",
    pit: "이 칸은 구덩이예요. 빠지면 바로 끝나기 때문에 표의 값은 항상 0이에요. 한 번에 얼마나 빠지는지 보려면, 여기로 올 수 있는 칸을 고르고 ‘밀기’를 누르세요.",
    from: (place) => `${place}에서`,
    to: (place) => `→ ${place}`,
    lost: (place) => `→ ${place} 탈락`,
    all: "합계",
    overTime: (place) => `단계별 ${place}의 값.`,
    state: "같은 칸도 단계마다 값이 달라서, 단계가 상태에 들어가야 해요.",
    sizes: "막대는 부호를 뺀 크기예요.",
  },
);
