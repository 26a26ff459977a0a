//! Options that are nearly equal and amounts that nearly cancel, on both sides of each precision.

use heatwalk_core::{Reason, export::wide_float, work::finish};
use num_bigint::BigInt;
use proptest::prelude::*;

use crate::{assert_close, model, seeded};

/// Decimal digits on both sides of a float's 53 bits, and of 102, 256, 1,024 and so on to 8,192.
const DIGITS: [u32; 16] =
    [3, 12, 14, 17, 20, 33, 60, 80, 290, 320, 590, 630, 1_200, 1_250, 2_430, 2_500];

fn answer(text: &str, keys: &[(&str, &str)]) -> f64 {
    finish(model(text, keys).value()).unwrap_or_else(|error| panic!("{error}\n{text}")).to_f64()
}

#[test]
fn the_better_coin_is_taken_however_little_it_changes_the_chance() {
    let ruin = include_str!("../cases/wrong-results/ruin-choice.py");
    for n in [20, 198, 200, 202, 300, 1_000] {
        // The textbook's duration of gambler's ruin, with the coin of 0.7.
        let (size, ratio) = (f64::from(n), 3.0f64 / 7.0);
        let win = (1.0 - ratio.powi(n / 2)) / (1.0 - ratio.powi(n));
        let moves = answer(ruin, &[("params", &format!("n={n}")), ("ask", "moves")]);
        assert_close(moves, (size * win - size / 2.0) / 0.4, 1e-12);
    }
    let heads = include_str!("../cases/wrong-results/better-coin.py");
    for n in [5, 60, 198, 199, 200, 201, 700] {
        let flips = answer(heads, &[("params", &format!("n={n}"))]);
        assert_close(flips, (0.6f64.powi(-n) - 1.0) / 0.4, 1e-12);
    }
    let exit = include_str!("../cases/wrong-results/quick-exit.py");
    for steps in [20, 999, 1_000, 1_001, 5_000] {
        assert_close(
            answer(exit, &[("steps", &steps.to_string()), ("ask", "moves")]),
            1.0 / 0.9,
            1e-12,
        );
    }
}

/// The second option is better by `10^-(digits × rounds)`, or else equal, and it takes one more move.
fn close_call(digits: u32, rounds: u32, bonus: u32) -> String {
    format!(
        "start = 0\ndef done(s): return s < 0\ndef step(s):\n    if s == 0:\n        gain(1/3)\n        \
         return best([-1, 1])\n    if s > {rounds}:\n        gain({bonus})\n        return -1\n    \
         return s + 1 if flip(1e-{digits}) else -1"
    )
}

#[test]
fn an_option_that_is_better_in_a_late_digit_is_taken_and_an_equal_one_is_not() {
    let sizes =
        DIGITS.map(|digits| (digits, 1)).into_iter().chain([(2_400, 2), (2_600, 2), (3_000, 6)]);
    for (digits, rounds) in sizes {
        for steps in ["inf", "9"] {
            let keys = [("ask", "moves"), ("steps", steps)];
            let longer = 2.0 + 0.1f64.powi(digits as i32);
            assert_close(answer(&close_call(digits, rounds, 1), &keys), longer, 1e-12);
            assert_close(answer(&close_call(digits, rounds, 0), &keys), 1.0, 1e-12);
        }
    }
}

#[test]
fn options_too_close_for_the_longest_numbers_are_refused() {
    let run = model(&close_call(3_000, 8, 1), &[("ask", "moves")]);
    assert_eq!(finish(run.value()).unwrap_err().reason, Reason::TooClose);
}

#[test]
fn the_best_worth_is_found_even_where_the_better_option_is_not() {
    for steps in ["inf", "12"] {
        assert_close(answer(&close_call(3_000, 8, 1), &[("steps", steps)]), 1.0 / 3.0, 1e-13);
    }
    // Each of three stages is tried until it is passed, with the likelier coin, and a try may end the walk.
    let stages = "start = 0\ndef done(s): return s == 3\ndef step(s):\n    p = best([0.2, 0.5])\n    \
                  return s + 1 if flip(p) else None if flip(0.5) else s";
    assert_close(answer(stages, &[]), (2.0f64 / 3.0).powi(3), 1e-13);

    // The order of the two kinds of try hardly matters, so that options differ by less than 1e-100.
    let steps = 300;
    let mut worth = vec![vec![0.0; steps + 2]; steps + 2];
    for made in (0..=steps).rev() {
        for (a, b) in (0..=made).flat_map(|a| (0..=made - a).map(move |b| (a, b))) {
            let tries = |chance: f64, won: f64| chance * won + (1.0 - chance) * worth[a][b];
            let best = tries(0.6, worth[a + 1][b]).max(tries(0.55, worth[a][b + 1]));
            worth[a][b] = if made == steps { a.min(b) as f64 } else { best };
        }
    }
    let pairs = "start = 0, 0\ndef score(a, b): return min(a, b)\ndef step(a, b):\n    \
                 return (a + flip(0.6), b) if best([0, 1]) else (a, b + flip(0.55))";
    assert_close(answer(pairs, &[("steps", &steps.to_string())]), worth[0][0], 1e-13);
}

