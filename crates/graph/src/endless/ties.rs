//! Of equal options, the first with which the walk still comes to an end.
//!
//! Taking the first option everywhere may shut a walk in a loop. A depth-first search finds such a
//! loop as a strongly connected set with no way out (by Gabow's method). Its newest node then tries
//! its next option, so a node gives up an option only if that could never lead to an end.

use std::ops::Range;

use heatwalk_base::Result;

use crate::{Graph, meter::Meter};

const UNSEEN: u32 = u32::MAX;

/// Sets the option of each node that is not among the `ends`. From all of them, the `allowed` options
/// must be able to lose the walk or bring it to an end.
pub(super) async fn take_first_that_end(
    graph: &Graph,
    ends: Vec<bool>,
    allowed: Vec<bool>,
    policy: &mut [u32],
    meter: &mut Meter,
) -> Result<()> {
    let mut search = Search {
        graph,
        places: vec![UNSEEN; ends.len()],
        ends,
        allowed,
        policy,
        seen: Vec::new(),
        open: Vec::new(),
        groups: Vec::new(),
        path: Vec::new(),
    };
    for root in 0..graph.nodes() as u32 {
        if !search.ends[root as usize] {
            search.visit(root, None);
        }
        while !search.path.is_empty() {
            meter.add(20 + 10 * search.advance());
            if meter.is_due() {
                meter.pause().await?;
            }
        }
    }
    Ok(())
}

struct Search<'a> {
    graph: &'a Graph,
    /// The nodes whose option is settled, and leads to an end.
    ends: Vec<bool>,
    allowed: Vec<bool>,
    policy: &'a mut [u32],
    /// The nodes of this search, each with the place of the one that led to it.
    seen: Vec<(u32, Option<u32>)>,
    /// For each node, its place in `seen`. The fields below hold such places.
    places: Vec<u32>,
    /// The nodes that have not yet run out of options.
    open: Vec<u32>,
    /// The first node of each strongly connected set.
    groups: Vec<u32>,
    /// The nodes whose transitions are being followed, with those that are left.
    path: Vec<(u32, Range<usize>)>,
}

impl Search<'_> {
    fn visit(&mut self, node: u32, parent: Option<u32>) {
        let place = self.seen.len() as u32;
        self.places[node as usize] = place;
        self.seen.push((node, parent));
        self.open.push(place);
        self.groups.push(place);
        self.try_from(place, self.graph.options(node).start);
    }

    /// Turns a node to its first allowed option from this one on. False if it has none.
    fn try_from(&mut self, place: u32, first: u32) -> bool {
        let node = self.seen[place as usize].0;
        let mut options = first..self.graph.options(node).end;
        let Some(option) = options.find(|&option| self.allowed[option as usize]) else {
            return false;
        };
        self.policy[node as usize] = option;
        self.path.push((place, self.graph.transitions(option)));
        true
    }

    /// Takes one step of the search, and says how many nodes that settled or gave back.
    fn advance(&mut self) -> u64 {
        let Some((place, left)) = self.path.last_mut() else { return 0 };
        let (place, target) = (*place, left.next().map(|at| self.graph.targets[at] as usize));
        let option = self.policy[self.seen[place as usize].0 as usize];
        if self.graph.loses(option) || target.is_some_and(|target| self.ends[target]) {
            return self.settle(place);
        }
        match target {
            Some(target) if self.places[target] == UNSEEN => self.visit(target as u32, Some(place)),
            Some(target) => {
                while self.groups.pop_if(|first| *first > self.places[target]).is_some() {}
            }
            None if self.groups.last() == Some(&place) => self.leave_loop(),
            None => drop(self.path.pop()),
        }
        0
    }

    /// The newest set has no way out, so its newest node that has another option takes that.
    fn leave_loop(&mut self) {
        while let Some(&place) = self.open.last() {
            if self.try_from(place, self.policy[self.seen[place as usize].0 as usize] + 1) {
                return;
            }
            self.open.pop();
        }
        self.settle(0);
    }

    /// A node has found an end, and so have those that led to it. The other open nodes keep their
    /// options, since others gave up theirs on that account. The rest will start again.
    fn settle(&mut self, place: u32) -> u64 {
        let mut next = Some(place);
        while let Some(place) = next {
            let (node, parent) = self.seen[place as usize];
            (self.ends[node as usize], next) = (true, parent);
        }
        for place in self.open.drain(..) {
            let node = self.seen[place as usize].0;
            let later = self.policy[node as usize] + 1..self.graph.options(node).end;
            later.for_each(|option| self.allowed[option as usize] = false);
        }
        let count = self.seen.len() as u64;
        self.seen.drain(..).for_each(|(node, _)| self.places[node as usize] = UNSEEN);
        self.groups.clear();
        self.path.clear();
        count
    }
}
