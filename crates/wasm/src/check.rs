//! A learner's own table.

use heatwalk_core::check::Check;
use wasm_bindgen::prelude::*;

use crate::{job::Job, run::Run};

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Task<Check>")]
    pub fn check(&self, step: u32, text: String) -> Job {
        self.job(async move |run| Check::of(run, step, &text).await)
    }
}
