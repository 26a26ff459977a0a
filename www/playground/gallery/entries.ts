import type { Lang } from "../../locale/lang.js";

export interface Entry extends Record<Lang, [name: string, question: string]> {
  /** A plain scene, as in a link. */
  hash: string;
}

export const ENTRIES: Entry[] = [
  {
    hash: "problem=walk&size=2x2&start=0,0&steps=2&step=2&labels=paths",
    en: ["Out of bounds (LeetCode 576)", "How many paths end early, by taking a ball off a 2×2 grid within two moves?"],
    ko: ["경계 밖으로 (LeetCode 576)", "두 번 안에 공이 2×2 판 밖으로 나가 탈락하는 경로는 몇 개일까?"],
  },
  {
    hash: "problem=walk&size=4x3&moves=knight&walls=3,0+3,2&start=all&steps=3&step=3&labels=paths",
    en: ["Knight dialer (LeetCode 935)", "How many four-digit numbers can a knight dial on a phone's keypad?"],
    ko: ["나이트 다이얼 (LeetCode 935)", "나이트가 전화기 자판 위를 뛰어서 누를 수 있는 네 자리 번호는 몇 개일까?"],
  },
  {
    hash: "problem=walk&size=1x4&moves=0,-1+0,0+0,1&steps=6&step=6&cell=0,0&labels=paths",
    en: [
      "Staying in place (LeetCode 1269)",
      "Going left, right or nowhere six times on four cells, how many ways end back on cell 0?",
    ],
    ko: [
      "제자리로 (LeetCode 1269)",
      "네 칸 위에서 왼쪽, 오른쪽, 제자리 중 하나를 여섯 번 골라 0번 칸에서 끝나는 방법은 몇 가지일까?",
    ],
  },
  {
    hash: "problem=walk&size=1x27&moves=0,1+0,2+0,3+0,4+0,5+0,6+0,7+0,8+0,9+0,10&goals=0,17..0,21&pits=0,22..0,26&steps=17&step=17",
    en: [
      "New 21 Game (LeetCode 837)",
      "Drawing 1 to 10 points until you hold 17 or more, how likely are you to stop at 21 or less?",
    ],
    ko: ["새 21 게임 (LeetCode 837)", "17점 이상이 될 때까지 1~10점을 뽑을 때, 21점 이하에서 멈출 확률은 얼마일까?"],
  },
  {
    hash: "problem=walk&size=1x11&start=0,5&moves=0,1:18+0,-1:20&pits=0,0&goals=0,10&steps=60&step=60",
    en: ["Gambler's ruin", "Betting one chip at a time on red, will five chips become ten within sixty spins?"],
    ko: ["도박사의 파산", "룰렛의 빨강에 칩을 하나씩 걸면, 예순 판 안에 칩 다섯 개를 열 개로 불릴 수 있을까?"],
  },
  {
    hash: "problem=walk&size=1x13&moves=0,0+0,1&steps=12&step=12",
    en: ["Galton board", "Which bin does a ball reach after bouncing off twelve rows of pegs?"],
    ko: ["갈턴 보드", "못 열두 줄에 튕기며 내려온 공은 어느 칸에 떨어질까?"],
  },
  {
    hash: "problem=walk&size=1x22&start=0,1&moves=0,1:2+0,-1&pits=0,0&steps=20&step=20",
    en: [
      "A drunkard by a cliff",
      "One step from the edge, and twice as likely to step away as towards it, does he last twenty steps?",
    ],
    ko: ["절벽 앞의 취객", "절벽 한 걸음 앞에서 멀어질 확률이 다가갈 확률의 두 배라면, 스무 걸음을 버틸 수 있을까?"],
  },
  {
    hash: "problem=walk&size=9&start=1,1&moves=king&edge=wrap&steps=30&step=4",
    en: [
      "A king on a torus",
      "On a board whose edges are joined, how soon is a wandering king about as likely to be anywhere?",
    ],
    ko: ["토러스 위의 킹", "가장자리가 이어진 판에서 떠도는 킹은 언제쯤 모든 칸에 고르게 퍼질까?"],
  },
  {
    hash: "problem=walk&size=7&edge=retry&walls=0,2..3,2+3,4..6,4+1,4..1,5&pits=6,0+0,6&goals=6,6&steps=120&step=120&view=backward",
    en: ["A maze with pits", "From each cell, how likely is a blind walk to find the exit before it finds a pit?"],
    ko: ["구덩이가 있는 미로", "각 칸에서 무작정 걸을 때, 구덩이에 빠지기 전에 출구를 찾을 확률은 얼마일까?"],
  },
];
