//! A run's values by state.

use heatwalk_base::{
    Result,
    number::{Amount, ExactNumber, WideFloat},
    work::spend,
};

use super::Run;
use crate::{Entries, LongRun, Measure, Moment, StateId, StateLayer, Table, View};

/// The most nodes and transitions that are stepped through exactly, in a backward table of all states.
const EXACT_VISITS: u64 = 400_000;
/// The most that are stepped through in floats for something that the reader did not wait for.
const SPARE_VISITS: u64 = 50_000_000;

impl Run {
    /// The states of a layer of the scene's view, with their floats. On a board, some may hold 0.
    pub async fn entries(&self, step: u32) -> Result<Box<dyn Entries>> {
        let moment = self.layer_at(step).await?;
        match self.model_graph() {
            Ok(graph) => graph.entries(self.scene.view(), moment).await,
            Err(_) => Ok(Box::new(self.layer(step).await?)),
        }
    }

    /// The values of a few states in a layer, with their fractions if those are cheap, and their
    /// residues. The fractions of a plain walk are all over their layer's denominator.
    pub async fn amounts(&self, step: u32, states: &[StateId]) -> Result<Vec<Amount>> {
        let (moment, mut amounts) = (self.moment(step).await?, Vec::new());
        if let Some(graph) = self.graph() {
            if let Some(table) = self.cheap_fractions(moment).await
                && let Ok(values) = table.values(moment, states).await
            {
                amounts = in_lowest_terms(values).await;
            } else {
                amounts.extend(
                    graph.floats().values(moment, states).await?.into_iter().map(Amount::from),
                );
            }
        } else {
            let is_cheap = self.affords(self.scene.view(), Measure::Chance, step).await;
            let exact =
                if is_cheap { Some(self.exact_cells(Measure::Chance, step).await?) } else { None };
            for &state in states {
                let cell = self.scene.layout().cell(state);
                let float = self.cell(step, cell).await?.unwrap_or_default();
                amounts.push(Amount::new(float, exact.as_ref().map(|cells| cells.number(cell))));
            }
        }
        if let Ok(Some((table, prime))) = self.field()
            && let Ok(residues) = table.values(moment, states).await
        {
            for (amount, own) in amounts.iter_mut().zip(residues) {
                amount.residue = own.get(prime);
            }
        }
        Ok(amounts)
    }

    /// What each item of a model's state is worth with so many moves left, at least one.
    pub async fn worths(&self, state: StateId, left: Moment) -> Result<Vec<Amount>> {
        self.prepare().await?;
        if let Some(table) = self.cheap_fractions(left).await
            && let Ok(worths) = table.worths(state, left).await
        {
            return Ok(in_lowest_terms(worths).await);
        }
        let worths = self.model_graph()?.floats().worths(state, left).await?;
        Ok(worths.into_iter().map(Amount::from).collect())
    }

    /// The graph engine's fractions, if a layer of the scene's view is cheap in them.
    async fn cheap_fractions(&self, at: Moment) -> Option<&dyn Table<ExactNumber>> {
        let (scene, graph) = (self.scene(), self.graph()?);
        let furthest = match (scene.view(), at) {
            (View::Forward, Some(step)) => step,
            (View::Backward, Some(step)) if self.process().await.ok()?.is_closed() => {
                (graph.visits(View::Backward, step) <= EXACT_VISITS).then_some(step)?
            }
            _ => scene.steps(),
        };
        self.affords(scene.view(), Measure::Chance, furthest).await.then_some(())?;
        Some(graph.fractions(Measure::Chance))
    }

    /// Whether going through the layers of all steps of a prepared run is quick enough to do unasked.
    pub fn affords_all_layers(&self) -> bool {
        let (scene, steps) = (self.scene(), self.scene().steps());
        let cells = scene.layout().area.size() as u64 * u64::from(steps);
        self.graph().is_none_or(|graph| graph.visits(scene.view(), steps) + cells <= SPARE_VISITS)
    }

    /// A model's layer after a step, state by state.
    pub async fn states(&self, step: u32) -> Result<StateLayer<WideFloat>> {
        let (moment, graph) = (self.states_at(step).await?, self.model_graph()?);
        graph.floats().states(moment).await
    }

    /// [`states`](Self::states), exactly.
    pub async fn exact_states(&self, step: u32) -> Result<StateLayer<ExactNumber>> {
        let (moment, graph) = (self.states_at(step).await?, self.model_graph()?);
        graph.fractions(Measure::Chance).states(moment).await
    }

    /// What each of a step's [`states`](Self::states) decides, if it has a decision to make.
    pub async fn state_decisions(&self, step: u32) -> Result<Vec<Option<String>>> {
        let (moment, graph) = (self.states_at(step).await?, self.model_graph()?);
        graph.decisions(moment).await
    }

    /// What a walk with no end comes to. A scene with a number of steps has none of it.
    pub async fn long_run(&self) -> Result<LongRun> {
        match self.graph().filter(|_| self.scene.is_endless()) {
            Some(graph) => graph.long_run().await,
            None => Ok(LongRun::default()),
        }
    }

    /// One state's value in a layer. Forward, a state that the layer lacks has `zero`. Backward, its
    /// value is not known, and it is None.
    pub fn value_in<N: Clone>(&self, layer: &StateLayer<N>, state: &[i64], zero: N) -> Option<N> {
        let found = layer.states.chunks(layer.width).position(|own| own == state);
        let is_zero = self.scene.view() == View::Forward && state.len() == layer.width;
        found.map(|at| layer.values[at].clone()).or(is_zero.then_some(zero))
    }
}

async fn in_lowest_terms(numbers: Vec<ExactNumber>) -> Vec<Amount> {
    let mut amounts = Vec::new();
    for number in numbers {
        let amount = Amount::from(number).reduced();
        spend(amount.cost()).await;
        amounts.push(amount);
    }
    amounts
}
