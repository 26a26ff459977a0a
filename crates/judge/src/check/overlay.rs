//! A table placed on the board.

use heatwalk_base::{
    numeral::Numeral,
    work::{Boxed, spend},
};
use heatwalk_process::{Area, Cell, Scene, View, scene::TableShape};

use super::{
    Finding,
    comparison::{Change, Comparison, Reference},
    diagnosis::Diagnosis,
    placed::Placed,
    rounding::restore_zeros,
    table::Table,
    truth::Truth,
};

/// The widest margins, both sides together: two cells each, for a knight's jump.
pub(super) const MARGINS: i32 = 4;

/// How a table's size suits the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    /// It has every cell that matters.
    Cells,
    /// It is the board and a margin.
    Margin,
    /// It does not.
    None,
}

pub(super) struct Overlay {
    /// The step whose layer it should be.
    pub step: u32,
    pub fit: Fit,
    /// The cells that are compared. They may lie off the board.
    pub area: Area,
    /// Where all of the table lies.
    pub whole: Area,
    pub table: Table,
}

impl Overlay {
    pub fn new(mut table: Table, scene: &Scene, step: u32) -> Self {
        restore_zeros(&mut table.numerals);
        let board = scene.layout().area;
        let (shape, count) = (scene.table_shape(), table.rows * table.cols);
        // One row or one column may stand for a one-row board, or list all the cells of any board.
        if table.rows == 1 || table.cols == 1 {
            if board.rows == 1 {
                (table.rows, table.cols) = (1, count);
            } else if count == board.rows * board.cols {
                (table.rows, table.cols) = (board.rows, board.cols);
            }
        }
        let Table { rows, cols, .. } = table;
        let (extra, across) = (cols - board.cols, 2 * step as i32 + 1);
        let forward = scene.view() == View::Forward;
        let line = rows == 1 && board.rows == 1 && shape != TableShape::CentredSquare;
        let fits = |fits| if fits { Fit::Cells } else { Fit::None };
        // The robot's and the snail's tables may leave out what cannot have been reached, and the
        // snail's its two goals.
        let (fit, margin) = match shape {
            TableShape::CentredSquare => {
                (fits(rows == cols && cols % 2 == 1 && cols >= across), extra / 2)
            }
            TableShape::Heights => (fits(line && (extra >= -2 || forward && cols >= across)), 0),
            TableShape::Board
                if (1..=MARGINS).contains(&extra) && (line || rows - board.rows == extra) =>
            {
                (Fit::Margin, (extra + 1) / 2)
            }
            TableShape::Board => (fits((rows, extra) == (board.rows, 0)), 0),
        };
        let whole = Area { top: if line { 0 } else { -margin }, left: -margin, rows, cols };
        // In the backward view a snail above its goals is out as well, so those cells are ignored.
        let above = fit == Fit::Cells && extra > 0 && !forward;
        Self {
            step,
            fit,
            area: if fit == Fit::Margin || above { board } else { whole },
            whole,
            table,
        }
    }

    /// A table of the cells that are given. One that is off the board counts if it holds anything.
    pub fn of_cells(cells: &[(Cell, Numeral)], scene: &Scene, step: u32) -> Self {
        let board = scene.layout().area;
        let is_well = scene.table_shape() == TableShape::Heights;
        // What lies further out than a walk can get is put on the rim, where it is wrong all the same.
        let last_col = board.cols + if is_well { 2 * step as i32 } else { MARGINS };
        let rim =
            Area::between(Cell::new(-MARGINS, -MARGINS), Cell::new(board.rows + MARGINS, last_col));
        let is_ignored = |&(cell, numeral): &(Cell, Numeral)| {
            !board.contains(cell)
                && (numeral.value == 0.0 || is_well && scene.view() == View::Backward)
        };
        let cells = cells
            .iter()
            .filter(|entry| !is_ignored(entry))
            .map(|&(cell, own)| (rim.nearest(cell), own));
        let (mut first, mut last) = (Cell::new(0, 0), Cell::new(board.rows - 1, board.cols - 1));
        for (cell, _) in cells.clone() {
            first = Cell::new(first.row.min(cell.row), first.col.min(cell.col));
            last = Cell::new(last.row.max(cell.row), last.col.max(cell.col));
        }
        let whole = Area::between(first, last);
        let mut numerals = vec![Numeral::ABSENT; whole.size()];
        cells.for_each(|(cell, numeral)| numerals[whole.index(cell)] = numeral);
        restore_zeros(&mut numerals);
        Self {
            step,
            fit: Fit::Cells,
            area: whole,
            whole,
            table: Table::new(numerals, whole.cols as usize),
        }
    }

