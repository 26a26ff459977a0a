//! Numbers that know how wrong they may be, and whether they are exactly 0.

use std::cmp::Ordering;

use heatwalk_base::{
    limits,
    number::{DoubleFloat, Fingerprint, LongFloat, Rational, WideFloat},
};

use super::{Scalar, numbers::Numbers};

/// A float with more digits than a plain one. Methods that add give the rough nanoseconds that they took.
pub(super) trait Precise: Clone + 'static {
    /// How it holds a chance.
    type Chance: Clone;
    /// See [`Scalar::BUDGET`].
    const BUDGET: u64;

    fn whole(number: u8) -> Self;

    /// An infinity, or NaN.
    fn unbounded(value: f64) -> Self;

    fn of_rational(number: &Rational, bits: u32) -> Self;

    fn small_chance(numerator: i64, denominator: i64, bits: u32) -> Self::Chance;

    fn chance(number: Rational, bits: u32) -> Self::Chance;

    /// The rough nanoseconds that it took to find a chance.
    fn chance_cost(chance: &Self::Chance) -> u64;

    fn size_of(chance: &Self::Chance) -> WideFloat;

    fn add_chance(sum: &mut Self::Chance, chance: Self::Chance) -> u64;

    fn add(&mut self, term: &Self) -> u64;

    fn add_weighted(&mut self, value: &Self, chance: &Self::Chance) -> u64;

    fn add_product(&mut self, a: &Self, b: &Self) -> u64;

    fn inverse(&self) -> Self;

    fn negated(&self) -> Self;

    fn to_float(&self) -> WideFloat;

    /// One operation is off by at most `2^-bits` of the size of its operands.
    fn bits(&self) -> u32;
}

#[derive(Clone)]
pub(super) struct Checked<F> {
    value: F,
    /// The same value with every term made positive. Its rounding error is a share of this.
    size: WideFloat,
    fingerprint: Fingerprint,
}

impl<F: Precise> Checked<F> {
    fn error(&self, roundings: f64) -> WideFloat {
        (self.size * WideFloat::new(roundings)).times_power_of_two(-(self.value.bits() as i32))
    }

    /// Whether the terms cancel exactly. The float must agree, which guards against a chance likeness.
    fn cancels(&self, float: WideFloat) -> bool {
        self.fingerprint.is_zero() && !self.size.times_power_of_two(-50).is_below(float.abs())
    }

    /// Its float, if at most so many roundings in a row leave all of a float's digits right.
    pub fn sure_float(&self, roundings: f64) -> Option<WideFloat> {
        let float = self.value.to_float();
        if !float.is_finite() || self.error(roundings).times_power_of_two(48).is_below(float.abs())
        {
            Some(float)
        } else {
            self.cancels(float).then_some(WideFloat::ZERO)
        }
    }

    fn unbounded(value: f64) -> Self {
        Self {
            value: F::unbounded(value),
            size: WideFloat::ZERO,
            fingerprint: Fingerprint::UNDEFINED,
        }
    }
}

impl<F: Precise> Scalar for Checked<F> {
    type Weight = (F::Chance, Fingerprint);
    type Weights = Vec<Self::Weight>;
    type Values = Vec<Self>;
    const BUDGET: u64 = F::BUDGET;

    #[inline(always)]
    fn whole(number: u8) -> Self {
        let (size, fingerprint) =
            (WideFloat::new(number.into()), Fingerprint::whole(number.into()));
        Self { value: F::whole(number), size, fingerprint }
    }

    fn undefined() -> Self {
        Self::unbounded(f64::NAN)
    }

    fn whole_weight(number: u8, bits: u32) -> Self::Weight {
        (F::small_chance(number.into(), 1, bits), Fingerprint::whole(number.into()))
    }

    fn weight_of(number: Rational, bits: u32) -> Self::Weight {
        let fingerprint = Fingerprint::from_rational(&number);
        (F::chance(number, bits), fingerprint)
    }

    fn chance_of(outcome: &impl Numbers, bits: u32) -> Self::Weight {
        if let Some((above, below)) = outcome.small_chance() {
            return (F::small_chance(above, below, bits), Fingerprint::of_fraction(above, below));
        }
        Self::weight_of(outcome.exact_chance(), bits)
    }

    fn amount_of(outcome: &(impl Numbers + ?Sized), bits: u32) -> Self {
        let amount = outcome.exact_amount();
        let fingerprint = Fingerprint::from_rational(&amount);
        Self { value: F::of_rational(&amount, bits), size: outcome.amount().abs(), fingerprint }
    }

    fn weighing_cost(weight: &Self::Weight) -> u64 {
        F::chance_cost(&weight.0)
    }

    fn add_weight(sum: &mut Self::Weight, weight: Self::Weight) -> u64 {
        sum.1 = sum.1.plus(weight.1);
        F::add_chance(&mut sum.0, weight.0)
    }

    fn add(&mut self, term: &Self) -> u64 {
        (self.size, self.fingerprint) =
            (self.size + term.size, self.fingerprint.plus(term.fingerprint));
        self.value.add(&term.value)
    }

    fn add_weighted(&mut self, value: &Self, (chance, fingerprint): &Self::Weight) -> u64 {
        self.size = self.size + value.size * F::size_of(chance);
        self.fingerprint = self.fingerprint.plus(value.fingerprint.times(*fingerprint));
        self.value.add_weighted(&value.value, chance)
    }

    fn add_product(&mut self, a: &Self, b: &Self) -> u64 {
        self.size = self.size + a.size * b.size;
        self.fingerprint = self.fingerprint.plus(a.fingerprint.times(b.fingerprint));
        self.value.add_product(&a.value, &b.value)
    }

