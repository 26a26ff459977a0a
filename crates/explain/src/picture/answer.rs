//! The answer that a figure leads with at a step.
//!
//! It is that of the walk so far. Without decisions, that is also what the start is worth with so many
//! moves left. With them it is not, since the walk so far has planned for more moves. So the backward
//! view then takes its answer from its own layer, and agrees with its start cell.

use heatwalk_base::{
    Result,
    number::{ExactNumber, Residue, WideFloat},
};
use heatwalk_process::{GraphEngine, Measure, Run, Scene, Table, View};

use super::certainty::{all_walks_score, start_succeeds};

/// Whether it is what the start is worth, before the last step. Where the rules read the time, the start
/// has a value only with all of the moves left.
pub fn leads_with_start(scene: &Scene) -> bool {
    scene.view() == View::Backward
        && !scene.fills()
        && scene.model().is_some_and(|model| model.has_decisions() && !model.reads_time())
}

/// The engine whose backward layer has the answer of a step, if the answer comes from there.
fn from_layer(run: &Run, step: u32) -> Option<&dyn GraphEngine> {
    run.graph().filter(|_| leads_with_start(run.scene()) && step < run.scene().steps())
}

pub(super) async fn float(run: &Run, step: u32) -> Result<WideFloat> {
    match from_layer(run, step) {
        Some(graph) => graph.floats().start_worth(step).await,
        None => run.value_after(step).await,
    }
}

pub(super) async fn exact(run: &Run, step: u32) -> Result<ExactNumber> {
    match from_layer(run, step) {
        Some(graph) => graph.fractions(Measure::Chance).start_worth(step).await,
        None => run.exact_value_after(step).await,
    }
}

/// Whether a model's answer, which must be a chance, is exactly 1.
pub(super) async fn is_certain(run: &Run, step: u32) -> Result<bool> {
    match from_layer(run, step) {
        Some(_) => start_succeeds(run, step).await,
        None => all_walks_score(run, step).await,
    }
}

/// The answer of a step's [`Headline`](super::Headline), modulo the scene's prime.
pub async fn headline_residue(run: &Run, step: u32) -> Result<u32> {
    run.prepare().await?;
    let in_field = async |table: &dyn Table<Residue>| table.start_worth(step).await;
    match from_layer(run, step) {
        Some(_) => run.residue_of(in_field, exact(run, step)).await,
        None => run.residue_after(step).await,
    }
}
