//! The one vocabulary of attributes, URL parameters, flags and options.
//!
//! [`Keys`] hold text. It is parsed once into a typed description, from which a [`Scene`] is built.
//! Each key is a row of [`KEYS`].

pub(crate) mod cells;
pub(crate) mod choice;
mod inputs;
pub(crate) mod key;
mod keys;
mod look;
mod marks;
mod modulus;
pub(crate) mod moves;
pub(crate) mod text;
pub(crate) mod weight;

use choice::{Choice, choices};
pub use inputs::{Input, Slider};
pub use key::{KEYS, Key, Kind, PICTURE_KEYS, Role, SCENE_KEYS};
pub use keys::Keys;
pub use look::{Labels, Language, Look, Panel, Scale, Theme, Toolbar, Variant, Way, Zoom};
pub use marks::Mark;

pub use crate::problem::{Problem, Rule, TableShape};
use crate::{
    Area, Cell, Reason, Result, Start, Walk,
    graph::HAS_GRAPHS,
    problem::{Axes, Descriptor, Parameters, PathSpelling},
};

choices! {
    /// Which table a layer holds.
    View {
        /// The chance of standing on each cell after some moves.
        Forward = "forward",
        /// The chance of success from each cell with some moves left.
        Backward = "backward",
    }
}

choices! {
    /// What is asked of a walk.
    Ask {
        /// The problem's own answer: a chance of success, or a model's gains and score.
        Value = "value",
        /// The expected number of moves made, with the one that loses.
        Moves = "moves",
        /// The scores of all the ways that the draws can go, added up whatever their weights.
        Paths = "paths",
    }
}

/// The typed values of a scene's keys. Each is sound alone; [`Scene::build`] checks them together.
#[derive(Debug, Clone)]
pub(crate) struct Description {
    pub parameters: Parameters,
    /// None is no end.
    pub steps: Option<u32>,
    pub view: View,
    pub ask: Ask,
    pub modulus: Option<u32>,
}

impl Description {
    fn read(keys: &Keys) -> Result<Self> {
        let problem = keys.read(&key::PROBLEM, Problem::parse)?;
        keys.check_names(problem)?;
        let view = keys.read(&key::VIEW, View::parse)?;
        let (parameters, steps) = problem.read(keys)?;
        let ask = keys.read(&key::ASK, Ask::parse)?;
        let modulus = keys.read_or(key::MOD.name, "", modulus::parse)?;
        let needs_graphs = [
            (&key::ASK, ask != Ask::Value),
            (&key::STEPS, steps.is_none()),
            (&key::MOD, modulus.is_some()),
        ];
        if let Some((key, _)) = needs_graphs.iter().find(|(_, needs)| *needs && !HAS_GRAPHS) {
            return Err(keys.error(key, Reason::NeedsGraphs));
        }
        Ok(Self { parameters, steps, view, ask, modulus })
    }
}

/// A problem with all its values, known to be sound and within the limits.
#[derive(Debug, Clone)]
pub struct Scene {
    description: Description,
    /// The last step. With no end that is the limit, once a run has chosen how many come before it.
    last_step: u32,
    walk: Walk,
    keys: Keys,
}

impl Scene {
    /// Reads a scene. Picture keys may stand among the others; [`Look`] reads those.
    ///
    /// ```
    /// use heatwalk_core::Scene;
    ///
    /// let scene = Scene::parse([("problem", "Snail"), ("depth", " 5 "), ("rain", "3/4")])?;
    /// assert_eq!((scene.depth(), scene.rain()), (Some(5), Some(0.75)));
    /// # Ok::<(), heatwalk_core::Error>(())
    /// ```
    pub fn parse(keys: impl Into<Keys>) -> Result<Self> {
        let keys = keys.into();
        Self::build(Description::read(&keys)?, keys)
    }

    /// `keys` must say the same as the description. They are kept and quoted in errors, not parsed.
    pub(crate) fn build(description: Description, keys: Keys) -> Result<Self> {
        let descriptor = description.parameters.descriptor();
        let last_step = description.steps.unwrap_or(0);
        descriptor.step_limit().check(last_step)?;
        let walk = descriptor.build(last_step, &keys)?;
        Ok(Self { description, last_step, walk, keys })
    }

    /// The same scene with no end, whose steps are so many moves and then the limit.
    pub(crate) fn with_timeline(self, moves: u32) -> Self {
        Self { last_step: moves + 1, ..self }
    }

    pub(crate) fn description(&self) -> &Description {
        &self.description
    }

    /// The same scene with one key set anew.
    pub fn with(&self, key: &str, value: &str) -> Result<Self> {
        Self::parse(self.keys.with(key, value))
    }

    /// The same scene with another number of steps. Like the other typed changes, it is refused
    /// where [`with`](Self::with) would be.
    ///
    /// ```
    /// use heatwalk_core::{Scene, View};
    ///
    /// let robot = Scene::parse([("problem", "robot")])?;
    /// assert_eq!(robot.with_steps(3)?.keys().get("steps"), Some("3"));
    /// assert!(robot.with_steps(29).is_err());
    /// assert!(robot.with_view(View::Backward).is_err());
    /// # Ok::<(), heatwalk_core::Error>(())
    /// ```
    pub fn with_steps(&self, steps: u32) -> Result<Self> {
        // A model's code may read `steps`, so its top level must run again.
        if self.model().is_some() {
            return self.with(key::STEPS.name, &steps.to_string());
        }
        self.changed(&key::STEPS, &steps.to_string(), |description| {
            description.steps = Some(steps);
            Ok(())
        })
    }

