use std::fmt;

use crate::{
    graph::text_with_graphs,
    model::{Mistake, ModelError},
};

/// The result of anything that reads input.
pub type Result<T> = std::result::Result<T, Error>;

/// What was given, and what would work.
///
/// ```
/// let error = heatwalk_core::Scene::parse([("size", "3"), ("start", "3,1")]).unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "start \"3,1\" is off a 3×3 board: rows and columns run from 0 to 2 (for 1 to 3, set base=1)"
/// );
/// ```
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub struct Error {
    /// The key, or the judge's field, at fault.
    pub key: String,
    /// Its value, as given.
    pub value: String,
    /// What is wrong with it.
    pub reason: Reason,
}

/// The kind of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Code {
    /// The input makes no sense.
    Invalid,
    /// The input is past one of the [`limits`](crate::limits).
    TooLarge,
    /// The scene is sound, but has no such thing to give.
    Unsupported,
}

/// Why a value was refused, with what a translation needs. Each variant's message documents it.
#[allow(missing_docs)]
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(tag = "kind", rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Reason {
    #[error("is not a key: this problem takes {allowed}")]
    UnknownKey { allowed: String },
    #[error("is not a key: did you mean {meant}?")]
    MisspeltKey { meant: String },
    #[error("belongs to another problem: this one takes {allowed}")]
    OtherProblem { allowed: String },
    #[error("is given twice: keep one")]
    Repeated,
    #[error("is not one of {allowed}")]
    NotOneOf { allowed: String },
    #[error("is not a whole number from {least} to {most}")]
    NotWhole { least: u32, most: u32 },
    #[error("is not a size: write 8, or rows by columns as in 4x3, each at least 1")]
    NotSize,
    #[error("is not a cell: write row,col as in 2,3")]
    NotCell,
    #[error("has \"{}\", which is no cell or box: write them as in 0,0 2,3..2,7", Excerpt(item))]
    NotBox { item: String },
    #[error(
        "has \"{}\", which is no move: write knight, king, cross, or drow,dcol[:weight] as in 0,1:18 0,-1:20",
        Excerpt(item)
    )]
    NotMove { item: String },
    #[error(
        "has \"{}\", which is no weight: write a number that is not negative, as in 3, 0.25, 25% or 1/4",
        Excerpt(item)
    )]
    NotWeight { item: String },
    #[error("is not a chance from 0 to 1: write it as in 75%, 0.75 or 3/4")]
    NotChance,
    #[error("is not four weights: write east, west, south, north as in 10,20,30,40")]
    NotOdds,
    #[error("has only weights of 0: at least one must be positive")]
    AllZero,
    #[error("is not a range of steps: write it as in 2..6, or leave it empty for all")]
    NotRange,
    #[error("is not a speed: write steps a second, above 0, as in 2 or 0.5")]
    NotSpeed,
    #[error(
        "is not a zoom: write a factor of 1 or more, as in 4, or add a row and a column, as in 4,50,50"
    )]
    NotZoom,
    #[error("is not one of layer, fixed, log, or a number above 0, as in 0.25")]
    NotScale,
    #[error(
        "has \"{}\", which is no mark: write them as in 2,3; 4,0..4,7: the last row",
        Excerpt(item)
    )]
    NotMark { item: String },
    #[error(
        "has \"{}\", which is no range: write the lower end first, as in size=3..12",
        Excerpt(item)
    )]
    NotInput { item: String },
    #[error("has \"{}\", which a reader cannot change: name some of {allowed}", Excerpt(item))]
    UnknownInput { item: String, allowed: String },
    #[error(fmt = off_board)]
    OffBoard { rows: i32, cols: i32, base: i32, other_base: bool },
    #[error("is out of the robot's reach: east and north run from -{steps} to {steps}")]
    OutOfReach { steps: u32 },
    #[error("is on a wall: start on another cell")]
    StartOnWall,
    #[error("leaves no cell to start on: every one is a wall, a pit or a goal")]
    NoOpenCell,
    #[error("shares cell {row},{col} with {other}: a cell has only one kind")]
    TwoKinds { row: i32, col: i32, other: &'static str },
    #[error("is not this judge's format: it takes {format} ({wanted} numbers), and has {found}")]
    JudgeCount { format: &'static str, wanted: u32, found: u32 },
    #[error("is off a {side}×{side} board: this judge is {base}-based, from {base} to {}", side - 1 + base)]
    JudgeOffBoard { side: u32, base: u32 },
    #[error("add up to {sum}: the four percents must add up to 100")]
    JudgePercents { sum: u32 },
    #[error("is not part of a table: give rows of numbers, or a dict")]
    NotTable,
    #[error("has {found} numbers, where the table's rows have {wanted}")]
    Ragged { wanted: u32, found: u32 },
    #[error("leaves cells out: in NumPy, print a.tolist()")]
    Elided,
    #[error("leaves cells out: in pandas, print df.to_string()")]
    ElidedByFrame,
    #[error("leaves cells out: in JavaScript, print JSON.stringify(dp)")]
    ElidedByConsole,
    #[error("is too large: the limit is {limit} {quantity}")]
    Over { limit: u64, quantity: Quantity },
    #[error("has no such thing: a self-avoiding robot's future depends on its whole path")]
    NeedsMemoryless,
    #[error("{error}")]
    #[cfg_attr(all(feature = "boundary", not(feature = "graphs")), serde(skip))]
    Model { error: Box<ModelError> },
    #[error(fmt = too_many_states)]
    #[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
    TooManyStates {
        limit: u64,
        quantity: Quantity,
        variable: String,
        value: String,
        trend: Trend,
        /// Whether the model has `done`, and it held for none of the states.
        never_done: bool,
        has_steps: bool,
    },
    #[error("has \"{}\", which is not one of the model's variables: {allowed}", Excerpt(item))]
    NotVariable { item: String, allowed: String },
    #[error(
        "{}",
        text_with_graphs("is not one or two different variables: write them as in twos,threes")
    )]
    NotAxes,
    #[error(
        "{}",
        text_with_graphs("is not a slice: give variables whole numbers, as in ones=2, twos=0")
    )]
    NotSlice,
    #[error("is not a cell of the picture: give a value on each axis, which run {ranges}")]
    NotDrawn { ranges: String },
    #[error("is not a prime below 2^31: judges mostly ask for 998244353 or 1000000007")]
    NotPrime,
    #[error(
        "{}",
        text_with_graphs("is needed for a residue: set it to a prime, such as 998244353")
    )]
    NeedsModulus,
    #[error(
        "{}",
        text_with_graphs(
            "divides the denominator of the answer, which therefore has no residue: take another prime"
        )
    )]
    DividesDenominator,
    #[error(
        "{}",
        text_with_graphs(
            "divides a denominator on the way, and the fractions are too large to see whether it cancels: take a larger prime"
        )
    )]
    ResidueUnknown,
    #[error("{}", text_with_graphs("gives no residue, since the answer is infinite"))]
    InfiniteResidue,
    #[error("cannot be solved for the robot, whose board has no edge: set a number of steps")]
    NeedsEnd,
    #[error(
        "{}",
        text_with_graphs(
            "cannot be solved for paths that go round a loop and have negative scores: set a number of steps"
        )
    )]
    NegativeLoop,
    #[error(
        "{}",
        text_with_graphs(
            "the model's positive and negative amounts cancel so nearly that its answer cannot be found within the limits: make the model smaller, or set fewer steps"
        )
    )]
    Cancels,
    #[error(
        "{}",
        text_with_graphs(
            "two options of a decision are so nearly equal that the better one cannot be found within the limits: make the model smaller, or set fewer steps"
        )
    )]
    TooClose,
    #[error(
        "{}",
        text_with_graphs(
            "is too large to solve with no end: use a smaller board, or set a number of steps"
        )
    )]
    BoardWithoutEnd,
    #[error(
        "{}",
        text_with_graphs(
            "cannot be solved with decisions unless only done states score: move the score to gain or done, or set a number of steps"
        )
    )]
    ScoreWithoutEnd,
    #[error(
        "{}",
        text_with_graphs(
            "cannot be solved with decisions and negative amounts, since a walk may go on for ever at no cost: make every move cost something, or set a number of steps"
        )
    )]
    HarmlessLoop,
    #[error(
        "{}",
        text_with_graphs(
            "cannot be counted where a model decides: replace best or worst with choice"
        )
    )]
    NeedsNoDecisions,
    #[error("{}", text_with_graphs("has no list of states: only a model has"))]
    NeedsModel,
    #[error("has no table of fractions from 0 to 1: only a walk on a grid has, with ask=value")]
    NeedsChances,
    #[error("needs heatwalk-models.js: put that file beside heatwalk.js, or load it instead")]
    NeedsGraphs,
}

