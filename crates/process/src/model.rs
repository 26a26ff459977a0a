//! What a scene knows of a model, whatever language it is written in.

use std::{cmp::Ordering, fmt::Debug, rc::Rc};

use heatwalk_base::Location;

use crate::{Loops, Scene, rules::Rules};

/// What the key `steps` says.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Steps {
    /// It is left out, so the model's own `steps` counts.
    Own,
    Given(u32),
    Endless,
}

/// Which way a model's decisions go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    Best,
    Worst,
}

impl Objective {
    /// How a better value compares with a worse one.
    pub fn better(self) -> Ordering {
        if self == Self::Best { Ordering::Greater } else { Ordering::Less }
    }
}

/// A name that a model assigns at its top level.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Parameter {
    pub name: String,
    /// Its value as written, in the model or in `params`. None if it is unpacked from a value that
    /// is not written out.
    pub text: Option<String>,
    /// Where that value is.
    pub location: Location,
}

/// A model that has been read, and whose top level has run.
pub trait Model: Debug {
    /// The names of the state's variables: the arguments of `step`.
    fn variables(&self) -> &[String];

    /// Its top-level assignments, `start` and `steps` among them.
    fn parameters(&self) -> &[Parameter];

    /// Its number of moves: that of the key `steps`, or else its own. None is no end.
    fn steps(&self) -> Option<u32>;

    /// Whether a move depends on `t`.
    fn reads_time(&self) -> bool;

    /// The lines that call `gain`, counted from 1.
    fn gain_lines(&self) -> &[u32];

    /// Whether it defines `done`, `score`, `place`, `label` and `ground`.
    fn has_done(&self) -> bool;
    fn has_score(&self) -> bool;
    fn has_place(&self) -> bool;
    fn has_label(&self) -> bool;
    fn has_ground(&self) -> bool;

    /// None unless it calls `best` or `worst`.
    fn objective(&self) -> Option<Objective>;

    /// Runs it as fast as it can be run.
    fn rules(self: Rc<Self>) -> Box<dyn Rules>;

    /// Runs it so that each outcome tells its [lines](Rules::add_lines), its [text](Rules::text) and its [item](Rules::item_name).
    fn traced_rules(self: Rc<Self>) -> Box<dyn Rules>;

    /// A plain program that prints the scene's answer, if one can be written.
    fn listing(&self, scene: &Scene, loops: Loops) -> Option<String>;

    fn has_gains(&self) -> bool {
        !self.gain_lines().is_empty()
    }

    fn has_decisions(&self) -> bool {
        self.objective().is_some()
    }

    /// A state as messages name it: `a=0, b=3`.
    fn describe_state(&self, state: &[i64]) -> String {
        let named =
            self.variables().iter().zip(state).map(|(name, value)| format!("{name}={value}"));
        Vec::from_iter(named).join(", ")
    }
}
