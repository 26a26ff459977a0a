//! The command line's shape. The values of scene keys are left for the core to read.

use clap::{Arg, ArgMatches, Args, FromArgMatches, Parser, Subcommand};
use heatwalk_core::{
    Result, Scene,
    scene::{Look, PICTURE_KEYS, SCENE_KEYS},
};

use crate::{check, judge, layers};

/// Probability DP, layer by layer.
#[derive(Parser)]
#[command(name = "heatwalk", version)]
pub struct Invocation {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Answer a judge's input, read from standard input
    Judge(judge::Args),
    /// Print every layer of a scene, or one
    Layers(layers::Args),
    /// Compare the table that your program printed with a layer, and name the bug
    Check(check::Args),
}

/// A problem, and a flag for each key.
pub struct SceneArgs(Vec<(&'static str, String)>);

impl SceneArgs {
    pub fn parse(&self) -> Result<(Scene, Look)> {
        let scene = Scene::parse(self.0.clone())?;
        asked_step(&scene)?;
        let look = Look::parse(&scene, scene.keys())?;
        Ok((scene, look))
    }
}

/// The step that `--step` asks for. Unlike a figure, a command does not settle for the last one.
pub fn asked_step(scene: &Scene) -> Result<Option<u32>> {
    scene.keys().get("step").map(|_| scene.read_step("step")).transpose()
}

fn keys() -> impl Iterator<Item = &'static str> {
    SCENE_KEYS.into_iter().chain(PICTURE_KEYS)
}

fn help(key: &str) -> Option<&'static str> {
    Some(match key {
        "problem" => "knight, robot, snail or walk",
        "steps" => "Moves, or the snail's days [default: 10]",
        "view" => "forward or backward (not robot)",
        "size" => "8, or rows by columns: 4x3 (knight, walk)",
        "start" => "row,col or all (knight, walk)",
        "base" => "Count rows and columns from 0 or 1 (knight, walk)",
        "odds" => "Weights of east,west,south,north (robot)",
        "rule" => "self-avoiding, avoid-start or free (robot)",
        "depth" => "Metres (snail) [default: 15]",
        "rain" => "75%, 0.75 or 3/4 (snail)",
        "moves" => "knight, king, cross, or a list of drow,dcol[:weight] (walk)",
        "edge" => "fall, stay, retry or wrap (walk)",
        "walls" | "pits" | "goals" => "Cells and boxes: \"0,0 2,3..2,7\" (walk)",
        "step" => "The one layer to use",
        "scale" => "A terminal's colours: layer, fixed or log",
        "labels" => "A terminal's numbers: auto, none, percent, decimal, fraction or paths",
        "theme" => "A terminal's background: dark or light",
        _ => return None,
    })
}

impl Args for SceneArgs {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(keys().map(|key| {
            let arg = Arg::new(key).help(help(key).unwrap_or_default()).hide(help(key).is_none());
            match key {
                "problem" => arg.required(true).value_name("PROBLEM"),
                "autoplay" | "repeat" => arg.long(key).num_args(0..=1).default_missing_value(""),
                _ => arg.long(key).value_name("VALUE").allow_hyphen_values(true),
            }
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SceneArgs {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        Ok(Self(
            keys().filter_map(|key| Some((key, matches.get_one::<String>(key)?.clone()))).collect(),
        ))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}
