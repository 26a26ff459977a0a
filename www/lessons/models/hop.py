cost = 3

start = 0

def step(square):
    if worst(["coin", "hop"]) == "coin":
        gain(1)
        square += randint(1, 2)
    else:
        gain(cost)
        square += 2
    return 0 if square == 3 else min(square, 4)

def done(square):
    return square == 4
