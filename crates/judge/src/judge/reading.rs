//! An input as people paste it: with any separators, with LeetCode's names and brackets, or under a sample's title.

use heatwalk_base::{Error, Result, limits, work::spend};
use heatwalk_process::scene::text::{long_integer, pieces, plain};
use heatwalk_python::Drawn;

use super::{
    Case, Judge, errors,
    format::{Field, Format, Source},
    values::{Value, Values},
};

/// What may stand between two numbers, besides spaces and brackets.
const SEPARATORS: &str = ",;|\"";

/// With `may_lack_count`, cases of any format may come without their number, as in a problem's own file.
pub(super) async fn cases(
    judge: &Judge,
    format: &Format,
    input: &str,
    may_lack_count: bool,
) -> Result<Vec<Case>> {
    let body = body(&plain(input));
    spend(50 * body.len()).await;
    let spaced =
        body.replace(['[', '(', '{'], " [ ").replace([']', ')', '}'], " ] ").replace('=', " = ");
    let words = spaced.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c));
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.contains(&"=") {
        words = in_order(judge, format, &words)?;
    }
    spend(50 * body.len()).await;
    let mut reader = Reader { judge, format, words: &words, draws: Vec::new() };
    // A count leaves its line with a number of words that is no multiple of a case's.
    let lacks_count = format.width().is_some_and(|width| {
        width > 1
            && !words.is_empty()
            && body.lines().all(|line| pieces(line, SEPARATORS).len().is_multiple_of(width))
    });
    let count = match judge.file().cases {
        _ if may_lack_count => None,
        Some(_) if lacks_count => None,
        Some(most) => Some(reader.count(most)?),
        None => Some(1),
    };
    let mut cases = Vec::new();
    while count.map_or(cases.is_empty() || reader.has_more(), |count| cases.len() < count) {
        let values = format.case(&mut reader)?;
        let draws =
            Some(std::mem::take(&mut reader.draws)).filter(|_| judge.file().example.is_none());
        let case = Case::of_values(judge, values, draws)?;
        spend(1_000 * case.text.len()).await;
        cases.push(case);
    }
    match cases.last() {
        Some(last) if reader.has_more() => Err(reader.left_over(&last.values)),
        _ => Ok(cases),
    }
}

/// The input without what is copied along with a sample: titles above it, a label before it and
/// the expected output after it.
fn body(input: &str) -> String {
    let mut lines = Vec::new();
    for line in input.split('\n').map(str::trim).filter(|line| !line.is_empty()) {
        if !lines.is_empty() && (line.contains("output") || line.contains("출력")) {
            break;
        }
        match line.split_once(':') {
            Some((label, rest)) if is_title(label) => lines.push(rest),
            _ => lines.push(line),
        }
    }
    let first = lines.iter().position(|line| !line.is_empty() && !is_title(line)).unwrap_or(0);
    lines[first..].join("\n")
}

fn is_title(line: &str) -> bool {
    let starts_as_data =
        |word: &&str| word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    !line.contains(['=', '[']) && !pieces(line, SEPARATORS).first().is_some_and(starts_as_data)
}

/// From `name = value` for each field, in any order, to the values in the fields' order.
fn in_order<'a>(judge: &Judge, format: &Format, words: &[&'a str]) -> Result<Vec<&'a str>> {
    let starts = Vec::from_iter((1..words.len()).filter(|&at| words[at] == "=").map(|at| at - 1));
    let ends = starts.iter().copied().skip(1).chain([words.len()]);
    let mut named = Vec::from_iter(
        starts.iter().zip(ends).map(|(&from, to)| (words[from], &words[(from + 2).min(to)..to])),
    );
    let mut values = Vec::new();
    for Field { name, lengths, .. } in format.fields() {
        let is_it = |(typed, _): &(&str, _)| {
            typed.eq_ignore_ascii_case(name) || judge.file().other_names.get(*typed) == Some(name)
        };
        let found =
            named.iter().position(is_it).map(|at| named.remove(at).1).filter(|own| !own.is_empty());
        let value = found.ok_or_else(|| errors::missing(name, &format.summary()))?;
        if lengths.is_empty() && value.iter().filter(|word| !is_bracket(word)).count() > 1 {
            return Err(errors::at_field(name, &value.join(" "), errors::not_number(false)));
        }
        let needs_brackets = lengths.len() == 1 && value[0] != "[";
        values.extend(
            needs_brackets.then_some("[").iter().chain(value).chain(&needs_brackets.then_some("]")),
        );
    }
    let unnamed = words[..starts.first().copied().unwrap_or(words.len())]
        .iter()
        .find(|word| !is_bracket(word));
    match named.first().map(|own| &own.0).or(unnamed) {
        Some(name) => Err(errors::unknown_name(name, &format.summary())),
        None => Ok(values),
    }
}

