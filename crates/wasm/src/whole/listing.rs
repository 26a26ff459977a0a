//! The program that the code panel lists for a model.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{run::Run, task::tasks};

/// A Python program that prints the model's answer. It is empty if there is none.
#[derive(Serialize, Tsify)]
pub struct Source(String);

tasks! {
    SourceTask -> Source,
}

#[wasm_bindgen]
impl Run {
    pub fn listing(&self) -> Ts<SourceTask> {
        self.task(async |run| Ok(Source(heatwalk_explain::listing(run).await?.unwrap_or_default())))
    }
}
