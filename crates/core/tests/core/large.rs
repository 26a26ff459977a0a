//! Models of a judge's size: wide draws, very many steps, large sets of equations, and early refusals.

use fastrand::Rng;
use heatwalk_core::{Code, Run, export, work::finish};

use crate::{assert_close, in_slices, model, model_scene};

const LONG_WALK: &str = include_str!("../cases/models/long-walk.py");

fn answer(text: &str, keys: &[(&str, &str)]) -> f64 {
    finish(model(text, keys).value()).unwrap().to_f64()
}

fn written(text: &str, keys: &[(&str, &str)]) -> String {
    let run = model(text, keys);
    export::decimal(finish(run.value()).unwrap(), run.answer_kind(), export::float)
}

#[test]
fn the_largest_inputs_of_some_judges_are_answered() {
    assert_close(
        answer(include_str!("../cases/models/wide-draw.py"), &[]),
        0.000271787413941,
        1e-11,
    );
    assert_close(answer(include_str!("../cases/models/battle.py"), &[]), 0.8079031789347, 1e-11);
    let keys = [("ask", "paths"), ("mod", "1000000007"), ("params", "K=10**18")];
    assert_eq!(finish(model(LONG_WALK, &keys).residue()), Ok(183_157_429));
}

#[test]
#[ignore = "takes a few seconds, and 400 MB"]
fn so_are_those_with_millions_of_states_or_transitions() {
    let sushi = "start = 0, 0, 300\ndef step(a, b, c):\n    gain(1)\n    \
                 return choice([(a, b, c), (a - 1, b, c), (a + 1, b - 1, c), (a, b + 1, c - 1)], [300 - a - b - c, a, b, c])\n\
                 def done(a, b, c): return a + b + c == 0";
    assert_close(answer(sushi, &[]), 3137.385791, 1e-8);
    let keys = [("mod", "998244353"), ("params", "A=[200000-i for i in range(1,200000)]")];
    assert_eq!(
        finish(model(include_str!("../cases/models/sugoroku3.py"), &keys).residue()),
        Ok(963_355_087)
    );
}

/// All that a run tells of its states, in residues, with its answer and what its limit is like.
type Table = Result<(String, f64), Code>;

fn table(run: &Run) -> Table {
    let read = async {
        let (last, mut text) = (run.last_step().await?, String::new());
        for step in [0, 1, 2, last]
            .into_iter()
            .filter(|&step| step <= last && (step == last || !run.scene().fills()))
        {
            let layer = run.residue_states(step).await?;
            text += &format!(
                "{:?} {:?} {:?}\n",
                layer.states,
                layer.values,
                run.residue_totals(step).await?
            );
        }
        let (process, mut ways) = (run.process().await?, Vec::new());
        process.ways(0, 0, &mut ways);
        let mut ends =
            Vec::from_iter(ways.iter().map(|way| {
                (way.to.map(|to| process.variables(to)), format!("{:.9e}", way.weight))
            }));
        ends.sort();
        heatwalk_core::Result::Ok((
            format!("{text}{ends:?} {:?}", run.long_run().await?),
            run.value().await?.to_f64(),
        ))
    };
    in_slices(read, || ()).map_err(|error| error.code())
}

#[track_caller]
fn assert_same_tables(found: Table, expected: Table, case: &str) {
    match (found, expected) {
        (Ok((found, value)), Ok((expected, truth))) => {
            assert_eq!(found, expected, "{case}");
            assert!(value == truth || (value - truth).abs() <= 1e-11 * truth.abs(), "{case}");
        }
        (found, expected) => assert_eq!(found.err(), expected.err(), "{case}"),
    }
}

