//! The best decisions with no end, by policy iteration.
//!
//! Policy iteration stops at any policy that no single change improves, and a loop that gains nothing
//! can make a wrong policy look like that. So it starts from a policy that is chosen with care, and a
//! decision changes only for one that is strictly better.

use std::{cmp::Ordering, rc::Rc};

use heatwalk_base::{Quantity, Reason, Result, limits};
use heatwalk_process::Objective;

use super::{Chain, components::Components, reaching::Reversed, ties::take_first_that_end};
use crate::{
    List, Scalar, Solver,
    decider::{Rank, Weigher, too_close},
    meter::Meter,
};

/// Makes `policy` each node's first option that attains the answer. If the numbers have too few digits
/// for that, it is left as the best that they could find, or empty, for longer ones to go on from.
pub(crate) async fn optimal_policy<N: Scalar>(
    weigher: &Weigher<N>,
    policy: &mut Vec<u32>,
    meter: &mut Meter,
) -> Result<()> {
    let (solver, objective) = (&weigher.solver, weigher.objective);
    let graph = &solver.graph;
    let search =
        Search { weigher, solver, objective, reversed: Reversed::new(graph, meter).await? };
    if policy.is_empty() {
        *policy = search.first_policy(meter).await?;
    }
    let transitions = |node| graph.all_transitions(node);
    let order = Components::find(graph.nodes(), &graph.targets, &transitions, meter).await?;
    let most_rounds =
        limits::FREE_ROUNDS + limits::ROUNDS_WORK / (graph.nodes() + graph.targets.len()) as u64;
    for _ in 0..most_rounds {
        let mut values = search.evaluate(policy, meter).await?;
        match search.improve(policy, &mut values, order.nodes(), meter).await? {
            Round::Improved => {}
            Round::Unsure => return Err(too_close()),
            Round::Optimal => return search.prefer_first_options(policy, &values, meter).await,
        }
    }
    Err(Quantity::Rounds.over(limits::ROUNDS_WORK).at("steps", &"inf"))
}

enum Round {
    Improved,
    Optimal,
    /// No option is surely better than the one that is taken, but some may be.
    Unsure,
}

fn harmless_loop() -> heatwalk_base::Error {
    Reason::HarmlessLoop.at("steps", &"inf")
}

struct Search<'a, N: Scalar> {
    weigher: &'a Weigher<N>,
    solver: &'a Solver<N>,
    objective: Objective,
    reversed: Reversed<'a>,
}

