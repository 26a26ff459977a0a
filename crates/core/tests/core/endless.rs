//! Walks with no end, and decisions.

use heatwalk_core::{Cell, Code, Reason, Run, work::finish};

use crate::{assert_close, cases};

fn run(keys: &[(&str, &str)]) -> Run {
    Run::new(heatwalk_core::parse(keys.iter().copied()).unwrap())
}

fn model(text: &str, keys: &[(&str, &str)]) -> Run {
    run(&[&[("problem", "model"), ("model", text)], keys].concat())
}

fn number(fraction: &str) -> f64 {
    let (above, below) = fraction.split_once('/').unwrap_or((fraction, "1"));
    above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()
}

/// Both the fraction and the float.
#[track_caller]
fn assert_answer(run: &Run, expected: &str) {
    let text = run.scene().keys().get("model").unwrap_or_default();
    assert_eq!(finish(run.exact_value()).unwrap().to_string(), expected, "{text}");
    let (float, wanted) = (finish(run.nearest_value()).unwrap(), number(expected));
    assert!(
        float == wanted || (float - wanted).abs() <= 1e-12 * wanted.abs(),
        "{float} is not {expected}\n{text}"
    );
}

fn states(run: &Run) -> Vec<String> {
    Vec::from_iter(
        finish(run.exact_states(Run::LIMIT)).unwrap().values.iter().map(ToString::to_string),
    )
}

#[test]
fn grid_walks_have_their_reference_values() {
    let moves = |keys: &[_]| run(&[&[("steps", "inf"), ("ask", "moves")], keys].concat());
    assert_answer(&moves(&[("size", "3")]), "4/3");
    assert_answer(&moves(&[("size", "8")]), "101338/51901");
    assert_answer(&moves(&[("problem", "snail"), ("depth", "5")]), "809/256");
    assert_answer(&run(&[("steps", " Infinity")]), "0");
    assert_eq!(
        heatwalk_core::parse([("problem", "robot"), ("steps", "inf")]).unwrap_err().code(),
        Code::Unsupported
    );
}

#[test]
fn the_gambler_is_ruined_as_the_closed_form_says() {
    let keys = [
        ("problem", "walk"),
        ("size", "1x11"),
        ("moves", "0,1:2 0,-1:3"),
        ("pits", "0,0"),
        ("goals", "0,10"),
        ("start", "0,3"),
        ("steps", "inf"),
    ];
    assert_answer(&run(&keys), "2432/58025");
    let backward = run(&[&keys[..], &[("view", "backward")]].concat());
    let limit = finish(backward.layer(finish(backward.last_step()).unwrap())).unwrap();
    for money in 1..10 {
        assert_close(
            limit.chance(Cell::new(0, money)),
            (1.5f64.powi(money) - 1.0) / (1.5f64.powi(10) - 1.0),
            1e-13,
        );
    }
    let fair =
        "start = 300\ndef step(m): return m + choice([-1, 1])\ndef done(m): return m in (0, 1000)";
    assert_answer(&model(fair, &[("ask", "moves")]), "210000");
}

#[test]
fn the_coupon_collector_needs_n_times_a_harmonic_number() {
    let text = "n = 6\nstart = 0\ndef step(have):\n gain(1)\n return have + (randint(1, n) > have)\ndef done(have): return have == n";
    assert_answer(&model(text, &[]), "147/10");
    let harmonic: f64 = (1..=500).map(|k| 1.0 / f64::from(k)).sum();
    assert_close(
        finish(model(text, &[("params", "n=500")]).nearest_value()).unwrap(),
        500.0 * harmonic,
        1e-12,
    );
}

#[test]
fn a_board_of_ten_thousand_cells_is_solved_to_twelve_digits() {
    let keys = [
        ("problem", "walk"),
        ("size", "100"),
        ("moves", "cross"),
        ("edge", "stay"),
        ("goals", "0,0"),
        ("start", "50,50"),
        ("steps", "inf"),
        ("ask", "moves"),
    ];
    assert_close(finish(run(&keys).nearest_value()).unwrap(), 112_363.372_738_8, 1e-11);
}

