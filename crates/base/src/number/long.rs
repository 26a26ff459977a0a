//! Floats with any number of bits.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use super::{Rational, WideFloat};

/// `mantissa × 2^exponent`. One operation is off by at most `2^(2 - bits)` of the size of its operands.
#[derive(Debug, Clone)]
pub struct LongFloat {
    mantissa: BigInt,
    exponent: i64,
    /// How many bits are kept. A result keeps as many as its most precise operand.
    bits: u32,
    /// 0 for a number. Otherwise it is an infinity or NaN, and takes the number's place.
    unbounded: f64,
}

impl LongFloat {
    /// The precision of a constant.
    pub const FEWEST_BITS: u32 = 256;

    pub fn whole(number: u8) -> Self {
        Self { mantissa: number.into(), exponent: 0, bits: Self::FEWEST_BITS, unbounded: 0.0 }
    }

    /// An infinity, or NaN.
    pub fn unbounded(value: f64) -> Self {
        Self { unbounded: value, ..Self::whole(0) }
    }

    pub fn from_rational(number: &Rational, bits: u32) -> Self {
        Self { bits, ..Self::whole(1) }.times_fraction(number.numer(), number.denom(), bits)
    }

    /// The mantissa, and its power of two.
    pub fn into_parts(self) -> (BigInt, i64) {
        (self.mantissa, self.exponent)
    }

    pub fn bits(&self) -> u32 {
        self.bits
    }

    /// The 64-bit words of its mantissa.
    pub fn words(&self) -> u64 {
        self.mantissa.bits().div_ceil(64)
    }

    fn rounded(mut self) -> Self {
        let excess = self.mantissa.bits().saturating_sub(self.bits.into());
        self.mantissa >>= excess;
        self.exponent += excess as i64;
        self
    }

    /// The power of two just above its size.
    fn top(&self) -> i64 {
        self.exponent + self.mantissa.bits() as i64
    }

    /// The mantissa that it would have with another exponent.
    fn aligned(self, exponent: i64) -> BigInt {
        match self.exponent - exponent {
            up @ 0.. => self.mantissa << up,
            down => self.mantissa >> -down,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        let (bits, unbounded) = (self.bits.max(other.bits), self.unbounded + other.unbounded);
        if self.mantissa.is_zero() || other.mantissa.is_zero() {
            return Self { bits, unbounded, ..if self.mantissa.is_zero() { other } else { self } };
        }
        let lowest_kept = self.top().max(other.top()) - i64::from(bits) - 2;
        let exponent = self.exponent.min(other.exponent).max(lowest_kept);
        let mantissa = self.aligned(exponent) + other.aligned(exponent);
        Self { mantissa, exponent, bits, unbounded }.rounded()
    }

    /// If either is infinite, the other must be positive.
    pub fn times(&self, other: &Self) -> Self {
        Self {
            mantissa: &self.mantissa * &other.mantissa,
            exponent: self.exponent + other.exponent,
            bits: self.bits.max(other.bits),
            unbounded: self.unbounded + other.unbounded,
        }
        .rounded()
    }

    /// To at least so many bits. For a short fraction, this is far quicker than [`times`](Self::times).
    pub fn times_fraction(&self, numerator: &BigInt, denominator: &BigInt, bits: u32) -> Self {
        let (product, bits) = (&self.mantissa * numerator, bits.max(self.bits));
        let shift = (u64::from(bits) + 1 + denominator.bits()).saturating_sub(product.bits());
        let mantissa = (product << shift) / denominator;
        Self { mantissa, exponent: self.exponent - shift as i64, bits, unbounded: self.unbounded }
            .rounded()
    }

    /// One over a positive number.
    pub fn inverse(&self) -> Self {
        if self.mantissa.is_zero() {
            return Self::unbounded(f64::INFINITY);
        }
        let power = Self { exponent: -self.exponent, ..Self::whole(1) };
        power.times_fraction(&1.into(), &self.mantissa, self.bits)
    }

    pub fn negated(&self) -> Self {
        Self { mantissa: -&self.mantissa, unbounded: -self.unbounded, ..*self }
    }

    pub fn to_float(&self) -> WideFloat {
        if self.unbounded != 0.0 {
            return WideFloat::new(self.unbounded);
        }
        let dropped = self.mantissa.bits().saturating_sub(62);
        let leading = (&self.mantissa >> dropped).to_i64().unwrap_or_default();
        WideFloat::new(leading as f64).times_long_power_of_two(self.exponent + dropped as i64)
    }
}