impl<N: Scalar> Search<'_, N> {
    fn nodes(&self) -> std::ops::Range<u32> {
        0..self.solver.graph.nodes() as u32
    }

    fn for_options(&self, test: impl Fn(u32) -> bool) -> Vec<bool> {
        (0..self.reversed.option_count() as u32).map(test).collect()
    }

    fn gain_sign(&self, option: u32) -> Option<Ordering> {
        self.solver
            .weights
            .gains
            .try_at(option as usize)
            .map_or(Some(Ordering::Equal), |own| own.sign())
    }

    fn gains_nothing(&self) -> Vec<bool> {
        self.for_options(|option| self.gain_sign(option) == Some(Ordering::Equal))
    }

    async fn evaluate(&self, policy: &[u32], meter: &mut Meter) -> Result<Vec<N>> {
        let chain = Chain::new(self.solver, Rc::<[u32]>::from(policy).into(), meter).await?;
        let (values, _) = chain.values(meter).await?;
        let profits =
            |value: &N| !value.is_finite() && value.sign() == Some(self.objective.better());
        if self.solver.graph.signs.has_negative && values.iter().any(profits) {
            return Err(harmless_loop());
        }
        Ok(values)
    }

    /// Refuses the models that have no answer which policy iteration is sure to find.
    async fn first_policy(&self, meter: &mut Meter) -> Result<Vec<u32>> {
        let (solver, graph) = (self.solver, &self.solver.graph);
        if solver.scores_before_done() {
            return Err(Reason::ScoreWithoutEnd.at("steps", &"inf"));
        }
        if !solver.weights.gains.all(|gain| gain.has_sure_sign(self.weigher.roundings)) {
            return Err(too_close());
        }
        let mut policy = Vec::from_iter(self.nodes().map(|node| graph.options(node).start));
        let mut ends = graph.done.clone();
        if graph.signs.has_negative {
            let can_end = self.make_ending_certain(&ends, &mut policy, meter).await?;
            self.check_that_looping_is_bad(&can_end, meter).await?;
            return Ok(policy);
        } else if self.objective == Objective::Best {
            // Any policy will do here, and one that heads for an end needs fewer rounds.
            self.reversed.steer(&mut ends, &self.for_options(|_| true), &mut policy, meter).await?;
            return Ok(policy);
        } else {
            // Where a walk can be kept from ever gaining or scoring, nothing does better.
            let mut is_free = Vec::from_iter(self.nodes().map(|node| solver.score(node).is_zero()));
            let mut allowed = self.gains_nothing();
            self.reversed.confine(&mut is_free, &mut allowed, meter).await?;
            for node in self.nodes().filter(|&node| is_free[node as usize]) {
                let free = graph.options(node).find(|&option| allowed[option as usize]);
                policy[node as usize] = free.unwrap_or(policy[node as usize]);
                ends[node as usize] = true;
            }
        }
        self.make_ending_certain(&ends, &mut policy, meter).await?;
        Ok(policy)
    }

    /// Where no walk is sure to end, refuses loops that cost nothing or have any move that profits.
    /// Elsewhere policy iteration finds a loop that profits, and one that costs nothing shows as a tie.
    async fn check_that_looping_is_bad(&self, can_end: &[bool], meter: &mut Meter) -> Result<()> {
        if !can_end.contains(&false) {
            return Ok(());
        }
        let (graph, recurrent) =
            (&self.solver.graph, self.reversed.recurrent_options(meter).await?);
        let mut options = self
            .nodes()
            .filter(|&node| !can_end[node as usize])
            .flat_map(|node| graph.options(node));
        if options.any(|option| {
            recurrent[option as usize] && self.gain_sign(option) == Some(self.objective.better())
        }) {
            return Err(harmless_loop());
        }
        self.refuse_loops(can_end.iter().map(|can| !can).collect(), self.gains_nothing(), meter)
            .await
    }

    /// Refuses the model if the allowed options can keep a walk inside for ever.
    async fn refuse_loops(
        &self,
        mut inside: Vec<bool>,
        mut allowed: Vec<bool>,
        meter: &mut Meter,
    ) -> Result<()> {
        (0..)
            .zip(&mut allowed)
            .for_each(|(option, allowed)| *allowed &= !self.solver.graph.loses(option));
        self.reversed.confine(&mut inside, &mut allowed, meter).await?;
        if inside.contains(&true) { Err(harmless_loop()) } else { Ok(()) }
    }

    /// Steers every walk that can be sure to end, and says which can. From any other node the answer is
    /// infinite.
    async fn make_ending_certain(
        &self,
        ends: &[bool],
        policy: &mut [u32],
        meter: &mut Meter,
    ) -> Result<Vec<bool>> {
        let mut is_safe = vec![true; ends.len()];
        loop {
            let allowed = self.for_options(|option| {
                self.reversed.targets(option).iter().all(|&target| is_safe[target as usize])
            });
            let mut reaches = ends.to_vec();
            meter.add(5 * self.solver.graph.targets.len() as u64);
            self.reversed.steer(&mut reaches, &allowed, policy, meter).await?;
            if reaches == is_safe {
                return Ok(is_safe);
            }
            is_safe = reaches;
        }
    }

    /// Takes each option that is surely better. Nodes come in `order` after those that they lead to, and
    /// see their new values, so one round carries a gain along a line of any length.
    async fn improve(
        &self,
        policy: &mut [u32],
        values: &mut [N],
        order: &[u32],
        meter: &mut Meter,
    ) -> Result<Round> {
        let mut round = Round::Optimal;
        for &node in order.iter().filter(|&&node| !self.solver.graph.is_done(node)) {
            let own = &mut policy[node as usize];
            let best = self.weigher.choose(node, *own, values, meter);
            match round {
                _ if best.option != *own => round = Round::Improved,
                Round::Optimal if !best.is_sure => round = Round::Unsure,
                _ => {}
            }
            *own = best.option;
            if matches!(round, Round::Improved) {
                values[node as usize] = best.worth;
            }
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(round)
    }

    /// Of equal options, takes the first, unless the walk would then wait for ever for what it is owed.
    async fn prefer_first_options(
        &self,
        policy: &mut [u32],
        values: &[N],
        meter: &mut Meter,
    ) -> Result<()> {
        let (solver, graph) = (self.solver, &self.solver.graph);
        let mut is_equal = self.for_options(|_| false);
        // With nothing negative, a walk that is owed 0 need not end. Nor need one whose answer is infinite.
        let may_wait = !graph.signs.has_negative;
        let is_infinite = |node: u32| !values[node as usize].is_finite();
        let ends = Vec::from_iter(self.nodes().map(|node| {
            graph.is_done(node) || is_infinite(node) || may_wait && values[node as usize].is_zero()
        }));
        for node in self.nodes().filter(|&node| !graph.is_done(node)) {
            let own = solver.pull(node, policy[node as usize], values, meter);
            // An infinitely good answer is only attained by going on with the right loop.
            let must_stay = is_infinite(node) && own.sign() == Some(self.objective.better());
            for option in graph.options(node).rev() {
                let worth = solver.pull(node, option, values, meter);
                is_equal[option as usize] = self.weigher.rank(&worth, &own, meter) == Rank::Equal;
                if is_equal[option as usize] && !must_stay {
                    policy[node as usize] = option;
                }
            }
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        if !may_wait {
            self.refuse_loops(ends.iter().map(|ends| !ends).collect(), is_equal.clone(), meter)
                .await?;
        }
        take_first_that_end(graph, ends, is_equal, policy, meter).await
    }
}
