//! What the panels show.

use heatwalk_explain::{self as explain, Cost, Crowd, Quiz, Recurrence, Terms, Trail, Verdict};
use heatwalk_process::Cell;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{Floats, JsResult, from_js},
    run::Run,
    task::tasks,
};

#[derive(Serialize, Tsify)]
pub struct Walks(Vec<Vec<Cell>>);

tasks! {
    RecurrenceTask -> Recurrence,
    FloatsTask -> Floats,
    TrailTask -> Trail,
    WalksTask -> Walks,
    CostTask -> Cost,
    CrowdTask -> Crowd,
    QuizTask -> Quiz,
    VerdictTask -> Verdict,
}

#[wasm_bindgen]
impl Run {
    pub fn recurrence(
        &self,
        step: u32,
        cell: Ts<Cell>,
        terms: Ts<Terms>,
        state: Option<String>,
    ) -> JsResult<Ts<RecurrenceTask>> {
        let (cell, terms) = (from_js(cell)?, from_js(terms)?);
        Ok(self.task(async move |run| {
            Recurrence::explain(run, step, cell, terms, state.as_deref()).await
        }))
    }

    pub fn series(&self, cell: Ts<Cell>) -> JsResult<Ts<FloatsTask>> {
        let cell = from_js(cell)?;
        Ok(self.task(async move |run| explain::series(run, cell).await.map(Floats::of)))
    }

    /// The chance of being alive after every step.
    pub fn survival(&self) -> Ts<FloatsTask> {
        self.task(async |run| {
            let tallies = run.tallies(run.scene().steps()).await?;
            Ok(Floats::of(tallies.into_iter().map(|tally| tally.alive)))
        })
    }

    /// `start` means nothing to a model.
    pub fn follow(&self, start: Ts<Cell>, text: String) -> JsResult<Ts<TrailTask>> {
        let start = from_js(start)?;
        Ok(self.task(async move |run| Trail::follow(run, start, &text).await))
    }

    #[wasm_bindgen(js_name = walksEndingOn)]
    pub fn walks_ending_on(
        &self,
        step: u32,
        cell: Ts<Cell>,
        count: usize,
        seed: u32,
    ) -> JsResult<Ts<WalksTask>> {
        let cell = from_js(cell)?;
        Ok(self.task(async move |run| {
            Ok(Walks(explain::walks_ending_on(run.scene(), step, cell, count, seed.into()).await))
        }))
    }

    pub fn cost(&self) -> Ts<CostTask> {
        self.task(async |run| Cost::of(run).await)
    }

    #[wasm_bindgen(js_name = binomialTails)]
    pub fn binomial_tails(&self) -> Ts<FloatsTask> {
        self.task(async |run| Ok(Floats::of(explain::binomial_tails(run.scene()).await)))
    }

    pub fn crowd(&self, step: u32, size: u32, seed: u32) -> Ts<CrowdTask> {
        self.task(async move |run| Crowd::release(run, step, size, seed.into()).await)
    }

    pub fn quiz(&self, step: u32, seed: u32) -> Ts<QuizTask> {
        self.task(async move |run| Quiz::set(run, step, seed.into()).await)
    }

    /// Marks an answer for a cell of the next layer or, without a cell, for the move's total.
    pub fn mark(
        &self,
        step: u32,
        cell: Option<Ts<Cell>>,
        text: String,
    ) -> JsResult<Ts<VerdictTask>> {
        let cell = cell.map(from_js).transpose()?;
        Ok(self.task(async move |run| Quiz::mark(run, step, cell, &text).await))
    }
}
