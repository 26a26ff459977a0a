//! The `heatwalk` command.

mod args;
mod check;
mod heatmap;
mod judge;
mod layers;
mod progress;

use std::{io, process::ExitCode};

use args::{Command, Invocation};
use clap::Parser;

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] heatwalk_core::Error),
    #[error("cannot read {0}: {1}")]
    Read(String, io::Error),
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

fn main() -> ExitCode {
    let outcome = match Invocation::parse().command {
        Command::Judge(args) => judge::run(args),
        Command::Layers(args) => layers::run(args),
        Command::Check(args) => check::run(args),
    };
    match outcome {
        Ok(code) => code,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("heatwalk: {failure}");
            ExitCode::from(2)
        }
    }
}
