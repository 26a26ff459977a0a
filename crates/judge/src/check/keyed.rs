//! The ways in which a table's places may stand for a model's states.

use std::ops::Range;

use heatwalk_base::{numeral::Numeral, work::spend};
use heatwalk_process::{Cell, Process, Scene, StateId, rules::State};

use crate::check::{records::Records, rounding::restore_zeros, table::Table};

/// What a key is made of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keying {
    /// The values on the picture's axes.
    Axes,
    /// The values of all the variables.
    States,
}

/// A bug in how a table is indexed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Twist {
    None,
    Transposed,
    /// Each index is off by this much.
    Shifted(i64),
}

/// A table's numbers, each with the values that it stands for.
pub(super) struct Keyed {
    pub keying: Keying,
    /// In the order of their keys.
    entries: Vec<(State, Numeral)>,
}

pub(super) fn key(values: &[i64]) -> State {
    let mut key = State::default();
    key[..values.len()].copy_from_slice(values);
    key
}

pub(super) fn key_of_cell(scene: &Scene, Cell { row, col }: Cell) -> State {
    match scene.layout().value_axes() {
        [rows, cols] => key(&[rows.values[row as usize], cols.values[col as usize]]),
        axes => key(&[axes[0].values[col as usize]]),
    }
}

impl Keyed {
    pub fn new(keying: Keying, mut entries: Vec<(State, Numeral)>) -> Self {
        entries.sort_by_key(|entry| entry.0);
        Self { keying, entries }
    }

    /// Every keying that suits the table's size: as the picture, as `dp[…]` by the drawn values, and
    /// as `dp[…]` by all the variables.
    pub async fn all(
        scene: &Scene,
        process: &dyn Process,
        step: u32,
        table: &Table,
        twist: Twist,
    ) -> Vec<Self> {
        let (axes, board) = (scene.layout().value_axes(), scene.layout().area);
        let is_transposed = twist == Twist::Transposed;
        if is_transposed && (table.rows == 1 || table.cols == 1 || axes.len() == 1) {
            return Vec::new();
        }
        let Table { numerals, rows, cols, .. } =
            if is_transposed { table.transposed() } else { table.clone() };
        let (rows, cols) = (rows as usize, cols as usize);
        // A history's table may have a row for each step, up to this one or to the last.
        let has_steps = [step, scene.steps()].contains(&(rows as u32 - 1)) && !scene.is_limit(step);
        let line = match rows {
            _ if rows == 1 || cols == 1 => Some(&numerals[..]),
            _ if has_steps => Some(&numerals[step as usize * cols..][..cols]),
            _ => None,
        };
        let shift = if let Twist::Shifted(shift) = twist { shift } else { 0 };
        // Each radix is the length of one index after the first.
        let indexed = |keying, numerals: &[Numeral], radixes: &[usize]| {
            let entry = |(mut at, &numeral): (usize, &Numeral)| {
                let mut key = State::default();
                for (place, radix) in radixes.iter().enumerate().rev() {
                    (key[place + 1], at) = ((at % radix) as i64 + shift, at / radix);
                }
                key[0] = at as i64 + shift;
                (key, numeral)
            };
            Self::new(keying, numerals.iter().enumerate().map(entry).collect())
        };

        let mut all = Vec::new();
        let is_board = (rows, cols) == (board.rows as usize, board.cols as usize);
        let drawn =
            line.filter(|line| !is_board && (axes.len() == 1 || line.len() == numerals.len()));
        let pictured = drawn.or(is_board.then_some(&numerals[..]));
        if let Some(cells) = pictured.filter(|cells| cells.len() == board.size() && shift == 0) {
            let keys = board.cells().map(|cell| key_of_cell(scene, cell));
            all.push(Self::new(Keying::Axes, keys.zip(cells.iter().copied()).collect()));
        }
        match axes.len() {
            1 => all.extend(line.map(|line| indexed(Keying::Axes, line, &[]))),
            _ => all.push(indexed(Keying::Axes, &numerals, &[cols])),
        }
        let width = process.variables(0).len();
        if width == 1 && axes.len() > 1 {
            all.extend(line.map(|line| indexed(Keying::States, line, &[])));
        } else if width > 1 && !scene.layout().slice.is_empty() {
            // A nested list is read as its innermost rows, so only the states tell the lengths between.
            let mut radixes = vec![1; width - 2];
            for state in (0..process.count()).filter(|_| width > 2) {
                for (radix, value) in
                    radixes.iter_mut().zip(&process.variables(state as StateId)[1..])
                {
                    *radix = (*radix).max((*value).clamp(0, rows as i64) as usize + 1);
                }
                spend(60).await;
            }
            if radixes
                .iter()
                .try_fold(rows, |left, &radix| left.is_multiple_of(radix).then(|| left / radix))
                .is_some()
            {
                radixes.push(cols);
                all.push(indexed(Keying::States, &numerals, &radixes));
            }
        }
        spend(200 * numerals.len()).await;
        all
    }

    /// The keyings of records whose keys are a state, or a state after or before its step.
    pub fn of_records(records: &Records, width: usize, step: u32) -> Vec<Self> {
        let mut numerals = records.numerals.clone();
        restore_zeros(&mut numerals);
        let entries = || {
            records.iter().zip(numerals.iter().copied()).map(|((own, _), numeral)| (own, numeral))
        };
        let read = |state: Range<usize>, step_at: Option<usize>| {
            let of_step =
                entries().filter(|(own, _)| step_at.is_none_or(|at| own[at] == step.into()));
            Self::new(
                Keying::States,
                of_step.map(|(own, numeral)| (key(&own[state.clone()]), numeral)).collect(),
            )
        };
        match records.width.checked_sub(width) {
            Some(0) => vec![read(0..width, None)],
            Some(1) => vec![read(1..width + 1, Some(0)), read(0..width, Some(width))],
            _ => Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The place of a key's entry.
    pub fn find(&self, key: &State) -> Option<usize> {
        self.entries.binary_search_by(|entry| entry.0.cmp(key)).ok()
    }

    pub fn numerals(&self) -> impl Iterator<Item = &Numeral> + Clone {
        self.entries.iter().map(|entry| &entry.1)
    }

    pub fn numeral(&self, at: usize) -> &Numeral {
        &self.entries[at].1
    }

    /// Where an entry is on the board, if its key alone tells that.
    pub fn cell(&self, scene: &Scene, at: usize) -> Option<Cell> {
        let key = &self.entries[at].0;
        let (row, col) = match (self.keying, scene.layout().value_axes()) {
            (Keying::States, _) => return None,
            (Keying::Axes, [rows, cols]) => (rows.position(key[0])?, cols.position(key[1])?),
            (Keying::Axes, axes) => (0, axes[0].position(key[0])?),
        };
        Some(Cell::new(row as i32, col as i32))
    }

    /// An entry as a sentence has it: `(a=1, b=2)`.
    pub fn label(&self, scene: &Scene, at: usize) -> String {
        let names = scene.model().map_or(&[][..], |model| model.variables());
        let variables: Vec<Option<usize>> = match self.keying {
            Keying::Axes => scene
                .layout()
                .value_axes()
                .iter()
                .map(|axis| Some(axis.variable.as_ref()?.0))
                .collect(),
            Keying::States => (0..names.len()).map(Some).collect(),
        };
        let parts = variables.into_iter().zip(self.entries[at].0).map(|(variable, value)| {
            variable.map_or(value.to_string(), |at| format!("{}={value}", names[at]))
        });
        format!("({})", Vec::from_iter(parts).join(", "))
    }
}