    /// The number on a cell of the [`area`](Self::area).
    pub fn at(&self, cell: Cell) -> &Numeral {
        &self.table.numerals[self.whole.index(cell)]
    }

    /// Whether it is these values, in every cell. NaN stands for an empty place of a memo.
    pub fn shows(&self, scene: &Scene, truth: Truth, value: &dyn Fn(Cell) -> f64) -> bool {
        Goals::allowed(self, scene).iter().any(|goals| {
            self.area.cells().all(|cell| {
                match (goals.value(scene, truth, cell, value), self.at(cell)) {
                    (value, numeral) if value.is_nan() => {
                        numeral.is_unset() || numeral.value == 0.0
                    }
                    (value, numeral) => truth.is_printed_as(value, numeral),
                }
            })
        })
    }
}

impl Placed for Overlay {
    fn step(&self) -> u32 {
        self.step
    }

    fn size(&self) -> (i32, i32) {
        (self.whole.rows, self.whole.cols)
    }

    fn numerals(&self) -> &[Numeral] {
        &self.table.numerals
    }

    fn overlay(&self) -> Option<&Overlay> {
        Some(self)
    }

    fn compare<'a>(&'a self, right: &'a Reference, is_alone: bool) -> Boxed<'a, Comparison> {
        Box::pin(right.on_cells(self, is_alone))
    }

    fn is_layer<'a>(
        &'a self,
        right: &'a Reference,
        other: &'a Reference,
        step: u32,
        change: Change<'a>,
    ) -> Boxed<'a, bool> {
        Box::pin(async move {
            let layer = other.truth.layer(other.run, step).await?;
            spend(30 * self.area.size()).await;
            let (own, scene) = (right.run.scene().layout(), other.run.scene());
            let printed = |cell| if self.whole.contains(cell) { self.at(cell).value } else { 0.0 };
            let value =
                |cell| change(layer.chance(scene.layout().named(own.name(cell))), printed(cell));
            Ok(self.shows(scene, other.truth, &value))
        })
    }

    fn misplaced<'a>(&'a self, reading: &'a Diagnosis) -> Boxed<'a, Option<Finding>> {
        Box::pin(async {
            if let Some(thorough) = reading.reference.thorough
                && let Some(finding) = (thorough.turns)(reading).await?
            {
                return Ok(Some(finding));
            }
            Ok(reading.of_a_swap_or_shift().await)
        })
    }
}

/// How a forward table holds the snails that are out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goals {
    /// As the board does.
    Apart,
    /// All at the well's height.
    Merged,
}

impl Goals {
    /// A table that ends at the well's height must have all of them there, or it has lost some.
    pub fn allowed(overlay: &Overlay, scene: &Scene) -> &'static [Self] {
        match scene.depth().filter(|_| scene.view() == View::Forward) {
            Some(depth) if overlay.whole.cols == depth as i32 + 1 => &[Self::Merged],
            Some(_) => &[Self::Apart, Self::Merged],
            None => &[Self::Apart],
        }
    }

    pub fn value(
        self,
        scene: &Scene,
        truth: Truth,
        cell: Cell,
        value: &dyn Fn(Cell) -> f64,
    ) -> f64 {
        match scene.depth().filter(|_| self == Self::Merged).map(|depth| cell.col - depth as i32) {
            Some(0) => truth.sum(value(cell), value(Cell::new(0, cell.col + 1))),
            Some(1..) => 0.0,
            _ => value(cell),
        }
    }
}
