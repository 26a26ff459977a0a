//! A Markov chain with no end: a graph with one option taken at each node.
//!
//! After t moves, the answer from a node tends to `t × rate + value`, on average if it keeps swinging.
//! The rate is 0 unless a walk can get into a closed component that gains as it goes round.

use std::{borrow::Cow, ops::Range};

use heatwalk_base::{Result, work::out_of_line};

use super::{
    components::Components,
    elimination::Equations,
    factors::{Factors, scaled},
};
use crate::{
    List, Scalar, Solver,
    meter::Meter,
    policy::Options,
    precision::cancels,
    room::filled,
    solver::{Forward, Totals},
};

pub(crate) struct Chain<'a, N: Scalar> {
    pub(super) solver: &'a Solver<N>,
    options: Options,
    pub(super) components: Components,
}

/// What is known of the nodes that have been solved.
struct Known<N> {
    values: Vec<N>,
    /// Empty for as long as all are 0.
    rates: Vec<N>,
}

impl<'a, N: Scalar> Chain<'a, N> {
    pub async fn new(solver: &'a Solver<N>, options: Options, meter: &mut Meter) -> Result<Self> {
        let graph = &solver.graph;
        let transitions = |node| graph.transitions(options.of(node));
        let components = match graph.is_onward {
            true => Components::last_to_first(graph.vertices()).await,
            false => {
                out_of_line(Components::find(graph.vertices(), &graph.targets, &transitions, meter))
                    .await?
            }
        };
        Ok(Self { solver, options, components })
    }

    #[inline(always)]
    pub(super) fn option(&self, node: u32) -> u32 {
        self.options.of(node)
    }

    #[inline(always)]
    pub(super) fn transitions(&self, node: u32) -> Range<usize> {
        self.solver.graph.transitions(self.option(node))
    }

    /// Whether a walk can come back to a member of a component.
    #[inline(always)]
    pub(super) fn has_loop(&self, component: usize) -> bool {
        match self.components.members(component) {
            _ if self.solver.graph.is_onward => false,
            &[node] => self.solver.graph.targets[self.transitions(node)].contains(&node),
            _ => true,
        }
    }

    pub fn component_sizes(&self) -> impl Iterator<Item = usize> {
        (0..self.components.len()).map(|component| self.components.members(component).len())
    }

    fn is_closed(&self, component: usize) -> bool {
        let graph = &self.solver.graph;
        self.components.members(component).iter().all(|&node| {
            let mut targets = graph.targets[self.transitions(node)].iter();
            !graph.loses(self.option(node))
                && targets.all(|&target| self.components.position(component, target).is_some())
        })
    }

