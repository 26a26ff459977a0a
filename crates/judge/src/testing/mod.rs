//! Testing a learner's program against a judge: the smallest input on which it fails, and why.
//!
//! The caller runs the program. [`test()`] gives it `inputs` in order of size, shrinks the first that
//! fails, and tries a few more until one of the usual [bugs](crate::bugs) explains every output, or none
//! does. [`inquire`] does the same with a person who runs each input by hand.

mod evidence;
mod hypothesis;
mod inputs;
mod overflow;
mod remarks;
mod shrinking;
mod symptoms;
mod trial;
mod variables;

use evidence::Evidence;
pub(crate) use inputs::input_for;
use trial::Trial;
pub use variables::{FoundTable, Variable, find_table};

use crate::{
    bugs::Cause,
    judge::{Case, Judge, case::TypedCase},
};
use heatwalk_base::{Bilingual, Result};

/// The most inputs that a person is asked to run once one has failed, and that are run to tell causes apart.
const MOST_PROBES: usize = 6;

/// What came of running a program on one input.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Outcome {
    /// It ended well.
    Printed {
        /// Its standard output.
        output: String,
    },
    /// It ended with an error.
    Crashed {
        /// Its standard error.
        errors: String,
    },
    /// It was stopped at the time limit.
    Slow,
    /// It was stopped for printing too much.
    Chatty {
        /// The start of that.
        output: String,
    },
}

/// What a judge would say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Judgement {
    /// Every input that was tried is answered rightly.
    Passed,
    /// An output is wrong.
    Wrong,
    /// The program ended with an error.
    Crashed,
    /// It took too long.
    Slow,
}

/// The input on which a program fails.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Failure {
    /// As the judge gives it.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The start of the program's output, or the end of its errors if it crashed.
    pub got: String,
    /// The scene of the case that fails.
    pub keys: Case,
}

/// The result of a test.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Report {
    /// What a judge would say.
    pub verdict: Judgement,
    /// How many inputs were run.
    pub tried: u32,
    /// None if it passed.
    pub failure: Option<Failure>,
    /// The usual bug that explains every output, if one does.
    #[cfg_attr(feature = "boundary", serde(skip))]
    pub cause: Option<Cause>,
    /// What that bug is, and how to mend it.
    pub advice: Option<Bilingual>,
    /// Without a cause, what is known.
    pub remarks: Vec<Bilingual>,
}

/// Whether a program is LeetCode's class or function, which has to be called, rather than one that
/// reads its input itself.
pub fn needs_driver(judge: Judge, source: &str) -> bool {
    const READS: [&str; 7] =
        ["input(", "stdin", "cin >>", "cin>>", "scanf", "System.in", "readFileSync"];
    judge == Judge::Lc688
        && source.contains("knightProbability")
        && !READS.iter().any(|call| source.contains(call))
}

/// Tests a program, which `run` runs on one input. Where it `takes_many`, an input of LeetCode's may
/// have several lines, each for one call in the same process.
pub async fn test(
    judge: Judge,
    takes_many: bool,
    mut run: impl AsyncFnMut(&str) -> Outcome,
) -> Result<Report> {
    let mut evidence = Evidence::new(judge);
    let mut attempt = async |evidence: &mut Evidence, cases: Vec<TypedCase>| -> Result<Trial> {
        if let Some(known) = evidence.trial_of(&cases) {
            return Ok(known.clone());
        }
        let outcome = run(&inputs::written(judge, &cases)).await;
        Ok(evidence.add(Trial::new(judge, cases, outcome).await?))
    };
    for cases in inputs::all(judge, takes_many) {
        let mut failing = attempt(&mut evidence, cases).await?;
        if failing.verdict == Judgement::Passed {
            continue;
        }
        // Each further try of a program that had to be stopped may take the whole time limit.
        if !failing.was_stopped() {
            failing = shrinking::shrink(failing, async |cases| attempt(&mut evidence, cases).await)
                .await?;
            for case in inputs::confirming(judge) {
                if attempt(&mut evidence, vec![case]).await?.was_stopped() {
                    break;
                }
            }
            for _ in 0..MOST_PROBES {
                let Some(case) = evidence.next_probe().await? else { break };
                attempt(&mut evidence, vec![case]).await?;
            }
        }
        return evidence.report(Some(&failing)).await;
    }
    evidence.report(None).await
}

/// One input that a person has run.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Deserialize, tsify::Tsify))]
pub struct Reply {
    /// As the judge gives it.
    pub input: String,
    /// What came of it.
    pub outcome: Outcome,
}

/// Where an inquiry stands.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Inquiry {
    /// The input to run next. None once more replies would tell nothing.
    pub question: Option<String>,
    /// The verdict on each reply.
    pub verdicts: Vec<Judgement>,
    /// What the replies show. It has no cause while there is a question.
    pub report: Report,
}

/// Chooses the next input for a person to run: first to find a failure, and then to tell its causes apart.
pub async fn inquire(judge: Judge, replies: &[Reply]) -> Result<Inquiry> {
    let (mut evidence, mut trials) = (Evidence::new(judge), Vec::new());
    for Reply { input, outcome } in replies {
        trials.push(evidence.add(Trial::new(judge, judge.cases(input)?, outcome.clone()).await?));
    }
    let failures = || trials.iter().filter(|trial| trial.verdict != Judgement::Passed);
    let is_new = |cases: &Vec<TypedCase>| evidence.trial_of(cases).is_none();
    let question = match trials.iter().position(|trial| trial.verdict != Judgement::Passed) {
        None => inputs::screening(judge).into_iter().find(is_new),
        Some(first) if trials[first].was_stopped() || trials.len() > first + MOST_PROBES => None,
        Some(first) if trials[first].cases.len() > 1 => {
            Some(vec![trials[first].failing_case()]).filter(is_new)
        }
        Some(_) => evidence.next_probe().await?.map(|case| vec![case]),
    };
    let mut report = evidence.report(failures().min_by_key(|trial| trial.size())).await?;
    if question.is_some() {
        (report.cause, report.advice, report.remarks) = (None, None, Vec::new());
    }
    let verdicts = trials.iter().map(|trial| trial.verdict).collect();
    Ok(Inquiry { question: question.map(|cases| inputs::written(judge, &cases)), verdicts, report })
}
