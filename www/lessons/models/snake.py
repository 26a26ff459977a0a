start = 0

def step(square):
    square = min(square + randint(1, 2), 4)
    return 0 if square == 3 else square

def done(square):
    return square == 4
