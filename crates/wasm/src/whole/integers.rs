//! The values of a model's variables, which may be too large for a JavaScript number.

use js_sys::{Array, Float64Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The largest size up to which a JavaScript number tells all whole numbers apart.
const SAFE: u64 = (1 << 53) - 1;

/// A whole number, as a `bigint` only where a `number` would round it.
#[derive(Serialize, Tsify)]
#[tsify(type = "number | bigint")]
pub struct Integer(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Integer {
    pub fn of(value: i64) -> Self {
        Self(if value.unsigned_abs() <= SAFE { (value as f64).into() } else { value.into() })
    }
}

/// A list of [`Integer`]s, in a typed array where they are all `number`s.
#[derive(Serialize, Tsify)]
#[tsify(type = "Float64Array | Integer[]")]
pub struct Integers(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Integers {
    pub fn of(values: &[i64]) -> Self {
        Self(if values.iter().all(|value| value.unsigned_abs() <= SAFE) {
            Float64Array::from(&Vec::from_iter(values.iter().map(|&value| value as f64))[..]).into()
        } else {
            Array::from_iter(values.iter().map(|&value| Integer::of(value).0)).into()
        })
    }
}
