//! The one table among a text's rows.

use super::{
    flaw::Flaw,
    lines::{Lines, Rank, Row},
};
use crate::{Area, numeral::Numeral};

/// A rectangle of numbers, not yet laid on the board.
pub(super) struct Table {
    /// Row-major; at least one.
    pub numerals: Vec<Numeral>,
    pub rows: i32,
    pub cols: i32,
    /// A line that was taken for a title, but may be a damaged row.
    pub doubt: Option<Flaw>,
}

impl Table {
    /// With a board to go by, the numbers of rows and columns are told from values, and left out.
    pub fn read(text: &str, board: Option<Area>) -> Result<Self, Flaw> {
        let mut lines = Lines::default();
        lines.read(text)?;
        let Lines { mut numerals, rows, doubt, .. } = lines;
        let header = board.and_then(|board| header(&numerals, &rows, board));
        let rows =
            body(&rows[header.map_or(0, |at| at + 1)..]).map_err(|flaw| doubt.unwrap_or(flaw))?;

        let Row { mut start, len: mut cols, .. } = rows[0];
        if board.is_some_and(|board| cols > 1 && cols != board.cols as usize)
            && (header.is_some() || rows.len() > 2)
            && counts_up(rows.iter().map(|row| &numerals[row.start]))
        {
            let values = rows.iter().flat_map(|row| &numerals[row.start + 1..row.start + cols]);
            (numerals, start, cols) = (values.copied().collect(), 0, cols - 1);
        }
        numerals.copy_within(start.., 0);
        numerals.truncate(rows.len() * cols);
        Ok(Self { numerals, rows: rows.len() as i32, cols: cols as i32, doubt })
    }
}

/// The row that numbers the columns: it is one too many, or lacks a corner.
fn header(numerals: &[Numeral], rows: &[Row], board: Area) -> Option<usize> {
    let at = rows.iter().position(|row| row.len > 1)?;
    let (Row { start, len, .. }, next) = (rows[at], rows.get(at + 1)?);
    let spare = rows.iter().filter(|row| row.len > 1).count() == board.rows as usize + 1;
    ((spare || next.len == len + 1) && counts_up(numerals[start..start + len].iter())).then_some(at)
}

fn counts_up<'a>(numerals: impl Iterator<Item = &'a Numeral> + Clone) -> bool {
    numerals.clone().zip(numerals.skip(1)).all(|(one, next)| next.value == one.value + 1.0)
}

/// From the first row of the highest rank to the last. They must be alike, with nothing between.
fn body(rows: &[Row]) -> Result<&[Row], Flaw> {
    let (mut rank, mut span) = (Rank::Title, 0..0);
    for (at, row) in rows.iter().enumerate() {
        if row.rank > rank {
            (rank, span.start) = (row.rank, at);
        }
        if row.rank == rank {
            span.end = at + 1;
        }
    }
    if rank == Rank::Title {
        return Err(Flaw::NotTable { line: rows.first().map_or(1, |row| row.line) });
    }
    let body = &rows[span];
    for &Row { line, len, rank: own, .. } in body {
        if own < rank && own != Rank::Single {
            return Err(Flaw::NotTable { line });
        }
        if len != body[0].len {
            return Err(Flaw::Ragged { line, wanted: body[0].len as u32, found: len as u32 });
        }
    }
    Ok(body)
}
