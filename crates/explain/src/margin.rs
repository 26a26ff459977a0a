//! How far a sum strays when its terms are read from rounded labels.

use std::ops::RangeInclusive;

/// The significant digits that a cell's label may have.
pub(super) const LABEL_DIGITS: RangeInclusive<u32> = 2..=4;
/// Those of the answer above the board.
pub(super) const HEADLINE_DIGITS: RangeInclusive<u32> = 4..=4;

/// The least and the most that rounding adds to a sum. They lie on either side of 0.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Margin {
    pub low: f64,
    pub high: f64,
}

impl Margin {
    /// Allows for the term `chance × share`, where the chance is rounded to any of these `digits`.
    pub fn allow(&mut self, chance: f64, share: f64, digits: RangeInclusive<u32>) {
        if chance == 0.0 || !chance.is_finite() {
            return;
        }
        let (mut low, mut high, mut scaled) = (0.0_f64, 0.0_f64, chance.abs());
        while scaled >= 10.0 {
            scaled /= 10.0;
        }
        while scaled < 1.0 {
            scaled *= 10.0;
        }
        for shown in 1..=*digits.end() {
            if digits.contains(&shown) {
                // A tie may be rounded either way.
                for half in [0.5 - 1e-9, 0.5 + 1e-9] {
                    let error = ((scaled + half).floor() / scaled - 1.0) * chance * share;
                    (low, high) = (low.min(error), high.max(error));
                }
            }
            scaled *= 10.0;
        }
        self.low += low;
        self.high += high;
    }
}
