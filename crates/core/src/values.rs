//! A run's values where they need not be chances: for models, expected moves and counts of paths.
//! These work on every scene.

use std::rc::Rc;

use crate::{
    Area, Ask, Axis, Cell, CellRole, ExactLayer, ExactNumber, Measure, Reason, Result, Run,
    StateLayer, View, WideFloat,
    graph::{GraphEngine, Scalar, with_graphs},
    grid::is_uncertain,
    layer::{LEAST_TERM, clamp_chance},
};

/// What some values are, which decides how they are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum ValueKind {
    /// From 0 to 1.
    Chance,
    /// Expected values, of any sign.
    Number,
    /// Numbers of paths.
    Count,
}

impl ValueKind {
    /// A value of this kind as a picture has it. A chance is 0, or from [`TINY`](crate::TINY) to 1. Any
    /// other value is infinite if it is too large.
    pub fn float(self, value: WideFloat) -> f64 {
        if self != Self::Chance || value.is_zero() || !value.is_finite() {
            return value.to_f64();
        }
        clamp_chance(value.to_f64().max(LEAST_TERM))
    }

    /// The same value, unless it is a chance that was rounded to more than 1.
    pub fn capped(self, value: WideFloat) -> WideFloat {
        if self == Self::Chance && value.to_f64() > 1.0 { WideFloat::ONE } else { value }
    }

    /// The nearest float. A value that is too large for one is infinite. One that is too small to keep
    /// its digits becomes the least float of its sign, 5e-324, so that 0 is always exact.
    pub fn nearest(self, value: WideFloat) -> f64 {
        match self.capped(value).to_f64() {
            float if float.abs() < f64::MIN_POSITIVE && !value.is_zero() => {
                f64::from_bits(1).copysign(float)
            }
            float => float,
        }
    }
}

/// A layer's exact values, by cell.
#[derive(Debug, Clone)]
pub struct ExactCells(Cells);

#[derive(Debug, Clone)]
enum Cells {
    Grid(Rc<ExactLayer>),
    Graph(Area, Vec<Option<ExactNumber>>),
}

impl ExactCells {
    /// A cell's value in lowest terms. One that has no state is 0.
    pub fn text(&self, cell: Cell) -> String {
        match &self.0 {
            Cells::Grid(layer) => layer.fraction(cell).to_string(),
            Cells::Graph(..) => self.of_graph(cell).map_or("0".to_owned(), ExactNumber::to_string),
        }
    }

    /// A cell's value. One that has no state is 0.
    pub(crate) fn number(&self, cell: Cell) -> ExactNumber {
        match &self.0 {
            Cells::Grid(layer) => layer.fraction(cell).into(),
            Cells::Graph(..) => self.of_graph(cell).cloned().unwrap_or(ExactNumber::whole(0)),
        }
    }

    /// The rough nanoseconds that [`text`](Self::text) takes.
    pub(crate) fn printing_cost(&self, cell: Cell) -> usize {
        match &self.0 {
            Cells::Grid(layer) => layer.printing_cost(),
            Cells::Graph(..) => self.of_graph(cell).map_or(50, ExactNumber::reducing_cost),
        }
    }

    fn of_graph(&self, cell: Cell) -> Option<&ExactNumber> {
        let Cells::Graph(area, cells) = &self.0 else { return None };
        area.contains(cell).then(|| cells[area.index(cell)].as_ref()).flatten()
    }
}

impl Run {
    /// The step that is the limit of a scene with no end, whatever the length of its timeline. The
    /// questions that need no board take it: those for an answer, for totals and for states.
    pub const LIMIT: u32 = u32::MAX;

    /// The scene's last step. With no end that is the limit, and the run is prepared to find it.
    pub async fn last_step(&self) -> Result<u32> {
        if self.scene().is_endless() {
            self.prepare().await?;
        }
        Ok(self.scene().steps())
    }

    /// [`moment`](Self::moment) for a question that needs no board.
    pub(crate) async fn moves_of(&self, step: u32) -> Result<Option<u32>> {
        match (self.scene().is_endless(), step) {
            (true, Self::LIMIT) => Ok(None),
            (true, _) => self.moment(step).await,
            (false, _) => self.scene().check_step(step).map(Some),
        }
    }

    /// What the answer is. For a model, that is known once the run is [prepared](Self::prepare) or
    /// has its answer.
    #[inline(always)]
    pub fn answer_kind(&self) -> ValueKind {
        match (self.graph().and_then(GraphEngine::known_kind), self.scene().ask()) {
            (Some(kind), _) => kind,
            (None, Ask::Value) => ValueKind::Chance,
            (None, Ask::Moves) => ValueKind::Number,
            (None, Ask::Paths) => ValueKind::Count,
        }
    }

