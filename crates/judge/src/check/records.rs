//! Printouts in which each value has a key: dicts, and the CSV of our own exports.

use heatwalk_base::{Quantity, numeral::Numeral};
use heatwalk_process::Scene;

use super::{
    parse_error::ParseError,
    tokens::{Token, Tokens, normalize},
};

/// Values, each under `width` whole numbers.
#[derive(Default)]
pub(super) struct Records {
    pub width: usize,
    pub keys: Vec<i64>,
    pub numerals: Vec<Numeral>,
}

impl Records {
    pub fn iter(&self) -> impl Iterator<Item = (&[i64], Numeral)> + Clone {
        self.keys.chunks(self.width.max(1)).zip(self.numerals.iter().copied())
    }

    /// None if the key is not of whole numbers, or not as long as the others.
    fn push(&mut self, key: &[Numeral], value: Numeral) -> Option<()> {
        if self.numerals.is_empty() {
            self.width = key.len();
        }
        let is_whole = |part: &Numeral| part.value.fract() == 0.0;
        (key.len() == self.width && self.width > 0 && key.iter().all(is_whole)).then_some(())?;
        self.keys.extend(key.iter().map(|part| part.integer));
        self.numerals.push(value);
        Some(())
    }

    /// Each dict of a text, as Python, JavaScript or Java prints it. None if there is none, or if one
    /// holds anything but numbers.
    pub fn of_dicts(text: &str, most: usize) -> Result<Option<Vec<Self>>, ParseError> {
        if !text.contains('{') {
            return Ok(None);
        }
        if text.matches([':', '=', '{']).count() > most {
            return Err(ParseError { line: 1, reason: Quantity::Numbers.over(most as u64) });
        }
        // In double quotes, a comma would be taken for a decimal point.
        let text = normalize(text).replace(['"', '\n'], " ");
        let dicts = text.split('{').skip(1).map(|rest| Self::of_dict(rest.split_once('}')?.0));
        let dicts: Option<Vec<Self>> = dicts.collect();
        Ok(dicts.filter(|dicts| dicts.iter().any(|dict| dict.width > 0)))
    }

    fn of_dict(body: &str) -> Option<Self> {
        let (mut records, mut key, mut is_value) = (Self::default(), Vec::new(), false);
        for (_, token) in Tokens::new(&format!("[{body}")) {
            match token {
                Token::Number(value) if is_value => {
                    records.push(&key, value)?;
                    (key, is_value) = (Vec::new(), false);
                }
                Token::Number(part) if key.len() < 10 => key.push(part),
                Token::LabelEnd => is_value = true,
                Token::Open | Token::Close if !is_value => {}
                _ => return None,
            }
        }
        key.is_empty().then_some(records)
    }

    /// The records of `step`, or of the first step if it has none. A spreadsheet may have saved them
    /// with other separators. None if the text lacks our header. Residues and decisions are not read.
    pub fn of_csv(text: &str, scene: &Scene, step: u32) -> Result<Option<Self>, ParseError> {
        let names = scene.model().map_or("row col".to_owned(), |model| model.variables().join(" "));
        let (header, width) = (normalize(&format!("step {names} ")), names.split(' ').count());
        let mut lines = (1..).zip(text.lines());
        let is_header = |line: &str| {
            let line = normalize(line);
            let words = line.split([',', ';', ' ', '"']).filter(|word| !word.is_empty());
            let words = Vec::from_iter(words).join(" ");
            let rest = words
                .strip_prefix(&header)
                .map(|rest| rest.trim_end_matches(" decision").trim_end_matches(" residue"));
            matches!(rest, Some("probability" | "value"))
        };
        // A title may stand above it.
        let Some((header_line, titles)) = lines.by_ref().take(5).find(|(_, line)| is_header(line))
        else {
            return Ok(None);
        };
        let own = if scene.is_limit(step) { f64::INFINITY } else { step.into() };
        let (mut records, mut kept_step) = (Self::default(), None);
        let decisions = DecisionColumn::of(titles);
        for (line, text) in lines {
            let text = normalize(decisions.map_or(text, |column| column.cut(text)));
            let number = |(_, token)| if let Token::Number(own) = token { Some(own) } else { None };
            let fields: Option<Vec<Numeral>> =
                Tokens::new(&text).take(width + 4).map(number).collect();
            let fields = fields.ok_or(ParseError::not_table(line))?;
            let Some(step) = fields.first().map(|field| field.value) else { continue };
            if step == own && kept_step != Some(own) {
                (kept_step, records) = (Some(own), Self::default());
            }
            // A state whose score fails has no value.
            if *kept_step.get_or_insert(step) == step && fields.len() != width + 1 {
                let is_whole = (width + 2..=width + 3).contains(&fields.len());
                let pushed = is_whole.then(|| records.push(&fields[1..=width], fields[width + 1]));
                pushed.flatten().ok_or(ParseError::not_table(line))?;
            }
        }
        if records.numerals.is_empty() {
            return Err(ParseError::not_table(header_line));
        }
        Ok(Some(records))
    }
}

/// The last column of a CSV with decisions, which may hold any text.
#[derive(Clone, Copy)]
struct DecisionColumn {
    separator: char,
    /// How many columns come before it.
    place: usize,
}

impl DecisionColumn {
    fn of(header: &str) -> Option<Self> {
        let header = header.to_lowercase();
        let before =
            header.trim_end_matches([',', ';', '\t', ' ', '"']).strip_suffix("decision")?;
        let separator = [',', ';', '\t', ' '].into_iter().find(|&own| before.contains(own))?;
        Some(Self { separator, place: before.matches(separator).count() })
    }

    /// A line without it.
    fn cut(self, line: &str) -> &str {
        let mut is_quoted = false;
        let mut separators = line.char_indices().filter(|&(_, character)| {
            is_quoted ^= character == '"';
            character == self.separator && !is_quoted
        });
        separators.nth(self.place - 1).map_or(line, |(at, _)| &line[..at])
    }
}
