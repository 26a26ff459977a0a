//! The answer that a figure leads with at a step.
//!
//! It is that of the walk so far. Without decisions, that is also what the start is worth with so many
//! moves left. With them it is not, since the walk so far has planned for more moves. So the backward
//! view then takes its answer from its own layer, and agrees with its start cell.

use super::certainty::{all_walks_score, start_succeeds};
use crate::{
    ExactNumber, Measure, Reason, Result, Run, View, WideFloat,
    graph::{Scalar, Solver, with_graphs},
};

/// Where the rules read the time, the start has a value only with all of the moves left.
fn is_from_layer(run: &Run, step: u32) -> bool {
    let scene = run.scene();
    let decides = scene.model().is_some_and(|model| model.has_decisions() && !model.reads_time());
    decides && scene.view() == View::Backward && step < scene.steps()
}

async fn worth_of_start<N: Scalar>(solver: &Solver<N>, left: u32) -> Result<N> {
    Ok(solver.worth_of_start(&solver.backward(left).await?.values).await)
}

pub(super) async fn float(run: &Run, step: u32) -> Result<WideFloat> {
    if !is_from_layer(run, step) {
        return run.value_after(step).await;
    }
    with_graphs(async { worth_of_start(run.model_graph()?.floats().await?, step).await }).await
}

pub(super) async fn exact(run: &Run, step: u32) -> Result<ExactNumber> {
    if !is_from_layer(run, step) {
        return run.exact_value_after(step).await;
    }
    with_graphs(async {
        worth_of_start(run.model_graph()?.exact(Measure::Chance).await?, step).await
    })
    .await
}

/// Whether a model's answer, which must be a chance, is exactly 1.
pub(super) async fn is_certain(run: &Run, step: u32) -> Result<bool> {
    if is_from_layer(run, step) {
        start_succeeds(run, step).await
    } else {
        all_walks_score(run, step).await
    }
}

/// The answer of a step's [`Headline`](super::Headline), modulo the scene's prime.
pub async fn headline_residue(run: &Run, step: u32) -> Result<u32> {
    with_graphs(async {
        run.prepare().await?;
        let Some(prime) = run.scene().modulus().filter(|_| is_from_layer(run, step)) else {
            return run.residue_after(step).await;
        };
        let in_field = worth_of_start(run.model_graph()?.residues().await?, step).await?;
        let residue = match in_field.get(prime) {
            Some(residue) => Some(residue),
            None => exact(run, step).await?.residue(prime),
        };
        residue.ok_or_else(|| Reason::DividesDenominator.at("mod", &prime))
    })
    .await
}
