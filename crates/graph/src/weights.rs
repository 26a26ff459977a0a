//! The numbers on a graph, in one kind of number. Exploring writes them through [`Recorder`].

use std::pin::Pin;

use heatwalk_base::number::Rational;
use heatwalk_process::Ask;

use super::{Outcome, Rules, lists::List, scalar::Scalar};

pub(crate) struct Weights<N: Scalar> {
    pub ask: Ask,
    /// See [`Scalar::whole_weight`].
    setting: u32,
    /// Of each transition. Those from the start come first.
    pub transitions: N::Weights,
    /// For each option, the weight of its lost outcomes. It ends at the last option that has any.
    pub lost: N::Weights,
    /// For each option, the expected gain of its move. It ends at the last option that has any.
    pub gains: N::Values,
    /// For each state, where the rules have a score of their own.
    pub scores: N::Values,
    sums: Sums<N>,
}

/// What the outcomes of the option that is being recorded add up to.
struct Sums<N: Scalar> {
    transitions: Vec<N::Weight>,
    lost: Option<N::Weight>,
    gain: Option<N>,
}

/// What exploring reports of the numbers. The outcome is always the rules' last.
pub(super) trait Recorder {
    /// Adds an outcome of the option under way. `transition` is the place of one of its own, old or the next new one,
    /// and None if the walk is lost. Gives the rough nanoseconds that it took.
    fn record(&mut self, transition: Option<usize>, outcome: &Outcome, rules: &dyn Rules) -> u64;

    /// That option, or the start, has had all of its outcomes.
    fn end_option(&mut self, option: Option<u32>);

    /// Adds the next state's score, or None if it has none.
    fn record_score(&mut self, outcome: Option<&Outcome>, rules: &dyn Rules);

    /// Adds the two transitions of the next relay.
    fn record_relay(&mut self);

    /// See [`List::make_room`].
    fn make_room(&mut self) -> Pin<Box<dyn Future<Output = ()> + '_>>;
}

impl<N: Scalar> Weights<N> {
    pub fn new(ask: Ask, setting: u32) -> Self {
        let (transitions, lost, gains, scores) = Default::default();
        let sums = Sums { transitions: Vec::new(), lost: None, gain: None };
        Self { ask, setting, transitions, lost, gains, scores, sums }
    }
}

/// Adds the item at an index, after filling the list up to there.
#[inline(always)]
fn put<T: Clone>(list: &mut impl List<T>, index: u32, item: T, fill: impl Fn() -> T) {
    while list.len() < index as usize {
        list.push(fill());
    }
    list.push(item);
}

impl<N: Scalar> Recorder for Weights<N> {
    fn record(&mut self, transition: Option<usize>, outcome: &Outcome, rules: &dyn Rules) -> u64 {
        let (setting, sums) = (self.setting, &mut self.sums);
        let weight = if self.ask != Ask::Paths {
            N::chance_of(outcome, rules, setting)
        } else if rules.is_merged() {
            // Exploring has refused an outcome whose ways are endless.
            N::weight_of(Rational::from_integer(rules.ways().unwrap_or_default().into()), setting)
        } else {
            N::whole_weight(1, setting)
        };
        let mut cost = N::weighing_cost(&weight);
        if self.ask == Ask::Moves {
            sums.gain.get_or_insert_with(|| N::whole(1));
        } else if self.ask == Ask::Value && !outcome.amount.is_zero() {
            let amount = N::amount_of(outcome, rules, setting);
            cost += sums.gain.get_or_insert_with(|| N::whole(0)).add_weighted(&amount, &weight);
        }
        let sum = match transition {
            Some(at) if at == sums.transitions.len() => {
                sums.transitions.push(weight);
                return cost;
            }
            Some(at) => &mut sums.transitions[at],
            None => sums.lost.get_or_insert_with(|| N::whole_weight(0, setting)),
        };
        cost + N::add_weight(sum, weight)
    }

    fn end_option(&mut self, option: Option<u32>) {
        let Self { sums, setting, .. } = self;
        for weight in sums.transitions.drain(..) {
            self.transitions.push(weight);
        }
        if let Some((lost, option)) = sums.lost.take().zip(option) {
            put(&mut self.lost, option, lost, || N::whole_weight(0, *setting));
        }
        if let Some((gain, option)) = sums.gain.take().zip(option) {
            put(&mut self.gains, option, gain, || N::whole(0));
        }
    }

    fn record_score(&mut self, outcome: Option<&Outcome>, rules: &dyn Rules) {
        self.scores.push(
            outcome.map_or_else(N::undefined, |outcome| N::amount_of(outcome, rules, self.setting)),
        );
    }

    /// A block's chance is shared by its states, and each of them has all of its ways.
    fn record_relay(&mut self) {
        let below = if self.ask == Ask::Paths { 1 } else { 2 };
        let half = N::weight_of(Rational::new_raw(1.into(), below.into()), self.setting);
        self.transitions.push(half.clone());
        self.transitions.push(half);
    }

    fn make_room(&mut self) -> Pin<Box<dyn Future<Output = ()> + '_>> {
        Box::pin(async {
            self.transitions.make_room().await;
            self.lost.make_room().await;
            self.gains.make_room().await;
            self.scores.make_room().await;
        })
    }
}
