//! Strongly connected components, by Tarjan's method without recursion.

use std::ops::Range;

use heatwalk_base::Result;

use crate::{
    meter::Meter,
    room::{collected, filled},
};

const UNSEEN: u32 = 0;
/// Above every visiting number, so that a finished node never lowers another's low link.
const FINISHED: u32 = 1 << 31;

/// A graph's components, each after all that it leads to.
pub(crate) struct Components {
    /// The nodes of one component after another.
    nodes: Vec<u32>,
    /// Where each component begins among those, and then where the last ends. It and the next are empty if each node is
    /// a component.
    firsts: Vec<u32>,
    /// For each node, [`FINISHED`] and its place in `nodes`.
    places: Vec<u32>,
}

/// A node whose transitions are being followed.
struct Visit {
    node: u32,
    /// Its visiting number, which starts its low link.
    number: u32,
    left: Range<u32>,
}

impl Components {
    /// `transitions` gives a node's part of `targets`.
    pub async fn find(
        count: usize,
        targets: &[u32],
        transitions: &dyn Fn(u32) -> Range<usize>,
        meter: &mut Meter,
    ) -> Result<Self> {
        if let Some(components) = Self::of_onward(count, targets, transitions, meter).await? {
            return Ok(components);
        }
        // Until a node is finished, its entry is its low link.
        let mut places = filled(UNSEEN, count).await;
        let (mut nodes, mut firsts) = (Vec::with_capacity(count), vec![0]);
        let (mut path, mut open) = (Vec::<Visit>::new(), Vec::new());
        let (mut visited, mut root) = (0, 0);
        loop {
            let next = match path.last_mut() {
                None if root == count => return Ok(Self { nodes, firsts, places }),
                None => {
                    root += 1;
                    root as u32 - 1
                }
                Some(visit) if visit.left.start < visit.left.end => {
                    targets[visit.left.start as usize]
                }
                Some(&mut Visit { node, number, .. }) => {
                    path.pop();
                    if places[node as usize] == number {
                        while let Some(member) = open.pop() {
                            places[member as usize] = FINISHED | nodes.len() as u32;
                            nodes.push(member);
                            if member == node {
                                break;
                            }
                        }
                        firsts.push(nodes.len() as u32);
                    }
                    continue;
                }
            };
            if places[next as usize] == UNSEEN {
                // The transition that led here is looked at again afterwards, for its low link.
                visited += 1;
                places[next as usize] = visited;
                let Range { start, end } = transitions(next);
                path.push(Visit { node: next, number: visited, left: start as u32..end as u32 });
                open.push(next);
            } else if let Some(visit) = path.last_mut() {
                visit.left.start += 1;
                if places[next as usize] < places[visit.node as usize] {
                    places[visit.node as usize] = places[next as usize];
                }
            }
            meter.add(12);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
    }

    /// For a graph in which no move leads to an earlier node. Each node is then a component, and solving
    /// them from the last to the first reads memory in order, which a search does not.
    pub async fn last_to_first(count: usize) -> Self {
        let nodes = collected((0..count as u32).rev()).await;
        Self { nodes, firsts: Vec::new(), places: Vec::new() }
    }

    /// None if some move leads to an earlier node.
    async fn of_onward(
        count: usize,
        targets: &[u32],
        transitions: &dyn Fn(u32) -> Range<usize>,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        for node in 0..count as u32 {
            let own = &targets[transitions(node)];
            if own.iter().any(|&target| target < node) {
                return Ok(None);
            }
            meter.add(4 + own.len() as u64);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(Some(Self::last_to_first(count).await))
    }

    /// Every node, after all those that it leads to in other components.
    pub fn nodes(&self) -> &[u32] {
        &self.nodes
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.firsts.len().checked_sub(1).unwrap_or(self.nodes.len())
    }

    #[inline(always)]
    pub fn members(&self, component: usize) -> &[u32] {
        if self.firsts.is_empty() {
            return &self.nodes[component..component + 1];
        }
        &self.nodes[self.firsts[component] as usize..self.firsts[component + 1] as usize]
    }

    /// A node's place among the members of a component, if it is one.
    #[inline(always)]
    pub fn position(&self, component: usize, node: u32) -> Option<u32> {
        if self.firsts.is_empty() {
            return (self.nodes[component] == node).then_some(0);
        }
        let (place, first) = (self.places[node as usize] & !FINISHED, self.firsts[component]);
        (place >= first && place < self.firsts[component + 1]).then(|| place - first)
    }
}
