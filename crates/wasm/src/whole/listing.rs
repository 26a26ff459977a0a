//! The programs that the code panel lists for a model.

use heatwalk_core::{judge::ProblemFile, python};
use heatwalk_explain::{Place, chart};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::judge::judge_of;
use crate::{
    convert::JsResult,
    listing::{Listings, ListingsTask},
    run::Run,
    task::tasks,
};

#[derive(Serialize, Tsify)]
pub struct Visited(Vec<Place>);

tasks! {
    VisitedTask -> Visited,
}

#[wasm_bindgen]
impl Run {
    /// With a problem, they read its judge's input.
    #[wasm_bindgen(js_name = modelListings)]
    pub fn model_listings(&self, problem: Option<Ts<ProblemFile>>) -> JsResult<Ts<ListingsTask>> {
        let judge = problem.map(judge_of).transpose()?;
        Ok(self.task(async move |run| match judge {
            Some(judge) => judge.listings(run).await.map(Listings),
            None => python::listings(run, None, &[]).await.map(Listings),
        }))
    }

    /// The states that those programs go through for a step.
    pub fn visited(&self, step: u32) -> Ts<VisitedTask> {
        self.task(async move |run| chart::visited(run, step).await.map(Visited))
    }
}
