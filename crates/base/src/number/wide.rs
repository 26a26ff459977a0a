use std::ops::{Add, Div, Mul, Neg};

use super::{binary_exponent, power_of_two};
use num_traits::ToPrimitive;

use super::Rational;

/// One unit of the exponent, and the bounds of the mantissa.
pub(super) const STEP: i32 = 512;
pub(super) const UP: f64 = power_of_two(STEP);
pub(super) const DOWN: f64 = power_of_two(-STEP);
const HIGH: f64 = power_of_two(STEP / 2);
pub(super) const LOW: f64 = power_of_two(-STEP / 2);

/// The exponent from which on a number only stands for one that is past `10^±100000`. Its power of ten is then the next.
const BEYOND: i32 = 1_500_000;
const BEYOND_POWER: i32 = 1_000_000_000;
/// The exponents of the numbers that are surely past that, and of those that no score brings back within it.
const PAST_THE_BOUND: i32 = 650;
const FAR_PAST_THE_BOUND: i32 = 800;

/// Whether it can be a mantissa as it is. `Range::contains` would be a call in the build for size.
#[inline(always)]
#[allow(clippy::manual_range_contains)]
pub(super) fn is_ordinary(number: f64) -> bool {
    number.abs() >= LOW && number.abs() < HIGH
}

/// A float whose exponent has no practical limit. Numbers of ordinary size are nearly as fast as
/// `f64`. NaN stands for a value that is not defined.
#[derive(Debug, Clone, Copy, Default)]
pub struct WideFloat {
    /// Its size is from [`LOW`] to below [`HIGH`], unless it is 0 or not finite.
    mantissa: f64,
    /// In units of [`STEP`] bits.
    exponent: i32,
    /// What [`accumulate`](Self::accumulate) last rounded off the mantissa: the high half of an `f64`.
    /// It is no part of the value, and takes only room that would be padding.
    rounded_off: u32,
}

impl PartialEq for WideFloat {
    fn eq(&self, other: &Self) -> bool {
        self.mantissa == other.mantissa && self.exponent == other.exponent
    }
}

/// A [`WideFloat`] in twelve bytes, for long lists.
#[derive(Debug, Clone, Copy)]
#[repr(C, packed(4))]
pub struct PackedFloat {
    mantissa: f64,
    exponent: i32,
}

impl PackedFloat {
    #[inline(always)]
    pub fn new(WideFloat { mantissa, exponent, .. }: WideFloat) -> Self {
        Self { mantissa, exponent }
    }

    #[inline(always)]
    pub fn get(self) -> WideFloat {
        WideFloat::of_parts(self.mantissa, self.exponent)
    }
}

/// `value × 10^power`. The power is 0 for every number that is well within the range of `f64`.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Decimal {
    /// Where the power is not 0, its size is from 1 to below 10.
    pub value: f64,
    /// The power of ten.
    pub power: i32,
}

impl Decimal {
    /// What is written for a number of which only a bound is known.
    pub fn bound(self) -> Option<&'static str> {
        let bounds = ["<1e-100000", ">1e100000", ">-1e-100000", "<-1e100000"];
        (self.power.abs() == BEYOND_POWER)
            .then(|| bounds[usize::from(self.power > 0) + 2 * usize::from(self.value < 0.0)])
    }
}

