//! What a learner's program printed for a layer, against the truth.
//!
//! The text is cut into `tokens`, which give each line a `shape`. The `lines` become rows of numbers,
//! and the rows a `table`; dicts and CSV become `records`. A `printout` may hold one layer or many. Each
//! is `placed`: on a board as an `overlay`, and on a model's states as an `indexed` table, which may be
//! `keyed` in several ways. The `comparison` judges its values against the `truth`, by their digits
//! (`rounding`). The `verdict` is that of the best reading. If any value differs, the `diagnosis` tries
//! the usual [bugs](crate::bugs).

mod comparison;
mod diagnosis;
mod indexed;
mod keyed;
mod lines;
mod lone_answer;
mod overlay;
mod parse_error;
mod placed;
mod printout;
mod records;
pub(crate) mod rounding;
mod shape;
mod states;
mod table;
mod thorough;
mod tokens;
mod truth;
mod verdict;

pub use lone_answer::LoneAnswer;
pub(crate) use truth::Truth;

use self::{
    indexed::Indexed,
    lines::Lines,
    overlay::Overlay,
    parse_error::ParseError,
    placed::{Placed, Reading},
    table::Table,
};

pub use crate::bugs::{Cause, Direction};
use heatwalk_base::{Bilingual, Quantity, Reason, Result, bilingual, limits};
use heatwalk_process::{Cell, Run};

use crate::bugs::Finding;

/// The most wrong cells that are listed: all of the judges' largest board.
const MOST_MISSES: usize = 2_500;

/// A wrong cell.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Miss {
    /// Where. It may lie off the board.
    pub cell: Cell,
    /// What the table has.
    pub given: f64,
    /// Whether it has no number there at all. `given` is then 0.
    pub absent: bool,
    /// What the layer has.
    pub truth: f64,
    /// The name of a model's state that the layer has, if the table lists states rather than cells.
    pub state: Option<String>,
    /// What a sentence calls it, such as `(a=1, b=2)`, where `cell` does not say enough.
    pub label: Option<String>,
}

/// How a table compares with a layer.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Check {
    /// The rows of one layer of the table. One row or column with a number for each cell counts as
    /// the board. It is 0 for a table that is too large to be read.
    pub rows: i32,
    /// Its columns.
    pub cols: i32,
    /// How many of its layers were checked.
    pub layers: u32,
    /// The first step that is wrong, or else the one that was asked for. The misses are of this step.
    pub step: u32,
    /// Whether it has a margin round the board. The rest is then about what is inside.
    pub padded: bool,
    /// Whether its numbers were taken as residues modulo the scene's prime. So are the misses' truths.
    pub residues: bool,
    /// How many values were compared, over all the layers. The holes of a memo are not.
    pub checked: u32,
    /// How many cells are wrong.
    pub wrong: u32,
    /// The first of them, row by row.
    pub misses: Vec<Miss>,
    /// Where the text is one number, which is taken as the answer after the step.
    pub answer: Option<LoneAnswer>,
    /// The usual bug that gives exactly this table, if one does.
    #[cfg_attr(
        feature = "boundary",
        serde(rename = "hasCause", serialize_with = "is_some"),
        tsify(type = "boolean")
    )]
    pub cause: Option<Cause>,
    /// What that bug is, and how to mend it. Without a cause, whatever else is known.
    pub advice: Option<Bilingual>,
    /// With [`Cause::Step`], the step whose layer the table is.
    #[cfg_attr(feature = "boundary", serde(skip))]
    pub other_step: Option<u32>,
    /// With [`Cause::Directions`], where the odds of east, west, south and north went.
    #[cfg_attr(feature = "boundary", serde(skip))]
    pub directions: Option<[Direction; 4]>,
}

#[cfg(feature = "boundary")]
fn is_some<S: serde::Serializer>(
    cause: &Option<Cause>,
    to: S,
) -> std::result::Result<S::Ok, S::Error> {
    to.serialize_bool(cause.is_some())
}

