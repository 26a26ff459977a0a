n = 6

start = 0

def step(total):
    return min(total + randint(1, 6), n)

def done(total):
    return total == n
