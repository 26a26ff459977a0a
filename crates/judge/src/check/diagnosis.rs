//! Which of the usual bugs gives a printout, in every value of every layer.

use heatwalk_base::{Bilingual, bilingual, number::ValueKind};
use heatwalk_explain::cheap_paths;
use heatwalk_process::{Cell, Run, View};

use super::{
    comparison::{Change, Reference},
    placed::Placed,
    rounding::RELATIVE,
    truth::Truth,
};
use crate::bugs::{Cause, Finding, Values, in_place::InPlace, misreading::Misreading};

/// Other scenes are solved, to find a cause, only for a model of at most so many nodes and transitions.
const SOLVED_AGAIN: u64 = 500_000;

/// A reading's layers, with the first that is wrong in front, so that most bugs are ruled out at once.
pub(super) struct Diagnosis<'a> {
    pub reference: &'a Reference<'a>,
    pub layers: Vec<&'a dyn Placed>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(
        reference: &'a Reference<'a>,
        layers: &'a [Box<dyn Placed>],
        first_wrong: usize,
    ) -> Self {
        let mut layers = Vec::from_iter(layers.iter().map(Box::as_ref));
        layers.swap(0, first_wrong);
        Self { reference, layers }
    }

    /// Another layout comes first, since the program may then be right.
    pub async fn finding(&self) -> Option<Finding> {
        let (run, first) = (self.reference.run, self.layers[0]);
        if first.numerals().iter().all(|numeral| numeral.value == 0.0) {
            return first.numerals().first().map(|_| Cause::Zeros.into());
        }
        if let Ok(Some(finding)) = first.misplaced(self).await {
            return Some(finding);
        }
        let is_step_of_chances =
            run.layer_kind() == ValueKind::Chance && !run.scene().is_limit(first.step());
        // A 1 is left where nothing was divided, as on a goal, and may be where the fractions add up to it.
        // This comes before other steps, since a backward table that is cut down looks like step 0.
        let cut_down = |value, printed| f64::from(printed == 1.0 && value > 1.0 - RELATIVE);
        if self.has_chances()
            && first.step() > 0
            && self.is_layer(first, run, first.step(), &cut_down).await
        {
            return Some(Cause::IntegerDivision.into());
        }
        if let Some(finding) = self.of_another_scene().await {
            return Some(finding);
        }
        if !is_step_of_chances || first.overlay().is_none() {
            return None;
        }
        if let Some(finding) = self.of_the_arithmetic().await {
            return Some(finding);
        }
        (self.reference.thorough?.flawed_programs)(self).await.ok()?
    }

    /// What can be said of a table that no bug gives.
    pub fn remark(&self) -> Option<Bilingual> {
        let (run, first) = (self.reference.run, self.layers[0].overlay()?);
        let values =
            || first.area.cells().map(|cell| first.at(cell)).map(|own| own.value - own.place / 2.0);
        let most = match run.scene().view() {
            View::Forward => values().sum(),
            View::Backward => values().fold(0.0, f64::max),
        };
        (self.has_chances() && most > 1.0 + RELATIVE).then(|| {
            bilingual!(
                "Its chances come to more than 1, so some are counted twice, or not divided.",
                "확률이 1을 넘어요. 두 번 더했거나 나누지 않은 값이 있어요.",
            )
        })
    }

    fn has_chances(&self) -> bool {
        self.reference.truth == Truth::Real && self.reference.run.layer_kind() == ValueKind::Chance
    }

    fn shows(&self, table: &dyn Placed, value: &dyn Fn(Cell) -> f64) -> bool {
        table
            .overlay()
            .is_some_and(|own| own.shows(self.reference.run.scene(), self.reference.truth, value))
    }

    /// Whether a table is a layer of some run, after a change to each of its values.
    async fn is_layer(&self, table: &dyn Placed, run: &Run, step: u32, change: Change<'_>) -> bool {
        let other = Reference::new(run, self.reference.truth, None);
        table.is_layer(self.reference, &other, step, change).await == Ok(true)
    }

    /// Whether a program gives every layer.
    pub async fn is_given_by(&self, table_of: impl AsyncFn(u32) -> Option<Values>) -> bool {
        for table in &self.layers {
            if !table_of(table.step())
                .await
                .is_some_and(|values| self.shows(*table, &|cell| values.at(cell)))
            {
                return false;
            }
        }
        true
    }

    /// Rows swapped with columns, or every value one cell off.
    pub async fn of_a_swap_or_shift(&self) -> Option<Finding> {
        let board = self.reference.run.scene().layout().area;
        let down = i32::from(board.rows > 1);
        'changes: for by in [None, Some(-1), Some(1)].into_iter().skip(usize::from(board.rows == 1))
        {
            for table in &self.layers {
                let layer =
                    self.reference.truth.layer(self.reference.run, table.step()).await.ok()?;
                let source = |Cell { row, col }| match by {
                    None => Cell::new(col, row),
                    Some(by) => Cell::new(row + by * down, col + by),
                };
                if !self.shows(*table, &|cell| layer.chance(source(cell))) {
                    continue 'changes;
                }
            }
            return Some(if by.is_some() {
                Cause::Shifted.into()
            } else {
                Cause::Transposed.into()
            });
        }
        None
    }

    async fn of_another_scene(&self) -> Option<Finding> {
        let (run, scene, step) =
            (self.reference.run, self.reference.run.scene(), self.layers[0].step());
        // A model's layers are slow to compare, and its other scenes slow to solve.
        let (is_model, numbers) = (scene.model().is_some(), self.layers[0].numerals().len() as u64);
        let tries_all_steps = !is_model
            || run.affords_all_layers() && numbers * u64::from(scene.steps()) <= 20 * SOLVED_AGAIN;
        let solves_again =
            !is_model || run.graph().is_none_or(|graph| graph.size() <= SOLVED_AGAIN);
        'misreadings: for misreading in Misreading::candidates(scene, step) {
            let misread;
            let other = match misreading {
                Misreading::Step(other) if other.abs_diff(step) > 1 && !tries_all_steps => continue,
                _ if misreading.is_within(scene) => run,
                _ if !solves_again => continue,
                _ => {
                    let Some(scene) = misreading.scene(scene) else { continue };
                    misread = Run::new(scene);
                    &misread
                }
            };
            for table in &self.layers {
                let Ok(mut own) = misreading.step(scene, table.step(), other).await else {
                    continue 'misreadings;
                };
                // Every layer must be off by the same number of steps.
                if let Misreading::Step(_) = misreading {
                    own = (own + table.step()).wrapping_sub(step);
                }
                if !self.is_layer(*table, other, own, &|value, _| value).await {
                    continue 'misreadings;
                }
            }
            return Some(misreading.finding(scene));
        }
        None
    }

    async fn of_the_arithmetic(&self) -> Option<Finding> {
        let (run, scene) = (self.reference.run, self.reference.run.scene());
        let area = scene.layout().area;
        let paths = async |step| {
            let paths = cheap_paths(run, step).await?;
            Some(Values {
                area,
                numbers: area
                    .cells()
                    .map(|cell| self.reference.truth.number(&paths.number(cell)))
                    .collect(),
            })
        };
        if self.is_given_by(paths).await {
            return Some(Cause::Paths.into());
        }
        for bug in InPlace::all() {
            if self
                .is_given_by(async |step| {
                    bug.table(scene, self.reference.truth, scene.view(), step).await
                })
                .await
            {
                return Some(Cause::InPlace.into());
            }
        }
        None
    }
}
