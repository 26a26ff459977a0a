use crate::{Cell, Result, Run, View};

/// More flows than this would be a swarm rather than a picture of moves.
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

/// How the forward layer at `step` becomes the next. There are none on a large board, nor where
/// a cell alone does not tell the next move.
pub async fn flows(run: &Run, step: u32) -> Result<Vec<Flow>> {
    let (scene, walk) = (run.scene(), run.scene().walk());
    let reach = walk.reach(scene.check_step(step)?);
    let mut flows = Vec::new();
    if scene.view() == View::Backward
        || scene.has_memory()
        || reach.size() * walk.moves.len() > MOST_FLOWS
    {
        return Ok(flows);
    }
    let layer = run.layer(step).await?;
    let largest = layer.amounts.iter().copied().fold(0.0, f64::max);
    let mut hops = Vec::new();
    for from in reach.cells() {
        let amount = layer.amounts[layer.area.index(from)];
        if amount > 0.0 {
            let per_weight = amount / largest / walk.hops(from, &mut hops) as f64;
            let moving = hops.iter().filter(|hop| hop.to != from);
            flows.extend(moving.map(|hop| Flow {
                from,
                to: hop.to,
                size: per_weight * hop.weight as f64,
                lost: hop.lost,
            }));
        }
    }
    Ok(flows)
}
