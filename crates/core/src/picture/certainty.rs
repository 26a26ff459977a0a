//! Which chances are certain.
//!
//! A float cannot tell: six sixths add up to less than 1, and 1 − 1e-20 is rounded to 1. So where a
//! chance is near 1, the moves that are possible decide. A picture then has 1 for what is certain,
//! and less than 1 for everything else.

use super::links::{Links, Successes};
use crate::{
    Cell, Result, Run, Tally, ValueKind, View, WideFloat, graph::with_graphs, work::spend,
};

/// Rounding cannot take a certain chance below this.
const NEAR_ONE: f64 = 1.0 - 1e-9;

pub(super) fn is_near_one(chance: f64) -> bool {
    chance >= NEAR_ONE
}

/// A computed chance, as a picture has it.
pub(super) fn corrected(chance: f64, is_certain: bool) -> f64 {
    if is_certain { 1.0 } else { chance.min(1.0 - f64::EPSILON / 2.0) }
}

/// A step's totals, and what was lost before it. `before` has the totals of the step before.
pub(super) fn corrected_tally(tally: Tally, before: Tally) -> (Tally, f64) {
    let Tally { alive, arrived, lost, arriving, losing } = tally;
    let part = |part: f64, rest: f64| corrected(part, part > 0.0 && rest == 0.0);
    let tally = Tally {
        alive: part(alive, arrived + lost),
        arrived: part(arrived, alive + lost),
        lost: part(lost, alive + arrived),
        arriving: part(arriving, alive + lost + before.arrived),
        losing: part(losing, alive + arrived + before.lost),
    };
    (tally, part(before.lost, before.alive + before.arrived))
}

/// Whether every walk of a model is in a state that scores 1 after a step.
pub(super) async fn all_walks_score(run: &Run, step: u32) -> Result<bool> {
    let solver = run.model_graph()?.floats().await?;
    let layer = solver.forward_at(run.moves_of(step).await?).await?;
    for (&node, share) in layer.nodes.iter().zip(&layer.values) {
        if !share.is_zero() && *solver.score(node) != WideFloat::ONE {
            return Ok(false);
        }
        spend(5).await;
    }
    Ok(layer.totals.lost.is_zero())
}

/// Whether a model's walk is certain to succeed from its start, with so many moves left.
pub(super) async fn start_succeeds(run: &Run, left: u32) -> Result<bool> {
    let solver = run.model_graph()?.floats().await?;
    let mut successes =
        Successes::new(Links::of_graph(run.scene(), solver, Some(left)).await?).await;
    successes.advance_to(left).await;
    let starts = &solver.graph.targets[solver.graph.starts()];
    Ok(starts.iter().all(|&node| successes.has(node)) && solver.totals(0).await?.lost.is_zero())
}

/// The value of a cell at a step.
pub(super) struct Shown<'a> {
    pub step: u32,
    pub cell: Cell,
    pub value: &'a mut f64,
}

/// Corrects the values of some cells, if they are chances. Their steps must not fall.
pub(super) async fn correct_cells(run: &Run, mut cells: Vec<Shown<'_>>) -> Result<()> {
    cells.retain(|shown| is_near_one(*shown.value));
    if run.layer_kind() != ValueKind::Chance || cells.is_empty() {
        return Ok(());
    }
    match (run.scene().view(), run.graph()) {
        (View::Forward, _) => correct_forward(run, cells).await,
        (View::Backward, Some(_)) => with_graphs(correct_graph_backward(run, cells)).await,
        (View::Backward, None) => {
            correct_grid_backward(run, cells).await;
            Ok(())
        }
    }
}

/// The walk is certain to be on a cell if it is on no other, and is not lost.
async fn correct_forward(run: &Run, cells: Vec<Shown<'_>>) -> Result<()> {
    for Shown { step, value, .. } in cells {
        let layer = run.layer(step).await?;
        let occupied = layer.amounts.iter().filter(|&&amount| amount != 0.0).count();
        *value = corrected(*value, occupied == 1 && layer.tally.lost == 0.0);
        spend(layer.amounts.len()).await;
    }
    Ok(())
}

async fn correct_grid_backward(run: &Run, cells: Vec<Shown<'_>>) {
    let (mut origins, mut moves) = (Vec::new(), 0);
    for shown in &cells {
        origins.push(shown.cell);
        moves = shown.step;
    }
    let (links, nodes) = Links::of_grid(run.scene(), &origins, moves).await;
    let mut successes = Successes::new(links).await;
    for (Shown { step, value, .. }, node) in cells.into_iter().zip(nodes) {
        successes.advance_to(step).await;
        *value = corrected(*value, successes.has(node));
    }
}

async fn correct_graph_backward(run: &Run, mut cells: Vec<Shown<'_>>) -> Result<()> {
    let Some(engine) = run.graph() else { return Ok(()) };
    let (scene, solver, layout) = (run.scene(), engine.floats().await?, engine.layout().await?);
    let (graph, board) = (&solver.graph, scene.walk().board.area());
    let mut known = None;
    for cells in cells.chunk_by_mut(|a, b| a.step == b.step) {
        let left = run.moment(cells[0].step).await?;
        let mut successes = match known.take().filter(|_| left.is_some()) {
            Some(successes) => successes,
            None => Successes::new(Links::of_graph(scene, solver, left).await?).await,
        };
        match left {
            // Where the rules read the time, a node already stands for its number of moves left.
            Some(_) if graph.node_states.is_some() => successes.advance_to(u32::MAX).await,
            Some(left) => successes.advance_to(left).await,
            None => successes.advance_to_limit().await,
        }
        // A cell shows the first of its states that is in the slice.
        let (entries, mut certain) =
            (solver.entries(View::Backward, left).await?, vec![None; board.size()]);
        for at in 0..entries.len() {
            let node = entries.get(at).0;
            let state = graph.state_of(node);
            if layout.is_in_slice(graph.states.get(state)) {
                certain[layout.cells[state as usize] as usize].get_or_insert(successes.has(node));
            }
            spend(25).await;
        }
        for Shown { cell, value, .. } in cells {
            **value = corrected(**value, certain[board.index(*cell)] == Some(true));
        }
        known = Some(successes);
    }
    Ok(())
}
