//! The ways of the moves that the machine has worked out, for other states in which they are the same.

use std::{collections::HashMap, rc::Rc};

use heatwalk_base::number::Rational;
use heatwalk_process::rules::{CODES, Outcome, Rules, ShortOutcome, State};

use crate::steps::Shifts;

/// Of one move, and of all.
const MOST_WAYS: usize = 2_000;
const ALL_WAYS: usize = 100_000;

pub(super) struct KnownMoves {
    shifts: Rc<Shifts>,
    /// By what the move sees of the state. Their states have the changes of the variables that are shifted.
    moves: HashMap<Vec<i64>, Vec<ShortOutcome>>,
    ways: usize,
    /// The move that the machine is working out, with its state.
    learning: Option<(Vec<i64>, State, Vec<ShortOutcome>)>,
}

impl KnownMoves {
    pub fn new(shifts: Rc<Shifts>) -> Self {
        Self { shifts, moves: HashMap::new(), ways: 0, learning: None }
    }

    /// Any call begins with this.
    pub fn forget_call(&mut self) {
        self.learning = None;
    }

    /// Fills in a state's ways and gives their number, if they are known. Otherwise it will learn them.
    pub fn look_up(&mut self, state: &[i64], ways: &mut Vec<ShortOutcome>) -> Option<usize> {
        let seen = self.shifts.seen(state)?;
        let Some(known) = self.moves.get(&seen) else {
            self.learning =
                (self.ways < ALL_WAYS).then(|| (seen, Outcome::certain(state).state, Vec::new()));
            return None;
        };
        ways.clone_from(known);
        for way in ways.iter_mut().filter(|way| !way.lost) {
            for at in (0..state.len()).filter(|&at| self.shifts.is_shifted[at]) {
                way.state[at] = way.state[at].checked_add(state[at])?;
            }
        }
        Some(ways.len())
    }

    /// Takes the machine's last outcome, or None once it has had them all.
    pub fn learn(&mut self, outcome: Option<&Outcome>, rules: &dyn Rules) {
        let Some((seen, state, mut ways)) = self.learning.take() else { return };
        let Some(outcome) = outcome else {
            self.ways += 1 + ways.len();
            self.moves.insert(seen, ways);
            return;
        };
        match self.way(&state, outcome, rules).filter(|_| ways.len() < MOST_WAYS) {
            Some(way) => {
                ways.push(way);
                self.learning = Some((seen, state, ways));
            }
            // Trying again and again would only cost time.
            None => self.ways += MOST_WAYS,
        }
    }

    /// None unless all of its numbers are short.
    fn way(&self, from: &State, outcome: &Outcome, rules: &dyn Rules) -> Option<ShortOutcome> {
        let short =
            |number: Rational| number.numer().try_into().ok().zip(number.denom().try_into().ok());
        let (&Outcome { mut state, lost, item, chance, .. }, amount) =
            (outcome, short(rules.exact_amount())?);
        for (at, _) in self.shifts.is_shifted.iter().enumerate().filter(|own| *own.1 && !lost) {
            state[at] = Some(state[at]).filter(|&own| own >= CODES.end)?.checked_sub(from[at])?;
        }
        let (fraction, ways) = (short(rules.exact_chance())?, rules.ways()?.try_into().ok()?);
        Some(ShortOutcome {
            state,
            lost,
            item,
            amount,
            chance,
            fraction,
            ways,
            ..ShortOutcome::default()
        })
    }
}
