use crate::{Area, Cell, ValueKind, WideFloat};

/// Pictures and explanations have this for any positive chance below it, and show it as a bound. Answers
/// and exports have true values.
pub const TINY: f64 = 1e-250;

/// The least positive term of a sum: far enough below [`TINY`] to change no digit above it.
pub(crate) const LEAST_TERM: f64 = 1e-300;

/// Brings a computed chance into the range that is reported: 0, or from [`TINY`] to 1.
pub(crate) fn clamp_chance(chance: f64) -> f64 {
    if chance > 0.0 { chance.clamp(TINY, 1.0) } else { 0.0 }
}

/// `2^exponent`, for an exponent in the normal range of `f64`.
pub(crate) const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// `floor(log2(value))`, for a normal positive value.
pub(crate) fn binary_exponent(value: f64) -> i32 {
    (value.to_bits() >> 52) as i32 - 1023
}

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
    pub(crate) fn clamped(self) -> Self {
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

/// One table of the DP.
#[derive(Debug, Clone)]
pub struct Layer {
    /// Moves made, or in the backward view moves left.
    pub step: u32,
    /// All of the board.
    pub area: Area,
    /// The forward totals, in both views.
    pub tally: Tally,
    /// Row-major, in `unit`s: long runs fall below the range of `f64`.
    pub(crate) amounts: Vec<f64>,
    pub(crate) unit: Unit,
    /// What its values are.
    pub kind: ValueKind,
    /// Row-major, with None where the layer has no state. Empty unless a graph or a count gave the
    /// layer, whose `amounts` then only serve its colours.
    pub(crate) values: Vec<Option<WideFloat>>,
}

impl Layer {
    /// A layer of values of any kind. Its amounts keep their signs, and the largest is near 1.
    pub(crate) fn of_values(
        step: u32,
        area: Area,
        tally: Tally,
        kind: ValueKind,
        values: Vec<Option<WideFloat>>,
    ) -> Self {
        let is_drawn = |value: &WideFloat| value.is_finite() && !value.is_zero();
        let largest =
            values.iter().flatten().copied().filter(is_drawn).map(WideFloat::binary_exponent).max();
        let exponent = largest
            .map_or(0, |largest| if kind == ValueKind::Chance { largest.min(0) } else { largest });
        let amount = |value: &Option<WideFloat>| {
            value.filter(is_drawn).map_or(0.0, |value| {
                let amount = value.times_power_of_two(-exponent).to_f64();
                if amount.abs() < LEAST_TERM { LEAST_TERM.copysign(amount) } else { amount }
            })
        };
        let amounts = values.iter().map(amount).collect();
        Self { step, area, tally, amounts, unit: Unit::new(exponent.min(0)), kind, values }
    }

    /// The value of one cell, of any kind. None off the board, and where a model's layer has no state.
    /// Far below the range of `f64`, it is right only in a [`true_layer`](crate::Run::true_layer).
    pub fn value(&self, cell: Cell) -> Option<WideFloat> {
        let at = self.area.contains(cell).then(|| self.area.index(cell))?;
        if self.values.is_empty() {
            Some(WideFloat::new(self.amounts[at]).times_power_of_two(self.unit.exponent))
        } else {
            self.values[at]
        }
    }

    /// The value of one cell as a float, which is a chance unless [`kind`](Self::kind) says otherwise.
    /// It is 0 off the board.
    pub fn chance(&self, cell: Cell) -> f64 {
        if !self.area.contains(cell) {
            return 0.0;
        }
        self.float(self.area.index(cell))
    }

    /// The value of every cell, row by row.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = f64> {
        (0..self.amounts.len()).map(|at| self.float(at))
    }

    /// The [`nearest`](ValueKind::nearest) float to each cell's value, row by row.
    pub fn nearest_floats(&self) -> Vec<f64> {
        let nearest = |(at, float)| match float {
            _ if float != TINY && self.kind == ValueKind::Chance => float,
            _ => self.kind.nearest(self.value(self.area.cell(at)).unwrap_or_default()),
        };
        self.chances().enumerate().map(nearest).collect()
    }

    #[inline]
    fn float(&self, at: usize) -> f64 {
        match self.kind {
            ValueKind::Chance => self.worth(self.amounts[at]),
            _ => self.values[at].map_or(0.0, WideFloat::to_f64),
        }
    }

    #[inline]
    pub(crate) fn worth(&self, amount: f64) -> f64 {
        clamp_chance(self.unit.worth(amount))
    }
}
