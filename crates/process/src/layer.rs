use heatwalk_base::{
    number::{LEAST_TERM, TINY, ValueKind, WideFloat, clamp_chance, power_of_two},
    work::spend,
};

use crate::{Area, Cell, Cells, Entries, StateId};

/// Where all of the probability is after a step. `alive + arrived + lost = 1`.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Tally {
    /// Still walking.
    pub alive: f64,
    /// On a goal.
    pub arrived: f64,
    /// Lost so far.
    pub lost: f64,
    /// The part of `arrived` that came on this step.
    pub arriving: f64,
    /// The part of `lost` that went on this step.
    pub losing: f64,
}

impl Tally {
    /// Applies [`clamp_chance`] to each part. A part that is certain becomes exactly 1, whatever
    /// rounding made of it.
    pub fn clamped(self) -> Self {
        let part = |part, rest: f64| if rest == 0.0 { 1.0 } else { clamp_chance(part) };
        Self {
            alive: part(self.alive, self.arrived + self.lost),
            arrived: part(self.arrived, self.alive + self.lost),
            lost: part(self.lost, self.alive + self.arrived),
            arriving: clamp_chance(self.arriving),
            losing: clamp_chance(self.losing),
        }
    }
}

/// A power of two, at most 1, that may lie far below the range of `f64`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Unit {
    exponent: i32,
    /// Two factors whose product it is, each within the range of `f64`.
    halves: [f64; 2],
    /// Amounts under this are worth less than [`LEAST_TERM`]. Multiplying them would give
    /// subnormals, which are slow.
    least: f64,
}

impl Unit {
    pub(crate) fn new(exponent: i32) -> Self {
        let bounded = exponent.max(-2000);
        let halves = [bounded / 2, bounded - bounded / 2].map(power_of_two);
        Self { exponent, halves, least: LEAST_TERM / halves[0] / halves[1] }
    }

    /// What `amount` units are worth: 0, or at least [`LEAST_TERM`].
    #[inline]
    pub(crate) fn worth(self, amount: f64) -> f64 {
        match amount {
            0.0 => 0.0,
            _ if amount < self.least => LEAST_TERM,
            _ => amount * self.halves[0] * self.halves[1],
        }
    }
}

/// One table of the DP, by cell.
#[derive(Debug, Clone)]
pub struct Layer {
    /// Moves made, or in the backward view moves left.
    pub step: u32,
    /// All of the board.
    pub area: Area,
    /// The forward totals, in both views.
    pub tally: Tally,
    /// What its values are.
    pub kind: ValueKind,
    /// The part of the board that has all of its states. On a model's long axis that is often small.
    pub window: Area,
    /// The window's values row by row, in units of `2^exponent`: long runs leave the range of `f64`.
    /// One that is not finite has 0.
    pub amounts: Vec<f64>,
    pub exponent: i32,
    /// The same values of any size, with None where the layer has no state. Empty if the amounts say all.
    pub values: Vec<Option<WideFloat>>,
    unit: Unit,
}

impl Layer {
    /// A layer of chances on every cell.
    pub(crate) fn of_amounts(
        step: u32,
        area: Area,
        tally: Tally,
        amounts: Vec<f64>,
        unit: Unit,
    ) -> Self {
        let (kind, exponent) = (ValueKind::Chance, unit.exponent);
        Self { step, area, tally, kind, window: area, amounts, exponent, values: Vec::new(), unit }
    }

    /// A layer of values of any kind. Its amounts keep their signs, and the largest is near 1.
    pub async fn of_values(
        step: u32,
        area: Area,
        tally: Tally,
        kind: ValueKind,
        Cells { window, values }: Cells<WideFloat>,
    ) -> Self {
        const BATCH: usize = 4_000;
        let is_drawn = |value: &WideFloat| value.is_finite() && !value.is_zero();
        let mut largest = None;
        for batch in values.chunks(BATCH) {
            let drawn = batch.iter().flatten().copied().filter(is_drawn);
            largest = largest.max(drawn.map(WideFloat::binary_exponent).max());
            spend(5 * batch.len()).await;
        }
        let exponent = largest
            .map_or(0, |largest| if kind == ValueKind::Chance { largest.min(0) } else { largest });
        let amount = |value: &Option<WideFloat>| {
            value.filter(is_drawn).map_or(0.0, |value| {
                let amount = value.times_power_of_two(-exponent).to_f64();
                if amount.abs() < LEAST_TERM { LEAST_TERM.copysign(amount) } else { amount }
            })
        };
        let mut amounts = Vec::with_capacity(values.len());
        for batch in values.chunks(BATCH) {
            amounts.extend(batch.iter().map(amount));
            spend(10 * batch.len()).await;
        }
        let unit = Unit::new(exponent.min(0));
        Self { step, area, tally, kind, window, amounts, exponent, values, unit }
    }

    /// The value of one cell, of any kind. None off the board, and where a model's layer has no state.
    /// Far below the range of `f64`, it is right only in a [`true_layer`](crate::Run::true_layer).
    pub fn value(&self, cell: Cell) -> Option<WideFloat> {
        self.value_at(self.window.contains(cell).then(|| self.window.index(cell))?)
    }

    /// The same, by its place in the window.
    pub fn value_at(&self, at: usize) -> Option<WideFloat> {
        match self.values.get(at) {
            Some(&value) => value,
            None => Some(WideFloat::new(self.amounts[at]).times_power_of_two(self.exponent)),
        }
    }

    /// The value of one cell as a float, which is a chance unless [`kind`](Self::kind) says otherwise.
    /// It is 0 where the layer has no state.
    pub fn chance(&self, cell: Cell) -> f64 {
        if self.window.contains(cell) { self.float(self.window.index(cell)) } else { 0.0 }
    }

    /// The value of every cell of the window, row by row.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = f64> {
        (0..self.amounts.len()).map(|at| self.float(at))
    }

    /// The [`nearest`](ValueKind::nearest) float to the value of every cell of the board, row by row.
    pub fn nearest_floats(&self) -> Vec<f64> {
        let nearest = |at| match self.float(at) {
            _ if self
                .values
                .get(at)
                .is_some_and(|own| own.is_some_and(|own| own.to_f64().is_nan())) =>
            {
                f64::NAN
            }
            float if float != TINY && self.kind == ValueKind::Chance => float,
            _ => self.kind.nearest(self.value_at(at).unwrap_or_default()),
        };
        let (mut floats, Area { left, cols, .. }) = (vec![0.0; self.area.size()], self.window);
        for row in self.window.row_range() {
            let first = self.window.index(Cell::new(row, left));
            let line = &mut floats[self.area.index(Cell::new(row, left))..][..cols as usize];
            line.iter_mut().zip(first..).for_each(|(float, at)| *float = nearest(at));
        }
        floats
    }

    #[inline]
    fn float(&self, at: usize) -> f64 {
        match self.kind {
            ValueKind::Chance => clamp_chance(self.unit.worth(self.amounts[at])),
            _ => self.values[at].map_or(0.0, WideFloat::to_f64),
        }
    }
}

/// On a board, each cell is a state.
impl Entries for Layer {
    fn count(&self) -> usize {
        self.amounts.len()
    }

    fn get(&self, at: usize) -> (StateId, WideFloat) {
        let value = if self.amounts[at] == 0.0 { None } else { self.value_at(at) };
        (self.area.state(self.window.cell(at)), value.unwrap_or_default())
    }
}
