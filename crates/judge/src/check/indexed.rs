//! A model's printed layer. It does not say how it is indexed, so it is kept in every way that suits its
//! size. A dict and our own CSV name their states.

use heatwalk_base::{numeral::Numeral, work::Boxed};
use heatwalk_process::{Process, Scene};

use super::{
    Cause, Finding,
    comparison::{Change, Comparison, Reference},
    diagnosis::Diagnosis,
    keyed::{Keyed, Twist},
    lines::Lines,
    overlay::Overlay,
    parse_error::ParseError,
    placed::Placed,
    printout::most_numbers,
    records::Records,
    rounding::restore_zeros,
    table::Table,
};

pub(super) struct Indexed {
    step: u32,
    /// Its rows and columns.
    size: (i32, i32),
    keyed: Vec<Keyed>,
    /// Those of all the keyings.
    numerals: Vec<Numeral>,
    /// What it is read from, unless it is records.
    table: Option<Table>,
}

impl Indexed {
    fn new(step: u32, size: (i32, i32), keyed: Vec<Keyed>, table: Option<Table>) -> Self {
        let numerals = keyed.iter().flat_map(Keyed::numerals).copied().collect();
        Self { step, size, keyed, numerals, table }
    }

    /// Each table that a text may hold. There is at least one.
    pub async fn all_in(
        scene: &Scene,
        process: &dyn Process,
        text: &str,
        step: u32,
    ) -> Result<Vec<Self>, ParseError> {
        let most = most_numbers(scene).max(4 * scene.layout().count().unwrap_or(0));
        let records = match Records::of_csv(text, scene, step)? {
            None => Records::of_dicts(text, most)?.and_then(|mut dicts| dicts.pop()),
            records => records,
        };
        if let Some(records) = records {
            let keyed = Keyed::of_records(&records, process.variables(0).len(), step);
            return Ok(vec![Self::new(
                step,
                (records.numerals.len().max(1) as i32, 1),
                keyed,
                None,
            )]);
        }
        let (lines, mut all) = (Lines::read(text, most)?, Vec::new());
        // A model's values may well count up, so numbered rows and columns are only the second guess.
        let (plain, numbered) =
            (Table::all_in(&lines, None), Table::all_in(&lines, Some(scene.layout().area)));
        if let (Err(error), Err(_)) = (&plain, &numbered) {
            return Err(error.clone());
        }
        for mut tables in plain.into_iter().chain(numbered) {
            // Of several tables, it is the one that is titled with the step, or else the last.
            let at =
                tables.iter().position(|own| own.label == Some(step)).unwrap_or(tables.len() - 1);
            let mut table = tables.swap_remove(at);
            let size = (table.rows, table.cols);
            if all.iter().all(|other: &Self| other.size != size) {
                restore_zeros(&mut table.numerals);
                let keyed = Keyed::all(scene, process, step, &table, Twist::None).await;
                all.push(Self::new(step, size, keyed, Some(table)));
            }
        }
        Ok(all)
    }
}

impl Placed for Indexed {
    fn step(&self) -> u32 {
        self.step
    }

    fn size(&self) -> (i32, i32) {
        self.size
    }

    fn numerals(&self) -> &[Numeral] {
        &self.numerals
    }

    fn overlay(&self) -> Option<&Overlay> {
        None
    }

    fn compare<'a>(&'a self, right: &'a Reference, _is_alone: bool) -> Boxed<'a, Comparison> {
        Box::pin(right.on_states(&self.keyed, self.step, &|value, _| value))
    }

    fn is_layer<'a>(
        &'a self,
        _right: &'a Reference,
        other: &'a Reference,
        step: u32,
        change: Change<'a>,
    ) -> Boxed<'a, bool> {
        Box::pin(async move { Ok(other.on_states(&self.keyed, step, change).await?.agrees()) })
    }

    fn misplaced<'a>(&'a self, reading: &'a Diagnosis) -> Boxed<'a, Option<Finding>> {
        Box::pin(async {
            let (right, Some(table)) = (reading.reference, &self.table) else { return Ok(None) };
            for twist in [Twist::Transposed, Twist::Shifted(1), Twist::Shifted(-1)] {
                let keyed = Keyed::all(
                    right.run.scene(),
                    right.run.process().await?,
                    self.step,
                    table,
                    twist,
                )
                .await;
                if right.on_states(&keyed, self.step, &|value, _| value).await?.agrees() {
                    return Ok(Some(
                        if twist == Twist::Transposed { Cause::Transposed } else { Cause::Shifted }
                            .into(),
                    ));
                }
            }
            Ok(None)
        })
    }
}
