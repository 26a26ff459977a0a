//! Values and errors on their way across. Their TypeScript types are derived from the Rust ones.

use heatwalk_core::{Code, Error, Keys, Reason};
use js_sys::{Array, Float64Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use crate::argument::from_js;

/// The result of a call from JavaScript. An error is thrown there.
pub type JsResult<T> = Result<T, JsValue>;

/// What is thrown for a core error.
#[derive(Serialize, Tsify)]
pub struct ErrorData {
    code: Code,
    message: String,
    key: String,
    value: String,
    reason: Reason,
}

pub fn thrown(error: Error) -> JsValue {
    let (code, message) = (error.code(), error.to_string());
    serialize(&ErrorData {
        code,
        message,
        key: error.key,
        value: error.value,
        reason: error.reason,
    })
}

pub fn serialize(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

pub fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(serialize(value))
}

/// Keys from a list in which each is followed by its value.
pub fn keys(flat: Vec<String>) -> Keys {
    flat.as_chunks().0.iter().map(|[key, value]| (key.as_str(), value.as_str())).into()
}

/// A copy for JavaScript, since a view would go empty when wasm memory grows.
#[derive(Serialize, Tsify)]
pub struct Floats(#[serde(with = "serde_wasm_bindgen::preserve")] Float64Array);

impl Floats {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        Self(Float64Array::from(&Vec::from_iter(values)[..]))
    }
}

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
            Floats::of(values.iter().map(|&value| value as f64)).0.into()
        } else {
            Array::from_iter(values.iter().map(|&value| Integer::of(value).0)).into()
        })
    }
}
