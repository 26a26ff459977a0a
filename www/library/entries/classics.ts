import { bilingual } from "../../locale/lang.js";
import type { ModelEntry } from "../entry.js";
import { chance, numberIn, type Values, whole, within } from "../parameter.js";

const lastIndex = ({ n }: Values) => numberIn(n) - 1;

export const CLASSICS: ModelEntry[] = [
  {
    id: "ruin",
    name: bilingual("Gambler's ruin", "도박꾼의 파산"),
    sources: [],
    asks: bilingual("The chance of reaching the goal before going broke", "파산하기 전에 목표를 채울 확률"),
    caption: bilingual("to reach {goal} chips from {chips}", "칩 {chips}개로 {goal}개를 채울 확률"),
    ideas: ["chance", "walk", "markov", "cycles"],
    aliases: "casino roulette 도박사의 파산 카지노 룰렛",
    question: bilingual(
      "You have `chips` chips, and bet one at a time, winning with chance `p`. You stop when you have `goal` chips, or none. What is the chance of reaching the goal?",
      "칩 `chips`개로 시작해 한 개씩 걸고, 판마다 `p`의 확률로 이긴다. 칩이 `goal`개가 되거나 다 떨어지면 그만둔다. 목표를 채울 확률은 얼마일까?",
    ),
    parameters: [
      whole("goal", 10, [2, 50], "Chips to reach", "목표 칩의 수"),
      within("chips", 5, [1, ({ goal }) => numberIn(goal) - 1], "Chips at the start", "처음 가진 칩의 수"),
      chance("p", "18/38", "Chance of winning a bet", "한 판을 이길 확률"),
    ],
    samples: [[[10, 3, 0.5]], [[10, 3, 0.4]], [[40, 20, "18/38"]]],
    body: `start = chips

def step(held):
    held += 1 if flip(p) else -1
    if held > 0:
        return held

def done(held):
    return held == goal
`,
    keys: { view: "backward", picture: "bars" },
  },
  {
    id: "galton",
    name: bilingual("Galton board", "갈턴 보드"),
    sources: [],
    asks: bilingual("The chance that the ball lands in the chosen slot", "공이 고른 칸에 떨어질 확률"),
    caption: bilingual("to land in slot {slot}", "{slot}번 칸에 떨어질 확률"),
    ideas: ["chance", "binomial", "walk"],
    aliases: "bean machine plinko pascal normal 골턴 갈톤 파스칼 정규분포",
    question: bilingual(
      "A ball falls through `rows` rows of pegs. At each it bounces right with chance `p`, and otherwise left. The slots below are counted from 0 on the left. What is the chance that it lands in `slot`?",
      "공이 못 `rows`줄을 지나며 떨어진다. 못마다 `p`의 확률로 오른쪽, 나머지 확률로 왼쪽으로 튄다. 바닥의 칸을 왼쪽부터 0번으로 셀 때, `slot`번 칸에 떨어질 확률은 얼마일까?",
    ),
    parameters: [
      whole("rows", 12, [1, 100], "Rows of pegs", "못의 줄 수"),
      within("slot", 6, [0, ({ rows }) => numberIn(rows)], "Slot", "칸 번호"),
      chance("p", "0.5", "Chance of bouncing right", "오른쪽으로 튈 확률"),
    ],
    samples: [[[4, 2, 0.5]], [[16, 8, 0.5]], [[16, 16, 0.5]]],
    body: `start = 0
steps = rows

def step(rights):
    return rights + flip(p)

def score(rights):
    return rights == slot
`,
    keys: { picture: "bars" },
  },
  {
    id: "drunkard",
    name: bilingual("A drunkard by a cliff", "절벽 앞의 취객"),
    sources: [],
    asks: bilingual("The chance that he has not fallen", "취객이 떨어지지 않을 확률"),
    caption: bilingual("that he has not fallen", "떨어지지 않을 확률"),
    ideas: ["chance", "walk", "markov"],
    aliases: "cliff-hanger 술취한 주정뱅이",
    question: bilingual(
      "A drunkard stands `distance` steps from the edge of a cliff. Each step takes him away from it with chance `p`, and otherwise towards it. What is the chance that he has not fallen after `steps` steps?",
      "취객이 절벽에서 `distance`걸음 떨어진 곳에 서 있다. 걸음마다 `p`의 확률로 절벽에서 멀어지고, 나머지 확률로 다가간다. `steps`걸음을 걷고도 떨어지지 않을 확률은 얼마일까?",
    ),
    parameters: [
      whole("steps", 20, [1, 200], "Steps", "걸음 수"),
      whole("distance", 1, [1, 20], "Steps from the edge", "절벽까지의 거리"),
      chance("p", "2/3", "Chance of stepping away", "멀어질 확률"),
    ],
    samples: [[[3, 1, "2/3"]], [[100, 1, "2/3"]], [[100, 1, 0.5]]],
    body: `start = distance

def step(away):
    away += 1 if flip(p) else -1
    if away > 0:
        return away
`,
    keys: { picture: "curve" },
  },
  {
    id: "coupons",
    name: bilingual("Coupon collector", "쿠폰 수집 문제"),
    sources: [],
    asks: bilingual("The expected number of draws to collect them all", "모든 종류를 모을 때까지 뽑는 횟수의 기댓값"),
    caption: bilingual("draws, on average", "번 뽑아야 해요 (평균)"),
    ideas: ["expectation", "cycles", "drawing"],
    aliases: "collectors gacha stickers 수집가 컬렉터 가챠 스티커",
    question: bilingual(
      "There are `n` kinds of coupon, and each draw gives one at random. How many draws does it take to have every kind, on average?",
      "쿠폰이 `n`종류 있고, 뽑을 때마다 그중 하나가 같은 확률로 나온다. 모든 종류를 모을 때까지 뽑는 횟수의 기댓값은 얼마일까?",
    ),
    parameters: [whole("n", 6, [1, 100], "Kinds", "쿠폰의 종류")],
    samples: [[[2]], [[6]], [[50]]],
    body: `start = 0

def step(kinds):
    gain(1)
    return kinds + flip(1 - kinds / n)

def done(kinds):
    return kinds == n
`,
    keys: { view: "fill", picture: "diagram" },
  },
  {
    id: "birthday",
    name: bilingual("Birthday problem", "생일 문제"),
    sources: [],
    asks: bilingual("The chance that two people share a birthday", "생일이 같은 두 사람이 있을 확률"),
    caption: bilingual("with {people} people", "{people}명일 때"),
    ideas: ["chance"],
    aliases: "paradox hash collision 역설 해시 충돌",
    question: bilingual(
      "Each of `people` people was born on one of `days` equally likely days. What is the chance that at least two of them share a birthday?",
      "`people`명의 생일이 저마다 `days`일 중 하루이고, 어느 날이든 확률이 같다. 생일이 같은 두 사람이 있을 확률은 얼마일까?",
    ),
    parameters: [
      whole("people", 23, [1, 100], "People", "사람 수"),
      whole("days", 365, [1, 1000], "Days in a year", "한 해의 날수"),
    ],
    samples: [[[23, 365]], [[50, 365]], [[70, 365]]],
    body: `start = 0
steps = people

def step(birthdays):
    is_new = flip(1 - birthdays / days)
    return birthdays + is_new

def score(birthdays):
    return birthdays < people
`,
    keys: { picture: "curve", sweep: "people=1..100", speed: "10" },
  },
  {
    id: "streak",
    name: bilingual("Heads in a row", "연속으로 나오는 앞면"),
    sources: [],
    asks: bilingual(
      "The expected number of flips until k heads in a row",
      "앞면이 k번 연속 나올 때까지 던지는 횟수의 기댓값",
    ),
    caption: bilingual("flips, on average", "번 던져야 해요 (평균)"),
    ideas: ["expectation", "coins", "markov", "cycles"],
    aliases: "streak run consecutive 연승",
    question: bilingual(
      "A coin comes up heads with chance `p`. How many flips does it take to get `k` heads in a row, on average?",
      "앞면이 나올 확률이 `p`인 동전이 있다. 앞면이 `k`번 연속으로 나올 때까지 던지는 횟수의 기댓값은 얼마일까?",
    ),
    parameters: [
      whole("k", 3, [1, 12], "Heads in a row", "연속 횟수"),
      chance("p", "0.5", "Chance of heads", "앞면이 나올 확률"),
    ],
    samples: [[[2, 0.5]], [[3, 0.5]], [[10, 0.5]]],
    body: `start = 0

def step(run):
    gain(1)
    return run + 1 if flip(p) else 0

def done(run):
    return run == k
`,
    drawing: `def label(run):
    if run == 0:
        return "–"
    return "H" * run if run < 5 else ("H×", run)
`,
    keys: { view: "fill", picture: "diagram" },
  },
  {
    id: "snakes",
    name: bilingual("Snakes and ladders", "뱀과 사다리"),
    sources: [],
    asks: bilingual("The expected number of rolls to reach square 100", "100번 칸에 닿을 때까지 던지는 횟수의 기댓값"),
    caption: bilingual("rolls, on average", "번 던져야 해요 (평균)"),
    ideas: ["expectation", "dice", "markov", "cycles", "game"],
    aliases: "chutes 뱀사다리 보드게임",
    question: bilingual(
      "You start on square `first`, and roll a die with `faces` faces. Landing on a ladder or a snake takes you to its other end, and a roll past 100 is wasted. How many rolls does it take to land on 100, on average?",
      "`first`번 칸에서 출발해 면이 `faces`개인 주사위를 던진다. 사다리나 뱀이 있는 칸에 멈추면 반대쪽 끝으로 가고, 100을 넘기는 눈이 나오면 제자리에 있는다. 100번 칸에 닿을 때까지 던지는 횟수의 기댓값은 얼마일까?",
    ),
    parameters: [
      within("first", 0, [0, 99], "Starting square", "출발 칸"),
      whole("faces", 6, [2, 20], "Faces of the die", "주사위 면의 수"),
    ],
    samples: [[[0, 6]], [[99, 6]], [[0, 12]]],
    body: `jumps = {
    1: 38, 4: 14, 9: 31, 21: 42, 28: 84,
    36: 44, 51: 67, 71: 91, 80: 100,
    16: 6, 47: 26, 49: 11, 56: 53, 62: 19,
    64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
}

start = first

def step(square):
    gain(1)
    to = square + randint(1, faces)
    if to > 100:
        return square
    return jumps.get(to, to)

def done(square):
    return square == 100

def place(square):
    row, col = divmod(square - 1, 10)
    return 9 - row, 9 - col if row % 2 else col
`,
    drawing: `def label(square):
    return square

def ground(square):
    return jumps.get(square)
`,
    keys: { view: "fill" },
  },
  {
    id: "weather",
    name: bilingual("Wet and dry days", "비 오는 날, 맑은 날"),
    sources: [],
    asks: bilingual("The chance of rain on the last day", "마지막 날 비가 올 확률"),
    caption: bilingual("for rain in {days} days", "{days}일 뒤에 비가 올 확률"),
    ideas: ["chance", "markov"],
    aliases: "weather rain stationary 날씨 정상분포",
    question: bilingual(
      "Today is dry. A dry day is followed by a wet one with chance `p`, and a wet day by a dry one with chance `q`. What is the chance of rain `days` days from now?",
      "오늘은 맑다. 맑은 날 다음에 비가 올 확률은 `p`, 비 온 날 다음에 맑을 확률은 `q`이다. `days`일 뒤에 비가 올 확률은 얼마일까?",
    ),
    parameters: [
      whole("days", 7, [1, 100], "Days from now", "며칠 뒤"),
      chance("p", "0.1", "Dry, then wet", "맑다가 비가 올 확률"),
      chance("q", "0.5", "Wet, then dry", "비 오다가 맑을 확률"),
    ],
    samples: [[[3, 0.1, 0.5]], [[100, 0.1, 0.5]]],
    body: `start = False
steps = days

def step(wet):
    return not flip(q) if wet else flip(p)

def score(wet):
    return wet
`,
    drawing: `def label(wet):
    if wet:
        return {"en": "wet", "ko": "비"}
    return {"en": "dry", "ko": "맑음"}
`,
    keys: { picture: "diagram" },
  },
  {
    id: "torus",
    name: bilingual("A king on a torus", "토러스 위의 킹"),
    sources: [],
    asks: bilingual("The chance that the king is back where he started", "킹이 출발한 칸에 돌아와 있을 확률"),
    caption: bilingual("that he is back at his start", "출발한 칸에 있을 확률"),
    ideas: ["chance", "grid", "chess", "walk", "markov"],
    aliases: "mixing wrap",
    question: bilingual(
      "A king makes random moves on an `n`×`n` board whose opposite edges are joined. What is the chance that he is back where he started after `steps` moves? In time, it settles at 1 in `n`².",
      "마주 보는 가장자리끼리 이어진 `n`×`n` 판에서 킹이 무작위로 움직인다. `steps`번 움직인 뒤 출발한 칸에 있을 확률은 얼마일까? 오래 움직일수록 1/`n`²에 가까워진다.",
    ),
    parameters: [
      whole("n", 9, [3, 30], "Board's size", "판의 크기"),
      whole("steps", 6, [0, 200], "Moves", "이동 횟수"),
    ],
    samples: [[[9, 2]], [[9, 100]]],
    body: `ways = [(-1, -1), (-1, 0), (-1, 1), (0, -1),
        (0, 1), (1, -1), (1, 0), (1, 1)]

start = 1, 1

def step(row, col):
    down, right = choice(ways)
    return (row + down) % n, (col + right) % n

def score(row, col):
    return (row, col) == start
`,
  },
  {
    id: "maze",
    name: bilingual("A maze with pits", "구덩이가 있는 미로"),
    sources: [],
    asks: bilingual("The chance of finding the exit in time", "제때 출구를 찾을 확률"),
    caption: bilingual("to get out in time", "제때 출구에 닿을 확률"),
    ideas: ["chance", "grid", "walk", "markov"],
    aliases: "labyrinth 탈출",
    question: bilingual(
      "You start at the top left of a maze, and always step to a random neighbouring cell that is no wall. Two corners are pits. What is the chance of reaching the exit, at the bottom right, within `steps` moves?",
      "미로의 왼쪽 위에서 출발해, 벽이 아닌 이웃 칸 중 하나로 무작위로 움직인다. 두 귀퉁이에는 구덩이가 있다. `steps`번 안에 오른쪽 아래의 출구에 닿을 확률은 얼마일까?",
    ),
    parameters: [whole("steps", 120, [0, 500], "Moves", "이동 횟수")],
    samples: [[[20]], [[120]], [[500]]],
    body: `maze = ["..W...O",
        "..W.WW.",
        "..W....",
        "..W.W..",
        "....W..",
        "....W..",
        "O...W.E"]
ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]

start = 0, 0

def cell(row, col):
    inside = (0 <= row < len(maze)
              and 0 <= col < len(maze[0]))
    return maze[row][col] if inside else "W"

def step(row, col):
    row, col = choice([
        (row + down, col + right)
        for down, right in ways
        if cell(row + down, col + right) != "W"
    ])
    if cell(row, col) != "O":
        return row, col

def done(row, col):
    return cell(row, col) == "E"
`,
    drawing: `def ground(row, col):
    kinds = {"W": "wall", "O": "pit"}
    return kinds.get(cell(row, col))
`,
    keys: { view: "backward" },
  },
  {
    id: "gridworld",
    name: bilingual("Gridworld", "그리드월드"),
    sources: ["Sutton & Barto, example 4.1"],
    asks: bilingual("The expected total reward of a random policy", "무작위 정책이 받는 보상 합의 기댓값"),
    caption: bilingual("in rewards, on average", "보상 합의 기댓값"),
    ideas: ["expectation", "grid", "walk", "learning", "cycles"],
    aliases: "classic textbook policy evaluation mdp 고전 교과서 정책 평가 격자 세계 서튼",
    question: bilingual(
      "An agent starts at (`startRow`, `startCol`) on an `n`×`n` grid, and moves up, down, left or right at random. A move into the edge leaves it in place. Every move is rewarded with −1, until it reaches the top left or the bottom right. What total can it expect?",
      "에이전트가 `n`×`n` 격자의 (`startRow`, `startCol`)에서 출발해 상하좌우로 무작위로 움직이고, 가장자리에 막히면 제자리에 남는다. 왼쪽 위나 오른쪽 아래 칸에 닿을 때까지 움직일 때마다 보상 −1을 받는다. 보상 합의 기댓값은 얼마일까?",
    ),
    parameters: [
      whole("n", 4, [2, 20], "Grid's size", "격자의 크기"),
      within("startRow", 0, [0, lastIndex], "Starting row", "시작 행"),
      within("startCol", 3, [0, lastIndex], "Starting column", "시작 열"),
    ],
    samples: [
      [[4, 0, 1], "-14"],
      [[4, 1, 1], "-18"],
      [[4, 0, 3], "-22"],
    ],
    body: `ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]

start = startRow, startCol

def step(row, col):
    gain(-1)
    down, right = choice(ways)
    return (max(0, min(row + down, n - 1)),
            max(0, min(col + right, n - 1)))

def done(row, col):
    return row == col and row in (0, n - 1)
`,
    keys: { view: "backward" },
  },
  {
    id: "frozen-lake",
    name: bilingual("Frozen Lake", "얼어붙은 호수"),
    sources: ["Gym FrozenLake-v1"],
    asks: bilingual("The chance of reaching the goal with the best play", "최선을 다했을 때 목표에 닿을 확률"),
    caption: bilingual("to cross, with the best aim", "가장 잘 골랐을 때 건널 확률"),
    ideas: ["chance", "grid", "decisions", "learning"],
    aliases: "classic openai gymnasium slippery 고전 프로즌 레이크 미끄러운",
    question: bilingual(
      "You cross a 4×4 frozen lake with four holes, from the top left to the bottom right. A move goes where you aim with chance `grip`, and otherwise slips to either side. Aiming as well as possible, what is your chance of arriving within `steps` moves?",
      "구멍이 네 개 난 4×4 얼음 호수를 왼쪽 위에서 오른쪽 아래까지 건넌다. `grip`의 확률로 고른 방향으로 가고, 나머지 확률로는 양옆 중 한쪽으로 미끄러진다. 방향을 가장 잘 고를 때 `steps`번 안에 도착할 확률은 얼마일까?",
    ),
    parameters: [
      whole("steps", 100, [1, 200], "Moves", "이동 횟수"),
      chance("grip", "1/3", "Chance of not slipping", "미끄러지지 않을 확률"),
    ],
    samples: [[[100, "1/3"], "0.74"], [[6, 1]]],
    body: `lake = ["....", ".H.H", "...H", "H..G"]
ways = [(0, -1), (1, 0), (0, 1), (-1, 0)]
slip = (1 - grip) / 2

start = 0, 0

def step(row, col):
    aim = "←↓→↑".index(best("←↓→↑"))
    aim += choice([-1, 0, 1], [slip, grip, slip])
    down, right = ways[aim % 4]
    row = max(0, min(row + down, 3))
    col = max(0, min(col + right, 3))
    if lake[row][col] != "H":
        return row, col

def done(row, col):
    return lake[row][col] == "G"
`,
    formerly: [['aim = "←↓→↑".index(best("←↓→↑"))', "aim = best(range(4))"]],
    drawing: `def ground(row, col):
    if lake[row][col] == "H":
        return "pit"
`,
    keys: { view: "backward" },
  },
];
