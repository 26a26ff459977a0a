//! Sizes, cells and boxes.

use heatwalk_base::{Quantity, Reason, limits};

use super::text::{Parsed, entries, integer, pair, pieces};
use crate::{Area, Cell};

pub(crate) fn size(text: &str) -> Parsed<Area> {
    let sides: Option<Vec<i32>> = pieces(text, "x*,").into_iter().map(integer).collect();
    let (rows, cols) = match sides.as_deref() {
        Some(&[side]) if !text.contains(['x', '*', ',']) => (side, side),
        Some(&[rows, cols]) => (rows, cols),
        _ => return Err(Reason::NotSize),
    };
    if rows < 1 || cols < 1 {
        return Err(Reason::NotSize);
    }
    Quantity::Side.check(rows as u64, limits::SIDE.into())?;
    Quantity::Side
        .check(cols as u64, if rows == 1 { limits::LINE } else { limits::SIDE }.into())?;
    Ok(Area { top: 0, left: 0, rows, cols })
}

/// How keys name the cells of a board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Naming {
    pub board: Area,
    pub base: i32,
}

impl Naming {
    fn locate(self, (row, col): (i32, i32)) -> Parsed<Cell> {
        let cell = Cell::new(row - self.base, col - self.base);
        if self.board.contains(cell) { Ok(cell) } else { Err(self.off_board(cell)) }
    }

    /// Why a cell off the board is refused, and whether the other base would put its name on it.
    pub fn off_board(self, cell: Cell) -> Reason {
        let Self { board, base } = self;
        let [row, col] = [cell.row, cell.col].map(|index| index.saturating_add(2 * base - 1));
        let other_base = board.contains(Cell::new(row, col));
        Reason::OffBoard { rows: board.rows, cols: board.cols, base, other_base }
    }

    /// The name of the first cell.
    pub fn top_left(self) -> String {
        format!("{0},{0}", self.base)
    }

    /// `row,col`, or on a one-row board the column alone.
    pub fn cell(self, text: &str) -> Parsed<Cell> {
        let column = || integer(text).filter(|_| self.board.rows == 1).map(|col| (self.base, col));
        self.locate(pair(text).or_else(column).ok_or(Reason::NotCell)?)
    }

    pub fn boxes(self, text: &str) -> Parsed<Vec<Area>> {
        let entries = entries(text);
        Quantity::Boxes.check(entries.len() as u64, limits::BOXES as u64)?;
        let mut boxes = Vec::new();
        for entry in &entries {
            let (first, last) = entry.split_once("..").unwrap_or((entry, entry));
            let corner = |text| {
                self.locate(pair(text).ok_or_else(|| Reason::NotBox { item: entry.clone() })?)
            };
            boxes.push(Area::between(corner(first)?, corner(last)?));
        }
        Quantity::BoxCells
            .check(boxes.iter().map(|part| part.size() as u64).sum(), limits::BOX_CELLS)?;
        Ok(boxes)
    }
}
