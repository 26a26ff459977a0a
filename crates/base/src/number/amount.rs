use super::{ExactNumber, WideFloat};

/// A longer fraction is given up rather than reduced.
const MOST_BITS: u64 = 4_096;

/// A number as an explanation works with it: as a float and, while that is cheap, exactly.
#[derive(Debug, Clone)]
pub struct Amount {
    pub float: WideFloat,
    /// It is a fraction, and need not be in lowest terms.
    pub exact: Option<ExactNumber>,
    /// From a layer that was solved modulo a prime. It serves where the fraction is too long.
    pub residue: Option<u32>,
}

impl From<WideFloat> for Amount {
    fn from(float: WideFloat) -> Self {
        Self::new(float, None)
    }
}

impl From<ExactNumber> for Amount {
    fn from(exact: ExactNumber) -> Self {
        Self::new(exact.to_float(), exact.is_defined().then_some(exact))
    }
}

impl Amount {
    pub fn new(float: WideFloat, exact: Option<ExactNumber>) -> Self {
        Self { float, exact, residue: None }
    }

    pub fn whole(number: u32) -> Self {
        ExactNumber::whole(number).into()
    }

    pub fn is_zero(&self) -> bool {
        self.exact.as_ref().map_or(self.float.is_zero(), ExactNumber::is_zero)
    }

    /// The rough nanoseconds of one sum or product with it.
    pub fn cost(&self) -> usize {
        self.exact.as_ref().map_or(20, ExactNumber::reducing_cost)
    }

    /// With its fraction in lowest terms, or without one that is long.
    pub fn reduced(&self) -> Self {
        let short = self.exact.as_ref().filter(|exact| exact.bits() <= MOST_BITS);
        Self { exact: short.map(ExactNumber::reduced), ..*self }
    }

    pub fn plus(&self, other: &Self) -> Self {
        let sum = self.exact.clone().zip(other.exact.clone()).map(|(mut sum, term)| {
            sum.add(term);
            sum
        });
        Self::new(self.float + other.float, sum.filter(|sum| sum.bits() <= MOST_BITS))
    }

    pub fn times(&self, other: &Self) -> Self {
        let both = self.exact.as_ref().zip(other.exact.as_ref());
        Self::new(self.float * other.float, both.map(|(a, b)| a.times(b)))
    }

    /// Divided by a positive amount.
    pub fn over(&self, other: &Self) -> Self {
        let inverse = other.exact.as_ref().map(ExactNumber::inverse);
        self.times(&Self::new(WideFloat::ONE / other.float, inverse))
    }

    /// One less this.
    pub fn complement(&self) -> Self {
        let negated = Self::new(-self.float, self.exact.as_ref().map(ExactNumber::negated));
        let rest = Self::whole(1).plus(&negated);
        rest.exact.map_or(rest.float.into(), Self::from)
    }

    pub fn residue(&self, prime: u32) -> Option<u32> {
        self.residue.or_else(|| self.exact.as_ref()?.residue(prime))
    }
}
