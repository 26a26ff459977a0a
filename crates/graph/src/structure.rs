//! Which states there are, and which lead to which. The numbers are kept apart, in `weights`.

use std::ops::Range;

use heatwalk_base::{
    limits::{self, OUTCOMES},
    number::WideFloat,
    work::spend,
};
use heatwalk_process::Loops;

use super::{Scoring, packing::Variables, relays::Relay, states::States};

/// A node is a state or, where the rules read the time, a state that is still walking at one time.
/// Nodes are numbered breadth first. Each has an option for each item of its decision, or else just
/// one. Where the rules never decide, an option's number is therefore its node's.
pub(crate) struct Graph {
    pub states: States,
    /// Whether the walk stops in each state.
    pub done: Vec<bool>,
    /// Each node's state, where the rules read the time. Otherwise a node's number is its state's.
    pub node_states: Option<Vec<u32>>,
    /// The node or the relay that each transition leads to. Those from the start come first.
    pub targets: Vec<u32>,
    /// Where each option's transitions begin, and then where the last ones end. Nodes that are first
    /// reached on the last move have no options, since no move is made from them.
    pub firsts: Vec<u32>,
    /// The same for each node's options, where the rules decide.
    pub first_options: Option<Vec<u32>>,
    /// How many nodes can be reached within each number of moves, as long as that rises.
    pub depth_ends: Vec<u32>,
    /// Whether every transition is known to lead to a later node, as in many models.
    pub is_onward: bool,
    pub scoring: Scoring,
    /// Whether each option can lose the walk. It ends at the last that can.
    pub losing: Vec<bool>,
    pub signs: Signs,
    /// The most ways that one move can go, over all of its options.
    pub most_outcomes: u32,
    pub relays: Vec<Relay>,
    /// How many options come after those of the expanded nodes, so that a relay's option has its number.
    pub other_options: usize,
    /// How many more transitions there would be without the relays.
    pub saved_transitions: u64,
}

/// The signs of the gains and scores of single outcomes, before any cancel.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Signs {
    has_positive: bool,
    pub has_negative: bool,
}

impl Signs {
    #[inline(always)]
    pub fn note(&mut self, amount: WideFloat) {
        self.has_negative |= amount.is_negative();
        self.has_positive |= amount.is_positive();
    }

    /// Whether a value may be far smaller than its terms, so that plain floats lose its digits.
    pub fn may_cancel(self) -> bool {
        self.has_positive && self.has_negative
    }
}

impl Graph {
    #[inline(always)]
    pub fn nodes(&self) -> usize {
        match &self.node_states {
            Some(states) => states.len(),
            None => self.states.len(),
        }
    }

    #[inline(always)]
    pub fn state_of(&self, node: u32) -> u32 {
        match &self.node_states {
            Some(states) => states[node as usize],
            None => node,
        }
    }

    /// The values of a node's variables.
    #[inline(always)]
    pub fn variables(&self, node: u32) -> Variables {
        self.states.get(self.state_of(node))
    }

    #[inline(always)]
    pub fn is_done(&self, node: u32) -> bool {
        self.done[self.state_of(node) as usize]
    }

    /// How many nodes have their transitions listed.
    #[inline(always)]
    pub fn expanded(&self) -> usize {
        self.first_options.as_ref().unwrap_or(&self.firsts).len() - 1 - self.other_options
    }

    /// The options of an [expanded](Self::expanded) node.
    #[inline(always)]
    pub fn options(&self, node: u32) -> Range<u32> {
        match &self.first_options {
            Some(firsts) => firsts[node as usize]..firsts[node as usize + 1],
            None => node..node + 1,
        }
    }

    #[inline(always)]
    pub fn loses(&self, option: u32) -> bool {
        self.losing.get(option as usize) == Some(&true)
    }

    /// Whether any move can lose the walk.
    pub fn can_lose(&self) -> bool {
        !self.losing.is_empty()
    }

    pub fn starts(&self) -> Range<usize> {
        0..self.firsts[0] as usize
    }

    /// The transitions of an option. That of a node which is done has none.
    #[inline(always)]
    pub fn transitions(&self, option: u32) -> Range<usize> {
        self.firsts[option as usize] as usize..self.firsts[option as usize + 1] as usize
    }

