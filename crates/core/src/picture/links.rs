//! The backward DP on truth values: from which states success is certain.

use std::ops::Range;

use crate::{
    Cell, Result, Scene, WideFloat, graph::Solver, model::Objective, transition::Transitions,
    work::spend,
};

/// Which states lead to which, without their chances.
pub(super) struct Links {
    /// Whether a walk that ends on each node has succeeded. The last node is that of lost walks.
    scores: Vec<bool>,
    /// Where each node's options end. A node that makes no move has none.
    option_ends: Vec<u32>,
    /// Where each option's targets end.
    target_ends: Vec<u32>,
    targets: Vec<u32>,
    /// Whether the walk takes its best option, so that one good option is enough.
    takes_best: bool,
}

/// Stands for the node of lost walks until the others are counted.
const LOST: u32 = u32::MAX;

fn range_of(ends: &[u32], at: usize) -> Range<usize> {
    (if at == 0 { 0 } else { ends[at - 1] as usize })..ends[at] as usize
}

impl Links {
    fn new(takes_best: bool) -> Self {
        let (scores, option_ends, target_ends, targets) = Default::default();
        Self { scores, option_ends, target_ends, targets, takes_best }
    }

    fn end_option(&mut self) {
        self.target_ends.push(self.targets.len() as u32);
    }

    fn end_node(&mut self, scores: bool) {
        self.scores.push(scores);
        self.option_ends.push(self.target_ends.len() as u32);
    }

    fn with_lost_node(mut self) -> Self {
        let lost = self.scores.len() as u32;
        self.targets.iter_mut().for_each(|target| *target = lost.min(*target));
        self.end_node(false);
        self
    }

    /// The part of a grid that is within some moves of some cells, and those cells' nodes.
    pub async fn of_grid(scene: &Scene, origins: &[Cell], moves: u32) -> (Self, Vec<u32>) {
        let (rules, board) = (scene.transitions(), scene.walk().board.area());
        // Each cell's node plus 1, and each node's cell with the fewest moves that reach it.
        let (mut places, mut found) = (vec![0u32; board.size()], Vec::new());
        let mut node_of = |cell, depth: u32, found: &mut Vec<(Cell, u32)>| {
            let place = &mut places[board.index(cell)];
            if *place == 0 {
                found.push((cell, depth));
                *place = found.len() as u32;
            }
            *place - 1
        };
        let nodes = origins.iter().map(|&cell| node_of(cell, 0, &mut found)).collect();
        let (mut links, mut ways) = (Self::new(false), Vec::new());
        while let Some(&(cell, depth)) = found.get(links.scores.len()) {
            if depth < moves {
                rules.outgoing(cell, &mut ways);
                if ways.iter().any(|way| way.fate.is_lost()) {
                    links.targets.push(LOST);
                } else {
                    for way in &ways {
                        links.targets.push(node_of(way.to, depth + 1, &mut found));
                    }
                }
                links.end_option();
            }
            links.end_node(rules.is_success(cell));
            spend(40 + 30 * ways.len()).await;
        }
        (links.with_lost_node(), nodes)
    }

    /// A graph's nodes, under their own numbers. With no end, each has only the option that it takes.
    pub async fn of_graph(
        scene: &Scene,
        solver: &Solver<WideFloat>,
        left: Option<u32>,
    ) -> Result<Self> {
        let objective = scene.model().and_then(|model| model.objective());
        let (graph, mut links) =
            (&solver.graph, Self::new(matches!(objective, Some(Objective::Best))));
        let taken = if left.is_none() { Some(solver.options(None).await?) } else { None };
        for node in 0..graph.nodes() as u32 {
            let known = links.targets.len();
            let options = match &taken {
                _ if graph.is_done(node) || node as usize >= graph.expanded() => 0..0,
                Some(taken) => taken.of(node)..taken.of(node) + 1,
                None => graph.options(node),
            };
            for option in options {
                if graph.loses(option) {
                    links.targets.push(LOST);
                } else {
                    links.targets.extend_from_slice(&graph.targets[graph.transitions(option)]);
                }
                links.end_option();
            }
            links.end_node(*solver.score(node) == WideFloat::ONE);
            spend(20 + 2 * (links.targets.len() - known)).await;
        }
        Ok(links.with_lost_node())
    }

