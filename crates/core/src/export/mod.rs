//! Layers as JSON, CSV or plain numbers, a row at a time so that nothing large is held.
//!
//! ```
//! use heatwalk_core::{Run, Scene, export::{Export, Format}, work::finish};
//!
//! let run = Run::new(Scene::parse([("size", "1x2"), ("steps", "0")])?);
//! let mut csv = String::new();
//! let export = Export { format: Format::Csv, exact: true, steps: 0..=0 };
//! finish(export.write(&run, &mut |text| Ok::<_, heatwalk_core::Error>(csv.push_str(text))))?;
//! assert_eq!(csv, "step,row,col,probability\n0,0,0,1\n0,0,1,0\n");
//! # Ok::<(), heatwalk_core::Error>(())
//! ```

mod decision;
mod numbers;
mod values;

use std::{fmt::Write, ops::RangeInclusive};

use numbers::Numbers;
pub use numbers::{decimal, float, wide_float};

use crate::{
    Area, Cell, Error, Fraction, Measure, Run, ValueKind, View, graph::with_graphs, work::spend,
};

/// A way to write layers. With `mod`, the text has residues in place of floats, and the others have
/// them beside the values: as `residue` or `residues` in JSON, and in one more column of the CSV. What a
/// model's state decides comes last in all three.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
#[non_exhaustive]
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
type Out<'a, E> = &'a mut dyn FnMut(&str) -> Result<(), E>;

impl Export {
    /// Refuses steps that the scene lacks, exact values that are too large, and a model that fails.
    pub async fn check(&self, run: &Run) -> Result<(), Error> {
        run.last_step().await?;
        let scene = run.scene();
        let last = scene.check_step(*self.steps.end())?;
        if run.scene().is_general() {
            return with_graphs(self.check_values(run, self.exact)).await;
        }
        if self.exact {
            let answered = if self.format == Format::Json { scene.steps() } else { last };
            run.exact_cost(View::Forward, Measure::Chance, answered).await?;
            run.exact_cost(scene.view(), Measure::Chance, last).await?;
        }
        Ok(())
    }

    /// How much is written once this many pieces are, from 0 to 1.
    pub fn progress(&self, run: &Run, pieces: u32) -> f64 {
        let rows = match run.scene().model() {
            Some(_) => values::STATE_PIECES as i32,
            None => run.scene().walk().board.area().rows,
        };
        let layers = self.steps.end() - self.steps.start() + 1;
        (f64::from(pieces) / f64::from(rows + 2) / f64::from(layers)).min(1.0)
    }

    /// Hands the text to `out` in pieces, after the [`check`](Self::check).
    pub async fn write<E: From<Error>>(
        &self,
        run: &Run,
        out: &mut dyn FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        self.check(run).await?;
        self.write_layers(run, self.exact, float, out).await
    }

    /// [`write`](Self::write) for a host that has a [`float`] of its own. It writes floats even if
    /// `exact` is set.
    pub async fn write_floats<E: From<Error>>(
        &self,
        run: &Run,
        float: fn(f64) -> String,
        out: &mut dyn FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        run.last_step().await?;
        run.scene().check_step(*self.steps.end())?;
        self.write_layers(run, false, float, out).await
    }

    async fn write_layers<E: From<Error>>(
        &self,
        run: &Run,
        exact: bool,
        float: fn(f64) -> String,
        out: Out<'_, E>,
    ) -> Result<(), E> {
        let numbers = Numbers { float, in_json: self.format == Format::Json };
        if run.scene().is_general() {
            return with_graphs(async { Ok(self.write_values(run, exact, numbers, out).await) })
                .await?;
        }
        let fraction = |fraction: Fraction| numbers.text(fraction.to_string());
        let chance = |value| numbers.value(value, ValueKind::Chance);
        let answer = match self.format {
            Format::Json if exact => fraction(run.exact_answer().await?),
            Format::Json => chance(run.value().await?),
            _ => String::new(),
        };
        out(&self.board_header(run, &answer))?;
        for step in self.steps.clone() {
            if exact {
                let tally = run.exact_tally(Measure::Chance, step).await?;
                let layer = run.exact_layer(Measure::Chance, step).await?;
                let totals = [tally.alive, tally.arrived, tally.lost].map(fraction);
                out(&self.layer_header(&step.to_string(), &totals, "cells"))?;
                let cost = layer.printing_cost();
                let write = |cell| (fraction(layer.fraction(cell)), cost);
                self.write_cells(run, &step.to_string(), &write, out).await?;
            } else {
                let layer = run.true_layer(step).await?;
                let totals = run.wide_totals(step).await?.map(chance);
                out(&self.layer_header(&step.to_string(), &totals, "cells"))?;
                let write = |cell| (chance(layer.value(cell).unwrap_or_default()), 500);
                self.write_cells(run, &step.to_string(), &write, out).await?;
            }
            out(self.layer_end(step))?;
        }
        Ok(())
    }

    /// What comes before the layers of a walk on a grid.
    fn board_header(&self, run: &Run, answer: &str) -> String {
        let Area { rows, cols, .. } = run.scene().walk().board.area();
        match self.format {
            Format::Text => String::new(),
            Format::Csv => format!("step,row,col,{}\n", values::column_names(run)),
            Format::Json => {
                format!("{{\"rows\":{rows},\"cols\":{cols},\"answer\":{answer},\"layers\":[\n")
            }
        }
    }

    /// `list` names the JSON array that follows.
    fn layer_header(&self, step: &str, [alive, arrived, lost]: &[String; 3], list: &str) -> String {
        match self.format {
            Format::Text => format!("step {step}: alive {alive}, arrived {arrived}, lost {lost}\n"),
            Format::Json => format!(
                "{{\"step\":{step},\"alive\":{alive},\"arrived\":{arrived},\"lost\":{lost},\"{list}\":["
            ),
            Format::Csv => String::new(),
        }
    }

    fn layer_end(&self, step: u32) -> &'static str {
        match (self.format, step == *self.steps.end()) {
            (Format::Json, false) => "]},\n",
            (Format::Json, true) => "]}\n]}\n",
            (Format::Text, false) => "\n",
            _ => "",
        }
    }

    /// `write` gives a cell's text, and the rough nanoseconds that it took.
    async fn write_cells<E>(
        &self,
        run: &Run,
        step: &str,
        write: &dyn Fn(Cell) -> (String, usize),
        out: Out<'_, E>,
    ) -> Result<(), E> {
        let (area, mut line) = (run.scene().walk().board.area(), String::new());
        for row in area.row_range() {
            line.clear();
            for col in area.col_range() {
                let (value, cost) = write(Cell::new(row, col));
                // Writing to a string cannot fail.
                let _ = match (self.format, row, col) {
                    (Format::Csv, ..) => writeln!(line, "{step},{row},{col},{value}"),
                    (Format::Text, _, 0) => write!(line, "{value}"),
                    (Format::Text, ..) => write!(line, " {value}"),
                    (Format::Json, 0, 0) => write!(line, "[{value}"),
                    (Format::Json, _, 0) => write!(line, ",[{value}"),
                    (Format::Json, ..) => write!(line, ",{value}"),
                };
                spend(cost).await;
            }
            line.push_str(match self.format {
                Format::Text => "\n",
                Format::Json => "]",
                Format::Csv => "",
            });
            out(&line)?;
        }
        Ok(())
    }
}