    /// The transitions of all the options of an expanded node.
    pub fn all_transitions(&self, node: u32) -> Range<usize> {
        let Range { start, end } = self.options(node);
        self.firsts[start as usize] as usize..self.firsts[end as usize] as usize
    }

    /// The fewest moves that reach a node. Where the rules read the time, that is the node's time.
    pub fn depth(&self, node: u32) -> u32 {
        self.depth_ends.partition_point(|&end| end <= node) as u32
    }

    /// Which loops a closed graph has, whatever is decided.
    pub async fn loops(&self) -> Loops {
        if self.is_onward {
            return Loops::None;
        }
        let (mut sources, mut loops) = (vec![0u32; self.vertices()], Loops::None);
        for node in 0..self.vertices() as u32 {
            for option in self.options(node) {
                let targets = &self.targets[self.transitions(option)];
                if targets == [node] && !self.loses(option) {
                    loops = Loops::Stuck;
                }
                for &target in targets {
                    if target == node {
                        loops = loops.max(Loops::OneMove);
                    } else {
                        sources[target as usize] += 1;
                    }
                }
                spend(10 + 5 * targets.len()).await;
            }
        }
        // Kahn's order takes in every node unless some lie on a longer loop.
        let mut ready =
            Vec::from_iter((0..self.vertices() as u32).filter(|&n| sources[n as usize] == 0));
        let mut ordered = 0;
        while let Some(node) = ready.pop() {
            let targets = &self.targets[self.all_transitions(node)];
            for &target in targets.iter().filter(|&&target| target != node) {
                sources[target as usize] -= 1;
                ready.extend((sources[target as usize] == 0).then_some(target));
            }
            ordered += 1;
            spend(10 + 5 * targets.len()).await;
        }
        if ordered < self.vertices() { Loops::Any } else { loops }
    }

    /// How many nodes can be reached within so many moves.
    pub fn within(&self, moves: u32) -> usize {
        self.depth_ends.get(moves as usize).map_or(self.nodes(), |&end| end as usize)
    }

    /// Whether every state has a value for any number of moves left: its moves are the same at all
    /// times, and lead to no state whose moves are unknown.
    pub fn is_closed(&self) -> bool {
        self.node_states.is_none() && self.expanded() == self.nodes()
    }

    /// A generous bound on how many roundings in a row a value goes through. None is no end.
    pub fn roundings(&self, steps: Option<u32>) -> f64 {
        let moves = steps.map_or(self.nodes() as f64 + f64::from(limits::TIMELINE), f64::from);
        // On each move, one sum has at most a term for each outcome, and another one for each node.
        4.0 * (moves + 1.0) * (OUTCOMES + self.nodes()) as f64
    }

    /// The same for a backward value. Unless a loop must be solved, that is a sum over one move's outcomes.
    pub async fn backward_roundings(&self, steps: Option<u32>) -> f64 {
        if steps.is_none() && self.loops().await >= Loops::Stuck {
            return self.roundings(steps);
        }
        let moves = steps.map_or(self.nodes() as f64, f64::from);
        8.0 * (moves + 1.0) * f64::from(self.most_outcomes + 1)
    }

    /// The nodes that can be reached within so many moves, and their transitions.
    fn size_within(&self, moves: u32) -> u64 {
        let nodes = self.within(moves);
        let expanded = nodes.min(self.expanded());
        let options =
            self.first_options.as_ref().map_or(expanded, |firsts| firsts[expanded] as usize);
        (nodes.max(options) + 3 * self.relays.len()) as u64 + u64::from(self.firsts[options])
    }

    /// An upper bound on the nodes and transitions that so many forward steps visit.
    pub fn work(&self, steps: u32) -> u64 {
        let rising = steps.min(self.depth_ends.len() as u32);
        match self.node_states {
            Some(_) => self.size_within(steps),
            None => {
                let first: u64 = (0..rising).map(|moves| self.size_within(moves)).sum();
                first + u64::from(steps - rising) * self.size_within(rising)
            }
        }
    }
}
