//! The characters that a text may have outside its strings and comments, and what is said of the rest.

use super::advice;
use crate::Mistake;

/// With one kind of line ending, and no byte order mark.
pub(super) fn with_plain_lines(text: &str) -> Vec<char> {
    let mut chars = text.trim_start_matches('\u{feff}').chars().peekable();
    let mut plain = Vec::new();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' => plain.push('\n'),
            _ => plain.push(c),
        }
    }
    plain
}

/// A copy from a web page brings no-break spaces, and a Korean keyboard wide ones.
pub(super) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}' | '\u{3000}')
}

/// The Hangul fillers count as letters, and the empty Braille pattern as a symbol, but all are blank.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}')
}

pub(super) fn is_name_part(c: char) -> bool {
    c == '_' || c.is_ascii_digit() || c.is_alphabetic() && !is_blank(c)
}

/// Other forms of letters, and the letter that each stands for.
const VARIANTS: &str = "ªºℓℎϵϑϱϕ\u{b5}\u{2126}";
const USUAL_FORMS: &str = "aolhεθρφ\u{3bc}\u{3a9}";

/// Python takes the forms of a letter as one in names. These are the forms that keyboards type,
/// and those that a copy from a formula brings.
pub(super) fn in_name(c: char) -> char {
    match c {
        'Ａ'..='Ｚ' | 'ａ'..='ｚ' => narrow(c).unwrap_or(c),
        // Thirteen alphabets, such as the italic and the bold, each of 26 capitals and 26 small letters.
        '\u{1d400}'..='\u{1d6a3}' => match ((u32::from(c) - 0x1d400) % 52) as u8 {
            at @ ..26 => char::from(b'A' + at),
            at => char::from(b'a' + at - 26),
        },
        _ => VARIANTS
            .chars()
            .zip(USUAL_FORMS.chars())
            .find(|pair| pair.0 == c)
            .map_or(c, |pair| pair.1),
    }
}

/// The ASCII character of which this is the full-width form.
fn narrow(c: char) -> Option<char> {
    char::from_u32(u32::from(c).checked_sub(0xfee0)?).filter(char::is_ascii_graphic)
}

/// The mistake of a character with which no token starts.
pub(super) fn stray(c: char) -> Mistake {
    // Rust escapes the characters that have no shape of their own.
    let is_invisible = is_blank(c) || c.is_control() || !c.is_ascii() && c.escape_debug().len() > 1;
    let code = format!("U+{:04X}", u32::from(c));
    let instead = match c {
        char::REPLACEMENT_CHARACTER => return Mistake::Undecodable,
        _ if is_invisible => return Mistake::Invisible(code),
        '“' | '”' | '‘' | '’' => "\"",
        '−' | '–' => "-",
        '×' => "*",
        '÷' => "/",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        _ if c.is_ascii() => return Mistake::Unexpected(c.to_string()),
        _ => return Mistake::Foreign(c, code),
    };
    advice::replace(&c.to_string(), instead)
}
