"""Random models. Most are well typed, and brackets are often left out, so that precedence decides."""

NUMBERS = "0 1 2 3 4 5 7 10 -1 -2 -3 -7 True False 1 2 3".split()
FRACTIONS = "0.5 2.25 1e-3 .1 (1/3) (-7/2) 1.5e1 (1/4294967297) 2.0 0.0 (4/2) 1e20".split()
LONG = "2147483648 4294967296 9223372036854775807 (-9223372036854775807-1) 3037000500 (10**25) (-3**50) 0xff".split()
COMPARISONS = "< <= > >= == !=".split()


class Writer:
    def __init__(self, chooser):
        self.chooser, self.pick = chooser, chooser.choice
        self.numbers, self.lists = ["n", "m"], ["top"]
        self.in_step = self.has_helper = False

    def fill(self, templates, depth):
        """Each `$` and a letter in a template stands for a random piece of that kind."""
        kinds = {
            "n": self.number,
            "l": self.list,
            "i": self.items,
            "c": self.condition,
            "s": self.text,
            "k": lambda _: self.pick("0 1 -1 2 -2 1 0 3".split()),
            "b": lambda _: self.pick(["", "", "0", "1", "2", "-1", "-2", "9", "-9", "None"]),
            "o": lambda _: self.pick("+ - * + - * + - // % / & | ^".split()),
            "r": lambda _: self.pick(COMPARISONS),
            "v": lambda _: self.pick("abc"),
            "w": lambda _: self.pick(["xs", "ys"]),
            "x": self.with_loop_variable,
            "g": self.iterator,
            "h": lambda _: self.pick("gh"),
        }
        first, *rest = self.pick(templates).split("$")
        return first + "".join(kinds[part[0]](depth - 1) + part[1:] for part in rest)

    def with_loop_variable(self, depth):
        self.numbers = self.numbers + ["i"] * 4
        written = self.number(depth)
        self.numbers = self.numbers[:-4]
        return written

    def number(self, depth):
        if self.chooser.random() < 0.004:
            return self.pick(["None", "[1]", "(1, 2)", "'a'"])
        if depth <= 0 or self.chooser.random() < 0.15:
            return self.pick(self.pick([NUMBERS] * 6 + [self.numbers] * 8 + [FRACTIONS, LONG]))
        templates = ["$n $o $n"] * 6 + [
            "($n $o $n)", "-$n", "+$n", "~int($n)", "($n) ** $k", "-2 ** $k", "2 ** $k ** 2", "(int($n) << 3)",
            "(int($n) << 62)", "(int($n) >> 1)", "($c)", "($n if $c else $n)", "($n or $n)", "($n and $n)",
            "abs($n)", "int($n)", "len($l)", "len($s)", "max($n, $n)", "min($n, $n, $n)", "sum($i)", "sum($l, $n)",
            "max($i, default=$n)", "min($l + [1])", "($l + [1, 2, 3, 4])[$k]", "$l.count($n)", "($l + [2]).index(2)",
            "divmod($n, $n or 3)[$k % 2]", "int($n).bit_count()", "$s.count($s)", "{1: $n, $n: 2}.get($n, $k)",
            "{i: $x for i in $i}.get($n, 0)", "folds($l)", "folds(letters($s))", "{($k, 1): $n}.get((0, True), 5)",
        ]  # fmt: skip
        if self.has_helper:
            templates += ["helper($n)", "helper(b=$n, a=$n)"]
        if self.in_step:
            templates += ["sum($g)", "max($g, default=0)", "noted(log, $n)", "min($x for i in $l + [1])", "len(log)"]
        if self.in_step and depth == 1:
            templates += ["flip(1/3)", "randint(-1, 1)", "choice([$n, $n], [1, 0.5])", "choice(xs + [1])", "d.get(1, 2)"]
        return self.fill(templates, depth)

    def condition(self, depth):
        if depth <= 0:
            return self.number(0)
        templates = [
            "$n $r $n", "$n $r $n", "$n $r $n $r $n", "not $c", "$c and $c", "$c or $c", "($c)", "$n", "$n in $i",
            "$n not in $l", "$l $r $l", "tuple($l) $r tuple($l)", "$s $r $s", "$s in $s", "any($x for i in $i)",
            "all($x for i in $i)", "all($i)", "any($l)", "not $l", "not $s", "$n is None", "$n is not None",
        ]  # fmt: skip
        return self.fill(templates, depth)

    def list(self, depth):
        if depth <= 0:
            return self.pick(self.lists * 2 + ["[]", "[1, 2, 3]", "[3, -1, 2, 0, 2]"])
        templates = [
            "[$n, $n]", "[$n, $n, $n]", "($l + $l)", "($l * $k)", "$l[$b:$b]", "$l[$b:$b:-1]", "$l[$b:$b:$k or -3]",
            "list($i)", "sorted($i)", "sorted($l, reverse=True)", "[$x for i in $i]", "[$x for i in $l if $x]",
            "[$x + j for i in $l for j in [1, $x]]", "[$x * j for i, j in zip($l, $l)]",
            "[$x - j for i, j in enumerate($l, $k)]",
        ]  # fmt: skip
        return self.fill(templates, depth)

    def items(self, depth):
        templates = [
            "$l", "$l", "range($k, 5)", "range(4, $k, -2)", "range(-3, 9, 2)[$b:$b:$k or 1]", "reversed($l)",
            "($n, $n)", "tuple($l)", "{$n: 1, $n: 2}",
        ]  # fmt: skip
        return self.fill(templates + ["$g"] * (4 if self.in_step else 0), depth)

    def iterator(self, depth):
        """Its items depend on when they are made, and `log` shows how many have been."""
        if depth <= 0:
            return self.pick("gh")
        templates = [
            "$h", "$h", "(noted(log, $x) for i in $i)", "(i + $v for i in $w if i not in log)", "reversed($w)",
            "(i * j for i, j in zip($g, $g))", "(i - j for i, j in enumerate($g))", "later($w, log, $n)",
            "(noted(log, i + j) for i in $l for j in $g)", "(i + flip(0.5) for i in [$v, 2])",
            "[(i + j for j in $w) for i in range(3)][$k % 3]",
        ]  # fmt: skip
        return self.fill(templates, depth)

    def text(self, depth):
        templates = ["'a'", "''", '"abcab"', "'ab' 'c'", "'aa'"]
        return self.fill(templates + (["($s + $s)", "($s * $k)", "$s[$b:$b]", "$s[::-1]"] if depth > 0 else []), depth)

    def block(self, depth, in_loop=False):
        lines = []
        for _ in range(self.chooser.randint(1, 3)):
            lines += self.statement(depth, in_loop)
        return ["    " + line for line in lines]

    def statement(self, depth, in_loop):
        kind = self.chooser.random() if depth > 0 else 1
        if kind < 0.15:
            lines = [self.fill(["if $c:"], 3), *self.block(depth - 1, in_loop)]
            for head in self.pick([[], ["else:"], ["elif $c:"], ["elif $c:", "else:"]]):
                lines += [self.fill([head], 2), *self.block(depth - 1, in_loop)]
            return lines
        if kind < 0.3:
            heads = ["for $v in list($i)[:4]:", "for $v, $v in enumerate($w[:3]):", "for $v in reversed($w):"]
            heads += ["for $v in $g:", "for $v, $v in zip($g, $l):", "for $v, $v in enumerate($g):"]
            return [self.fill(heads, 2), *self.block(depth - 1, True)]
        if kind < 0.35:
            turn = f"turn{depth}"
            return [f"{turn} = 0", f"while {turn} < 3:", f"    {turn} += 1", *self.block(depth - 1, True)]
        templates = [
            "$v = $n", "$v = $n", "$v $o= $n", "$v, $v = $n, $n", "$v = $v = $n", "($v, $v), $v = [$n, $n], $n",
            "$w = list($l)", "$w = $w", "$w.append($n)", "$w += [$n]", "if $w: $w[-1] = $n", "if $w: $w[0] $o= $n",
            "d[$n] = $n", "d[$k] = d.get($k, 0) + $n", "gain($n)", "if $c: return folds([$n])", "pass",
            "$v = choice($w + [1])", "$v = flip(0.25)", "$h = $g", "$h = $g", "$w += $g", "$w[$b:$b] = $i",
        ]  # fmt: skip
        return [self.fill(templates + (["if $c: break", "if $c: continue"] if in_loop else []), self.pick([2, 3]))]

    def program(self):
        lines = [f"n, m = {self.pick(NUMBERS)}, {self.pick(NUMBERS + FRACTIONS)}", "top = [2, n, 5]"]
        self.numbers += ["a", "b"]
        lines += ["def helper(a, b=n):", self.fill(["    if $c: return $n"], 2), self.fill(["    return $n"], 3)]
        lines += ["def noted(log, x):", "    log.append(x)", "    return x"]
        lines += ["def later(items, log, by):", "    made = (noted(log, x + by) for x in items)", "    by += 1", "    return made"]
        self.numbers, self.lists = self.numbers + ["c"], ["top", "xs", "ys"]
        self.in_step = self.has_helper = True
        lines += ["def step(s):", "    a, b, c, xs, ys, d = 1, -4, 6, [1, 2], [0], {}", "    log = []"]
        iterators = ["    g = h = reversed([3, 0, 1, 2])", "    g = h = (noted(log, i + a) for i in [3, 0, 1, 2])"]
        lines += [self.pick(iterators), *self.block(2)]
        lines += [self.fill(["    return folds([a, b, c, $n] + xs + ys + log + list(d) + [d[key] for key in d])"], 4)]
        return "\n".join(lines) + "\n"
