//! All that a program has been seen to do, and the bugs that would do just that.

use heatwalk_base::{Result, numeral::Numeral};
use heatwalk_process::Run;

use super::{
    Judgement, Report,
    hypothesis::{Hypothesis, Prediction, Question},
    inputs, remarks, symptoms,
    trial::Trial,
};
use crate::{
    bugs::Finding,
    check::rounding::{restore_zeros, rounds_to},
    judge::{Judge, case::TypedCase},
};

/// How many hypotheses with the same advice are asked what they would print, in choosing an input.
const MOST_ALIKE: usize = 3;
/// How many different wrong numbers a bug must give before no more are asked for.
const ENOUGH_WRONG: usize = 2;
/// The cells × steps of the largest case on which bugs are made before anything has ruled most of them out.
const SMALL: u32 = 400;

/// What a program gave for a case that it was given alone.
pub(super) struct Sample {
    pub question: Question,
    /// None if it crashed.
    pub got: Option<Numeral>,
    pub is_right: bool,
}

impl Sample {
    fn work(&self) -> u32 {
        match self.question.case {
            TypedCase::Knight { side, steps, .. } => side * side * steps,
            TypedCase::Robot { steps, .. } => 3u32.saturating_pow(steps) / 4,
            TypedCase::Snail { depth, days } => depth * days,
        }
    }

    /// Whether a prediction fits it.
    fn allows(&self, prediction: Prediction) -> bool {
        match (prediction, self.got) {
            (Prediction::Undefined, _) | (Prediction::Crashes, None) => true,
            (Prediction::Prints(value), Some(got)) if value.is_finite() => rounds_to(value, &got),
            (Prediction::Prints(_), Some(got)) => !got.value.is_finite(),
            _ => false,
        }
    }
}

pub(super) struct Evidence {
    judge: Judge,
    trials: Vec<Trial>,
}

impl Evidence {
    pub fn new(judge: Judge) -> Self {
        Self { judge, trials: Vec::new() }
    }

    pub fn add(&mut self, trial: Trial) -> Trial {
        self.trials.push(trial.clone());
        trial
    }

