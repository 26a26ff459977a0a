//! One move, run again for what the graph does not keep.

use super::{Amount, StateGraph};
use crate::{
    Ask, Result, ValueKind, WideFloat,
    graph::{Call, Outcome, Rules, rules_of},
    model::Simulator,
    work::spend,
};

/// A way of more outcomes than this is added up in floats alone.
const EXACT_OUTCOMES: usize = 5_000;

/// Some outcomes of a move, added up.
#[derive(Clone)]
pub(super) struct Way {
    /// Their chance or, where paths are counted, their number.
    pub weight: Amount,
    /// The sum of their gains, each times its chance.
    pub gain: Amount,
    /// Whether they gain different amounts.
    pub gains_vary: bool,
    /// The lines of the model that drew them, in rising order. With no draw, those that returned.
    pub lines: Vec<u32>,
    outcomes: usize,
    last_gain: WideFloat,
}

/// What the rules are asked.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub call: Call,
    pub state: &'a [i64],
    /// Only the outcomes of this item of a decision count.
    pub item: u32,
}

impl Question<'_> {
    pub const START: Self = Self { call: Call::Start, state: &[], item: 0 };
}

enum Source {
    Model(Box<Simulator>),
    Grid(Box<dyn Rules>),
}

/// Runs a scene's moves.
pub(super) struct Ways<'a> {
    states: &'a StateGraph<'a>,
    source: Source,
    outcome: Outcome,
}

impl<'a> Ways<'a> {
    pub fn new(states: &'a StateGraph<'a>) -> Self {
        let scene = states.run.scene();
        let source = match scene.shared_model() {
            Some(model) => Source::Model(Box::new(Simulator::new(model.clone()))),
            None => Source::Grid(rules_of(scene)),
        };
        Self { states, source, outcome: Outcome::default() }
    }

    /// What the weights of ways are.
    pub fn weight_kind(&self) -> ValueKind {
        if self.states.run.scene().ask() == Ask::Paths {
            ValueKind::Count
        } else {
            ValueKind::Chance
        }
    }

    fn rules(&mut self) -> &mut dyn Rules {
        self.source.rules()
    }

    /// Adds up the outcomes of a call into `count` ways. `sort` is given the number of the state
    /// that an outcome ends in, or None if it is lost, and says to which way it belongs, if to any.
    pub async fn sum(
        &mut self,
        question: Question<'_>,
        count: usize,
        sort: &dyn Fn(Option<u32>) -> Option<usize>,
    ) -> Result<Vec<Way>> {
        let empty = Way {
            weight: Amount::whole(0),
            gain: Amount::whole(0),
            gains_vary: false,
            lines: Vec::new(),
            outcomes: 0,
            last_gain: WideFloat::ZERO,
        };
        let mut ways = vec![empty; count];
        self.rules().begin(question.call, question.state);
        while self.next_of(question.item).await? {
            if let Some(at) = sort(self.target()).filter(|_| self.outcome.chance > 0.0) {
                self.add_outcome(&mut ways[at]);
                spend(ways[at].weight.cost() + ways[at].gain.cost()).await;
            }
        }
        Ok(ways)
    }

    /// The outcomes of a call that `belongs` accepts, as one way.
    pub async fn one(
        &mut self,
        question: Question<'_>,
        belongs: &dyn Fn(Option<u32>) -> bool,
    ) -> Result<Way> {
        Ok(self.sum(question, 1, &|target| belongs(target).then_some(0)).await?.remove(0))
    }

    /// The outcome of a move on which a number from 0 to 1 falls: the state that it ends in, unless
    /// it is lost, its gain, and how many outcomes were run to find it.
    pub async fn draw(
        &mut self,
        question: Question<'_>,
        mut rest: f64,
    ) -> Result<(Option<u32>, WideFloat, usize)> {
        let (mut drawn, mut outcomes) = ((None, WideFloat::ZERO), 0);
        self.rules().begin(question.call, question.state);
        // If rounding leaves something over, the last outcome stands.
        while rest >= 0.0 && self.next_of(question.item).await? {
            drawn = (self.target(), self.outcome.amount);
            rest -= self.outcome.chance;
            outcomes += 1;
        }
        Ok((drawn.0, drawn.1, outcomes))
    }

    /// A node's score, and the line of a model that returns it, if one does.
    pub async fn score(&mut self, node: u32) -> Result<(Amount, Vec<u32>)> {
        let (states, float) = (self.states, *self.states.solver.score(node));
        let scene = states.run.scene();
        let plain = Amount::whole(u32::from(!float.is_zero()));
        let call = match scene.model() {
            _ if !float.is_finite() => return Ok((float.into(), Vec::new())),
            Some(model) if model.has_score() && scene.ask() != Ask::Moves => Call::Score,
            Some(model) if model.has_done() => Call::Done,
            _ => return Ok((plain, Vec::new())),
        };
        self.rules().begin(call, states.variables(node));
        self.next().await?;
        let own =
            (call == Call::Score).then(|| Amount::new(float, Some(self.rules().exact_amount())));
        let mut lines = Vec::new();
        self.add_lines(&mut lines);
        Ok((own.unwrap_or(plain), lines))
    }

    /// The outcomes of each item come together, in the order of the items.
    async fn next_of(&mut self, item: u32) -> Result<bool> {
        while self.next().await? {
            if self.outcome.item >= item {
                return Ok(self.outcome.item == item);
            }
        }
        Ok(false)
    }

    async fn next(&mut self) -> Result<bool> {
        let rules = self.source.rules();
        let before = rules.operations();
        let found = rules.next_outcome(&mut self.outcome).await?;
        spend(100 + 5 * rules.operations().saturating_sub(before).min(50_000)).await;
        Ok(found)
    }

    fn target(&self) -> Option<u32> {
        let states = &self.states.graph.states;
        states.find(&self.outcome.state[..states.get(0).len()]).filter(|_| !self.outcome.lost)
    }

    fn add_outcome(&mut self, way: &mut Way) {
        let (ask, Outcome { amount, .. }) = (self.states.run.scene().ask(), self.outcome);
        let (rules, is_exact) = (self.source.rules(), way.outcomes < EXACT_OUTCOMES);
        let weight = match ask {
            Ask::Paths => Amount::whole(1),
            _ => {
                Amount::new(self.outcome.wide_chance(rules), is_exact.then(|| rules.exact_chance()))
            }
        };
        if ask == Ask::Value && !amount.is_zero() {
            let gain = Amount::new(amount, is_exact.then(|| rules.exact_amount()));
            way.gain = way.gain.plus(&gain.times(&weight));
        }
        way.weight = way.weight.plus(&weight);
        way.gains_vary |= way.outcomes > 0 && !(amount + -way.last_gain).is_zero();
        (way.outcomes, way.last_gain) = (way.outcomes + 1, amount);
        self.add_lines(&mut way.lines);
    }

    fn add_lines(&self, lines: &mut Vec<u32>) {
        let Source::Model(simulator) = &self.source else { return };
        let machine = &simulator.machine;
        let returned = machine.draws().next().is_none().then(|| machine.last_location());
        for location in machine.draws().map(|(_, location, _)| location).chain(returned) {
            for line in location.line..=location.end_line {
                if let Err(at) = lines.binary_search(&line) {
                    lines.insert(at, line);
                }
            }
        }
    }
}

impl Source {
    fn rules(&mut self) -> &mut dyn Rules {
        match self {
            Self::Model(simulator) => &mut **simulator,
            Self::Grid(rules) => &mut **rules,
        }
    }
}
