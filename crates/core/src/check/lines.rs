//! Text as rows of numbers, a line at a time, whichever language printed it.

use super::flaw::Flaw;
use crate::{
    numeral::Numeral,
    scene::text::{plain, replace},
};

/// How much a row looks like one of a table. The table is made of the rows of the highest rank.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Rank {
    /// Words, or `k = 2`.
    Title,
    /// `dp[3] = 0.25`.
    Entry,
    /// `0.25`.
    Single,
    /// `row 3: 0.25 0.5`, or `start = (0, 0)`.
    Labelled,
    /// `0.25 0.5`, or a list in a list.
    Plain,
}

/// A run of [`Lines::numerals`], and the line on which it ends.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub line: u32,
    pub start: usize,
    pub len: usize,
    pub rank: Rank,
}

/// All that a text holds.
#[derive(Default)]
pub(super) struct Lines {
    pub numerals: Vec<Numeral>,
    pub rows: Vec<Row>,
    /// The first line of more numbers than words: a title, unless a row turns out to be missing.
    pub doubt: Option<Flaw>,
    line: u32,
    /// Where the row being read starts.
    start: usize,
    /// Whether that row is in a bracket, and so goes on past the end of its line.
    open: bool,
}

impl Lines {
    pub fn read(&mut self, text: &str) -> Result<(), Flaw> {
        let mut text = plain(&replace(text, "\r\n", "\n"));
        for (spaced, tight) in &[(" %", "%"), (" / ", "/")] {
            text = replace(&text, spaced, tight);
        }
        for line in text.split(['\n']) {
            self.line += 1;
            self.read_line(line.as_bytes())?;
        }
        self.end_row(None);
        Ok(())
    }

    fn read_line(&mut self, text: &[u8]) -> Result<(), Flaw> {
        let mut decimal_commas = has_decimal_commas(text);
        let Self { line, start, open, .. } = *self;
        let (numerals, rows) = (self.numerals.len(), self.rows.len());
        let forget = |lines: &mut Self| {
            lines.numerals.truncate(numerals);
            lines.rows.truncate(rows);
            (lines.start, lines.open) = (start, open);
        };
        let (mut token, mut words) = (String::new(), 0);
        // If there is a label, the rank of one number after it.
        let (mut label, mut single) = (None, Rank::Title);
        let [mut quoted, mut fraction, mut bracketed, mut elided, mut titled] = [false; 5];
        for at in 0..=text.len() {
            let byte = text.get(at).copied().unwrap_or(b'|');
            // A rule, such as `+---+---+`, is as good as a blank line.
            titled |= byte >= b'a' && byte != b'|';
            single = if byte.is_ascii_digit() { Rank::Entry } else { single };
            quoted ^= byte == b'"';
            decimal_commas &= byte != b'[';
            match byte {
                b' ' if fraction => {}
                b',' if fraction => token.push('/'),
                b',' if (decimal_commas || quoted) && !token.is_empty() => token.push('.'),
                b'=' if token == "dtype" => continue,
                b' ' | b',' | b';' | b'|' | b'"' | b'\'' | b'(' | b')' | b'[' | b']' | b'{'
                | b'}' | b':' | b'=' => {
                    fraction = byte == b'(' && token == "fraction";
                    if let Some(numeral) = cell(&token) {
                        self.numerals.push(numeral);
                    } else if !token.is_empty() && !is_wrapper(&token) {
                        words += 1;
                        elided = token == "...";
                    }
                    token.clear();
                }
                _ => token.push(byte.min(0x7f).into()),
            }
            let opens = matches!(byte, b'[' | b'{');
            let led = opens && !bracketed && (words > 0 || self.numerals.len() > numerals);
            if led || matches!(byte, b':' | b'=') {
                forget(self);
                (label, words, bracketed) = (Some(single), 0, false);
            }
            if opens || matches!(byte, b']' | b'}') {
                label = label.filter(|_| !(opens && self.open));
                self.end_row(label);
                (self.open, bracketed) = (opens, true);
            }
        }
        if words == 1 && elided {
            return Err(Flaw::Elided { line });
        }
        if words > 0 {
            if self.numerals.len() - numerals > words {
                self.doubt.get_or_insert(Flaw::NotTable { line });
            }
            forget(self);
            titled |= single == Rank::Entry;
        } else if !self.open {
            self.end_row(label);
        }
        if titled && self.numerals.len() == numerals {
            self.rows.push(Row { line, start, len: 0, rank: Rank::Title });
        }
        Ok(())
    }

    fn end_row(&mut self, label: Option<Rank>) {
        let len = self.numerals.len() - self.start;
        let rank = match (len, label) {
            (0, _) => return,
            (1, _) => label.unwrap_or(Rank::Single),
            (_, Some(_)) => Rank::Labelled,
            (_, None) => Rank::Plain,
        };
        self.rows.push(Row { line: self.line, start: self.start, len, rank });
        self.start += len;
    }
}

/// A number, or what a float prints when it is none.
fn cell(token: &str) -> Option<Numeral> {
    let value = match token.strip_prefix("-").unwrap_or(token) {
        "nan" => f64::NAN,
        "inf" | "infinity" => f64::INFINITY,
        _ => return Numeral::read(token),
    };
    Some(Numeral { value, place: 0.0, magnitude: 0.0, whole: true })
}

/// What Python writes round numbers: `array([…], dtype=float32)`, `np.float64(0.5)`.
fn is_wrapper(token: &str) -> bool {
    ["array", "dtype", "np.", "fraction", "decimal"].iter().any(|name| token.starts_with(name))
}

/// Whether a line is like `0,125;0,25`: it has no point, and something else parts two numbers.
fn has_decimal_commas(line: &[u8]) -> bool {
    let (mut after_digit, mut parted, mut found) = (false, false, false);
    for &byte in line {
        match byte {
            b'.' => return false,
            b' ' | b';' => parted = after_digit,
            _ => {
                found |= parted && byte.is_ascii_digit();
                (after_digit, parted) = (byte.is_ascii_digit() || byte == b'%', false);
            }
        }
    }
    found
}
