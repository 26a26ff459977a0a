//! `heatwalk answer`.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use heatwalk_core::{Run, explain::facts, export};

use crate::{Failure, args::SceneArgs, progress::solving};

#[derive(clap::Args)]
#[command(mut_arg("step", |step| step.help("Give the answer as if this step were the last")))]
#[command(mut_args(|arg| match arg.get_id().as_str() {
    "view" | "axes" | "slice" | "scale" | "labels" | "theme" => arg.hide(true),
    _ => arg,
}))]
pub struct Args {
    #[command(flatten)]
    scene: SceneArgs,
    /// Print a fraction in lowest terms, even with --mod
    #[arg(long)]
    exact: bool,
}

pub fn run(args: Args) -> Result<ExitCode, Failure> {
    let (mut scene, _) = args.scene.parse()?;
    if scene.keys().get("step").is_some() {
        let (run, step) = args.scene.run()?;
        if let Some(step) = step.filter(|&step| !run.scene().is_jump(step)) {
            scene = scene.with_steps(step)?;
        }
    }
    if let Some(model) = scene.model().filter(|_| io::stderr().is_terminal()) {
        for fact in facts(&**model) {
            writeln!(io::stderr(), "{}: {}", fact.topic.en, fact.text.en.replace('`', ""))?;
        }
    }
    let run = Run::new(scene);
    let answer = if args.exact {
        solving(&run, run.exact_value())?.to_string()
    } else if run.scene().modulus().is_some() {
        solving(&run, run.residue())?.to_string()
    } else {
        export::decimal(solving(&run, run.value())?, run.answer_kind(), export::float)
    };
    writeln!(io::stdout(), "{answer}")?;
    Ok(ExitCode::SUCCESS)
}
