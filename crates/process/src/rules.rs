//! What a graph is explored from: a model, or a walk on a grid, run one call at a time.

use heatwalk_base::{
    Bilingual, Result,
    limits::VARIABLES,
    number::{LEAST_TERM, Rational, WideFloat},
    work::spend,
};

use num_bigint::BigUint;

use crate::Ask;

/// Room for any state. Only as many of its numbers count as the rules have variables.
pub type State = [i64; VARIABLES];

/// A variable whose value is no plain whole number, such as a string or a tuple, holds a code from this range. Each
/// value has one code, given when the model first meets it, and [`Model::value_text`](crate::Model::value_text) writes it.
pub const CODES: std::ops::Range<i64> = i64::MIN..i64::MIN + (1 << 32);

/// Visits the places of so many variables. The first few take no loop, whose every turn costs wasm a check of the stack,
/// and which the compiler would turn into a slow call where it copies.
#[inline(always)]
pub fn for_each_variable(width: usize, mut visit: impl FnMut(usize)) {
    if width > 0 {
        visit(0);
    }
    if width > 1 {
        visit(1);
    }
    if width > 2 {
        visit(2);
    }
    if width > 3 {
        (3..width).for_each(|at| visit(at % VARIABLES));
    }
}

/// Whether any of a state's numbers stands for some other value.
#[inline(always)]
pub fn has_codes(state: &[i64]) -> bool {
    let mut found = false;
    for_each_variable(
        state.len(),
        #[inline(always)]
        |at| found |= state[at] < CODES.end,
    );
    found
}

/// Copies a state to the front of `to`.
#[inline(always)]
pub fn copy_state(state: &[i64], to: &mut [i64]) {
    let to = &mut to[..VARIABLES];
    for_each_variable(
        state.len(),
        #[inline(always)]
        |at| to[at] = state[at],
    );
}

/// A question to the rules. All but the first are about one state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Call {
    /// Has an outcome for each way to start. One of chance 0 is a state that the graph should hold
    /// although no walk starts there.
    Start,
    /// Has an outcome for each way that the move can go, after `time` moves.
    Move { time: u32 },
    /// Has one outcome, whose amount is 1 if the walk stops, and else 0.
    Done,
    /// Has one outcome, whose amount is the score.
    Score,
    /// Has one outcome, whose state is the row and the column to draw at.
    Place,
    /// Has one outcome, whose [`text`](Rules::text) is the state's name, if it has one.
    Label,
    /// Has one outcome, whose [`text`](Rules::text) is "wall" or "pit", or which else is lost unless its
    /// state is the other end of a jump.
    Ground,
}

/// The `2^level` states that differ only in one variable, from a multiple of that number on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Block {
    pub variable: u8,
    pub level: u8,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Outcome {
    /// It has no meaning if the walk is lost.
    pub state: State,
    /// The outcome of a wide draw may be any state of the block that begins there. They share its chance equally, and
    /// each has all of its ways. No such block has the state that the move is from, and there are none where the rules
    /// decide or read the time, or are traced.
    pub block: Block,
    pub lost: bool,
    /// Which item the move's decision took, if it made one. The outcomes of each item come together.
    pub item: u32,
    /// It is raised to [`LEAST_TERM`], so sums take [`wide_chance`](Self::wide_chance).
    pub chance: f64,
    /// A move's gain, or a score.
    pub amount: WideFloat,
}

impl Outcome {
    pub fn certain(state: &[i64]) -> Self {
        let mut outcome = Self { chance: 1.0, ..Self::default() };
        outcome.state[..state.len()].copy_from_slice(state);
        outcome
    }

    /// Its chance, however small. It must be the last outcome of the rules.
    #[inline(always)]
    pub fn wide_chance(&self, rules: &dyn Rules) -> WideFloat {
        if self.chance > LEAST_TERM { WideFloat::new(self.chance) } else { rules.wide_chance() }
    }
}

/// An outcome whose numbers are all short, so that it holds them exactly. Its state has no [codes](CODES).
#[derive(Debug, Clone, Copy)]
pub struct ShortOutcome {
    pub state: State,
    pub lost: bool,
    /// The place of the item that the decision took.
    pub item: u32,
    /// The mean of a move's gains, or what any other function returned, as a fraction.
    pub amount: (i64, i64),
    /// How many ways through the draws lead to its state.
    pub ways: u64,
    /// Unless it is 1, it stands for so many states, each with that chance, in which this variable rises one by one.
    pub length: i64,
    pub variable: u8,
    /// Above 0.
    pub chance: f64,
    /// The same chance, not in lowest terms.
    pub fraction: (i64, i64),
}

