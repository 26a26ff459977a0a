//! A run's values as fractions.

use std::rc::Rc;

use heatwalk_base::{
    Code, Result,
    number::ExactNumber,
    work::{Boxed, out_of_line},
};

use super::{Engine, Run};
use crate::{Ask, ExactCells, ExactLayer, Measure, View};

/// The exact work that is done unasked, in rough nanoseconds.
const AFFORDABLE: u64 = 300_000_000;

impl Run {
    /// [`value`](Self::value), exactly.
    pub async fn exact_value(&self) -> Result<ExactNumber> {
        let exact = self.exact_value_after(self.answer_step()).await;
        let is_refused = exact.as_ref().is_err_and(|error| error.code() == Code::TooLarge);
        // Only the floats' answer says why a state has no score.
        if let Some(graph) = self.graph().filter(|_| !is_refused) {
            graph.answer().await?;
        }
        exact
    }

    /// [`value_after`](Self::value_after), exactly.
    pub async fn exact_value_after(&self, step: u32) -> Result<ExactNumber> {
        let moment = self.moves_of(step).await?;
        if let Some(graph) = self.graph() {
            return graph.fractions(Measure::Chance).answer(moment).await;
        }
        // Only the self-avoiding robot is asked for its moves here, and it makes one whenever it is alive.
        let steps = if self.scene.ask() == Ask::Moves { 0..step } else { step..step + 1 };
        let mut sum = ExactNumber::whole(0);
        for step in steps {
            let [alive, arrived, _] = self.exact_totals(Measure::Chance, step).await?;
            sum.add(if self.scene.has_goals() { arrived } else { alive });
        }
        Ok(sum)
    }

    /// The exact forward totals after a step: alive, arrived and lost.
    pub async fn exact_totals(&self, measure: Measure, step: u32) -> Result<[ExactNumber; 3]> {
        let moment = self.moves_of(step).await?;
        match (self.graph(), self.scene.walk()) {
            (None, Some(walk)) => {
                Ok(self.integers(View::Forward, measure, step).await?.totals(&walk.board))
            }
            (graph, _) => {
                let graph = graph.ok_or_else(|| self.needs_model())?;
                Ok(graph.fractions(measure).totals(moment).await?.parts)
            }
        }
    }

    /// The exact table after a step. With [`Measure::Chance`], it holds what [`layer`](Self::layer) does.
    pub async fn exact_cells(&self, measure: Measure, step: u32) -> Result<ExactCells> {
        let moment = self.layer_at(step).await?;
        Ok(match self.graph() {
            Some(graph) => ExactCells::Graph(graph.fractions(measure).cells(moment).await?),
            None => ExactCells::Grid(self.integers(self.scene.view(), measure, step).await?),
        })
    }

    /// A layer of the grid's or the robot's engine.
    fn integers(&self, view: View, measure: Measure, step: u32) -> Boxed<'_, Rc<ExactLayer>> {
        out_of_line(async move {
            let measure = if self.scene.ask() == Ask::Paths { Measure::Paths } else { measure };
            match &self.engine {
                Engine::Grid(grid) => {
                    grid.exact(view, measure, step).await.map_err(|over| over.at("steps", &step))
                }
                Engine::Avoiding(robot) => Ok(Rc::new(robot.exact(measure, step).await)),
                Engine::Graph(_) => Err(self.needs_model()),
            }
        })
    }

    /// The rough nanoseconds that an exact layer takes, or why it is too large.
    pub async fn exact_cost(&self, view: View, measure: Measure, step: u32) -> Result<u64> {
        let moment = self.moment(step).await?;
        match &self.engine {
            Engine::Grid(grid) => {
                grid.exact_cost(view, measure, step).await.map_err(|over| over.at("steps", &step))
            }
            Engine::Avoiding(_) => Ok(0),
            Engine::Graph(graph) => graph.exact_cost(moment).await,
        }
    }

    /// Whether an exact layer is cheap enough to compute without being asked.
    pub async fn affords(&self, view: View, measure: Measure, step: u32) -> bool {
        self.exact_cost(view, measure, step).await.is_ok_and(|cost| cost <= AFFORDABLE)
    }

    /// How much of the work for an exact layer is done, from 0 to 1, in proportion to its time.
    /// [`exact_value`](Self::exact_value) needs the forward chances of the last step.
    pub fn exact_progress(&self, view: View, measure: Measure, step: u32) -> f64 {
        match &self.engine {
            Engine::Grid(grid) => grid.exact_progress(view, measure, step.min(self.scene.steps())),
            Engine::Avoiding(robot) => robot.progress(),
            Engine::Graph(graph) => graph.exact_progress(measure, step),
        }
    }
}
