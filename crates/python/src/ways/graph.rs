//! The places at which one move draws, and the ways between them.

use std::collections::HashMap;

use heatwalk_process::rules::State;
use indexmap::IndexMap;

use super::mass::{Fraction, Mass};

/// The first node, at which the move begins.
pub(super) const ROOT: u32 = 0;

/// How a way ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct End {
    pub state: State,
    pub lost: bool,
}

/// Most edges have a small chance and a small whole gain.
pub(super) enum Weight {
    Small { above: u32, below: u32, gain: i32 },
    Large(Box<Mass>),
}

impl Weight {
    pub fn mass(&self) -> Mass {
        match *self {
            Self::Small { above, below, gain } => {
                Mass::new(Fraction::new(above, below), (gain != 0).then(|| Fraction::new(gain, 1)))
            }
            Self::Large(ref mass) => (**mass).clone(),
        }
    }
}

pub(super) struct Edge {
    pub to: u32,
    /// The node's edge before this one.
    pub before: Option<u32>,
    /// Out of a decision, the place of the item that it belongs to.
    pub item: u32,
    pub weight: Weight,
}

#[derive(Default)]
pub(super) struct Graph {
    /// The last edge of each node. An end has none.
    last_edges: Vec<Option<u32>>,
    pub edges: Vec<Edge>,
    /// It keeps the hashes. Finding them all again as it grows would hold up the page.
    positions: IndexMap<Box<[u8]>, u32>,
    pub bytes: usize,
    end_nodes: HashMap<End, u32>,
    /// Each with its node, in the order in which they were found.
    pub ends: Vec<(End, u32)>,
    /// The nodes that decide, in rising order, each with the names of its items.
    pub decisions: Vec<(u32, Vec<String>)>,
    /// The lines of its draws, in rising order.
    pub lines: Vec<u32>,
}

impl Graph {
    pub fn nodes(&self) -> usize {
        self.last_edges.len()
    }

    /// How many places it draws at.
    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    fn add_node(&mut self) -> u32 {
        self.last_edges.resize(self.nodes().max(1) + 1, None);
        self.nodes() as u32 - 1
    }

    /// The node of a position, and whether it is new.
    pub fn node_at(&mut self, position: &[u8]) -> (u32, bool) {
        if let Some(&node) = self.positions.get(position) {
            return (node, false);
        }
        let node = self.add_node();
        self.bytes += position.len();
        self.positions.insert(position.into(), node);
        (node, true)
    }

    pub fn node_of(&mut self, end: End) -> u32 {
        if let Some(&node) = self.end_nodes.get(&end) {
            return node;
        }
        let node = self.add_node();
        self.end_nodes.insert(end, node);
        self.ends.push((end, node));
        node
    }

    pub fn add_edge(&mut self, from: u32, to: u32, item: u32, weight: Weight) {
        let before = self.last_edges[from as usize].replace(self.edges.len() as u32);
        self.edges.push(Edge { to, before, item, weight });
    }

    /// Notes that a node decides, and what the item at a place is called.
    pub fn add_item(&mut self, node: u32, item: u32, name: impl FnOnce() -> String) {
        let at = self.decisions.binary_search_by_key(&node, |own| own.0).unwrap_or_else(|at| {
            self.decisions.insert(at, (node, Vec::new()));
            at
        });
        let names = &mut self.decisions[at].1;
        names.extend((names.len() == item as usize).then(name));
    }

    /// Those of a node, where each decision takes the item at its place in `policy`.
    pub fn edges_of(&self, node: u32, policy: &[u32]) -> impl Iterator<Item = &Edge> {
        let item =
            self.decisions.binary_search_by_key(&node, |own| own.0).map_or(0, |at| policy[at]);
        let edge = |at: Option<u32>| Some(&self.edges[at? as usize]);
        std::iter::successors(edge(self.last_edges[node as usize]), move |own| edge(own.before))
            .filter(move |own| own.item == item)
    }
}
