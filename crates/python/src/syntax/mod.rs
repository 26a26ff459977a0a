//! A model's text as a syntax tree: the part of Python 3 that models may use.

pub(crate) mod advice;
pub(crate) mod ast;
mod characters;
mod expressions;
pub(crate) mod imports;
mod literals;
mod parser;
pub(crate) mod shorthands;
mod statements;
mod tokens;
pub(crate) mod walk;

use ast::Statement;
pub(crate) use literals::{append_digits, number};
use parser::Parser;

use super::{Location, error::Checked};

/// The top-level statements of a model or, if `in_params`, of the `params` key.
pub(crate) fn parse(text: &str, in_params: bool) -> Checked<Vec<Statement>> {
    Parser::new(tokens::tokenize(text, in_params)?).module()
}

/// A text from which the parts at some locations can be quoted.
pub(crate) struct Source {
    chars: Vec<char>,
    /// Where each line begins.
    lines: Vec<usize>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let chars = characters::with_plain_lines(text);
        let lines = (0..=chars.len()).filter(|&at| at == 0 || chars[at - 1] == '\n').collect();
        Self { chars, lines }
    }

    pub fn excerpt(&self, location: Location) -> String {
        let at = |line: u32, column: u32| self.lines[line as usize - 1] + column as usize - 1;
        let (start, end) =
            (at(location.line, location.column), at(location.end_line, location.end_column));
        self.chars.get(start..end).unwrap_or_default().iter().collect()
    }
}