/// How a variable has changed, in a model with too many states.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Trend {
    /// It rose by 1 on every move.
    CountsMoves,
    /// It is above its start.
    Rises,
    /// It is between its start and 0.
    Falls,
    /// It is below both.
    FallsBelowZero,
}

/// What a limit counts.
#[allow(missing_docs)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Quantity {
    #[error("characters")]
    Characters,
    #[error("steps")]
    Steps,
    #[error("self-avoiding steps")]
    AvoidingSteps,
    #[error("steps for an estimate")]
    SampledSteps,
    #[error("cells a side")]
    Side,
    #[error("metres")]
    Metres,
    #[error("moves")]
    Moves,
    #[error("cells and boxes")]
    Boxes,
    #[error("cells in all boxes")]
    BoxCells,
    #[error("digits, written out over one denominator")]
    Digits,
    #[error("for cells × moves")]
    StepWork,
    #[error("for cells × moves × steps")]
    Work,
    #[error("bits in an exact denominator")]
    ExactBits,
    #[error("cells in an exact layer")]
    ExactCells,
    #[error("for cells × bits of exact values")]
    ExactSize,
    #[error("for cells × moves × steps × (30 + bits / 64) of exact values")]
    ExactWork,
    #[error("states")]
    States,
    #[error("transitions among the states")]
    Transitions,
    #[error("{}", text_with_graphs("pairs of a state and a step"))]
    TimedStates,
    #[error("{}", text_with_graphs("for states and transitions × steps"))]
    GraphWork,
    #[error("{}", text_with_graphs("operations over all of the states"))]
    ModelOperations,
    #[error("cells on the board")]
    DrawnCells,
    #[error("{}", text_with_graphs("transitions with exact values"))]
    ExactTransitions,
    #[error("{}", text_with_graphs("for the rough nanoseconds of exact values"))]
    ExactGraphWork,
    #[error(
        "{}",
        text_with_graphs("stored entries in solving for states that lead back to each other")
    )]
    Fill,
    #[error(
        "{}",
        text_with_graphs("multiplications in solving for states that lead back to each other")
    )]
    Elimination,
    #[error("{}", text_with_graphs("decisions over all steps"))]
    Decisions,
    #[error(
        "{}",
        text_with_graphs("for states and transitions × rounds of improving the decisions")
    )]
    Rounds,
    #[error("steps a second")]
    Speed,
    #[error("numbers in a table for this scene")]
    Numbers,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { key, value, reason } = self;
        match reason {
            Reason::Model { .. } if key == "params" => write!(f, "params, {reason}"),
            // These say where they are, and the start of a model's text would not help.
            Reason::Model { .. }
            | Reason::TooManyStates { .. }
            | Reason::Cancels
            | Reason::TooClose => reason.fmt(f),
            _ => write!(f, "{} \"{}\" {reason}", Excerpt(key), Excerpt(value)),
        }
    }
}

