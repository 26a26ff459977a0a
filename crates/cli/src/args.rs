//! The command line's shape. The values of scene keys are left for the core to read.

use std::path::Path;

use clap::{Arg, ArgMatches, Args, FromArgMatches, Parser, Subcommand};
use heatwalk_core::{
    Reason, Result, Run, Scene, limits,
    scene::{KEYS, Look},
};

use crate::{Failure, answer, check, judge, layers, progress::solving, test, text};

/// Probability DP, layer by layer.
#[derive(Parser)]
#[command(name = "heatwalk", version)]
pub struct Invocation {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the answer to a problem, or to a model in a .py file
    Answer(answer::Args),
    /// Answer a judge's input, read from standard input
    Judge(judge::Args),
    /// Print every layer of a scene, or one
    Layers(layers::Args),
    /// Compare the table that your program printed with a layer, and name the bug
    Check(check::Args),
    /// Run your program on small inputs, and find the smallest on which it fails, and why
    Test(test::Args),
}

/// A problem, and a flag for each key that means something on the command line.
pub struct SceneArgs(Vec<(&'static str, String)>);

impl SceneArgs {
    pub fn parse(&self) -> std::result::Result<(Scene, Look), Failure> {
        let mut keys = self.0.clone();
        if let Some((_, problem)) =
            keys.iter_mut().find(|(key, value)| *key == "problem" && is_model_file(value))
        {
            let path = std::mem::replace(problem, "model".to_owned());
            let text = text::read(Path::new(&path), limits::CHARACTERS)?;
            keys.push(("model", text));
        }
        let scene = heatwalk_core::parse(keys)?;
        // Only a prepared run knows the steps of a scene that jumps.
        if !scene.jumps() {
            asked_step(&scene)?;
        }
        let look = Look::parse(&scene, scene.keys())?;
        Ok((scene, look))
    }

    /// A run that knows its steps, and the one that `--step` asks for.
    pub fn run(&self) -> std::result::Result<(Run, Option<u32>), Failure> {
        let run = Run::new(self.parse()?.0);
        solving(&run, run.last_step())?;
        let step = asked_step(run.scene())?;
        Ok((run, step))
    }
}

/// Whether a `PROBLEM` names a file with a model.
pub fn is_model_file(problem: &str) -> bool {
    problem.to_ascii_lowercase().ends_with(".py")
}

/// The step that `--step` asks for. Unlike a figure, a command does not settle for the last one.
pub fn asked_step(scene: &Scene) -> Result<Option<u32>> {
    let Some(text) = scene.keys().get("step") else { return Ok(None) };
    let most = scene.steps().saturating_sub(scene.jumps().into());
    match scene.read_step("step") {
        Ok(step) if step <= most => Ok(Some(step)),
        Err(_) if scene.long_steps().is_some() && text.trim() == scene.step_name(scene.steps()) => {
            Ok(Some(scene.steps()))
        }
        // Past the timeline, only `inf` has no number.
        Err(_) if scene.jumps() && !text.contains(|c: char| c.is_ascii_digit()) => {
            Ok(Some(Look::parse(scene, scene.keys())?.step))
        }
        _ => Err(Reason::NotWhole { least: 0, most }.at("step", &text)),
    }
}

impl Args for SceneArgs {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(KEYS.iter().filter_map(|key| {
            let (arg, help) = (Arg::new(key.name), key.help()?);
            Some(match key.name {
                "problem" => arg
                    .required(true)
                    .value_name("PROBLEM")
                    .help(help + "; or a .py file with a model"),
                name => arg.long(name).value_name("VALUE").allow_hyphen_values(true).help(help),
            })
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SceneArgs {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let pair = |name| Some((name, matches.try_get_one::<String>(name).ok()??.clone()));
        Ok(Self(KEYS.iter().filter_map(|key| pair(key.name)).collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}
