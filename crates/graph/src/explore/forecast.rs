//! Refuses a graph that is sure to pass a limit, long before it has.

use heatwalk_base::{Quantity, Result, limits};
use heatwalk_process::rules::PAUSE_COST;

use super::Explorer;
use crate::relays::UNNUMBERED;

/// So many of the latest nodes are looked at.
const NODES: u32 = 32;

pub(super) struct Forecast {
    /// The number of states at which it is made. That then doubles.
    pub due: usize,
    /// How many nodes it has looked at.
    seen: u32,
}

impl Forecast {
    pub const FIRST: Self = Self { due: 1 << 15, seen: 0 };
}

impl Explorer<'_> {
    /// Looks at one more node. It fails if the steps that are still to come are too much work, or if that node's move
    /// can be repeated until the states are too many.
    #[inline(never)]
    pub(super) fn foresee(&mut self) -> Result<()> {
        let graph = &self.graph;
        self.forecast.seen += 1;
        let node = self.node.and_then(|last| last.checked_sub(self.forecast.seen));
        let Some(node) =
            node.filter(|_| graph.node_states.is_none() && self.forecast.seen <= NODES)
        else {
            self.forecast = Forecast { due: 2 * graph.states.len(), seen: 0 };
            return Ok(());
        };
        let transitions = graph.all_transitions(node);
        let left =
            self.plan.steps.map(|steps| u64::from(steps.saturating_sub(graph.depth(node) + 1)));
        if left.is_some_and(|left| {
            left * (u64::from(node) + transitions.start as u64) > limits::GRAPH_WORK
        }) {
            return Err(self.over(Quantity::GraphWork, limits::GRAPH_WORK));
        }
        let (from, mut repeats) = (graph.variables(node), 0);
        let onward =
            graph.targets[transitions].iter().filter(|&&own| own < UNNUMBERED && own > node);
        for &target in onward.rev().take(4) {
            repeats = repeats.max(self.rules.repeats(&from, &graph.variables(target)));
        }
        self.unspent += PAUSE_COST / 4;
        if repeats.min(left.unwrap_or(u64::MAX)) > limits::STATES as u64 {
            return Err(self.over(Quantity::States, limits::STATES as u64));
        }
        Ok(())
    }
}
