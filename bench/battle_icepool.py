"""`python battle_icepool.py`: the dice battle of 30 against 30 in icepool, which is exact, printed as JSON."""

import json
import time
from functools import cache

from icepool import d6, map


@cache
def losses(attacking, defending):
    """The attacker's and the defender's, in one round."""

    def compare(x, y):
        wins = [p > q for p, q in zip(reversed(x), reversed(y))]
        return wins.count(False), wins.count(True)

    return map(compare, d6.pool(attacking).expand(), d6.pool(defending).expand(), star=False)


def step(a, d):
    if a == 1 or d == 0:
        return a, d
    return losses(min(3, a - 1), min(2, d)).map(lambda own, other: (a - own, d - other))


start = time.process_time()
ends = map(step, (30, 30), repeat="inf")
won = ends.marginals[1].probability(0)
print(json.dumps({"value": float(won), "took": 1000 * (time.process_time() - start)}))
