//! The answers to all the cases of one input.

use heatwalk_base::{
    Result,
    number::{Decimal, TINY},
    work::spend,
};
use heatwalk_process::{Cell, Run, View};

use super::{Judge, case::TypedCase};

/// An input that has been read, with the one run that answers all of its cases.
pub struct Answers {
    judge: Judge,
    /// The depth and the days of each of the snail's cases. Other judges have a single case.
    wells: Vec<(u32, u32)>,
    run: Run,
}

impl Answers {
    /// There is at least one case.
    pub(super) fn new(judge: Judge, cases: &[TypedCase]) -> Result<Self> {
        let wells = Vec::from_iter(cases.iter().filter_map(|case| match *case {
            TypedCase::Snail { depth, days } => Some((depth, days)),
            _ => None,
        }));
        let scene = match wells.iter().copied().reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))) {
            Some((depth, days)) => {
                TypedCase::Snail { depth, days }.scene()?.with_view(View::Backward)?
            }
            None => cases[0].scene()?,
        };
        Ok(Self { judge, wells, run: Run::new(scene) })
    }

    /// The run that does the work, and so knows its progress.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Each case's answer, as [`Judge::write`] gives it. One that would begin with hundreds of zeros
    /// is in scientific notation.
    pub async fn written(&self) -> Result<Vec<String>> {
        let scene = self.run.scene();
        if let Some(deepest) = scene.depth() {
            return self.of_wells(deepest).await;
        }
        let answer = self.run.value().await?;
        if answer.is_zero() || answer.to_f64() > TINY {
            return Ok(vec![self.judge.write(answer.to_f64())]);
        }
        let Decimal { value, power } = answer.decimal();
        let text = format!("{value:.9e}");
        let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        Ok(vec![format!("{digits}e{}", power + exponent.parse().unwrap_or(0))])
    }

    /// A shallower well is the top of the deepest one, so one backward table holds every case.
    async fn of_wells(&self, deepest: u32) -> Result<Vec<String>> {
        let mut cases_by_day = vec![Vec::new(); self.run.scene().steps() as usize + 1];
        for (at, &(depth, days)) in self.wells.iter().enumerate() {
            cases_by_day[days as usize].push((at, Cell::new(0, (deepest - depth) as i32)));
        }
        let mut written = vec![String::new(); self.wells.len()];
        for (days, cases) in (0..).zip(cases_by_day) {
            for (at, bottom) in cases {
                written[at] = self.judge.write(self.run.chance(days, bottom).await?);
                spend(2_000).await;
            }
        }
        Ok(written)
    }
}
