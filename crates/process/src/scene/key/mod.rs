//! What is known of each key. The parsers' defaults, the command line's flags and help, and
//! `www/engine/key-table.ts` all come from the one table.

mod table;

pub use table::KEYS;
pub use table::*;

use crate::Problem;

/// The keys of a scene, which change its numbers.
pub const SCENE_KEYS: [&str; count(Role::Scene)] = names(Role::Scene);

/// The keys that only change the picture.
pub const PICTURE_KEYS: [&str; count(Role::Picture)] = names(Role::Picture);

/// One row of [`KEYS`].
#[derive(Debug, Clone, Copy)]
pub struct Key {
    /// As an attribute, a URL parameter, a flag and an option.
    pub name: &'static str,
    /// Whether it changes the numbers or the picture.
    pub role: Role,
    /// What kind of value it takes.
    pub kind: Kind,
    /// What leaving it out means, as a user would type it. For `start`, that is with `base=0`.
    pub default: Option<&'static str>,
    /// The template of [`help`](Self::help), which fills in `{choices}`, `{problems}` and
    /// `{default}`.
    #[cfg(not(target_family = "wasm"))]
    help: Option<&'static str>,
    /// What it means, in Markdown, for the TypeScript declarations.
    #[cfg(not(target_family = "wasm"))]
    pub doc: &'static str,
}

/// What a key changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The numbers.
    Scene,
    /// Only how they are shown.
    Picture,
}

/// What kind of value a key takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// One of these words, the default first.
    Choice(&'static [&'static str]),
    /// A number, or text that stands for numbers, such as `3/4` or `4x3`.
    Number,
    /// A cell's two numbers.
    Cell,
    /// A list of weights.
    Weights,
    /// A list of cells, boxes or moves.
    List,
    /// Names with their values: `n=10; start=0, 3`.
    Assignments,
    /// Any other text.
    Text,
    /// It is on when present, and needs no value.
    Switch,
}

impl Key {
    /// Its words, if it has a fixed set of them; else none.
    pub fn choices(&self) -> &'static [&'static str] {
        if let Kind::Choice(words) = self.kind { words } else { &[] }
    }

    /// Whether a problem takes it. Each problem lists its own scene keys.
    pub fn is_for(&self, problem: Problem) -> bool {
        self.role == Role::Picture || problem.keys().contains(&self.name)
    }

    /// The problems that take it, in words: `all`, `not robot` or `knight, walk`.
    pub fn problems(&self) -> String {
        let names = |taken| {
            let problems = Problem::ALL.iter().filter(|&&problem| self.is_for(problem) == taken);
            Vec::from_iter(problems.map(|problem| problem.name()))
        };
        match names(false)[..] {
            [] => "all".to_owned(),
            [other] => format!("not {other}"),
            _ => names(true).join(", "),
        }
    }

    /// Its line in the command line's help. Keys that do nothing there have none.
    #[cfg(not(target_family = "wasm"))]
    pub fn help(&self) -> Option<String> {
        let choices = match self.choices() {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            words => words.concat(),
        };
        let help =
            self.help?.replace("{choices}", &choices).replace("{problems}", &self.problems());
        Some(help.replace("{default}", self.default.unwrap_or_default()))
    }

    /// The TypeScript type of its value as an option.
    pub fn typescript(&self) -> String {
        match self.kind {
            Kind::Choice(words) if words.iter().any(|word| word.parse::<i32>().is_err()) => {
                // `string & {}` takes any spelling, and still lets an editor suggest the words.
                format!("\"{}\" | (string & {{}})", words.join("\" | \""))
            }
            Kind::Choice(_) | Kind::Number => "string | number".to_owned(),
            Kind::Cell => "string | readonly number[]".to_owned(),
            Kind::Weights => "string | readonly (string | number)[]".to_owned(),
            Kind::List => "string | readonly (string | readonly number[])[]".to_owned(),
            Kind::Assignments => "string | Readonly<Record<string, unknown>>".to_owned(),
            Kind::Text | Kind::Switch => "string".to_owned(),
        }
    }
}

const fn count(role: Role) -> usize {
    let (mut count, mut at) = (0, 0);
    while at < KEYS.len() {
        count += (KEYS[at].role as u8 == role as u8) as usize;
        at += 1;
    }
    count
}

const fn names<const N: usize>(role: Role) -> [&'static str; N] {
    let (mut names, mut found, mut at) = ([""; N], 0, 0);
    while at < KEYS.len() {
        if KEYS[at].role as u8 == role as u8 {
            names[found] = KEYS[at].name;
            found += 1;
        }
        at += 1;
    }
    names
}
