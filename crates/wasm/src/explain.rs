//! What the panels show.

use heatwalk_core::{
    Cell,
    explain::{self, Cost, Crowd, Quiz, Recurrence, Trail},
};
use wasm_bindgen::prelude::*;

use crate::{
    job::{Job, to_js},
    run::{Run, floats},
};

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Task<Recurrence>")]
    pub fn recurrence(
        &self,
        step: u32,
        row: i32,
        col: i32,
        pulls: bool,
        by_move: Option<bool>,
    ) -> Job {
        self.job(async move |run| {
            Recurrence::split(run, step, Cell::new(row, col), pulls, by_move == Some(true)).await
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Task<Float64Array>")]
    pub fn series(&self, row: i32, col: i32) -> Job {
        self.job(async move |run| explain::series(run, Cell::new(row, col)).await.map(floats))
    }

    /// The chance of success after every step.
    #[wasm_bindgen(unchecked_return_type = "Task<Float64Array>")]
    pub fn survival(&self) -> Job {
        self.job(async |run| {
            Ok(floats(
                run.tallies(run.scene().steps()).await?.into_iter().map(|tally| run.success(tally)),
            ))
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Trail")]
    pub fn follow(&self, row: i32, col: i32, text: &str) -> JsValue {
        to_js(&Trail::follow(self.scene(), Cell::new(row, col), text))
    }

    #[wasm_bindgen(js_name = walksEndingOn, unchecked_return_type = "Task<Cell[][]>")]
    pub fn walks_ending_on(&self, step: u32, row: i32, col: i32, count: usize, seed: u32) -> Job {
        self.job(async move |run| {
            Ok(explain::walks_ending_on(run.scene(), step, Cell::new(row, col), count, seed.into())
                .await)
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Task<Cost>")]
    pub fn cost(&self) -> Job {
        self.job(async |run| Cost::of(run).await)
    }

    #[wasm_bindgen(js_name = binomialTails, unchecked_return_type = "Task<Float64Array>")]
    pub fn binomial_tails(&self) -> Job {
        self.job(async |run| Ok(floats(explain::binomial_tails(run.scene()).await)))
    }

    #[wasm_bindgen(unchecked_return_type = "Task<Crowd>")]
    pub fn crowd(&self, step: u32, size: u32, seed: u32) -> Job {
        self.job(async move |run| Crowd::release(run, step, size, seed.into()).await)
    }

    #[wasm_bindgen(unchecked_return_type = "Task<Quiz>")]
    pub fn quiz(&self, step: u32, seed: u32) -> Job {
        self.job(async move |run| Quiz::set(run, step, seed.into()).await)
    }

    /// `cell` is a row and a column, or empty.
    #[wasm_bindgen(unchecked_return_type = "Task<Verdict>")]
    pub fn mark(&self, step: u32, cell: &[i32], text: String) -> Job {
        let cell = cell.first_chunk().map(|&[row, col]| Cell::new(row, col));
        self.job(async move |run| Quiz::mark(run, step, cell, &text).await)
    }
}
