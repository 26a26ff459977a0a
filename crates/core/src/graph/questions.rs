//! What a run asks of its graph engine. A step of None is the limit.

use super::{GraphEngine, Solver, StateLayer, Totals, items, with_graphs};
use crate::{ExactNumber, Measure, Result, WideFloat, work::Boxed};

impl GraphEngine {
    pub fn prepare(&self) -> Boxed<'_, ()> {
        with_graphs(async { self.layout().await.map(drop) })
    }

    pub fn answer(&self) -> Boxed<'_, WideFloat> {
        with_graphs(self.checked_answer())
    }

    pub fn exact_answer(&self) -> Boxed<'_, ExactNumber> {
        with_graphs(async {
            let steps = self.answer().await.and(self.floats().await)?.steps;
            self.exact(Measure::Chance).await?.answer_at(steps).await
        })
    }

    pub fn answer_after(&self, step: Option<u32>) -> Boxed<'_, WideFloat> {
        with_graphs(async move { self.floats().await?.answer_at(step).await })
    }

    pub fn exact_answer_after(&self, step: Option<u32>) -> Boxed<'_, ExactNumber> {
        with_graphs(async move { self.exact(Measure::Chance).await?.answer_at(step).await })
    }

    pub fn totals(&self, step: Option<u32>) -> Boxed<'_, Totals<WideFloat>> {
        with_graphs(async move { self.floats().await?.totals_at(step).await })
    }

    pub fn exact_totals(
        &self,
        measure: Measure,
        step: Option<u32>,
    ) -> Boxed<'_, Totals<ExactNumber>> {
        with_graphs(async move { self.exact(measure).await?.totals_at(step).await })
    }

    pub fn cells(&self, step: Option<u32>) -> Boxed<'_, Vec<Option<WideFloat>>> {
        with_graphs(async move {
            self.floats().await?.cells(self.layout().await?, self.scene.view(), step).await
        })
    }

    pub fn exact_cells(
        &self,
        measure: Measure,
        step: Option<u32>,
    ) -> Boxed<'_, Vec<Option<ExactNumber>>> {
        with_graphs(async move {
            self.exact(measure).await?.cells(self.layout().await?, self.scene.view(), step).await
        })
    }

    pub fn states(&self, step: Option<u32>) -> Boxed<'_, StateLayer<WideFloat>> {
        with_graphs(async move { self.floats().await?.states(self.scene.view(), step).await })
    }

    pub fn exact_states(&self, step: Option<u32>) -> Boxed<'_, StateLayer<ExactNumber>> {
        with_graphs(async move {
            self.exact(Measure::Chance).await?.states(self.scene.view(), step).await
        })
    }

    pub fn decisions(&self, step: Option<u32>) -> Boxed<'_, Vec<Option<String>>> {
        with_graphs(async move { items::decisions(&self.scene, self.floats().await?, step).await })
    }

    /// A guess at the nanoseconds that exact values take.
    pub fn exact_cost(&self, step: Option<u32>) -> Boxed<'_, u64> {
        with_graphs(async move { self.floats().await?.exact_cost(step).await })
    }
}

impl Solver<WideFloat> {
    async fn exact_cost(&self, step: Option<u32>) -> Result<u64> {
        let graph = &self.graph;
        let size = (graph.nodes() + graph.targets.len()) as u64;
        let (work, depth, eliminating) = match step {
            Some(step) => (graph.work(step), step.into(), 0),
            None => (size, graph.depth_ends.len() as u64, self.exact_elimination_cost().await?),
        };
        let stepping = work.saturating_mul(600 + 4 * depth);
        Ok((2_000 * size).saturating_add(stepping).saturating_add(eliminating))
    }
}