impl Check {
    /// Finds the table in pasted text, and compares it with a layer. A text with several layers has
    /// those up to `step` compared. An error's key names the line at fault.
    pub fn of(run: &Run, step: u32, text: &str) -> impl Future<Output = Result<Self>> {
        Self::compare(run, step, text, limits::CHARACTERS)
    }

    /// [`of`](Self::of) for a file, which may be far longer. Reading is not sliced, so this is not for a page.
    pub fn of_file(run: &Run, step: u32, text: &str) -> impl Future<Output = Result<Self>> {
        Self::compare(run, step, text, limits::TABLE_CHARACTERS)
    }

    /// The part of [`of`](Self::of) that is small enough for every page to carry: it reads one plain table of
    /// a board, and names the commonest causes. What it accepts is right, but it rejects some right tables.
    pub async fn of_plain(run: &Run, step: u32, text: &str) -> Result<Self> {
        accept(run, step, text, limits::CHARACTERS).await?;
        let lines = Lines::read(text, printout::most_numbers(run.scene()));
        let table = lines
            .and_then(|lines| Table::only_one_in(&lines, None))
            .map_err(|error| error.quoting(text))?;
        verdict::of(run, &[reading([Overlay::new(table, run.scene(), step)])], None).await
    }

    async fn compare(run: &Run, step: u32, text: &str, most_characters: usize) -> Result<Self> {
        accept(run, step, text, most_characters).await?;
        let scene = run.scene();
        let readings = if scene.model().is_some() {
            let tables = Indexed::all_in(scene, run.process().await?, text, step).await;
            tables.map(|all| Vec::from_iter(all.into_iter().map(|table| reading([table]))))
        } else {
            printout::readings(text, scene, step).map(|all| all.into_iter().map(reading).collect())
        };
        let mut check = match readings {
            Ok(readings) => verdict::of(run, &readings, Some(&thorough::THOROUGH)).await?,
            Err(ParseError { reason: Reason::Over { limit, .. }, .. })
                if scene.model().is_none() =>
            {
                let size = bilingual!("over {limit} numbers long", "{limit}개 초과");
                Self::new(step, Some(verdict::wrong_size(scene, step, size)))
            }
            Err(error) => return Err(error.quoting(text)),
        };
        if (check.rows, check.cols, check.layers) == (1, 1, 1) && !check.agrees() {
            let answer = LoneAnswer::of(run, step, text).await?;
            if answer.is_some() {
                check = Self { rows: 1, cols: 1, checked: 1, answer, ..Self::new(step, None) };
            }
        }
        Ok(check)
    }

    /// Of a table with nothing in it.
    fn new(step: u32, finding: Option<Finding>) -> Self {
        let (other_step, directions) =
            finding.as_ref().map_or((None, None), |own| (own.other_step, own.directions));
        Self {
            rows: 0,
            cols: 0,
            layers: 1,
            step,
            padded: false,
            residues: false,
            checked: 0,
            wrong: 0,
            misses: Vec::new(),
            answer: None,
            cause: finding.as_ref().map(|own| own.cause),
            advice: finding.map(|own| own.advice),
            other_step,
            directions,
        }
    }

    /// Whether the table is the layer, to the digits printed.
    pub fn agrees(&self) -> bool {
        self.wrong == 0
            && self.cause.is_none()
            && !self.padded
            && self.answer.as_ref().is_none_or(|own| own.agrees)
    }
}

/// Refuses a step that the scene lacks, and a text that is too long.
async fn accept(run: &Run, step: u32, text: &str, most_characters: usize) -> Result<()> {
    run.moment(step).await?;
    let fits = Quantity::Characters.check(text.chars().count() as u64, most_characters as u64);
    fits.map_err(|over| over.at("table", &text.lines().next().unwrap_or("").trim()))
}

fn reading<P: Placed + 'static>(layers: impl IntoIterator<Item = P>) -> Reading {
    layers.into_iter().map(|layer| Box::new(layer) as _).collect()
}
