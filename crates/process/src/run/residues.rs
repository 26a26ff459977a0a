//! A run's values modulo the prime of its `mod` key.
//!
//! They are computed in the field, so the size of the fractions does not matter. That fails where the
//! prime divides a denominator or a pivot on the way, though the value itself may have a residue. Only
//! then, and for the self-avoiding robot, are they taken from the fractions.

use heatwalk_base::{
    Code, Error, Reason, Result,
    number::{ExactNumber, Residue, WideFloat},
    work::spend,
};

use super::Run;
use crate::{Measure, StateLayer, Table};

/// A value's residue. It has none if it is infinite, or the prime divides its denominator.
type Found = Option<u32>;

/// What the field gave for some values. None if it failed for any that is finite.
fn from_field(
    values: impl Iterator<Item = (Residue, WideFloat)>,
    prime: u32,
) -> Option<Vec<Found>> {
    let found = |(residue, float): (Residue, WideFloat)| match float.is_finite() {
        true => residue.get(prime).map(Some),
        false => Some(None),
    };
    values.map(found).collect()
}

async fn from_fractions(values: impl Iterator<Item = ExactNumber>, prime: u32) -> Vec<Found> {
    let mut residues = Vec::new();
    for value in values {
        residues.push(value.residue(prime));
        spend(value.reducing_cost()).await;
    }
    residues
}

impl Run {
    fn prime(&self) -> Result<u32> {
        self.scene.modulus().ok_or_else(|| Reason::NeedsModulus.at("mod", &""))
    }

    /// The scene's table in the field, and its prime. The self-avoiding robot has none.
    pub(super) fn field(&self) -> Result<Option<(&dyn Table<Residue>, u32)>> {
        let prime = self.prime()?;
        let Some(graph) = self.modular.as_deref().or(self.graph()) else { return Ok(None) };
        Ok(Some((graph.residues(), prime)))
    }

    /// Explains fractions that are too large, where they were only tried because the field failed.
    fn unknown_residue(&self, error: Error) -> Error {
        match self.scene.modulus() {
            Some(prime) if error.code() == Code::TooLarge && !self.scene.has_memory() => {
                Reason::ResidueUnknown.at("mod", &prime)
            }
            _ => error,
        }
    }

    /// [`value`](Self::value), modulo the scene's prime.
    pub async fn residue(&self) -> Result<u32> {
        self.prime()?;
        self.value().await?;
        self.residue_after(self.answer_step()).await
    }

    /// [`value_after`](Self::value_after), modulo the scene's prime.
    pub async fn residue_after(&self, step: u32) -> Result<u32> {
        let (prime, moment) = (self.prime()?, self.moves_of(step).await?);
        if self.graph().is_some() && !self.value_after(step).await?.is_finite() {
            return Err(Reason::InfiniteResidue.at("mod", &prime));
        }
        let in_field = async |table: &dyn Table<Residue>| table.answer(moment).await;
        self.residue_of(in_field, self.exact_value_after(step)).await
    }

    /// The residue of one finite value: from the field if that has it, and else from its fraction.
    pub async fn residue_of(
        &self,
        in_field: impl AsyncFnOnce(&dyn Table<Residue>) -> Result<Residue>,
        exact: impl Future<Output = Result<ExactNumber>>,
    ) -> Result<u32> {
        if let Some((table, prime)) = self.field()?
            && let Some(residue) = in_field(table).await?.get(prime)
        {
            return Ok(residue);
        }
        let (exact, prime) =
            (exact.await.map_err(|error| self.unknown_residue(error))?, self.prime()?);
        exact.residue(prime).ok_or_else(|| Reason::DividesDenominator.at("mod", &prime))
    }

    /// The residues of the forward totals after a step: alive, arrived and lost.
    pub async fn residue_totals(&self, step: u32) -> Result<Vec<Found>> {
        let moment = self.moves_of(step).await?;
        if let Some((table, prime)) = self.field()? {
            let residues = table.totals(moment).await?.parts.into_iter();
            if let Some(found) = from_field(residues.zip(self.quick_totals(step).await?), prime) {
                return Ok(found);
            }
        }
        let exact = self.exact_totals(Measure::Chance, step).await;
        let exact = exact.map_err(|error| self.unknown_residue(error))?;
        Ok(from_fractions(exact.into_iter(), self.prime()?).await)
    }

    /// The residue of each cell of the board, row by row. One with no state has 0.
    pub async fn residue_cells(&self, step: u32) -> Result<Vec<Found>> {
        let moment = self.layer_at(step).await?;
        let board = self.scene().layout().area;
        if let Some((table, prime)) = self.field()? {
            let (residues, floats) = (table.cells(moment).await?, self.layer(step).await?);
            let values = board.cells().map(|cell| {
                let residue = residues.get(cell).copied().unwrap_or(Residue::new(0, prime));
                (residue, floats.value(cell).unwrap_or_default())
            });
            if let Some(found) = from_field(values, prime) {
                return Ok(found);
            }
        }
        let exact = self.exact_cells(Measure::Chance, step).await;
        let exact = exact.map_err(|error| self.unknown_residue(error))?;
        Ok(from_fractions(board.cells().map(|cell| exact.number(cell)), self.prime()?).await)
    }

    /// [`states`](Self::states), modulo the scene's prime.
    pub async fn residue_states(&self, step: u32) -> Result<StateLayer<Found>> {
        let (prime, moment) = (self.prime()?, self.states_at(step).await?);
        let StateLayer { width, states, values: floats } = self.states(step).await?;
        let residues = self.model_graph()?.residues().states(moment).await?;
        let values = match from_field(residues.values.into_iter().zip(floats), prime) {
            Some(found) => found,
            None => {
                let exact = self.exact_states(step).await;
                let exact = exact.map_err(|error| self.unknown_residue(error))?;
                from_fractions(exact.values.into_iter(), prime).await
            }
        };
        Ok(StateLayer { width, states, values })
    }
}
