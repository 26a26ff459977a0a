//! The judges' own input and output.

mod answers;
pub(crate) mod case;

pub use answers::Answers;
use case::TypedCase;
use heatwalk_base::{Quantity, Reason, Result, limits};
use heatwalk_process::{
    Scene,
    scene::{
        choice::{Choice, choices},
        text::{integer, pieces, plain, whole},
    },
};

/// What may stand between two numbers, besides spaces and brackets.
const SEPARATORS: &str = ",;|\"";

/// What else a field is called, as in LeetCode's older statement.
const SHORT_NAMES: [(&str, &str); 3] = [("r", "row"), ("c", "column"), ("col", "column")];

/// The keys of one case's scene.
pub type Case = Vec<(&'static str, String)>;

choices! {
    /// A problem as an online judge poses it.
    Judge {
        /// The knight: `N x y K`, counted from 1.
        Boj15488 = "boj15488",
        /// The knight: `n k row column`, counted from 0, with or without the names.
        Lc688 = "lc688",
        /// The robot: `N E W S N`, in percents.
        Boj1405 = "boj1405",
        /// The snail: the number of cases, which may be left out, then `n m` for each.
        Snail = "snail",
    }
}

/// A number of the input, with the judge's name for it.
#[derive(Clone, Copy)]
struct Field<'a>(&'static str, &'a str);

impl Field<'_> {
    fn whole(self, least: u32, most: u32, quantity: Quantity) -> Result<u32> {
        whole(self.1, least, most, quantity).map_err(|reason| reason.at(self.0, &self.1))
    }

    /// A number that has no meaning outside its range.
    fn within(self, least: u32, most: u32, outside: Reason) -> Result<u32> {
        match integer(self.1) {
            Some(number) if (least as i32..=most as i32).contains(&number) => Ok(number as u32),
            Some(_) => Err(outside.at(self.0, &self.1)),
            None => Err(Reason::NotWhole { least, most }.at(self.0, &self.1)),
        }
    }
}

impl Judge {
    /// The judge with this name.
    pub fn named(name: &str) -> Result<Self> {
        Self::parse(&plain(name)).map_err(|reason| reason.at("judge", &name))
    }

    /// Its name, as [`named`](Self::named) takes it.
    pub fn name(self) -> &'static str {
        self.word()
    }

    /// Reads an input into its cases, each of which is a sound scene.
    pub fn read(self, input: &str) -> Result<Vec<Case>> {
        Ok(self.cases(input)?.into_iter().map(TypedCase::keys).collect())
    }

    /// Reads all of an input, and then builds each case's scene when it is asked for.
    pub fn scenes(self, input: &str) -> Result<impl Iterator<Item = Result<Scene>> + use<>> {
        Ok(self.cases(input)?.into_iter().map(TypedCase::scene))
    }

    /// Reads an input, so that all of its cases can be answered together.
    pub fn answers(self, input: &str) -> Result<Answers> {
        Answers::new(self, &self.cases(input)?)
    }

    pub(crate) fn cases(self, input: &str) -> Result<Vec<TypedCase>> {
        let refuse = |reason: Reason| reason.at("input", &input.trim());
        Quantity::Characters
            .check(input.chars().count() as u64, limits::CHARACTERS as u64)
            .map_err(refuse)?;
        let body = body(&plain(input));
        let words = pieces(&body, SEPARATORS);
        let miscount = |format, wanted, found: usize| {
            refuse(Reason::JudgeCount { format, wanted, found: found as u32 })
        };
        match self {
            Self::Boj15488 => {
                let [n, x, y, k] = fields(["N", "x", "y", "K"], &words)
                    .map_err(|found| miscount("N x y K", 4, found))?;
                Ok(vec![knight(n, k, [x, y], 1)?])
            }
            Self::Lc688 => {
                let found = fields(["n", "k", "row", "column"], &words);
                let [n, k, row, column] =
                    found.map_err(|found| miscount("n k row column", 4, found))?;
                Ok(vec![knight(n, k, [row, column], 0)?])
            }
            Self::Boj1405 => {
                let found = fields(["N", "E", "W", "S", "N"], &words);
                let [n, percents @ ..] = found.map_err(|found| miscount("N E W S N", 5, found))?;
                Ok(vec![robot(n, percents)?])
            }
            Self::Snail => {
                let format = "C, then n m for each case";
                let (count, rest) = words.split_first().ok_or_else(|| miscount(format, 3, 0))?;
                // A count leaves its line with an odd number of words.
                if body.lines().all(|line| pieces(line, SEPARATORS).len().is_multiple_of(2)) {
                    return snails(&words);
                }
                let most = limits::CHARACTERS as u32 / 4;
                let count =
                    Field("C", count).within(1, most, Reason::NotWhole { least: 1, most })?;
                if rest.len() != 2 * count as usize {
                    return Err(miscount(format, 2 * count + 1, words.len()));
                }
                snails(rest)
            }
        }
    }

    /// An answer as the judge wants it: a plain decimal, to 10 places for the snail and to the 14
    /// digits that are free of rounding for the others.
    pub fn write(self, answer: f64) -> String {
        if self == Self::Snail {
            return format!("{answer:.10}");
        }
        let zeros = std::iter::successors(Some(answer * 10.0), |shifted| Some(shifted * 10.0));
        let places = 14 + zeros.take_while(|&shifted| shifted > 0.0 && shifted < 1.0).count();
        let mut text = format!("{answer:.places$}");
        text.truncate(text.trim_end_matches('0').len().max(3));
        text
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
    lines[first..].join("\n").replace('=', " = ")
}

