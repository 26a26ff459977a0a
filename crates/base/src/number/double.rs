//! Floats of about 32 digits, as the sum of two `f64` (double-double arithmetic).

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{
    LongFloat, Rational, WideFloat,
    wide::{DOWN, LOW, STEP, UP, is_ordinary},
};

/// `(high + low) × 2^(512 × exponent)`, with the range of a [`WideFloat`].
#[derive(Debug, Clone, Copy)]
pub struct DoubleFloat {
    high: f64,
    /// What `high` has rounded off. It is 0 unless that is finite.
    low: f64,
    exponent: i32,
}

/// The rounded sum, and exactly what it lacks. This is Knuth's method.
#[inline(always)]
fn two_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let from_b = sum - a;
    (sum, (a - (sum - from_b)) + (b - from_b))
}

/// The rounded product, and exactly what it lacks. This is Dekker's method, since wasm has no fused
/// multiply-add.
#[inline(always)]
fn two_product(a: f64, b: f64) -> (f64, f64) {
    let ((a_high, a_low), (b_high, b_low), product) = (halves(a), halves(b), a * b);
    (product, (a_high * b_high - product) + a_high * b_low + a_low * b_high + a_low * b_low)
}

/// Two parts of at most 26 bits each.
#[inline(always)]
fn halves(number: f64) -> (f64, f64) {
    let scaled = number * 134_217_729.0;
    let high = scaled - (scaled - number);
    (high, number - high)
}

impl DoubleFloat {
    /// One operation is off by at most `2^-BITS` of the size of its operands.
    pub const BITS: u32 = 102;

    #[inline(always)]
    pub fn new(number: f64) -> Self {
        Self::normal(number, 0.0, 0)
    }

    /// A fraction of small integers.
    pub fn of_fraction(numerator: i64, denominator: i64) -> Self {
        Self::of_integer(numerator.into()).times(Self::of_integer(denominator.into()).inverse())
    }

    pub fn from_rational(number: &Rational) -> Self {
        if let Some((above, below)) = number.numer().to_i64().zip(number.denom().to_i64()) {
            return Self::of_fraction(above, below);
        }
        let (mantissa, power): (BigInt, i64) = LongFloat::from_rational(number, 120).into_parts();
        let Self { high, low, .. } = Self::of_integer(mantissa.to_i128().unwrap_or_default());
        let (steps, rest) = (power / i64::from(STEP), power % i64::from(STEP));
        let scale = super::power_of_two(rest as i32);
        Self::normal(high * scale, low * scale, steps as i32)
    }

    /// For one of at most 126 bits.
    fn of_integer(number: i128) -> Self {
        let high = number as f64;
        Self::normal(high, (number - high as i128) as f64, 0)
    }

    #[inline(always)]
    fn normal(high: f64, low: f64, exponent: i32) -> Self {
        let (sum, rest) = two_sum(high, low);
        if is_ordinary(sum) {
            Self { high: sum, low: rest, exponent }
        } else if sum == 0.0 {
            Self { high: 0.0, low: 0.0, exponent: 0 }
        } else {
            Self::rescaled(high, low, exponent)
        }
    }

    #[inline(never)]
    fn rescaled(high: f64, low: f64, exponent: i32) -> Self {
        if !high.is_finite() {
            Self { high, low: 0.0, exponent: 0 }
        } else if (high + low).abs() < LOW {
            Self::normal(high * UP, low * UP, exponent.saturating_sub(1))
        } else {
            Self::normal(high * DOWN, low * DOWN, exponent.saturating_add(1))
        }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        if self.exponent != other.exponent {
            return self.plus_apart(other);
        }
        let (high, low) = two_sum(self.high, other.high);
        Self::normal(high, low + self.low + other.low, self.exponent)
    }

    #[inline(never)]
    fn plus_apart(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent > other.exponent { (self, other) } else { (other, self) };
        if large.high == 0.0 || !small.high.is_finite() {
            small
        } else if large.exponent - 1 == small.exponent {
            let (high, low) = two_sum(large.high, small.high * DOWN);
            Self::normal(high, low + large.low + small.low * DOWN, large.exponent)
        } else {
            large
        }
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        let (high, low) = two_product(self.high, other.high);
        let low = low + self.high * other.low + self.low * other.high;
        Self::normal(high, low, self.exponent.wrapping_add(other.exponent))
    }

    /// One over a number other than 0, by one step of Newton's method.
    pub fn inverse(self) -> Self {
        let guess = 1.0 / self.high;
        let (high, low) = two_product(self.high, guess);
        let shortfall = (1.0 - high) - low - self.low * guess;
        Self::normal(guess, guess * shortfall, self.exponent.wrapping_neg())
    }

    pub fn negated(self) -> Self {
        Self { high: -self.high, low: -self.low, ..self }
    }

    #[inline(always)]
    pub fn to_float(self) -> WideFloat {
        WideFloat::of_parts(self.high, self.exponent)
    }
}
