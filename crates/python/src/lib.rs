//! Models and simulations, written in a part of Python.
//!
//! The text is parsed (`syntax`), compiled to instructions (`compile`) and run by a machine (`runtime`) that follows
//! all the `ways` that a move can go. It has no I/O, and its work is bounded. A model gives its own `steps`, and a
//! `simulation` is first cut down to one trial.

#![forbid(unsafe_code)]

mod arguments;
mod code;
mod compile;
mod draws;
mod error;
mod flow;
mod input;
mod kinds;
mod label;
mod library;
pub mod limits;
mod listing;
mod parameters;
mod printing;
mod runtime;
mod simulation;
mod simulator;
mod slips;
mod steps;
mod syntax;
mod unrolled_rules;
mod values;
mod ways;

use std::rc::Rc;

pub use draws::{Aim, Drawn, Draws};
use error::{Excess, Mistake, ModelError};
use heatwalk_base::{Error, Location, Result};
use heatwalk_process::{Model, ModelKeys, Objective, Parameter, Sampler, Simulation, rules::Rules};
pub use listing::{Harness, listing_of_states, listings};
pub use printing::{Example, printed};
use runtime::Machine;
use simulation::{Trial, Turns};
use simulator::Simulator;
pub use slips::{Slip, SlipKind};
use steps::{Functions, Moves};
use syntax::ast::{Function, Statement, StatementKind};
use unrolled_rules::UnrolledRules;
use values::Values;

/// Reads a model or a simulation, and runs its top level.
pub fn read_model(keys: ModelKeys) -> Result<Rc<dyn Model>> {
    match Script::read(keys) {
        Ok(script) => Ok(Rc::new(script)),
        Err(error) => Err(error.quoting(keys.model, keys.params)),
    }
}

/// Whether a model's text reads a judge's input. None if it cannot be parsed.
pub fn reads_input(text: &str) -> Option<bool> {
    let mut module = syntax::parse(text, false).ok()?;
    syntax::imports::resolve(&mut module);
    Some(input::first_read(&module).is_some())
}

#[derive(Debug)]
enum Form {
    Steps(Functions),
    Trial(Box<Trial>),
}

/// A model that has been read, and whose top level has run.
#[derive(Debug)]
struct Script {
    text: String,
    params: String,
    machine: Machine,
    form: Form,
    variables: Vec<String>,
    values: Values,
    parameters: Vec<Parameter>,
    steps: Option<u64>,
    reads_time: bool,
    gain_lines: Vec<u32>,
    objective: Option<Objective>,
    simulation: Option<Simulation>,
}

impl Script {
    fn read(
        ModelKeys { model: text, params, measure, input, steps }: ModelKeys,
    ) -> error::Checked<Self> {
        let measure = measure.trim();
        let mut module = syntax::parse(text, false)?;
        let own = module.len();
        module.extend(syntax::parse(params, true)?);
        let given = module.len();
        module.extend(simulation::parse_measure(measure));
        syntax::imports::resolve(&mut module);
        let (mut expression, mut replacements) = (module.split_off(given), module.split_off(own));
        for part in [&mut module, &mut replacements, &mut expression] {
            syntax::shorthands::expand(part)?;
        }
        input::supply(&mut module, input)?;
        if !steps::is_model(&module) {
            return simulation::read(
                text,
                params,
                module,
                replacements,
                (measure, expression),
                steps,
            );
        }
        if !measure.is_empty() {
            return Err(Mistake::MeasureOfModel.into());
        }
        steps::read(text, params, module, replacements, steps)
    }

    fn error(&self, error: ModelError) -> Error {
        error.quoting(&self.text, &self.params)
    }

    /// Those of a model. A simulation has none of them.
    fn functions(&self) -> &Functions {
        match &self.form {
            Form::Steps(functions) => functions,
            Form::Trial(trial) => &trial.functions,
        }
    }
}

impl Model for Script {
    fn variables(&self) -> &[String] {
        &self.variables
    }

    fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    fn steps(&self) -> Option<u64> {
        self.steps
    }

    fn reads_time(&self) -> bool {
        self.reads_time
    }

    fn gain_lines(&self) -> &[u32] {
        &self.gain_lines
    }

    fn has_done(&self) -> bool {
        self.simulation.is_some() || self.functions().done.is_some()
    }

    fn has_score(&self) -> bool {
        self.simulation.is_some() || self.functions().score.is_some()
    }

    fn has_place(&self) -> bool {
        self.functions().place.is_some()
    }

    fn has_label(&self) -> bool {
        self.functions().label.is_some()
    }

    fn has_ground(&self) -> bool {
        self.functions().ground.is_some()
    }

    fn objective(&self) -> Option<Objective> {
        self.objective
    }

    fn rules(self: Rc<Self>) -> Box<dyn Rules> {
        if self.simulation.is_some() {
            self.traced_rules()
        } else {
            Box::new(UnrolledRules::new(self))
        }
    }

    fn traced_rules(self: Rc<Self>) -> Box<dyn Rules> {
        match self.form {
            Form::Steps(_) => Box::new(Simulator::new(self.clone(), Moves::new(self))),
            Form::Trial(_) => Box::new(Simulator::new(self.clone(), Turns::new(self))),
        }
    }

    fn value_text(&self, value: i64) -> Option<String> {
        self.values.text(value)
    }

    fn simulation(&self) -> Option<&Simulation> {
        self.simulation.as_ref()
    }

    fn sampler(self: Rc<Self>, seed: u64) -> Option<Box<dyn Sampler>> {
        self.simulation.is_some().then(|| simulation::sampler(self, seed))
    }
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
