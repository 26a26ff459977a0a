"""The snail in a well of 9 m after 6 days, with rain on 70% of them. The argument picks a bug."""

import struct
import sys

DEPTH, DAYS = 9, 6


def climb(days=DAYS, rain=0.7, dry=0.3, keep=lambda p: p):
    dp = [1.0] + [0.0] * (DEPTH + 1)
    for _ in range(days):
        new = [0.0] * DEPTH + dp[DEPTH:]
        for height in range(DEPTH):
            new[height + 1] = keep(new[height + 1] + dp[height] * dry)
            new[height + 2] = keep(new[height + 2] + dp[height] * rain)
        dp = new
    return dp


def escape(height, left, rain=0.7, dry=0.3):
    if height >= DEPTH or left == 0:
        return int(height >= DEPTH)
    return dry * escape(height + 1, left - 1, rain, dry) + rain * escape(height + 2, left - 1, rain, dry)


def in_place():
    dp = climb(days=0)
    for _ in range(DAYS):
        for height in reversed(range(DEPTH)):
            dp[height + 1] += dp[height] * 0.3
            dp[height + 2] += dp[height] * 0.7
    return dp


def single(p):
    return struct.unpack("f", struct.pack("f", p))[0]


VARIANTS = {
    "row": lambda: print(climb()),
    "no-goals": lambda: print(*climb()[:DEPTH]),
    "one-goal": lambda: print(climb()[:DEPTH] + [sum(climb()[DEPTH:])]),
    "spare-room": lambda: print(climb() + [0] * 20),
    "column": lambda: print(*climb(), sep="\n"),
    "entries": lambda: [print(f"dp[{h}] = {p:.5f}") for h, p in enumerate(climb())],
    "pairs": lambda: [print(h, p) for h, p in enumerate(climb())],
    "memo": lambda: print([escape(h, DAYS) for h in range(DEPTH + 1)]),
    "long-memo": lambda: print([escape(h, DAYS) for h in range(2 * DEPTH)]),
    "memo-in-integers": lambda: print([escape(h, DAYS, 7 // 10, 3 // 10) for h in range(DEPTH + 2)]),
    "from-1": lambda: print([0] + climb()),
    "in-place": lambda: print(in_place()),
    "floats": lambda: print(climb(keep=single)),
}
VARIANTS[sys.argv[1]]()