fn is_title(line: &str) -> bool {
    let starts_as_data =
        |word: &&str| word.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c));
    !line.contains('=') && !pieces(line, SEPARATORS).first().is_some_and(starts_as_data)
}

/// The fields in order, or each after its `name =` in any order. Fails with how many there are.
fn fields<'a, const N: usize>(
    names: [&'static str; N],
    words: &[&'a str],
) -> std::result::Result<[Field<'a>; N], usize> {
    let mut values = words.to_vec();
    if words.contains(&"=") {
        let mut named: Vec<&[&str]> = words.chunks(3).collect();
        values.clear();
        for name in names {
            let is_it = |entry: &&[&str]| matches!(entry, [typed, "=", _] if typed.eq_ignore_ascii_case(name) || SHORT_NAMES.contains(&(*typed, name)));
            values.extend(named.iter().position(is_it).map(|at| named.remove(at)[2]));
        }
        if values.len() == N && !named.is_empty() {
            return Err(N + named.len());
        }
    }
    if values.len() != N {
        return Err(values.len());
    }
    Ok(std::array::from_fn(|at| Field(names[at], values[at])))
}

fn knight(side: Field, steps: Field, start: [Field; 2], base: u32) -> Result<TypedCase> {
    let side = side.whole(1, limits::SIDE, Quantity::Side)?;
    let [row, col] = start
        .map(|field| field.within(base, side - 1 + base, Reason::JudgeOffBoard { side, base }));
    let start = [row?, col?];
    let count = steps.whole(0, limits::STEPS, Quantity::Steps)?;
    let case = TypedCase::Knight { side, start, base, steps: count };
    // The board and the steps may each be within their limits, and still be too much work together.
    case.scene().map_err(|error| error.reason.clone().at(steps.0, &steps.1))?;
    Ok(case)
}

fn robot(steps: Field, fields: [Field; 4]) -> Result<TypedCase> {
    let steps = steps.whole(0, limits::AVOIDING_STEPS, Quantity::AvoidingSteps)?;
    let percent = |Field(name, text): Field| {
        Field(name, text.trim_end_matches('%')).within(
            0,
            100,
            Reason::NotWhole { least: 0, most: 100 },
        )
    };
    let [east, west, south, north] = fields.map(percent);
    let (east, west, south, north) = (east?, west?, south?, north?);
    match east + west + south + north {
        100 => Ok(TypedCase::Robot { steps, percents: [east, west, south, north] }),
        sum => {
            let percents = format!("{east} {west} {south} {north}");
            Err(Reason::JudgePercents { sum }.at("E W S N", &percents))
        }
    }
}

fn snails(pairs: &[&str]) -> Result<Vec<TypedCase>> {
    let snail = |pair: &[&str]| {
        Ok(TypedCase::Snail {
            depth: Field("n", pair[0]).whole(1, limits::DEPTH, Quantity::Metres)?,
            days: Field("m", pair[1]).whole(0, limits::STEPS, Quantity::Steps)?,
        })
    };
    pairs.chunks(2).map(snail).collect()
}