    /// The same scene in another view.
    pub fn with_view(&self, view: View) -> Result<Self> {
        self.changed(&key::VIEW, view.word(), |description| {
            description.view = view;
            Ok(())
        })
    }

    /// The same scene from another start.
    pub fn with_start(&self, start: Start) -> Result<Self> {
        let text = match start {
            Start::At(Cell { row, col }) => {
                let [row, col] = [row, col].map(|index| index.saturating_add(self.base()));
                format!("{row},{col}")
            }
            Start::All => "all".to_owned(),
        };
        self.changed(&key::START, &text, |description| {
            if let Some(own) = description.parameters.descriptor_mut().start_mut() {
                *own = start;
            }
            Ok(())
        })
    }

    /// The scene after a change to the value of one key, which is then written as `text`.
    pub(crate) fn changed(
        &self,
        key: &Key,
        text: &str,
        change: impl FnOnce(&mut Description) -> text::Parsed<()>,
    ) -> Result<Self> {
        let keys = self.keys.with(key.name, text);
        keys.check_names(self.problem())?;
        let mut description = self.description.clone();
        change(&mut description).map_err(|reason| keys.error(key, reason))?;
        Self::build(description, keys)
    }

    /// The keys that it was read from.
    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// Which question it asks.
    pub fn problem(&self) -> Problem {
        self.parameters().problem()
    }

    pub(crate) fn parameters(&self) -> &Parameters {
        &self.description.parameters
    }

    fn descriptor(&self) -> &dyn Descriptor {
        self.parameters().descriptor()
    }

    /// How many moves are made. With [no end](Self::is_endless), the scene of a
    /// [prepared](crate::Run::prepare) run has the steps of its timeline and one more, the limit.
    pub fn steps(&self) -> u32 {
        self.last_step
    }

    /// Whether its number of moves has no end.
    #[inline(always)]
    pub fn is_endless(&self) -> bool {
        HAS_GRAPHS && self.description.steps.is_none()
    }

    /// Whether a step is the limit of a scene with no end.
    #[inline(always)]
    pub fn is_limit(&self, step: u32) -> bool {
        self.is_endless() && step == self.last_step
    }

    /// What it asks.
    #[inline(always)]
    pub fn ask(&self) -> Ask {
        if HAS_GRAPHS { self.description.ask } else { Ask::Value }
    }

    /// The prime that its residues are taken modulo, if it asks for them.
    #[inline(always)]
    pub fn modulus(&self) -> Option<u32> {
        self.description.modulus.filter(|_| HAS_GRAPHS)
    }

    /// Whether it asks for more than a grid's chances after some moves, which is all that the grid
    /// engine gives.
    #[inline(always)]
    pub(crate) fn is_general(&self) -> bool {
        let asks_more = self.ask() != Ask::Value || self.is_endless() || self.modulus().is_some();
        asks_more || self.model().is_some()
    }

    /// Which table its layers hold.
    pub fn view(&self) -> View {
        self.description.view
    }

    /// Its board and moves. They leave out a self-avoiding robot's memory, and a model has only a board.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// Accepts a step from 0 to the last.
    pub fn check_step(&self, step: u32) -> Result<u32> {
        if step > self.steps() {
            return Err(Reason::NotWhole { least: 0, most: self.steps() }.at("step", &step));
        }
        Ok(step)
    }

    /// Reads a key that names a step from 0 to the last.
    pub fn read_step(&self, key: &str) -> Result<u32> {
        let most = self.steps();
        self.keys.read_or(key, "0", |text| {
            let step = text::integer(text).and_then(|step| u32::try_from(step).ok());
            step.filter(|&step| step <= most).ok_or(Reason::NotWhole { least: 0, most })
        })
    }

    fn axes(&self) -> Axes<'_> {
        self.descriptor().axes(self.steps())
    }

    /// The number of the first row and column in keys and labels.
    pub fn base(&self) -> i32 {
        self.axes().base()
    }

    /// A cell's two numbers in keys and labels: for the robot, moves east and north of its start.
    pub fn name(&self, cell: Cell) -> (i64, i64) {
        self.axes().name(cell)
    }

    /// The cell, on the board or off it, that has this [`name`](Self::name).
    pub fn named(&self, name: (i64, i64)) -> Cell {
        self.axes().named(name)
    }

    /// The numbers that stand beside a cell's row and above its column.
    pub fn ticks(&self, cell: Cell) -> (i64, i64) {
        self.axes().ticks(cell)
    }

    /// A cell as a sentence has it: `(2, 3)`, `(east 1, north 2)` or `5 m`.
    pub fn describe_cell(&self, cell: Cell) -> String {
        self.axes().describe(cell)
    }

    /// The part of the board that is drawn at a step.
    pub fn crop(&self, step: u32) -> Area {
        self.descriptor().crop(&self.walk, step.min(self.steps()))
    }

    /// Whether it is drawn as a history: steps across, and the cells of its one row upwards.
    pub fn is_history(&self) -> bool {
        self.descriptor().is_history()
    }

    /// How a learner's table may lie on its board.
    pub fn table_shape(&self) -> TableShape {
        self.descriptor().table_shape()
    }

    /// How the moves of a typed path are written.
    pub(crate) fn path_spelling(&self) -> PathSpelling {
        self.descriptor().path_spelling()
    }
}
