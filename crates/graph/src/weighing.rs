//! One of a model's moves, run again for what the graph does not keep.
//!
//! The graph merges a move's outcomes and keeps floats. So the few moves that are shown are run again,
//! for their exact chances, their gains and the lines that drew them.

use std::collections::BTreeMap;

use heatwalk_base::{
    Result,
    number::{Amount, ExactNumber, WideFloat},
    work::spend,
};
use heatwalk_process::{Measure, StateId, Way, Weight};

use super::{Call, Outcome, Rules, explored::Explored, rules_of};

/// A group of more outcomes than this is added up in floats alone.
const EXACT_OUTCOMES: usize = 5_000;

pub(super) struct Rerun<'a> {
    explored: &'a Explored,
    /// The node and its item. None is the start.
    from: Option<(StateId, u32)>,
    /// Only None once they have been given back.
    rules: Option<Box<dyn Rules>>,
    outcome: Outcome,
}

impl Drop for Rerun<'_> {
    fn drop(&mut self) {
        self.explored.spare_rules.borrow_mut().extend(self.rules.take());
    }
}

impl<'a> Rerun<'a> {
    pub fn new(explored: &'a Explored, from: Option<(StateId, u32)>) -> Self {
        let rules = explored.spare_rules.borrow_mut().pop();
        Self { explored, from, rules, outcome: Outcome::default() }
    }

    pub fn rules(&mut self) -> &mut dyn Rules {
        let scene = &self.explored.scene;
        let new =
            || scene.model().map_or_else(|| rules_of(scene), |model| model.clone().traced_rules());
        &mut **self.rules.get_or_insert_with(new)
    }

    fn ways(&self) -> Vec<Way> {
        let mut ways = Vec::new();
        self.explored.list(self.from, &mut ways);
        ways
    }

    /// Adds up the outcomes of each group of ways.
    pub async fn weigh(mut self, groups: &[Vec<usize>], measure: Measure) -> Result<Vec<Weight>> {
        let (graph, ways) = (&self.explored.solver.graph, self.ways());
        // The group of each state. The way that loses has none, and comes after the others.
        let mut group_of = BTreeMap::new();
        for (group, places) in groups.iter().enumerate() {
            for &place in places {
                let target =
                    ways.get(place).and_then(|way| way.to).map(|node| graph.state_of(node as u32));
                group_of.insert(target, group);
                spend(100).await;
            }
        }
        let mut weights = vec![Weight::from(Amount::whole(0)); groups.len()];
        // For each group: how many outcomes it has had, and the gain of the last.
        let mut seen = vec![(0, WideFloat::ZERO); groups.len()];
        let has_gains = self.explored.scene.has_gains();
        self.begin_move();
        while self.next_of_item().await? {
            let group = group_of.get(&self.target()).filter(|_| self.outcome.chance > 0.0);
            let Some(&group) = group else { continue };
            let (weight, (outcomes, last_gain)) = (&mut weights[group], seen[group]);
            let (outcome, rules, is_exact) =
                (self.outcome, self.rules(), outcomes < EXACT_OUTCOMES);
            let amount = match measure {
                Measure::Paths => rules.ways().map_or_else(
                    || WideFloat::new(f64::INFINITY).into(),
                    |ways| ExactNumber::whole(ways).into(),
                ),
                Measure::Chance => Amount::new(
                    outcome.wide_chance(rules),
                    is_exact.then(|| rules.exact_chance().into()),
                ),
            };
            if has_gains && !outcome.amount.is_zero() {
                let gain =
                    Amount::new(outcome.amount, is_exact.then(|| rules.exact_amount().into()));
                weight.gain = weight.gain.plus(&gain.times(&amount));
            }
            weight.amount = weight.amount.plus(&amount);
            weight.gains_vary |= outcomes > 0 && !(outcome.amount + -last_gain).is_zero()
                || rules.is_merged() && !outcome.amount.is_zero();
            seen[group] = (outcomes + 1, outcome.amount);
            rules.add_lines(&mut weight.lines);
            spend(weight.amount.cost() + weight.gain.cost()).await;
        }
        Ok(weights)
    }

    /// The outcome on which a number from 0 to 1 falls: the node that it ends in, unless it is lost, its
    /// gain, and the rough nanoseconds that it took to find.
    pub async fn draw(mut self, mut rest: f64) -> Result<(Option<StateId>, WideFloat, usize)> {
        let (mut state, mut gain, mut cost) = (None, WideFloat::ZERO, 0);
        self.begin_move();
        // If rounding leaves something over, the last outcome stands.
        while rest >= 0.0 && self.next_of_item().await? {
            (state, gain) = (self.target(), self.outcome.amount);
            rest -= self.outcome.chance;
            cost += 200;
        }
        let graph = &self.explored.solver.graph;
        let mut targets = self.ways().into_iter().filter_map(|way| way.to);
        Ok((targets.find(|&to| Some(graph.state_of(to as u32)) == state), gain, cost))
    }

    /// What `score` or `done` returns for the node, and on which line.
    pub async fn ask(mut self, call: Call) -> Result<Weight> {
        self.begin(call);
        self.next().await?;
        let (float, rules, mut lines) = (self.outcome.amount, self.rules(), Vec::new());
        rules.add_lines(&mut lines);
        Ok(Weight { lines, ..Amount::new(float, Some(rules.exact_amount().into())).into() })
    }

    fn begin(&mut self, call: Call) {
        let graph = &self.explored.solver.graph;
        let state = self.from.map(|(node, _)| graph.variables(node as u32));
        self.rules().begin(call, state.as_deref().unwrap_or_default());
    }

    fn begin_move(&mut self) {
        let time = |node| self.explored.solver.graph.depth(node as u32);
        self.begin(self.from.map_or(Call::Start, |(node, _)| Call::Move { time: time(node) }));
    }

    /// The outcomes of each item come together, in the order of the items.
    async fn next_of_item(&mut self) -> Result<bool> {
        let item = self.from.map_or(0, |(_, item)| item);
        while self.next().await? {
            if self.outcome.item >= item {
                return Ok(self.outcome.item == item);
            }
        }
        Ok(false)
    }

    async fn next(&mut self) -> Result<bool> {
        let (mut outcome, rules) = (self.outcome, self.rules());
        let before = rules.operations();
        let found = rules.next_outcome(&mut outcome).await?;
        spend(100 + 5 * rules.operations().saturating_sub(before).min(50_000)).await;
        self.outcome = outcome;
        Ok(found)
    }

    /// The number of the last outcome's state, unless it is lost.
    fn target(&self) -> Option<u32> {
        let states = &self.explored.solver.graph.states;
        states.find(&self.outcome.state[..states.width()]).filter(|_| !self.outcome.lost)
    }
}
