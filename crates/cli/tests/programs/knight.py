"""The knight on a 5x5 board from (0, 1), after 3 moves. The argument picks a bug or a format."""

import csv
import json
import pprint
import sys
from fractions import Fraction

N, ROW, COL, K = 5, 0, 1, 3
MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def neighbours(r, c):
    return [(r + dr, c + dc) for dr, dc in MOVES if 0 <= r + dr < N and 0 <= c + dc < N]


def forward(start=(ROW, COL), moves=K, one=1.0, share=lambda p: p / 8):
    dp = [[one * 0] * N for _ in range(N)]
    dp[start[0]][start[1]] = one
    for _ in range(moves):
        new = [[one * 0] * N for _ in range(N)]
        for r in range(N):
            for c in range(N):
                for nr, nc in neighbours(r, c):
                    new[nr][nc] += share(dp[r][c])
        dp = new
    return dp


def survival(r, c, left):
    return 1.0 if left == 0 else sum(survival(*to, left - 1) for to in neighbours(r, c)) / 8


def in_place(update, start=(ROW, COL)):
    dp = forward(start, moves=0)
    for _ in range(K):
        for r in range(N):
            for c in range(N):
                update(dp, r, c)
    return dp


def push(dp, r, c):
    for nr, nc in neighbours(r, c):
        dp[nr][nc] += dp[r][c] / 8


def push_and_clear(dp, r, c):
    push(dp, r, c)
    dp[r][c] = 0


def pull(dp, r, c):
    dp[r][c] = sum(dp[nr][nc] for nr, nc in neighbours(r, c)) / 8


def rows(write, between=" "):
    return "\n".join(between.join(map(write, row)) for row in forward())


VARIANTS = {
    "list": lambda: print(forward()),
    "named": lambda: print("dp", K, forward()),
    "pprint": lambda: pprint.pprint(forward(), width=20),
    "json": lambda: print(json.dumps({"k": K, "dp": forward()}, indent=2)),
    "row-lists": lambda: [print(r, row) for r, row in enumerate(forward())],
    "rounded": lambda: print([[round(p, 3) for p in row] for row in forward()]),
    "flat": lambda: print(*sum(forward(), [])),
    "csv": lambda: csv.writer(sys.stdout, quoting=csv.QUOTE_ALL).writerows(forward()),
    "tabs": lambda: print(rows(repr, "\t")),
    "percents": lambda: print(rows("{:.1%}".format)),
    "exponents": lambda: print(rows("{:.2E}".format)),
    "fractions": lambda: [print(*row) for row in forward(one=Fraction(1))],
    "fraction-reprs": lambda: print(forward(one=Fraction(1))),
    "transposed": lambda: print([[forward()[x][y] for x in range(N)] for y in range(N)]),
    "one-move-short": lambda: print(forward(moves=K - 1)),
    "start-from-1": lambda: print(forward(start=(ROW + 1, COL + 1))),
    "paths": lambda: print(forward(one=1, share=lambda p: p)),
    "backward": lambda: print([[survival(r, c, K) for c in range(N)] for r in range(N)]),
    "floor-division": lambda: print(forward(share=lambda p: p // 8)),
    "push-in-place": lambda: print(in_place(push)),
    "push-and-clear": lambda: print(in_place(push_and_clear)),
    "pull-in-place": lambda: print(in_place(pull)),
    "pull-from-centre": lambda: print(in_place(pull, (2, 2))),
    "divided-by-7": lambda: print(forward(share=lambda p: p / 7)),
}
VARIANTS[sys.argv[1]]()
