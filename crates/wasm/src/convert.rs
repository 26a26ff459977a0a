//! Values and errors on their way across. Their TypeScript types are derived from the Rust ones.

use heatwalk_base::{Bilingual, Code, Error, Location, Quantity, Reason};
use heatwalk_process::Keys;
use js_sys::Float64Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The result of a call from JavaScript. An error is thrown there.
pub type JsResult<T> = Result<T, JsValue>;

/// What is thrown for a core error.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ErrorData {
    code: Code,
    key: String,
    value: String,
    text: Bilingual,
    /// The same, to stand under the control that holds the value.
    text_at_field: Bilingual,
    /// The place in a model's text that is at fault.
    location: Option<Location>,
    /// Whether the scene is refused only because this module has no plugins.
    needs_plugins: bool,
    /// Whether it is refused only because it has too many self-avoiding walks to count.
    needs_estimate: bool,
}

pub fn thrown(error: Error) -> JsValue {
    serialize(&ErrorData {
        code: error.code(),
        text: error.text(),
        text_at_field: error.text_at_field(),
        location: error.location(),
        needs_plugins: error.reason == Reason::NeedsPlugins,
        needs_estimate: matches!(
            error.reason,
            Reason::Over { quantity: Quantity::AvoidingSteps, .. }
        ),
        key: error.key.clone(),
        value: error.value.clone(),
    })
}

pub use crate::argument::from_js;
/// A caller's number as an index from 0 to `most`. An integer argument would be rounded silently.
pub fn index(key: &str, number: f64, most: u32) -> Result<u32, Error> {
    let whole = f64::from(number as u32) == number && number as u32 <= most;
    whole
        .then_some(number as u32)
        .ok_or_else(|| Reason::NotWhole { least: 0, most }.at(key, &crate::number::float(number)))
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
