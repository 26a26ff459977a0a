names = ["TT", "HT", "TH", "HH", "HHH"]

start = 0
steps = 10

def step(last):
    flips = names[last] + choice("HT")
    return names.index(flips if flips == "HHH" else flips[1:])

def done(last):
    return names[last] == "HHH"

def label(last):
    return names[last]
