//! Walks with no end. They are solved, never iterated until they look still.
//!
//! The graph is cut into its strongly connected `components`. Each is ordered by nested `dissection`
//! and made into `factors`: in `fronts` where plain floats serve, and else by sparse `elimination`. Then the `chain` is
//! solved one component after another.
//! Where a model decides, policy iteration in `decisions` first picks one option for each state.

mod chain;
mod components;
mod decisions;
mod dense;
mod dissection;
mod elimination;
mod factors;
mod forecast;
mod fronts;
mod paths;
mod reaching;
mod ties;

pub(super) use chain::Chain;
pub(super) use components::Components;
pub(super) use decisions::optimal_policy;
