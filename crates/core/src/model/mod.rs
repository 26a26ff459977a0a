//! Models: one random move, written in a part of Python.
//!
//! The text is parsed (`syntax`), compiled to instructions (`compile`) and run by a machine
//! (`runtime`) that follows every way that the move can go. It has no I/O, and its work is bounded.
//!
//! ```
//! use heatwalk_core::{Run, Scene, work::finish};
//!
//! let text = "start = 0\nsteps = 2\n\
//!             def step(total): return total + randint(1, 6)\n\
//!             def score(total): return 9 <= total <= 10";
//! let run = Run::new(Scene::parse([("problem", "model"), ("model", text)])?);
//! assert_eq!(finish(run.exact_answer())?.to_string(), "7/36");
//! # Ok::<(), heatwalk_core::Error>(())
//! ```

mod code;
mod compile;
mod error;
mod kinds;
pub mod limits;
mod listing;
mod parameters;
pub(crate) mod runtime;
mod simulator;
pub(crate) mod syntax;
mod unrolled_rules;

use compile::Compiled;
pub(crate) use compile::Objective;
use error::Checked;
pub use error::{Excess, Location, Mistake, ModelError};
pub use parameters::Parameter;
use runtime::{Machine, Value};
pub(crate) use simulator::Simulator;
use syntax::ast::{Function, Statement, StatementKind};
pub(crate) use unrolled_rules::UnrolledRules;

use crate::{Error, Reason, Result, limits::STEPS};

/// Where a model's first state comes from.
#[derive(Debug, Clone)]
enum Start {
    State(Vec<i64>),
    Function(u16),
}

/// What the key `steps` says.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Steps {
    /// It is left out, so the model's own `steps` counts.
    Own,
    Given(u32),
    Endless,
}

/// A model that has been read, and whose top level has run.
#[derive(Debug, Clone)]
pub struct Model {
    text: String,
    params: String,
    machine: Machine,
    variables: Vec<String>,
    parameters: Vec<Parameter>,
    start: Start,
    steps: Option<u32>,
    /// These four are places among the functions.
    step: u16,
    done: Option<u16>,
    score: Option<u16>,
    place: Option<u16>,
    reads_time: Option<Location>,
    gain_lines: Vec<u32>,
    objective: Option<Objective>,
}

impl Model {
    /// `params` replaces top-level assignments, as in `n=10; start=0, 3`.
    pub(crate) fn read(text: &str, params: &str, steps: Steps) -> Result<Self> {
        Self::build(text, params, steps).map_err(|error| blame(*error, text, params))
    }

    fn build(text: &str, params: &str, steps: Steps) -> Checked<Self> {
        let mut module = syntax::parse(text, false)?;
        let overwrites = parameters::replace(&mut module, syntax::parse(params, true)?)?;
        kinds::check(&module)?;
        let parameters = parameters::list(&module, text, params);
        // With no end, the number only makes sure that a `steps` which is read is a variable.
        match steps {
            Steps::Given(steps) => parameters::set_steps(&mut module, steps),
            Steps::Endless => parameters::set_steps(&mut module, 0),
            Steps::Own => {}
        }
        let steps_end = parameters::steps_end(&module).filter(|_| steps == Steps::Endless);
        let Compiled { mut machine, globals, reads_time, gain_lines, objective } =
            compile::compile(&module, overwrites, steps_end)?;
        let (step, own, location) =
            find_function(&module, "step").ok_or(Mistake::Incomplete("step"))?;
        let variables = Vec::from_iter(own.parameters.iter().map(|(name, _)| name.clone()));
        if !(1..=limits::VARIABLES).contains(&variables.len()) {
            return Err(Excess::Variables.over(limits::VARIABLES).at(location));
        }
        let function = |name, arguments: &[String]| match find_function(&module, name) {
            Some((_, own, location)) if own.parameters.len() != arguments.len() => {
                Err(Mistake::Arguments(format!("{name}({})", arguments.join(", "))).at(location))
            }
            found => Ok(found.map(|(at, ..)| at)),
        };
        let (done, score, place) = (
            function("done", &variables)?,
            function("score", &variables)?,
            function("place", &variables)?,
        );

        machine.run_top_level()?;
        let global =
            |name: &str| Some(machine.fixed(globals.iter().find(|global| global.0 == name)?.1));
        let at_assignment = |name: &str, mistake| {
            let location = parameters
                .iter()
                .find(|parameter| parameter.name == name)
                .map(|parameter| parameter.location);
            ModelError { location, state: None, mistake }
        };
        let start = match (function("start", &[])?, global("start")) {
            (Some(function), _) => Start::Function(function),
            (None, None) => return Err(Mistake::Incomplete("start").into()),
            (None, Some(value)) => {
                let mut state = vec![0; variables.len()];
                if !simulator::read_integers(&machine.heap, &value, &mut state) {
                    return Err(at_assignment(
                        "start",
                        simulator::not_state(&machine.heap, value, &variables),
                    )
                    .into());
                }
                Start::State(state)
            }
        };
        let steps = match (steps, global("steps")) {
            (Steps::Given(steps), _) => Some(steps),
            (Steps::Endless, _) | (_, None | Some(Value::None | Value::Unbound)) => None,
            (Steps::Own, Some(value)) => match machine.heap.whole(value) {
                None | Some(..0) => return Err(at_assignment("steps", Mistake::NotSteps).into()),
                Some(steps) if steps > STEPS.into() => {
                    return Err(at_assignment("steps", Excess::Steps.over(STEPS as usize)).into());
                }
                Some(steps) => Some(steps as u32),
            },
        };
        let (text, params) = (text.to_owned(), params.to_owned());
        Ok(Self {
            text,
            params,
            machine,
            variables,
            parameters,
            start,
            steps,
            step,
            done,
            score,
            place,
            reads_time,
            gain_lines,
            objective,
        })
    }

