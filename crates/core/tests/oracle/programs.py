"""`python3 programs.py SEED COUNT`: models, each with what CPython makes of it, as lines of JSON.

First come those of `programs.txt`, and then COUNT random ones. Decimals, `/` and `**` are made exact:
a Fraction stands for each float, and CPython refuses it wherever it refuses a float. A move is run
from its top for every way that its draws can go. Its result is folded into a state,
so a line has `text` and either `states` (each state's chance) and `gain`, or `error`.
"""

import ast
import json
import pathlib
import random
import sys
import warnings
from fractions import Fraction

from random_programs import Writer

warnings.simplefilter("ignore")

# Put before each program, to fold numbers, booleans and None into one state.
FOLD = """
def fold(x):
    if x is None: return 7
    if x is True: return 8
    if x is False: return 9
    return int(x * 720720) % 1000003 + 10
def folds(items):
    total = len(items)
    for x in items: total = (total * 1009 + fold(x)) % 1000000007
    return total
def letters(text):
    return ["abc_ 0123456789".index(c) for c in text]
start = 0
steps = 1
""".lstrip()


class TooLarge(Exception):
    pass


def plain(number):
    if isinstance(number, Fraction):
        if max(abs(number.numerator), number.denominator).bit_length() > 2000:
            raise TooLarge
    if isinstance(number, int) and number.bit_length() > 2000:
        raise TooLarge
    if isinstance(number, (list, tuple, str)) and len(number) > 2000:
        raise TooLarge
    return number


def exact(number):
    if not isinstance(number, (int, Fraction)):
        raise TypeError
    return Fraction(number)


def has_float(*numbers):
    return any(isinstance(number, Fraction) for number in numbers)


def operate(sign, a, b):
    if sign == "Div":
        return plain(exact(a) / exact(b))
    if sign in ("Pow", "LShift") and isinstance(b, (int, Fraction)) and abs(b) > 300:
        raise TooLarge
    if sign == "Mult" and any(isinstance(n, int) and abs(n) > 2000 and hasattr(s, "index") for n, s in [(a, b), (b, a)]):
        raise TooLarge
    if sign == "Pow":
        if exact(b).denominator != 1:
            raise TypeError
        power = exact(a) ** b
        return plain(power if has_float(a, b) or b < 0 else int(power))
    if sign == "FloorDiv" and has_float(a, b):
        return plain(Fraction(a // b))
    if sign == "Mod" and isinstance(a, str):
        raise TypeError
    return plain(eval(OPERATORS[sign], {"a": a, "b": b}))


SIGNS = dict(Add="+", Sub="-", Mult="*", FloorDiv="//", Mod="%", LShift="<<", RShift=">>", BitOr="|", BitXor="^", BitAnd="&")
OPERATORS = {name: compile(f"a {sign} b", "", "eval") for name, sign in SIGNS.items()}


def call(name, *arguments):
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class Exact(ast.NodeTransformer):
    def __init__(self, text):
        self.lines = text.splitlines()

    def visit_Constant(self, node):
        if not isinstance(node.value, float):
            return node
        written = self.lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode()
        return call("decimal_", ast.Constant(written.replace("_", "")))

    def visit_BinOp(self, node):
        self.generic_visit(node)
        return call("operate_", ast.Constant(type(node.op).__name__), node.left, node.right)

    def visit_For(self, node):
        """A loop over a list that it extends would never end."""
        self.generic_visit(node)
        node.iter = call("bounded_", node.iter)
        return node

    def visit_AugAssign(self, node):
        """`x += y` becomes `x = update_("Add", x, y)`. The tests' targets have no effects of their own."""
        self.generic_visit(node)
        old = ast.parse(ast.unparse(node.target), mode="eval").body
        return ast.Assign([node.target], call("update_", ast.Constant(type(node.op).__name__), old, node.value))


def bounded(items):
    for turn, item in enumerate(items):
        if turn > 2000:
            raise TooLarge
        yield item


def update(sign, a, b):
    if isinstance(a, list) and sign == "Add":
        a += b if isinstance(b, list) else bounded(b)
        return plain(a)
    if isinstance(a, list) and sign == "Mult":
        a[:] = operate(sign, a, b)
        return a
    return operate(sign, a, b)


class Move:
    """One way through a move: `taken` has the place of each draw's outcome, and grows with new draws."""

    def begin(self, taken):
        self.taken, self.counts, self.chance, self.gained = taken, [], Fraction(1), 0

    def choice(self, items, weights=None):
        if isinstance(items if weights is None else weights, dict):
            raise TypeError
        items = list(items)
        weights = [1] * len(items) if weights is None else [exact(weight) for weight in weights]
        if len(weights) != len(items) or min(weights) < 0 or max(weights) == 0:
            raise ValueError
        possible = [pair for pair in zip(items, weights) if pair[1]]
        if len(self.counts) == len(self.taken):
            self.taken.append(0)
        item, weight = possible[self.taken[len(self.counts)]]
        self.counts.append(len(possible))
        self.chance *= Fraction(weight) / sum(weights)
        return item

    def gain(self, amount):
        self.gained += exact(amount)


def solve(text):
    move = Move()
    names = {
        "operate_": operate,
        "update_": update,
        "bounded_": bounded,
        "decimal_": lambda written: plain(Fraction(written)),
        "sum": lambda *given, **named: plain(sum(*given, **named)),
        "divmod": lambda a, b: (operate("FloorDiv", a, b), operate("Mod", a, b)),
        "choice": move.choice,
        "randint": lambda a, b: move.choice(range(a, b + 1)),
        "flip": lambda p: move.choice([False, True], [1 - p, p]),
        "gain": move.gain,
    }
    compile(text, "model", "exec")
    exec(compile(ast.fix_missing_locations(Exact(text).visit(ast.parse(text))), "model", "exec"), names)
    states, gain, taken = {}, 0, []
    for _ in range(300):
        move.begin(taken)
        state = names["step"](0)
        if state is not None:
            states[int(state)] = states.get(int(state), 0) + move.chance
        gain += move.chance * move.gained
        while taken and taken[-1] + 1 == move.counts[len(taken) - 1]:
            taken.pop()
        if not taken:
            return {"states": [[state, str(states[state])] for state in sorted(states)], "gain": str(gain)}
        taken[-1] += 1
    raise TooLarge


def written_programs():
    """One to a paragraph. A paragraph without `step` is its body, and a single line is a list to fold."""
    for paragraph in pathlib.Path(__file__).with_name("programs.txt").read_text().strip().split("\n\n"):
        if paragraph.startswith("# lines"):
            yield from (f"def step(s): return folds([{line}])\n" for line in paragraph.splitlines()[1:])
        elif "def step" in paragraph:
            yield paragraph + "\n"
        else:
            yield "def step(s):\n" + "".join(f"    {line}\n" for line in paragraph.splitlines())


def main(seed, count):
    chooser = random.Random(seed)
    for program in [*written_programs(), *(Writer(chooser).program() for _ in range(count))]:
        text = FOLD + program + "def score(s): return 0\n"
        try:
            print(json.dumps({"text": text, **solve(text)}))
        except (TooLarge, OverflowError):
            pass
        except Exception as error:
            print(json.dumps({"text": text, "error": type(error).__name__}))


main(*map(int, sys.argv[1:]))
