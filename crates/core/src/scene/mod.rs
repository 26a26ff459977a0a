//! The one vocabulary of attributes, URL parameters, flags and options.

pub(crate) mod cells;
mod keys;
mod look;
pub(crate) mod moves;
mod presets;
pub(crate) mod text;
pub(crate) mod weight;

pub use keys::{Keys, PICTURE_KEYS, SCENE_KEYS};
pub use look::{Labels, Look, Panel, Scale, Theme, Toolbar};
use text::{choice, whole};

use crate::{Cell, Quantity, Reason, Result, Walk, limits};

/// Which question a scene asks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Problem {
    /// Is the knight still on its board?
    Knight,
    /// Has the robot kept to its rule?
    Robot,
    /// Is the snail out of its well?
    Snail,
    /// Has a walk of one's own survived, or arrived?
    Walk,
}

impl Problem {
    /// The scene keys that it takes.
    pub fn keys(self) -> &'static [&'static str] {
        const WALK: [&str; 11] = [
            "problem", "steps", "view", "size", "start", "base", "moves", "edge", "walls", "pits",
            "goals",
        ];
        match self {
            Self::Knight => &WALK[..6],
            Self::Robot => &["problem", "steps", "odds", "rule"],
            Self::Snail => &["problem", "steps", "view", "depth", "rain"],
            Self::Walk => &WALK,
        }
    }
}

/// Which table a layer holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum View {
    /// The chance of standing on each cell after some moves.
    Forward,
    /// The chance of success from each cell with some moves left.
    Backward,
}

/// What makes the robot fail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "kebab-case"))]
pub enum Rule {
    /// Visiting any cell twice.
    SelfAvoiding,
    /// Returning to its start.
    AvoidStart,
    /// Nothing.
    Free,
}

/// A problem with all its values, known to be sound and within the limits.
#[derive(Debug, Clone)]
pub struct Scene {
    problem: Problem,
    steps: u32,
    view: View,
    base: i32,
    robot: Option<(Rule, [u128; 4])>,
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
    /// assert_eq!(scene.walk().board.area().cols, 7);
    /// # Ok::<(), heatwalk_core::Error>(())
    /// ```
    pub fn parse(keys: impl Into<Keys>) -> Result<Self> {
        Self::from_keys(keys.into())
    }

    fn from_keys(keys: Keys) -> Result<Self> {
        use Problem::{Knight, Robot, Snail, Walk};
        let problems = [("knight", Knight), ("robot", Robot), ("snail", Snail), ("walk", Walk)];
        let views = [("forward", View::Forward), ("backward", View::Backward)];
        let rules = [
            ("self-avoiding", Rule::SelfAvoiding),
            ("avoid-start", Rule::AvoidStart),
            ("free", Rule::Free),
        ];

        let problem = keys.read("problem", "knight", |text| choice(text, &problems))?;
        keys.check_names(problem)?;
        let view = keys.read("view", "forward", |text| choice(text, &views))?;
        let base = keys.read("base", "0", |text| choice(text, &[("0", 0), ("1", 1)]))?;
        let rule = keys.read("rule", "self-avoiding", |text| choice(text, &rules))?;
        let odds = keys.read("odds", "1,1,1,1", weight::odds)?;
        let (most, quantity) = match (problem, rule) {
            (Robot, Rule::SelfAvoiding) => (limits::AVOIDING_STEPS, Quantity::AvoidingSteps),
            (Robot, _) => (limits::ROBOT_STEPS, Quantity::Steps),
            _ => (limits::STEPS, Quantity::Steps),
        };
        let steps = keys.read("steps", "10", |text| whole(text, 0, most, quantity))?;
        let walk = match problem {
            Knight => presets::on_a_board(&keys, "knight", steps, base)?,
            Walk => presets::on_a_board(&keys, "cross", steps, base)?,
            Robot => presets::robot(odds, rule, steps),
            Snail => presets::snail(&keys)?,
        };
        let robot = (problem == Robot).then_some((rule, odds));
        Ok(Self { problem, steps, view, base, robot, walk, keys })
    }

    /// The same scene with one key set anew.
    pub fn with(&self, key: &str, value: &str) -> Result<Self> {
        Self::from_keys(self.keys.with(key, value))
    }

    /// The keys that it was read from.
    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// Which question it asks.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// How many moves are made.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Which table its layers hold.
    pub fn view(&self) -> View {
        self.view
    }

    /// The number of the first row and column in keys and labels.
    pub fn base(&self) -> i32 {
        self.base
    }

    /// The robot's rule.
    pub fn rule(&self) -> Option<Rule> {
        self.robot.map(|(rule, _)| rule)
    }

    /// The robot's weights for east, west, south and north, in lowest terms.
    pub fn odds(&self) -> Option<[u128; 4]> {
        self.robot.map(|(_, odds)| odds)
    }

    /// Whether the future depends on the path so far, and not on the cell alone.
    pub fn has_memory(&self) -> bool {
        self.rule() == Some(Rule::SelfAvoiding)
    }

    /// Its board and moves. They leave out a self-avoiding robot's memory.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// Accepts a step from 0 to the last.
    pub fn check_step(&self, step: u32) -> Result<u32> {
        if step > self.steps {
            return Err(Reason::NotWhole { least: 0, most: self.steps }.at("step", &step));
        }
        Ok(step)
    }

    /// Reads a key that names a step from 0 to the last.
    pub fn read_step(&self, key: &str) -> Result<u32> {
        let within =
            |text: &str| text::integer(text).filter(|step| (0..=self.steps as i32).contains(step));
        let step = self.keys.read(key, "0", |text| {
            within(text).ok_or(Reason::NotWhole { least: 0, most: self.steps })
        });
        step.map(i32::unsigned_abs)
    }

    /// A cell's two numbers in keys and labels: for the robot, moves east and north of its start.
    pub fn name(&self, cell: Cell) -> (i32, i32) {
        match self.problem {
            Problem::Robot => (cell.col - self.steps as i32, self.steps as i32 - cell.row),
            _ => (cell.row + self.base, cell.col + self.base),
        }
    }

    /// The cell, on the board or off it, that has this [`name`](Self::name).
    pub fn named(&self, (first, second): (i32, i32)) -> Cell {
        match self.problem {
            Problem::Robot => Cell::new(self.steps as i32 - second, self.steps as i32 + first),
            _ => Cell::new(first - self.base, second - self.base),
        }
    }
}
