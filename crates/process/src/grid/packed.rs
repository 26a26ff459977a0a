//! A layer as the grid engine stores it: in padded rows, and scaled by a power of two.

use std::ops::Range;

use heatwalk_base::number::{WideFloat, binary_exponent, power_of_two};

use crate::{Area, Cell, layer::Unit};

/// The sum of a layer's amounts is kept near `2^HIGH`, so that small ones are far from underflow.
pub(super) const HIGH: i32 = 512;
/// A sum under `2^LOW` is scaled back up.
const LOW: i32 = 384;
/// No positive amount goes under `2^LEAST_SAFE`: subnormals are slow, and 0 must mean impossible.
const LEAST_SAFE: i32 = -1000;
/// When that comes near, small amounts are raised to `2^FLOOR`, which is still
/// 1e-340 of the sum or less.
const FLOOR: i32 = -760;

/// Whether a chance is so small that raising amounts to [`FLOOR`] may have changed it. All of the cells
/// and steps together add less than `2^(FLOOR - HIGH + 40)`, so this is far below the range of `f64`.
pub(crate) fn is_uncertain(chance: WideFloat) -> bool {
    !chance.is_zero() && chance.binary_exponent() < FLOOR - HIGH + 100
}

/// Where each cell is stored. Rows have zeros on both sides, so that a stencil needs no
/// bounds checks.
#[derive(Debug, Clone, Copy)]
pub(super) struct Layout {
    pub board: Area,
    pub pad: usize,
    /// If the walk changes square colour on every move, the colour of step 0. Only the squares of
    /// one colour are then stored.
    pub colour: Option<i32>,
}

impl Layout {
    /// 1 where every second column is stored, else 0.
    #[inline]
    pub fn shift(self) -> i32 {
        self.colour.is_some().into()
    }

    /// How many pairs of slots hold a row's cells.
    #[inline]
    pub fn pairs(self) -> usize {
        ((self.board.cols + self.shift()) >> self.shift()).cast_unsigned().div_ceil(2) as usize
    }

    #[inline]
    pub fn stride(self) -> usize {
        2 * (self.pairs() + self.pad)
    }

    pub fn size(self) -> usize {
        self.stride() * self.board.rows as usize
    }

    /// The first stored column of a row.
    #[inline]
    pub fn first_col(self, step: u32, row: i32) -> i32 {
        self.colour.map_or(0, |colour| (colour + step as i32 + row) & 1)
    }

    /// Where a row is stored.
    #[inline(always)]
    pub fn line(self, step: u32, row: i32) -> RowLayout {
        let origin = row as usize * self.stride() + self.pad;
        RowLayout { origin, first_col: self.first_col(step, row), shift: self.shift() }
    }

    /// The indices that hold some columns of a row. Columns of the other colour have none.
    pub fn span(self, step: u32, row: i32, cols: Range<i32>) -> Range<usize> {
        self.line(step, row).span(cols)
    }
}

/// One row of a [`Layout`] at one step.
#[derive(Clone, Copy)]
pub(super) struct RowLayout {
    /// The index of its first cell.
    pub origin: usize,
    first_col: i32,
    shift: i32,
}

impl RowLayout {
    /// As [`span`](Self::span), but counting from the row's first cell.
    pub fn slots(self, cols: Range<i32>) -> Range<usize> {
        Self { origin: 0, ..self }.span(cols)
    }

    /// The indices that hold some columns. Columns of the other colour have none.
    #[inline(always)]
    pub fn span(self, cols: Range<i32>) -> Range<usize> {
        let Self { origin, first_col, shift } = self;
        let slot = |col: i32| origin + ((col - first_col + shift) >> shift) as usize;
        slot(cols.start)..slot(cols.end)
    }
}

/// Sums over a layer, in its units.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sums {
    pub alive: f64,
    pub arrived: f64,
    pub arriving: f64,
    /// What the next move will lose.
    pub next_loss: f64,
}

impl Sums {
    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        self.alive += other.alive;
        self.arrived += other.arrived;
        self.arriving += other.arriving;
        self.next_loss += other.next_loss;
    }
}

/// One layer, stored by a [`Layout`].
pub(super) struct PackedLayer {
    pub step: u32,
    /// In units of `2^exponent`.
    pub amounts: Vec<f64>,
    pub exponent: i32,
    /// No positive amount is under `2^least`.
    pub least: i32,
    pub sums: Sums,
}

impl PackedLayer {
    pub fn unit(&self) -> Unit {
        Unit::new(self.exponent)
    }

    pub fn amount(&self, layout: Layout, cell: Cell) -> f64 {
        let span = layout.span(self.step, cell.row, cell.col..cell.col + 1);
        self.amounts[span].first().copied().unwrap_or(0.0)
    }

    /// Every cell's amount, row by row.
    pub fn unpack(&self, layout: Layout) -> Vec<f64> {
        let board = layout.board;
        let mut cells = vec![0.0; board.size()];
        for (row, line) in (0..).zip(cells.chunks_mut(board.cols as usize)) {
            let stored = &self.amounts[layout.span(self.step, row, board.col_range())];
            let line =
                line[layout.first_col(self.step, row) as usize..].chunks_mut(1 << layout.shift());
            line.zip(stored).for_each(|(cell, &amount)| cell[0] = amount);
        }
        cells
    }

    /// Prevents underflow in the next step, which may divide an amount by `2^shrink_bits`. It
    /// rescales the layer or raises its smallest amounts, and seldom needs to do either.
    pub fn keep_in_range(&mut self, shrink_bits: i32) {
        let total = self.sums.alive + self.sums.arrived;
        if total > 0.0 && binary_exponent(total) < LOW {
            let rise = (HIGH - binary_exponent(total)).min(1000);
            let factor = power_of_two(rise);
            let Sums { alive, arrived, arriving, next_loss } = &mut self.sums;
            self.amounts
                .iter_mut()
                .chain([alive, arrived, arriving, next_loss])
                .for_each(|amount| *amount *= factor);
            self.exponent -= rise;
            self.least += rise;
        }
        // Allow for two steps, as `next_loss` looks one move further ahead.
        if self.least - 2 * shrink_bits < LEAST_SAFE {
            let floor = power_of_two(FLOOR);
            for amount in &mut self.amounts {
                if *amount > 0.0 && *amount < floor {
                    *amount = floor;
                }
            }
            self.least = FLOOR;
        }
    }
}
