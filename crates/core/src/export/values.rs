//! Exports of all but a grid's plain chances: models, other questions, no end and residues.

use super::{Export, Format, Numbers, Out, decision};
use crate::{
    Cell, Error, ExactNumber, Measure, Result, Run, StateLayer, ValueKind, WideFloat, work::spend,
};

/// A model's layer is handed over in this many pieces whatever its size, so that they measure progress.
pub(super) const STATE_PIECES: usize = 32;

impl Export {
    /// Finds a model's mistakes, and exact values that are too large, before anything is written.
    pub(super) async fn check_values(&self, run: &Run, exact: bool) -> Result<()> {
        run.value().await?;
        if exact {
            run.exact_totals(Measure::Chance, *self.steps.end()).await?;
        }
        if run.scene().modulus().is_some() {
            run.residue_totals(*self.steps.end()).await?;
        }
        Ok(())
    }

    pub(super) async fn write_values<E: From<Error>>(
        &self,
        run: &Run,
        exact: bool,
        numbers: Numbers,
        out: Out<'_, E>,
    ) -> std::result::Result<(), E> {
        self.check_values(run, exact).await?;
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
            let is_limit = run.scene().is_limit(step);
            let name = if is_limit { numbers.text("inf".to_owned()) } else { step.to_string() };
            let totals = if has_residues && self.format == Format::Text {
                run.residue_totals(step).await?.map(|part| numbers.residue(part))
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
            let (kind, board) = (run.layer_kind(), run.scene().walk().board.area());
            let decisions =
                if decides(run) { run.state_decisions(step).await? } else { Vec::new() };
            let number = |value: String, at: usize| match (residues.get(at), self.format) {
                (Some(&own), Format::Text) => numbers.residue(own),
                (Some(&own), Format::Csv) => format!("{value},{}", numbers.residue(own)),
                (Some(&own), Format::Json) if variables.is_some() => {
                    format!("{value},\"residue\":{}", numbers.residue(own))
                }
                _ => value,
            };
            let entry = |value: String, at: usize| match decisions.get(at) {
                Some(own) => number(value, at) + &decision::suffix(own.as_deref(), self.format),
                None => number(value, at),
            };
            match (variables, exact) {
                (Some(_), true) => {
                    let write = |at, own: &ExactNumber| {
                        (entry(numbers.exact(own), at), own.reducing_cost())
                    };
                    self.write_states(&name, &run.exact_states(step).await?, write, out).await?;
                }
                (Some(_), false) => {
                    let write = |at, own: &WideFloat| (entry(numbers.value(*own, kind), at), 500);
                    self.write_states(&name, &run.states(step).await?, write, out).await?;
                }
                (None, true) => {
                    let cells = run.exact_cells(Measure::Chance, step).await?;
                    let text =
                        |cell: Cell| entry(numbers.text(cells.text(cell)), board.index(cell));
                    let write = |cell| (text(cell), cells.printing_cost(cell));
                    self.write_cells(run, &name, &write, out).await?;
                }
                (None, false) => {
                    let layer = run.layer(step).await?;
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

    /// `write` gives a value's text, and the rough nanoseconds that it took.
    async fn write_states<N, E>(
        &self,
        step: &str,
        layer: &StateLayer<N>,
        write: impl Fn(usize, &N) -> (String, usize),
        out: Out<'_, E>,
    ) -> std::result::Result<(), E> {
        let (count, mut text) = (layer.values.len(), String::new());
        let separator = if self.format == Format::Text { " " } else { "," };
        for piece in 0..STATE_PIECES {
            text.clear();
            for at in count * piece / STATE_PIECES..count * (piece + 1) / STATE_PIECES {
                let state = &layer.states[at * layer.width..][..layer.width];
                let state = Vec::from_iter(state.iter().map(i64::to_string)).join(separator);
                let (value, cost) = write(at, &layer.values[at]);
                text += &match self.format {
                    Format::Text => format!("{state} {value}\n"),
                    Format::Csv => format!("{step},{state},{value}\n"),
                    Format::Json => {
                        let comma = if at == 0 { "" } else { "," };
                        format!("{comma}{{\"state\":[{state}],\"value\":{value}}}")
                    }
                };
                spend(cost + 100 * layer.width).await;
            }
            out(&text)?;
        }
        Ok(())
    }
}

/// The names of a CSV's columns after those that say where a value is.
pub(super) fn column_names(run: &Run) -> String {
    let is_chance = run.layer_kind() == ValueKind::Chance && run.scene().model().is_none();
    let residue = if run.scene().modulus().is_some() { ",residue" } else { "" };
    let decision = if decides(run) { ",decision" } else { "" };
    format!("{}{residue}{decision}", if is_chance { "probability" } else { "value" })
}

fn decides(run: &Run) -> bool {
    run.scene().model().is_some_and(|model| model.has_decisions())
}