    async fn factors(&self, component: usize, meter: &mut Meter) -> Result<Factors<N>> {
        let mut equations = Equations {
            pairs: Vec::new(),
            chances: Vec::new(),
            firsts: vec![0],
            exits: Vec::new(),
            is_closed: self.is_closed(component),
        };
        for &node in self.components.members(component) {
            self.add_equation(component, node, &mut equations, meter);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        out_of_line(Factors::new(equations, meter)).await
    }

    /// Adds the equation of a component's next member.
    #[inline(never)]
    fn add_equation(
        &self,
        component: usize,
        node: u32,
        equations: &mut Equations<N>,
        meter: &mut Meter,
    ) {
        let (graph, weights, one) = (&self.solver.graph, &self.solver.weights, N::whole(1));
        let (member, mut exit) = (equations.exits.len() as u32, N::whole(0));
        if let Some(lost) = weights.lost.try_at(self.option(node) as usize) {
            exit.add_weighted(&one, &lost);
        }
        for at in self.transitions(node) {
            let mut chance = N::whole(0);
            meter.add(20 + chance.add_weighted(&one, &weights.transitions.at(at)));
            match self.components.position(component, graph.targets[at]) {
                None => meter.add(exit.add(&chance)),
                Some(other) if other == member => {}
                Some(other) => {
                    equations.pairs.push((member, other));
                    equations.chances.push(chance);
                }
            }
        }
        equations.firsts.push(equations.pairs.len());
        equations.exits.push(exit);
    }

    /// For a state that loops only to itself, one over its chance of leaving. None if it never does.
    /// Many models have such a loop at every state, and need none of the elimination's machinery.
    fn lone_visits(&self, node: u32, meter: &mut Meter) -> Option<N> {
        let (graph, weights, one) = (&self.solver.graph, &self.solver.weights, N::whole(1));
        let (mut exit, mut leaves) = (N::whole(0), graph.loses(self.option(node)));
        if let Some(lost) = weights.lost.try_at(self.option(node) as usize) {
            exit.add_weighted(&one, &lost);
        }
        for at in self.transitions(node).filter(|&at| graph.targets[at] != node) {
            meter.add(exit.add_weighted(&one, &weights.transitions.at(at)));
            leaves = true;
        }
        leaves.then(|| exit.inverse())
    }

    /// For a component of one node that every walk leaves: that node, and its visits if it loops.
    #[inline(always)]
    fn as_lone(&self, component: usize, meter: &mut Meter) -> Option<(u32, Option<N>)> {
        match *self.components.members(component) {
            [node] if !self.has_loop(component) => Some((node, None)),
            [node] => Some((node, Some(self.lone_visits(node, meter)?))),
            _ => None,
        }
    }

    /// What a node's move leads to, by the values so far. Those not yet solved are 0.
    #[inline(never)]
    pub(super) fn expected(&self, node: u32, values: &[N], meter: &mut Meter) -> N {
        self.weighted_sum(self.transitions(node), values, meter)
    }

    #[inline(always)]
    pub(super) fn weighted_sum(
        &self,
        transitions: Range<usize>,
        values: &[N],
        meter: &mut Meter,
    ) -> N {
        let mut sum = N::whole(0);
        let mut at = transitions.start;
        while at < transitions.end {
            let value = &values[self.solver.graph.targets[at] as usize];
            meter.add(sum.add_weighted(value, &self.solver.weights.transitions.at(at)));
            at += 1;
        }
        sum
    }

    /// What a node earns in one move above its rate, and the values that the move leads to.
    #[inline(always)]
    fn earned(&self, node: u32, known: &Known<N>, meter: &mut Meter) -> N {
        // This is `expected`, without a call for each node.
        let mut sum = self.weighted_sum(self.transitions(node), &known.values, meter);
        if let Some(gain) = self.solver.weights.gains.try_at(self.option(node) as usize) {
            meter.add(sum.add(&gain));
        }
        if let Some(rate) =
            known.rates.get(node as usize).filter(|_| self.solver.graph.is_node(node))
        {
            meter.add(sum.add(&rate.negated()));
        }
        sum
    }

    /// The answer from each node, and from the start. It is infinite where the rate is not 0.
    pub async fn values(&self, meter: &mut Meter) -> Result<(Vec<N>, N)> {
        let graph = &self.solver.graph;
        let values = filled(N::whole(0), graph.vertices()).await;
        let mut known = Known { values, rates: Vec::new() };
        let mut next = 0;
        while next < self.components.len() {
            if self.solve_lone_nodes(&mut next, &mut known, meter) {
                out_of_line(self.solve_component(next, &mut known, meter)).await?;
                next += 1;
            }
            meter.pause().await?;
        }
        self.with_answer(known, meter)
    }

    #[inline(never)]
    fn with_answer(&self, mut known: Known<N>, meter: &mut Meter) -> Result<(Vec<N>, N)> {
        let graph = &self.solver.graph;
        let mut answer = self.weighted_sum(graph.starts(), &known.values, meter);
        if !known.rates.is_empty() {
            let rate = self.weighted_sum(graph.starts(), &known.rates, meter);
            for (value, rate) in
                known.values.iter_mut().zip(&known.rates).chain([(&mut answer, &rate)])
            {
                self.check_sign(rate)?;
                if !rate.is_zero() {
                    *value = rate.times_infinity();
                }
            }
        }
        known.values.truncate(graph.nodes());
        Ok((known.values, answer))
    }

    /// Solves the next components until a pause is due. True if it has stopped at one that needs elimination.
    #[inline(never)]
    fn solve_lone_nodes(&self, next: &mut usize, known: &mut Known<N>, meter: &mut Meter) -> bool {
        while *next < self.components.len() && !meter.is_due() {
            let &[node] = self.components.members(*next) else { return true };
            if self.solver.graph.is_done(node) {
                known.values[node as usize] = self.solver.score(node);
            } else if known.rates.is_empty() && !self.has_loop(*next) {
                known.values[node as usize] = self.earned(node, known, meter);
            } else if !self.solve_lone_node(*next, known, meter) {
                return true;
            }
            meter.add(15);
            *next += 1;
        }
        false
    }

    /// For one that may loop, or have a rate. False if no walk leaves it.
    #[inline(never)]
    fn solve_lone_node(&self, component: usize, known: &mut Known<N>, meter: &mut Meter) -> bool {
        let Some((node, visits)) = self.as_lone(component, meter) else { return false };
        if !known.rates.is_empty() {
            let rate = self.expected(node, &known.rates, meter);
            known.rates[node as usize] = scaled(rate, visits.as_ref(), meter);
        }
        let earned = self.earned(node, known, meter);
        known.values[node as usize] =
            if visits.is_some() { scaled(earned, visits.as_ref(), meter) } else { earned };
        true
    }

    /// A rate of 0 gives a finite value, and any other an infinite one.
    fn check_sign(&self, rate: &N) -> Result<()> {
        let is_sure = rate.has_sure_sign(self.solver.graph.roundings(None));
        if is_sure { Ok(()) } else { Err(cancels()) }
    }

    async fn solve_component(
        &self,
        component: usize,
        known: &mut Known<N>,
        meter: &mut Meter,
    ) -> Result<()> {
        let factors = self.factors(component, meter).await?;
        out_of_line(self.solve_factored(component, &factors, known, meter)).await
    }

    async fn solve_factored(
        &self,
        component: usize,
        factors: &Factors<N>,
        known: &mut Known<N>,
        meter: &mut Meter,
    ) -> Result<()> {
        let members = self.components.members(component);
        let is_node = |at: usize| self.solver.graph.is_node(members[at]);
        let shares =
            if factors.is_closed { factors.shares(&is_node, meter).await? } else { Vec::new() };
        let average = |of: &dyn Fn(usize) -> N, meter: &mut Meter| {
            let mut sum = N::whole(0);
            shares
                .iter()
                .enumerate()
                .filter(|own| is_node(own.0))
                .for_each(|(at, share)| meter.add(sum.add_product(&of(at), share)));
            scaled(sum, None, meter)
        };

        let mut rates = Vec::new();
        if factors.is_closed {
            let gains = &self.solver.weights.gains;
            let rate = average(
                &|at| {
                    gains
                        .try_at(self.option(members[at]) as usize)
                        .map_or(N::whole(0), Cow::into_owned)
                },
                meter,
            );
            self.check_sign(&rate)?;
            if !rate.is_zero() {
                known.rates.resize(known.values.len(), N::whole(0));
                rates = vec![rate; members.len()];
            }
        } else if !known.rates.is_empty() {
            let leaving = Vec::from_iter(
                members.iter().map(|&node| self.expected(node, &known.rates, meter)),
            );
            rates = factors.values(&leaving, meter).await?;
        }
        members.iter().zip(rates).for_each(|(&node, rate)| known.rates[node as usize] = rate);

        let earned = Vec::from_iter(members.iter().map(|&node| self.earned(node, known, meter)));
        let mut values = factors.values(&earned, meter).await?;
        if factors.is_closed {
            // So far they are known up to a constant. In the long run they average to what the scores do.
            let mut shift = average(&|at| self.solver.score(members[at]), meter);
            shift.add(&average(&|at| values[at].negated(), meter));
            values.iter_mut().for_each(|value| meter.add(value.add(&shift)));
        }
        members.iter().zip(values).for_each(|(&node, value)| known.values[node as usize] = value);
        Ok(())
    }

    /// Where the walk is in the long run. Of its totals, only `losing` is filled in, with all that is lost.
    pub async fn distribution(&self, meter: &mut Meter) -> Result<Forward<N>> {
        let graph = &self.solver.graph;
        let mut limit =
            Forward { step: 0, nodes: Vec::new(), values: Vec::new(), totals: Totals::zero() };
        // The weight that comes into each node from earlier components. None if no walk does.
        let mut entering: Vec<Option<N>> = filled(None, graph.vertices()).await;
        self.pass_on(&N::whole(1), graph.starts(), &mut entering, meter);
        for component in (0..self.components.len()).rev() {
            let members = self.components.members(component);
            if members.iter().all(|&node| entering[node as usize].is_none()) {
                continue;
            }
            let mut take = |node: u32| entering[node as usize].take().unwrap_or(N::whole(0));
            if let Some((node, visits)) = self.as_lone(component, meter) {
                let weight = if visits.is_some() {
                    scaled(take(node), visits.as_ref(), meter)
                } else {
                    take(node)
                };
                self.visit(node, weight, &mut entering, &mut limit, meter);
            } else {
                let own = Vec::from_iter(members.iter().map(|&node| take(node)));
                let factors = self.factors(component, meter).await?;
                if factors.is_closed {
                    let mut total = N::whole(0);
                    own.iter().for_each(|weight| meter.add(total.add(weight)));
                    let shares = factors.shares(&|at| graph.is_node(members[at]), meter).await?;
                    for (&node, share) in
                        members.iter().zip(shares).filter(|own| graph.is_node(*own.0))
                    {
                        limit.nodes.push(node);
                        limit.values.push(scaled(share, Some(&total), meter));
                    }
                } else {
                    for (&node, visits) in members.iter().zip(factors.visits(&own, meter).await?) {
                        self.visit(node, visits, &mut entering, &mut limit, meter);
                        if meter.is_due() {
                            meter.pause().await?;
                        }
                    }
                }
            }
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(limit)
    }

    /// Keeps the weight on a node that is done, and makes so many moves from any other.
    pub(super) fn visit(
        &self,
        node: u32,
        visits: N,
        entering: &mut [Option<N>],
        limit: &mut Forward<N>,
        meter: &mut Meter,
    ) {
        if self.solver.graph.is_done(node) {
            limit.nodes.push(node);
            limit.values.push(visits);
            return;
        }
        if let Some(lost) = self
            .solver
            .weights
            .lost
            .try_at(self.option(node) as usize)
            .filter(|_| self.solver.graph.loses(self.option(node)))
        {
            meter.add(limit.totals.losing.add_weighted(&visits, &lost));
        }
        self.pass_on(&visits, self.transitions(node), entering, meter);
    }

    pub(super) fn pass_on(
        &self,
        weight: &N,
        transitions: Range<usize>,
        entering: &mut [Option<N>],
        meter: &mut Meter,
    ) {
        for at in transitions {
            let sum =
                entering[self.solver.graph.targets[at] as usize].get_or_insert_with(|| N::whole(0));
            meter.add(10 + sum.add_weighted(weight, &self.solver.weights.transitions.at(at)));
        }
    }
}
