//! A scene's DP as a program that could be submitted.
//!
//! Every program is written by a [`Template`], which also marks the lines that a figure can step through. A board needs
//! nothing else. A model's own code must be translated too, so the `python` crate fills in its templates.

#![forbid(unsafe_code)]

mod board;
mod template;

pub use board::of_board;
use heatwalk_process::scene::Language;
pub use template::{Lines, Template, indented, paragraphs};

/// What a line does in the DP, where a figure can show that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum LineRole {
    /// It makes the first layer, or begins a search.
    Start,
    /// It passes over a cell.
    Skip,
    /// It handles a state that is done, or a path that has made all its moves.
    Keep,
    /// It handles a cell that has no move left.
    Stuck,
    /// It drops a move that leaves the board, meets a wall or crosses the path.
    Blocked,
    /// It drops a move into a pit.
    Pit,
    /// It adds one way's term.
    Move,
    /// Where each of two moves has a line of its own, it adds the second one's term.
    SecondMove,
    /// It gives a state its value, or takes a search's move back.
    Finish,
    /// It goes on to the next layer.
    NextLayer,
    /// It takes the answer.
    End,
    /// It is a row of a board's map.
    Map,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct ListedLine {
    pub text: String,
    pub role: Option<LineRole>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Listing {
    pub language: Language,
    pub lines: Vec<ListedLine>,
    /// Whether it reads its input, or is LeetCode's method.
    pub reads: bool,
    /// The input for which a board's program gives the scene's answer.
    pub input: Option<String>,
    /// The judge whose problem a board's program solves.
    pub judge: Option<&'static str>,
}

impl Listing {
    /// Of the lines that a [`Template`] has written.
    pub fn new(language: Language, lines: Lines, reads: bool) -> Self {
        let lines = lines.into_iter().map(template::with_role).collect();
        Self { language, lines, reads, input: None, judge: None }
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{}\n", line.text)).collect()
    }
}
