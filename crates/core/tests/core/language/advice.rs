//! What an error tells its reader to do is true, and doing it leaves the answer as it is.

use std::process::Command;

use super::{answer, assert_refused, one_move};

fn error(body: &str) -> String {
    answer(&one_move(body)).unwrap_err().to_string()
}

/// The code that a model cannot use, and what it is told to write instead.
fn replacement(body: &str) -> (String, String) {
    let error = error(body);
    let advice =
        error.split_once("a model cannot use ").and_then(|(_, rest)| rest.strip_suffix(" instead"));
    let (what, instead) = advice.and_then(|own| own.rsplit_once(": write ")).expect(&error);
    (what.to_owned(), instead.to_owned())
}

/// Runs both pieces of each pair in CPython, on many values, and prints the pairs that differ in
/// what they give or leave behind.
const COMPARE: &str = r#"
import ast, json, sys
from fractions import Fraction
from math import ceil, floor
def run(code, number, i):
    items = [3, 2, 5, 2, 0, 4]
    names = dict(globals(), items=items, x=number, i=i, a=i, b=2, more=[7], pairs=[(1, 2)], d={1: 5, 0: 6}, f=lambda x: x % 2)
    *first, last = ast.parse(code).body
    try:
        exec(ast.unparse(first), names)
        value = eval(ast.unparse(last), names) if isinstance(last, ast.Expr) else exec(ast.unparse(last), names)
    except (ValueError, TypeError, AttributeError):
        return "error"
    if hasattr(value, "__iter__"):
        value = sorted(value) if isinstance(value, (set, dict)) else list(value)
    return value, items, names["x"]
cases = [(x, i) for x in [-2.5, -1.5, -1.2, 0, 0.5, 1.5, 2, 2.5, 2.7, 5] for i in range(-3, 4)]
for what, instead in json.loads(sys.argv[1]):
    if any(run(what, *case) != run(instead, *case) for case in cases):
        print(what, "is not", instead)
"#;

#[test]
fn a_replacement_does_in_cpython_what_it_replaces() {
    let functions = "float Fraction pow floor ceil round bool bin set dict map filter";
    let methods = "pop remove insert clear sort reverse copy extend keys values items";
    let functions = functions.split(' ').map(|name| format!("{name}(s)"));
    let methods = methods.split(' ').map(|name| format!("s.{name}()"));
    let others = ["del s", "max(s, key=s)", "min(s, key=s)", "sorted(s, key=s)"].map(String::from);
    let pairs =
        Vec::from_iter(functions.chain(methods).chain(others).map(|body| replacement(&body)));
    let arguments = ["-c", COMPARE, &serde_json::to_string(&pairs).unwrap()];
    let output = Command::new("python3").args(arguments).output().expect("python3 is needed");
    assert_eq!(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()), "");

    for (_, instead) in pairs {
        let names = "items, x, i, a, b, more, pairs, d = [3, 2], 2, 1, 1, 2, [7], [(1, 2)], {1: 5}";
        let text =
            format!("{}\ndef f(x): return x", one_move(&format!("{names}\n{instead}\nreturn s")));
        assert_eq!(answer(&text), Ok(1.0), "{instead}");
    }
}

#[test]
fn a_replacement_of_a_draw_has_its_chances() {
    for (name, then, mean) in [
        // Of the 6 orders of three items, or the 6 ordered pairs of them, one is asked for.
        ("shuffle", "\ngain(items == [2, 3, 1])", 1.0 / 6.0),
        ("sample", "\ngain((a, b) == (3, 1))", 1.0 / 6.0),
        ("choices", " == [3, 3] and gain(1)", 0.25),
        ("uniform", " and gain(1)", 0.25),
        ("randrange", " == 4 and gain(1)", 0.25),
    ] {
        let names = "items, weights, k, a, b, x = [1, 2, 3], [1, 1, 2], 2, 1, 5, 2";
        let instead = replacement(&format!("{name}(s)")).1;
        let found = answer(&one_move(&format!("{names}\n{instead}{then}"))).unwrap();
        crate::assert_close(found, mean, 1e-15);
    }
}

#[test]
fn what_may_change_the_answer_is_not_said_to_be_left_out() {
    for (body, ending) in [
        ("s.popleft()", ".popleft: its methods are append, bit_count, count, get, index, join"),
        (
            "rng.randint(1, 6)",
            ".randint: its methods are append, bit_count, count, get, index, join",
        ),
        ("return s.real", "cannot use .real"),
        ("from numpy.random import randint", "cannot use import numpy"),
        ("from random import gauss", "cannot use gauss"),
        ("with s: pass", "cannot use with"),
        ("raise s", "cannot use raise"),
        ("return s @ s", "cannot use @"),
        ("return f'{s}'", "cannot use f\"…\""),
    ] {
        assert!(error(body).ends_with(ending), "{}", error(body));
    }
}

#[test]
fn a_near_miss_suggests_the_name() {
    for (body, place, meant) in [
        ("return randInt(1, 6)", (4, 12), "randint"),
        ("return rand_int(1, 6)", (4, 12), "randint"),
        ("return random.randInt(1, 6)", (4, 12), "randint"),
        ("from random import choise", (4, 24), "choice"),
        ("return filp(0.5)", (4, 12), "flip"),
        ("return Step(s)", (4, 12), "step"),
        ("return len(enumarate([]))", (4, 16), "enumerate"),
        ("[].apend(s)", (4, 5), "append"),
        ("total = 1; return totl", (4, 23), "total"),
        ("return S", (4, 12), "s"),
        ("return none", (4, 12), "None"),
        ("retrun s", (4, 5), "return"),
        ("If s: pass", (4, 5), "if"),
    ] {
        assert_refused(&one_move(body), place, &format!("did you mean {meant}?"));
    }
    for body in ["return x", "return roll()", "return banana"] {
        assert!(error(body).ends_with("is not defined"), "{}", error(body));
    }
}

#[test]
fn only_a_loop_with_no_way_out_is_said_not_to_end() {
    let top_level =
        |code| answer(&format!("n = 0\n{code}\n{}", one_move("pass"))).unwrap_err().to_string();
    for code in [
        "for i in range(10**9): n += 1",
        "while n < 10**9: n += 1",
        "while True:\n n += 1\n if n == 10**9: break",
        "n = sum(i for i in range(10**9))",
    ] {
        assert!(
            top_level(code).contains("too many operations: the limit is"),
            "{}",
            top_level(code)
        );
    }
    for code in ["while True: n += 1", "def f(): pass\nwhile 1:\n f()\n for i in [1]: break"] {
        assert!(top_level(code).contains("Check that the loop ends"), "{}", top_level(code));
    }
}