#[test]
fn closed_classes_share_the_walk_in_the_long_run() {
    // From 0 it joins the ring 1, 2 with chance 1/4, or else the ring 3, 4, 5.
    let text = "start = 0\ndef step(s): return [1 if flip(1/4) else 3, 2, 1, 4, 5, 3][s]\ndef score(s): return s";
    let run = model(text, &[]);
    assert_eq!(states(&run), ["1/8", "1/8", "1/4", "1/4", "1/4"]);
    assert_answer(&run, "27/8");
    assert_answer(&model(text, &[("ask", "moves")]), "inf");
    assert_eq!(finish(run.last_step()).unwrap(), 13);
}

#[test]
fn gains_that_go_on_for_ever_are_infinite_unless_they_cancel() {
    let looping = |gains: &str| {
        model(&format!("start = 0\ndef step(s):\n gain({gains})\n return (s + 1) % 3"), &[])
    };
    assert_answer(&looping("s"), "inf");
    assert_answer(&looping("-s"), "-inf");
    assert_answer(&looping("[0.1, 0.2, -0.3 + 1e-30][s]"), "inf");
    // The sums are 0.1, 0.3 and 0 in turn.
    assert_answer(&looping("[0.1, 0.2, -0.3][s]"), "2/15");
    let two_fates =
        "def start(): return choice([1, -2], [2, 1])\ndef step(s):\n gain(s)\n return s";
    assert_answer(&model(two_fates, &[]), "0");
}

#[test]
fn paths_round_a_loop_are_infinitely_many_if_they_score() {
    let paths = |text: &str| model(text, &[("ask", "paths")]);
    assert_answer(
        &paths("start = 0\ndef step(s): return randint(0, 1)\ndef done(s): return s"),
        "inf",
    );
    // One path is on 0 and one on 1 after every move.
    let leaking = paths("start = 0\ndef step(s): return None if s else randint(0, 1)");
    assert_answer(&leaking, "2");
    assert_eq!(states(&leaking), ["1", "1"]);
    let deciding = paths("start = 0\nsteps = 2\ndef step(s): return best([0, 1])");
    assert_eq!(finish(deciding.value()).unwrap_err().code(), Code::Unsupported);
}

#[test]
fn random_problems_have_storms_answers_and_long_runs_near_them() {
    for case in cases(include_str!("../cases/storm.jsonl")) {
        let (text, exact) = (case["model"].as_str().unwrap(), case["exact"].as_str().unwrap());
        let endless = model(text, &[("mod", "1000000007")]);
        assert_answer(&endless, exact);
        let long = finish(model(text, &[("steps", "4000")]).nearest_value()).unwrap();
        if exact == "inf" {
            assert!(
                long > finish(model(text, &[("steps", "2000")]).nearest_value()).unwrap() + 0.01,
                "{text}"
            );
            assert_eq!(finish(endless.residue()).unwrap_err().reason, Reason::InfiniteResidue);
        } else {
            assert!((long - number(exact)).abs() <= 1e-4 * number(exact), "{long}\n{text}");
            let (above, below) = exact.split_once('/').unwrap_or((exact, "1"));
            let [above, below] =
                [above, below].map(|part| part.parse::<u128>().unwrap() % 1_000_000_007);
            assert_eq!(
                u128::from(finish(endless.residue()).unwrap()) * below % 1_000_000_007,
                above,
                "{text}"
            );
        }
    }
}

#[test]
fn a_tie_between_waiting_and_finishing_is_decided_for_finishing() {
    let text = "start = 0\ndef step(s): return best([0, 1])\ndef done(s): return s == 1";
    assert_answer(&model(text, &[]), "1");
    assert_answer(&model(text, &[("ask", "moves")]), "1");
    // With an end, waiting is the first option that attains the answer until the last move.
    assert_answer(&model(text, &[("ask", "moves"), ("steps", "5")]), "5");
    assert_answer(&model(&text.replace("best", "worst"), &[("ask", "moves")]), "inf");
}

#[test]
fn of_equal_options_the_first_that_can_end_is_taken() {
    let decisions = |text: &str| {
        let names =
            finish(model(text, &[("view", "backward")]).state_decisions(Run::LIMIT)).unwrap();
        Vec::from_iter(names.into_iter().map(Option::unwrap_or_default))
    };
    let ending = "\nstart = 0\ndef done(s): return s == 3";
    assert_eq!(
        decisions(&format!("def step(s): return s + best([0, 1, 3 - s]){ending}")),
        ["1", "1", "1", ""]
    );
    // Going back first would close a loop, so only the last state gives that up.
    let ring = format!("def step(s): return best([(s + 1) % 3, 3]){ending}");
    assert_eq!(decisions(&ring), ["1", "2", "3", ""]);
}