impl WideFloat {
    /// Zero.
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: 0, rounded_off: 0 };
    /// One.
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0, rounded_off: 0 };

    /// The same number.
    #[inline(always)]
    pub fn new(value: f64) -> Self {
        Self::normal(value, 0)
    }

    /// The same for 0 or a ratio of 64-bit integers, whose size needs no check.
    #[inline(always)]
    pub fn of_ratio(ratio: f64) -> Self {
        debug_assert!(ratio.to_bits() == 0 || is_ordinary(ratio));
        Self::of_parts(ratio, 0)
    }

    /// For a mantissa that is within its bounds already.
    #[inline(always)]
    pub(super) fn of_parts(mantissa: f64, exponent: i32) -> Self {
        Self { mantissa, exponent, rounded_off: 0 }
    }

    #[inline(always)]
    fn normal(mantissa: f64, exponent: i32) -> Self {
        if is_ordinary(mantissa) {
            Self { mantissa, exponent, rounded_off: 0 }
        } else if mantissa == 0.0 {
            Self::ZERO
        } else {
            Self::rescaled(mantissa, exponent)
        }
    }

    #[inline(never)]
    fn rescaled(mantissa: f64, exponent: i32) -> Self {
        match mantissa.abs() {
            size if !size.is_finite() => Self { mantissa, exponent: 0, rounded_off: 0 },
            size if size < LOW => Self::normal(mantissa * UP, exponent.saturating_sub(1)),
            _ => Self::normal(mantissa * DOWN, exponent.saturating_add(1)),
        }
    }

    /// To within two units in the last place.
    pub fn from_rational(number: &Rational) -> Self {
        let [numerator, denominator] = [number.numer(), number.denom()].map(|part| {
            let dropped = part.bits().saturating_sub(62);
            Self::new((part >> dropped).to_i64().unwrap_or_default() as f64)
                .times_power_of_two(dropped as i32)
        });
        numerator / denominator
    }

    pub fn times_power_of_two(self, power: i32) -> Self {
        self.times_long_power_of_two(power.into())
    }

    pub fn times_long_power_of_two(self, power: i64) -> Self {
        let (steps, rest) = (power / i64::from(STEP), power % i64::from(STEP));
        let exponent = self.exponent.saturating_add(steps as i32);
        Self::normal(self.mantissa * power_of_two(rest as i32), exponent)
    }

    /// `floor(log2(|self|))`, for a finite number other than 0.
    pub fn binary_exponent(self) -> i32 {
        binary_exponent(self.mantissa.abs()).saturating_add(self.exponent.saturating_mul(STEP))
    }

    /// The nearest float, which is 0 or infinite beyond their range.
    #[inline(always)]
    pub fn to_f64(self) -> f64 {
        match self.exponent {
            0 => self.mantissa,
            1 => self.mantissa * UP,
            2 => self.mantissa * UP * UP,
            -1 => self.mantissa * DOWN,
            -2 => self.mantissa * DOWN * DOWN,
            3.. => self.mantissa * f64::INFINITY,
            _ => self.mantissa * 0.0,
        }
    }

    /// Equal for two numbers only if they are the same, or both not defined.
    #[inline(always)]
    pub fn to_bits(self) -> (u64, i32) {
        (self.mantissa.to_bits(), self.exponent)
    }

    /// The number that has [these](Self::to_bits).
    pub fn from_bits((mantissa, exponent): (u64, i32)) -> Self {
        Self::of_parts(f64::from_bits(mantissa), exponent)
    }

    /// Whether it is exactly 0.
    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// Whether it is below 0.
    #[inline(always)]
    pub fn is_negative(self) -> bool {
        self.mantissa < 0.0
    }

    /// Whether it is above 0.
    #[inline(always)]
    pub fn is_positive(self) -> bool {
        self.mantissa > 0.0
    }

    pub fn abs(self) -> Self {
        if self.is_negative() { -self } else { self }
    }

    /// The larger of the two.
    pub fn max(self, other: Self) -> Self {
        if self.is_below(other) { other } else { self }
    }

    /// Whether it is less than another. Nothing is less or more than NaN.
    pub fn is_below(self, other: Self) -> bool {
        (self + -other).is_negative()
    }

    /// How it compares with 0. None if it is not defined.
    pub fn sign(self) -> Option<std::cmp::Ordering> {
        self.mantissa.partial_cmp(&0.0)
    }

    /// Whether it is a number, and not infinite. It may still be too large for an `f64`.
    pub fn is_finite(self) -> bool {
        self.mantissa.is_finite()
    }

    /// The same, unless it is so far past `10^±100000` that it is brought nearer, to be squared again.
    pub fn kept_in_range(self) -> Self {
        Self { exponent: self.exponent.clamp(-FAR_PAST_THE_BOUND, FAR_PAST_THE_BOUND), ..self }
    }

    /// The same, unless it is past that. It then stands only for the [bound](Decimal::bound).
    pub fn or_bound(self) -> Self {
        match self.exponent.abs() < PAST_THE_BOUND {
            true => self,
            false => Self::of_parts(self.mantissa.signum(), self.exponent.signum() * BEYOND),
        }
    }

    /// In a form that can be printed, however large or small it is.
    pub fn decimal(self) -> Decimal {
        if self.is_zero() || !self.is_finite() || self.binary_exponent().abs() < 1000 {
            return Decimal { value: self.to_f64(), power: 0 };
        }
        if self.exponent.unsigned_abs() >= BEYOND.unsigned_abs() {
            return Decimal {
                value: self.mantissa.signum(),
                power: self.exponent.signum() * BEYOND_POWER,
            };
        }
        // At most one too low, since the binary exponent is rounded down.
        let power = (f64::from(self.binary_exponent()) * std::f64::consts::LOG10_2).floor() as i32;
        let (mut scale, mut square, mut rest) = (Self::ONE, Self::new(10.0), power.unsigned_abs());
        while rest > 0 {
            if rest % 2 == 1 {
                scale = scale * square;
            }
            (square, rest) = (square * square, rest / 2);
        }
        let value = if power > 0 { self / scale } else { self * scale }.to_f64();
        if value.abs() < 10.0 {
            Decimal { value, power }
        } else {
            Decimal { value: value / 10.0, power: power + 1 }
        }
    }

    /// Adds a term to a running sum, by Kahan's method. Plain addition would drop the small terms
    /// among a million, and be wrong in the twelfth digit.
    #[inline(always)]
    pub fn accumulate(&mut self, term: Self) {
        if !self.try_accumulate(term.mantissa, term.exponent) && !term.is_zero() {
            self.set(Self::sum_apart(
                self.mantissa,
                self.exponent,
                self.rounded_off,
                term.mantissa,
                term.exponent,
            ));
        }
    }

    /// The same for a product, whose own size matters only if the sum's is not ordinary.
    #[inline(always)]
    pub fn accumulate_product(&mut self, a: &Self, b: &Self) {
        if !self.try_accumulate(a.mantissa * b.mantissa, a.exponent.wrapping_add(b.exponent)) {
            self.set(Self::product_sum_apart(self.mantissa, self.exponent, self.rounded_off, a, b));
        }
    }

    /// False, with nothing added, if the sum needs another exponent.
    #[inline(always)]
    fn try_accumulate(&mut self, mantissa: f64, exponent: i32) -> bool {
        let owed = mantissa + f64::from_bits(u64::from(self.rounded_off) << 32);
        let sum = self.mantissa + owed;
        let fits = self.exponent == exponent && is_ordinary(sum);
        if fits {
            self.rounded_off = ((owed - (sum - self.mantissa)).to_bits() >> 32) as u32;
            self.mantissa = sum;
        }
        fits
    }

    /// Field by field. The slow sums also take the running one so, since its address would keep it out of registers.
    #[inline(always)]
    fn set(&mut self, Self { mantissa, exponent, rounded_off }: Self) {
        (self.mantissa, self.exponent, self.rounded_off) = (mantissa, exponent, rounded_off);
    }

    #[inline(never)]
    fn product_sum_apart(
        mantissa: f64,
        exponent: i32,
        rounded_off: u32,
        a: &Self,
        b: &Self,
    ) -> Self {
        let mut sum = Self { mantissa, exponent, rounded_off };
        sum.accumulate(*a * *b);
        sum
    }

    #[inline(never)]
    fn sum_apart(
        mantissa: f64,
        exponent: i32,
        rounded_off: u32,
        term: f64,
        term_exponent: i32,
    ) -> Self {
        let before = Self { mantissa, exponent, rounded_off };
        let sum = before + Self::of_parts(term, term_exponent);
        if sum == before { before } else { Self { rounded_off: 0, ..sum } }
    }

    #[inline(never)]
    fn add_apart(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent > other.exponent { (self, other) } else { (other, self) };
        if large.is_zero() || !small.is_finite() {
            small
        } else if large.exponent - 1 == small.exponent {
            Self::normal(large.mantissa + small.mantissa * DOWN, large.exponent)
        } else {
            large
        }
    }
}

impl Add for WideFloat {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        if self.exponent == other.exponent {
            Self::normal(self.mantissa + other.mantissa, self.exponent)
        } else {
            self.add_apart(other)
        }
    }
}

impl Mul for WideFloat {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.mantissa * other.mantissa, self.exponent.saturating_add(other.exponent))
    }
}

impl Div for WideFloat {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::normal(self.mantissa / other.mantissa, self.exponent.wrapping_sub(other.exponent))
    }
}

impl Neg for WideFloat {
    type Output = Self;

    fn neg(self) -> Self {
        Self::normal(-self.mantissa, self.exponent)
    }
}
