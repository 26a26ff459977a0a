//! Layers as JSON, CSV or plain numbers, a row at a time so that nothing large is held.

mod numbers;
mod syntax;
mod words;

use std::ops::RangeInclusive;

pub use numbers::{decimal, float, wide_float};

use self::{
    numbers::Numbers,
    syntax::{STATE_PIECES, column_names},
};

use heatwalk_base::{
    Error,
    number::{ExactNumber, WideFloat},
};
use heatwalk_process::{Cell, Measure, Run, View};

/// A way to write layers. With `mod`, the text has residues in place of floats, and the others have
/// them beside the values: as `residue` or `residues` in JSON, and in one more column of the CSV. What a
/// model's state decides comes last in all three.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Format {
    /// A title line and the rows of each layer, with a blank line between layers. A model has a
    /// row for each state: its variables, then its value.
    Text,
    /// One object: `rows`, `cols`, `answer` and `layers`. A model has `variables` for the first two.
    Json,
    /// One record for each cell: `step,row,col,probability`, counted from 0. The last column is
    /// `value` where it is no chance. A model has `step,<variables…>,value` for each state.
    Csv,
}

/// What to write.
#[derive(Debug, Clone)]
pub struct Export {
    /// How.
    pub format: Format,
    /// Whether as fractions in lowest terms.
    pub exact: bool,
    /// Which layers.
    pub steps: RangeInclusive<u32>,
}

/// What is handed the text, piece by piece.
pub type Out<'a, E> = &'a mut dyn FnMut(&str) -> Result<(), E>;

impl Export {
    /// Refuses steps that the scene lacks, exact values that are too large, and a model that fails, before
    /// anything is written.
    pub async fn check(&self, run: &Run) -> Result<(), Error> {
        run.last_step().await?;
        let scene = run.scene();
        let last = scene.check_step(*self.steps.end())?;
        if run.graph().is_some() {
            run.value().await?;
            if self.exact {
                run.exact_totals(Measure::Chance, last).await?;
            }
        } else if self.exact {
            let answered = if self.format == Format::Json { scene.steps() } else { last };
            run.exact_cost(View::Forward, Measure::Chance, answered).await?;
            run.exact_cost(scene.view(), Measure::Chance, last).await?;
        }
        if scene.modulus().is_some() {
            run.residue_totals(last).await?;
        }
        Ok(())
    }

    /// How much is written once this many pieces are, from 0 to 1.
    pub fn progress(&self, run: &Run, pieces: u32) -> f64 {
        let rows = match run.scene().model() {
            Some(_) => STATE_PIECES as i32,
            None => run.scene().layout().area.rows,
        };
        let layers = self.steps.end() - self.steps.start() + 1;
        (f64::from(pieces) / f64::from(rows + 2) / f64::from(layers)).min(1.0)
    }

    /// Hands the text to `out` in pieces, after the [`check`](Self::check).
    pub async fn write<E: From<Error>>(&self, run: &Run, out: Out<'_, E>) -> Result<(), E> {
        self.check(run).await?;
        let (exact, numbers) =
            (self.exact, Numbers { float, in_json: self.format == Format::Json });
        let variables = run.scene().model().map(|model| model.variables());
        let mut answer = match self.format {
            Format::Json if exact => numbers.exact(&run.exact_value().await?),
            Format::Json => numbers.value(run.value().await?, run.answer_kind()),
            _ => String::new(),
        };
        if let (Format::Json, Some(prime)) = (self.format, run.scene().modulus()) {
            answer += &format!(
                ",\"mod\":{prime},\"residue\":{}",
                numbers.residue(run.residue().await.ok())
            );
        }
        out(&match (self.format, variables) {
            (Format::Csv, Some(names)) => {
                format!("step,{},{}\n", names.join(","), column_names(run))
            }
            // A name has no character that JSON would escape.
            (Format::Json, Some(names)) => format!(
                "{{\"variables\":[\"{}\"],\"answer\":{answer},\"layers\":[\n",
                names.join("\",\"")
            ),
            _ => self.board_header(run, &answer),
        })?;
        let has_residues =
            run.scene().modulus().is_some() && !(exact && self.format == Format::Text);
        for step in self.steps.clone() {
            let name = run.scene().step_name(step);
            let name = if run.scene().is_jump(step) { numbers.text(name) } else { name };
            let totals = if has_residues && self.format == Format::Text {
                let residues = run.residue_totals(step).await?;
                [0, 1, 2].map(|part| numbers.residue(residues[part]))
            } else if exact {
                run.exact_totals(Measure::Chance, step).await?.map(|part| numbers.exact(&part))
            } else {
                run.wide_totals(step).await?.map(|part| numbers.value(part, run.totals_kind()))
            };
            let list = if variables.is_some() { "states" } else { "cells" };
            out(&self.layer_header(&name, &totals, list))?;
            let residues = match variables {
                _ if !has_residues => Vec::new(),
                Some(_) => run.residue_states(step).await?.values,
                None => run.residue_cells(step).await?,
            };
            let (kind, board) = (run.layer_kind(), run.scene().layout().area);
            let decisions = if run.scene().has_decisions() {
                run.state_decisions(step).await?
            } else {
                Vec::new()
            };
            let number = |value: String, at: usize| match (residues.get(at), self.format) {
                (Some(&own), Format::Text) => numbers.residue(own),
                (Some(&own), Format::Csv) => format!("{value},{}", numbers.residue(own)),
                (Some(&own), Format::Json) if variables.is_some() => {
                    format!("{value},\"residue\":{}", numbers.residue(own))
                }
                _ => value,
            };
            let entry = |value: String, at: usize| match decisions.get(at) {
                Some(own) => number(value, at) + &words::decision(own.as_deref(), self.format),
                None => number(value, at),
            };
            match (run.scene().model(), exact) {
                (Some(model), true) => {
                    let write = |at, own: &ExactNumber| {
                        (entry(numbers.exact(own), at), own.reducing_cost())
                    };
                    self.write_states(&**model, &name, &run.exact_states(step).await?, write, out)
                        .await?;
                }
                (Some(model), false) => {
                    let write = |at, own: &WideFloat| (entry(numbers.value(*own, kind), at), 500);
                    self.write_states(&**model, &name, &run.states(step).await?, write, out)
                        .await?;
                }
                (None, true) => {
                    let cells = run.exact_cells(Measure::Chance, step).await?;
                    let text =
                        |cell: Cell| entry(numbers.text(cells.text(cell)), board.index(cell));
                    let write = |cell| (text(cell), cells.printing_cost(cell));
                    self.write_cells(run, &name, &write, out).await?;
                }
                (None, false) => {
                    let layer = run.true_layer(step).await?;
                    let text = |cell| numbers.value(layer.value(cell).unwrap_or_default(), kind);
                    let write = |cell| (entry(text(cell), board.index(cell)), 500);
                    self.write_cells(run, &name, &write, out).await?;
                }
            }
            if has_residues && variables.is_none() && self.format == Format::Json {
                out("],\"residues\":[")?;
                let write = |cell| (numbers.residue(residues[board.index(cell)]), 100);
                self.write_cells(run, &name, &write, out).await?;
            }
            out(self.layer_end(step))?;
        }
        Ok(())
    }
}
