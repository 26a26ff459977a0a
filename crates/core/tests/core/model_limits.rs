//! Large models are solved to twelve digits, and those that are too large are refused with a reason.

use heatwalk_core::Code;

use crate::{
    assert_close,
    language::{answer, model, one_move},
};

#[track_caller]
fn assert_too_large(text: &str, parts: &[&str]) {
    let error = answer(text).unwrap_err();
    assert!(parts.iter().all(|part| error.to_string().contains(part)), "{text:.200}\n{error}");
    assert_eq!(error.code(), Code::TooLarge, "{error}");
}

#[test]
fn a_move_that_would_never_end_or_fill_the_memory_is_refused_at_its_line() {
    for (body, line, advice) in [
        ("while True: pass", 4, "Check that the loop ends"),
        ("while True: gain(1)", 4, "Check that the loop ends"),
        ("while True: x = ()", 4, "Check that the loop ends"),
        ("pass\nfor i in range(10**15): s += 1", 5, "too many operations: the limit"),
        ("return step(s)", 4, "Check that the recursion ends"),
        ("return len(list(enumerate('abc', 2**61 - 2)))", 4, "too many bits"),
        ("return 9 ** 9 ** 9", 4, "Use a smaller power"),
        ("return 1 << 10**30", 4, "Use a smaller power"),
        ("x = 3\nwhile True: x *= x", 5, "Use a smaller power"),
        ("return 1e999999", 4, "Use a smaller power"),
        ("x = [0] * 10**12", 4, "Use shorter lists"),
        ("x = list(range(10**12))", 4, "Use shorter lists"),
        ("x = 'ab'\nwhile True: x += x", 5, "Use shorter lists"),
        ("x = []\nwhile True: x.append(x)", 5, "Use shorter lists"),
        ("return randint(1, 10**9)", 4, "Draw from fewer values"),
        ("return randint(1, 10**30)", 4, "Draw from fewer values"),
        ("return choice(range(10**9))", 4, "Draw from fewer values"),
        ("while flip(0.5) == 0: s += 1", 4, "bound it with min(…)"),
        ("flips = [flip(0.5) for _ in range(60)]", 4, "a count of each kind"),
        ("x, y = [], []\nx.append(x); y.append(y)\nreturn x == y", 6, "nested too deeply"),
        ("x = []\nwhile True: x = zip(x)", 5, "nested too deeply"),
        (
            "x = y = 0\nfor _ in range(45): x, y = [x, x], [y, y]\nreturn x == y",
            6,
            "too many operations",
        ),
        ("return 'a' * 50000 + 'b' in 'a' * 100000", 4, "too many operations"),
    ] {
        assert_too_large(&one_move(body), &[&format!("line {line},"), advice]);
    }
    assert_too_large(&format!("while 1: pass\n{}", one_move("pass")), &["line 1,", "loop ends"]);
    let endless_score = format!("{}\ndef score(s):\n    while 1: pass", one_move("return s"));
    assert_too_large(&endless_score, &["line 6, with s=0", "loop ends"]);
}

#[test]
fn a_text_with_too_many_names_or_long_numbers_is_refused() {
    let names = String::from_iter((0..9_000).map(|at| format!("a{at}=0\n")));
    assert_too_large(&names, &["line 501,", "Use a list"]);
    assert_too_large(&"1e-4000\n".repeat(9_000), &["line 5,", "too many bits"]);
    assert_too_large(
        "start = 0\ndef step(a, b, c, d, e, f, g, h, i): pass",
        &["line 2,", "in a tuple"],
    );
}