    /// Its text, as given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The names of the state's variables: the arguments of `step`.
    pub fn variables(&self) -> &[String] {
        &self.variables
    }

    /// Its top-level assignments, `start` and `steps` among them.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// Its number of moves: that of the key `steps`, or else its own. None is no end.
    pub fn steps(&self) -> Option<u32> {
        self.steps
    }

    /// Whether a move depends on `t`.
    pub fn reads_time(&self) -> bool {
        self.reads_time.is_some()
    }

    /// Whether it calls `gain`.
    pub fn has_gains(&self) -> bool {
        !self.gain_lines.is_empty()
    }

    /// The lines that call `gain`, counted from 1.
    pub(crate) fn gain_lines(&self) -> &[u32] {
        &self.gain_lines
    }

    /// Whether it defines `done`.
    pub fn has_done(&self) -> bool {
        self.done.is_some()
    }

    /// Whether it defines `score`.
    pub fn has_score(&self) -> bool {
        self.score.is_some()
    }

    /// Whether it defines `place`.
    pub fn has_place(&self) -> bool {
        self.place.is_some()
    }

    /// Whether it calls `best` or `worst`.
    pub fn has_decisions(&self) -> bool {
        self.objective.is_some()
    }

    pub(crate) fn objective(&self) -> Option<Objective> {
        self.objective
    }

    /// Refuses a model that reads `t`, for a scene with no end.
    pub(crate) fn check_timeless(&self) -> Result<()> {
        self.reads_time
            .map_or(Ok(()), |location| Err(self.error(*Mistake::TimeWithoutSteps.at(location))))
    }

    /// A state as errors name it: `a=0, b=3`.
    pub fn describe_state(&self, state: &[i64]) -> String {
        Vec::from_iter(
            self.variables.iter().zip(state).map(|(name, value)| format!("{name}={value}")),
        )
        .join(", ")
    }

    pub(crate) fn error(&self, error: ModelError) -> Error {
        blame(error, &self.text, &self.params)
    }
}

/// An error of the key whose text is at fault.
fn blame(error: ModelError, text: &str, params: &str) -> Error {
    let in_params = error.location.is_some_and(|location| location.in_params);
    let (key, value) = if in_params { ("params", params) } else { ("model", text) };
    Reason::Model { error: Box::new(error) }.at(key, &value)
}

/// A `def` with its place among the functions.
fn find_function<'a>(module: &'a [Statement], name: &str) -> Option<(u16, &'a Function, Location)> {
    let functions = module.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Def(function) => Some((function, statement.location)),
        _ => None,
    });
    (0..)
        .zip(functions)
        .find(|(_, (function, _))| function.name == name)
        .map(|(at, (function, location))| (at, function, location))
}
