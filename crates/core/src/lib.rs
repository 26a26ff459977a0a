//! All of Heatwalk's crates, put together for the command line and the tests.
//!
//! Like the others it is internal, and its interface changes freely.

#![forbid(unsafe_code)]

pub use heatwalk_base::{number::*, *};
pub use heatwalk_check::*;
pub use heatwalk_explain::{self as explain, chart, export, picture};
pub use heatwalk_judge::*;
pub use heatwalk_listing as listing;
pub use heatwalk_process::*;
pub use heatwalk_python as python;

/// Python models, the graph engine, and the pictures other than the table.
pub static PLUGINS: Plugins = Plugins {
    read_model: heatwalk_python::read_model,
    graph_engine: heatwalk_graph::new_engine,
    read_modulus: scene::read_modulus,
    read_slice: heatwalk_graph::read_slice,
    read_sweep: chart::read_sweep,
    check_picture: chart::check,
};

/// Reads any scene.
pub fn parse(keys: impl Into<Keys>) -> Result<Scene> {
    Scene::parse(keys, Some(&PLUGINS))
}
