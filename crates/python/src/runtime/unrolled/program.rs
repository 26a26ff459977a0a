//! An unrolled function, and how it runs.

use std::{cmp::Ordering, ops::Range};

use heatwalk_process::rules::{
    Batch, CODES, ShortOutcome, State, copy_state, for_each_variable, has_codes,
};

use super::line::{Follow, Line};
use crate::{
    limits::{OUTCOMES, VARIABLES},
    runtime::{
        Heap, Value,
        numbers::{small_fraction, small_integer_arithmetic},
    },
    syntax::ast::{Arithmetic, Comparison},
};

/// The place of an integer. The arguments come first, then `t`, then results, and then constants.
pub(super) type Slot = u8;
pub(super) const TIME_SLOT: Slot = VARIABLES as Slot;
pub(super) const FIRST_CONSTANT: Slot = 128;
pub(super) const SLOTS: usize = Slot::MAX as usize + 1;

/// Draws on one way.
pub(super) const DRAWS: usize = 15;
/// A run cannot pause, so it gives up after this many operations.
const OPERATIONS: usize = 50_000;
/// A draw with at least so many outcomes is followed for whole ranges of them at once.
const WIDE: i64 = 48;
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
        part: Part,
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
    /// Begins a `randint` with its first outcome. `end` is the step that goes on to the next, and a jump follows that.
    Draw {
        number: Slot,
        low: Slot,
        high: Slot,
        end: u16,
    },
    /// `ending` is a place in [`Program::endings`].
    Return {
        ending: u16,
    },
    GiveUp,
}

/// What is taken of a table's item.
#[derive(Debug, Clone, Copy)]
pub(super) enum Part {
    /// All of it, if it is an integer.
    Integer,
    Numerator,
    Denominator,
}

/// Where the parts of a [`ShortOutcome`] are.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Ending {
    pub state: [Slot; VARIABLES],
    /// How many of those count: none unless it gives a state.
    pub width: u8,
    pub lost: bool,
    pub item: u32,
    pub amount: Slot,
    pub draws: u8,
}

/// What one call of a program has, and has done so far.
struct Run<'a> {
    heap: &'a Heap,
    width: usize,
    ways: &'a mut Vec<ShortOutcome>,
    count: usize,
    operations: usize,
}

pub(crate) struct Program {
    /// Whether a wide draw may give ranges of states.
    pub has_ranges: bool,
    /// See [`Batch::is_uniform`]. It is found for the first batch.
    is_uniform: Option<bool>,
    pub(super) steps: Vec<Step>,
    pub(super) endings: Vec<Ending>,
    /// Lists and tuples of the top level.
    pub(super) tables: Vec<Value>,
    pub(super) slots: [i64; SLOTS],
    /// The chance of the way so far, after each number of draws, as a float and as a fraction.
    chances: [f64; DRAWS + 1],
    numerators: [i64; DRAWS + 1],
    denominators: [i64; DRAWS + 1],
}

impl Program {
    pub(super) fn new() -> Self {
        Self {
            has_ranges: false,
            is_uniform: None,
            steps: Vec::new(),
            endings: Vec::new(),
            tables: Vec::new(),
            slots: [0; SLOTS],
            chances: [1.0; DRAWS + 1],
            numerators: [1; DRAWS + 1],
            denominators: [1; DRAWS + 1],
        }
    }

    /// Writes every way to the front of `ways`. Gives their number and the operations done, or None if it gives up.
    #[inline(always)]
    pub fn run(
        &mut self,
        heap: &Heap,
        arguments: &[i64],
        time: u32,
        ways: &mut Vec<ShortOutcome>,
    ) -> Option<(usize, usize)> {
        copy_state(arguments, &mut self.slots);
        self.slots[TIME_SLOT as usize] = time.into();
        let mut run = Run { heap, width: arguments.len(), ways, count: 0, operations: 0 };
        self.execute(0..self.steps.len(), &mut run, &mut ())?;
        Some((run.count, run.operations))
    }

    /// Runs it for one state after another, as [`Rules::batch`](heatwalk_process::rules::Rules::batch) does.
    #[inline(never)]
    pub fn run_all(
        &mut self,
        heap: &Heap,
        states: &[State],
        width: usize,
        time: u32,
        batch: &mut Batch,
    ) {
        batch.is_uniform = *self.is_uniform.get_or_insert_with(|| {
            let amount = self.endings.first().map_or(0, |first| first.amount);
            amount >= FIRST_CONSTANT
                && self.endings.iter().all(|own| !own.lost && own.item == 0 && own.amount == amount)
        });
        self.slots[TIME_SLOT as usize] = time.into();
        let mut run = Run { heap, width, ways: &mut batch.outcomes, count: 0, operations: 0 };
        for state in states {
            let first = run.count;
            copy_state(&state[..width], &mut self.slots);
            run.operations = 0;
            if first >= Batch::FULL
                || has_codes(&state[..width])
                || self.execute_inline(0..self.steps.len(), &mut run, &mut ()).is_none()
                || run.count - first > Batch::LONGEST_MOVE
            {
                break;
            }
            batch.ends.push(run.count);
            batch.operations += run.operations;
        }
    }