#[test]
fn a_wide_draw_gives_what_its_outcomes_give_one_by_one() {
    let moves = [
        "return min(x + DRAW, 150), y",
        "return (x + DRAW) % 70, y",
        "return (x + DRAW) % 64, 1 - y",
        "x -= DRAW\n    if x > -90: return x, y",
        "gain(x % 3)\n    return max(x - DRAW, -80), flip(0.5) + 0",
        "r = DRAW\n    gain(r > 20)\n    return (r, 0) if r > 9 else (x, 1)",
        "return y, min(DRAW, 55)",
        "return min(x + 2 * DRAW, 99) // 2, y",
        "gain(1 - 2 * y)\n    return abs(x - DRAW) % 97, 1 - y",
    ];
    let ends = ["False", "x >= 60", "x % 50 == 49 or x < -70", "y == 1 and x == 3"];
    let mut random = Rng::with_seed(25);
    for round in 0..108 {
        let (low, size) = (random.i32(-1..3), [47, 48, 49, 64, 80][round % 5]);
        let text = format!(
            "start = 0, 0\ndef step(x, y):\n    {}\ndef done(x, y): return {}\n",
            moves[round % moves.len()],
            random.choice(ends).unwrap()
        );
        let steps =
            if round == 1 { "20000" } else { random.choice(["2", "5", "inf", "inf"]).unwrap() };
        let view = random
            .choice(&["forward", "backward", "fill"][..2 + usize::from(steps == "inf")])
            .unwrap();
        let keys = [
            ("steps", steps),
            ("view", view),
            ("ask", random.choice(["value", "moves", "paths"]).unwrap()),
            ("mod", "998244353"),
        ];
        let [wide, listed] = [
            format!("randint({low}, {})", low + size - 1),
            format!("choice(range({low}, {}))", low + size),
        ]
        .map(|draw| table(&model(&text.replace("DRAW", &draw), &keys)));
        assert_same_tables(wide, listed, &format!("{text}{keys:?}"));
    }
}

#[test]
fn states_that_are_explored_in_batches_give_what_they_give_one_by_one() {
    let moves = [
        "return (x + randint(1, 3)) % 90, y",
        "gain(2)\n    return x + 1, (y + flip(0.25)) % 3",
        "gain(randint(-2, 1))\n    return x + flip(0.5) + 1, y",
        "if flip(ODDS[x % 4]): return None\n    return x + 1, y",
        "r = randint(1, 40)\n    gain(r % 2)\n    return (x + r % 23) % 95, y",
        "return (x + randint(1, 60 if x % 9 == 8 else 2)) % 120, y",
        "return (x + 1 + 2 * randint(0, 1_010 if x == 33 else 1)) % 91, y",
        "if x == 51: gain(sorted([x, y])[0])\n    return x + randint(1, 2), y",
        "return x + 1 + flip(0.5) * (t % 2), y",
        "a = best([1, 2, 5])\n    gain(a - 2)\n    return x + a + flip(0.5), y",
    ];
    let scores = ["x > 84", "x - 83 + y", "100 // (x - 3)", "ODDS[x % 4]"];
    let (mut random, mut answered) = (Rng::with_seed(26), 0);
    for round in 0..100 {
        let step = moves[round % moves.len()];
        let text = format!(
            "ODDS = [0.5, 0, 1 / 3, 1]\ndef start(): return randint(1, {}) - 1, 0\n\
             def step(x, y):\n    FIRST\n    {step}\n\
             def done(x, y):\n    FIRST\n    return x >= 80 or x % 20 == 19\n\
             def score(x, y):\n    FIRST\n    return {}\n",
            random.choice([1, 39, 40, 41, 44, 80]).unwrap(),
            random.choice(scores).unwrap()
        );
        let is_endless = random.bool() && !step.contains("(t %");
        let keys = [
            ("steps", if is_endless { "inf" } else { "4" }),
            ("view", random.choice(["forward", "backward"]).unwrap()),
            ("ask", random.choice(["value", "value", "moves", "paths"]).unwrap()),
            ("mod", "998244353"),
        ];
        // Only the general interpreter can sort, and it takes one state at a time.
        let [batched, single] = ["pass", "sorted([x, y])"]
            .map(|first| table(&model(&text.replace("FIRST", first), &keys)));
        answered += usize::from(batched.is_ok());
        assert_same_tables(batched, single, &format!("{text}{keys:?}"));
    }
    assert!(answered > 70, "{answered}");
}

