//! A run's values in floats.

use heatwalk_base::{
    Result,
    number::{ValueKind, WideFloat},
    work::{Boxed, out_of_line, spend},
};

use super::{Engine, Run};
use crate::{Ask, Cell, Cells, Layer, Measure, Tally, Totals, View, grid::is_uncertain};

impl Run {
    /// The answer to what the scene asks, or why its model fails.
    pub async fn value(&self) -> Result<WideFloat> {
        let steps = self.scene.steps();
        match &self.engine {
            Engine::Graph(graph) => return graph.answer().await,
            Engine::Grid(grid) => {
                grid.reach(View::Forward, steps).await;
                grid.reach(self.scene.view(), steps).await;
            }
            Engine::Avoiding(_) => {}
        }
        self.value_after(steps).await
    }

    /// The same as the [`nearest`](ValueKind::nearest) float.
    pub async fn nearest_value(&self) -> Result<f64> {
        let value = self.value().await?;
        Ok(self.answer_kind().nearest(value))
    }

    /// Computes the totals of every step, as a figure's timeline needs. The answer alone may not.
    pub async fn reach_last_step(&self) -> Result<()> {
        if let Some((graph, moves)) = self.graph().zip(self.scene.moves()) {
            graph.floats().totals(Some(moves)).await?;
        }
        Ok(())
    }

    /// The answer if `step` were the last. It is NaN if a walk can then be where `score` fails.
    pub async fn value_after(&self, step: u32) -> Result<WideFloat> {
        let moment = self.moves_of(step).await?;
        Ok(match (self.graph(), self.scene.ask()) {
            (Some(graph), _) => graph.floats().answer(moment).await?,
            (None, Ask::Value) => {
                let part = usize::from(self.scene.has_goals());
                match self.quick_totals(step).await?[part] {
                    chance if is_uncertain(chance) => self.wide_totals(step).await?[part],
                    chance => chance,
                }
            }
            (None, Ask::Moves) => {
                let tallies = self.tallies(step).await?;
                let alive = tallies[..step as usize].iter().map(|tally| tally.alive);
                WideFloat::new(alive.fold(0.0, |moves, alive| moves + alive))
            }
            (None, Ask::Paths) => self.quick_totals(step).await?[0],
        })
    }

