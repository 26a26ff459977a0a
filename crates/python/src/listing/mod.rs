//! A model's DP as a program that could be submitted, in Python and in C++.
//!
//! Each program has a function `moves`, which lists the ways out of a state, and a solver that suits the model's
//! `plan`. The solvers are templates. `loops` writes `moves` from the model's own `step`, with a `for` loop in place
//! of each draw. Where that cannot be done, an enumerator runs `step` once for each way that its draws can go. A
//! simulation, or a move with too many paths for that, has its ways written out in a `table`.

mod cpp;
mod effects;
mod loops;
mod module;
mod names;
mod plain;
mod plan;
mod printer;
mod python;
mod shapes;
mod table;
mod ways;

use heatwalk_base::Result;
use heatwalk_listing::Listing;
use heatwalk_process::{Run, Scene};
use module::Module;
use plan::Plan;

/// The input and the output of a judge, whose fields take the place of a model's parameters.
#[derive(Debug, Clone, Default)]
pub struct Harness {
    /// Python that reads one case. For a method it is not listed, and only shows what kinds of value the arguments are.
    pub reading: String,
    /// Whether the input begins with the number of cases.
    pub has_cases: bool,
    /// LeetCode's name for the function, and its arguments.
    pub method: Option<(String, Vec<String>)>,
    /// A parameter that has a value for each number of the output, and the expression of those values.
    pub each: Option<(String, String)>,
    pub separator: String,
    pub decimals: Option<u8>,
    /// Whether the judge compares those decimals as text, so that a half must be rounded to even.
    pub compares_text: bool,
}

/// The programs for a run's model, with Python first. A program that reads its input must also solve the `others`,
/// which are the scenes of other inputs.
///
/// There is none if a value is infinite, for the moves of a model that decides, for paths that may go round a loop,
/// and for a simulation with many states. There is C++ if `moves` is of loops, and every value has a plain type.
pub async fn listings(
    run: &Run,
    harness: Option<&Harness>,
    others: &[Scene],
) -> Result<Vec<Listing>> {
    let Some(plan) = Plan::of(run, others).await? else { return Ok(Vec::new()) };
    if let Some(module) = Module::read(run, harness).await? {
        return Ok([Some(python::write(&module, &plan)), cpp::write(&module, &plan)]
            .into_iter()
            .flatten()
            .collect());
    }
    Ok(Vec::from_iter(table::write(run, &plan).await?))
}

/// The program that holds a model's states, whether or not the model could write a better one.
pub async fn listing_of_states(run: &Run) -> Result<Option<Listing>> {
    let Some(plan) = Plan::of(run, &[]).await? else { return Ok(None) };
    table::write(run, &plan).await
}
