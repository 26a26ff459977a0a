//! What to write in place of the parts of Python that a model cannot use.
//!
//! Advice is followed to the letter, so it is given only where that leaves the answer as it is.

use crate::Mistake;

/// Names, methods and keywords, each with how it is used and the code that does the same.
const REPLACEMENTS: &[(&str, &str, &str)] = &[
    ("random", "random() < p", "flip(p)"),
    ("uniform", "uniform(a, b) < x", "flip((x - a) / (b - a))"),
    ("randrange", "randrange(a, b)", "randint(a, b - 1)"),
    ("choices", "choices(items, weights, k=k)", "[choice(items, weights) for _ in range(k)]"),
    (
        "sample",
        "a, b = sample(items, 2)",
        "rest = list(items); i = randint(0, len(rest) - 1); a = rest[i]; rest[i:i + 1] = []; b = choice(rest)",
    ),
    (
        "shuffle",
        "shuffle(items)",
        "for i in range(len(items)): j = randint(0, i); items[i], items[j] = items[j], items[i]",
    ),
    ("float", "float(x)", "x / 1"),
    ("Fraction", "Fraction(a, b)", "a / b"),
    ("pow", "pow(a, b)", "a ** b"),
    ("floor", "floor(x)", "int(x // 1)"),
    ("ceil", "ceil(x)", "-int(-x // 1)"),
    ("round", "round(x)", "int((x + 0.5) // 1) - (x % 2 == 0.5)"),
    ("bool", "bool(x)", "(True if x else False)"),
    ("bin", "bin(x).count(\"1\")", "x.bit_count()"),
    ("set", "set(items)", "{x: True for x in items}"),
    ("dict", "dict(pairs)", "{key: value for key, value in pairs}"),
    ("map", "map(f, items)", "(f(x) for x in items)"),
    ("filter", "filter(f, items)", "(x for x in items if f(x))"),
    ("input", "n = int(input())", "n = …"),
    ("true", "true", "True"),
    ("false", "false", "False"),
    ("null", "null", "None"),
    ("lambda", "lambda", "def"),
    ("global", "global name", "def step(…, name)"),
    ("try", "try", "if"),
    ("del", "del items[i]", "items[i:i + 1 or None] = []"),
    ("pop", "x = items.pop()", "x = items[-1]; items[-1:] = []"),
    ("remove", "items.remove(x)", "i = items.index(x); items[i:i + 1] = []"),
    ("insert", "items.insert(i, x)", "items[i:i] = [x]"),
    ("clear", "items.clear()", "items[:] = []"),
    ("sort", "items.sort()", "items[:] = sorted(items)"),
    ("reverse", "items.reverse()", "items[:] = items[::-1]"),
    ("copy", "items.copy()", "items[:]"),
    ("extend", "items.extend(more)", "items += more"),
    ("keys", "d.keys()", "list(d)"),
    ("values", "d.values()", "[d[key] for key in d]"),
    ("items", "d.items()", "[(key, d[key]) for key in d]"),
    ("&&", "&&", "and"),
    ("||", "||", "or"),
    ("!", "!", "not"),
    (":=", "f(x := value)", "x = value; f(x)"),
];

/// The modules whose names, if a model has them too, mean the same in it.
const HARMLESS_MODULES: &str = "collections fractions functools itertools math sys typing";

/// Why a model cannot use this, if it is something that people are known to try.
pub(crate) fn known(what: &str) -> Option<Mistake> {
    match what {
        "print" | "assert" => Some(Mistake::Remove(what.to_owned())),
        "@" | "async" | "await" | "class" | "import" | "nonlocal" | "raise" | "with" | "yield" => {
            Some(Mistake::Unsupported(what.to_owned()))
        }
        _ => {
            let row = REPLACEMENTS.iter().find(|(name, ..)| *name == what);
            row.map(|&(_, usage, instead)| replace(usage, instead))
        }
    }
}

/// The mistake of importing a module other than `random`.
pub(crate) fn import(module: &str) -> Mistake {
    let is_harmless = HARMLESS_MODULES.split(' ').any(|own| own == module);
    let mistake = if is_harmless { Mistake::Remove } else { Mistake::Unsupported };
    mistake(format!("import {module}"))
}

/// The mistake of giving `key=` to this function. Of items with equal keys, Python takes the first.
pub(crate) fn key(function: &str) -> Option<Mistake> {
    let instead = match function {
        "max" => "keys = [f(x) for x in items]; items[keys.index(max(keys))]",
        "min" => "keys = [f(x) for x in items]; items[keys.index(min(keys))]",
        "sorted" => "[x for _, _, x in sorted((f(x), i, x) for i, x in enumerate(items))]",
        _ => return None,
    };
    Some(replace(&format!("{function}(items, key=f)"), instead))
}

pub(crate) fn replace(what: &str, instead: &'static str) -> Mistake {
    Mistake::Replace(what.to_owned(), instead)
}
