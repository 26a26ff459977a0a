//! How many moves are shown before the limit of a walk with no end, or before the last of very many.

use std::rc::Rc;

use heatwalk_base::{Result, limits, number::WideFloat, work::spend};

use super::{Solver, Totals, room::filled, solver::Forward};

/// The timeline ends when less than this share of the walks is still going.
const SETTLED: f64 = 1e-4;
/// A timeline this short is shown whole, if the walk ends within it.
const SHORT: u32 = 30;
/// It also ends when less than this share has changed place over so many moves. That number is a
/// multiple of the usual periods.
const UNCHANGED: f64 = 1e-3;
const LAG: u32 = 12;
/// The nodes, transitions and cells that a timeline's layers may have in all.
const WORK: u64 = 100_000_000;

impl Solver<WideFloat> {
    /// For a board of so many cells.
    pub(super) async fn timeline(&self, cells: usize) -> Result<u32> {
        let size = (self.graph.nodes() + self.graph.targets.len() + cells) as u64;
        let most = (WORK / size).clamp(SHORT.into(), limits::TIMELINE.into()) as u32;
        let mut earlier: Option<Rc<Forward<WideFloat>>> = None;
        for step in 0..most {
            let layer = self.forward(step).await?;
            let alive = layer.totals.alive;
            if alive.is_zero() || step >= SHORT && (alive / whole(&layer)).to_f64() < SETTLED {
                return Ok(step);
            }
            if step % LAG == 0
                && let Some(earlier) = earlier.replace(layer.clone())
                && self.change(&earlier, &layer).await < UNCHANGED
            {
                return Ok((step - LAG).max(LAG));
            }
        }
        // Its totals are wanted next, when the layer before it may be gone.
        self.forward(most).await?;
        Ok(most)
    }

    /// How much of the walks that are still going is on other nodes than it was.
    async fn change(&self, earlier: &Forward<WideFloat>, later: &Forward<WideFloat>) -> f64 {
        let mut changes = filled(0.0, self.graph.nodes()).await;
        for (layer, sign) in [(earlier, -1.0), (later, 1.0)] {
            let whole = whole(layer);
            for (&node, &value) in layer.nodes.iter().zip(&layer.values) {
                changes[node as usize] += sign * (value / whole).to_f64();
            }
            spend(10 * layer.nodes.len()).await;
        }
        changes.iter().map(|change| change.abs()).sum::<f64>()
            / (later.totals.alive / whole(later)).to_f64()
    }
}

/// The weight of all the walks, which is 1 unless paths are counted.
fn whole(layer: &Forward<WideFloat>) -> WideFloat {
    let Totals { alive, arrived, lost, .. } = layer.totals;
    alive + arrived + lost
}
