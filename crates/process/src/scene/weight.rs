//! Weights and chances, read as rationals so that `0.1` is exactly 1/10.

use heatwalk_base::{Quantity, Reason, limits};
use num_integer::Integer;

use super::text::{Parsed, pieces};

const CEILING: u128 = 10u128.pow(limits::DIGITS);

/// A number that is not negative.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ratio {
    pub numerator: u128,
    pub denominator: u128,
}

impl Ratio {
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    fn over(self, other: Self) -> Parsed<Self> {
        let (numerator, denominator) =
            (times(self.numerator, other.denominator)?, times(self.denominator, other.numerator)?);
        let common = numerator.gcd(&denominator);
        Ok(Self { numerator: numerator / common, denominator: denominator / common })
    }
}

fn within(number: Option<u128>) -> Parsed<u128> {
    number.filter(|&n| n <= CEILING).ok_or(Quantity::Digits.over(limits::DIGITS.into()))
}

fn times(a: u128, b: u128) -> Parsed<u128> {
    within(a.checked_mul(b))
}

/// `3`, `0.25`, `.5` or `1e-7`.
pub(crate) fn decimal(text: &str) -> Parsed<Ratio> {
    let is_digits = |text: &str| text.bytes().all(|b| b.is_ascii_digit());
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let size = exponent.strip_prefix(['-', '+']).unwrap_or(exponent);
    if ![whole, places, size].into_iter().all(is_digits)
        || size.is_empty()
        || whole.len() + places.len() == 0
    {
        return Err(Reason::NotWeight { item: text.to_owned() });
    }
    let places = places.trim_end_matches('0');
    let mut numerator = 0;
    for digit in whole.bytes().chain(places.bytes()) {
        numerator = within(Some(numerator * 10 + u128::from(digit - b'0')))?;
    }
    let shift = exponent.parse().unwrap_or(i32::MAX).saturating_sub(places.len() as i32);
    let power = within(10u128.checked_pow(shift.unsigned_abs()))?;
    Ok(if shift < 0 {
        Ratio { numerator, denominator: power }
    } else {
        Ratio { numerator: times(numerator, power)?, denominator: 1 }
    })
}

/// A decimal, a percent or a fraction.
pub(crate) fn weight(text: &str) -> Parsed<Ratio> {
    let (numerator, denominator) = match text.trim().strip_suffix('%') {
        Some(percent) => (percent, "100"),
        None => text.split_once('/').unwrap_or((text, "1")),
    };
    let part = |part: &str| decimal(part.trim().trim_start_matches('+'));
    match (part(numerator), part(denominator)) {
        (Ok(numerator), Ok(denominator)) if denominator.numerator > 0 => {
            numerator.over(denominator)
        }
        (Err(over @ Reason::Over { .. }), _) | (_, Err(over @ Reason::Over { .. })) => Err(over),
        _ => Err(Reason::NotWeight { item: text.trim().to_owned() }),
    }
}

/// A weight from 0 to 1.
pub(crate) fn chance(text: &str) -> Parsed<Ratio> {
    match weight(text) {
        Ok(chance) if chance.numerator <= chance.denominator => Ok(chance),
        Err(over @ Reason::Over { .. }) => Err(over),
        _ => Err(Reason::NotChance),
    }
}

/// The robot's four weights.
pub(crate) fn odds(text: &str) -> Parsed<[u128; 4]> {
    let text = text.replace(" %", "%").replace(" / ", "/");
    let pieces = pieces(&text, ",;:");
    if pieces.len() != 4 {
        return Err(Reason::NotOdds);
    }
    let weights: Vec<Ratio> = pieces.into_iter().map(weight).collect::<Parsed<_>>()?;
    lowest_terms(&weights)?.try_into().map_err(|_| Reason::NotOdds)
}

/// The robot's four weights from whole numbers, in lowest terms.
pub(crate) fn whole_odds(weights: [u128; 4]) -> Parsed<[u128; 4]> {
    let weights = weights.map(|numerator| Ratio { numerator, ..Ratio::ONE });
    lowest_terms(&weights)?.try_into().map_err(|_| Reason::NotOdds)
}

/// The least whole numbers in the same proportion.
pub(crate) fn lowest_terms(weights: &[Ratio]) -> Parsed<Vec<u128>> {
    let mut denominator = 1;
    for weight in weights {
        denominator =
            times(denominator / denominator.gcd(&weight.denominator), weight.denominator)?;
    }
    let scaled =
        weights.iter().map(|weight| times(weight.numerator, denominator / weight.denominator));
    let scaled: Vec<u128> = scaled.collect::<Parsed<_>>()?;
    match scaled.iter().fold(0, |common, weight| weight.gcd(&common)) {
        0 => Err(Reason::AllZero),
        common => Ok(scaled.iter().map(|weight| weight / common).collect()),
    }
}
