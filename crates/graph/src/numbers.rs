//! An outcome's chance and amount, in whichever form a kind of number is made from.

use heatwalk_base::number::{Rational, WideFloat};
use heatwalk_process::rules::ShortOutcome;

use super::{Outcome, Rules};

/// See the methods of [`Rules`] with the same names.
pub(crate) trait Numbers {
    fn chance(&self) -> WideFloat;

    fn small_chance(&self) -> Option<(i64, i64)>;

    fn exact_chance(&self) -> Rational;

    fn amount(&self) -> WideFloat;

    fn exact_amount(&self) -> Rational;

    /// None if it is just one way through the draws.
    fn merged_ways(&self) -> Option<Rational>;
}

/// The outcome that the rules gave last.
pub(crate) struct Last<'a>(pub &'a Outcome, pub &'a dyn Rules);

impl Numbers for Last<'_> {
    #[inline(always)]
    fn chance(&self) -> WideFloat {
        self.0.wide_chance(self.1)
    }

    fn small_chance(&self) -> Option<(i64, i64)> {
        self.1.small_chance()
    }

    fn exact_chance(&self) -> Rational {
        self.1.exact_chance()
    }

    #[inline(always)]
    fn amount(&self) -> WideFloat {
        self.0.amount
    }

    fn exact_amount(&self) -> Rational {
        self.1.exact_amount()
    }

    /// Exploring has refused an outcome whose ways are endless.
    fn merged_ways(&self) -> Option<Rational> {
        let ways = || Rational::from_integer(self.1.ways().unwrap_or_default().into());
        self.1.is_merged().then(ways)
    }
}

impl Numbers for ShortOutcome {
    #[inline(always)]
    fn chance(&self) -> WideFloat {
        WideFloat::of_ratio(self.chance)
    }

    fn small_chance(&self) -> Option<(i64, i64)> {
        Some(self.fraction)
    }

    fn exact_chance(&self) -> Rational {
        Rational::new(self.fraction.0.into(), self.fraction.1.into())
    }

    #[inline(always)]
    fn amount(&self) -> WideFloat {
        self.float_amount()
    }

    fn exact_amount(&self) -> Rational {
        Rational::new_raw(self.amount.0.into(), self.amount.1.into())
    }

    fn merged_ways(&self) -> Option<Rational> {
        (self.ways > 1).then(|| Rational::from_integer(self.ways.into()))
    }
}
