import { bilingual } from "../../locale/lang.js";
import type { ModelEntry } from "../entry.js";
import { chance, listOf, numberIn, numbersIn, oneOf, type Values, whole, within } from "../parameter.js";

const TIERS = [
  bilingual("Bronze", "브론즈"),
  bilingual("Silver", "실버"),
  bilingual("Gold", "골드"),
  bilingual("Platinum", "플래티넘"),
  bilingual("Diamond", "다이아"),
];

const FIVE_TOWNS = "[[0, 1, 1, 1, 0], [1, 0, 0, 0, 1], [1, 0, 0, 0, 0], [1, 0, 0, 0, 0], [0, 1, 0, 0, 0]]";
const EIGHT_TOWNS = [..."0111000010010000100100001110110000010011000100010000100000001100"].join(" ");
const lastTown = ({ A }: Values) => Math.sqrt(numbersIn(A).length) - 1;

export const BOJ_AND_ALGOSPOT: ModelEntry[] = [
  {
    id: "boj1344",
    name: bilingual("Football", "축구"),
    sources: ["BOJ 1344"],
    asks: bilingual("The chance that a team's score is prime", "적어도 한 팀의 득점이 소수일 확률"),
    caption: bilingual("that a score is prime", "적어도 한 팀의 득점이 소수일 확률"),
    ideas: ["chance", "binomial"],
    aliases: "prime soccer goals 소수",
    question: bilingual(
      "A match has 18 periods of five minutes. In each, one team scores a goal with a chance of `A`%, and the other with `B`%. What is the chance that at least one team ends with a prime number of goals?",
      "90분 경기를 5분씩 18구간으로 나눈다. 구간마다 한 팀은 `A`%, 다른 팀은 `B`%의 확률로 한 골을 넣는다. 경기가 끝났을 때 적어도 한 팀의 득점이 소수일 확률은 얼마일까?",
    ),
    parameters: [
      within("A", 50, [0, 100], "Team A's chance, in %", "A팀의 득점 확률 (%)"),
      within("B", 50, [0, 100], "Team B's chance, in %", "B팀의 득점 확률 (%)"),
    ],
    samples: [
      [[50, 50], "0.5265618908306351"],
      [[12, 89], "0.6772047168840167"],
    ],
    body: `primes = [2, 3, 5, 7, 11, 13, 17]

start = 0, 0
steps = 18

def step(a, b):
    return a + flip(A / 100), b + flip(B / 100)

def score(a, b):
    return a in primes or b in primes
`,
  },
  {
    id: "boj13250",
    name: bilingual("Dice game", "주사위 게임"),
    sources: ["BOJ 13250"],
    asks: bilingual("The expected number of rolls to reach N", "합이 N 이상이 될 때까지 던지는 횟수의 기댓값"),
    caption: bilingual("rolls, on average", "번 던져야 해요 (평균)"),
    ideas: ["expectation", "dice"],
    question: bilingual(
      "You roll a die until the rolls add up to at least `N`. How many rolls does that take, on average?",
      "나온 눈의 합이 `N` 이상이 될 때까지 주사위를 던진다. 던지는 횟수의 기댓값은 얼마일까?",
    ),
    parameters: [whole("N", 12, [1, 200], "Sum to reach", "목표 합")],
    samples: [
      [[2], "1.1666666666666667"],
      [[7], "2.5216263717421126"],
      [[47], "13.90476189046144"],
    ],
    body: `start = 0

def step(total):
    gain(1)
    return min(total + randint(1, 6), N)

def done(total):
    return total == N
`,
    keys: { view: "fill" },
  },
  {
    id: "boj13251",
    name: bilingual("Drawing pebbles", "조약돌 꺼내기"),
    sources: ["BOJ 13251"],
    asks: bilingual("The chance that all K pebbles have one colour", "꺼낸 K개가 모두 같은 색일 확률"),
    caption: bilingual("that all have one colour", "모두 같은 색일 확률"),
    ideas: ["chance", "drawing"],
    aliases: "marbles color",
    question: bilingual(
      "A box holds pebbles of several colours, and `pebbles` lists how many there are of each. You take out `K` at random. What is the chance that they all have the same colour?",
      "상자에 여러 색의 조약돌이 있고, 색마다 몇 개인지가 `pebbles`에 적혀 있다. 무작위로 `K`개를 꺼낼 때 모두 같은 색일 확률은 얼마일까?",
    ),
    parameters: [
      listOf(whole("pebbles", 0, [1, 50], "Pebbles of each colour", "색마다 조약돌의 수"), "[12, 2, 34, 13, 17]"),
      within(
        "K",
        4,
        [1, ({ pebbles }) => numbersIn(pebbles).reduce((sum, count) => sum + count, 0)],
        "Pebbles taken",
        "꺼내는 개수",
      ),
    ],
    samples: [
      [["13", 8], "1.0"],
      [["5 6 7", 2], "0.3006535947712418"],
      [["12 2 34 13 17", 4], "0.035028830818304504"],
    ],
    body: `colours = range(1, len(pebbles) + 1)

# Colour 0: no pebble has been taken yet.
start = 0
steps = K

def step(colour):
    if colour == 0:
        return choice(colours, pebbles)
    same = max(pebbles[colour - 1] - t, 0)
    if flip(same / (sum(pebbles) - t)):
        return colour
`,
    drawing: `def label(colour):
    if colour == 0:
        return {"en": "none", "ko": "없음"}
    return {"en": ("colour ", colour),
            "ko": (colour, "번 색")}
`,
    keys: { picture: "bars" },
  },
  {
    id: "boj14613",
    name: bilingual("What is your tier?", "너의 티어는?"),
    sources: ["BOJ 14613"],
    asks: bilingual("The chance of ending in the chosen tier", "20판 뒤에 고른 티어에 있을 확률"),
    caption: bilingual("to end in that tier", "그 티어에서 끝날 확률"),
    ideas: ["chance", "game", "walk"],
    aliases: "rank rating 랭크 배치고사",
    question: bilingual(
      "You start at 2,000 points and play 20 games. A win (chance `W`) adds 50, a loss (chance `L`) takes 50 away, and the rest are draws. Bronze starts at 1,000, and each 500 more is the next tier. What is the chance of ending in each `tier`?",
      "2000점에서 시작해 20판을 한다. `W`의 확률로 이기면 50점을 얻고, `L`의 확률로 지면 50점을 잃으며, 나머지는 비긴다. 티어는 1000점인 브론즈부터 500점마다 하나씩 오른다. 각 티어에서 끝날 확률은 얼마일까?",
    ),
    parameters: [
      chance("W", "0.45", "Chance of a win", "이길 확률"),
      {
        ...chance("L", "0.35", "Chance of a loss", "질 확률"),
        max: ({ W }) => Math.floor(1e9 * (1 - numberIn(W)) + 1e-4) / 1e9,
      },
      oneOf("tier", 2, TIERS, "Which of the five answers", "다섯 답 중 볼 티어"),
    ],
    samples: [
      [[0.5, 0.5, 0], "0.00590897"],
      [[0.5, 0.5, 1], "0.40599251"],
      [[0.5, 0.5, 2], "0.56740379"],
      [[0.5, 0.5, 3], "0.02069378"],
      [[0.5, 0.5, 4], "0.00000095"],
    ],
    body: `D = 1 - W - L

start = 2000
steps = 20

def step(points):
    change = choice([50, -50, 0], [W, L, D])
    return points + change

def score(points):
    return (points - 1000) // 500 == tier
`,
    keys: { picture: "bars" },
  },
  {
    id: "numb3rs",
    name: bilingual("The escaped doctor", "두니발 박사의 탈옥"),
    sources: ["Algospot NUMB3RS"],
    asks: bilingual("The chance that he is in town q after d days", "d일 뒤 q번 마을에 숨어 있을 확률"),
    caption: bilingual("that he is in town {q} on day {d}", "{d}일 뒤 {q}번 마을에 있을 확률"),
    ideas: ["chance", "markov", "graph", "walk"],
    aliases: "numbers fugitive prison",
    question: bilingual(
      "A prisoner escapes in town `p`, and each day moves to a random neighbouring town. The matrix `A` has a 1 for each pair of neighbours. What is the chance that he is in town `q` after `d` days?",
      "`p`번 마을의 교도소를 탈출한 박사가 날마다 인접한 마을 중 하나로 무작위로 옮겨 간다. 마을의 연결은 인접 행렬 `A`로 주어진다. `d`일 뒤 박사가 `q`번 마을에 있을 확률은 얼마일까?",
    ),
    parameters: [
      { ...within("A", 0, [0, 1], "Adjacency matrix", "인접 행렬"), shape: "matrix", value: FIVE_TOWNS },
      whole("d", 8, [1, 100], "Days", "지난 일수"),
      within("p", 0, [0, lastTown], "The prison's town", "교도소가 있는 마을"),
      within("q", 0, [0, lastTown], "The town asked about", "확률을 구할 마을"),
    ],
    samples: [
      [[FIVE_TOWNS, 2, 0, 0], "0.83333333"],
      [[FIVE_TOWNS, 2, 0, 4], "0.16666667"],
      [[EIGHT_TOWNS, 2, 3, 3], "0.43333333"],
    ],
    body: `start = p
steps = d

def step(town):
    return choice(range(len(A)), A[town])

def score(town):
    return town == q
`,
    drawing: `def label(town):
    return {"en": ("town ", town),
            "ko": (town, "번")}
`,
    keys: { picture: "diagram" },
  },
];
