//! Long work in slices, which a clock ends.

use std::{cell::Cell, pin::pin, task::Poll};

use heatwalk_core::{Run, work};

use crate::{assert_close, hurried_clock, in_slices, model, run};

#[test]
fn both_engines_pause_when_their_time_is_up() {
    // Nothing can be lost on a board that wraps, and OEIS A001411 has the walks of 14 steps.
    for (query, truth) in [
        ("problem=walk&size=100&edge=wrap&steps=200", 1.0),
        ("problem=robot&steps=14", 2_374_444.0 / 4f64.powi(14)),
    ] {
        let mut pauses = 0;
        assert_close(in_slices(run(query).nearest_value(), || pauses += 1).unwrap(), truth, 1e-12);
        assert!(pauses > 0, "{query}");
    }
}

#[test]
fn the_clock_ends_a_slice_and_not_the_estimates() {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    // Each piece claims to take 0.02 ms. A slice is over once 0.5 ms have passed.
    for (milliseconds, pieces_in_a_slice) in [(0.25, 2), (1.0 / 1024.0, 512)] {
        NOW.set(0.0);
        let work = pin!(async {
            loop {
                NOW.set(NOW.get() + milliseconds);
                work::spend(20_000).await;
            }
        });
        assert!(work::advance(work, || NOW.get()).is_pending());
        assert_eq!(NOW.get() / milliseconds, f64::from(pieces_in_a_slice));
    }
}

#[test]
fn questions_that_need_the_limit_at_once_share_its_work() {
    // From 20 of 50, a fair gambler is ruined or rich after 20 × 30 bets on average.
    let ruin = "start = 20, 0\ndef step(x, y):\n    gain(1)\n    return x + choice([-1, 1]), (y + flip(1 / 2)) % 40\ndef done(x, y):\n    return x in (0, 50)";
    let slices = |askers: usize| {
        let run = model(ruin, &[]);
        work::finish(run.prepare()).unwrap();
        let ask = async || (run.value().await, run.quick_totals(Run::LIMIT).await);
        let (mut questions, mut slices) = (Vec::from_iter((0..askers).map(|_| Box::pin(ask()))), 0);
        while !questions.is_empty() {
            questions.retain_mut(|question| {
                slices += 1;
                let Poll::Ready((bets, totals)) = work::advance(question.as_mut(), hurried_clock)
                else {
                    return true;
                };
                assert_close(bets.unwrap().to_f64(), 600.0, 1e-12);
                assert_close(totals.unwrap()[1].to_f64(), 1.0, 1e-12);
                false
            });
        }
        slices
    };
    let [alone, together] = [1, 3].map(slices);
    assert!(alone > 50 && together < alone + 10, "{alone} and {together} slices");
}

#[test]
fn a_pause_yields_once() {
    let mut pauses = 0;
    in_slices(work::pause(), || pauses += 1);
    assert_eq!(pauses, 1);
}
