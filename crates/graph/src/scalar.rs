//! The kinds of number that a graph is solved in. Floats, fractions and residues are here, and numbers
//! that know their own error are in `checked`.

use std::cmp::Ordering;

use heatwalk_base::number::{ExactNumber, Rational, Residue, WideFloat};

use super::{
    lists::{Floats, List},
    numbers::Numbers,
};

/// Methods that add give the rough nanoseconds that they took.
pub(crate) trait Scalar: Clone + 'static {
    /// A transition's chance, or its number of ways.
    type Weight: Clone;
    /// How many weights are kept, and how many values.
    type Weights: List<Self::Weight>;
    type Values: List<Self>;
    /// The most nanoseconds that one question may take.
    const BUDGET: u64;

    fn whole(number: u8) -> Self;

    fn undefined() -> Self;

    /// The `setting` is the prime of residues, or the bits of long floats. Other numbers have none.
    fn whole_weight(number: u8, setting: u32) -> Self::Weight;

    fn weight_of(number: Rational, setting: u32) -> Self::Weight;

    fn chance_of(outcome: &impl Numbers, setting: u32) -> Self::Weight;

    fn amount_of(outcome: &(impl Numbers + ?Sized), setting: u32) -> Self;

    /// The rough nanoseconds that it took to find this weight.
    fn weighing_cost(weight: &Self::Weight) -> u64;

    fn add_weight(sum: &mut Self::Weight, weight: Self::Weight) -> u64;

    fn add(&mut self, term: &Self) -> u64;

    fn add_weighted(&mut self, value: &Self, weight: &Self::Weight) -> u64;

    fn add_product(&mut self, a: &Self, b: &Self) -> u64;

    /// Brings a fraction to lowest terms.
    #[inline(always)]
    fn reduce(&mut self) -> u64 {
        0
    }

    /// One over a positive number.
    fn inverse(&self) -> Self;

    fn negated(&self) -> Self;

    /// The infinity of the same sign.
    fn times_infinity(&self) -> Self;

    fn is_finite(&self) -> bool;

    /// How it compares with 0. None if it is not defined, and for any residue but 0.
    fn sign(&self) -> Option<Ordering>;

    fn is_zero(&self) -> bool {
        self.sign() == Some(Ordering::Equal)
    }

    /// For the numbers that are floats, the same as a plain one, unless it is beyond their range.
    fn as_float(&self) -> Option<f64> {
        None
    }

    /// The other way. Only those numbers are asked.
    fn of_float(_float: f64) -> Self {
        Self::undefined()
    }

    /// Squaring leaves a float an error of about its logarithm's size, so one that is too large or too small becomes a
    /// bound in the end. Until then it must not overflow.
    fn keep_in_range(&mut self) {}

    fn hide_unsure_digits(&mut self) {}

    /// Whether its [`sign`](Self::sign) is right, after at most so many roundings in a row. Plain floats
    /// cannot tell, and so are never given sums in which terms may cancel.
    fn has_sure_sign(&self, _roundings: f64) -> bool {
        true
    }
}

impl Scalar for WideFloat {
    type Weight = Self;
    type Weights = Floats;
    type Values = Floats;
    const BUDGET: u64 = u64::MAX;

    #[inline(always)]
    fn whole(number: u8) -> Self {
        Self::new(number.into())
    }

    fn undefined() -> Self {
        Self::new(f64::NAN)
    }

    fn whole_weight(number: u8, _setting: u32) -> Self {
        Self::whole(number)
    }

    fn weight_of(number: Rational, _setting: u32) -> Self {
        Self::from_rational(&number)
    }

    #[inline(always)]
    fn chance_of(outcome: &impl Numbers, _setting: u32) -> Self {
        outcome.chance()
    }

    #[inline(always)]
    fn amount_of(outcome: &(impl Numbers + ?Sized), _setting: u32) -> Self {
        outcome.amount()
    }

    #[inline(always)]
    fn weighing_cost(_weight: &Self) -> u64 {
        0
    }

    /// By Kahan's method, since a million outcomes of one move may lead to one state.
    #[inline(always)]
    fn add_weight(sum: &mut Self, weight: Self) -> u64 {
        sum.accumulate(weight);
        3
    }

    #[inline(always)]
    fn add(&mut self, term: &Self) -> u64 {
        self.accumulate(*term);
        3
    }

    #[inline(always)]
    fn add_weighted(&mut self, value: &Self, weight: &Self) -> u64 {
        self.accumulate_product(value, weight);
        6
    }

    #[inline(always)]
    fn add_product(&mut self, a: &Self, b: &Self) -> u64 {
        self.accumulate_product(a, b);
        6
    }

    fn inverse(&self) -> Self {
        Self::ONE / *self
    }

    fn negated(&self) -> Self {
        -*self
    }

    fn times_infinity(&self) -> Self {
        *self * Self::new(f64::INFINITY)
    }

    fn is_finite(&self) -> bool {
        Self::is_finite(*self)
    }

