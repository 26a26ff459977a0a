use std::{cell::RefCell, rc::Rc};

use crate::{
    Ask, Cell, ExactLayer, ExactNumber, ExactTally, Fraction, Layer, Measure, Reason, Result,
    Scene, Tally, ValueKind, View, WideFloat,
    avoiding::Avoiding,
    graph::{GRAPHS, GraphEngine, Graphs, HAS_GRAPHS, Totals, with_graphs},
    grid::{Grid, is_uncertain},
    work::spend,
};

enum Engine {
    Grid(Box<Grid>),
    /// With the totals of the steps tallied so far.
    Avoiding(Box<Avoiding>, RefCell<Vec<Tally>>),
    Graph(Box<GraphEngine>, Graphs),
}

/// A scene and what has been computed of it. Everything is computed when first asked for, and any
/// number of questions may be under way at once.
///
/// ```
/// use heatwalk_core::{Cell, Run, Scene, work::finish};
///
/// let run = Run::new(Scene::parse([("size", "3")])?);
/// let layer = finish(run.layer(1))?;
/// assert_eq!(layer.chance(Cell::new(1, 2)), 0.125);
/// assert_eq!(layer.tally.lost, 0.75);
/// # Ok::<(), heatwalk_core::Error>(())
/// ```
pub struct Run {
    scene: Scene,
    engine: Engine,
}

impl Run {
    /// Picks the scene's engine, and computes nothing yet.
    pub fn new(scene: Scene) -> Self {
        let engine = match (scene.odds(), GRAPHS) {
            (Some(odds), _) if scene.has_memory() => {
                Engine::Avoiding(Avoiding::new(&scene, odds).into(), RefCell::default())
            }
            (_, Some(graphs)) if scene.is_general() => {
                Engine::Graph(Box::new(GraphEngine::new(scene.clone())), graphs)
            }
            _ => Engine::Grid(Box::default()),
        };
        Self { scene, engine }
    }

    /// What is being solved. A model's has its board, and with no end its steps, only once the run
    /// is [prepared](Self::prepare).
    pub fn scene(&self) -> &Scene {
        self.graph().and_then(GraphEngine::known_layout).map_or(&self.scene, |layout| &layout.scene)
    }

    /// Finds a model's states and lays them on a board, or says why it fails. Every question about a
    /// step does this first.
    pub async fn prepare(&self) -> Result<()> {
        if let Some(graph) = self.graph() {
            graph.prepare().await?;
        }
        Ok(())
    }

    /// Whether [`prepare`](Self::prepare) has nothing left to do.
    pub fn is_prepared(&self) -> bool {
        self.graph().is_none_or(|graph| graph.known_layout().is_some())
    }

    #[inline(always)]
    pub(crate) fn graph(&self) -> Option<&GraphEngine> {
        match &self.engine {
            Engine::Graph(graph, _) => Some(graph),
            _ => None,
        }
    }

    pub(crate) fn grid(&self) -> Option<&Grid> {
        match &self.engine {
            Engine::Grid(grid) => Some(grid),
            _ => None,
        }
    }

    /// Accepts a step of the prepared scene, and gives its number of moves, or None for the limit.
    pub(crate) async fn moment(&self, step: u32) -> Result<Option<u32>> {
        self.prepare().await?;
        Ok(Some(self.scene().check_step(step)?).filter(|&step| !self.scene().is_limit(step)))
    }

    /// How many steps have their totals ready, counting step 0.
    pub fn reached(&self) -> u32 {
        match &self.engine {
            Engine::Grid(grid) => grid.reached(View::Forward),
            Engine::Avoiding(robot, _) => robot.reached(),
            Engine::Graph(graph, _) => graph.reached(self.scene()),
        }
    }

