//! What is refused as too large. Limits only ever rise.

/// Characters in one key's value.
pub const CHARACTERS: usize = 100_000;
/// Characters in all the cases of a judge's input. The library's longest, of NUMB3RS, has about 260,000.
pub const INPUT_CHARACTERS: usize = 300_000;
/// Characters of a table that the command line checks. A page takes [`CHARACTERS`].
pub const TABLE_CHARACTERS: usize = 32_000_000;
/// Moves or days that a figure shows one by one. Only a model may make more.
pub const STEPS: u32 = 10_000;
/// Moves of a model.
pub const MODEL_STEPS: u64 = 1_000_000_000_000_000_000;
/// Rows, and columns of a board with more than one row.
pub const SIDE: u32 = 1_000;
/// Metres of a well.
pub const DEPTH: u32 = 10_000;
/// Columns of a one-row board: those of the deepest well.
pub const LINE: u32 = DEPTH + 2;
/// Steps of a self-avoiding robot. Time sets this limit: each further step takes about 2.5 times as long.
pub const AVOIDING_STEPS: u32 = 28;
/// Steps of a self-avoiding robot whose chances are estimated.
pub const SAMPLED_STEPS: u32 = 200;
/// Steps of a robot under its two simple rules, whose board is `2 * steps + 1` square.
pub const ROBOT_STEPS: u32 = SIDE / 2;
/// Entries of `moves`.
pub const MOVES: usize = 128;
/// Entries of each of `walls`, `pits` and `goals`.
pub const BOXES: usize = 5_000;
/// Cells in those entries, counting overlaps again.
pub const BOX_CELLS: u64 = 4_000_000;
/// Cells and boxes of `marks`.
pub const MARKS: usize = 200;
/// Digits of a weight written without an exponent, and of all weights over one denominator.
pub const DIGITS: u32 = 36;
/// Cells × moves: the work of one step.
pub const STEP_WORK: u64 = 32_000_000;
/// Cells × moves × steps.
pub const WORK: u64 = 20_000_000_000;
/// Bits of an exact denominator.
pub const EXACT_BITS: u64 = 40_000;
/// Bits of one step's denominator, which only `edge=retry` can make long.
pub const EXACT_STEP_BITS: u64 = 2_048;
/// Cells within reach in an exact layer.
pub const EXACT_CELLS: u64 = 300_000;
/// Cells within reach × bits.
pub const EXACT_SIZE: u64 = 200_000_000;
/// Cells within reach × moves × steps × (30 + bits / 64): about the nanoseconds it takes.
pub const EXACT_WORK: u64 = 10_000_000_000;
/// Steps a second.
pub const SPEED: u32 = 1_000;
/// Variables in a state.
pub const VARIABLES: usize = 8;
/// Ways that one move can go.
pub const OUTCOMES: usize = 2_000_000;
/// Distinct states of a model.
pub const STATES: usize = 8_000_000;
/// Different values in those states that are no whole numbers, such as strings and sets. Each is slow to make and
/// large to keep, and a model that has this many mostly remembers more than it needs.
pub const NAMED_VALUES: usize = 300_000;
/// Pairs of a state and a step that a model which reads `t` can reach.
pub const TIMED_STATES: usize = 16_000_000;
/// Transitions among a graph's states. Equal outcomes of one move count once.
pub const TRANSITIONS: usize = 64_000_000;
/// States and transitions within reach, added up over the steps.
pub const GRAPH_WORK: u64 = 10_000_000_000;
/// Multiplications in squaring a move's matrix, again and again.
pub const SQUARING: u64 = 1_200_000_000;
/// Operations of a model's code, over all of its states.
pub const MODEL_OPERATIONS: u64 = 3_000_000_000;
/// Transitions of a graph that is solved exactly.
pub const EXACT_TRANSITIONS: u64 = 2_000_000;
/// Cells of a model's board. Two variables with more are drawn as the first alone, which may have a cell for each state.
pub const DRAWN_CELLS: u64 = 4_000_000;
/// Entries that elimination stores for one set of states that all lead to each other.
pub const FILL: u64 = 14_000_000;
/// Multiplications in that elimination.
pub const ELIMINATION: u64 = 3_000_000_000;
/// The same two where it is done in dense fronts of plain floats.
pub const DENSE_FILL: u64 = 60_000_000;
pub const DENSE_ELIMINATION: u64 = 30_000_000_000;
/// Decisions that are kept: one for each state, on each step where any of them changes.
pub const DECISIONS: u64 = 40_000_000;
/// States and transitions × rounds of policy iteration, after its first [`FREE_ROUNDS`].
pub const ROUNDS_WORK: u64 = 1_000_000_000;
/// Rounds of policy iteration that a graph of any size may take. Most need a few dozen.
pub const FREE_ROUNDS: u64 = 2_000;
/// Moves that are shown before the limit, where there is no end.
pub const TIMELINE: u32 = 1_000;

/// States that are given a model's `label`, and combinations of its variables that `ground` is asked of.
pub const LABELLED_STATES: usize = 20_000;
