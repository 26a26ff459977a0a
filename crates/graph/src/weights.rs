//! The numbers on a graph, in one kind of number. Exploring writes them through [`Recorder`].

use std::pin::Pin;

use heatwalk_base::number::Rational;
use heatwalk_process::{Ask, rules::ShortOutcome};

use super::{
    lists::List,
    numbers::{Last, Numbers},
    scalar::Scalar,
};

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

/// An outcome's place is that of a transition among its option's, old or the next new one. It is this if the walk is lost.
pub(super) const LOST: u32 = u32::MAX;

/// An option whose outcomes are in a list with those of others.
pub(super) struct FiledOption {
    pub option: u32,
    /// Where its outcomes end.
    pub end: usize,
    /// Whether each of them has a transition of its own, and all gain the same. Nothing then needs summing.
    pub is_plain: bool,
}

/// What exploring reports of the numbers. Methods that add outcomes give the rough nanoseconds that they took.
pub(super) trait Recorder {
    /// Adds an outcome of the option under way, at a [place](LOST) there.
    fn record(&mut self, place: u32, outcome: Last) -> u64;

    /// That option, or the start, has had all of its outcomes.
    fn end_option(&mut self, option: Option<u32>);

    /// Adds whole options, from their outcomes and the places of those.
    fn record_all(
        &mut self,
        options: &[FiledOption],
        outcomes: &[ShortOutcome],
        places: &[u32],
    ) -> u64;

    /// Adds the next state's score, or None if it has none.
    fn record_score(&mut self, outcome: Option<&dyn Numbers>);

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
    if list.len() < index as usize {
        fill_up(list, index as usize, fill());
    }
    list.push(item);
}

#[inline(never)]
fn fill_up<T: Clone>(list: &mut impl List<T>, length: usize, item: T) {
    while list.len() < length {
        list.push(item.clone());
    }
}

impl<N: Scalar> Weights<N> {
    #[inline(never)]
    fn add(&mut self, place: u32, outcome: &impl Numbers) -> u64 {
        let (setting, sums) = (self.setting, &mut self.sums);
        let weight = if self.ask != Ask::Paths {
            N::chance_of(outcome, setting)
        } else if let Some(ways) = outcome.merged_ways() {
            N::weight_of(ways, setting)
        } else {
            N::whole_weight(1, setting)
        };
        let mut cost = N::weighing_cost(&weight);
        if self.ask == Ask::Moves {
            sums.gain.get_or_insert_with(|| N::whole(1));
        } else if self.ask == Ask::Value && !outcome.amount().is_zero() {
            let amount = N::amount_of(outcome, setting);
            cost += sums.gain.get_or_insert_with(|| N::whole(0)).add_weighted(&amount, &weight);
        }
        let sum = match place {
            LOST => sums.lost.get_or_insert_with(|| N::whole_weight(0, setting)),
            at if at as usize == sums.transitions.len() => {
                sums.transitions.push(weight);
                return cost;
            }
            at => &mut sums.transitions[at as usize],
        };
        cost + N::add_weight(sum, weight)
    }

    /// Adds an option that [is plain](FiledOption::is_plain).
    #[inline(always)]
    fn add_plain(&mut self, option: u32, outcomes: &[ShortOutcome]) -> u64 {
        let mut cost = 0;
        for outcome in outcomes {
            let weight = N::chance_of(outcome, self.setting);
            cost += N::weighing_cost(&weight);
            self.transitions.push(weight);
        }
        let gain = match &outcomes[0] {
            _ if self.ask == Ask::Moves => N::whole(1),
            ShortOutcome { amount: (0, _), .. } => return cost,
            outcome => N::amount_of(outcome, self.setting),
        };
        put(&mut self.gains, option, gain, || N::whole(0));
        cost
    }
}

impl<N: Scalar> Recorder for Weights<N> {
    fn record(&mut self, place: u32, outcome: Last) -> u64 {
        self.add(place, &outcome)
    }

    #[inline(never)]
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

    fn record_all(
        &mut self,
        options: &[FiledOption],
        outcomes: &[ShortOutcome],
        places: &[u32],
    ) -> u64 {
        let (mut cost, mut first) = (0, 0);
        for &FiledOption { option, end, is_plain } in options {
            if is_plain && self.ask != Ask::Paths {
                cost += self.add_plain(option, &outcomes[first..end]);
            } else {
                (first..end).for_each(|at| cost += self.add(places[at], &outcomes[at]));
                self.end_option(Some(option));
            }
            first = end;
        }
        cost
    }

    fn record_score(&mut self, outcome: Option<&dyn Numbers>) {
        self.scores.push(outcome.map_or_else(N::undefined, |own| N::amount_of(own, self.setting)));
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
