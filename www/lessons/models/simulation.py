from random import choice

def trial():
    streak = 0
    for _ in range(10):
        side = choice("HT")
        streak = streak + 1 if side == "H" else 0
        if streak == 3:
            return True
    return False

wins = sum(trial() for _ in range(1000))
print(wins / 1000)
