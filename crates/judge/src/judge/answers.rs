//! The right output for an input, and whether a judge accepts another.

use std::{cmp::Ordering, rc::Rc};

use heatwalk_base::{
    Result,
    number::{Decimal, ExactNumber, TINY, WideFloat},
    work::spend,
};
use heatwalk_process::{Ask, Cell, Problem, Run, View};

use super::{Case, Judge, values::Value};

/// For a judge that states none and prints no fixed number of places. It is absolute or relative.
const TOLERANCE: f64 = 1e-6;

/// One number of an output.
#[derive(Debug, Clone)]
pub(crate) struct Answer {
    /// The residue, if one is asked for.
    pub value: f64,
    /// As the judge prints it.
    pub written: String,
    /// Whether it is a residue or a count, which must be right to the last digit.
    pub is_whole: bool,
}

impl Judge {
    pub(crate) async fn answer(&self, run: &Run) -> Result<Answer> {
        let whole = |written: String| Answer {
            value: written.parse().unwrap_or(f64::NAN),
            written,
            is_whole: true,
        };
        if run.scene().modulus().is_some() {
            return Ok(whole(run.residue().await?.to_string()));
        }
        let (answer, value) = (run.value().await?, run.nearest_value().await?);
        if run.scene().ask() == Ask::Paths
            && answer.is_finite()
            && let Some(count) = run.exact_value().await?.reduced().natural()
        {
            return Ok(whole(count.to_string()));
        }
        let written = match self.file().decimals {
            Some(places) if self.file().tolerance.is_none() => rounded(run, value, places).await,
            // It would begin or end with hundreds of zeros.
            None if answer.is_finite()
                && !answer.is_zero()
                && !(TINY..1.0 / TINY).contains(&value.abs()) =>
            {
                let Decimal { value, power } = answer.decimal();
                let text = format!("{value:.9e}");
                let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
                format!("{digits}e{}", power + exponent.parse().unwrap_or(0))
            }
            _ => self.write(value),
        };
        Ok(Answer { value, written, is_whole: false })
    }

    /// A plain decimal: to the judge's places, or else to 14 digits.
    pub fn write(&self, answer: f64) -> String {
        if let Some(places) = self.file().decimals {
            return format!("{answer:.*}", places.into());
        }
        let digits = if answer.is_normal() { answer.abs().log10().floor() as i32 + 1 } else { 0 };
        let text = format!("{answer:.*}", (14 - digits).max(1) as usize);
        let text = text.trim_end_matches('0');
        if text.ends_with('.') { format!("{text}0") } else { text.to_owned() }
    }

    /// Whether the judge must get the very text of an answer.
    pub(crate) fn compares_text(&self, answer: &Answer) -> bool {
        answer.is_whole || self.file().tolerance.is_none() && self.file().decimals.is_some()
    }

    pub(crate) fn accepts(&self, answer: &Answer, word: &str) -> bool {
        if self.compares_text(answer) {
            return word == answer.written;
        }
        let (file, scale) = (self.file(), answer.value.abs().max(1.0));
        let allowed = match file.tolerance {
            Some(tolerance) if !file.relative => tolerance,
            tolerance => tolerance.unwrap_or(TOLERANCE) * scale,
        };
        // The floats of the difference may be a hair over, where it is the tolerance itself.
        word.parse().is_ok_and(|own: f64| (own - answer.value).abs() <= allowed + 1e-15 * scale)
    }

    /// What stands between the numbers of one case.
    pub fn separator(&self) -> &str {
        self.file().separator.as_deref().unwrap_or("\n")
    }

    /// Each case's output. `first` is a run of the first scene, in any view, if the caller has one. `begun` is given
    /// each run in turn, which knows its own progress.
    pub async fn outputs(
        &self,
        cases: &[Case],
        first: Option<Rc<Run>>,
        mut begun: impl FnMut(&Rc<Run>),
    ) -> Result<Vec<String>> {
        if self.problem() == Problem::Snail && cases.len() > 1 {
            return self.of_wells(cases).await;
        }
        // The chances of the states are those of the forward view.
        let mut first = first.filter(|_| !self.file().each_is_a_state);
        let mut outputs = Vec::new();
        for case in cases {
            let mut numbers = Vec::new();
            for keys in &case.scenes {
                let run = match first.take() {
                    Some(run) => run,
                    None => Run::new(self.scene(keys)?).into(),
                };
                begun(&run);
                if self.file().each_is_a_state {
                    numbers = self.of_states(&run, &case.each).await?;
                    break;
                }
                numbers.push(self.answer(&run).await?.written);
            }
            outputs.push(numbers.join(self.separator()));
        }
        Ok(outputs)
    }

    /// The chance that a run ends in each of these states.
    async fn of_states(&self, run: &Run, states: &[Value]) -> Result<Vec<String>> {
        let last = run.states(run.answer_step()).await?;
        let chance = |state: &Value| {
            run.value_in(&last, &[state.units(0)], WideFloat::ZERO).unwrap_or_default()
        };
        Ok(states.iter().map(|state| self.write(chance(state).to_f64())).collect())
    }

    /// A shallower well is the top of the deepest one, so one backward table holds every case.
    async fn of_wells(&self, cases: &[Case]) -> Result<Vec<String>> {
        let most_days = cases.iter().map(|case| case.extent().1).max().unwrap_or(0);
        let Some(deepest) = cases.iter().max_by_key(|case| case.extent().0) else {
            return Ok(Vec::new());
        };
        let run = Run::new(deepest.with_steps(most_days).scene()?.with_view(View::Backward)?);
        let mut by_days = Vec::from_iter(cases.iter().map(Case::extent).enumerate());
        by_days.sort_by_key(|&(_, (_, days))| days);
        let mut written = vec![String::new(); cases.len()];
        for (at, (depth, days)) in by_days {
            let bottom = Cell::new(0, (deepest.extent().0 - depth) as i32);
            written[at] = self.write(run.chance(days, bottom).await?);
            spend(2_000).await;
        }
        Ok(written)
    }
}

/// Half to even. Near a half a float may lie on the wrong side, so the fraction decides if it can be had.
async fn rounded(run: &Run, value: f64, places: u8) -> String {
    let scale = 10f64.powi(places.into());
    let (below, mut value) = ((value * scale).floor(), value);
    if (value * scale - below - 0.5).abs() < 1e-12 * (value * scale).abs()
        && let Ok(exact) = run.exact_value().await
    {
        let half = ExactNumber::new(2 * below as i128 + 1, 2 * scale as i128);
        let goes_up = match exact.compare(&half) {
            Some(Ordering::Equal) => below % 2.0 != 0.0,
            order => order == Some(Ordering::Greater),
        };
        value = (below + f64::from(goes_up)) / scale;
    }
    format!("{value:.*}", places.into())
}