    pub fn trial_of(&self, cases: &[TypedCase]) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.cases == cases)
    }

    /// Small failures come first, since they rule out the most for the least work. None if some output
    /// is not one number, which no bug of ours gives.
    fn samples(&self) -> Result<Option<Vec<Sample>>> {
        let mut samples = Vec::new();
        for trial in self.trials.iter().filter(|own| own.cases.len() == 1 && !own.was_stopped()) {
            let got = match trial.words[..] {
                _ if trial.verdict == Judgement::Crashed => None,
                [Some(number)] => Some(number),
                _ => return Ok(None),
            };
            let case = trial.cases[0];
            let question = Question { case, scene: case.scene()?, truth: trial.truths[0] };
            samples.push(Sample { question, got, is_right: trial.verdict == Judgement::Passed });
        }
        let mut numerals = Vec::from_iter(samples.iter().filter_map(|own| own.got));
        restore_zeros(&mut numerals);
        samples
            .iter_mut()
            .filter_map(|own| own.got.as_mut())
            .zip(numerals)
            .for_each(|(own, restored)| *own = restored);
        samples.sort_by_key(|own| (own.work() > SMALL, own.is_right, own.work()));
        Ok(Some(samples))
    }

    /// The hypotheses that fit every sample and foretell at least one failure, each with its finding.
    async fn survivors(&self, samples: &[Sample]) -> Vec<(Hypothesis, Finding)> {
        let mut survivors: Vec<(Hypothesis, Finding)> = Vec::new();
        let Some(first) = samples.first().filter(|_| samples.iter().any(|own| !own.is_right))
        else {
            return survivors;
        };
        let scene = &first.question.scene;
        'hypotheses: for hypothesis in Hypothesis::all(self.judge, scene) {
            let mut foretells = false;
            for sample in samples {
                let prediction = hypothesis.predict(&sample.question).await;
                if !prediction.is_some_and(|own| sample.allows(own)) {
                    continue 'hypotheses;
                }
                // A bug explains no failure on a case where it changes nothing, however few digits are printed.
                foretells |= !sample.is_right
                    && prediction.is_some_and(|own| differs(own, sample.question.truth));
            }
            let finding = hypothesis.finding(scene);
            if foretells && survivors.iter().filter(|own| own.1 == finding).count() < MOST_ALIKE {
                survivors.push((hypothesis, finding));
            }
        }
        survivors
    }

    /// The small case that best tells the bugs apart or, if none does, that may confirm them.
    pub async fn next_probe(&self) -> Result<Option<TypedCase>> {
        let Some(samples) = self.samples()? else { return Ok(None) };
        let pool = inputs::confirming(self.judge).into_iter().chain(inputs::tiny(self.judge));
        let mut pool = pool.filter(|case| self.trial_of(&[*case]).is_none());
        // There are too many bugs to make on a large case alone.
        if samples.iter().all(|own| own.work() > SMALL) {
            return Ok(pool.next());
        }
        let survivors = self.survivors(&samples).await;
        let mut wrong = Vec::from_iter(
            samples
                .iter()
                .filter(|own| !own.is_right)
                .map(|own| own.got.map(|got| got.value.to_bits())),
        );
        wrong.dedup();
        let is_confirmed = wrong.len() >= ENOUGH_WRONG || samples.len() > 2 * ENOUGH_WRONG;
        let (mut best, mut most, mut confirming) = (None, 1, None);
        for case in pool {
            let scene = case.scene()?;
            let question =
                Question { case, truth: Run::new(scene.clone()).nearest_value().await?, scene };
            // One of each different thing that would be printed, with the finding that foretells it.
            let mut kinds: Vec<(Prediction, &Finding)> = Vec::new();
            for (hypothesis, finding) in &survivors {
                let Some(own) =
                    hypothesis.predict(&question).await.filter(|&own| own != Prediction::Undefined)
                else {
                    continue;
                };
                let is_known =
                    |&(other, by): &(Prediction, &Finding)| by == finding || is_same(own, other);
                if !kinds.iter().any(is_known) {
                    kinds.push((own, finding));
                }
                if !is_confirmed && differs(own, question.truth) {
                    confirming.get_or_insert(case);
                }
            }
            if kinds.len() > most {
                (best, most) = (Some(case), kinds.len());
            }
        }
        Ok(best.or(confirming))
    }

    pub async fn report(&self, failing: Option<&Trial>) -> Result<Report> {
        let tried = self.trials.len() as u32;
        let mut report = Report {
            verdict: Judgement::Passed,
            tried,
            failure: None,
            cause: None,
            advice: None,
            remarks: Vec::new(),
        };
        let Some(failing) = failing else { return Ok(report) };
        let samples = self.samples()?.unwrap_or_default();
        let mut finding =
            symptoms::of_the_output(failing, &self.trials, &samples).map(Finding::from);
        if finding.is_none()
            && !failing.was_stopped()
            && samples.iter().any(|own| own.work() <= SMALL)
        {
            finding = self.survivors(&samples).await.into_iter().next().map(|own| own.1);
        }
        finding = finding.or_else(|| {
            symptoms::of_the_failures(failing, &self.trials, &samples).map(Finding::from)
        });
        (report.verdict, report.failure) = (failing.verdict, Some(failing.failure()));
        match finding {
            Some(Finding { cause, advice, .. }) => {
                (report.cause, report.advice) = (Some(cause), Some(advice))
            }
            None => report.remarks = remarks::on(failing, &self.trials, &samples),
        }
        Ok(report)
    }
}

fn is_same(one: Prediction, other: Prediction) -> bool {
    match (one, other) {
        (Prediction::Prints(one), Prediction::Prints(other)) => {
            (one - other).abs() <= 1e-9 * one.abs() || one.to_bits() == other.to_bits()
        }
        _ => one == other,
    }
}

fn differs(prediction: Prediction, truth: f64) -> bool {
    prediction != Prediction::Undefined && !is_same(Prediction::Prints(truth), prediction)
}