impl Error {
    /// Which kind of error this is.
    pub fn code(&self) -> Code {
        match &self.reason {
            Reason::Over { .. } | Reason::TooManyStates { .. } | Reason::BoardWithoutEnd => {
                Code::TooLarge
            }
            Reason::Model { error } if matches!(error.mistake, Mistake::Over(..)) => Code::TooLarge,
            Reason::NeedsMemoryless
            | Reason::NeedsEnd
            | Reason::NegativeLoop
            | Reason::Cancels
            | Reason::TooClose
            | Reason::ScoreWithoutEnd
            | Reason::HarmlessLoop
            | Reason::NeedsModulus
            | Reason::DividesDenominator
            | Reason::ResidueUnknown
            | Reason::InfiniteResidue
            | Reason::NeedsNoDecisions
            | Reason::NeedsModel
            | Reason::NeedsChances
            | Reason::NeedsGraphs => Code::Unsupported,
            _ => Code::Invalid,
        }
    }
}

impl Reason {
    /// The error for a key and its value.
    pub fn at(self, key: &str, value: &dyn fmt::Display) -> Error {
        Error { key: key.to_owned(), value: value.to_string(), reason: self }
    }
}

impl Quantity {
    pub(crate) fn over(self, limit: u64) -> Reason {
        Reason::Over { limit, quantity: self }
    }

