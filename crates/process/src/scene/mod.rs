//! The one vocabulary of attributes, URL parameters, flags and options.
//!
//! [`Keys`] hold text. It is parsed once into a typed description, from which a [`Scene`] is built.
//! Each key is a row of [`KEYS`].

pub(crate) mod cells;
pub mod choice;
mod inputs;
pub mod key;
mod keys;
mod look;
mod marks;
mod modulus;
pub(crate) mod moves;
pub mod text;
pub(crate) mod weight;

use std::rc::Rc;

use choice::{Choice, choices};
pub use inputs::{Input, Slider, Sweep, inputs};
pub use key::{KEYS, Key, Kind, PICTURE_KEYS, Role, SCENE_KEYS};
pub use keys::Keys;
pub use look::{Labels, Language, Look, Panel, Picture, Scale, Theme, Toolbar, Variant, Way, Zoom};
pub use marks::Mark;
pub use modulus::read_modulus;
pub use moves::CROSS;

pub use crate::problem::{Problem, Rule, TableShape};
use crate::{
    Cell, Fate, GridWalk, Layout, Plugins, Start, Walk,
    problem::{OnBoard, Parameters, PathSpelling},
};
use heatwalk_base::{Reason, Result, limits};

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
    /// What the key `view` says.
    ViewKey {
        Forward = "forward",
        Backward = "backward",
        /// The backward limit, a few more states at each step.
        Fill = "fill",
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
    pub view: ViewKey,
    pub ask: Ask,
    pub modulus: Option<u32>,
    pub plugins: Option<&'static Plugins>,
}

impl Description {
    fn read(keys: &Keys, plugins: Option<&'static Plugins>) -> Result<Self> {
        let problem = keys.read(&key::PROBLEM, Problem::parse)?;
        keys.check_names(problem)?;
        let view = keys.read(&key::VIEW, ViewKey::parse)?;
        let (parameters, steps) = problem.read(keys, plugins)?;
        let ask = keys.read(&key::ASK, Ask::parse)?;
        let modulus = keys.read_or(key::MOD.name, "", |text| match plugins {
            _ if text.trim().is_empty() => Ok(None),
            Some(plugins) => (plugins.read_modulus)(text, ask),
            None => Err(Reason::NeedsPlugins),
        })?;
        let needs_plugins = [(&key::ASK, ask != Ask::Value), (&key::STEPS, steps.is_none())];
        if let Some((key, _)) = needs_plugins.iter().find(|(_, needs)| *needs && plugins.is_none())
        {
            return Err(keys.error(key, Reason::NeedsPlugins));
        }
        if view == ViewKey::Fill && steps.is_some() {
            return Err(keys.error(&key::VIEW, Reason::FillNeedsNoEnd));
        }
        Ok(Self { parameters, steps, view, ask, modulus, plugins })
    }
}

/// A problem with all its values, known to be sound and within the limits.
#[derive(Debug, Clone)]
pub struct Scene {
    description: Description,
    /// The last step. In a scene that jumps, it is known once a run has chosen how many come before it.
    last_step: u32,
    grid: Option<Rc<GridWalk>>,
    layout: Rc<Layout>,
    keys: Keys,
}

impl Scene {
    /// Stands for any number of [moves](Self::moves) from here on. Neither decisions nor the time go so far.
    pub const MOST_MOVES: u32 = u32::MAX - 1;

    /// Reads a scene. Picture keys may stand among the others; [`Look`] reads those.
    pub fn parse(keys: impl Into<Keys>, plugins: Option<&'static Plugins>) -> Result<Self> {
        let keys = keys.into();
        Self::build(Description::read(&keys, plugins)?, keys)
    }

    /// `keys` must say the same as the description. They are kept and quoted in errors, not parsed.
    fn build(description: Description, keys: Keys) -> Result<Self> {
        let descriptor = description.parameters.descriptor();
        let last_step = description.steps.unwrap_or(0);
        descriptor.step_limit().check(last_step)?;
        let last_step = if last_step > limits::STEPS { 0 } else { last_step };
        let (on_board, pending) = (descriptor.on_board(), Rc::new(Layout::pending(false)));
        let built =
            on_board.map(|own| own.build(last_step, &keys).map(|walk| (walk, own.axes(last_step))));
        let built = built.transpose()?;
        let mut scene = Self { description, last_step, grid: None, layout: pending, keys };
        let Some((walk, axes)) = built else {
            let is_history = scene.drawn_variables().len() == 1;
            return Ok(scene.with_layout(Layout::pending(is_history)));
        };
        let start = if let Start::At(cell) = walk.start { Some(cell) } else { None };
        let layout = Layout::of_board(walk.board.area(), axes, start);
        scene.grid = Some(Rc::new(GridWalk {
            walk,
            counts_paths: scene.ask() == Ask::Paths,
            self_avoiding: scene.has_memory(),
            fate_on_pit: if scene.rule() == Some(Rule::AvoidStart) {
                Fate::Revisit
            } else {
                Fate::Pit
            },
        }));
        Ok(scene.with_layout(layout))
    }

