"""`python3 scripts.py SEED COUNT`: whole simulations, each with the mean of what it prints, as lines of JSON.

A script is a random trial inside a random way to repeat it. CPython runs all of it with one trial, for every way that
its draws can go. A line has `text` and `mean`.
"""

import json
import random
import re
import sys
import textwrap

from exact_python import Move, TooLarge, prepare

IMPORTS = [
    ("import random", "random."),
    ("import random as rd", "rd."),
    ("from random import *", ""),
    ("from random import choice, choices, randint, random, randrange, sample, seed, shuffle, uniform", ""),
]

# Each gives a whole number. `@` stands for the module.
DRAWS = [
    "@randint(0, 2)",
    "@randrange(2)",
    "@choice([1, 1, 2])",
    "@choices([0, 1], weights=[1, 2])[0]",
    "@choice(FACES)",
    "@randint(0, 1)",
    "sum(@sample([0, 1, 1], 2))",
]
FINE_DRAWS = ["int(@random() < 0.25)", "int(@random() * 3)", "int(@uniform(0, 4) > 3)"]

# Each is what comes before the loop, what a turn does with the number `d`, and what may then be tested or returned.
PARTS = [
    ("x = 0", "x += d", ["x", "x >= 2", "x % 2 == 0", "x * x", "abs(x - 2)"]),
    ("y = {draw}", "y = (y + d) % 3", ["y", "y == 0"]),
    ("n = 1", "n += 1", ["n", "n > 2", "n - 1", "2 * n"]),
    ("paid = 0.5", "paid = paid + d / 2 - 1", ["paid", "paid + 1", "paid < 0", "1 - paid"]),
    ("last, same = None, 0", "same += d == last\nlast = d", ["same", "last == 1", "same > 0"]),
    ("rolls = []", "rolls.append(d)", ["len(rolls)", "sum(rolls)", "rolls.count(1)", "rolls[-2:] == [1, 1]", "len(set(rolls))", "sum(rolls[:1])", "len(rolls) >= 2 and rolls[-1] == rolls[-2]"]),
    ("text = ''", "text += 'HT'[d % 2]", ["text.endswith('HT')", "text[-1:] == 'H'", "'HH' in text", "len(text)", "text.count('T')", "'TT' in text or 'HTH' in text"]),
    ("tails, run = 0, ''", "tails += d\nrun += 'HT'[d % 2]", ["tails", "run.endswith('TT')", "'HT' in run"]),
    ("coins = []", "coins.append('H' if d else 'T')", ["'HH' in ''.join(coins)", "coins.count('H')", "'T' in coins"]),
    ("seen = set()", "seen.add(d)", ["len(seen)", "2 in seen", "len(seen) == 2"]),
    ("urn = [1, 1]", "urn[d % 2] += 1", ["urn[0]", "max(urn) > 2"]),
    ("tally = dict()", "tally[d] = tally.get(d, 0) + 1", ["len(tally)", "tally.get(1, 0)"]),
    ("deck = [0, 1, 1, 2]\n@shuffle(deck)", "pass", ["deck[0]", "sum(deck[:2])", "deck.index(2)", "deck[-1]", "deck == sorted(deck)"]),
    ("pile = [0, 1, 2, 2]\n@shuffle(pile)\ncard = 0", "card = pile.pop()", ["card", "card == 2", "len(pile)"]),
    ("flips = [{draw} for _ in range(2)]", "pass", ["sum(flips)", "max(flips)", "flips.count(1)", "len(set(flips)) == len(flips)", "len(flips) != len(set(flips))", "2 not in flips"]),
    ("word = ''.join(@choice('HT') for i in range(3))", "pass", ["'HT' in word", "'HHH' not in word", "word.endswith('T')", "'' in word"]),
    ("sides = @choices('HT', k=3)\nline = ''.join(sides)", "pass", ["'TH' in line", "line[-1] == 'H'", "len(line)", "sides[-1] == 'T'"]),
]

LOOPS = [
    "for i in range(TURNS):\n{body}",
    "for i in range(1, 3):\n    if i == 2 and {test}: continue\n{body}",
    "for i in [2, 1, 0]:\n{body}\n    if {test}: break",
    "left = TURNS\nwhile left > 0 and not ({test}):\n    left -= 1\n{body}",
    "turns = 0\nwhile True:\n{body}\n    turns += 1\n    if turns == 3 or {test}: break",
    "turns = 0\nwhile turns < 2 and {draw}:\n    turns += 1\n{body}",
    "for i in range({draw}):\n{body}",
    "if {draw}:\n{body}",
]
RETURNING_LOOP = "for i in range(TURNS):\n{body}\n    if {test}: return {test}"

