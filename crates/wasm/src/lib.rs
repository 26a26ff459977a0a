//! The boundary between the core and JavaScript. It converts, and computes nothing.
//!
//! `heatwalk.js` is built without the feature `whole`. Its scenes have no plugins, so none of them can ask
//! for the exports that it leaves out.

#![forbid(unsafe_code)]

mod argument;
mod check;
mod convert;
mod explain;
#[cfg(target_family = "wasm")]
mod memory;
mod model;
mod number;
mod picture;
mod run;
mod scene;
mod task;
#[cfg(feature = "whole")]
mod whole {
    mod estimate;
    mod export;
    mod graph;
    mod judge;
    mod listing;
    mod residue;
    pub mod testing;
}

#[cfg(not(feature = "whole"))]
use check::if_plainly_right as check_table;
use heatwalk_process::Plugins;
#[cfg(feature = "whole")]
use whole::testing::check_table;

#[cfg(feature = "whole")]
const PLUGINS: Option<&Plugins> = Some(&heatwalk_core::PLUGINS);
#[cfg(not(feature = "whole"))]
const PLUGINS: Option<&Plugins> = None;

#[cfg(feature = "debug")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn print_panics() {
    console_error_panic_hook::set_once();
}
