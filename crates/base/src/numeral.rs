//! A number as someone wrote it: its value, and how many digits it shows.

/// Unlike a weight, it may have any sign, size and length, and is kept as a float.
#[derive(Debug, Clone, Copy)]
pub struct Numeral {
    pub value: f64,
    /// Its whole part, which keeps every digit even above 2^53.
    pub integer: i64,
    /// What its last digit is worth. A fraction claims to be exact, and has 0.
    pub place: f64,
    /// The power of ten above its first digit that is not 0; without one, 0.
    pub magnitude: f64,
    /// Whether it is written as `3`, `3.` or `3.0`: as programs write what they have not rounded.
    pub whole: bool,
    /// Whether there is no number at all: `None` was printed, or a dict lacks the key. Its value is then 0.
    pub absent: bool,
}

impl Numeral {
    pub const ABSENT: Self = Self { absent: true, ..Self::exactly(0.0) };

    pub const fn exactly(value: f64) -> Self {
        Self {
            value,
            integer: value as i64,
            place: 0.0,
            magnitude: 0.0,
            whole: true,
            absent: false,
        }
    }

    /// Whether it is what only an empty place of a memo has.
    pub fn is_unset(&self) -> bool {
        self.absent || self.value == -1.0
    }

    /// Reads a decimal, a percent or a fraction from text in lower-case ASCII.
    pub fn read(text: &str) -> Option<Self> {
        let percent = text.strip_suffix('%');
        let fraction = text.split_once('/');
        let (above, below) = fraction.unwrap_or((percent.unwrap_or(text), "1"));
        let above = Digits::read(above)?;
        let below = Digits::read(below).filter(|below| below.value > 0.0)?;
        let shift = above.shift - below.shift - if percent.is_some() { 2 } else { 0 };
        let value = scaled(above.value / below.value, shift);
        Some(Self {
            value,
            integer: text.trim().parse().unwrap_or(value as i64),
            place: if fraction.is_some() { 0.0 } else { scaled(1.0, shift) },
            magnitude: if above.count == 0 { 0.0 } else { scaled(1.0, shift + above.count) },
            whole: above.whole && percent.is_none(),
            absent: false,
        })
    }
}

/// `value × 10^shift`, where `value` is a whole number of `count` digits.
#[derive(Default)]
struct Digits {
    value: f64,
    count: i32,
    shift: i32,
    whole: bool,
}

impl Digits {
    /// Later digits are below the precision of a float.
    const KEPT: i32 = 18;

    fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
        let text = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (mantissa, exponent) = text.split_once('e').unzip();
        let mut digits = Self::default();
        let (mut point, mut any) = (false, false);
        for byte in mantissa.unwrap_or(text).bytes() {
            match byte {
                b'.' if !point => point = true,
                b'0'..=b'9' if digits.count == Self::KEPT => digits.shift += i32::from(!point),
                b'0'..=b'9' => {
                    digits.value = digits.value * 10.0 + f64::from(byte - b'0');
                    digits.count += i32::from(digits.value > 0.0);
                    digits.shift -= i32::from(point);
                    any = true;
                }
                _ => return None,
            }
        }
        digits.whole = exponent.is_none() && (digits.shift == 0 || text.ends_with(".0"));
        digits.shift += exponent.unwrap_or("0").parse::<i32>().ok()?.clamp(-9_999, 9_999);
        digits.value *= sign;
        any.then_some(digits)
    }
}

/// `value × 10^shift`. One multiplication or division keeps short decimals correctly rounded.
fn scaled(value: f64, shift: i32) -> f64 {
    let power = (0..shift.abs().min(309)).fold(1.0, |power, _| power * 10.0);
    if shift < 0 || value == 0.0 { value / power } else { value * power }
}
