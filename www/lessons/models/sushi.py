dishes = 3

start = 0, dishes

def step(ones, twos):
    empty = dishes - ones - twos
    pieces = choice([0, 1, 2], [empty, ones, twos])
    if pieces == 1:
        return ones - 1, twos
    if pieces == 2:
        return ones + 1, twos - 1
    return ones, twos

def done(ones, twos):
    return ones + twos == 0
