//! A smaller input that fails in the same way.

use heatwalk_base::Result;

use super::trial::Trial;
use crate::judge::case::TypedCase;

/// The most inputs that are tried.
const MOST_TRIES: usize = 80;

/// Takes the first smaller input that still fails, again and again.
pub(super) async fn shrink(
    mut failing: Trial,
    mut attempt: impl AsyncFnMut(Vec<TypedCase>) -> Result<Trial>,
) -> Result<Trial> {
    let mut tries = 0;
    'shrinking: loop {
        for cases in smaller_inputs(&failing) {
            tries += 1;
            let trial = attempt(cases).await?;
            if trial.was_stopped() || tries > MOST_TRIES {
                break;
            }
            if trial.verdict == failing.verdict {
                failing = trial;
                continue 'shrinking;
            }
        }
        return Ok(failing);
    }
}

fn smaller_inputs(failing: &Trial) -> Vec<Vec<TypedCase>> {
    let cases = &failing.cases;
    if let [case] = cases[..] {
        return smaller_cases(case).into_iter().map(|own| vec![own]).collect();
    }
    let (before, after) = cases.split_at(cases.len() / 2);
    let without = |at: usize| [&cases[..at], &cases[at + 1..]].concat();
    let mut inputs = vec![vec![failing.failing_case()], before.to_vec(), after.to_vec()];
    inputs.extend((0..cases.len()).rev().map(without));
    inputs
}

/// Less by a half, by an eighth and by 1, down to `least`.
fn below(number: u32, least: u32) -> impl Iterator<Item = u32> {
    [number / 2, number / 8, 1]
        .into_iter()
        .filter(move |&less| less > 0 && number >= least + less)
        .map(move |less| number - less)
}

fn smaller_cases(case: TypedCase) -> Vec<TypedCase> {
    let mut cases = Vec::new();
    match case {
        TypedCase::Knight { side, start, base, steps } => {
            let knight = |side: u32, start: [u32; 2], steps| TypedCase::Knight {
                side,
                start: start.map(|own| own.min(side - 1 + base)),
                base,
                steps,
            };
            cases.extend(below(steps, 0).map(|steps| knight(side, start, steps)));
            cases.extend(below(side, 1).map(|side| knight(side, start, steps)));
            cases.extend((start != [base; 2]).then(|| knight(side, [base; 2], steps)));
        }
        TypedCase::Robot { steps, percents } => {
            cases.extend(below(steps, 1).map(|steps| TypedCase::Robot { steps, percents }));
            cases.extend(
                (percents != [25; 4]).then_some(TypedCase::Robot { steps, percents: [25; 4] }),
            );
        }
        TypedCase::Snail { depth, days } => {
            // The answer is nearly 0 or 1, and so shows no bug, unless the depth shrinks with the days.
            cases.extend(below(days, 1).map(|fewer| TypedCase::Snail {
                depth: (depth * fewer / days).max(1),
                days: fewer,
            }));
            cases.extend(below(days, 1).map(|days| TypedCase::Snail { depth, days }));
            cases.extend(below(depth, 1).map(|depth| TypedCase::Snail { depth, days }));
        }
    }
    cases
}
