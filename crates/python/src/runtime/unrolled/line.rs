//! Runs a program for many values of some slots at once.
//!
//! The values lie on a line: on its k-th run, each slot would hold its first value plus k times its slope. The line is
//! cut short where a run would take another branch, or where a result would no longer lie on a line.

use heatwalk_process::rules::State;

use super::program::{Ending, SLOTS, Slot, Step};
use crate::syntax::ast::Arithmetic;

/// Values, and slopes times the line's length, stay below this, so that no run overflows.
const LARGE: i128 = 1 << 61;

/// What watches a program's steps.
pub(super) trait Follow {
    /// Comes before the step is done. Says whether anything watches.
    fn follow(&mut self, step: Step, slots: &[i64; SLOTS], endings: &[Ending]) -> bool;
}

impl Follow for () {
    #[inline(always)]
    fn follow(&mut self, _: Step, _: &[i64; SLOTS], _: &[Ending]) -> bool {
        false
    }
}

impl Follow for Line {
    #[inline(always)]
    fn follow(&mut self, step: Step, slots: &[i64; SLOTS], endings: &[Ending]) -> bool {
        self.step(step, slots, endings);
        true
    }
}

pub(super) struct Line {
    pub slopes: [i64; SLOTS],
    /// How many runs go as the first does.
    pub length: i64,
    /// Whether they must also have the same chances and gains.
    keeps_weights: bool,
    /// The slopes of the state of each way so far.
    pub states: Vec<State>,
}

impl Line {
    pub fn new(length: i64, keeps_weights: bool) -> Self {
        Self { slopes: [0; SLOTS], length, keeps_weights, states: Vec::new() }
    }

    fn slope(&self, slot: Slot) -> i128 {
        self.slopes[slot as usize].into()
    }

    /// Ends the line before a number with this value and slope changes its sign.
    fn keep_sign(&mut self, value: i128, slope: i128) {
        if slope != 0 && value.signum() != slope.signum() {
            let runs = value.unsigned_abs().div_ceil(slope.unsigned_abs()).max(1);
            self.length = runs.min(self.length as u128) as i64;
        }
    }

    fn keep(&mut self, slots: &[Slot]) {
        if slots.iter().any(|&slot| self.slope(slot) != 0) {
            self.length = 1;
        }
    }

    fn set(&mut self, to: Slot, value: i128, slope: i128) {
        if slope != 0 && (value.abs() >= LARGE || slope.abs() >= LARGE / i128::from(self.length)) {
            self.length = 1;
        }
        self.slopes[to as usize] = if self.length > 1 { slope as i64 } else { 0 };
    }

    #[inline(never)]
    fn step(&mut self, step: Step, slots: &[i64; SLOTS], endings: &[Ending]) {
        let value = |slot: Slot| i128::from(slots[slot as usize]);
        match step {
            Step::Add { to, left, right } => {
                self.calculate(Arithmetic::Add, to, [left, right], slots)
            }
            Step::Arithmetic { operator, to, left, right } => {
                self.calculate(operator, to, [left, right], slots)
            }
            Step::Compare { left, right, .. }
            | Step::JumpIf { left, right, .. }
            | Step::Extreme { left, right, .. } => {
                self.keep_sign(value(left) - value(right), self.slope(left) - self.slope(right));
                if let Step::Compare { to, .. } = step {
                    self.set(to, 0, 0);
                } else if let Step::Extreme { better, to, .. } = step {
                    let taken = if value(right).cmp(&value(left)) == better { right } else { left };
                    self.set(to, value(taken), self.slope(taken));
                }
            }
            Step::Index { to, index, .. } => {
                self.keep(&[index]);
                self.set(to, 0, 0);
            }
            Step::Draw { number, low, .. } => self.set(number, value(low), self.slope(low)),
            Step::Weigh { weight, total, .. } if self.keeps_weights => self.keep(&[weight, total]),
            Step::Weigh { weight, total, .. } => {
                [weight, total]
                    .into_iter()
                    .for_each(|own| self.keep_sign(value(own), self.slope(own)));
            }
            Step::Return { ending } => {
                let ending = &endings[ending as usize];
                if self.keeps_weights {
                    self.keep(&[ending.amount]);
                }
                for own in ending.state {
                    self.set(own, value(own), self.slope(own));
                }
                self.states.push(if ending.lost {
                    State::default()
                } else {
                    ending.state.map(|own| self.slopes[own as usize])
                });
            }
            Step::Jump { .. } | Step::GiveUp => {}
        }
    }

    fn calculate(
        &mut self,
        operator: Arithmetic,
        to: Slot,
        operands: [Slot; 2],
        slots: &[i64; SLOTS],
    ) {
        let ([a, b], [of_a, of_b]) = (
            operands.map(|own| i128::from(slots[own as usize])),
            operands.map(|own| self.slope(own)),
        );
        match operator {
            Arithmetic::Add => self.set(to, a + b, of_a + of_b),
            Arithmetic::Subtract => self.set(to, a - b, of_a - of_b),
            Arithmetic::Multiply if of_a == 0 || of_b == 0 => {
                self.set(to, a * b, of_a * b + a * of_b)
            }
            Arithmetic::Modulo | Arithmetic::FloorDivide if of_b == 0 && b > 0 => {
                let rest = a.rem_euclid(b);
                self.keep_sign(rest + 1, of_a);
                self.keep_sign(rest - b, of_a);
                self.set(to, rest, if operator == Arithmetic::Modulo { of_a } else { 0 });
            }
            _ => {
                self.keep(&operands);
                self.set(to, 0, 0);
            }
        }
    }
}