    /// The same scene with its states laid out.
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout: Rc::new(layout), ..self }
    }

    /// The same scene, which jumps, with so many moves as its steps before the last.
    pub fn with_timeline(self, moves: u32) -> Self {
        Self { last_step: moves + 1, ..self }
    }

    pub(crate) fn plugins(&self) -> Option<&'static Plugins> {
        self.description.plugins
    }

    /// The same scene with one key set anew.
    pub fn with(&self, key: &str, value: &str) -> Result<Self> {
        Self::parse(self.keys.with(key, value), self.plugins())
    }

    /// The same scene with another number of steps. Like the other typed changes, it is refused
    /// where [`with`](Self::with) would be.
    pub fn with_steps(&self, steps: u32) -> Result<Self> {
        // A model's code may read `steps`, so its top level must run again.
        if self.model().is_some() {
            return self.with(key::STEPS.name, &steps.to_string());
        }
        self.changed(&key::STEPS, &steps.to_string(), |description| {
            description.steps = Some(steps);
            if description.view == ViewKey::Fill { Err(Reason::FillNeedsNoEnd) } else { Ok(()) }
        })
    }

    /// The same scene in another view.
    pub fn with_view(&self, view: View) -> Result<Self> {
        self.changed(&key::VIEW, view.word(), |description| {
            description.view =
                if view == View::Forward { ViewKey::Forward } else { ViewKey::Backward };
            Ok(())
        })
    }

    /// The same scene from another start.
    pub fn with_start(&self, start: Start) -> Result<Self> {
        let text = match start {
            Start::At(Cell { row, col }) => {
                let [row, col] = [row, col].map(|index| index.saturating_add(self.layout.base()));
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

    fn on_board(&self) -> Option<&dyn OnBoard> {
        self.parameters().descriptor().on_board()
    }

    /// How many moves are made. If it [jumps](Self::jumps), the scene of a [prepared](crate::Run::prepare) run has the
    /// steps of its timeline and one more.
    pub fn steps(&self) -> u32 {
        self.last_step
    }

    /// Whether its number of moves has no end.
    pub fn is_endless(&self) -> bool {
        self.description.steps.is_none()
    }

    /// Whether only its first moves are steps, and its last step is then the limit, or the last of very many moves.
    pub fn jumps(&self) -> bool {
        self.is_endless() || self.long_steps().is_some()
    }

    /// Whether a step is the last of such a scene.
    pub fn is_jump(&self, step: u32) -> bool {
        self.jumps() && step == self.last_step
    }

    /// A step's number of moves, or `inf`.
    pub fn step_name(&self, step: u32) -> String {
        match self.long_steps() {
            _ if !self.is_jump(step) => step.to_string(),
            Some(steps) => steps.to_string(),
            None => "inf".to_owned(),
        }
    }

    /// What it asks.
    pub fn ask(&self) -> Ask {
        self.description.ask
    }

    /// What its residues are taken modulo, if it asks for them. It is a prime unless paths are counted.
    pub fn modulus(&self) -> Option<u32> {
        self.description.modulus
    }

    /// Whether its values are a board's chances after some moves, with their residues or without.
    pub fn is_plain(&self) -> bool {
        self.grid.is_some() && self.ask() == Ask::Value && !self.is_endless()
    }

    /// Whether a walk can stop by itself: on a goal, or where a model is `done`.
    pub fn has_goals(&self) -> bool {
        self.walk().is_some_and(|walk| walk.board.has_goals())
            || self.model().is_some_and(|model| model.has_done())
    }

    /// Whether its answer counts a model's gains.
    pub fn has_gains(&self) -> bool {
        self.ask() == Ask::Value && self.model().is_some_and(|model| model.has_gains())
    }

    /// Whether it is a model that calls `best` or `worst`.
    pub fn has_decisions(&self) -> bool {
        self.model().is_some_and(|model| model.has_decisions())
    }

    /// Its number of moves, up to [`MOST_MOVES`](Self::MOST_MOVES). None is no end.
    pub fn moves(&self) -> Option<u32> {
        self.description.steps
    }

    /// Which table its layers hold.
    pub fn view(&self) -> View {
        if self.description.view == ViewKey::Forward { View::Forward } else { View::Backward }
    }

    /// Whether each layer holds a part of the backward limit: the states that have been filled in so far.
    pub fn fills(&self) -> bool {
        self.description.view == ViewKey::Fill
    }

    /// Its process, if it is a walk on a board.
    pub fn grid(&self) -> Option<&Rc<GridWalk>> {
        self.grid.as_ref()
    }

    /// The board and the moves of such a walk. They leave out a self-avoiding robot's memory.
    pub fn walk(&self) -> Option<&Walk> {
        self.grid.as_ref().map(|grid| &grid.walk)
    }

    /// Where its states are drawn. A model's is known once its run is [prepared](crate::Run::prepare).
    pub fn layout(&self) -> &Layout {
        &self.layout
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

    /// How a learner's table may lie on its board.
    pub fn table_shape(&self) -> TableShape {
        self.on_board().map_or(TableShape::Board, OnBoard::table_shape)
    }

    /// How the moves of a typed path on its board are written.
    pub fn path_spelling(&self) -> Option<PathSpelling> {
        self.on_board().map(OnBoard::path_spelling)
    }
}
