//! Numbers as JavaScript prints them, so that a page need not download the code for that.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn plain(value: f64) -> String;
    #[wasm_bindgen(js_namespace = ["Number", "prototype", "toExponential"], js_name = call)]
    fn exponential(value: f64) -> String;
}

/// The same text as [`heatwalk_explain::export::float`], from the digits that JavaScript prints.
pub fn float(value: f64) -> String {
    match value.abs() {
        0.0 | 1e-5..1e16 => plain(value),
        f64::INFINITY => if value < 0.0 { "-inf" } else { "inf" }.to_owned(),
        _ => exponential(value).replace('+', ""),
    }
}