#[test]
fn a_board_too_large_for_no_end_is_refused_by_its_size() {
    let error =
        finish(run(&[("size", "500"), ("steps", "inf"), ("ask", "moves")]).value()).unwrap_err();
    assert_eq!((error.key.as_str(), error.code()), ("size", Code::TooLarge));
    assert!(error.to_string().contains("use a smaller board"), "{error}");
}

#[test]
fn a_tiny_chance_on_every_move_is_no_tie() {
    let text = "start = 0\ndef step(s):\n if best([0, 1]) == 0: return 1 if flip(0.5) else None\n return flip(1e-15)\ndef done(s): return s == 1";
    assert_answer(&model(text, &[]), "1");
}

#[test]
fn decisions_with_an_end_depend_on_the_moves_left() {
    // The textbook's die that may be rolled three times, and the same with t in place of a counter.
    let text = "start = 0\nsteps = 3\ndef step(face):\n if face and best(['keep', 'roll']) == 'keep': return face\n return randint(1, 6)\ndef score(face): return face";
    assert_answer(&model(text, &[]), "14/3");
    assert_answer(&model(&text.replace("if face and", "if t and"), &[]), "14/3");
    assert_answer(&model(text, &[("steps", "0")]), "0");
    assert_eq!(
        finish(model(text, &[("steps", "inf")]).value()).unwrap_err().reason,
        Reason::ScoreWithoutEnd
    );
}

#[test]
fn negative_gains_are_solved_only_if_never_ending_is_infinitely_bad() {
    // It may go round 0 and 1 for the two gains, or pay 2 to finish from 1.
    let round = |gains: &str| {
        let text = format!(
            "start = 0\ndef step(s):\n to = 1 if s == 0 else best([0, 2])\n gain(-2 if to == 2 else {gains}[s])\n return to\ndef done(s): return s == 2"
        );
        model(&text, &[])
    };
    assert_answer(&round("[-1, -1]"), "-3");
    assert_answer(&round("[1, -3]"), "-1");
    for gains in ["[0, 0]", "[1, -1]", "[3, -1]"] {
        assert_eq!(
            finish(round(gains).value()).unwrap_err().reason,
            Reason::HarmlessLoop,
            "{gains}"
        );
    }
    assert_answer(&model("start = 0\ndef step(s):\n gain(best([-1, -2]))\n return s", &[]), "-inf");
}

#[test]
fn a_residue_exists_wherever_the_prime_leaves_the_denominator() {
    // The pivot is 5/6, but both ways out have the factor 5, so the answer is 1/2.
    let text =
        "start = 0\ndef step(s): return choice([0, 1, None], [2, 5, 5])\ndef done(s): return s";
    assert_eq!(finish(model(text, &[("mod", "5")]).residue()).unwrap(), 3);
    assert_eq!(
        finish(model(text, &[("mod", "2")]).residue()).unwrap_err().reason,
        Reason::DividesDenominator
    );
    let backward = model(text, &[("mod", "5"), ("view", "backward")]);
    assert_eq!(finish(backward.residue_states(Run::LIMIT)).unwrap().values, [Some(3), Some(1)]);
}

#[test]
fn every_problem_has_residues() {
    // 1/16, 3/4 and 15/16, modulo 1000000007.
    for (keys, residue) in [
        (&[("size", "3"), ("steps", "2")][..], 562_500_004),
        (&[("problem", "robot"), ("steps", "2")], 750_000_006),
        (&[("problem", "snail"), ("depth", "3"), ("steps", "2")], 437_500_004),
    ] {
        for prime in ["1000000007", "1e9+7", "10^9 + 7", "1,000,000,007"] {
            assert_eq!(
                finish(run(&[keys, &[("mod", prime)]].concat()).residue()).unwrap(),
                residue
            );
        }
    }
    let cells =
        finish(run(&[("size", "3"), ("steps", "1"), ("mod", "7")]).residue_cells(1)).unwrap();
    assert_eq!(cells, [0, 0, 0, 0, 0, 1, 0, 1, 0].map(Some));
    for wrong in ["1", "1000000008", "2147483659", "-7", "two", "9e99"] {
        assert_eq!(heatwalk_core::parse([("mod", wrong)]).unwrap_err().reason, Reason::NotPrime);
    }
}
