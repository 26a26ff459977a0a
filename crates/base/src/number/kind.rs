use super::{Decimal, WideFloat};

/// Pictures and explanations have this for any positive chance below it, and show it as a bound. Answers
/// and exports have true values.
pub const TINY: f64 = 1e-250;

/// The least positive term of a sum: far enough below [`TINY`] to change no digit above it.
pub const LEAST_TERM: f64 = 1e-300;

/// Brings a computed chance into the range that is reported: 0, or from [`TINY`] to 1.
pub fn clamp_chance(chance: f64) -> f64 {
    if chance > 0.0 { chance.clamp(TINY, 1.0) } else { 0.0 }
}

/// What some values are, which decides how they are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum ValueKind {
    /// From 0 to 1.
    Chance,
    /// Expected values, of any sign.
    Number,
    /// Numbers of paths.
    Count,
}

impl ValueKind {
    /// A value of this kind as a picture has it. A chance is 0, or from [`TINY`] to 1. Any
    /// other value is infinite if it is too large.
    pub fn float(self, value: WideFloat) -> f64 {
        if self != Self::Chance || value.is_zero() || !value.is_finite() {
            return value.to_f64();
        }
        clamp_chance(value.to_f64().max(LEAST_TERM))
    }

    /// The same with its power of ten apart, so that only a chance has a limited range.
    pub fn decimal(self, value: WideFloat) -> Decimal {
        match self == Self::Chance && value.is_finite() {
            true => Decimal { value: self.float(value), power: 0 },
            false => value.decimal(),
        }
    }

    /// The same value, unless it is a chance that was rounded to more than 1.
    pub fn capped(self, value: WideFloat) -> WideFloat {
        if self == Self::Chance && value.to_f64() > 1.0 { WideFloat::ONE } else { value }
    }

    /// The nearest float. A value that is too large for one is infinite. One that is too small to keep
    /// its digits becomes the least float of its sign, 5e-324, so that 0 is always exact.
    pub fn nearest(self, value: WideFloat) -> f64 {
        match self.capped(value).to_f64() {
            float if float.abs() < f64::MIN_POSITIVE && !value.is_zero() => {
                f64::from_bits(1).copysign(float)
            }
            float => float,
        }
    }
}
