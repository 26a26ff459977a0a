start = 0
steps = 10

def step(streak):
    return streak + 1 if flip(1 / 2) else 0

def done(streak):
    return streak == 3
