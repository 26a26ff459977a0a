//! The backward DP on truth values: from which states success is certain.

use std::ops::Range;

use heatwalk_base::{Result, number::WideFloat, work::spend};
use heatwalk_process::{Moment, Objective, Run, StateId};

/// Which states lead to which, without their chances.
struct Links {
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

/// Wide draws may have far more ways than a graph has transitions. Past so many, success is not known to be certain.
const MOST_WAYS: usize = heatwalk_base::limits::TRANSITIONS;

/// Stands for the node of lost walks until the others are counted.
const LOST: u32 = u32::MAX;

fn range_of(ends: &[u32], at: usize) -> Range<usize> {
    (if at == 0 { 0 } else { ends[at - 1] as usize })..ends[at] as usize
}

impl Links {
    /// The part of a process that is within some moves of some states, and those states' nodes. With no
    /// end, each has only the option that it takes.
    async fn new(
        run: &Run,
        origins: &[Option<StateId>],
        moves: Moment,
    ) -> Result<(Self, Vec<u32>)> {
        let process = run.process().await?;
        let takes_best =
            run.scene().model().and_then(|model| model.objective()) == Some(Objective::Best);
        let (scores, option_ends, target_ends, targets) = Default::default();
        let mut links = Self { scores, option_ends, target_ends, targets, takes_best };
        let taken = if moves.is_none() { Some(process.options(None).await?) } else { None };
        // Each state's node plus 1, and each node's state with the fewest moves that reach it.
        let (mut places, mut found, mut ways) =
            (vec![0u32; process.count()], Vec::new(), Vec::new());
        let mut node_of = |state: Option<StateId>, depth: u32, found: &mut Vec<(StateId, u32)>| {
            let Some(state) = state else { return LOST };
            if places[state as usize] == 0 {
                found.push((state, depth));
                places[state as usize] = found.len() as u32;
            }
            places[state as usize] - 1
        };
        let mut nodes = Vec::from_iter(origins.iter().map(|&state| node_of(state, 0, &mut found)));
        let mut listed = 0;
        while let Some(&(state, depth)) = found.get(links.scores.len()) {
            let items = match &taken {
                _ if moves == Some(depth) || process.items(state) == 0 => 0..0,
                Some(taken) => process.item(taken, state)..process.item(taken, state) + 1,
                None => 0..process.items(state),
            };
            for item in items {
                ways.clear();
                if listed < MOST_WAYS {
                    process.ways(state, item, &mut ways);
                }
                ways.retain(|way| way.weight > 0.0);
                listed += ways.len();
                if listed >= MOST_WAYS || ways.iter().any(|way| way.fate.is_lost()) {
                    links.targets.push(LOST);
                } else {
                    links
                        .targets
                        .extend(ways.iter().map(|way| node_of(way.to, depth + 1, &mut found)));
                }
                links.target_ends.push(links.targets.len() as u32);
                spend(30 * ways.len()).await;
            }
            links.end_node(process.score(state) == WideFloat::ONE);
            spend(40).await;
        }
        let lost = links.scores.len() as u32;
        links.targets.iter_mut().chain(&mut nodes).for_each(|node| *node = lost.min(*node));
        links.end_node(false);
        Ok((links, nodes))
    }

    fn end_node(&mut self, scores: bool) {
        self.scores.push(scores);
        self.option_ends.push(self.target_ends.len() as u32);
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
    /// The nodes of the states that it was asked about.
    origins: Vec<u32>,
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
    /// With no move left, for some states that will have at most so many.
    pub async fn new(run: &Run, origins: &[Option<StateId>], moves: Moment) -> Result<Self> {
        let (links, origins) = Links::new(run, origins, moves).await?;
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
        Ok(Self { links, origins, sources, firsts, left: 0, certain, due, is_due })
    }

    /// Whether success is certain from one of the origins, by its place among them.
    pub fn is_certain(&self, origin: usize) -> bool {
        self.has(self.origins[origin])
    }

    fn has(&self, node: u32) -> bool {
        self.certain[node as usize]
    }

    fn sources_of(&self, node: u32) -> Range<usize> {
        self.firsts[node as usize] as usize..self.firsts[node as usize + 1] as usize
    }

    /// Goes on to so many moves left, or until more of them change nothing.
    pub async fn advance_to(&mut self, left: u32) {
        while self.left < left && !self.due.is_empty() {
            if self.left == heatwalk_base::limits::STEPS {
                // What still changes after so many is not followed to the end, so nothing is known to be certain.
                self.certain.fill(false);
                return self.due.clear();
            }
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
