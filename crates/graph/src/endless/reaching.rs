//! Questions on a graph with decisions that need no numbers: where can a walk be made to go, or stay?

use std::collections::VecDeque;

use heatwalk_base::Result;

use super::components::Components;
use crate::{Graph, meter::Meter};

/// A graph with its transitions also listed by where they lead.
pub(super) struct Reversed<'a> {
    graph: &'a Graph,
    /// The node that each option belongs to.
    owners: Vec<u32>,
    /// The options that lead to each node, one node after another, and where each node's begin.
    options: Vec<u32>,
    firsts: Vec<u32>,
}

impl<'a> Reversed<'a> {
    pub async fn new(graph: &'a Graph, meter: &mut Meter) -> Result<Self> {
        let (mut owners, mut firsts) = (Vec::new(), vec![0u32; graph.nodes() + 1]);
        for node in 0..graph.nodes() as u32 {
            owners.extend(graph.options(node).map(|_| node));
        }
        graph.targets[graph.starts().end..].iter().for_each(|&target| firsts[target as usize] += 1);
        for at in 0..graph.nodes() {
            firsts[at + 1] += firsts[at];
        }
        let mut options = vec![0; firsts[graph.nodes()] as usize];
        for option in (0..owners.len() as u32).rev() {
            for &target in &graph.targets[graph.transitions(option)] {
                firsts[target as usize] -= 1;
                options[firsts[target as usize] as usize] = option;
                meter.add(10);
            }
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(Self { graph, owners, options, firsts })
    }

    pub fn option_count(&self) -> usize {
        self.owners.len()
    }

    fn leading_to(&self, node: u32) -> &[u32] {
        &self.options[self.firsts[node as usize] as usize..self.firsts[node as usize + 1] as usize]
    }

    pub fn targets(&self, option: u32) -> &[u32] {
        &self.graph.targets[self.graph.transitions(option)]
    }

    /// Adds to `ends` every node from which the allowed options can lose the walk or bring it to one,
    /// and points the policy that way. A node's option is changed only if it must be, and is then its
    /// first that will do.
    pub async fn steer(
        &self,
        ends: &mut [bool],
        allowed: &[bool],
        policy: &mut [u32],
        meter: &mut Meter,
    ) -> Result<()> {
        let graph = self.graph;
        let mut reached =
            Vec::from_iter((0..ends.len() as u32).filter(|&node| ends[node as usize]));
        // Nodes that could get there, with their own option in front and with another behind.
        let mut candidates = VecDeque::new();
        let offer = |option: u32, policy: &[u32], candidates: &mut VecDeque<u32>| {
            let node = self.owners[option as usize];
            match (allowed[option as usize], policy[node as usize] == option) {
                (true, true) => candidates.push_front(node),
                (true, false) => candidates.push_back(node),
                (false, _) => {}
            }
        };
        for option in (0..self.owners.len() as u32).filter(|&option| graph.loses(option)) {
            offer(option, policy, &mut candidates);
        }
        loop {
            while let Some(node) = reached.pop() {
                for &option in self.leading_to(node) {
                    offer(option, policy, &mut candidates);
                    meter.add(15);
                }
            }
            let Some(node) = candidates.pop_front() else { return Ok(()) };
            if !ends[node as usize] {
                let works = |&option: &u32| {
                    allowed[option as usize]
                        && (graph.loses(option)
                            || self.targets(option).iter().any(|&target| ends[target as usize]))
                };
                let own = policy[node as usize];
                policy[node as usize] =
                    std::iter::once(own).chain(graph.options(node)).find(works).unwrap_or(own);
                ends[node as usize] = true;
                reached.push(node);
            }
            meter.add(20);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
    }

    /// Narrows `inside` to the nodes from which the allowed options can keep a walk inside for ever, and
    /// `allowed` to the options that do. A node that is done stays by itself.
    pub async fn confine(
        &self,
        inside: &mut [bool],
        allowed: &mut [bool],
        meter: &mut Meter,
    ) -> Result<()> {
        let graph = self.graph;
        let mut left =
            Vec::from_iter((0..inside.len() as u32).map(|node| {
                graph.options(node).filter(|&option| allowed[option as usize]).count()
            }));
        let mut dropped = Vec::new();
        for node in 0..inside.len() {
            inside[node] &= left[node] > 0 || graph.is_done(node as u32);
            dropped.extend((!inside[node]).then_some(node as u32));
        }
        while let Some(node) = dropped.pop() {
            for &option in self.leading_to(node) {
                let owner = self.owners[option as usize];
                if std::mem::take(&mut allowed[option as usize]) {
                    left[owner as usize] -= 1;
                    if left[owner as usize] == 0 && std::mem::take(&mut inside[owner as usize]) {
                        dropped.push(owner);
                    }
                }
                meter.add(15);
            }
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(())
    }

    /// For each option, whether some way of deciding takes it again and again for ever.
    pub async fn recurrent_options(&self, meter: &mut Meter) -> Result<Vec<bool>> {
        let graph = self.graph;
        let mut kept =
            Vec::from_iter((0..self.owners.len() as u32).map(|option| !graph.loses(option)));
        loop {
            self.confine(
                &mut Vec::from_iter(graph.done.iter().map(|done| !done)),
                &mut kept,
                meter,
            )
            .await?;
            let (mut targets, mut firsts) = (Vec::new(), vec![0]);
            for node in 0..graph.nodes() as u32 {
                targets.extend(
                    graph
                        .options(node)
                        .filter(|&option| kept[option as usize])
                        .flat_map(|option| self.targets(option)),
                );
                firsts.push(targets.len());
            }
            let transitions = |node: u32| firsts[node as usize]..firsts[node as usize + 1];
            let components = Components::find(graph.nodes(), &targets, &transitions, meter).await?;
            let mut has_changed = false;
            for component in 0..components.len() {
                for option in
                    components.members(component).iter().flat_map(|&node| graph.options(node))
                {
                    let stays = self
                        .targets(option)
                        .iter()
                        .all(|&target| components.position(component, target).is_some());
                    has_changed |= kept[option as usize] && !stays;
                    kept[option as usize] &= stays;
                }
            }
            if !has_changed {
                return Ok(kept);
            }
        }
    }
}
