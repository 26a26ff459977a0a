import { bilingual } from "../../locale/lang.js";
import type { ModelEntry } from "../entry.js";
import { chance, listOf, numberIn, numbersIn, whole, within } from "../parameter.js";

const COUNTED = { ask: "paths", mod: "1000000007" };

export const LEETCODE: ModelEntry[] = [
  {
    id: "lc576",
    name: bilingual("Out of Boundary Paths", "경계를 벗어나는 경로"),
    sources: ["LeetCode 576"],
    asks: bilingual("The number of paths that leave the grid", "격자 밖으로 나가는 경로의 수"),
    caption: bilingual("Paths that leave the grid", "격자 밖으로 나가는 경로의 수"),
    ideas: ["counting", "modulo", "grid"],
    question: bilingual(
      "A ball starts at (`startRow`, `startColumn`) on an `m`×`n` grid, and moves up, down, left or right at most `maxMove` times. How many paths take it off the grid? The judge wants the count modulo 1,000,000,007.",
      "`m`×`n` 격자의 (`startRow`, `startColumn`)에 놓인 공을 상하좌우로 최대 `maxMove`번 움직인다. 공이 격자 밖으로 나가는 경로는 몇 개일까? 답은 1,000,000,007로 나눈 나머지로 낸다.",
    ),
    parameters: [
      whole("m", 5, [1, 50], "Rows", "행의 수"),
      whole("n", 6, [1, 50], "Columns", "열의 수"),
      whole("maxMove", 6, [0, 50], "Most moves", "최대 이동 횟수"),
      within("startRow", 2, [0, ({ m }) => numberIn(m) - 1], "Starting row", "시작 행"),
      within("startColumn", 2, [0, ({ n }) => numberIn(n) - 1], "Starting column", "시작 열"),
    ],
    samples: [
      [[2, 2, 2, 0, 0], "6"],
      [[1, 3, 3, 0, 1], "12"],
    ],
    body: `ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]

start = startRow, startColumn
steps = maxMove

def step(row, col):
    down, right = choice(ways)
    return row + down, col + right

def done(row, col):
    return not (0 <= row < m and 0 <= col < n)
`,
    keys: COUNTED,
  },
  {
    id: "lc808",
    name: bilingual("Soup Servings", "수프 나눠 주기"),
    sources: ["LeetCode 808"],
    asks: bilingual(
      "The chance that A runs out first, with a tie as half",
      "A가 먼저 바닥날 확률 (동시에 바닥나면 절반)",
    ),
    caption: bilingual("that A runs out first, with a tie as half", "A가 먼저 바닥날 확률 (동시는 절반)"),
    ideas: ["chance"],
    aliases: "스프",
    question: bilingual(
      "Soups A and B start with `n` mL each. Every turn pours 100 mL in all, of which A gives 100, 75, 50 or 25 at random, or whatever it has left. What is the chance that A runs out first, plus half the chance that both run out together?",
      "수프 A와 B가 `n` mL씩 있다. 매번 합쳐서 100 mL를 따르는데, 그중 A의 몫은 100, 75, 50, 25 mL 중 무작위이고 모자라면 남은 만큼만 따른다. A가 먼저 바닥날 확률에 둘이 동시에 바닥날 확률의 절반을 더하면 얼마일까?",
    ),
    parameters: [whole("n", 300, [0, 2000], "mL of each soup", "수프의 양 (mL)")],
    samples: [
      [[50], "0.625"],
      [[100], "0.71875"],
    ],
    body: `# One unit is 25 mL.
# From 800 units on, the answer is 1 to 18 places.
units = min((n + 24) // 25, 800)

start = units, units

def step(a, b):
    poured = randint(1, 4)
    return (max(a - poured, 0),
            max(b - (4 - poured), 0))

def done(a, b):
    return a == 0 or b == 0

def score(a, b):
    if a == 0:
        return 1 / 2 if b == 0 else 1
    return 0
`,
    formerly: [["units = min((n + 24) // 25, 800)", "units = (n + 24) // 25"]],
    keys: { view: "fill" },
  },
  {
    id: "lc837",
    name: bilingual("New 21 Game", "새로운 21 게임"),
    sources: ["LeetCode 837"],
    asks: bilingual("The chance of stopping with at most n points", "n점 이하에서 멈출 확률"),
    caption: bilingual("to stop with at most {n} points", "{n}점 이하에서 멈출 확률"),
    ideas: ["chance", "game"],
    aliases: "blackjack cards 블랙잭 카드",
    question: bilingual(
      "You start with 0 points. While you have fewer than `k`, you draw 1 to `maxPts` more, all equally likely. What is the chance that you stop with at most `n`?",
      "0점에서 시작해, 점수가 `k`점 미만인 동안 1점부터 `maxPts`점까지 중 하나를 같은 확률로 뽑아 더한다. 멈췄을 때 점수가 `n`점 이하일 확률은 얼마일까?",
    ),
    parameters: [
      whole("n", 21, [0, 100], "Most points allowed", "넘으면 안 되는 점수"),
      whole("k", 17, [0, 100], "Points to stop at", "멈추는 점수"),
      whole("maxPts", 10, [1, 50], "Largest draw", "한 번에 뽑는 최대 점수"),
    ],
    samples: [
      [[10, 1, 10], "1.00000"],
      [[6, 1, 10], "0.60000"],
      [[21, 17, 10], "0.73278"],
    ],
    body: `start = 0

def step(points):
    return points + randint(1, maxPts)

def done(points):
    return points >= k

def score(points):
    return k <= points <= n
`,
    keys: { picture: "bars" },
  },
  {
    id: "lc935",
    name: bilingual("Knight Dialer", "나이트 다이얼"),
    sources: ["LeetCode 935"],
    asks: bilingual("The number of phone numbers that a knight can dial", "나이트가 누를 수 있는 번호의 수"),
    caption: bilingual("Numbers of {n} digits", "누를 수 있는 {n}자리 번호의 수"),
    ideas: ["counting", "modulo", "chess", "graph"],
    aliases: "keypad phone 전화 키패드 다이얼러",
    question: bilingual(
      "A chess knight starts on any digit of a phone's keypad, and jumps only to digits. How many numbers of `n` digits can it dial? The judge wants the count modulo 1,000,000,007.",
      "나이트가 전화기 키패드의 아무 숫자에서나 출발해 숫자 칸으로만 뛴다. 이렇게 누를 수 있는 `n`자리 번호는 몇 개일까? 답은 1,000,000,007로 나눈 나머지로 낸다.",
    ),
    parameters: [whole("n", 4, [1, 100], "Digits", "번호의 길이")],
    samples: [
      [[2], "20"],
      [[3131], "136006598"],
    ],
    body: `jumps = [
    [4, 6], [6, 8], [7, 9], [4, 8],
    [0, 3, 9], [], [0, 1, 7],
    [2, 6], [1, 3], [2, 4],
]

steps = n - 1

def start():
    return randint(0, 9)

def step(key):
    if jumps[key]:
        return choice(jumps[key])

def place(key):
    if key == 0:
        return 3, 1
    return divmod(key - 1, 3)
`,
    drawing: `def label(key):
    return key
`,
    keys: COUNTED,
  },
  {
    id: "lc1155",
    name: bilingual("Dice Rolls With Target Sum", "주사위 합을 맞추는 경우의 수"),
    sources: ["LeetCode 1155"],
    asks: bilingual("The number of ways to roll the target", "눈의 합이 target인 경우의 수"),
    caption: bilingual("Ways to roll {target}", "눈의 합이 {target}인 경우의 수"),
    ideas: ["counting", "modulo", "dice"],
    aliases: "number",
    question: bilingual(
      "You roll `n` dice, each with faces 1 to `k`. In how many ways can they add up to `target`? The judge wants the count modulo 1,000,000,007.",
      "1부터 `k`까지 적힌 주사위 `n`개를 굴린다. 눈의 합이 `target`인 경우는 몇 가지일까? 답은 1,000,000,007로 나눈 나머지로 낸다.",
    ),
    parameters: [
      whole("n", 5, [1, 30], "Dice", "주사위의 수"),
      whole("k", 4, [1, 30], "Faces", "면의 수"),
      whole("target", 12, [1, ({ n, k }) => numberIn(n) * numberIn(k)], "Sum", "목표 합"),
    ],
    samples: [
      [[1, 6, 3], "1"],
      [[2, 6, 7], "6"],
      [[30, 30, 500], "222616187"],
    ],
    body: `start = 0
steps = n

def step(total):
    return total + randint(1, k)

def score(total):
    return total == target
`,
    keys: COUNTED,
  },
  {
    id: "lc1223",
    name: bilingual("Dice Roll Simulation", "주사위 굴리기 시뮬레이션"),
    sources: ["LeetCode 1223"],
    asks: bilingual("The number of sequences with no run too long", "연속 제한을 지키는 수열의 수"),
    caption: bilingual("Sequences of {n} rolls", "{n}번 굴려 나올 수 있는 수열의 수"),
    ideas: ["counting", "modulo", "dice"],
    question: bilingual(
      "A die is rolled `n` times. The list `rollMax` says how often in a row each of its six faces may come up. How many sequences keep to that? The judge wants the count modulo 1,000,000,007.",
      "주사위를 `n`번 굴린다. `rollMax`에는 여섯 눈이 각각 연속으로 몇 번까지 나올 수 있는지 적혀 있다. 이 제한을 지키는 수열은 몇 개일까? 답은 1,000,000,007로 나눈 나머지로 낸다.",
    ),
    parameters: [
      whole("n", 6, [1, 100], "Rolls", "굴리는 횟수"),
      {
        ...listOf(
          within("rollMax", 0, [1, 15], "Longest run of each face", "눈마다 연속 최대 횟수"),
          "[1, 2, 3, 4, 5, 6]",
        ),
        length: 6,
      },
    ],
    samples: [
      [[2, "1 1 2 2 2 3"], "34"],
      [[2, "1 1 1 1 1 1"], "30"],
      [[3, "1 1 1 2 2 3"], "181"],
    ],
    body: `start = 0, 0
steps = n

def step(face, run):
    new = randint(1, 6)
    run = run + 1 if new == face else 1
    if run <= rollMax[new - 1]:
        return new, run
`,
    keys: COUNTED,
  },
  {
    id: "lc1230",
    name: bilingual("Toss Strange Coins", "이상한 동전 던지기"),
    sources: ["LeetCode 1230"],
    asks: bilingual("The chance of exactly target heads", "앞면이 정확히 target개일 확률"),
    caption: bilingual("for exactly {target} heads", "앞면이 정확히 {target}개일 확률"),
    ideas: ["chance", "coins"],
    question: bilingual(
      "Each coin has its own chance of heads, listed in `prob`. You toss each once. What is the chance of exactly `target` heads?",
      "동전마다 앞면이 나올 확률이 다르고, 그 확률이 `prob`에 적혀 있다. 모든 동전을 한 번씩 던질 때 앞면이 정확히 `target`개 나올 확률은 얼마일까?",
    ),
    parameters: [
      listOf(
        chance("prob", "", "Each coin's chance of heads", "동전마다 앞면이 나올 확률"),
        "[0.4, 0.9, 0.2, 0.5, 0.7, 0.3]",
      ),
      within("target", 3, [0, ({ prob }) => numbersIn(prob).length], "Heads", "앞면의 수"),
    ],
    samples: [
      [["0.4", 1], "0.40000"],
      [["0.5 0.5 0.5 0.5 0.5", 0], "0.03125"],
    ],
    body: `start = 0
steps = len(prob)

def step(heads):
    return heads + flip(prob[t])

def score(heads):
    return heads == target
`,
    keys: { picture: "bars" },
  },
  {
    id: "lc1269",
    name: bilingual("Ways to Stay in the Same Place", "제자리로 돌아오는 방법의 수"),
    sources: ["LeetCode 1269"],
    asks: bilingual("The number of ways to end at index 0", "0번 칸에서 끝나는 방법의 수"),
    caption: bilingual("Ways to end at index 0", "0번 칸에서 끝나는 방법의 수"),
    ideas: ["counting", "modulo", "walk"],
    aliases: "number after some steps motzkin",
    question: bilingual(
      "A pointer starts at index 0 of an array of length `arrLen`. On each of `steps` steps it goes left, goes right or stays, and never leaves the array. In how many ways can it end at index 0? The judge wants the count modulo 1,000,000,007.",
      "길이가 `arrLen`인 배열의 0번 칸에서 출발해, 배열을 벗어나지 않으면서 왼쪽, 오른쪽, 제자리 중 하나를 `steps`번 고른다. 0번 칸에서 끝나는 방법은 몇 가지일까? 답은 1,000,000,007로 나눈 나머지로 낸다.",
    ),
    parameters: [
      whole("steps", 8, [1, 100], "Steps", "이동 횟수"),
      whole("arrLen", 6, [1, 50], "Array's length", "배열의 길이"),
    ],
    samples: [
      [[3, 2], "4"],
      [[2, 4], "2"],
      [[4, 2], "8"],
    ],
    body: `start = 0

def step(index):
    index += randint(-1, 1)
    if 0 <= index < arrLen:
        return index

def score(index):
    return index == 0
`,
    keys: COUNTED,
  },
];