impl Default for ShortOutcome {
    fn default() -> Self {
        let (state, amount, fraction) = (State::default(), (0, 1), (1, 1));
        let (ways, length, chance) = (1, 1, 1.0);
        Self { state, lost: false, item: 0, amount, ways, length, variable: 0, chance, fraction }
    }
}

impl ShortOutcome {
    #[inline(always)]
    pub fn float_amount(&self) -> WideFloat {
        WideFloat::of_ratio(match self.amount {
            (whole, 1) => whole as f64,
            (above, below) => above as f64 / below as f64,
        })
    }
}

/// The outcomes of one call for each of several states.
#[derive(Default)]
pub struct Batch {
    /// Those past the last end have no meaning.
    pub outcomes: Vec<ShortOutcome>,
    /// Where each state's outcomes end.
    pub ends: Vec<usize>,
    pub operations: usize,
    /// Whether it is known that no outcome is lost or has an item, and that all have the same amount.
    pub is_uniform: bool,
}

impl Batch {
    /// With so many outcomes, it takes no further state.
    pub const FULL: usize = 128;
    /// A batch is filed without a pause, so it takes no move with more outcomes than this.
    pub const LONGEST_MOVE: usize = 1_000;

    pub fn clear(&mut self) {
        self.ends.clear();
        (self.operations, self.is_uniform) = (0, false);
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Status {
    /// The next outcome has been filled in.
    Outcome,
    /// About [`PAUSE_COST`] of work has been done, and there is more to do.
    Paused,
    /// The call has no more outcomes.
    Finished,
}

/// Rough nanoseconds: of the work before a pause, and of one of the rules' operations.
pub const PAUSE_COST: usize = 250_000;
pub const OPERATION_COST: usize = 5;

/// What a walk's last state is worth.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scoring {
    Zero,
    One,
    /// 1 if the walk has stopped, and else 0.
    Done,
    /// What [`Call::Score`] gives.
    Own,
}

pub trait Rules {
    fn variables(&self) -> &[String];

    fn reads_time(&self) -> bool;

    fn has_decisions(&self) -> bool;

    /// Whether there is any point in [`Call::Done`].
    fn has_done(&self) -> bool;

    /// For `ask=value` or `ask=paths`.
    fn scoring(&self, ask: Ask) -> Scoring;

    /// Starts a call, and forgets the last.
    fn begin(&mut self, call: Call, state: &[i64]);

    fn next(&mut self, outcome: &mut Outcome) -> Result<Status>;

    /// Makes a call at once for as many of the first states as it can, which may be none. It never fails.
    fn batch(&mut self, _call: Call, _states: &[State], batch: &mut Batch) {
        batch.clear();
    }

    /// The chance of the last outcome.
    fn exact_chance(&self) -> Rational;

    /// The same as two small integers, not in lowest terms, if that is quick.
    fn small_chance(&self) -> Option<(i64, i64)>;

    /// The same as a float of any size.
    fn wide_chance(&self) -> WideFloat {
        WideFloat::from_rational(&self.exact_chance())
    }

    /// The amount of the last outcome.
    fn exact_amount(&self) -> Rational;

    /// How many ways through the move's draws the last outcome stands for. It is 1 unless the rules have merged
    /// some, and None if they are endless, as through a loop that draws until it has a six.
    fn ways(&self) -> Option<BigUint> {
        Some(BigUint::from(1u8))
    }

    /// Whether the last outcome may stand for several [`ways`](Self::ways). Its amount is then their mean.
    fn is_merged(&self) -> bool {
        false
    }

    /// At least how many times in a row a move can change the state just as it can from one of these to the other.
    /// It forgets the last call.
    fn repeats(&mut self, _from: &[i64], _to: &[i64]) -> u64 {
        0
    }

    /// How many operations the call has taken so far.
    fn operations(&self) -> usize;

    /// Adds to a rising list the lines that drew the last outcome or, with no draw, that returned it.
    fn add_lines(&self, _lines: &mut Vec<u32>) {}

    /// The words that the last outcome returned.
    fn text(&self) -> Option<Bilingual> {
        None
    }

    /// What the item that the last outcome's decision took is called. A string has no quotes.
    fn item_name(&self) -> Option<String> {
        None
    }
}

impl dyn Rules + '_ {
    /// Fills in the call's next outcome, and says whether there was one.
    pub async fn next_outcome(&mut self, outcome: &mut Outcome) -> Result<bool> {
        loop {
            match self.next(outcome)? {
                Status::Paused => spend(PAUSE_COST).await,
                status => return Ok(status == Status::Outcome),
            }
        }
    }
}
