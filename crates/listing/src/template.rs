//! The fixed parts of a program, kept as text in sections that begin with `=== name`.
//!
//! A line that begins with `?a !b|` is kept only if the condition `a` holds and `b` does not. `«name»` stands for a part
//! that depends on the scene, or for another section: its lines if it is alone on its own, and else those lines joined
//! with spaces. `$name` is a name that the model does not have, and `@role` at a line's end says what the line does.

use crate::{LineRole, ListedLine};

pub type Lines = Vec<String>;

const ROLES: [(&str, LineRole); 12] = [
    ("start", LineRole::Start),
    ("skip", LineRole::Skip),
    ("keep", LineRole::Keep),
    ("stuck", LineRole::Stuck),
    ("blocked", LineRole::Blocked),
    ("pit", LineRole::Pit),
    ("move", LineRole::Move),
    ("second move", LineRole::SecondMove),
    ("finish", LineRole::Finish),
    ("layer", LineRole::NextLayer),
    ("end", LineRole::End),
    ("map", LineRole::Map),
];
/// Stands before a line's role until the program is whole. No line of code can have it, since strings are escaped.
const ROLE_MARK: &str = "\u{1}";

pub struct Template<'a> {
    pub text: &'static str,
    pub conditions: Vec<&'static str>,
    pub parts: Vec<(&'static str, String)>,
    pub fresh: &'a dyn Fn(&str) -> String,
}

impl Template<'_> {
    pub fn sections(text: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
        text.split("=== ")
            .filter_map(|section| section.split_once("\n"))
            .map(|(name, body)| (name, body.trim_ascii_end()))
    }

    pub fn section(&self, name: &str) -> Lines {
        let mut lines = Lines::new();
        self.write(name, "", &mut lines);
        lines
    }

    fn write(&self, section: &str, outer_indent: &str, lines: &mut Lines) {
        for line in self.kept_lines(section) {
            let code = line.trim_ascii_start();
            let indent = outer_indent.to_owned() + &line[..line.len() - code.len()];
            match code.strip_prefix("«").and_then(|own| own.split_once("»")) {
                Some((inner, "")) => self.write(inner, &indent, lines),
                _ if code.is_empty() => lines.push(String::new()),
                // A line may begin with a part that is empty, such as a type in Python.
                _ => lines
                    .push(indent + self.with_fresh_names(&self.filled(code)).trim_ascii_start()),
            }
        }
    }

    fn kept_lines(&self, section: &str) -> Vec<&'static str> {
        let body = Self::sections(self.text).find(|own| own.0 == section).map_or("", |own| own.1);
        let holds = |name: &str| match name.strip_prefix("!") {
            Some(name) => !self.conditions.contains(&name),
            None => self.conditions.contains(&name),
        };
        let kept =
            |line: &'static str| match line.strip_prefix("?").and_then(|own| own.split_once("|")) {
                Some((conditions, rest)) => conditions.split(" ").all(holds).then_some(rest),
                None => Some(line),
            };
        body.lines().filter_map(kept).collect()
    }

    /// A line of the template, with what each `«name»` stands for.
    fn filled(&self, line: &str) -> String {
        let Some((before, (name, after))) =
            line.split_once("«").and_then(|(before, rest)| Some((before, rest.split_once("»")?)))
        else {
            return line.replace(" @", ROLE_MARK);
        };
        let part = match self.parts.iter().find(|own| own.0 == name) {
            Some((_, part)) => part.clone(),
            None => self.filled(&self.kept_lines(name).join(" ")),
        };
        before.to_owned() + &part + &self.filled(after)
    }

    pub fn with_fresh_names(&self, text: &str) -> String {
        let mut pieces = text.split("$");
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |done, piece| {
            let end =
                piece.bytes().take_while(|own| own.is_ascii_alphabetic() || *own == b'_').count();
            done + &(self.fresh)(&piece[..end]) + &piece[end..]
        })
    }
}

/// With an empty line between each two that are not empty.
pub fn paragraphs(all: impl IntoIterator<Item = Lines>) -> Lines {
    Vec::from_iter(all.into_iter().filter(|own| !own.is_empty())).join(&String::new())
}

pub fn indented(lines: Lines) -> Lines {
    lines.into_iter().map(|line| if line.is_empty() { line } else { format!("  {line}") }).collect()
}

pub(crate) fn with_role(line: String) -> ListedLine {
    match line.split_once(ROLE_MARK) {
        Some((text, name)) => ListedLine {
            text: text.to_owned(),
            role: ROLES.iter().find(|own| own.0 == name).map(|own| own.1),
        },
        None => ListedLine { text: line, role: None },
    }
}
