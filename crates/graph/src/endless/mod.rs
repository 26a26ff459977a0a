//! Walks with no end. They are solved, never iterated until they look still.
//!
//! The graph is cut into its strongly connected `components`. Each is ordered by nested `dissection`
//! and factored by sparse `elimination`, and then the `chain` is solved one component after another.
//! Where a model decides, policy iteration in `decisions` first picks one option for each state.

mod chain;
mod components;
mod decisions;
mod dissection;
mod elimination;
mod forecast;
mod paths;
mod reaching;
mod ties;

pub(super) use chain::Chain;
pub(super) use components::Components;
pub(super) use decisions::optimal_policy;
