//! The manual's examples: in a `console` block, each `$ command` is followed by all that it prints.

#![cfg(unix)]

use std::{env, path::Path, process::Command};

fn run_examples(page: &str) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_heatwalk")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let folder = tempfile::tempdir().unwrap();
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples = Vec::from_iter(blocks.flat_map(|block| block.split("\n$ ").skip(1)));
    assert!(!examples.is_empty());
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .env("PATH", &path)
            .current_dir(&folder);
        let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
        assert_eq!(printed.strip_suffix('\n').unwrap_or(&printed), expected, "{command}");
    }
}

#[test]
fn the_command_lines_page_is_true() {
    run_examples(include_str!("../../../docs/cli.md"));
}

#[test]
fn the_table_checks_page_is_true() {
    run_examples(include_str!("../../../docs/check.md"));
}
