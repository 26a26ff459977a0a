//! The problems. Each has a file with one `Descriptor`, and a line in the list below. Code
//! outside this module asks the descriptor, through [`Scene`](crate::Scene), and never the
//! problem's name.

mod knight;
mod model;
mod robot;
mod snail;
mod spelling;
mod walk;

pub use robot::Rule;
pub use spelling::{Digits, PathSpelling};

use heatwalk_base::{Quantity, Reason, Result, limits};

use crate::{
    Keys, Plugins, Start, Walk,
    layout::Axes,
    scene::{
        choice::choices,
        key,
        text::{is_infinity, whole},
    },
};

/// Declares [`Problem`] and [`Parameters`], and ties each problem to its descriptor.
macro_rules! problems {
    ($($(#[$doc:meta])* $variant:ident = $name:literal => $descriptor:ty,)+) => {
        choices! {
            /// Which question a scene asks.
            Problem { $($(#[$doc])* $variant = $name,)+ }
        }

        impl Problem {
            /// Every problem, the default first.
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// Its value of the `problem` key.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The scene keys that it takes.
            pub fn keys(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => <$descriptor>::keys(),)+
                }
            }

            /// Parses its own keys, and the number of steps.
            pub(crate) fn read(self, keys: &Keys, plugins: Option<&Plugins>) -> Result<(Parameters, Option<u32>)> {
                match self {
                    $(Self::$variant => <$descriptor>::read(keys, plugins)
                        .map(|(own, steps)| (Parameters::$variant(own), steps)),)+
                }
            }
        }

        /// A problem with the typed values of its own keys.
        #[derive(Debug, Clone)]
        pub(crate) enum Parameters {
            $($variant($descriptor),)+
        }

        impl Parameters {
            pub fn problem(&self) -> Problem {
                match self {
                    $(Self::$variant(_) => Problem::$variant,)+
                }
            }

            pub fn descriptor(&self) -> &dyn Descriptor {
                match self {
                    $(Self::$variant(own) => own,)+
                }
            }

            pub fn descriptor_mut(&mut self) -> &mut dyn Descriptor {
                match self {
                    $(Self::$variant(own) => own,)+
                }
            }
        }
    };
}

problems! {
    /// Is the knight still on its board?
    Knight = "knight" => knight::Knight,
    /// Has the robot kept to its rule?
    Robot = "robot" => robot::Robot,
    /// Is the snail out of its well?
    Snail = "snail" => snail::Snail,
    /// Has a walk of one's own survived, or arrived?
    Walk = "walk" => walk::CustomWalk,
    /// What is the answer of a model?
    Model = "model" => model::ModelProblem,
}

/// All that differs between problems. The type that implements it holds the problem's own values.
pub(crate) trait Descriptor {
    /// The scene keys that it takes, `problem` first. Their defaults are in the [`key`] table.
    fn keys() -> &'static [&'static str]
    where
        Self: Sized;

    /// Parses its own keys, and the number of steps, whose limit may depend on them. None is no end.
    fn read(keys: &Keys, plugins: Option<&Plugins>) -> Result<(Self, Option<u32>)>
    where
        Self: Sized;

    /// The most steps that it takes.
    fn step_limit(&self) -> StepLimit {
        StepLimit::USUAL
    }

    /// Its start, if it takes the `start` key.
    fn start_mut(&mut self) -> Option<&mut Start> {
        None
    }

    /// None if it is no walk on a board.
    fn on_board(&self) -> Option<&dyn OnBoard>;
}

/// What a problem has if it is a walk on a board.
pub(crate) trait OnBoard {
    /// Its board and moves. It refuses values that do not go together, and quotes them from `keys`.
    fn build(&self, steps: u32, keys: &Keys) -> Result<Walk>;

    /// How its cells are named and printed.
    fn axes(&self, steps: u32) -> Axes;

    /// How the moves of a typed path are written.
    fn path_spelling(&self) -> PathSpelling;

    /// How a learner's table may lie on its board.
    fn table_shape(&self) -> TableShape;
}

/// How the table that a learner's program prints may lie on a problem's board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TableShape {
    /// The whole board, perhaps with a margin round it.
    Board,
    /// A square of odd side with the start in its middle, which holds all that can be reached.
    CentredSquare,
    /// One row of heights from 0. It may leave out the two goals, merge them into one, go on above
    /// them or, in the forward view, stop at the greatest height that can be reached.
    Heights,
}

/// The most steps that a problem takes, and what an error calls them.
#[derive(Clone, Copy)]
pub(crate) struct StepLimit {
    pub most: u32,
    pub quantity: Quantity,
}

impl StepLimit {
    pub const USUAL: Self = Self { most: limits::STEPS, quantity: Quantity::Steps };

    /// Parses the `steps` key of a problem that must have an end.
    pub fn read(self, keys: &Keys) -> Result<u32> {
        self.read_or_endless(keys)?.ok_or_else(|| keys.error(&key::STEPS, Reason::NeedsEnd))
    }

    /// Parses the `steps` key. None is no end.
    pub fn read_or_endless(self, keys: &Keys) -> Result<Option<u32>> {
        keys.read(&key::STEPS, |text| match is_infinity(text) {
            true => Ok(None),
            false => whole(text, 0, self.most, self.quantity).map(Some),
        })
    }

    pub fn check(self, steps: u32) -> Result<()> {
        let within = self.quantity.check(steps.into(), self.most.into());
        within.map_err(|over| over.at(key::STEPS.name, &steps))
    }
}