fn is_bracket(word: &str) -> bool {
    matches!(word, "[" | "]")
}

struct Reader<'a> {
    judge: &'a Judge,
    format: &'a Format,
    /// Those that have not been read.
    words: &'a [&'a str],
    /// The draws that would make the case.
    draws: Vec<Drawn>,
}

impl<'a> Reader<'a> {
    fn numbers(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.words.iter().copied().filter(|word| !is_bracket(word))
    }

    fn has_more(&self) -> bool {
        self.numbers().next().is_some()
    }

    fn word(&mut self, field: &str) -> Result<&'a str> {
        let at = self.words.iter().position(|word| !is_bracket(word));
        let at = at.ok_or_else(|| errors::missing(field, &self.judge.summary()))?;
        let word = self.words[at];
        self.words = &self.words[at + 1..];
        Ok(word)
    }

    fn count(&mut self, most: u32) -> Result<usize> {
        let most = if self.judge.file().answers_past_bounds {
            limits::CHARACTERS as i64
        } else {
            most.into()
        };
        let word = self.word("cases")?;
        let refuse = |text| errors::at_field("cases", word, text);
        match long_integer(word).ok_or_else(|| refuse(errors::not_number(true)))? {
            count if (1..=most).contains(&count) => Ok(count as usize),
            _ => Err(refuse(errors::out_of_bounds(&Value::Whole(1), &Value::Whole(most)))),
        }
    }

    /// How many items the list in brackets has that begins here, if one does.
    fn bracketed(&mut self) -> Option<usize> {
        let open =
            self.words.iter().position(|word| *word != "]").filter(|&at| self.words[at] == "[")?;
        self.words = &self.words[open + 1..];
        let (mut depth, mut count) = (0, 0);
        for &word in self.words {
            count += usize::from(depth == 0 && word != "]");
            depth += i32::from(word == "[") - i32::from(word == "]");
            if depth < 0 {
                break;
            }
        }
        Some(count)
    }

    fn left_over(&self, values: &Values) -> Error {
        let last = self.format.fields().last();
        match values.0.last().zip(last) {
            Some(((name, Value::List(items)), field)) if field.lengths.len() == 1 => {
                let wanted = items.len() as i64;
                errors::wrong_length(name, items.len() + self.numbers().count(), wanted, wanted)
            }
            _ => {
                let rest = Vec::from_iter(self.numbers().take(30)).join(" ");
                errors::left_over(last.map_or("", |own| &own.name), &rest, &self.judge.summary())
            }
        }
    }

    fn note_draw(&mut self, value: i64, [first, last]: [i64; 2], is_chance: bool) {
        self.draws.push(Drawn {
            value: value.abs_diff(first),
            last: last.abs_diff(first),
            is_chance,
        });
    }
}

impl Source for Reader<'_> {
    fn number(&mut self, field: &Field, ends: &[Value; 2]) -> Result<Value> {
        let word = self.word(&field.name)?;
        let value = match field.places {
            0 => long_integer(if field.is_percent { word.trim_end_matches('%') } else { word })
                .map(Value::Whole),
            _ => Value::decimal(word),
        };
        let refuse = |text| errors::at_field(&field.name, word, text);
        let value = value.ok_or_else(|| refuse(errors::not_number(field.places == 0)))?;
        let (least, most) =
            if ends[1].is_below(&ends[0]) { (&ends[1], &ends[0]) } else { (&ends[0], &ends[1]) };
        if (value.is_below(least) || most.is_below(&value))
            && !self.judge.file().answers_past_bounds
        {
            return Err(refuse(errors::out_of_bounds(least, most)));
        }
        self.note_draw(
            value.units(field.places),
            ends.each_ref().map(|end| end.units(field.places)),
            field.is_chance(),
        );
        Ok(value)
    }

    fn length(&mut self, field: &Field, depth: usize, [least, most]: [i64; 2]) -> Result<usize> {
        let found = self.bracketed().unwrap_or_else(|| match (least == most, depth) {
            (true, 1) => self.numbers().take(least.max(0) as usize).count(),
            (true, _) => least.clamp(0, limits::CHARACTERS as i64) as usize,
            // With no brackets, it has all but one number for each later field.
            (false, _) => {
                let later =
                    self.format.fields().skip_while(|own| own.name != field.name).count() - 1;
                self.numbers().count().saturating_sub(later)
            }
        });
        if !(least..=most).contains(&(found as i64)) {
            return Err(errors::wrong_length(&field.name, found, least, most));
        }
        if least != most {
            self.note_draw(found as i64, [least, most], false);
        }
        Ok(found)
    }

    fn check(&mut self, values: &Values) -> Result<()> {
        self.judge.check_rules(values)
    }
}
