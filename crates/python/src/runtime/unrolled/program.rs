//! An unrolled function, and how it runs.

use std::cmp::Ordering;

use heatwalk_process::rules::{State, copy_state};

use crate::{
    limits::VARIABLES,
    runtime::{Heap, Value, numbers::small_integer_arithmetic},
    syntax::ast::{Arithmetic, Comparison},
};

/// The place of an integer. The arguments come first, then `t`, then results, and then constants.
pub(super) type Slot = u8;
pub(super) const TIME_SLOT: Slot = VARIABLES as Slot;
pub(super) const FIRST_CONSTANT: Slot = 128;
const SLOTS: usize = Slot::MAX as usize + 1;

/// Draws on one way.
pub(super) const DRAWS: usize = 15;
/// A run cannot pause, so it gives up after this many operations.
const OPERATIONS: usize = 50_000;
/// What one way counts as, beside its steps.
const WAY_OPERATIONS: usize = 8;

#[derive(Debug, Clone, Copy)]
#[repr(u8)]
pub(super) enum Step {
    /// The commonest arithmetic, which saves choosing an operator.
    Add {
        to: Slot,
        left: Slot,
        right: Slot,
    },
    Arithmetic {
        operator: Arithmetic,
        to: Slot,
        left: Slot,
        right: Slot,
    },
    Compare {
        comparison: Comparison,
        to: Slot,
        left: Slot,
        right: Slot,
    },
    Extreme {
        better: Ordering,
        to: Slot,
        left: Slot,
        right: Slot,
    },
    /// `table` is a place in [`Program::tables`].
    Index {
        to: Slot,
        index: Slot,
        table: u16,
    },
    Jump {
        target: u16,
    },
    JumpIf {
        comparison: Comparison,
        left: Slot,
        right: Slot,
        target: u16,
    },
    /// Begins an outcome of the draw that follows `draws` others, or jumps past it if it has no weight.
    Weigh {
        draws: u8,
        weight: Slot,
        total: Slot,
        target: u16,
    },
    /// `ending` is a place in [`Program::endings`].
    Return {
        ending: u16,
    },
    GiveUp,
}

/// Where the parts of a [`Way`] are.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Ending {
    pub state: [Slot; VARIABLES],
    pub lost: bool,
    pub item: u32,
    pub amount: Slot,
    pub draws: u8,
}

/// One way through a function's draws.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Way {
    pub state: State,
    pub lost: bool,
    /// The place of the item that the decision took.
    pub item: u32,
    /// The sum of a move's gains, or what any other function returned.
    pub amount: i64,
    pub chance: f64,
    /// The same chance, not in lowest terms.
    pub fraction: (i64, i64),
}

pub(crate) struct Program {
    pub(super) steps: Vec<Step>,
    pub(super) endings: Vec<Ending>,
    /// Lists and tuples of the top level.
    pub(super) tables: Vec<Value>,
    pub(super) slots: [i64; SLOTS],
    /// The chance of the way so far, after each number of draws, as a float and as a fraction.
    chances: [(f64, (i64, i64)); DRAWS + 1],
}

impl Program {
    pub(super) fn new() -> Self {
        let (slots, chances) = ([0; SLOTS], [(1.0, (1, 1)); DRAWS + 1]);
        Self { steps: Vec::new(), endings: Vec::new(), tables: Vec::new(), slots, chances }
    }

    /// Writes every way to the front of `ways`, in the machine's order. Gives their number and the
    /// operations done, or None if it gives up.
    #[inline(never)]
    pub fn run(
        &mut self,
        heap: &Heap,
        arguments: &[i64],
        time: u32,
        ways: &mut Vec<Way>,
    ) -> Option<(usize, usize)> {
        let (slots, steps) = (&mut self.slots, &self.steps[..]);
        copy_state(arguments, slots);
        slots[TIME_SLOT as usize] = time.into();
        let (mut next, mut count, mut operations) = (0, 0, 0);
        while let Some(step) = steps.get(next) {
            (next, operations) = (next + 1, operations + 1);
            let read = |slot: Slot| slots[slot as usize];
            match *step {
                Step::Add { to, left, right } => {
                    slots[to as usize] = read(left).checked_add(read(right))?;
                }
                Step::Arithmetic { operator, to, left, right } => {
                    slots[to as usize] =
                        small_integer_arithmetic(operator, read(left), read(right))?;
                }
                Step::Compare { comparison, to, left, right } => {
                    slots[to as usize] = comparison.of_integers(read(left), read(right))?.into();
                }
                Step::Extreme { better, to, left, right } => {
                    let (a, b) = (read(left), read(right));
                    slots[to as usize] = if (b > a) == better.is_gt() { b } else { a };
                }
                Step::Index { to, index, table } => {
                    let item = heap.item(self.tables[table as usize], read(index))?;
                    slots[to as usize] = item.small_int()?;
                }
                Step::Jump { target } => next = target.into(),
                Step::JumpIf { comparison, left, right, target } => {
                    if comparison.of_integers(read(left), read(right))? {
                        next = target.into();
                    }
                }
                Step::Weigh { draws, weight, total, target } => match (read(weight), read(total)) {
                    (..0, _) | (_, ..=0) => return None,
                    (0, _) => next = target.into(),
                    (weight, total) => {
                        let times = |a, b| small_integer_arithmetic(Arithmetic::Multiply, a, b);
                        let (chance, (above, below)) = self.chances[draws as usize];
                        self.chances[draws as usize + 1] = (
                            chance * (weight as f64 / total as f64),
                            (times(above, weight)?, times(below, total)?),
                        );
                    }
                },
                Step::Return { ending } => {
                    // Each turn of a loop comes here, so no other step needs this check.
                    operations += WAY_OPERATIONS;
                    if operations > OPERATIONS {
                        return None;
                    }
                    if count == ways.len() {
                        ways.push(Way::default());
                    }
                    let (way, ending) = (&mut ways[count], &self.endings[ending as usize]);
                    for at in 0..arguments.len().min(VARIABLES) {
                        way.state[at] = read(ending.state[at]);
                    }
                    (way.lost, way.item) = (ending.lost, ending.item);
                    way.amount = read(ending.amount);
                    (way.chance, way.fraction) = self.chances[ending.draws as usize];
                    count += 1;
                }
                Step::GiveUp => return None,
            }
        }
        Some((count, operations))
    }
}
