//! The core, through its public interface.

mod authors;
mod brute;
mod charts;
mod counts;
mod endless;
mod engines;
mod examples;
mod explanations;
mod extremes;
mod filling;
mod fuzz;
mod judges;
mod key_table;
mod language;
mod large;
mod listings;
mod model_limits;
mod model_panels;
mod models;
mod named_states;
mod pausing;
mod pictures;
mod planted_bugs;
mod precision;
mod problems;
mod readings;
mod scenes;
mod table_forms;
mod tables;
mod testing;
mod trials;

use std::{cell::Cell, pin::pin, task::Poll};

use heatwalk_core::{Result, Run, Scene, judge::Judge, work};
use proptest::test_runner::{Config, RngSeed};

/// A scene from `key=value&key=value`.
fn scene(query: &str) -> Result<Scene> {
    heatwalk_core::parse(query.split('&').filter_map(|pair| pair.split_once('=')))
}

fn model_scene(text: &str, keys: &[(&str, &str)]) -> Result<Scene> {
    heatwalk_core::parse([&[("problem", "model"), ("model", text)], keys].concat())
}

fn model(text: &str, keys: &[(&str, &str)]) -> Run {
    Run::new(model_scene(text, keys).unwrap())
}

fn judge(id: &str) -> Judge {
    Judge::new(heatwalk_library::find(id).unwrap(), &heatwalk_core::PLUGINS).unwrap()
}

/// Each case's output for a judge's input.
fn outputs(judge: &Judge, input: &str) -> Vec<String> {
    work::finish(judge.outputs(&judge.read(input).unwrap(), None, |_| {})).unwrap()
}

fn run(query: &str) -> Run {
    Run::new(scene(query).unwrap())
}

/// A clock on which every slice is over as soon as it has begun.
fn hurried_clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}

/// Does all of the work in the shortest slices, calling `between` at each pause.
fn in_slices<F: Future>(work: F, mut between: impl FnMut()) -> F::Output {
    let mut work = pin!(work);
    loop {
        match work::advance(work.as_mut(), hurried_clock) {
            Poll::Ready(output) => return output,
            Poll::Pending => between(),
        }
    }
}

#[track_caller]
fn assert_close(found: f64, truth: f64, tolerance: f64) {
    assert!((found - truth).abs() <= tolerance * truth, "{found:e} is not {truth:e}");
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(688), failure_persistence: None, ..Config::default() }
}

fn cases(lines: &str) -> impl Iterator<Item = serde_json::Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}
