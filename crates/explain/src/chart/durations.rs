//! The distribution of the number of moves, with the one that loses.

use heatwalk_base::{
    Result,
    number::{ValueKind, WideFloat},
};
use heatwalk_process::{Ask, Run};

use super::Colouring;
use crate::Value;

/// A sum of chances that is this close to a share has reached it.
const ROUNDING: f64 = 1e-12;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Durations {
    /// The chance of making exactly so many moves, up to the last step that is a number of moves.
    pub chances: Vec<f64>,
    pub levels: Vec<u16>,
    /// With no end, the chance of making more moves than that.
    pub longer: f64,
    pub mean: Value,
    /// The fewest moves within which half of the walks end, and nine in ten. None is more than the chances go to.
    pub median: Option<u32>,
    pub ninety: Option<u32>,
}

impl Durations {
    pub async fn of(run: &Run, colouring: Colouring) -> Result<Self> {
        let (last, scene) = (run.last_step().await?, run.scene());
        let tallies = run.tallies(last - u32::from(scene.jumps())).await?;
        let mut chances = Vec::from_iter(tallies.iter().map(|tally| tally.arriving + tally.losing));
        chances[0] = tallies[0].arrived;
        let mut longer = tallies[tallies.len() - 1].alive;
        if !scene.jumps() {
            chances[last as usize] += std::mem::take(&mut longer);
        }
        let mean = match scene.ask() {
            Ask::Moves => run.value().await?,
            _ if scene.jumps() => Run::new(scene.with("ask", "moves")?).value().await?,
            _ => WideFloat::new(tallies[..last as usize].iter().map(|tally| tally.alive).sum()),
        };
        let within = |share: f64| {
            let mut sum = 0.0;
            let reaches = |chance: &f64| {
                sum += chance;
                sum >= share - ROUNDING
            };
            chances.iter().position(reaches).map(|moves| moves as u32)
        };
        let floats = chances.iter().map(|&chance| Some(WideFloat::new(chance))).collect();
        Ok(Self {
            levels: colouring.levels(floats, ValueKind::Chance).await,
            longer,
            mean: Value::of(mean, ValueKind::Number),
            median: within(0.5),
            ninety: within(0.9),
            chances,
        })
    }
}