#[test]
fn a_wide_draw_keeps_a_tiny_chance_beside_large_ones() {
    // Only 1,000 in a row, each time, comes so far: the differences of prefix sums would give 0.
    let text = "start = 0\nsteps = 30\ndef step(x): return x + randint(1, 1000)\ndef score(x): return x == 30000";
    assert_close(answer(text, &[]), 1e-90, 1e-13);
    assert_close(
        finish(model(text, &[("view", "backward")]).states(30)).unwrap().values[0].to_f64(),
        1e-90,
        1e-13,
    );
}

#[test]
fn squaring_gives_what_stepping_gives() {
    let text = "start = 0\ndef step(x):\n    gain(x == 1 or TIME < 0)\n    if not flip(1 / 9000): return (x + randint(0, 2)) % 4 + 4 * flip(1 / 7000)\n\
                def done(x): return x == 5\ndef score(x): return x";
    for (steps, view) in
        [("10000", "forward"), ("10001", "forward"), ("16385", "backward"), ("12345", "forward")]
    {
        for ask in ["value", "moves", "paths"] {
            let keys = [("steps", steps), ("view", view), ("ask", ask), ("mod", "1000000007")];
            // A model that reads the time is never squared.
            let [squared, stepped] =
                ["0", "t"].map(|time| model(&text.replace("TIME", time), &keys));
            let totals = |run: &Run| finish(run.residue_totals(run.answer_step())).unwrap();
            let from_start =
                |run: &Run| finish(run.residue_states(run.answer_step())).unwrap().values[0];
            assert_eq!(
                (totals(&squared), from_start(&squared)),
                (totals(&stepped), from_start(&stepped)),
                "{keys:?}"
            );
            assert_eq!(finish(squared.residue()), finish(stepped.residue()), "{keys:?}");
            let ratio = finish(squared.value()).unwrap() / finish(stepped.value()).unwrap();
            assert_close(ratio.to_f64(), 1.0, 1e-11);
        }
    }
}

#[test]
fn floats_stay_right_after_very_many_steps() {
    let far = [("steps", "1000000000000000000")];
    // A chain of two states settles at the ratio of its two chances to change.
    let weather =
        "start = 0\ndef step(x): return x ^ flip([1 / 3, 1 / 7][x])\ndef score(x): return x";
    assert_close(answer(weather, &far), 0.7, 1e-14);
    assert_close(
        answer("start = 0\ndef step(x):\n    if not flip(1e-18): return x", &far),
        (-1f64).exp(),
        1e-13,
    );
    assert_close(
        answer("start = 0\ndef step(x):\n    gain(randint(1, 6))\n    return 1 - x", &far),
        3.5e18,
        1e-13,
    );
    // Gains of both signs cancel, but for the last.
    let swing =
        "start = 0\nsteps = 10**18 - 1\ndef step(x):\n    gain((1 - 2 * x) / 3)\n    return 1 - x";
    assert_close(answer(swing, &[]), 1.0 / 3.0, 1e-14);
    assert_eq!(finish(model(swing, &[]).exact_value()).unwrap().to_string(), "1/3");
    let halving = "start = 0\ndef step(x):\n    if flip(0.5): return x";
    // 2^-20000 is 2.512388…e-6021.
    assert!(written(halving, &[("steps", "20000")]).starts_with("2.512388057699e-6021"));
    assert_eq!(written(halving, &far), "<1e-100000");
    assert_eq!(written(LONG_WALK, &[("ask", "paths"), far[0]]), ">1e100000");
}

#[test]
fn a_figure_of_very_many_steps_shows_the_first_and_then_the_last() {
    let run = model(LONG_WALK, &[("ask", "paths"), ("mod", "1000000007"), ("steps", "1e18")]);
    let last = finish(run.last_step()).unwrap();
    assert!(last <= 1001 && run.scene().is_jump(last) && !run.scene().is_endless());
    assert_eq!([2, last].map(|step| run.scene().step_name(step)), ["2", "1000000000000000000"]);
    // The first is the judge's first sample.
    assert_eq!([2, last].map(|step| finish(run.residue_after(step))), [Ok(6), Ok(183_157_429)]);
}

