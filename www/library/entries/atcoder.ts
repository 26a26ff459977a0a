import { bilingual } from "../../locale/lang.js";
import type { ModelEntry } from "../entry.js";
import { chance, listOf, numberIn, whole, within } from "../parameter.js";

const EDPC = "educational contest 에듀";

export const ATCODER: ModelEntry[] = [
  {
    id: "edpc-i",
    name: bilingual("Coins", "동전"),
    sources: ["AtCoder EDPC I"],
    asks: bilingual("The chance of more heads than tails", "앞면이 뒷면보다 많을 확률"),
    caption: bilingual("for more heads than tails", "앞면이 뒷면보다 많을 확률"),
    ideas: ["chance", "coins"],
    aliases: EDPC,
    question: bilingual(
      "Each coin has its own chance of heads, listed in `p`. You toss them all. What is the chance of more heads than tails?",
      "동전마다 앞면이 나올 확률이 `p`에 적혀 있다. 동전을 모두 던질 때 앞면이 뒷면보다 많이 나올 확률은 얼마일까?",
    ),
    parameters: [
      listOf(
        chance("p", "", "Each coin's chance of heads", "동전마다 앞면이 나올 확률"),
        "[0.42, 0.01, 0.42, 0.99, 0.42]",
      ),
    ],
    samples: [
      [["0.30 0.60 0.80"], "0.612"],
      [["0.50"], "0.5"],
      [["0.42 0.01 0.42 0.99 0.42"], "0.3821815872"],
    ],
    body: `start = 0
steps = len(p)

def step(heads):
    return heads + flip(p[t])

def score(heads):
    return 2 * heads > len(p)
`,
    keys: { picture: "tree" },
  },
  {
    id: "edpc-j",
    name: bilingual("Sushi", "초밥"),
    sources: ["AtCoder EDPC J"],
    asks: bilingual("The expected number of picks to eat all the sushi", "초밥을 다 먹을 때까지 고르는 횟수의 기댓값"),
    caption: bilingual("picks, on average", "번 골라야 해요 (평균)"),
    ideas: ["expectation", "cycles"],
    aliases: `${EDPC} 스시`,
    question: bilingual(
      "Each dish holds 1 to 3 pieces of sushi, as listed in `a`. You pick any dish at random, even an empty one, and eat a piece if it has any. How many picks does it take to eat them all, on average?",
      "접시마다 초밥이 1~3개 있고, 그 개수가 `a`에 적혀 있다. 빈 접시까지 포함해 무작위로 하나를 골라, 초밥이 있으면 한 개 먹는다. 다 먹을 때까지 고르는 횟수의 기댓값은 얼마일까?",
    ),
    parameters: [listOf(within("a", 0, [1, 3], "Pieces on each dish", "접시마다 초밥의 수"), "[1, 3, 2, 3, 2, 3]")],
    samples: [
      [["1 1 1"], "5.5"],
      [["3"], "3"],
      [["1 2"], "4.5"],
      [["1 3 2 3 3 2 3 2 1 3"], "54.48064457488221"],
    ],
    body: `start = a.count(1), a.count(2), a.count(3)

def step(ones, twos, threes):
    gain(1)
    empty = len(a) - ones - twos - threes
    dishes = [empty, ones, twos, threes]
    pieces = choice(range(4), dishes)
    if pieces > 0:
        dishes[pieces] -= 1
        dishes[pieces - 1] += 1
    return dishes[1], dishes[2], dishes[3]

def done(ones, twos, threes):
    return ones + twos + threes == 0
`,
    keys: { view: "fill" },
  },
  {
    id: "abc184d",
    name: bilingual("Increment of coins", "늘어나는 동전"),
    sources: ["AtCoder ABC184 D"],
    asks: bilingual(
      "The expected number of draws until 100 of a kind",
      "한 종류가 100개가 될 때까지 꺼내는 횟수의 기댓값",
    ),
    caption: bilingual("draws, on average", "번 꺼내야 해요 (평균)"),
    ideas: ["expectation", "drawing"],
    aliases: "polya 폴리아",
    question: bilingual(
      "A bag holds `A` gold, `B` silver and `C` bronze coins. You draw one at random, and put it back with another of its kind. How many draws does it take until there are 100 of some kind, on average?",
      "주머니에 금화 `A`개, 은화 `B`개, 동화 `C`개가 있다. 무작위로 하나를 꺼내고, 같은 동전을 하나 더해 도로 넣는다. 어느 한 종류가 100개가 될 때까지 꺼내는 횟수의 기댓값은 얼마일까?",
    ),
    parameters: [
      within("A", 95, [0, 99], "Gold coins", "금화의 수"),
      within("B", 95, [0, 99], "Silver coins", "은화의 수"),
      within("C", 95, [({ A, B }) => (numberIn(A) + numberIn(B) === 0 ? 1 : 0), 99], "Bronze coins", "동화의 수"),
    ],
    samples: [
      [[99, 99, 99], "1.000000000"],
      [[98, 99, 99], "1.331081081"],
      [[0, 0, 1], "99.000000000"],
      [[31, 41, 59], "91.835008202"],
    ],
    body: `start = A, B, C

def step(gold, silver, bronze):
    gain(1)
    i = choice([0, 1, 2], [gold, silver, bronze])
    return (gold + (i == 0),
            silver + (i == 1),
            bronze + (i == 2))

def done(gold, silver, bronze):
    return max(gold, silver, bronze) == 100
`,
    keys: { view: "fill" },
  },
  {
    id: "abc266e",
    name: bilingual("Throwing the Die", "주사위, 언제 멈출까"),
    sources: ["AtCoder ABC266 E"],
    asks: bilingual("The expected score with the best play", "최선을 다했을 때 점수의 기댓값"),
    caption: bilingual("points, on average", "점을 받아요 (평균)"),
    ideas: ["expectation", "dice", "decisions", "game"],
    aliases: "stopping reroll",
    question: bilingual(
      "You may roll a die up to `N` times, and stop whenever you like. Your score is the last roll. What is the expected score if you play as well as possible?",
      "주사위를 최대 `N`번 던질 수 있고, 원할 때 멈출 수 있다. 마지막에 나온 눈이 점수다. 최선의 전략을 따를 때 점수의 기댓값은 얼마일까?",
    ),
    parameters: [whole("N", 6, [1, 100], "Most rolls", "최대 횟수")],
    samples: [
      [[1], "3.5000000000"],
      [[2], "4.2500000000"],
      [[10], "5.6502176688"],
    ],
    body: `# Face 0: the die has not been rolled yet.
start = 0
steps = N

def step(face):
    if best(["roll", "stop"]) == "roll":
        return randint(1, 6)
    gain(face)

def score(face):
    return face
`,
    drawing: `def label(face):
    if face == 0:
        return {"en": "start", "ko": "시작"}
`,
    keys: { view: "backward", scale: "decision" },
  },
  {
    id: "abc275e",
    name: bilingual("Sugoroku 4", "스고로쿠 4"),
    sources: ["AtCoder ABC275 E"],
    asks: bilingual("The chance of reaching the goal within K spins", "K번 안에 도착할 확률"),
    caption: bilingual("Chance of arriving in {K} spins", "{K}번 안에 도착할 확률"),
    ideas: ["chance", "modulo", "game"],
    aliases: "roulette 룰렛 보드게임 쌍륙",
    question: bilingual(
      "You start on square 0, and must land exactly on square `N`. Each spin moves you 1 to `M` squares, and what goes past the goal is walked back. What is the chance of arriving within `K` spins? The judge wants it modulo 998,244,353.",
      "0번 칸에서 출발해 `N`번 칸에 정확히 멈춰야 한다. 룰렛을 돌려 1~`M`칸을 가고, 도착 칸을 지나치면 그만큼 되돌아온다. `K`번 안에 도착할 확률은 얼마일까? 답은 998,244,353으로 나눈 나머지로 낸다.",
    ),
    parameters: [
      whole("N", 10, [1, 100], "The goal's square", "도착 칸"),
      within("M", 5, [1, ({ N }) => Math.min(numberIn(N), 10)], "Largest spin", "룰렛의 가장 큰 수"),
      whole("K", 6, [1, 100], "Spins", "돌리는 횟수"),
    ],
    samples: [
      [[2, 2, 1], "499122177"],
      [[10, 5, 6], "184124175"],
      [[100, 1, 99], "0"],
    ],
    body: `start = 0
steps = K

def step(square):
    square += randint(1, M)
    return N - abs(N - square)

def done(square):
    return square == N
`,
    keys: { mod: "998244353" },
  },
  {
    id: "abc280e",
    name: bilingual("Critical Hit", "치명타"),
    sources: ["AtCoder ABC280 E"],
    asks: bilingual("The expected number of attacks", "몬스터를 쓰러뜨리는 공격 횟수의 기댓값"),
    caption: bilingual("Expected attacks", "공격 횟수의 기댓값"),
    ideas: ["expectation", "modulo", "game"],
    aliases: "monster 크리티컬 몬스터",
    question: bilingual(
      "A monster has `N` health. An attack takes 2 with a chance of `P`%, and otherwise 1. How many attacks does it take to bring it down, on average? The judge wants that modulo 998,244,353.",
      "체력이 `N`인 몬스터가 있다. 공격 한 번은 `P`%의 확률로 2, 나머지 확률로 1의 피해를 준다. 쓰러뜨릴 때까지 공격 횟수의 기댓값은 얼마일까? 답은 998,244,353으로 나눈 나머지로 낸다.",
    ),
    parameters: [
      whole("N", 10, [1, 300], "Health", "체력"),
      within("P", 30, [0, 100], "Chance of a critical hit, in %", "치명타 확률 (%)"),
    ],
    samples: [
      [[3, 10], "229596204"],
      [[5, 100], "3"],
      [[280, 59], "567484387"],
    ],
    body: `start = N

def step(health):
    gain(1)
    damage = 2 if flip(P / 100) else 1
    return max(health - damage, 0)

def done(health):
    return health == 0
`,
    keys: { mod: "998244353", view: "fill" },
  },
];
