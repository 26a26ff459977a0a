//! Numbers for values that are not chances: they may be negative, or beyond the range of `f64`.

mod double;
mod exact;
mod fingerprint;
mod long;
mod residue;
mod wide;

pub(crate) use double::DoubleFloat;
pub use exact::ExactNumber;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use long::LongFloat;
pub(crate) use residue::{Residue, is_prime};
pub(crate) use wide::PackedFloat;
pub use wide::{Decimal, WideFloat};

/// An exact number of any size, in lowest terms.
pub(crate) type Rational = num_rational::Ratio<num_bigint::BigInt>;
