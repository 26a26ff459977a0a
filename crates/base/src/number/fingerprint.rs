//! A fraction modulo two large primes, which tells an exact 0 from a number that is only tiny.

use super::{Rational, Residue};

/// They have no special form and no judge uses them, so that a model's numbers do not meet them. A
/// fraction other than 0 has both in its numerator about once in 10^18 times.
const PRIMES: [u32; 2] = [2_038_074_743, 1_999_999_973];

#[derive(Debug, Clone, Copy)]
pub struct Fingerprint([Residue; 2]);

impl Fingerprint {
    pub const UNDEFINED: Self = Self([Residue::UNDEFINED; 2]);

    #[inline(always)]
    pub fn whole(number: i64) -> Self {
        Self([Residue::new(number, PRIMES[0]), Residue::new(number, PRIMES[1])])
    }

    pub fn of_fraction(numerator: i64, denominator: i64) -> Self {
        Self::whole(numerator).times(Self::whole(denominator).inverse())
    }

    pub fn from_rational(number: &Rational) -> Self {
        Self(PRIMES.map(|prime| Residue::of_fraction(number.numer(), number.denom(), prime)))
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self([self.0[0].plus(other.0[0]), self.0[1].plus(other.0[1])])
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self([self.0[0].times(other.0[0]), self.0[1].times(other.0[1])])
    }

    pub fn inverse(self) -> Self {
        Self(self.0.map(Residue::inverse))
    }

    pub fn negated(self) -> Self {
        self.times(Self::whole(-1))
    }

    /// If one prime has divided a denominator on the way, the other decides.
    pub fn is_zero(self) -> bool {
        let allows = |residue: Residue| residue.is_zero() || !residue.is_defined();
        let [first, second] = self.0;
        first.is_zero() && allows(second) || second.is_zero() && allows(first)
    }
}
