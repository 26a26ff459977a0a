//! The kinds of number that values are computed in.

mod amount;
mod double;
mod exact;
mod fingerprint;
mod kind;
mod long;
mod residue;
mod wide;

pub use amount::Amount;
pub use double::DoubleFloat;
pub use exact::ExactNumber;
pub use fingerprint::Fingerprint;
pub use kind::{LEAST_TERM, TINY, ValueKind, clamp_chance};
pub use long::LongFloat;
pub use residue::{Residue, is_prime};
pub use wide::{Decimal, PackedFloat, WideFloat};

/// An exact number of any size, in lowest terms.
pub type Rational = num_rational::Ratio<num_bigint::BigInt>;

/// `2^exponent`, for an exponent in the normal range of `f64`.
pub const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// `floor(log2(value))`, for a normal positive value.
pub fn binary_exponent(value: f64) -> i32 {
    (value.to_bits() >> 52) as i32 - 1023
}
