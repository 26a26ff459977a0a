//! A wide draw leads to a whole range of states. Such a range is cut into aligned blocks whose sizes are powers of two,
//! and a *relay* stands for each block: a node that leads at once to either half of it.
//!
//! So a range takes a few transitions, as a prefix sum would, but nothing is ever subtracted. Relays are numbered after
//! all the nodes, each after those that it leads to. Passing one is no move, and no other crate sees them.

use heatwalk_base::{Result, work::spend};
use heatwalk_process::rules::Block;

use super::{Graph, Scalar, Solver, meter::Meter};

/// Marks a relay's number while the nodes are still being found.
pub(super) const UNNUMBERED: u32 = 1 << 31;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Relay {
    /// Its state with the least value of the block's variable.
    pub first: u32,
    pub block: Block,
}

impl Graph {
    /// How many nodes and relays there are.
    #[inline(always)]
    pub fn vertices(&self) -> usize {
        self.nodes() + self.relays.len()
    }

    #[inline(always)]
    pub fn relay(&self, target: u32) -> Option<&Relay> {
        self.relays.get((target as usize).wrapping_sub(self.nodes()))
    }

    #[inline(always)]
    pub fn is_node(&self, target: u32) -> bool {
        (target as usize) < self.nodes()
    }

    /// The node itself, or one that a relay leads to.
    pub fn first_of(&self, target: u32) -> u32 {
        self.relay(target).map_or(target, |relay| relay.first)
    }

    /// Whether a transition's target is this node, or leads to it.
    pub fn covers(&self, target: u32, node: u32) -> bool {
        let Some(&Relay { first, block }) = self.relay(target) else { return target == node };
        let (first, wanted) = (self.variables(first), self.variables(node));
        let level = |at| if at == usize::from(block.variable) { block.level } else { 0 };
        (0..first.len()).all(|at| first[at] >> level(at) == wanted[at] >> level(at))
    }

    /// Gives each node that a transition's target stands for.
    pub fn for_each_node(&self, target: u32, visit: &mut impl FnMut(u32)) {
        if self.is_node(target) {
            return visit(target);
        }
        self.targets[self.transitions(target)]
            .iter()
            .for_each(|&half| self.for_each_node(half, visit));
    }

    /// Numbers the relays, once all nodes are known. Each comes with its two halves.
    pub(super) async fn add_relays(&mut self, relays: Vec<(Relay, [u32; 2])>) {
        if relays.is_empty() {
            return;
        }
        self.is_onward = false;
        let (nodes, options) = (self.nodes(), self.firsts.len());
        self.firsts.resize(nodes + 1, self.targets.len() as u32);
        for (relay, halves) in relays {
            self.relays.push(relay);
            self.targets.extend(halves);
            self.firsts.push(self.targets.len() as u32);
            spend(10).await;
        }
        self.other_options = self.firsts.len() - options;
        self.done.resize(self.vertices(), false);
        for batch in self.targets.chunks_mut(1 << 14) {
            for target in batch.iter_mut().filter(|own| **own >= UNNUMBERED) {
                *target = *target - UNNUMBERED + nodes as u32;
            }
            spend(2 * batch.len()).await;
        }
    }
}

impl<N: Scalar> Solver<N> {
    /// A backward layer, followed by what it makes each relay worth. None if there are no relays.
    pub(super) async fn with_relays(
        &self,
        values: &[N],
        meter: &mut Meter,
    ) -> Result<Option<Vec<N>>> {
        let graph = &self.graph;
        if graph.relays.is_empty() {
            return Ok(None);
        }
        // A node that the layer lacks is read only by relays that no node of the next layer reads.
        let mut all = values.to_vec();
        all.resize(graph.nodes(), N::whole(0));
        for relay in graph.nodes() as u32..graph.vertices() as u32 {
            all.push(self.pull(relay, relay, &all, meter));
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(Some(all))
    }
}