    /// What the layers hold. Forward, that is chances unless paths are asked for.
    #[inline(always)]
    pub fn layer_kind(&self) -> ValueKind {
        match (self.answer_kind(), self.scene().view()) {
            (ValueKind::Number, View::Forward) => ValueKind::Chance,
            (kind, _) => kind,
        }
    }

    /// What `alive`, `arrived` and `lost` are: chances, unless paths are asked for.
    #[inline(always)]
    pub fn totals_kind(&self) -> ValueKind {
        if self.scene().ask() == Ask::Paths { ValueKind::Count } else { ValueKind::Chance }
    }

    /// What the states of each cell have in common, row by row. Empty but for a prepared model.
    pub fn cell_roles(&self) -> &[CellRole] {
        let layout = self.graph().and_then(GraphEngine::known_layout);
        layout.filter(|_| self.scene().model().is_some()).map_or(&[], |layout| &layout.roles)
    }

    /// A prepared model's variables that are not drawn, each with the value that the backward view
    /// shows, if it is held to one.
    pub fn slice(&self) -> &[(Axis, Option<i64>)] {
        self.graph().and_then(GraphEngine::known_layout).map_or(&[], |layout| &layout.slice)
    }

    /// Whether any walk can be lost. For a model, that is known once the run is prepared.
    pub fn can_lose(&self) -> bool {
        self.graph()
            .and_then(GraphEngine::known_floats)
            .is_none_or(|solver| solver.graph.can_lose())
    }

    /// The answer to what the scene asks, or why its model fails.
    pub async fn value(&self) -> Result<WideFloat> {
        match self.graph() {
            Some(graph) => graph.answer().await,
            None => {
                self.finish_layers().await;
                self.value_after(self.scene().steps()).await
            }
        }
    }

    /// Computes the totals of every step, as a figure's timeline needs. The answer alone may not.
    pub async fn reach_last_step(&self) -> Result<()> {
        match self.graph() {
            Some(graph) if !self.scene().is_endless() => {
                graph.totals(Some(self.scene().steps())).await.map(drop)
            }
            _ => Ok(()),
        }
    }

    /// The answer if `step` were the last. It is NaN if a walk can then be where `score` fails.
    pub async fn value_after(&self, step: u32) -> Result<WideFloat> {
        let moment = self.moves_of(step).await?;
        Ok(match (self.graph(), self.scene().ask()) {
            (Some(graph), _) => graph.answer_after(moment).await?,
            (None, Ask::Value) => {
                let part = usize::from(self.scene().walk().board.has_goals());
                match self.quick_totals(step).await?[part] {
                    chance if is_uncertain(chance) => self.wide_totals(step).await?[part],
                    chance => chance,
                }
            }
            (None, Ask::Moves) => {
                let tallies = self.tallies(step).await?;
                WideFloat::new(
                    tallies[..step as usize].iter().fold(0.0, |moves, tally| moves + tally.alive),
                )
            }
            (None, Ask::Paths) => with_graphs(self.exact_value_after(step)).await?.to_float(),
        })
    }

    /// [`value`](Self::value), exactly.
    pub async fn exact_value(&self) -> Result<ExactNumber> {
        let Some(graph) = self.graph() else {
            return self.exact_value_after(self.scene().steps()).await;
        };
        graph.exact_answer().await
    }

    /// [`value_after`](Self::value_after), exactly.
    pub async fn exact_value_after(&self, step: u32) -> Result<ExactNumber> {
        let moment = self.moves_of(step).await?;
        if let Some(graph) = self.graph() {
            return graph.exact_answer_after(moment).await;
        }
        let success = async |measure, step| -> Result<ExactNumber> {
            let tally = self.exact_tally(measure, step).await?;
            Ok(if self.scene().walk().board.has_goals() { tally.arrived } else { tally.alive }
                .into())
        };
        if self.scene().ask() != Ask::Moves {
            return success(self.measure_for(Measure::Chance), step).await;
        }
        // Only the self-avoiding robot comes here, and it makes a move whenever it is alive.
        with_graphs(async {
            let mut sum = ExactNumber::whole(0);
            for step in 0..step {
                sum.add(success(Measure::Chance, step).await?);
            }
            Ok(sum)
        })
        .await
    }

    /// The forward totals after a step, however large or small: alive, arrived and lost.
    pub async fn wide_totals(&self, step: u32) -> Result<[WideFloat; 3]> {
        let totals = self.quick_totals(step).await?;
        let Some(grid) = self.grid().filter(|_| totals.into_iter().any(is_uncertain)) else {
            return Ok(totals);
        };
        let wide = grid.wide(self.scene(), View::Forward, step).await.totals(self.scene().walk());
        Ok([0, 1, 2].map(|at| if is_uncertain(totals[at]) { wide[at] } else { totals[at] }))
    }

