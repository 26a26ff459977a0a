//! The robot past its exact limit.

use heatwalk_core as core;
use wasm_bindgen::prelude::*;

use crate::{
    job::{fault, to_js},
    picture::{HeatData, lens},
    scene::keys,
};

#[wasm_bindgen]
pub struct Estimate(core::Estimate);

#[wasm_bindgen]
impl Estimate {
    #[wasm_bindgen(constructor)]
    pub fn new(flat: Vec<String>, seed: u32) -> Result<Estimate, JsValue> {
        core::Estimate::new(keys(flat), seed.into()).map(Self).map_err(fault)
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    #[wasm_bindgen(unchecked_return_type = "Guess | undefined")]
    pub fn guess(&self) -> JsValue {
        to_js(&self.0.guess())
    }

    #[wasm_bindgen(unchecked_return_type = "HeatData")]
    pub fn heat(
        &self,
        tiles: &[i32],
        block_rows: i32,
        block_cols: i32,
        #[wasm_bindgen(unchecked_param_type = "Scale")] scale: &str,
    ) -> Result<JsValue, JsValue> {
        let lens = lens(tiles, block_rows, block_cols, scale).map_err(fault)?;
        Ok(to_js(&HeatData::from(self.0.heat(lens))))
    }
}