# Trials of another shape: a list is drawn whole, and then asked one or two things. Some of those depend on its order.
HANDS = [
    "hand = @sample(CARDS, 3)",
    "hand = @sample(CARDS + CARDS[:2], k=2)",
    "deck = list(CARDS[:5])\n@shuffle(deck)\nhand = deck[:3]",
    "hand = CARDS[1:5]\n@shuffle(hand)",
    "hand = [@choice(CARDS) for _ in range(3)]",
    "hand = @choices(CARDS[:4], k=4)",
    "hand = deal(2) + deal(1)",
    "hand = deal(2) + [CARDS[0]]",
    "hand = @sample(range(7), 3)",
    "hand = [@randint(0, 3) for _ in range(4)]",
    "hand = [@randrange(1, 7, 2) for _ in range(4)]",
    "hand = list(@choice([0, 0, 1, 5]) for _ in range(4))",
    "hand = list(range(4))\n@shuffle(hand)",
    "deck = [0, 1, 1]\n@shuffle(deck)\nfirst = deck[:1]\n@shuffle(deck)\nhand = first + deck[:2]",
    "hand = []\nfor i in range(4):\n    if @randint(0, 2) == 0:\n        hand.append(1)\n    else:\n        hand.append(0)",
    "hand = []\nfor i in range(4):\n    face = @randint(0, 2)\n    hand.append(face)",
    "deck = CARDS[:]\n@shuffle(deck)\nhand = [deck.pop(), deck.pop()]\nwhile deck and len(hand) < 3:\n    hand.append(deck.pop())",
]
OF_ANY_HAND = [
    "len(set(hand))",
    "len(set(hand)) < len(hand)",
    "max(Counter(hand).values())",
    "Counter(hand).most_common(1)[0][1]",
    "Counter(hand).most_common(1)[0][0] == max(hand)",
    "sorted(Counter(hand).values()) == [1, 2]",
    "hand.count(min(hand))",
    "hand == sorted(hand)",
    "hand[0] == max(hand)",
    "max(len(list(run)) for _, run in groupby(hand))",
    "len(set(hand + hand[:1]))",
    "sum(hand.count(item) for item in hand)",
]
OF_CARDS = [
    "len({suit for _, suit in hand}) == 1",
    "sum(card[0] for card in hand)",
    "sorted(Counter(rank for rank, suit in hand).values()) == [1, 2]",
    "any(card == (1, 'a') for card in hand)",
    "(2, 'b') in hand",
    "len([card for card in hand if card[1] == 'a'])",
    "len(set([card for card in hand if card[0] > 1]))",
    "[rank for rank, _ in hand][0]",
    "max(hand, key=lambda card: card[0])[1] == 'a'",
    "sum(6 // (rank - 1) for rank, _ in hand if rank > 1)",
    "len(set(hand) & HELD)",
    "points(hand)",
    "hand[1][0]",
    "sum(card[0] % 2 for card in hand[1:])",
    "hand[0] < hand[1]",
    "first_three(hand)",
    "pairs(hand)",
    "has_three(hand)",
    "last_rank(hand)",
    "''.join(suit for _, suit in hand).startswith('a')",
]
OF_NUMBERS = [
    "len(set(hand) & LUCKY)",
    "len(LUCKY.intersection(hand))",
    "set(hand) == LUCKY",
    "set(hand) <= LUCKY",
    "Counter(hand)[1]",
    "sum(n % 2 for n in hand)",
    "sum(sorted(hand)[1:])",
    "hand.count(1)",
    "len([n for n in hand if n in LUCKY])",
    "sum(n in hand for n in LUCKY)",
    "any(n == at for at, n in enumerate(hand))",
    "sum(hand[at] == at for at in range(3))",
    "sum(hand[at] == hand[0] for at in range(3))",
    "sum(max(hand[:end]) for end in (1, 2))",
    "max(accumulate(hand, lambda at, n: at + n - 2))",
    "longest(hand)",
    "commonest(hand)",
    "max(accumulate(@choices((-1, 1), k=3)))",
    "any(hand[at : at + 2] == [1, 1] for at in range(len(hand)))",
    "sum(hand[at] > hand[at - 1] for at in range(3))",
]
HELPERS = """from collections import Counter
from itertools import accumulate, groupby
CARDS = [(rank, suit) for rank in (1, 2, 3) for suit in 'ab']
HELD, LUCKY = set(CARDS[1:3]), set([0, 1, 5])
def deal(count):
    return @sample(CARDS, count)
def points(cards):
    total = 0
    for rank, suit in cards:
        if rank == 1:
            total += 4
        elif suit in 'a':
            total += rank
    return total
def pairs(cards):
    counts = dict()
    for card in cards:
        rank = card[0]
        counts[rank] = counts.get(rank, 0) + 1
    return list(counts.values()).count(2)
def has_three(cards):
    for card in cards:
        if card[0] == 3:
            return True
    return False
def first_three(cards):
    count = 0
    for card in cards:
        rank, suit = card
        if rank == 3 and card[1] != 'c':
            break
        count += 1
    return count
def last_rank(cards):
    for rank, _ in cards:
        last = rank
    return last
def draw_to(least, cards):
    total = 0
    while total < least:
        total += cards.pop()
    return total + len(cards)
def tallied(numbers):
    counts = dict()
    for n in numbers:
        if n in counts:
            counts[n] += 1
        else:
            counts[n] = 1
    return counts
commonest = lambda numbers: max(tallied(numbers).values())
def longest(numbers):
    best = run = 0
    for n in numbers:
        run = run + 1 if n else 0
        best = max(best, run)
    return best
"""
# Each goes through a hand of numbers in the trial's own code, and leaves `found`.
PASSES = [
    "found = 0\nfor n in hand:\n    found = 2 * found + n",
    "found = 0\nfor at in range(3):\n    if hand[at] == at:\n        found += 1",
    "found = 0\nfor at in range(2):\n    for again in range(2):\n        found += hand[at] == 1",
    "found = 0\nfor at in range(1, len(hand)):\n    found = found + 1 if hand[at] == hand[at - 1] else 0\n    if found == 2: break",
    "found = 0\nfor at in range(2):\n    found += hand[at + 1] * hand[0]",
    "found = 0\nfor again in range(2):\n    for n in hand:\n        found += n",
]