#[test]
fn what_is_left_when_scores_cancel_has_all_of_its_digits() {
    for digits in DIGITS {
        for (rest, truth) in [("1", 1.0 / 3.0), ("0", 0.0), ("-1/7", -1.0 / 21.0)] {
            let scored = format!(
                "start = 0\nsteps = 1\ndef step(s): return flip(1/3)\n\
                 def score(s): return 2 * 10**{digits} + {rest} if s else -10**{digits}"
            );
            let gained = format!(
                "start = 0\ndef done(s): return s == 2\ndef step(s):\n    \
                 gain(10**{digits} + ({rest}) / 3 if s else -10**{digits})\n    return s + 1"
            );
            for text in [scored, gained] {
                let backward = model(&text, &[("view", "backward")]);
                let last = finish(backward.last_step()).unwrap();
                let start = backward
                    .value_in(
                        &finish(backward.states(last)).unwrap(),
                        &[0],
                        heatwalk_core::WideFloat::ZERO,
                    )
                    .unwrap()
                    .to_f64();
                for found in [answer(&text, &[]), start] {
                    assert!((found - truth).abs() <= 1e-13 * truth.abs(), "{found}\n{text}");
                }
            }
        }
    }
}

#[test]
fn a_chance_below_the_range_of_floats_keeps_its_value() {
    for digits in [249, 251, 299, 301, 330, 400, 3_000] {
        let rare = format!("start = 0\nsteps = 2\ndef step(s): return s + flip(3e-{digits})\n");
        assert_close(
            answer(&format!("{rare}def score(s): return s * 10**{digits}"), &[]),
            6.0,
            1e-13,
        );
        let twice = finish(model(&format!("{rare}def score(s): return s == 2"), &[]).value());
        assert_eq!(wide_float(twice.unwrap()), format!("9e-{}", 2 * digits));
    }
}

/// A state's options. Each goes to its first target with a chance of `(tenths + nudge / 10^digits) / 10`.
type Options = Vec<(u32, i32, [usize; 2])>;

/// The value and the expected moves, from the textbook DP in whole numbers. The first best option is taken.
fn by_value_iteration(states: &[Options], digits: u32, steps: u32) -> [f64; 2] {
    let unit = BigInt::from(10).pow(digits);
    let (total, mut scale) = (&unit * 10, BigInt::from(1));
    let is_won = |state: usize| BigInt::from(u8::from(state == states.len()));
    let mut layer =
        Vec::from_iter((0..states.len() + 2).map(|state| [is_won(state), BigInt::ZERO]));
    for _ in 0..steps {
        scale *= &total;
        let worth = |&(tenths, nudge, [a, b]): &(u32, i32, [usize; 2])| {
            let chance: BigInt = &unit * tenths + nudge;
            let mean =
                |part: usize| &chance * &layer[a][part] + (&total - &chance) * &layer[b][part];
            [mean(0), mean(1) + &scale]
        };
        let best =
            |options: &Options| options.iter().rev().map(worth).max_by(|a, b| a[0].cmp(&b[0]));
        let ends = [[scale.clone(), BigInt::ZERO], [BigInt::ZERO, BigInt::ZERO]];
        layer = states.iter().filter_map(best).chain(ends).collect();
    }
    [0, 1].map(|part| {
        let digits = (&layer[0][part] * BigInt::from(10).pow(300) / &scale).to_string();
        format!("{digits}e-300").parse().unwrap()
    })
}

/// How many states and steps, and whether every move goes so far forward that the walk needs no end.
fn shapes() -> impl Strategy<Value = (usize, u32, bool)> {
    prop::sample::select(vec![
        (2, 12, false),
        (6, 40, false),
        (3, 999, false),
        (3, 1_001, false),
        (197, 9, true),
        (199, 9, true),
        (320, 9, true),
    ])
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn random_close_decisions_are_those_of_exact_value_iteration(
        (count, steps, goes_forward) in shapes(),
        digits in prop::sample::select(&DIGITS[..10]),
        draws in prop::collection::vec((4..7u32, -1..2, [0..1_000usize, 0..1_000]), 3 * 320),
    ) {
        let digits = if steps > 100 { 0 } else { digits };
        let target = |from: usize, draw: usize| match from + count / 8 + 1 + draw % 3 {
            _ if !goes_forward => draw % (count + 2),
            to if to < count => to,
            _ => count + draw % 2,
        };
        let states = Vec::from_iter(draws.chunks(3).take(count).enumerate().map(|(from, options)| {
            // Options share their tenths, so they differ only by the nudge or by where they lead.
            let option = |&(_, nudge, to): &(u32, i32, [usize; 2])| {
                (options[0].0, nudge, to.map(|draw| target(from, draw)))
            };
            Vec::from_iter(options.iter().map(option))
        }));
        let text = format!(
            "table = {states:?}\nstart = 0\ndef done(s): return s >= {count}\ndef score(s): return s == {count}\n\
             def step(s):\n    tenths, nudge, to = best(table[s])\n    \
             return to[0] if flip((tenths + nudge / 10**{digits}) / 10) else to[1]"
        );
        let [value, moves] = by_value_iteration(&states, digits, steps);
        let steps = if goes_forward { "inf".to_owned() } else { steps.to_string() };
        assert_close(answer(&text, &[("steps", &steps)]), value, 1e-11);
        assert_close(answer(&text, &[("steps", &steps), ("ask", "moves")]), moves, 1e-11);
    }
}
