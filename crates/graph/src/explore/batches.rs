//! Explores many states at a time, where the rules can answer for them all in one call.
//!
//! The graph is the same as if they were taken one by one. But each stage is a short loop, and the processor can wait
//! for several states of the table at once.

use heatwalk_base::{Result, limits, number::WideFloat};
use heatwalk_process::{
    Ask,
    rules::{Batch, Call, PAUSE_COST, Scoring, State},
};

use super::{Explorer, OUTCOME_COST, SEARCHED, STATE_COST};
use crate::{
    numbers::Numbers,
    weights::{FiledOption, LOST},
};

/// The most states in a batch. With their outcomes, they should stay in the processor's nearest cache.
const STATES: usize = 40;
/// Once the rules have not taken a batch, so many states go one by one before the next is tried.
const SINGLES: usize = 256;

pub(super) struct Batches {
    states: [State; STATES],
    batch: Batch,
    /// Of each outcome: first the state that it leads to, and then its place in its option.
    places: Vec<u32>,
    /// The options that have outcomes.
    options: Vec<FiledOption>,
    /// How many moves, and how many new states, are still to go one by one.
    single_moves: usize,
    single_states: usize,
}

impl Batches {
    pub fn new() -> Box<Self> {
        let (states, batch) = ([State::default(); STATES], Batch::default());
        let (places, options) = Default::default();
        Box::new(Self { states, batch, places, options, single_moves: 0, single_states: 0 })
    }
}