    /// [`wide_totals`](Self::wide_totals), for a caller that needs only the range of `f64`.
    pub async fn quick_totals(&self, step: u32) -> Result<[WideFloat; 3]> {
        let moment = self.moves_of(step).await?;
        let totals = if let Some(graph) = self.graph() {
            let totals = graph.totals(moment).await?;
            [totals.alive, totals.arrived, totals.lost]
        } else if let Some(grid) = self.grid() {
            grid.totals(self.scene(), step).await
        } else {
            let tally = self.tally(step).await?;
            [tally.alive, tally.arrived, tally.lost].map(WideFloat::new)
        };
        // A chance that is certain is exactly 1, whatever rounding made of it.
        let (kind, parts) = (self.totals_kind(), totals.iter().filter(|part| !part.is_zero()));
        let is_certain = kind == ValueKind::Chance && parts.count() == 1;
        Ok(totals.map(|part| {
            if is_certain && !part.is_zero() { WideFloat::ONE } else { kind.capped(part) }
        }))
    }

    /// One cell's value after a step, however large or small.
    pub async fn cell_value(&self, step: u32, cell: Cell) -> Result<WideFloat> {
        let value = match self.layer(step).await?.value(cell) {
            Some(value) if is_uncertain(value) => self.true_layer(step).await?.value(cell),
            value => value,
        };
        Ok(value.unwrap_or_default())
    }

    /// The exact forward totals after a step: alive, arrived and lost.
    pub async fn exact_totals(&self, measure: Measure, step: u32) -> Result<[ExactNumber; 3]> {
        let moment = self.moves_of(step).await?;
        let Some(graph) = self.graph() else {
            let tally = self.exact_tally(self.measure_for(measure), step).await?;
            return Ok([tally.alive, tally.arrived, tally.lost].map(ExactNumber::from));
        };
        let totals = graph.exact_totals(measure, moment).await?;
        Ok([totals.alive, totals.arrived, totals.lost])
    }

    /// The exact table after a step. With [`Measure::Chance`], it holds what [`layer`](Self::layer) does.
    pub async fn exact_cells(&self, measure: Measure, step: u32) -> Result<ExactCells> {
        let moment = self.moment(step).await?;
        let Some(graph) = self.graph() else {
            return Ok(ExactCells(Cells::Grid(
                self.exact_layer(self.measure_for(measure), step).await?,
            )));
        };
        let cells = graph.exact_cells(measure, moment).await?;
        Ok(ExactCells(Cells::Graph(self.scene().walk().board.area(), cells)))
    }

    /// A model's layer after a step, state by state.
    pub async fn states(&self, step: u32) -> Result<StateLayer<WideFloat>> {
        let (moment, graph) = (self.moves_of(step).await?, self.model_graph()?);
        graph.states(moment).await
    }

    /// [`states`](Self::states), exactly.
    pub async fn exact_states(&self, step: u32) -> Result<StateLayer<ExactNumber>> {
        let (moment, graph) = (self.moves_of(step).await?, self.model_graph()?);
        graph.exact_states(moment).await
    }

    /// One state's value after a step. Forward, a state that the layer lacks has 0. Backward, its value
    /// is not known, and it is None.
    pub async fn state_value(&self, step: u32, state: &[i64]) -> Result<Option<WideFloat>> {
        with_graphs(async { Ok(self.value_in(&self.states(step).await?, state)) }).await
    }

    /// [`state_value`](Self::state_value), exactly.
    pub async fn exact_state(&self, step: u32, state: &[i64]) -> Result<Option<ExactNumber>> {
        with_graphs(async { Ok(self.value_in(&self.exact_states(step).await?, state)) }).await
    }

    fn value_in<N: Scalar>(&self, layer: &StateLayer<N>, state: &[i64]) -> Option<N> {
        let found = layer.states.chunks(layer.width).position(|own| own == state);
        let is_zero = self.scene().view() == View::Forward && state.len() == layer.width;
        found.map(|at| layer.values[at].clone()).or(is_zero.then(|| N::whole(0)))
    }

    /// What each of a step's [`states`](Self::states) decides, if it has a decision to make.
    pub async fn state_decisions(&self, step: u32) -> Result<Vec<Option<String>>> {
        let (moment, graph) = (self.moves_of(step).await?, self.model_graph()?);
        graph.decisions(moment).await
    }

    pub(crate) fn model_graph(&self) -> Result<&GraphEngine> {
        let graph = self.graph().filter(|_| self.scene().model().is_some());
        graph.ok_or_else(|| Reason::NeedsModel.at("problem", &self.scene().problem().name()))
    }

    #[inline(always)]
    pub(crate) fn measure_for(&self, measure: Measure) -> Measure {
        if self.scene().ask() == Ask::Paths { Measure::Paths } else { measure }
    }
}
