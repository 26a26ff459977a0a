//! Which chances are certain.
//!
//! A float cannot tell: six sixths add up to less than 1, and 1 − 1e-20 is rounded to 1. So where a
//! chance is near 1, the moves that are possible decide. A picture then has 1 for what is certain,
//! and less than 1 for everything else.

use heatwalk_base::{
    Result,
    number::{ValueKind, WideFloat},
    work::spend,
};
use heatwalk_process::{Area, Cell, Run, StateId, Tally, View};

use super::{leading_states, links::Successes};

/// Rounding cannot take a certain chance below this.
const NEAR_ONE: f64 = 1.0 - 1e-9;

pub(crate) fn is_near_one(chance: f64) -> bool {
    chance >= NEAR_ONE
}

/// A computed chance, as a picture has it.
pub(crate) fn corrected(chance: f64, is_certain: bool) -> f64 {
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
    let (process, Some(graph)) = (run.process().await?, run.graph()) else { return Ok(false) };
    let entries = graph.entries(View::Forward, run.moment(step).await?).await?;
    for at in 0..entries.count() {
        let (state, share) = entries.get(at);
        if !share.is_zero() && process.score(state) != WideFloat::ONE {
            return Ok(false);
        }
        spend(10).await;
    }
    Ok(run.tally(step).await?.lost == 0.0)
}

/// Whether a walk is certain to succeed from its start, with so many moves left.
pub(super) async fn start_succeeds(run: &Run, left: u32) -> Result<bool> {
    let mut starts = Vec::new();
    run.process().await?.starts(&mut starts);
    let origins = Vec::from_iter(starts.iter().map(|way| way.to));
    let mut successes = Successes::new(run, &origins, Some(left)).await?;
    successes.advance_to(left).await;
    Ok((0..origins.len()).all(|origin| successes.is_certain(origin)))
}

/// Whether a walk from each of some states is certain to succeed, in a backward layer.
pub(crate) async fn succeed_from(run: &Run, step: u32, states: &[StateId]) -> Result<Vec<bool>> {
    let (moves, origins) =
        (run.moment(step).await?, Vec::from_iter(states.iter().copied().map(Some)));
    let mut successes = Successes::new(run, &origins, moves).await?;
    match moves {
        Some(moves) => successes.advance_to(moves).await,
        None => successes.advance_to_limit().await,
    }
    Ok((0..origins.len()).map(|origin| successes.is_certain(origin)).collect())
}

/// The value of a cell at a step.
pub(super) struct Shown {
    pub step: u32,
    pub cell: Cell,
    pub value: f64,
}

/// Corrects some values that are [near 1](is_near_one), if they are chances. Their steps must not fall.
pub(super) async fn correct_cells(run: &Run, cells: &mut [Shown]) -> Result<()> {
    if run.layer_kind() != ValueKind::Chance {
        return Ok(());
    }
    if run.scene().view() == View::Backward {
        let (finite, limit) =
            cells.split_at_mut(cells.partition_point(|own| !run.scene().is_jump(own.step)));
        correct_backward(run, finite).await?;
        return correct_backward(run, limit).await;
    }
    // The walk is certain to be on a cell if it is on no other, and is not lost.
    for Shown { step, value, .. } in cells {
        let layer = run.layer(*step).await?;
        let occupied = layer.amounts.iter().filter(|&&amount| amount != 0.0).count();
        *value = corrected(*value, occupied == 1 && layer.tally.lost == 0.0);
        spend(layer.amounts.len()).await;
    }
    Ok(())
}

/// The cells are all of the step that a scene jumps to, or none is.
async fn correct_backward(run: &Run, cells: &mut [Shown]) -> Result<()> {
    let Some(last) = cells.last() else { return Ok(()) };
    let (moves, mut origins) = (run.moment(last.step).await?, Vec::new());
    for layer in cells.chunk_by(|a, b| a.step == b.step) {
        let area = layer.iter().fold(Area::between(layer[0].cell, layer[0].cell), |area, own| {
            area.including(own.cell)
        });
        let states = leading_states(run, layer[0].step, area).await?;
        origins.extend(layer.iter().map(|own| states[area.index(own.cell)]));
    }
    let mut successes = Successes::new(run, &origins, moves).await?;
    if moves.is_none() {
        successes.advance_to_limit().await;
    }
    for (origin, Shown { step, value, .. }) in cells.iter_mut().enumerate() {
        if moves.is_some() {
            successes.advance_to(run.moment(*step).await?.unwrap_or(*step)).await;
        }
        *value = corrected(*value, successes.is_certain(origin));
    }
    Ok(())
}
