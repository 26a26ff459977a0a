//! A scene's table: the value of each state at each step, whichever engine computes it.

mod exact;
mod residues;
mod states;
mod values;

use heatwalk_base::{Reason, Result, number::ValueKind};

use crate::{Ask, GraphEngine, Moment, Process, Scene, View, avoiding::Avoiding, grid::Grid};

enum Engine {
    Grid(Box<Grid>),
    Avoiding(Box<Avoiding>),
    Graph(Box<dyn GraphEngine>),
}

/// A scene and what has been computed of it. Everything is computed when first asked for, and any
/// number of questions may be under way at once.
pub struct Run {
    scene: Scene,
    engine: Engine,
    /// Computes the residues of a scene whose other values come from the grid engine.
    modular: Option<Box<dyn GraphEngine>>,
}

impl Run {
    /// The last step of a scene that [jumps](Scene::jumps), whatever the length of its timeline. The
    /// questions that need no board take it: those for an answer, for totals and for states.
    pub const LIMIT: u32 = u32::MAX;

    /// Picks the scene's engine, and computes nothing yet.
    pub fn new(scene: Scene) -> Self {
        let graph = || scene.plugins().map(|plugins| (plugins.graph_engine)(scene.clone()));
        let (engine, modular) = match (scene.odds(), scene.grid()) {
            (Some(odds), _) if scene.has_memory() => {
                (Engine::Avoiding(Avoiding::new(&scene, odds).into()), None)
            }
            (_, Some(grid)) if scene.is_plain() => {
                let grid = Grid::new(grid.clone(), scene.steps(), scene.view());
                (Engine::Grid(grid.into()), scene.modulus().and_then(|_| graph()))
            }
            _ => (Engine::Graph(graph().expect("such a scene is only read with plugins")), None),
        };
        Self { scene, engine, modular }
    }

    /// What is being solved. A model's has its layout, and with no end its steps, only once the run
    /// is [prepared](Self::prepare).
    pub fn scene(&self) -> &Scene {
        self.graph().and_then(GraphEngine::prepared).unwrap_or(&self.scene)
    }

    /// Finds a model's states and lays them on a board, or says why it fails. Every question about a
    /// step does this first.
    pub async fn prepare(&self) -> Result<()> {
        if let Some(graph) = self.graph().filter(|graph| graph.prepared().is_none()) {
            graph.prepare().await?;
        }
        Ok(())
    }

    /// Whether [`prepare`](Self::prepare) has nothing left to do.
    pub fn is_prepared(&self) -> bool {
        self.graph().is_none_or(|graph| graph.prepared().is_some())
    }

    /// Its states, and the ways between them.
    pub async fn process(&self) -> Result<&dyn Process> {
        if let Some(grid) = self.scene.grid() {
            return Ok(&**grid);
        }
        self.prepare().await?;
        self.graph().and_then(GraphEngine::process).ok_or_else(|| self.needs_model())
    }

    /// The graph engine, if that is what solves the scene.
    pub fn graph(&self) -> Option<&dyn GraphEngine> {
        if let Engine::Graph(graph) = &self.engine { Some(&**graph) } else { None }
    }

    fn model_graph(&self) -> Result<&dyn GraphEngine> {
        self.graph().filter(|_| self.scene.model().is_some()).ok_or_else(|| self.needs_model())
    }

    fn needs_model(&self) -> heatwalk_base::Error {
        Reason::NeedsModel.at("problem", &self.scene.problem().name())
    }

    /// The scene's last step. With no end that is the limit, and the run is prepared to find it.
    pub async fn last_step(&self) -> Result<u32> {
        if self.scene.jumps() {
            self.prepare().await?;
        }
        Ok(self.scene().steps())
    }

    /// The step of the answer, for a question that needs no board.
    pub fn answer_step(&self) -> u32 {
        if self.scene.jumps() { Self::LIMIT } else { self.scene.steps() }
    }

    /// Accepts a step of the prepared scene, and gives its number of moves, or None for the limit. Where
    /// the scene fills, the values of every step are the limit's.
    pub async fn moment(&self, step: u32) -> Result<Moment> {
        Ok(self.layer_at(step).await?.filter(|_| !self.scene.fills()))
    }

    /// [`moment`](Self::moment) for a question that lists a layer's states or cells.
    async fn layer_at(&self, step: u32) -> Result<Moment> {
        self.prepare().await?;
        let step = self.scene().check_step(step)?;
        Ok(if self.scene().is_jump(step) { self.scene.moves() } else { Some(step) })
    }

    /// [`moment`](Self::moment) for a question that needs no board.
    async fn moves_of(&self, step: u32) -> Result<Moment> {
        match (self.scene.jumps(), step) {
            (true, Self::LIMIT) => Ok(self.scene.moves()),
            (true, _) => self.moment(step).await,
            (false, _) => self.scene.check_step(step).map(Some),
        }
    }

    /// [`layer_at`](Self::layer_at) for a question that needs no board.
    async fn states_at(&self, step: u32) -> Result<Moment> {
        if self.scene.fills() && step != Self::LIMIT {
            self.layer_at(step).await
        } else {
            self.moves_of(step).await
        }
    }

    /// How many moves are left in a layer of the scene's view. None is no end.
    pub fn moves_left(&self, at: Moment) -> Moment {
        match self.scene.view() {
            View::Forward => self.scene.moves().zip(at).map(|(moves, made)| moves - made),
            View::Backward => at,
        }
    }

    /// How many steps have their totals ready, counting step 0.
    pub fn reached(&self) -> u32 {
        match &self.engine {
            Engine::Grid(grid) => grid.reached(View::Forward),
            Engine::Avoiding(robot) => robot.reached(),
            Engine::Graph(graph) => graph.reached(),
        }
    }

    /// How much of [`value`](Self::value)'s work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.engine {
            Engine::Grid(grid) => {
                let reached = grid.reached(View::Forward) + grid.reached(self.scene.view());
                f64::from(reached) / f64::from(2 * (self.scene.steps() + 1))
            }
            Engine::Avoiding(robot) => robot.progress(),
            Engine::Graph(graph) => graph.progress(),
        }
    }

    /// What the answer is. For a model, that is known once the run is [prepared](Self::prepare) or
    /// has its answer.
    pub fn answer_kind(&self) -> ValueKind {
        self.graph().and_then(GraphEngine::answer_kind).unwrap_or(match self.scene.ask() {
            Ask::Value => ValueKind::Chance,
            Ask::Moves => ValueKind::Number,
            Ask::Paths => ValueKind::Count,
        })
    }

    /// What the layers hold. Forward, that is chances unless paths are asked for.
    pub fn layer_kind(&self) -> ValueKind {
        match (self.answer_kind(), self.scene.view()) {
            (ValueKind::Number, View::Forward) => ValueKind::Chance,
            (kind, _) => kind,
        }
    }

    /// What the totals and the weights of ways are: chances, unless paths are asked for.
    pub fn totals_kind(&self) -> ValueKind {
        if self.scene.ask() == Ask::Paths { ValueKind::Count } else { ValueKind::Chance }
    }
}