    /// The targets of each of a node's options.
    fn options(&self, node: usize) -> impl Iterator<Item = &[u32]> {
        range_of(&self.option_ends, node)
            .map(|option| &self.targets[range_of(&self.target_ends, option)])
    }
}

/// The nodes from which success is certain, with some number of moves left.
pub(super) struct Successes {
    links: Links,
    /// The nodes that lead to each node, and where each node's begin.
    sources: Vec<u32>,
    firsts: Vec<u32>,
    left: u32,
    certain: Vec<bool>,
    /// The nodes that one more move may change, since one of their targets has just changed.
    due: Vec<u32>,
    is_due: Vec<bool>,
}

impl Successes {
    /// With no move left.
    pub async fn new(links: Links) -> Self {
        let nodes = links.scores.len();
        let (mut firsts, mut sources) = (vec![0u32; nodes + 1], vec![0; links.targets.len()]);
        for batch in links.targets.chunks(10_000) {
            batch.iter().for_each(|&target| firsts[target as usize] += 1);
            spend(3 * batch.len()).await;
        }
        for node in 0..nodes {
            firsts[node + 1] += firsts[node];
        }
        let mut due = Vec::new();
        for node in 0..nodes {
            for targets in links.options(node) {
                for &target in targets {
                    firsts[target as usize] -= 1;
                    sources[firsts[target as usize] as usize] = node as u32;
                }
                spend(10 + 5 * targets.len()).await;
            }
            due.push(node as u32);
        }
        let (certain, is_due) = (links.scores.clone(), vec![true; nodes]);
        Self { links, sources, firsts, left: 0, certain, due, is_due }
    }

    pub fn has(&self, node: u32) -> bool {
        self.certain[node as usize]
    }

    fn sources_of(&self, node: u32) -> Range<usize> {
        self.firsts[node as usize] as usize..self.firsts[node as usize + 1] as usize
    }

    /// Goes on to so many moves left, or until more of them change nothing.
    pub async fn advance_to(&mut self, left: u32) {
        while self.left < left && !self.due.is_empty() {
            let mut changed = Vec::new();
            while let Some(node) = self.due.pop() {
                self.is_due[node as usize] = false;
                let (mut certain, mut cost) = (self.has(node), 20);
                for targets in self.links.options(node as usize) {
                    certain = targets.iter().all(|&target| self.has(target));
                    cost += 3 * targets.len();
                    if certain == self.links.takes_best {
                        break;
                    }
                }
                if certain != self.has(node) {
                    changed.push(node);
                }
                spend(cost).await;
            }
            for node in changed {
                self.certain[node as usize] ^= true;
                for &source in &self.sources[self.sources_of(node)] {
                    if !std::mem::replace(&mut self.is_due[source as usize], true) {
                        self.due.push(source);
                    }
                }
                spend(10 + 5 * self.sources_of(node).len()).await;
            }
            self.left += 1;
        }
    }

    /// With no end, a walk succeeds if it comes to a node from which it can reach only nodes that
    /// score. That is certain unless it can come to a node from which none of those can be reached.
    pub async fn advance_to_limit(&mut self) {
        let misses = self.links.scores.iter().map(|scores| !scores).collect();
        let always_scores = self.unable_to_reach(misses).await;
        let hopeless = self.unable_to_reach(always_scores).await;
        self.certain = self.unable_to_reach(hopeless).await;
    }

    /// The nodes from which no walk leads to any of some nodes.
    async fn unable_to_reach(&self, mut reaches: Vec<bool>) -> Vec<bool> {
        let mut due = Vec::from_iter((0..reaches.len() as u32).filter(|&at| reaches[at as usize]));
        while let Some(node) = due.pop() {
            for &source in &self.sources[self.sources_of(node)] {
                if !std::mem::replace(&mut reaches[source as usize], true) {
                    due.push(source);
                }
            }
            spend(10 + 5 * self.sources_of(node).len()).await;
        }
        reaches.into_iter().map(|reaches| !reaches).collect()
    }
}
