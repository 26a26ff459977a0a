use std::rc::Rc;

use heatwalk_base::number::ExactNumber;
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::{Area, Board, Cell, Cells, Ground};

/// What the numerators of an exact layer count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Measure {
    /// Chances, over the layer's denominator.
    Chance,
    /// Sequences of moves, whatever their weights, over 1. A sequence ends where it arrives or is
    /// lost.
    Paths,
}

/// A layer's exact values, by cell.
#[derive(Debug, Clone)]
pub enum ExactCells {
    Grid(Rc<ExactLayer>),
    Graph(Cells<ExactNumber>),
}

impl ExactCells {
    /// A cell's value, which need not be in lowest terms. One that has no state is 0.
    pub fn number(&self, cell: Cell) -> ExactNumber {
        match self {
            Self::Grid(layer) => {
                ExactNumber::new(layer.numerator(cell).clone(), layer.denominator.clone())
            }
            Self::Graph(cells) => cells.get(cell).cloned().unwrap_or(ExactNumber::whole(0)),
        }
    }

    /// The same in lowest terms.
    pub fn text(&self, cell: Cell) -> String {
        match self {
            Self::Grid(layer) => layer.lowest_terms(layer.numerator(cell).clone()).unreduced_text(),
            Self::Graph(_) => self.number(cell).to_string(),
        }
    }

    /// The rough nanoseconds that [`text`](Self::text) takes.
    pub fn printing_cost(&self, cell: Cell) -> usize {
        match self {
            Self::Grid(layer) => 1_000 + (layer.denominator.bits() as usize / 12).pow(2),
            Self::Graph(cells) => cells.get(cell).map_or(50, ExactNumber::reducing_cost),
        }
    }
}

/// One table of the DP, as whole numbers over one denominator.
#[derive(Debug, Clone)]
pub struct ExactLayer {
    pub(crate) step: u32,
    /// Cells outside it hold 0.
    pub(crate) area: Area,
    pub(crate) numerators: Vec<BigUint>,
    /// The numerator of what is lost so far; 0 in the backward view.
    pub(crate) lost: BigUint,
    pub(crate) denominator: BigUint,
    /// A short number that has every prime factor of the denominator.
    pub(crate) primes: BigUint,
}

impl ExactLayer {
    /// A cell's value, in units of `1 / denominator`.
    fn numerator(&self, cell: Cell) -> &BigUint {
        static ZERO: BigUint = BigUint::ZERO;
        if self.area.contains(cell) { &self.numerators[self.area.index(cell)] } else { &ZERO }
    }

    /// What is alive, has arrived and is lost.
    pub(crate) fn totals(&self, board: &Board) -> [ExactNumber; 3] {
        let (mut alive, mut arrived) = (BigUint::ZERO, BigUint::ZERO);
        for (cell, numerator) in self.area.cells().zip(&self.numerators) {
            *if board.at(cell) == Ground::Goal { &mut arrived } else { &mut alive } += numerator;
        }
        [alive, arrived, self.lost.clone()].map(|part| self.lowest_terms(part))
    }

    /// A general gcd of two 40,000-bit numbers would stall the page, so only the denominator's
    /// own few primes are tried, in growing powers.
    fn lowest_terms(&self, mut numerator: BigUint) -> ExactNumber {
        if numerator.is_zero() {
            return ExactNumber::whole(0);
        }
        let mut denominator = self.denominator.clone();
        let mut trial = self.primes.clone();
        loop {
            let common = trial.gcd(&(&numerator % &trial));
            let common = common.gcd(&(&denominator % &common));
            if common.is_one() {
                return ExactNumber::new(numerator, denominator);
            }
            numerator /= &common;
            denominator /= &common;
            trial = if common.bits() < 512 { &common * &common } else { common };
        }
    }
}