#[test]
fn decisions_may_go_on_for_more_steps_than_are_shown() {
    // With one move left, rest is worth 3 against work's 2. Before that, work always wins.
    let text = "start = 0\nsteps = 30000\ndef step(x):\n    if best('wr') == 'w':\n        gain(2)\n        return x\n    gain(3)";
    assert_close(answer(text, &[]), 60_001.0, 1e-14);
    assert_close(answer(text, &[("ask", "moves")]), 30_000.0, 1e-14);
}

#[test]
fn equations_are_solved_alike_in_dense_fronts_and_in_sparse_rows() {
    // Fronts take 200 states or more, and only while no chance falls below 1e-150.
    for (goal, up) in
        [(199, 0.4), (201, 0.4), (203, 0.5), (300, 0.6), (900, 0.4), (2500, 0.4), (2500, 0.5)]
    {
        let text = format!(
            "start = 3\ndef step(x): return x + (1 if flip({up}) else -1)\ndef done(x): return x in (0, {goal})\ndef score(x): return x > 0"
        );
        let (run, ratio) = (model(&text, &[]), (1.0f64 - up) / up);
        let logarithm = match up {
            0.5 => (3.0 / f64::from(goal)).log2(),
            0.4 => (ratio.powi(3) - 1.0).log2() - f64::from(goal) * ratio.log2(),
            _ => (1.0 - ratio.powi(3)).log2(),
        };
        let found = finish(run.value()).unwrap();
        assert_close(
            found.times_power_of_two(-logarithm as i32).to_f64(),
            logarithm.fract().exp2(),
            1e-11,
        );
        let ends = finish(run.states(Run::LIMIT)).unwrap();
        assert_close((ends.values[1] / found).to_f64(), 1.0, 1e-12);
    }
    // On a board whose edges turn it back, a walk spends time on each cell in proportion to its neighbours.
    let board = "start = 0, 0\ndef step(r, c):\n    near = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]\n    \
                 return choice([(a, b) for a, b in near if 0 <= a < 30 and 0 <= b < 21])\ndef score(r, c): return r == c == 0";
    let (run, ends) = (model(board, &[]), f64::from(2 * (29 * 21 + 30 * 20)));
    assert_close(finish(run.value()).unwrap().to_f64(), 2.0 / ends, 1e-12);
    assert_close(finish(run.states(Run::LIMIT)).unwrap().values[22].to_f64(), 4.0 / ends, 1e-12);
}

/// How many of the shortest slices the work takes until it is refused, and why it is.
fn refusal<T: std::fmt::Debug>(
    work: impl Future<Output = heatwalk_core::Result<T>>,
) -> (u32, String) {
    let mut slices = 0;
    let error = in_slices(work, || slices += 1).unwrap_err();
    assert_eq!(error.code(), Code::TooLarge, "{error}");
    (slices, error.to_string())
}

#[test]
fn a_size_that_can_be_foreseen_is_refused_early() {
    for (text, words) in [
        ("start = 0\ndef step(x): return x + randint(1, 100)", "x has reached"),
        (
            "start = 0, 0\ndef step(x, n): return randint(0, 5), n + 1\ndef done(x, n): return x == 5",
            "n has reached",
        ),
        (
            "start = 10**9\ndef step(x): return x - randint(1, 2)\ndef done(x): return x <= 0",
            "8000000 states",
        ),
        (
            "start = 0, 0\nsteps = 9000\ndef step(x, y): return x + randint(0, 1), y + randint(0, 1)",
            "states and transitions × steps",
        ),
    ] {
        let (slices, message) = refusal(model(text, &[]).value());
        assert!(slices < 2_000 && message.contains(words), "{text}\n{slices}: {message}");
    }
    let dice = model("start = 0\nsteps = 10000\ndef step(x): return x + randint(1, 6)", &[]);
    assert!(refusal(dice.exact_value()).0 < 30_000);
    // A move that can be repeated only until the walk is done is no reason.
    assert_close(
        answer(
            "start = 0\ndef step(x):\n    gain(1)\n    return x + 1\ndef done(x): return x == 99999",
            &[],
        ),
        99_999.0,
        1e-14,
    );
    let error =
        model_scene("start = 0\ndef step(x): return x", &[("steps", "1000000000000000001")])
            .unwrap_err();
    assert_eq!(error.code(), Code::TooLarge);
}