    /// For how many multiples of `slopes` that are added to the arguments it goes the same ways. Each way comes with
    /// the slopes of its state.
    pub fn along(
        &mut self,
        heap: &Heap,
        arguments: &[i64],
        slopes: &[i64],
    ) -> Option<(i64, Vec<(ShortOutcome, State)>)> {
        let (mut line, mut ways) = (Line::new(1 << 31, false), Vec::new());
        copy_state(arguments, &mut self.slots);
        copy_state(slopes, &mut line.slopes);
        let mut run =
            Run { heap, width: arguments.len(), ways: &mut ways, count: 0, operations: 0 };
        self.execute(0..self.steps.len(), &mut run, &mut line)?;
        Some((line.length, ways.into_iter().zip(line.states).collect()))
    }

    /// Follows the steps after a wide draw once for each range of outcomes over which they go the same way.
    #[inline(never)]
    fn draw_ranges(
        &mut self,
        number: Slot,
        high: i64,
        steps: Range<usize>,
        run: &mut Run,
    ) -> Option<()> {
        let (mut value, mut outcomes) = (self.slots[number as usize], 0);
        while value <= high {
            let (mut line, first) = (Line::new(high - value + 1, true), run.count);
            (self.slots[number as usize], line.slopes[number as usize]) = (value, 1);
            self.execute(steps.clone(), run, &mut line)?;
            let size = |slopes: &State| {
                slopes[..run.width].iter().map(|own| own.unsigned_abs().min(2)).sum::<u64>()
            };
            let length = if line.states.iter().all(|own| size(own) <= 1) { line.length } else { 1 };
            for (way, slopes) in run.ways[first..run.count].iter_mut().zip(&line.states) {
                match slopes[..run.width].iter().position(|&slope| slope != 0) {
                    Some(at) => {
                        way.state[at] += slopes[at].clamp(-1, 0) * (length - 1);
                        (way.length, way.variable) = (length, at as u8);
                    }
                    None => {
                        (way.ways, way.chance) = (length as u64, way.chance * length as f64);
                        way.fraction.0 = way.fraction.0.checked_mul(length)?;
                    }
                }
                outcomes += length;
            }
            run.operations += SLOTS / 8;
            value = value.checked_add(length)?;
        }
        // The machine must be able to follow them one by one, to explain a move.
        (outcomes <= OUTCOMES as i64).then_some(())
    }

    #[inline(never)]
    fn execute(
        &mut self,
        steps: Range<usize>,
        run: &mut Run,
        line: &mut impl Follow,
    ) -> Option<()> {
        self.execute_inline(steps, run, line)
    }

    /// A call would take as long as a short function's steps do.
    #[inline(always)]
    fn execute_inline(
        &mut self,
        steps: Range<usize>,
        run: &mut Run,
        line: &mut impl Follow,
    ) -> Option<()> {
        let (mut next, mut operations, heap) = (steps.start, run.operations, run.heap);
        while next < steps.end {
            let (step, slots) = (self.steps[next], &mut self.slots);
            (next, operations) = (next + 1, operations + 1);
            let is_followed = line.follow(step, slots, &self.endings);
            let read = |slot: Slot| slots[slot as usize];
            match step {
                Step::Draw { number, low, high, end } => {
                    let (low, high) = (read(low), read(high));
                    slots[number as usize] = low;
                    if high - low >= WIDE - 1 && self.has_ranges && !is_followed {
                        run.operations = operations;
                        self.draw_ranges(number, high, next..end.into(), run)?;
                        (next, operations) = (usize::from(end) + 2, run.operations);
                    }
                }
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
                Step::Index { part, to, index, table } => {
                    let item = heap.item(self.tables[table as usize], read(index))?;
                    slots[to as usize] = match part {
                        Part::Integer => item.small_int()?,
                        Part::Numerator => small_fraction(item)?.0,
                        Part::Denominator => small_fraction(item)?.1,
                    };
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
                        let (before, after) =
                            (draws as usize % (DRAWS + 1), (draws as usize + 1) % (DRAWS + 1));
                        let (mut chance, mut above, mut below) =
                            (weight as f64 / total as f64, weight, total);
                        if draws > 0 {
                            let times = |a, b| small_integer_arithmetic(Arithmetic::Multiply, a, b);
                            chance *= self.chances[before];
                            above = times(self.numerators[before], above)?;
                            below = times(self.denominators[before], below)?;
                        }
                        (self.chances[after], self.numerators[after], self.denominators[after]) =
                            (chance, above, below);
                    }
                },
                Step::Return { ending } => {
                    // Each turn of a loop comes here, so no other step needs this check.
                    operations += WAY_OPERATIONS;
                    if operations > OPERATIONS {
                        return None;
                    }
                    if run.count == run.ways.len() {
                        run.ways.push(ShortOutcome::default());
                    }
                    let (way, ending) = (&mut run.ways[run.count], &self.endings[ending as usize]);
                    let mut is_code = false;
                    for_each_variable(
                        ending.width.into(),
                        #[inline(always)]
                        |at| {
                            way.state[at] = read(ending.state[at]);
                            is_code |= way.state[at] < CODES.end;
                        },
                    );
                    if is_code {
                        return None;
                    }
                    (way.lost, way.item) = (ending.lost, ending.item);
                    (way.amount, way.ways, way.length) = ((read(ending.amount), 1), 1, 1);
                    let draws = ending.draws as usize % (DRAWS + 1);
                    way.chance = self.chances[draws];
                    way.fraction = (self.numerators[draws], self.denominators[draws]);
                    run.count += 1;
                }
                Step::GiveUp => return None,
            }
        }
        run.operations = operations;
        Some(())
    }
}