impl Explorer<'_> {
    /// Files the move of a node whose turn it is, and those of the next nodes at its depth. False if it could not.
    #[inline(never)]
    pub(super) fn file_moves(&mut self, own: &mut Batches, node: u32, time: u32) -> Result<bool> {
        if own.single_moves > 0 {
            own.single_moves -= 1;
            return Ok(false);
        }
        // The limit on states is checked in single moves.
        if self.graph.states.len() + Batch::FULL + Batch::LONGEST_MOVE >= limits::STATES {
            return Ok(false);
        }
        let count = self.read_walking_nodes(node, &mut own.states);
        self.rules.batch(Call::Move { time }, &own.states[..count], &mut own.batch);
        let has_room = self.number_targets(own);
        let moves = own.batch.ends.partition_point(|&end| end <= own.places.len());
        if !has_room {
            self.unspent += PAUSE_COST + 1;
        }
        if moves == 0 {
            own.single_moves = if has_room { SINGLES } else { 0 };
            return Ok(false);
        }
        let outcomes = match own.batch.is_uniform {
            true => self.place_outcomes::<true>(own, node, moves),
            false => self.place_outcomes::<false>(own, node, moves),
        };
        let cost = self.recorder.record_all(&own.options, &own.batch.outcomes, &own.places);
        self.unspent += STATE_COST * moves + OUTCOME_COST * outcomes;
        self.count_recording(cost)?;
        self.count_operations(own.batch.operations)?;
        self.check_transitions().map(|()| true)
    }

    /// Reads the states of the next nodes of this depth that are not done, and gives their number.
    #[inline(never)]
    fn read_walking_nodes(&self, mut node: u32, states: &mut [State; STATES]) -> usize {
        let graph = &self.graph;
        let (end, mut count) = (graph.depth_ends[graph.depth_ends.len() - 1], 0);
        let end = end.min(node + 4 * STATES as u32);
        while node < end && count < STATES {
            if !graph.is_done(node) {
                graph.states.read(graph.state_of(node), &mut states[count]);
                count += 1;
            }
            node += 1;
        }
        count
    }

    /// Numbers the states that the outcomes lead to, up to the first range. False if it stopped since room must be made.
    #[inline(never)]
    fn number_targets(&mut self, Batches { batch, places, .. }: &mut Batches) -> bool {
        let (states, width) = (&mut self.graph.states, self.width);
        places.clear();
        for outcome in &batch.outcomes[..batch.ends.last().copied().unwrap_or(0)] {
            if outcome.length > 1 {
                break;
            }
            let target =
                if outcome.lost { Some(LOST) } else { states.insert(&outcome.state[..width]) };
            let Some(target) = target else { return false };
            places.push(target);
        }
        true
    }

    /// Adds the options and transitions of so many moves, and gives the number of their outcomes.
    #[inline(never)]
    fn place_outcomes<const IS_UNIFORM: bool>(
        &mut self,
        own: &mut Batches,
        mut node: u32,
        moves: usize,
    ) -> usize {
        let (mut at, Batches { batch, places, options, .. }) = (0, own);
        let (outcomes, places) = (&batch.outcomes[..], &mut places[..]);
        let (mut most, mut amount) = (0, outcomes[0].amount);
        self.note_sign(amount.0);
        options.clear();
        for (made, &end) in batch.ends[..moves].iter().enumerate() {
            if made > 0 {
                node = self.turn_to_walking(node + 1);
            }
            most = most.max(end - at);
            while at < end {
                let (first, item) = (at, outcomes[at].item);
                if !IS_UNIFORM && item != self.item {
                    self.begin_item(item);
                }
                // A target that is above all those before it needs no search, and most are.
                let (mut highest, mut is_plain) = (node, true);
                while at < end && (IS_UNIFORM || outcomes[at].item == item) {
                    if !IS_UNIFORM && outcomes[at].amount != amount {
                        (amount, is_plain) = (outcomes[at].amount, is_plain && at == first);
                        self.note_sign(amount.0);
                    }
                    let (target, place) = (places[at], self.graph.targets.len() - self.item_first);
                    if !IS_UNIFORM && target == LOST {
                        self.note_loss();
                        is_plain = false;
                    } else if target > highest && place < SEARCHED {
                        self.graph.targets.push(target);
                        (places[at], highest) = (place as u32, target);
                    } else {
                        places[at] = self.transition_to(target) as u32;
                        is_plain &= places[at] == place as u32;
                    }
                    at += 1;
                }
                options.push(FiledOption {
                    option: self.graph.firsts.len() as u32 - 1,
                    end: at,
                    is_plain,
                });
            }
        }
        self.graph.most_outcomes = self.graph.most_outcomes.max(most as u32);
        at
    }

    #[inline(never)]
    fn note_sign(&mut self, amount: i64) {
        if self.plan.ask == Ask::Value {
            self.graph.signs.note(WideFloat::new(amount as f64));
        }
    }

    /// Turns to this node and those after it, up to the first that is not done.
    #[inline(always)]
    fn turn_to_walking(&mut self, mut node: u32) -> u32 {
        loop {
            self.turn_to(node);
            if !self.graph.is_done(node) {
                return node;
            }
            node += 1;
        }
    }

    /// Learns of some new states whether they are done, and their scores. False if it could not.
    #[inline(never)]
    pub(super) fn learn_states(&mut self, own: &mut Batches) -> Result<bool> {
        if own.single_states > 0 {
            own.single_states -= 1;
            return Ok(false);
        }
        let (graph, Batches { states, batch, .. }) = (&mut self.graph, &mut *own);
        let (first, mut operations) = (graph.done.len(), 0);
        let mut count = STATES.min(graph.states.len() - first);
        for (at, state) in states[..count].iter_mut().enumerate() {
            graph.states.read((first + at) as u32, state);
        }
        if self.has_done {
            self.rules.batch(Call::Done, &states[..count], batch);
            (count, operations) = (batch.ends.len(), batch.operations);
        }
        for at in 0..count {
            graph.done.push(self.has_done && batch.outcomes[at].amount.0 != 0);
        }
        if graph.scoring == Scoring::Own {
            self.rules.batch(Call::Score, &states[..count], batch);
            (count, operations) = (batch.ends.len(), operations + batch.operations);
            graph.done.truncate(first + count);
            for outcome in &batch.outcomes[..count] {
                graph.signs.note(outcome.amount());
                self.recorder.record_score(Some(outcome));
            }
        }
        own.single_states = if count == 0 { SINGLES } else { 0 };
        self.unspent += STATE_COST * count;
        self.count_operations(operations).map(|()| count > 0)
    }
}
