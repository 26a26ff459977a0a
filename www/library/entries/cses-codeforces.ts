import { bilingual } from "../../locale/lang.js";
import type { ModelEntry } from "../entry.js";
import { numberIn, oneOf, type Values, whole } from "../parameter.js";

const largestSum = ({ n }: Values) => 6 * numberIn(n);
const SPECIES = [bilingual("Rocks", "바위"), bilingual("Scissors", "가위"), bilingual("Papers", "보")];

export const CSES_AND_CODEFORCES: ModelEntry[] = [
  {
    id: "cses1725",
    name: bilingual("Dice Probability", "주사위 합의 확률"),
    sources: ["CSES 1725"],
    asks: bilingual("The chance that the sum is from a to b", "눈의 합이 a 이상 b 이하일 확률"),
    caption: bilingual("for a sum from {a} to {b}", "합이 {a} 이상 {b} 이하일 확률"),
    ideas: ["chance", "dice"],
    question: bilingual(
      "You roll a die `n` times. What is the chance that the sum is at least `a` and at most `b`?",
      "주사위를 `n`번 던진다. 눈의 합이 `a` 이상 `b` 이하일 확률은 얼마일까?",
    ),
    parameters: [
      whole("n", 5, [1, 100], "Rolls", "던지는 횟수"),
      whole("a", 15, [1, largestSum], "Least sum", "합의 최솟값"),
      whole("b", 20, [1, largestSum], "Largest sum", "합의 최댓값"),
    ],
    samples: [[[2, 9, 10], "0.194444"]],
    body: `start = 0
steps = n

def step(total):
    return total + randint(1, 6)

def score(total):
    return a <= total <= b
`,
    keys: { picture: "bars" },
  },
  {
    id: "cses1727",
    name: bilingual("Candy Lottery", "사탕 추첨"),
    sources: ["CSES 1727"],
    asks: bilingual("The expected largest number of candies", "가장 많이 받은 사탕 수의 기댓값"),
    caption: bilingual("candies for the luckiest, on average", "개를 받아요 (최댓값의 평균)"),
    ideas: ["expectation"],
    aliases: "maximum 최댓값 최대값 캔디 복권",
    question: bilingual(
      "Each of `n` children gets 1 to `k` candies, all equally likely. How many does the luckiest child get, on average?",
      "아이 `n`명이 저마다 사탕을 1~`k`개 중 같은 확률로 받는다. 가장 많이 받은 아이의 사탕 수의 기댓값은 얼마일까?",
    ),
    parameters: [
      whole("n", 8, [1, 100], "Children", "아이의 수"),
      whole("k", 10, [1, 100], "Most candies", "사탕의 최대 개수"),
    ],
    samples: [[[2, 3], "2.444444"]],
    body: `start = 0
steps = n

def step(most):
    new = max(most, randint(1, k))
    gain(new - most)
    return new
`,
    keys: { picture: "curve" },
  },
  {
    id: "cf148d",
    name: bilingual("Bag of mice", "자루 속의 쥐"),
    sources: ["Codeforces 148D"],
    asks: bilingual("The chance that the princess wins", "공주가 이길 확률"),
    caption: bilingual("that the princess wins", "공주가 이길 확률"),
    ideas: ["chance", "game", "drawing"],
    aliases: "princess dragon mouse 공주 드래곤 생쥐",
    question: bilingual(
      "A princess and a dragon take turns to draw from `w` white and `b` black mice, and she begins. The first to draw a white one wins. After each of the dragon's draws a random mouse escapes, and if nobody draws white, the dragon wins. What is her chance?",
      "흰 쥐 `w`마리와 검은 쥐 `b`마리가 든 자루에서 공주와 용이 공주부터 번갈아 한 마리씩 꺼내고, 흰 쥐를 먼저 꺼낸 쪽이 이긴다. 용이 꺼낸 뒤에는 무작위로 한 마리가 달아나며, 아무도 흰 쥐를 못 꺼내면 용이 이긴다. 공주가 이길 확률은 얼마일까?",
    ),
    parameters: [
      whole("w", 5, [0, 100], "White mice", "흰 쥐의 수"),
      whole("b", 14, [0, 100], "Black mice", "검은 쥐의 수"),
    ],
    samples: [
      [[1, 3], "0.500000000"],
      [[5, 5], "0.658730159"],
    ],
    body: `start = w, b, False

# Her draw, the dragon's, and the escape.
def step(white, black, won):
    if white == 0:
        return None
    if flip(white / (white + black)):
        return white, black, True
    black -= 1
    if flip(white / (white + black)):
        return None
    black -= 1
    if flip(white / (white + black)):
        return white - 1, black, False
    return white, black - 1, False

def done(white, black, won):
    return won
`,
    keys: { view: "fill", slice: "won=0" },
  },
  {
    id: "cf540d",
    name: bilingual("Bad Luck Island", "가위바위보 섬"),
    sources: ["Codeforces 540D"],
    asks: bilingual("The chance that the chosen species is the last", "고른 종족만 살아남을 확률"),
    caption: bilingual("that this species is the last", "고른 종족만 남을 확률"),
    ideas: ["chance", "game"],
    aliases: "rock paper scissors 불운의 섬",
    question: bilingual(
      "An island has `r` rocks, `s` scissors and `p` papers. Random pairs meet, and whoever would lose at rock, paper, scissors dies. What is the chance of each `species` being the only one left?",
      "섬에 바위 `r`명, 가위 `s`명, 보 `p`명이 산다. 무작위로 둘이 만날 때마다 가위바위보에서 지는 쪽이 사라진다. 각 종족이 마지막까지 살아남을 확률은 얼마일까?",
    ),
    parameters: [
      whole("r", 4, [1, 40], "Rocks", "바위의 수"),
      whole("s", 6, [1, 40], "Scissors", "가위의 수"),
      whole("p", 3, [1, 40], "Papers", "보의 수"),
      oneOf("species", 0, SPECIES, "Which of the three answers", "세 답 중 볼 종족"),
    ],
    samples: [
      [[2, 2, 2, 0], "0.333333333333"],
      [[2, 1, 2, 2], "0.550000000000"],
      [[1, 1, 3, 1], "0.657142857143"],
    ],
    body: `start = r, s, p

# Only meetings of two species are moves.
def step(rock, scissors, paper):
    pairs = [paper * rock,
             rock * scissors,
             scissors * paper]
    dies = choice([0, 1, 2], pairs)
    return (rock - (dies == 0),
            scissors - (dies == 1),
            paper - (dies == 2))

def done(rock, scissors, paper):
    return [rock, scissors, paper].count(0) == 2

def score(rock, scissors, paper):
    alive = [rock, scissors, paper]
    return alive[species] == sum(alive)
`,
    keys: { view: "fill" },
  },
];
