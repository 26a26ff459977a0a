//! The nodes that a memoised recursion comes to: those of every option, and not only of the one taken.

use std::rc::Rc;

use super::{Scalar, Solver};
use heatwalk_base::work::spend;

/// The nodes that some decisions can bring a walk to in `moves` moves, in the order in which they are found.
pub(crate) struct Reached {
    moves: u32,
    pub nodes: Vec<u32>,
}

impl<N: Scalar> Solver<N> {
    pub async fn reachable_after(&self, moves: u32) -> Rc<Reached> {
        let graph = &self.graph;
        let saved = self.reachable.get_or_init(|| {
            self.checkpoints(Reached { moves: 0, nodes: graph.targets[graph.starts()].to_vec() })
        });
        let mut layer = saved.latest_up_to(moves);
        // For each node, the last number of moves after which it was found.
        let mut found_after = vec![0; if layer.moves < moves { graph.nodes() } else { 0 }];
        while layer.moves < moves {
            let mut next = Reached { moves: layer.moves + 1, nodes: Vec::new() };
            for node in &layer.nodes {
                let targets = match graph.is_done(*node) {
                    true => std::slice::from_ref(node),
                    false => &graph.targets[graph.all_transitions(*node)],
                };
                for &target in targets {
                    if std::mem::replace(&mut found_after[target as usize], next.moves)
                        != next.moves
                    {
                        next.nodes.push(target);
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
