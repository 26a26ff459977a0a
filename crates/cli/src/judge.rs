//! `heatwalk judge`.

use std::{
    cell::RefCell,
    io::{self, Write},
    path::Path,
    process::ExitCode,
    rc::Rc,
};

use heatwalk_core::{Run, limits};

use crate::{
    Failure,
    problem::JudgeArgs,
    progress::{solving, with_bar},
    text,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    judge: JudgeArgs,
    /// Print fractions in lowest terms
    #[arg(long)]
    exact: bool,
}

pub fn run(args: Args) -> Result<ExitCode, Failure> {
    let judge = args.judge.judge(None)?;
    let cases = judge.read(&text::read(Path::new("-"), limits::INPUT_CHARACTERS)?)?;
    if args.exact {
        for keys in cases.iter().flat_map(|case| &case.scenes) {
            let run = Run::new(judge.scene(keys)?);
            let answer = solving(&run, run.exact_value())?;
            writeln!(io::stdout(), "{answer}")?;
        }
    } else {
        let latest = RefCell::new(None::<Rc<Run>>);
        let progress = || latest.borrow().as_ref().map_or(0.0, |run| run.progress());
        let outputs = with_bar(
            progress,
            judge.outputs(&cases, None, |run| drop(latest.replace(Some(run.clone())))),
        )?;
        writeln!(io::stdout(), "{}", outputs.join("\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}
