//! The values of number and string literals.

use heatwalk_base::{Excerpt, number::Rational};
use num_bigint::BigInt;
use num_rational::Ratio;

use super::ast::Number;
use crate::{Excess, Mistake, limits};

/// Each decimal digit is a little more than 3 bits.
const MOST_DIGITS: usize = limits::BITS * 3 / 10;

/// `10_000`, `0x1f`, `0b101`, `0.25` or `1e-3`, exactly.
pub(crate) fn number(written: &str) -> Result<Number, Mistake> {
    let is_float = written.contains(['.', 'e', 'E']) && !written.contains(['x', 'X']);
    Ok(Number { value: value(written)?, is_float })
}

fn value(written: &str) -> Result<Rational, Mistake> {
    let invalid = || Mistake::NotNumber(Excerpt(written).to_string());
    if let Some(value) = short(written) {
        return Ok(value);
    }
    let text = written.to_ascii_lowercase();
    if text.len() > MOST_DIGITS {
        return Err(Excess::Bits.over(limits::BITS));
    }
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(digits) = text.strip_prefix(prefix) {
            let digits = digits.strip_prefix('_').unwrap_or(digits);
            return append_digits(BigInt::ZERO, digits, radix)
                .filter(|_| !digits.is_empty())
                .map(Rational::from_integer)
                .ok_or_else(invalid);
        }
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits =
        append_digits(BigInt::ZERO, whole, 10).and_then(|sum| append_digits(sum, places, 10));
    let digits = digits.ok_or_else(invalid)?;
    // Python refuses `07`, which other languages read as octal.
    if whole == text && whole.starts_with('0') && digits != BigInt::ZERO {
        return Err(invalid());
    }
    if exponent.trim_start_matches(['+', '-']).split('_').any(str::is_empty) {
        return Err(invalid());
    }
    let exponent: i64 = exponent.replace('_', "").parse::<i32>().map_err(|_| invalid())?.into();
    if digits == BigInt::ZERO {
        return Ok(digits.into());
    }
    let shift = exponent - places.bytes().filter(u8::is_ascii_digit).count() as i64;
    if shift.unsigned_abs() > MOST_DIGITS as u64 {
        return Err(Excess::Bits.over(limits::BITS));
    }
    let power = BigInt::from(10).pow(shift.unsigned_abs() as u32);
    Ok(if shift < 0 {
        Rational::new(digits, power)
    } else {
        Rational::from_integer(digits * power)
    })
}

/// A few plain digits, with or without a point. A judge's input becomes thousands of these, and long arithmetic is slow.
fn short(written: &str) -> Option<Rational> {
    let (whole, places) = written.split_once('.').unwrap_or((written, ""));
    if written.len() > 9 || whole.is_empty() || whole.len() > 1 && whole.starts_with('0') {
        return None;
    }
    let append = |number: u32, digit: char| Some(10 * number + digit.to_digit(10)?);
    let digits = whole.chars().chain(places.chars()).try_fold(0, append)?;
    let (above, below) = Ratio::new(digits, 10u32.pow(places.len() as u32)).into_raw();
    Some(Rational::new_raw(above.into(), below.into()))
}

/// None unless they are all digits, with single underscores between them.
pub(crate) fn append_digits(mut number: BigInt, digits: &str, radix: u32) -> Option<BigInt> {
    if !digits.is_empty() && digits.split('_').any(str::is_empty) {
        return None;
    }
    for digit in digits.chars().filter(|&c| c != '_') {
        number = number * radix + digit.to_digit(radix)?;
    }
    Some(number)
}

/// What an escape in a string stands for, and how many of the characters after its backslash belong
/// to it. None if it is malformed or names a character, as `\N{…}` does.
pub(super) fn escape(after: &[char]) -> Option<(Option<char>, usize)> {
    let code = |digits: &[char], radix| {
        let add = |code: u32, digit: &char| Some(code * radix + digit.to_digit(radix)?);
        char::from_u32(digits.iter().try_fold(0, add)?)
    };
    let hexadecimal = |count: usize| Some((Some(code(after.get(1..=count)?, 16)?), count + 1));
    let meaning = match *after.first()? {
        '\n' => return Some((None, 1)),
        'x' => return hexadecimal(2),
        'u' => return hexadecimal(4),
        'U' => return hexadecimal(8),
        'N' => return None,
        '0'..='7' => {
            let count = after.iter().take(3).take_while(|digit| digit.is_digit(8)).count();
            return Some((code(&after[..count], 8), count));
        }
        'a' => '\x07',
        'b' => '\x08',
        'f' => '\x0c',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'v' => '\x0b',
        itself @ ('\\' | '\'' | '"') => itself,
        _ => return Some((Some('\\'), 0)),
    };
    Some((Some(meaning), 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_in_lowest_terms_on_either_side_of_the_short_ones() {
        for (written, fraction) in [
            ("0", "0"),
            ("0.00", "0"),
            ("7.", "7"),
            (".5", "1/2"),
            ("00.50", "1/2"),
            ("0.51", "51/100"),
            ("0.1250000", "1/8"),
            ("0.12500000", "1/8"),
            ("999999999", "999999999"),
            ("9999999999", "9999999999"),
            ("1_0", "10"),
            ("2.5e1", "25"),
        ] {
            assert_eq!(value(written).ok().map(|own| own.to_string()).as_deref(), Some(fraction));
        }
        assert!(["07", "1.2.3", "1x"].iter().all(|written| value(written).is_err()));
    }
}