    pub(crate) fn check(self, amount: u64, limit: u64) -> std::result::Result<(), Reason> {
        if amount > limit { Err(self.over(limit)) } else { Ok(()) }
    }
}

#[allow(clippy::too_many_arguments)]
fn too_many_states(
    limit: &u64,
    quantity: &Quantity,
    variable: &str,
    value: &str,
    trend: &Trend,
    never_done: &bool,
    has_steps: &bool,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    write!(f, "the model has more than {limit} {quantity}")?;
    if *never_done {
        f.write_str(". done has not been true for any state so far, so check its condition")?;
    }
    match trend {
        Trend::CountsMoves => write!(
            f,
            ". {variable} has reached {value}, rising by 1 on every move. If it only counts the moves, take it out of the state and call gain(1) on each move. Otherwise use"
        ),
        Trend::Rises => write!(
            f,
            ". {variable} has reached {value}. If it can grow for ever, bound it with min(…) or done. Otherwise use"
        ),
        Trend::FallsBelowZero => write!(
            f,
            ". {variable} has fallen to {value}. If it can fall for ever, bound it with max(…) or done. Otherwise use"
        ),
        Trend::Falls => f.write_str(". Use"),
    }?;
    f.write_str(if *has_steps { " smaller numbers or fewer steps" } else { " smaller numbers" })
}

fn off_board(
    rows: &i32,
    cols: &i32,
    base: &i32,
    other_base: &bool,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    let (last_row, last_col) = (rows - 1 + base, cols - 1 + base);
    write!(f, "is off a {rows}×{cols} board: ")?;
    if rows == cols {
        write!(f, "rows and columns run from {base} to {last_row}")?;
    } else {
        write!(f, "rows run from {base} to {last_row} and columns to {last_col}")?;
    }
    let other = 1 - base;
    match (other_base, rows == cols) {
        (false, _) => Ok(()),
        (true, true) => write!(f, " (for {other} to {}, set base={other})", rows - base),
        (true, false) => write!(f, " (to count from {other}, set base={other})"),
    }
}

/// Someone's text on one short line, with nothing that a terminal would obey.
pub(crate) struct Excerpt<'a>(pub &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut chars = self.0.chars().map(|c| if c.is_control() { ' ' } else { c });
        chars.by_ref().take(60).try_for_each(|c| write!(f, "{c}"))?;
        chars.next().map_or(Ok(()), |_| f.write_str("…"))
    }
}