DEALS = ["draw_to(2, pile)", "pile.pop(0) - draw_to(1, cards=pile)", "draw_to(1, pile) + pile[-1]", "draw_to(2, [2, 0, 1]) + draw_to(1, pile)"]

# Two scores that rise, what ends their race, and what is asked of them.
RACE = "a, b, left = 0, {start}, 7\nwhile left > 0 and ({goes_on}):\n    left -= 1\n    if @randint(0, 1):\n        a += {rise}\n    else:\n        b += 1"
GOES_ON = ["max(a, b) < 2 or abs(a - b) < 2", "not (a >= 2 and a >= b + 2)", "a != 3 or b > 2", "abs(b - a) < TURNS", "a + b < 6", "min(a, b) - 1 <= 1"]
OF_RACES = ["a > b", "a - b", "a", "b == 2", "max(a, b) > TURNS", "3 <= a"]

FUNCTION = 'def play(bonus=0):\n    """One game."""\n{trial}\n    return bonus + ({result})\n'
REPEATS = [
    FUNCTION + "print(sum(play() for _ in range(N)) / N)",
    FUNCTION + "results = [play(bonus=1) for _ in range(N)]\nprint('mean:', sum(results) / len(results))",
    FUNCTION + "@seed(1)\nhits = 0\nfor k in range(N):\n    if play() >= 1:\n        hits += 1\nprint(hits / N)",
    FUNCTION + "def main():\n    total = 0\n    for _ in range(N):\n        total += play(2)\n    print(total / N)\nif __name__ == '__main__':\n    main()",
    FUNCTION + "def estimate(trials, bonus):\n    return sum(1 for _ in range(trials) if play(bonus) > 1) / trials\nprint(estimate(N, 1))",
    FUNCTION + "results = []\nfor _ in range(N):\n    results.append(play())\nprint(results.count(1) / N)",
    FUNCTION + "def mean(f, n, *more):\n    return sum(f(*more) for _ in range(n)) / n\nprint(mean(play, N, 2))",
    FUNCTION + "def share(event, n):\n    return sum(event() for _ in range(n)) / n\nprint(share(lambda: play() > 0, N))",
    FUNCTION + "tally = [0] * 99\nfor _ in range(N):\n    tally[int(play()) % 9 - 4] += 1\nprint((tally[-4] + sum(tally[96:]) - tally[0]) / N)",
    FUNCTION + "from collections import Counter\ntally = Counter(play() for _ in range(N))\nprint(sum(k * n for k, n in tally.items() if k != 1) / N)",
    FUNCTION + "tally = dict()\nfor _ in range(N):\n    k = play()\n    tally[k] = tally.get(k, 0) + 1\nprint(sum(tally[k] * k for k in tally) / N)",
    FUNCTION + "done, hits = 0, 0\nwhile done < N:\n    hits += play()\n    done += 1\nprint(hits / N)",
    FUNCTION + "results = list(map(play, [1] * N))\nprint(len(list(filter(lambda x: x > 1, results))) / len(results))",
    FUNCTION + "def games(n):\n    for _ in range(n):\n        yield play()\nprint(sum(x * x for x in games(N)) / N)",
    # `PER(a, b)` is `a / b`, whose limit is the ratio of their means.
    FUNCTION + "results = [play() for _ in range(N)]\nkept = [x for x in results if x]\nprint(PER(sum(kept), len(kept)))",
    FUNCTION + "seen = high = 0\nfor _ in range(N):\n    x = play()\n    if not x: continue\n    seen += 1\n    if x > 1: high += 1\nprint(PER(high, seen))",
    "kept = []\nfor _ in range(N):\n{trial}\n    if {result}: kept.append({result})\nprint(PER(sum(kept), len(kept)))",
    "total = 0\nfor _ in range(N):\n{trial}\n    total += {result}\nprint(total / N)",
    "purse = 0\nfor _ in range(N):\n{trial}\n    purse = purse - ({result})\nprint(purse / N)",
    "wins = 0\nfor k in range(N):\n{trial}\n    if {result}:\n        wins = wins + 1\nprint(wins / N)",
]


