//! What is wrong with a model, and where.

use std::fmt;

use crate::graph::HAS_GRAPHS;

/// A stretch of a model's text. Lines and columns count from 1, and columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Location {
    /// The line on which it starts.
    pub line: u32,
    /// The column of its first character.
    pub column: u32,
    /// The line on which it ends.
    pub end_line: u32,
    /// The column after its last character.
    pub end_column: u32,
    /// Whether it lies in the `params` key rather than in the model.
    pub in_params: bool,
}

impl Location {
    /// From the start of this one to the end of another.
    pub(crate) fn through(self, last: Self) -> Self {
        Self { end_line: last.end_line, end_column: last.end_column, ..self }
    }
}

/// Why a model was refused.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct ModelError {
    /// Where, unless it is about the model as a whole.
    pub location: Option<Location>,
    /// For an error while a move runs, the state that it began in: `a=0, b=3`.
    pub state: Option<String>,
    /// What is wrong.
    pub mistake: Mistake,
}

impl fmt::Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // No model is read in such a build, so it need not hold their messages.
        if !HAS_GRAPHS {
            return Ok(());
        }
        match (self.location, &self.state) {
            (Some(Location { line, .. }), Some(state)) => write!(f, "line {line}, with {state}: ")?,
            (Some(Location { line, column, .. }), None) => {
                write!(f, "line {line}, column {column}: ")?
            }
            (None, _) => {}
        }
        self.mistake.fmt(f)
    }
}

/// Boxed, so that a result stays small in the interpreter's loop.
pub(crate) type Checked<T> = Result<T, Box<ModelError>>;