/// Wasm has a stack of 1 MB, and smaller frames than a test's build.
#[test]
fn no_depth_of_nesting_overflows_half_a_megabyte_of_stack() {
    let shapes = [
        ("(", ")"),
        ("[", "]"),
        ("abs(", ")"),
        ("{1: ", "}"),
        ("sum(1 for x in [", "])"),
        ("(1 | 1 ^ 1 & 1 << 1 + 1 * - - - ", ")"),
        ("-", ""),
        ("not ", ""),
        ("1 ** ", ""),
        ("1 if s else ", ""),
        ("", " + 1"),
        ("", ".bit_count()"),
    ];
    let check = move || {
        for (open, close) in shapes {
            let nested =
                |depth| one_move(&format!("x = {}(1){}", open.repeat(depth), close.repeat(depth)));
            let deepest = (1..300).take_while(|&depth| model(&nested(depth)).is_ok()).last();
            assert!(deepest.is_some_and(|depth| depth >= 15), "{open}{close}: {deepest:?}");
            assert_too_large(&nested(2_500), &["line 4,", "Give its parts names"]);
        }
        let blocks =
            String::from_iter((0..300).map(|depth| format!("{}if s:\n", " ".repeat(depth))));
        assert_too_large(&one_move(&blocks), &["nested too deeply"]);
        let clauses = format!("x = [1 {}]", "for x in [1] ".repeat(2_500));
        assert_too_large(&one_move(&clauses), &["nested too deeply"]);
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_state_that_never_stops_growing_is_refused_with_its_variable() {
    let growing = "start = 0, 0\ndef step(side, sum): return flip(0.5) + 0, sum + 2";
    assert_too_large(growing, &["8000000 states", "sum has reached", "min(…) or done"]);
    let doubling = "start = 1\ndef step(stake): return 2 * stake";
    assert_too_large(doubling, &["line 2, with stake=", "too many bits", "16384"]);
}

#[test]
fn the_advice_on_too_many_states_fits_how_they_grow() {
    let refusal = |text: &str| {
        answer(text)
            .unwrap_err()
            .to_string()
            .replace("the model has more than 8000000 states. ", "")
    };
    // These are foreseen once there are 32,768 states.
    assert_eq!(
        refusal(
            "start = 0, 0\ndef step(h, rolls): return (h + 1) * flip(1/2), rolls + 1\ndef done(h, rolls): return h == 2"
        ),
        "rolls has reached 10923, rising by 1 on every move. If it only counts the moves, take it out of the state and \
         call gain(1) on each move. Otherwise use smaller numbers"
    );
    assert_eq!(
        refusal("start = 9\ndef step(x): return x - 2\ndef done(x): return x == 0"),
        "done has not been true for any state so far, so check its condition. x has fallen to -65525. If it can \
         fall for ever, bound it with max(…) or done. Otherwise use smaller numbers"
    );
    assert_eq!(
        refusal("start = 10**7\ndef step(c): return c - 1 if c else None"),
        "Use smaller numbers"
    );
}

#[test]
#[ignore = "takes half a minute"]
fn so_is_one_whose_size_cannot_be_foreseen() {
    let turning = "start = 0, 0\ndef step(side, sum): return 1 - side, sum + 2";
    assert_too_large(turning, &["8000000 states", "sum has reached 16000000", "min(…) or done"]);
    let wide = "start = 0\ndef step(total): return total + randint(1, 40) + total % 2";
    assert_too_large(wide, &["transitions", "total has reached", "min(…) or done"]);
    let timed = "start = 0\nsteps = 10000\ndef step(heads): return heads + flip(1 / (t + 2))";
    assert_too_large(timed, &["pairs of a state and a step", "heads has reached", "fewer steps"]);
}

#[test]
#[ignore = "takes half a minute"]
fn two_million_states_and_twenty_million_transitions_are_allowed() {
    let text = "n = 2_000_010\nstart = 0\ndef done(total): return total == n\n\
                def step(total):\n    gain(1)\n    return min(total + randint(1, 10), n)";
    // By renewal theory, a die with mean m takes n / m + E[X (X - 1)] / (2 m²) rolls.
    assert_close(answer(text).unwrap(), 2_000_010.0 / 5.5 + 33.0 / 60.5, 1e-10);
}

#[test]
fn a_long_move_pauses_whatever_it_spends_its_time_on() {
    // Each does about ten million simple things, and a slice has room for a few hundred thousand.
    for body in [
        "for i in range(3_000_000): s = i",
        "x = randint(1, 1000)\nfor i in range(3_000): s = i",
        "x = [0] * 100_000\nfor i in range(100): s = x.count(1)",
        &format!("x = [0] * 100_000\n{}", "s = sum(x)\n".repeat(100)),
        &format!("x = randint(1, 3_000)\n{}", "s += 1\n".repeat(3_000)),
    ] {
        let (run, mut pauses) = (model(&one_move(body)).unwrap(), 0);
        crate::in_slices(run.value(), || pauses += 1).unwrap();
        assert!(pauses >= 30, "{body:.60} paused {pauses} times");
    }
}

#[test]
fn a_million_small_terms_add_up_to_twelve_digits() {
    // From a memo in CPython, which adds only three terms at a time.
    let bag = include_str!("../cases/models/coin-bag.py").replace("31, 41, 59", "1, 1, 1");
    assert_close(answer(&bag).unwrap(), 169.886_237_410_388, 1e-13);
    let odd = format!("{}\ndef score(s): return s", one_move("return randint(1, 1_000_000) % 2"));
    assert_close(answer(&odd).unwrap(), 0.5, 1e-14);
}
