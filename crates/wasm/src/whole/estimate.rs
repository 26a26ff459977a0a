//! The robot past its exact limit.

use heatwalk_explain::picture::{Heat, Viewport};
use heatwalk_process::{self as process, Guess};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    convert::{JsResult, from_js, keys, thrown, to_js},
    picture::HeatData,
};

#[wasm_bindgen]
pub struct Estimate(process::Estimate);

#[wasm_bindgen]
impl Estimate {
    #[wasm_bindgen(constructor)]
    pub fn new(flat: Vec<String>, seed: u32) -> JsResult<Estimate> {
        process::Estimate::new(keys(flat), seed.into()).map(Self).map_err(thrown)
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    pub fn guess(&self) -> Option<Ts<Guess>> {
        self.0.guess().as_ref().map(to_js)
    }

    pub fn heat(&self, viewport: Ts<Viewport>) -> JsResult<Ts<HeatData>> {
        Ok(to_js(&HeatData::from(Heat::of_estimate(&self.0, from_js(viewport)?))))
    }
}
