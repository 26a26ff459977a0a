//! Why a text is no table.

use crate::{Error, Quantity, Reason};

/// Lines count from 1.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    TooLong { most: usize },
    NotTable { line: u32 },
    Elided { line: u32 },
    Ragged { line: u32, wanted: u32, found: u32 },
}

impl Flaw {
    /// As an error that quotes its line of the text.
    pub fn blame(self, text: &str) -> Error {
        let (line, reason) = match self {
            Self::TooLong { most } => (0, Quantity::Characters.over(most as u64)),
            Self::NotTable { line } => (line, Reason::NotTable),
            Self::Elided { line } => (line, Reason::Elided),
            Self::Ragged { line, wanted, found } => (line, Reason::Ragged { wanted, found }),
        };
        let quoted = text.split(['\n']).nth(line.saturating_sub(1) as usize).unwrap_or("").trim();
        let key = format!("line {line}");
        reason.at(if line == 0 { "table" } else { &key }, &quoted)
    }
}
