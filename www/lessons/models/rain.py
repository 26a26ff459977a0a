days = 10
rain = 0.75
depth = 15

start = 0
steps = days

def step(rainy_days):
    return rainy_days + flip(rain)

def score(rainy_days):
    return rainy_days >= depth - days
