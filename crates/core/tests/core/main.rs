//! The core, through its public interface.

mod authors;
mod brute;
mod endless;
mod engines;
mod explanations;
mod extremes;
mod fuzz;
mod judges;
mod key_table;
mod language;
mod listings;
mod model_limits;
mod model_panels;
mod models;
mod pausing;
mod pictures;
mod precision;
mod problems;
mod scenes;
mod table_forms;
mod tables;
mod testing;

use heatwalk_core::{Result, Run, Scene};
use proptest::test_runner::{Config, RngSeed};

/// A scene from `key=value&key=value`.
fn scene(query: &str) -> Result<Scene> {
    Scene::parse(query.split('&').filter_map(|pair| pair.split_once('=')))
}

fn model_scene(text: &str, keys: &[(&str, &str)]) -> Result<Scene> {
    Scene::parse([&[("problem", "model"), ("model", text)], keys].concat())
}

fn model(text: &str, keys: &[(&str, &str)]) -> Run {
    Run::new(model_scene(text, keys).unwrap())
}

fn run(query: &str) -> Run {
    Run::new(scene(query).unwrap())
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
