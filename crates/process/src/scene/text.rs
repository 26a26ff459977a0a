//! Values as people type them.

use heatwalk_base::{Quantity, Reason};

pub type Parsed<T> = Result<T, Reason>;

/// The text in lower case, with ASCII for the full-width signs, dashes and spaces that input
/// methods and word processors put in.
pub fn plain(text: &str) -> String {
    let ascii = |c: char| match c {
        '\u{feff}' | '\u{200b}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '−' | '–' => Some('-'),
        '×' => Some('x'),
        '\r' | '\n' => Some('\n'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(ascii).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether [plain] text stands for no end.
pub fn is_infinity(text: &str) -> bool {
    matches!(text.trim(), "inf" | "infinity" | "∞")
}

/// The entries of a list. Spaces, `;` and brackets separate them, except next to a sign that joins
/// two numbers, such as `,` or `..`: `(0, 0), (2, 3) .. (2, 7)` has two entries.
pub fn entries(text: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    let (mut separated, mut closed, mut joining) = (true, false, false);
    for c in text.chars() {
        match c {
            ';' => (separated, joining) = (true, false),
            ')' | ']' => (separated, closed) = (true, true),
            ',' if closed => {}
            ' ' | '\n' | '(' | '[' => separated = true,
            _ => {
                let joins = matches!(c, ',' | ':' | '/' | '%' | '.');
                match entries.last_mut() {
                    Some(last) if !separated || joining || joins && joins_to(last, c) => {
                        last.push(c)
                    }
                    _ => entries.push(c.into()),
                }
                joining = joins
                    && c != '%'
                    && (c != '.' || entries.last().is_some_and(|e| e.ends_with("..")));
                (separated, closed) = (false, false);
            }
        }
    }
    entries
}

/// Whether a sign after a space continues the last entry. A dot does so only after a cell, as part
/// of `..`; anywhere else it begins a decimal.
fn joins_to(last: &str, sign: char) -> bool {
    sign != '.' || last.contains(',')
}

/// The pieces between any of the signs or spaces, without brackets.
pub fn pieces<'a>(text: &'a str, signs: &str) -> Vec<&'a str> {
    let separates = |c| signs.contains(c) || matches!(c, ' ' | '\n' | '(' | ')' | '[' | ']');
    text.split(separates).filter(|piece| !piece.is_empty()).collect()
}

/// A whole number, saturating far above every limit so that huge ones are too large, not invalid.
pub fn integer(text: &str) -> Option<i32> {
    long_integer(text).map(|number| number.clamp(-1_000_000_000, 1_000_000_000) as i32)
}

/// The same for one that may have 18 digits.
pub fn long_integer(text: &str) -> Option<i64> {
    const HUGE: i64 = i64::MAX;
    let text = text.trim();
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if digits.bytes().all(|b| b.is_ascii_digit()) && !digits.is_empty() {
        return Some(sign * digits.parse().unwrap_or(HUGE));
    }
    // JavaScript writes 1e21, and spreadsheets write 8.0.
    match super::weight::decimal(digits) {
        Ok(number) if number.numerator % number.denominator == 0 => {
            Some(sign * (number.numerator / number.denominator).min(HUGE as u128) as i64)
        }
        Err(Reason::Over { .. }) if !digits.contains('-') && !digits.contains('.') => {
            Some(sign * HUGE)
        }
        _ => None,
    }
}

/// A whole number from `least` up to a limit.
pub fn whole(text: &str, least: u32, most: u32, quantity: Quantity) -> Parsed<u32> {
    let number = integer(text).filter(|&n| n >= least as i32);
    let number = number.ok_or(Reason::NotWhole { least, most })?;
    quantity.check(number as u64, most.into())?;
    Ok(number as u32)
}

/// Two whole numbers.
pub fn pair(text: &str) -> Option<(i32, i32)> {
    match pieces(text, ",;")[..] {
        [first, second] => Some((integer(first)?, integer(second)?)),
        _ => None,
    }
}