    /// The forward totals after a step, as a picture has them.
    pub fn tally(&self, step: u32) -> Boxed<'_, Tally> {
        out_of_line(async move {
            let (moment, kind) = (self.moment(step).await?, self.totals_kind());
            Ok(match &self.engine {
                Engine::Grid(grid) => grid.tally(step).await,
                Engine::Avoiding(robot) if kind == ValueKind::Chance => robot.tally(step).await,
                Engine::Avoiding(_) => {
                    let counts = async |step| -> Result<_> {
                        let counts = self.exact_totals(Measure::Paths, step).await?;
                        Ok(counts.map(|count| count.to_float().to_f64()))
                    };
                    let [alive, _, lost] = counts(step).await?;
                    let losing = lost - counts(step.saturating_sub(1)).await?[2];
                    Tally { alive, lost, losing, ..Tally::default() }
                }
                Engine::Graph(graph) => {
                    let Totals { parts, arriving, losing } = graph.floats().totals(moment).await?;
                    let [alive, arrived, lost] = parts.map(|part| kind.float(part));
                    let [arriving, losing] = [arriving, losing].map(|part| kind.float(part));
                    let tally = Tally { alive, arrived, lost, arriving, losing };
                    if kind == ValueKind::Chance { tally.clamped() } else { tally }
                }
            })
        })
    }

    /// The forward totals of every step up to `last`.
    pub async fn tallies(&self, last: u32) -> Result<Vec<Tally>> {
        self.tally(last).await?;
        let mut tallies = Vec::new();
        for step in 0..=last {
            tallies.push(self.tally(step).await?);
        }
        Ok(tallies)
    }

    /// The forward totals after a step, however large or small: alive, arrived and lost.
    pub async fn wide_totals(&self, step: u32) -> Result<[WideFloat; 3]> {
        let totals = self.quick_totals(step).await?;
        match (&self.engine, self.scene.walk()) {
            (Engine::Grid(grid), Some(walk)) if totals.into_iter().any(is_uncertain) => {
                let wide = grid.wide(View::Forward, step).await.totals(walk);
                Ok([0, 1, 2].map(|at| if is_uncertain(totals[at]) { wide[at] } else { totals[at] }))
            }
            _ => Ok(totals),
        }
    }

    /// [`wide_totals`](Self::wide_totals), for a caller that needs only the range of `f64`.
    pub async fn quick_totals(&self, step: u32) -> Result<[WideFloat; 3]> {
        let moment = self.moves_of(step).await?;
        let totals = match &self.engine {
            Engine::Graph(graph) => graph.floats().totals(moment).await?.parts,
            Engine::Grid(grid) => grid.totals(step).await,
            Engine::Avoiding(_) => {
                let tally = self.tally(step).await?;
                [tally.alive, tally.arrived, tally.lost].map(WideFloat::new)
            }
        };
        // A chance that is certain is exactly 1, whatever rounding made of it.
        let (kind, parts) = (self.totals_kind(), totals.iter().filter(|part| !part.is_zero()));
        let is_certain = kind == ValueKind::Chance && parts.count() == 1;
        Ok(totals.map(|part| {
            if is_certain && !part.is_zero() { WideFloat::ONE } else { kind.capped(part) }
        }))
    }

    /// The table after a step, in the scene's view.
    pub fn layer(&self, step: u32) -> Boxed<'_, Layer> {
        out_of_line(async move {
            let moment = self.layer_at(step).await?;
            let (window, kind) = (self.scene().layout().area, self.layer_kind());
            let cells = match &self.engine {
                Engine::Grid(grid) => {
                    let (amounts, unit) = grid.amounts(step).await;
                    spend(2 * amounts.len()).await;
                    return Ok(Layer::of_amounts(
                        step,
                        window,
                        self.tally(step).await?,
                        amounts,
                        unit,
                    ));
                }
                Engine::Avoiding(_) if kind == ValueKind::Count => {
                    let paths = self.exact_cells(Measure::Paths, step).await?;
                    let values = window.cells().map(|cell| Some(paths.number(cell).to_float()));
                    Cells { window, values: values.collect() }
                }
                Engine::Avoiding(robot) => Cells { window, values: robot.cells(step).await },
                Engine::Graph(graph) => graph.floats().cells(moment).await?,
            };
            Ok(Layer::of_values(step, window, self.tally(step).await?, kind, cells).await)
        })
    }

    /// A [`layer`](Self::layer) whose values are right however small they are. On a grid that may take
    /// far longer.
    pub async fn true_layer(&self, step: u32) -> Result<Layer> {
        let mut layer = self.layer(step).await?;
        if let Engine::Grid(grid) = &self.engine {
            spend(5 * layer.area.size()).await;
            if (0..layer.amounts.len()).any(|at| layer.value_at(at).is_some_and(is_uncertain)) {
                let wide = grid.wide(self.scene.view(), step).await;
                layer.values = wide.cells.iter().copied().map(Some).collect();
            }
        }
        Ok(layer)
    }

    /// One cell of [`layer`](Self::layer). None where the layer has no state.
    pub async fn cell(&self, step: u32, cell: Cell) -> Result<Option<WideFloat>> {
        self.moment(step).await?;
        Ok(match &self.engine {
            Engine::Grid(_) if !self.scene.layout().area.contains(cell) => Some(WideFloat::ZERO),
            Engine::Grid(grid) => Some(WideFloat::new(grid.chance(step, cell).await)),
            _ => self.layer(step).await?.value(cell),
        })
    }

    /// The same as a float, or 0.
    pub async fn chance(&self, step: u32, cell: Cell) -> Result<f64> {
        let value = self.cell(step, cell).await?;
        Ok(self.layer_kind().float(value.unwrap_or_default()))
    }

    /// One cell's value after a step, however large or small.
    pub async fn cell_value(&self, step: u32, cell: Cell) -> Result<WideFloat> {
        let value = match self.layer(step).await?.value(cell) {
            Some(value) if is_uncertain(value) => self.true_layer(step).await?.value(cell),
            value => value,
        };
        Ok(value.unwrap_or_default())
    }
}
