def $outcomes(move, *state):
  # Runs the move once for each way that its draws can go.
  global $todo, $picks, $drawn, $odds, $gained
  $todo, found = [[]], []
  while $todo:
    $picks, $drawn, $odds, $gained = $todo.pop(), 0, 1, 0
    to = move(*state)
    found.append((to, $odds, $gained))
  return found

def choice(items, weights=None):
  global $drawn, $odds
  items = list(items)
  weights = [1] * len(items) if weights is None else list(weights)
  if $drawn == len($picks):
    first, *others = [i for i, w in enumerate(weights) if w > 0]
    $todo.extend($picks + [i] for i in others)
    $picks.append(first)
  i = $picks[$drawn]
  $drawn += 1
  $odds *= weights[i] / sum(weights)
  return items[i]

def randint(a, b):
  return choice(range(a, b + 1))

def flip(p):
  return choice([False, True], [1 - p, p])

def gain(x):
  global $gained
  $gained += x
