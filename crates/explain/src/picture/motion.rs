//! The movement between two layers.

use heatwalk_base::Result;
use heatwalk_process::{Cell, Run, View};

use super::shades::largest_size;
use crate::chain::Chain;

/// More flows than this could not be told apart.
const MOST_FLOWS: usize = 800;

/// Mass on its way along one move.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Flow {
    /// Where it leaves.
    pub from: Cell,
    /// Where it lands, which may be off the board.
    pub to: Cell,
    /// Its size against the largest cell that it could have left, from 0 to 1.
    pub size: f64,
    /// Whether it is lost there.
    pub lost: bool,
}

/// How the forward layer at `step` becomes the next. There are none in a large layer, where a state alone
/// does not tell the next move, or on the way to the limit. A model's lost walk has no place to flow to.
pub async fn flows(run: &Run, step: u32) -> Result<Vec<Flow>> {
    run.moment(step).await?;
    let (chain, mut flows) = (Chain::of(run).await?, Vec::<Flow>::new());
    let (scene, layout) = (chain.scene, chain.scene.layout());
    let is_large =
        scene.walk().is_some_and(|walk| walk.reach(step).size() * walk.moves.len() > MOST_FLOWS);
    let moves_on = step < scene.steps() && !scene.is_jump(step + 1);
    if scene.view() == View::Backward || scene.has_memory() || is_large || !moves_on {
        return Ok(flows);
    }
    let (entries, options) = (run.entries(step).await?, chain.options_after(step).await?);
    let held = (0..entries.count()).map(|at| entries.get(at)).filter(|(_, value)| !value.is_zero());
    let (mut masses, mut ways) = (Vec::new(), Vec::new());
    for (state, value) in held {
        chain.ways(&options, state, &mut ways);
        if masses.len() + ways.len() > MOST_FLOWS {
            return Ok(flows);
        }
        masses.extend(ways.iter().filter(|way| way.weight > 0.0).map(|&way| (state, value, way)));
    }
    let largest = largest_size(&run.layer(step).await?);
    for (state, value, way) in masses {
        let (from, to) = (layout.cell(state), layout.cell(way.to.unwrap_or(state)));
        let size = (value / largest).to_f64() * way.weight;
        match flows.iter_mut().find(|flow| (flow.from, flow.to) == (from, to)) {
            Some(flow) => flow.size = (flow.size + size).min(1.0),
            None if from != to => {
                flows.push(Flow { from, to, size: size.min(1.0), lost: way.fate.is_lost() })
            }
            None => {}
        }
    }
    Ok(flows)
}
