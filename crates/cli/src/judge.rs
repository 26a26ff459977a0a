use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use heatwalk_core::{Run, judge::Judge, limits};

use crate::{Failure, progress::solving, text};

#[derive(clap::Args)]
pub struct Args {
    /// boj15488, lc688, boj1405 or snail
    judge: String,
    /// Print fractions in lowest terms
    #[arg(long)]
    exact: bool,
}

pub fn run(args: Args) -> Result<ExitCode, Failure> {
    let judge = Judge::named(&args.judge)?;
    let input = text::read(Path::new("-"), limits::CHARACTERS)?;
    if args.exact {
        for scene in judge.scenes(&input)? {
            let run = Run::new(scene?);
            let answer = solving(&run, run.exact_value())?;
            writeln!(io::stdout(), "{answer}")?;
        }
    } else {
        let answers = judge.answers(&input)?;
        let written = solving(answers.run(), answers.written())?;
        writeln!(io::stdout(), "{}", written.join("\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}