    /// Only sums of chances are inverted, and nothing cancels in those.
    fn inverse(&self) -> Self {
        let (size, fingerprint) = (WideFloat::ONE / self.size, self.fingerprint.inverse());
        Self { value: self.value.inverse(), size, fingerprint }
    }

    fn negated(&self) -> Self {
        Self {
            value: self.value.negated(),
            size: self.size,
            fingerprint: self.fingerprint.negated(),
        }
    }

    fn times_infinity(&self) -> Self {
        Self::unbounded(self.value.to_float().times_infinity().to_f64())
    }

    fn is_finite(&self) -> bool {
        self.value.to_float().is_finite()
    }

    fn sign(&self) -> Option<Ordering> {
        let float = self.value.to_float();
        if self.cancels(float) { Some(Ordering::Equal) } else { float.sign() }
    }

    fn has_sure_sign(&self, roundings: f64) -> bool {
        let float = self.value.to_float();
        !float.is_finite() || self.error(roundings).is_below(float.abs()) || self.cancels(float)
    }
}

impl Precise for DoubleFloat {
    type Chance = Self;
    const BUDGET: u64 = u64::MAX;

    #[inline(always)]
    fn whole(number: u8) -> Self {
        Self::new(number.into())
    }

    fn unbounded(value: f64) -> Self {
        Self::new(value)
    }

    fn of_rational(number: &Rational, _bits: u32) -> Self {
        Self::from_rational(number)
    }

    fn small_chance(numerator: i64, denominator: i64, _bits: u32) -> Self {
        Self::of_fraction(numerator, denominator)
    }

    fn chance(number: Rational, _bits: u32) -> Self {
        Self::from_rational(&number)
    }

    fn chance_cost(_chance: &Self) -> u64 {
        100
    }

    #[inline(always)]
    fn size_of(chance: &Self) -> WideFloat {
        (*chance).to_float()
    }

    fn add_chance(sum: &mut Self, chance: Self) -> u64 {
        sum.add(&chance)
    }

    #[inline(always)]
    fn add(&mut self, term: &Self) -> u64 {
        *self = self.plus(*term);
        20
    }

    #[inline(always)]
    fn add_weighted(&mut self, value: &Self, chance: &Self) -> u64 {
        self.add_product(value, chance)
    }

    #[inline(always)]
    fn add_product(&mut self, a: &Self, b: &Self) -> u64 {
        *self = self.plus(a.times(*b));
        40
    }

    fn inverse(&self) -> Self {
        Self::inverse(*self)
    }

    fn negated(&self) -> Self {
        Self::negated(*self)
    }

    #[inline(always)]
    fn to_float(&self) -> WideFloat {
        Self::to_float(*self)
    }

    fn bits(&self) -> u32 {
        Self::BITS
    }
}

/// A chance stays a fraction, since multiplying a long float by a short fraction is quick.
#[derive(Clone)]
pub(super) struct Fraction {
    exact: Rational,
    size: WideFloat,
    bits: u32,
}

impl Fraction {
    fn words(&self) -> u64 {
        (self.exact.numer().bits() + self.exact.denom().bits()) / 64 + 1
    }
}

impl Precise for LongFloat {
    type Chance = Fraction;
    const BUDGET: u64 = limits::EXACT_WORK;

    fn whole(number: u8) -> Self {
        Self::whole(number)
    }

    fn unbounded(value: f64) -> Self {
        Self::unbounded(value)
    }

    fn of_rational(number: &Rational, bits: u32) -> Self {
        Self::from_rational(number, bits)
    }

    fn small_chance(numerator: i64, denominator: i64, bits: u32) -> Fraction {
        Self::chance(Rational::new_raw(numerator.into(), denominator.into()), bits)
    }

    fn chance(exact: Rational, bits: u32) -> Fraction {
        Fraction { size: WideFloat::from_rational(&exact), exact, bits }
    }

    /// It allows for the outcome's gain too, and so bounds the memory that the gains take.
    fn chance_cost(chance: &Fraction) -> u64 {
        1_000 + 100 * chance.words() + u64::from(chance.bits)
    }

    fn size_of(chance: &Fraction) -> WideFloat {
        chance.size
    }

    fn add_chance(sum: &mut Fraction, chance: Fraction) -> u64 {
        *sum = Self::chance(&sum.exact + chance.exact, chance.bits);
        1_000 * sum.words() + 64 * sum.words().pow(2)
    }

    fn add(&mut self, term: &Self) -> u64 {
        add_long(self, term.clone())
    }

    fn add_weighted(&mut self, value: &Self, chance: &Fraction) -> u64 {
        let term = value.times_fraction(chance.exact.numer(), chance.exact.denom(), chance.bits);
        150 + term.words() * (12 + 3 * chance.words()) + add_long(self, term)
    }

    fn add_product(&mut self, a: &Self, b: &Self) -> u64 {
        80 + 2 * a.words() * b.words() + add_long(self, a.times(b))
    }

    fn inverse(&self) -> Self {
        self.inverse()
    }

    fn negated(&self) -> Self {
        self.negated()
    }

    fn to_float(&self) -> WideFloat {
        self.to_float()
    }

    fn bits(&self) -> u32 {
        self.bits() - 2
    }
}

fn add_long(sum: &mut LongFloat, term: LongFloat) -> u64 {
    let cost = 120 + 4 * sum.words().max(term.words());
    *sum = std::mem::replace(sum, LongFloat::whole(0)).plus(term);
    cost
}