/// What is wrong with a model, with what a translation needs. Each variant's message documents it.
#[allow(missing_docs)]
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(tag = "kind", content = "of", rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Mistake {
    #[error("\"{0}\" is not expected here")]
    Unexpected(String),
    #[error("\"{0}\" ({1}) is not a character of Python: type it again in ASCII")]
    Foreign(char, String),
    #[error("there is an invisible character here, {0}: delete it, or type a space in its place")]
    Invisible(String),
    #[error("there are bytes here that are not UTF-8: save the file as UTF-8")]
    Undecodable,
    #[error(
        "the escape \\{0} in this string cannot be read: write the character itself, or \\\\ for a backslash"
    )]
    Escape(char),
    #[error("\"{0}\" is missing here")]
    Missing(&'static str),
    #[error("a value is missing here")]
    MissingValue,
    #[error("this {0} is never closed")]
    Unclosed(char),
    #[error("the indentation does not match: indent a block after \":\", and keep its lines level")]
    Indentation,
    #[error("\"{0}\" is not a number: write it as in 7, 0.25, 1e-3 or 10_000")]
    NotNumber(String),
    #[error("a model cannot use {0}: write {1} instead")]
    Replace(String, &'static str),
    #[error("a model cannot use {0}: leave it out")]
    Remove(String),
    #[error("a model cannot use {0}")]
    Unsupported(String),
    #[error("a model cannot use .{0}: its methods are {1}")]
    UnknownMethod(String, String),
    #[error("this cannot be assigned to: write a name or an item, or == to compare")]
    NotAssignable,
    #[error(
        "{0} cannot stand here: return belongs in a function, break and continue in a loop, and def at the top level"
    )]
    Misplaced(&'static str),
    #[error("{0} is not defined")]
    UnknownName(String),
    #[error("{0} is not defined: did you mean {1}?")]
    Misspelt(String, String),
    #[error("{0} has a special meaning in a model: write {1}, or give this another name")]
    WrongKind(&'static str, String),
    #[error("{0} is never used: did you mean {1}? If not, delete it or start its name with _")]
    Unused(String, &'static str),
    #[error("{0} is defined twice: rename one")]
    DefinedTwice(String),
    #[error(
        "{0} is used before it has a value. A function can read a top-level name, but not assign it"
    )]
    Unassigned(String),
    #[error("{0} is a function: call it, as in {0}(…)")]
    NotCalled(String),
    #[error("this is not a function")]
    NotFunction,
    #[error("the arguments do not match {0}")]
    Arguments(String),
    #[error("the model has no {0}: it needs start = … and def step(…)")]
    Incomplete(&'static str),
    #[error("params has \"{0}\", which the model does not assign at its top level")]
    UnknownParameter(String),
    #[error("params has \"{0}\", which the model does not assign: did you mean {1}?")]
    MisspeltParameter(String, String),
    #[error(
        "this overwrites the value that params gives {0}: assign it once, or use another name here"
    )]
    Overwritten(String),
    #[error("params takes assignments, as in n=10; start=0, 3")]
    NotParameters,
    #[error("steps must be a whole number from 0 up")]
    NotSteps,
    #[error("t needs a number of moves: set steps")]
    TimeWithoutSteps,
    #[error("steps has no value when the walk has no end: give the key steps a number")]
    StepsWithoutEnd,
    #[error("{0} can only be used in step")]
    OnlyInStep(&'static str),
    #[error("a random draw can only be made in step, or in def start()")]
    DrawOutsideMove,
    #[error(
        "a move has at most one best or worst, before any draw, and a model uses only one of the two"
    )]
    Decision,
    #[error(
        "a function cannot change a top-level value. What the next move must remember belongs in the state. For a change within this move, copy it first, as in list(items)"
    )]
    ChangesTopLevel,
    #[error(
        "a function cannot read a top-level generator, zip, enumerate or reversed, which gives its items only once: put list(…) around it where it is made"
    )]
    TopLevelIterator,
    #[error("this generator is read while it is making an item")]
    BusyGenerator,
    #[error("division by zero")]
    DivisionByZero,
    #[error("{0} does not work on {1}")]
    WrongType(&'static str, String),
    #[error("{0} needs a whole number, not {1}")]
    NotWhole(&'static str, String),
    #[error("{0} needs an int, and {1} is a float: divide with //, or write int(…)")]
    NotInt(&'static str, String),
    #[error("{0} cannot take {1}")]
    BadValue(&'static str, String),
    #[error("index {0} is out of range for {1} items")]
    IndexOutOfRange(String, u32),
    #[error("{0} is not among the items")]
    NotFound(String),
    #[error("{0} has nothing to pick from")]
    Empty(&'static str),
    #[error("there are {0} values for {1} names")]
    Unpack(u32, u32),
    #[error("flip needs a chance from 0 to 1, not {0}")]
    NotChance(String),
    #[error("choice needs one weight for each item, none negative and at least one positive")]
    Weights,
    #[error("the weights of choice cannot be a dict: write [weights[x] for x in items]")]
    DictWeights,
    #[error(
        "choice cannot pick from a dict: write choice(list(d)) for equal chances, or choice(list(d), [d[x] for x in d]) to weigh its keys by its values"
    )]
    DictItems,
    #[error("{0} is not a state: give one whole number for each of {1}")]
    NotState(String, String),
    #[error("score must return a number, not {0}")]
    NotScore(String),
    #[error("place must return a row and a column, both whole numbers, not {0}")]
    NotPlace(String),
    #[error("{1}: the limit is {0}")]
    Over(u64, Excess),
}

/// What a model has too much of, and how to mend that.
#[allow(missing_docs)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Excess {
    #[error("this is nested too deeply. Give its parts names")]
    Nesting,
    #[error(
        "step must have at least one argument, and not too many. Pack variables into one number"
    )]
    Variables,
    #[error("there are too many names. Use a list")]
    Names,
    #[error("steps is too large")]
    Steps,
    #[error("this takes too many operations")]
    Operations,
    #[error(
        "this takes too many operations, in a loop with no break or return. Check that the loop ends"
    )]
    EndlessLoop,
    #[error(
        "calls are nested too deeply. Check that the recursion ends, and if it does, write it as a loop"
    )]
    Recursion,
    #[error("this number has too many bits. Use a smaller power, or a remainder")]
    Bits,
    #[error("too many items are made. Use shorter lists")]
    Items,
    #[error("one move draws too many times. Make each draw a move of its own")]
    Draws,
    #[error(
        "one move can go too many ways. Draw from fewer values, or make each draw a move of its own"
    )]
    Outcomes,
}

impl Excess {
    pub(crate) fn over(self, limit: usize) -> Mistake {
        Mistake::Over(limit as u64, self)
    }
}

impl Mistake {
    pub(crate) fn at(self, location: Location) -> Box<ModelError> {
        Box::new(ModelError { location: Some(location), state: None, mistake: self })
    }
}

/// An error whose place is not yet known. The interpreter adds that of the instruction at fault.
impl From<Mistake> for Box<ModelError> {
    #[cold]
    fn from(mistake: Mistake) -> Self {
        Box::new(ModelError { location: None, state: None, mistake })
    }
}