    /// How much of [`answer`](Self::answer)'s work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.engine {
            Engine::Grid(grid) => {
                let reached = grid.reached(View::Forward) + grid.reached(self.scene.view());
                f64::from(reached) / f64::from(2 * (self.scene.steps() + 1))
            }
            Engine::Avoiding(robot, _) => robot.progress(),
            Engine::Graph(graph, _) => graph.progress(),
        }
    }

    /// The answer after the last step, as a float. It is NaN if a model fails:
    /// [`try_answer`](Self::try_answer) says why.
    pub async fn answer(&self) -> f64 {
        self.try_answer().await.unwrap_or(f64::NAN)
    }

    /// The answer after the last step, as the [`nearest`](ValueKind::nearest) float.
    /// [`value`](Self::value) has it whole.
    pub async fn try_answer(&self) -> Result<f64> {
        let value = self.value().await?;
        Ok(self.answer_kind().nearest(value))
    }

    /// Takes the grid engine through all of its steps, in the scene's view too.
    pub(crate) async fn finish_layers(&self) {
        if let Engine::Grid(grid) = &self.engine {
            grid.tally(&self.scene, self.scene.steps()).await;
            grid.reach(&self.scene, self.scene.view(), self.scene.steps()).await;
        }
    }

    /// The part of a step's totals that counts as success: `arrived` if there are goals, else
    /// `alive`.
    pub fn success(&self, tally: Tally) -> f64 {
        if self.scene().walk().board.has_goals() { tally.arrived } else { tally.alive }
    }

    /// The forward totals after a step.
    pub async fn tally(&self, step: u32) -> Result<Tally> {
        self.moment(step).await?;
        self.totals(step).await
    }

    /// The forward totals of every step up to `last`.
    pub async fn tallies(&self, last: u32) -> Result<Vec<Tally>> {
        self.tally(last).await?;
        let mut tallies = Vec::new();
        for step in 0..=last {
            tallies.push(self.totals(step).await?);
        }
        Ok(tallies)
    }

    async fn totals(&self, step: u32) -> Result<Tally> {
        Ok(match &self.engine {
            Engine::Graph(graph, _) => {
                let totals = graph.totals(self.moment(step).await?).await?;
                tally_of(&totals, self.scene.ask())
            }
            Engine::Grid(grid) => grid.tally(&self.scene, step).await,
            Engine::Avoiding(robot, _) if HAS_GRAPHS && self.scene.ask() == Ask::Paths => {
                with_graphs(async { Ok(self.path_totals(robot, step).await) }).await?
            }
            Engine::Avoiding(robot, known) => {
                if known.borrow().len() <= step as usize {
                    let tallies = robot.tallies(step.max(robot.reached().saturating_sub(1))).await;
                    known.replace(tallies);
                }
                known.borrow()[step as usize]
            }
        })
    }

    /// The self-avoiding robot's totals, as numbers of paths.
    async fn path_totals(&self, robot: &Avoiding, step: u32) -> Tally {
        let counts = async |step| {
            let tally = robot.exact(Measure::Paths, step).await.tally(&self.scene.walk().board);
            [tally.alive, tally.lost].map(|count| ExactNumber::from(count).to_float().to_f64())
        };
        let ([alive, lost], [_, lost_before]) =
            (counts(step).await, counts(step.saturating_sub(1)).await);
        Tally { alive, lost, losing: lost - lost_before, ..Tally::default() }
    }

    /// The table after a step, in the scene's view.
    pub async fn layer(&self, step: u32) -> Result<Layer> {
        let moment = self.moment(step).await?;
        let (area, kind) = (self.scene().walk().board.area(), self.layer_kind());
        let (amounts, unit) = match &self.engine {
            Engine::Grid(grid) => grid.amounts(&self.scene, step).await,
            Engine::Avoiding(robot, _) if HAS_GRAPHS && kind == ValueKind::Count => {
                let (paths, tally) =
                    (robot.exact(Measure::Paths, step).await, self.totals(step).await?);
                let count = |cell| Some(ExactNumber::from(paths.fraction(cell)).to_float());
                return Ok(Layer::of_values(
                    step,
                    area,
                    tally,
                    kind,
                    area.cells().map(count).collect(),
                ));
            }
            Engine::Avoiding(robot, _) => {
                let values = robot.cells(step).await;
                return Ok(Layer::of_values(step, area, self.totals(step).await?, kind, values));
            }
            Engine::Graph(graph, _) => {
                let values = graph.cells(moment).await?;
                spend(10 * values.len()).await;
                return Ok(Layer::of_values(step, area, self.totals(step).await?, kind, values));
            }
        };
        spend(2 * amounts.len()).await;
        let tally = self.totals(step).await?;
        Ok(Layer { step, area, tally, amounts, unit, kind, values: Vec::new() })
    }

    /// A [`layer`](Self::layer) whose values are right however small they are. On a grid that may take
    /// far longer.
    pub async fn true_layer(&self, step: u32) -> Result<Layer> {
        let layer = self.layer(step).await?;
        let Some(grid) = self.grid() else { return Ok(layer) };
        spend(5 * layer.area.size()).await;
        if !layer.area.cells().any(|cell| layer.value(cell).is_some_and(is_uncertain)) {
            return Ok(layer);
        }
        let wide = grid.wide(&self.scene, self.scene.view(), step).await;
        Ok(Layer { values: wide.cells.iter().copied().map(Some).collect(), ..layer })
    }

    /// One cell of [`layer`](Self::layer); 0 off the board.
    pub async fn chance(&self, step: u32, cell: Cell) -> Result<f64> {
        self.moment(step).await?;
        let board = self.scene().walk().board.area();
        Ok(match &self.engine {
            _ if !board.contains(cell) => 0.0,
            Engine::Grid(grid) => grid.chance(&self.scene, step, cell).await,
            Engine::Avoiding(..) | Engine::Graph(..) => self.layer(step).await?.chance(cell),
        })
    }

    /// The rough nanoseconds that an exact layer takes, or why it is too large.
    pub async fn exact_cost(&self, view: View, measure: Measure, step: u32) -> Result<u64> {
        let moment = self.moment(step).await?;
        match &self.engine {
            Engine::Graph(graph, _) => return graph.exact_cost(moment).await,
            Engine::Grid(grid) => grid.exact_cost(&self.scene, view, measure, step).await,
            Engine::Avoiding(..) => Ok(0),
        }
        .map_err(|reason| reason.at("steps", &step))
    }

    /// How much of the work for an exact layer is done, from 0 to 1, in proportion to its time.
    /// [`exact_answer`](Self::exact_answer) needs the forward chances of the last step.
    pub fn exact_progress(&self, view: View, measure: Measure, step: u32) -> f64 {
        match &self.engine {
            Engine::Grid(grid) => {
                grid.exact_progress(&self.scene, view, measure, step.min(self.scene.steps()))
            }
            Engine::Avoiding(robot, _) => robot.progress(),
            Engine::Graph(graph, _) => graph.exact_progress(measure, step),
        }
    }

    /// The exact table after a step, in the scene's view.
    pub async fn exact_layer(&self, measure: Measure, step: u32) -> Result<Rc<ExactLayer>> {
        self.exact(self.scene.view(), measure, step).await
    }

    /// The exact forward totals after a step.
    pub async fn exact_tally(&self, measure: Measure, step: u32) -> Result<ExactTally> {
        Ok(self.exact(View::Forward, measure, step).await?.tally(&self.scene().walk().board))
    }

    /// The exact chance of success after a step.
    pub async fn exact_success(&self, step: u32) -> Result<Fraction> {
        self.unsigned(self.exact_value_after(step).await?)
    }

    /// [`answer`](Self::answer), exactly.
    pub async fn exact_answer(&self) -> Result<Fraction> {
        self.unsigned(self.exact_value().await?)
    }

    fn unsigned(&self, value: ExactNumber) -> Result<Fraction> {
        if value.is_negative() || !value.is_defined() {
            Err(self.needs_chances())
        } else {
            Ok(value.magnitude())
        }
    }

    fn needs_chances(&self) -> crate::Error {
        Reason::NeedsChances.at("problem", &self.scene.problem().name())
    }

    pub(crate) async fn exact(
        &self,
        view: View,
        measure: Measure,
        step: u32,
    ) -> Result<Rc<ExactLayer>> {
        self.moment(step).await?;
        match &self.engine {
            Engine::Graph(..) => return Err(self.needs_chances()),
            Engine::Grid(grid) => grid.exact(&self.scene, view, measure, step).await,
            Engine::Avoiding(robot, _) => Ok(Rc::new(robot.exact(measure, step).await)),
        }
        .map_err(|reason| reason.at("steps", &step))
    }
}

pub(crate) fn tally_of(totals: &Totals<WideFloat>, ask: Ask) -> Tally {
    let Totals { alive, arrived, lost, arriving, losing, .. } = *totals;
    let kind = if ask == Ask::Paths { ValueKind::Count } else { ValueKind::Chance };
    let [alive, arrived, lost, arriving, losing] =
        [alive, arrived, lost, arriving, losing].map(|part| kind.float(part));
    let tally = Tally { alive, arrived, lost, arriving, losing };
    if ask == Ask::Paths { tally } else { tally.clamped() }
}
