//! Counting paths with no end. A loop can be gone round any number of times, so whatever it leads to
//! is counted infinitely often.

use heatwalk_base::{Reason, Result};

use super::{Chain, factors::scaled};
use crate::{
    List, Scalar,
    meter::Meter,
    room::filled,
    solver::{Forward, Totals},
};

fn infinity<N: Scalar>() -> N {
    N::whole(1).times_infinity()
}

impl<N: Scalar> Chain<'_, N> {
    /// Whether a component with a loop is one ring, so that its paths do not multiply.
    fn is_ring(&self, component: usize) -> bool {
        let (graph, one) = (&self.solver.graph, N::whole(1));
        self.components.members(component).iter().all(|&node| {
            let mut ways = one.negated();
            for at in self
                .transitions(node)
                .filter(|&at| self.components.position(component, graph.targets[at]).is_some())
            {
                ways.add_weighted(&one, &self.solver.weights.transitions.at(at));
            }
            ways.is_zero()
        })
    }

    /// The scores of all the paths from each node, and from the start, added up.
    pub async fn path_counts(&self, meter: &mut Meter) -> Result<(Vec<N>, N)> {
        let (solver, graph) = (self.solver, &self.solver.graph);
        let mut values = filled(N::whole(0), graph.vertices()).await;
        // A node's counts for all numbers of moves, added up. Only a ring that leads to it needs them,
        // and only if they come to an end.
        let mut passing = values.clone();
        let has_loops = (0..self.components.len()).any(|component| self.has_loop(component));
        if has_loops && graph.signs.has_negative {
            return Err(Reason::NegativeLoop.at("steps", &"inf"));
        }
        for component in 0..self.components.len() {
            let members = self.components.members(component);
            let (mut leaving, mut scores) = (N::whole(0), N::whole(0));
            for &node in members {
                leaving.add(&if graph.is_done(node) {
                    solver.score(node)
                } else {
                    self.expected(node, &values, meter)
                });
                if has_loops {
                    scores.add(&self.expected(node, &passing, meter));
                    scores.add(&if graph.is_node(node) { solver.score(node) } else { N::whole(0) });
                }
            }
            if !self.has_loop(component) {
                (values[members[0] as usize], passing[members[0] as usize]) = (leaving, scores);
            } else if !leaving.is_zero() || !scores.is_zero() {
                let value = self.round_loop(component, scores, &leaving, meter);
                members.iter().for_each(|&node| values[node as usize] = value.clone());
            }
            meter.add(15);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        let answer = self.weighted_sum(graph.starts(), &values, meter);
        values.truncate(graph.nodes());
        Ok((values, answer))
    }

    /// The long-run count on each member of a loop that is given `once` in all, and `lasting` on every step.
    fn round_loop(&self, component: usize, once: N, lasting: &N, meter: &mut Meter) -> N {
        if !lasting.is_zero() || !self.is_ring(component) {
            return infinity();
        }
        let mut length = N::whole(0);
        let nodes = self
            .components
            .members(component)
            .iter()
            .filter(|&&own| self.solver.graph.is_node(own));
        nodes.for_each(|_| meter.add(length.add(&N::whole(1))));
        scaled(once, Some(&length.inverse()), meter)
    }

    /// How many paths are at each node in the long run, and are lost, as [`distribution`](Self::distribution) has it.
    pub async fn path_ends(&self, meter: &mut Meter) -> Result<Forward<N>> {
        let graph = &self.solver.graph;
        let mut limit =
            Forward { step: 0, nodes: Vec::new(), values: Vec::new(), totals: Totals::zero() };
        // The paths that come to each node past no loop, and those that come from loops on every step.
        let mut once = filled(None, graph.vertices()).await;
        let mut lasting = filled(None, graph.vertices()).await;
        self.pass_on(&N::whole(1), graph.starts(), &mut once, meter);
        for component in (0..self.components.len()).rev() {
            let members = self.components.members(component);
            let mut sum = |counts: &mut [Option<N>]| {
                members.iter().filter_map(|&node| counts[node as usize].take()).reduce(
                    |mut sum, count| {
                        meter.add(15 + sum.add(&count));
                        sum
                    },
                )
            };
            let (entering, mut staying) = (sum(&mut once), sum(&mut lasting));
            if self.has_loop(component) && entering.is_some() {
                let fed = N::whole(staying.is_some().into());
                staying = entering
                    .clone()
                    .map(|entering| self.round_loop(component, entering, &fed, meter));
            } else if staying.is_some() && (self.has_loop(component) || graph.is_done(members[0])) {
                staying = Some(infinity());
            }
            match (staying, entering) {
                (Some(count), entering) => {
                    if let Some(entering) =
                        entering.filter(|_| !self.has_loop(component) && !graph.is_done(members[0]))
                    {
                        self.visit(members[0], entering, &mut once, &mut limit, meter);
                    }
                    for &node in members {
                        if graph.is_node(node) {
                            limit.nodes.push(node);
                            limit.values.push(count.clone());
                        }
                        self.pass_on(&count, self.transitions(node), &mut lasting, meter);
                        if graph.loses(node) {
                            limit.totals.losing = infinity();
                        }
                    }
                }
                (None, Some(count)) => self.visit(members[0], count, &mut once, &mut limit, meter),
                (None, None) => {}
            }
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(limit)
    }
}
