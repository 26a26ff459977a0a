start = 0
steps = 10

def step(matched):
    if choice("HT") == "H":
        return min(matched + 1, 2)
    return 3 if matched == 2 else 0

def done(matched):
    return matched == 3

def label(matched):
    return "HHT"[:matched] or "–"
