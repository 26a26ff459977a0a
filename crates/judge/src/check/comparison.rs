//! One printed layer against the right one.

use std::cell::OnceCell;

use heatwalk_base::{Result, numeral::Numeral, work::spend};
use heatwalk_process::{Cell, Run};

use super::{
    MOST_MISSES, Miss,
    overlay::{Fit, Goals, Overlay},
    thorough::Thorough,
    truth::Truth,
};

/// What a bug makes of a true value, given what was printed for it.
pub(super) type Change<'a> = &'a dyn Fn(f64, f64) -> f64;

pub(super) struct Comparison {
    pub fit: Fit,
    /// How many values were compared. The holes of a memo are not.
    pub checked: u32,
    pub wrong: u32,
    pub misses: Vec<Miss>,
}

impl Comparison {
    pub fn new(fit: Fit) -> Self {
        Self { fit, checked: 0, wrong: 0, misses: Vec::new() }
    }

    pub fn agrees(&self) -> bool {
        self.fit != Fit::None && self.wrong == 0
    }

    /// Counts a wrong number, and gives its entry if that is listed.
    pub fn miss(&mut self, cell: Cell, numeral: &Numeral, truth: f64) -> Option<&mut Miss> {
        self.wrong += 1;
        (self.misses.len() < MOST_MISSES).then_some(())?;
        let (given, absent) = (numeral.value, numeral.absent);
        self.misses.push(Miss { cell, given, absent, truth, state: None, label: None });
        self.misses.last_mut()
    }
}

/// The right layers of a run, in every form that a right program may hold them.
pub(super) struct Reference<'a> {
    pub run: &'a Run,
    pub truth: Truth,
    pub thorough: Option<&'a Thorough>,
    /// For a board's backward view: the same scene going forward, which tells where a search comes.
    pub search: OnceCell<Option<Run>>,
}

impl<'a> Reference<'a> {
    pub fn new(run: &'a Run, truth: Truth, thorough: Option<&'a Thorough>) -> Self {
        Self { run, truth, thorough, search: OnceCell::new() }
    }

    pub async fn on_cells(&self, table: &Overlay, is_alone: bool) -> Result<Comparison> {
        let (scene, layer) = (self.run.scene(), self.truth.layer(self.run, table.step).await?);
        let (holes, free) = match self.thorough {
            Some(thorough) => (thorough.allowances)(self, table, is_alone).await?,
            None => Default::default(),
        };
        let mut forms = Vec::new();
        let mut consider = |value: &dyn Fn(Cell) -> f64| {
            let mut found = Comparison::new(table.fit);
            for (_, cell) in
                table.area.cells().enumerate().filter(|&(at, _)| holes.get(at) != Some(&true))
            {
                found.checked += 1;
                if !self.truth.is_printed_as(value(cell), table.at(cell)) {
                    found.miss(cell, table.at(cell), value(cell));
                }
            }
            forms.push(found);
        };
        for goals in Goals::allowed(table, scene) {
            consider(&|cell| goals.value(scene, self.truth, cell, &|cell| layer.chance(cell)));
        }
        if let Some(free) = free {
            consider(&|cell| free.chance(cell));
        }
        spend(60 * table.area.size()).await;
        Ok(best_of(forms))
    }
}

/// The first of those with the fewest wrong values. With none, the table does not fit.
pub(super) fn best_of(forms: Vec<Comparison>) -> Comparison {
    forms.into_iter().min_by_key(|found| found.wrong).unwrap_or(Comparison::new(Fit::None))
}
