"""`python3 programs.py SEED COUNT`: models, each with what CPython makes of it, as lines of JSON.

First come those of `programs.txt`, and then COUNT random ones. A move's result is folded into a state,
so a line has `text` and either `states` (each state's chance) and `gain`, or `error`.
"""

import json
import pathlib
import random
import sys

from exact_python import Move, TooLarge, prepare
from random_programs import Writer

# Put before each program, to fold numbers, booleans and None into one state.
FOLD = """
def fold(x):
    if x is None: return 7
    if x is True: return 8
    if x is False: return 9
    return int(x * 720720) % 1000003 + 10
def folds(items):
    total = len(items)
    for x in items: total = (total * 1009 + fold(x)) % 1000000007
    return total
def letters(text):
    return ["abc_ 0123456789".index(c) for c in text]
def codes(x):
    return folds([ord(c) for c in str(x)])
start = 0
steps = 1
""".lstrip()

IMPORTS = """
import collections, copy, functools, heapq, itertools, math, operator, random, statistics
from collections import Counter, defaultdict, deque
""".lstrip()


def solve(text, most_ways):
    move, states, gain = Move(), {}, 0
    code, names = prepare(text, move)
    exec(code, names)
    for state in move.ways(lambda: names["step"](0), most_ways):
        if state is not None:
            states[int(state)] = states.get(int(state), 0) + move.chance
        gain += move.chance * move.gained
    return {"states": [[state, str(states[state])] for state in sorted(states)], "gain": str(gain)}


def written_programs():
    """One to a paragraph. A paragraph without `step` is its body, and a single line is a list to fold,
    by its items under "# lines" and by how it is printed under "# texts"."""
    for paragraph in pathlib.Path(__file__).with_name("programs.txt").read_text().strip().split("\n\n"):
        if paragraph.startswith("# texts"):
            yield from (f"{IMPORTS}def step(s): return codes([{line}])\n" for line in paragraph.splitlines()[1:])
        elif paragraph.startswith("# lines"):
            yield from (f"def step(s): return folds([{line}])\n" for line in paragraph.splitlines()[1:])
        elif "def step" in paragraph:
            yield paragraph + "\n"
        else:
            yield IMPORTS + "def step(s):\n" + "".join(f"    {line}\n" for line in paragraph.splitlines())


def main(seed, count):
    chooser = random.Random(seed)
    written = [(program, 3000) for program in written_programs()]
    for program, most_ways in written + [(Writer(chooser).program(), 300) for _ in range(count)]:
        text = FOLD + program + "def score(s): return 0\n"
        try:
            print(json.dumps({"text": text, **solve(text, most_ways)}))
        except (TooLarge, OverflowError):
            pass
        except Exception as error:
            print(json.dumps({"text": text, "error": type(error).__name__}))


main(*map(int, sys.argv[1:]))
