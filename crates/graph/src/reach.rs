//! The nodes that a memoised recursion comes to: those of every option, and not only of the one taken.

use std::rc::Rc;

use heatwalk_base::{Result, work::spend};

use super::{Scalar, Solver, meter::Meter};

/// The nodes that some decisions can bring a walk to in `moves` moves, in the order in which they are found.
pub(crate) struct Reached {
    moves: u32,
    pub nodes: Vec<u32>,
}

/// The least nanoseconds that a number with a budget counts for passing one transition.
const LEAST_COST: u64 = 150;

impl<N: Scalar> Solver<N> {
    /// Refuses at once some forward steps that have too many transitions for the budget, however short their numbers.
    pub(super) async fn foresee(&self, from: u32, to: u32) -> Result<()> {
        let (graph, mut meter) = (&self.graph, Meter::new(N::BUDGET / LEAST_COST, Some(to)));
        if N::BUDGET == u64::MAX
            || self.policy.is_some()
            || graph.work(to) - graph.work(from) <= N::BUDGET / LEAST_COST
        {
            return Ok(());
        }
        for moves in from..to {
            let reached = self.reachable_after(moves).await;
            meter.add(
                reached.nodes.iter().map(|&node| graph.all_transitions(node).len() as u64).sum(),
            );
            meter.pause().await.map_err(|_| Meter::refusal(N::BUDGET, Some(to)))?;
        }
        Ok(())
    }

    pub async fn reachable_after(&self, moves: u32) -> Rc<Reached> {
        let graph = &self.graph;
        let saved = self.reachable.get_or_init(|| {
            self.checkpoints(
                Reached { moves: 0, nodes: graph.targets[graph.starts()].to_vec() },
                self.steps.unwrap_or(self.last_shown()),
            )
        });
        let mut layer = saved.latest_up_to(moves);
        // For each node, the last number of moves after which it was found.
        let mut found_after = vec![0; if layer.moves < moves { graph.vertices() } else { 0 }];
        while layer.moves < moves {
            let mut next = Reached { moves: layer.moves + 1, nodes: Vec::new() };
            let (mut nodes, mut relays) = (layer.nodes.iter().copied(), Vec::new());
            while let Some(from) = relays.pop().or_else(|| nodes.next()) {
                let targets = match graph.is_done(from) {
                    true => std::slice::from_ref(&from),
                    false => &graph.targets[graph.all_transitions(from)],
                };
                for &target in targets {
                    if std::mem::replace(&mut found_after[target as usize], next.moves)
                        != next.moves
                    {
                        if graph.is_node(target) { &mut next.nodes } else { &mut relays }
                            .push(target);
                    }
                }
                spend(10 + 3 * targets.len()).await;
            }
            layer = Rc::new(next);
            saved.save_if_due(layer.moves, &layer);
        }
        saved.keep_recent(moves, &layer);
        layer
    }
}
