//! Causes that show in how a program fails, rather than in the numbers that it prints.

use heatwalk_base::numeral::Numeral;

use super::{Judgement, Outcome, evidence::Sample, trial::Trial};
use crate::{
    bugs::Cause,
    check::rounding::rounds_to,
    judge::{Judge, case::TypedCase},
};

/// What Python, Java, C++ and JavaScript say of an index that is too large.
const BAD_INDEX: [&str; 4] =
    ["IndexError", "IndexOutOfBounds", "out_of_range", "properties of undefined"];
const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack"];
/// With fewer moves, a recursion that is too deep has no end, and following every path is quick.
const MANY_MOVES: u32 = 7;

/// Causes under which every value is right, and only its printing is not.
pub(super) fn of_the_output(
    failing: &Trial,
    trials: &[Trial],
    samples: &[Sample],
) -> Option<Cause> {
    let has_answers_and_more = |trial: &Trial| {
        let mut words = trial.words.iter();
        // A prompt without a space runs into the answer, so its end alone is read.
        let ends_right = || {
            last_number(trial).is_some_and(|own| trial.accepts(trial.cases.len() - 1, Some(own)))
        };
        (0..trial.cases.len()).all(|at| words.any(|&word| trial.accepts(at, word))) || ends_right()
    };
    let is_padded =
        |trial: &Trial| !trial.has_a_word_for_each() || trial.words.iter().any(Option::is_none);
    let is_extra = |trial: &Trial| {
        trial.verdict == Judgement::Passed || is_padded(trial) && has_answers_and_more(trial)
    };
    if matches!(failing.outcome, Outcome::Chatty { .. }) || trials.iter().all(is_extra) {
        return Some(Cause::ExtraOutput);
    }
    let is_rounded = |own: &Sample| own.got.is_some_and(|got| rounds_to(own.question.truth, &got));
    (samples.iter().any(|own| !own.is_right) && samples.iter().all(is_rounded))
        .then_some(Cause::FewDigits)
}

fn last_number(trial: &Trial) -> Option<Numeral> {
    let Outcome::Printed { output } = &trial.outcome else { return None };
    Numeral::read(output.trim().rsplit([':', '=', '>', ' ']).next()?)
}

/// Causes for failures that no flawed program of ours gives.
pub(super) fn of_the_failures(
    failing: &Trial,
    trials: &[Trial],
    samples: &[Sample],
) -> Option<Cause> {
    let are_values_right =
        !samples.is_empty() && samples.iter().all(|own| own.is_right || own.got.is_none());
    let says = |words: &[&str]| words.iter().any(|word| failing.errors().contains(word));
    let case = failing.failing_case();
    let (extent, steps) = case.extent();
    let is_right_alone =
        || trials.iter().any(|own| own.cases == [case] && own.verdict == Judgement::Passed);
    // Floats cannot hold a robot's percents, so they fail at once. A later failure is a small omission.
    let is_a_late_robot = failing.judge == Judge::Boj1405 && steps >= MANY_MOVES;
    match failing.verdict {
        Judgement::Wrong if failing.cases.len() > 1 => {
            (are_values_right && failing.has_a_word_for_each() && is_right_alone())
                .then_some(Cause::KeptBetweenCases)
        }
        Judgement::Slow => (are_values_right
            && failing.judge != Judge::Boj1405
            && steps >= MANY_MOVES
            && extent * steps <= 10_000)
            .then_some(Cause::NoMemo),
        Judgement::Crashed if are_values_right && says(&TOO_DEEP) && steps >= 100 => {
            Some(Cause::RecursionLimit)
        }
        Judgement::Crashed if are_values_right && says(&BAD_INDEX) => Some(Cause::ArrayTooShort),
        _ if samples.is_empty() => None,
        Judgement::Wrong if samples.iter().all(is_in_single_precision) && !is_a_late_robot => {
            Some(Cause::SinglePrecision)
        }
        _ => fails_only_at_the_bounds(failing.judge, samples).then_some(Cause::ArrayTooShort),
    }
}

/// The order of the sums is not known, so the error is only bounded: by a few roundings for each step,
/// or for the robot, which adds up every path, for each path.
fn is_in_single_precision(Sample { question, got, .. }: &Sample) -> bool {
    let steps = question.scene.steps();
    let roundings = if question.scene.has_memory() {
        2f64.powi(steps as i32) + 4.0
    } else {
        4.0 * f64::from(steps + 1)
    };
    got.is_some_and(|got| {
        (got.value - question.truth).abs()
            <= roundings * f64::from(f32::EPSILON) * question.truth + got.place
    })
}

/// Whether every failure has one of the judge's largest numbers, and is right with one less.
fn fails_only_at_the_bounds(judge: Judge, samples: &[Sample]) -> bool {
    let (largest, most) = judge.bounds();
    let is_at = |case: TypedCase, less: u32| {
        largest > 0 && case.extent().0 == largest - less || case.extent().1 == most - less
    };
    samples.iter().all(|own| own.is_right || is_at(own.question.case, 0))
        && samples.iter().any(|own| own.is_right && is_at(own.question.case, 1))
}