    fn sign(&self) -> Option<Ordering> {
        Self::sign(*self)
    }

    fn as_float(&self) -> Option<f64> {
        Some(self.to_f64()).filter(|float| float.is_normal() || Self::is_zero(*self))
    }

    fn keep_in_range(&mut self) {
        *self = self.kept_in_range();
    }

    fn hide_unsure_digits(&mut self) {
        *self = self.or_bound();
    }

    #[inline(always)]
    fn of_float(float: f64) -> Self {
        Self::new(float)
    }
}

impl Scalar for ExactNumber {
    type Weight = Self;
    type Weights = Vec<Self>;
    type Values = Vec<Self>;
    const BUDGET: u64 = heatwalk_base::limits::EXACT_WORK;

    fn whole(number: u8) -> Self {
        Self::whole(number)
    }

    fn undefined() -> Self {
        Self::undefined()
    }

    fn whole_weight(number: u8, _setting: u32) -> Self {
        Self::whole(number)
    }

    fn weight_of(number: Rational, _setting: u32) -> Self {
        number.into()
    }

    fn chance_of(outcome: &impl Numbers, _setting: u32) -> Self {
        outcome.exact_chance().into()
    }

    fn amount_of(outcome: &(impl Numbers + ?Sized), _setting: u32) -> Self {
        outcome.exact_amount().into()
    }

    fn weighing_cost(weight: &Self) -> u64 {
        1_500 + weight.reducing_cost() as u64
    }

    fn add_weight(sum: &mut Self, weight: Self) -> u64 {
        sum.add(weight)
    }

    fn add(&mut self, term: &Self) -> u64 {
        self.add(term.clone())
    }

    fn add_weighted(&mut self, value: &Self, weight: &Self) -> u64 {
        self.add_product(value, weight)
    }

    fn add_product(&mut self, a: &Self, b: &Self) -> u64 {
        if a.bits() > heatwalk_base::limits::EXACT_BITS {
            // Values this long are refused, by way of the budget.
            return Self::BUDGET + 1;
        }
        let multiplying = 150 + (1 + a.bits() / 64) * (1 + b.bits() / 64) * 6;
        multiplying + self.add(a.times(b))
    }

    fn reduce(&mut self) -> u64 {
        let cost = self.reducing_cost() as u64;
        *self = self.reduced();
        cost
    }

    fn inverse(&self) -> Self {
        self.inverse()
    }

    fn negated(&self) -> Self {
        self.negated()
    }

    fn times_infinity(&self) -> Self {
        self.times_infinity()
    }

    fn is_finite(&self) -> bool {
        self.is_defined()
    }

    fn sign(&self) -> Option<Ordering> {
        self.compare(&Self::whole(0))
    }
}

impl Scalar for Residue {
    type Weight = Self;
    type Weights = Vec<Self>;
    type Values = Vec<Self>;
    const BUDGET: u64 = u64::MAX;

    #[inline(always)]
    fn whole(number: u8) -> Self {
        Self::new(number.into(), 0)
    }

    fn undefined() -> Self {
        Self::UNDEFINED
    }

    fn whole_weight(number: u8, prime: u32) -> Self {
        Self::new(number.into(), prime)
    }

    fn weight_of(number: Rational, prime: u32) -> Self {
        Self::of_fraction(number.numer(), number.denom(), prime)
    }

    fn chance_of(outcome: &impl Numbers, prime: u32) -> Self {
        let quick = outcome
            .small_chance()
            .map(|(above, below)| Self::new(above, prime).times(Self::new(below, prime).inverse()));
        quick.filter(|residue| residue.is_defined()).unwrap_or_else(|| {
            let chance = outcome.exact_chance();
            Self::of_fraction(chance.numer(), chance.denom(), prime)
        })
    }

    fn amount_of(outcome: &(impl Numbers + ?Sized), prime: u32) -> Self {
        let amount = outcome.exact_amount();
        Self::of_fraction(amount.numer(), amount.denom(), prime)
    }

    fn weighing_cost(_weight: &Self) -> u64 {
        100
    }

    fn add_weight(sum: &mut Self, weight: Self) -> u64 {
        sum.add(&weight)
    }

    #[inline(always)]
    fn add(&mut self, term: &Self) -> u64 {
        *self = self.plus(*term);
        6
    }

    #[inline(always)]
    fn add_weighted(&mut self, value: &Self, weight: &Self) -> u64 {
        self.add_product(value, weight)
    }

    #[inline(always)]
    fn add_product(&mut self, a: &Self, b: &Self) -> u64 {
        *self = self.plus(a.times(*b));
        12
    }

    fn inverse(&self) -> Self {
        Self::inverse(*self)
    }

    fn negated(&self) -> Self {
        self.times(Self::new(-1, 0))
    }

    fn times_infinity(&self) -> Self {
        Self::UNDEFINED
    }

    fn is_finite(&self) -> bool {
        self.is_defined()
    }

    fn sign(&self) -> Option<Ordering> {
        Self::is_zero(*self).then_some(Ordering::Equal)
    }
}