def loop_trial(chooser, may_return):
    """What comes before the function, the trial, and the lists from which its tests are picked."""
    pick, parts = chooser.choice, chooser.sample(PARTS, chooser.randint(1, 3))
    loop = pick(LOOPS + [RETURNING_LOOP] * may_return)
    body = "\n".join([f"d = {pick(DRAWS + FINE_DRAWS)}", *(part[1] for part in parts)])
    return "", "\n".join([*(part[0] for part in parts), loop.replace("{body}", indent(body))]), [part[2] for part in parts]


def hand_trial(chooser, _):
    if chooser.random() < 0.1:
        return HELPERS, f"pile = [2, 0, 1, 2, 0]\n@shuffle(pile)\nfound = {chooser.choice(DEALS)}", [["found"]]
    hand = chooser.choice(HANDS)
    own = OF_CARDS if "CARDS" in hand or "deal" in hand else OF_NUMBERS
    if own is OF_NUMBERS and chooser.random() < 0.2:
        return HELPERS, f"{hand}\n{chooser.choice(PASSES)}", [["found"]]
    return HELPERS, hand, [own, own, OF_ANY_HAND]


def race_trial(chooser, _):
    pick = chooser.choice
    return "", RACE.format(start=pick("01"), goes_on=pick(GOES_ON), rise=pick(["1", "2", "left % 2 == 0", "-1"])), [OF_RACES]


def indent(text):
    return textwrap.indent(text, "    ")


def write(chooser):
    pick = chooser.choice
    (imports, module), repeat = pick(IMPORTS), pick(REPEATS)
    helpers, trial, tests = pick([loop_trial] * 4 + [hand_trial] * 4 + [race_trial])(chooser, repeat.startswith(FUNCTION))
    result = pick(["{test}", "({test}) + ({test})"])
    text = f"{imports}\nN = 5000\nTURNS = 3\nFACES = (0, 1)\n{helpers}" + repeat.format(trial=indent(trial), result=result) + "\n"
    while "{draw}" in text or "{test}" in text:
        text = text.replace("{draw}", pick(DRAWS), 1).replace("{test}", pick(pick(tests)), 1)
    return text.replace("@", module)


def mean(text):
    move, printed = Move(), []
    code, names = prepare(text.replace("N = 5000", "N = 1"), move)
    run = lambda: exec(code, {**names, "PER": lambda *pair: pair, "print": lambda *values: printed.append(values[-1])})
    above = below = 0
    for _ in move.ways(run, 500):
        value, count = printed.pop() if "PER(" in text else (printed.pop(), 1)
        above, below = above + move.chance * value, below + move.chance * count
    return above / below


def main(seed, count):
    chooser = random.Random(seed)
    for text in (write(chooser) for _ in range(count)):
        try:
            print(json.dumps({"text": re.sub(r"PER\((.*), (.*)\)\)", r"\1 / \2)", text), "mean": str(mean(text))}))
        except (TooLarge, ZeroDivisionError):
            pass


main(*map(int, sys.argv[1:]))
