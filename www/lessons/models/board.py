jumps = {
    1: 38, 4: 14, 9: 31, 21: 42, 28: 84,
    36: 44, 51: 67, 71: 91, 80: 100,
    16: 6, 47: 26, 49: 11, 56: 53, 62: 19,
    64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
}

start = 0

def step(square):
    to = square + randint(1, 6)
    if to > 100:
        return square
    return jumps.get(to, to)

def done(square):
    return square == 100

def place(square):
    row, col = divmod(square - 1, 10)
    return 9 - row, 9 - col if row % 2 else col

def label(square):
    return square

def ground(square):
    return jumps.get(square)
