//! The boundary between the core and JavaScript. It converts, and computes nothing.
//!
//! `heatwalk.js` is built without the feature `whole`. Its scenes have no plugins, so none of them can ask
//! for the exports that it leaves out.

#![forbid(unsafe_code)]

mod argument;
mod check;
mod convert;
mod explain;
mod listing;
#[cfg(target_family = "wasm")]
mod memory;
mod number;
mod picture;
mod run;
mod scene;
mod task;
#[cfg(feature = "whole")]
mod whole {
    mod chart;
    mod estimate;
    mod export;
    mod graph;
    mod judge;
    mod listing;
    pub mod model;
    mod residue;
    mod testing;
    mod values;
}

use heatwalk_base::Result;
use heatwalk_check::check::Check;
use heatwalk_process::{Plugins, Run};

#[cfg(feature = "whole")]
const PLUGINS: Option<&Plugins> = Some(&heatwalk_core::PLUGINS);
#[cfg(not(feature = "whole"))]
const PLUGINS: Option<&Plugins> = None;

#[cfg(feature = "whole")]
use whole::model::ModelInfo;

/// No scene of this module is a model.
#[cfg(not(feature = "whole"))]
#[derive(serde::Serialize)]
enum ModelInfo {}

#[cfg(not(feature = "whole"))]
impl ModelInfo {
    fn of(_: &Run) -> Option<Self> {
        None
    }
}

#[cfg(feature = "whole")]
async fn check_table(run: &Run, step: u32, text: &str, reading: Option<&str>) -> Result<Check> {
    Check::read_as(run, step, text, reading).await
}

/// The plain check rejects some right tables, so only its approval is passed on.
#[cfg(not(feature = "whole"))]
async fn check_table(run: &Run, step: u32, text: &str, _: Option<&str>) -> Result<Check> {
    let check = Check::of_plain(run, step, text).await.ok().filter(Check::agrees);
    check.ok_or_else(|| heatwalk_base::Reason::NeedsPlugins.at("panel", &"check"))
}

#[cfg(feature = "debug")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn print_panics() {
    console_error_panic_hook::set_once();
}
