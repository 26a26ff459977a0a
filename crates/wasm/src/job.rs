//! Results, errors and long work on their way to JavaScript.

use std::{future::poll_fn, mem::replace, pin::Pin, task::Poll};

use heatwalk_core::{Code, Error, Reason, Result, work};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TASK: &str = "export interface Task<T> { advance(): boolean; result(): T; free(): void }";

/// What is thrown for a core error.
#[derive(Serialize, Tsify)]
pub struct Fault {
    code: Code,
    message: String,
    key: String,
    value: String,
    reason: Reason,
}

pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

pub fn fault(error: Error) -> JsValue {
    let (code, message) = (error.code(), error.to_string());
    to_js(&Fault { code, message, key: error.key, value: error.value, reason: error.reason })
}

/// Ends the slice.
pub fn pause() -> impl Future<Output = ()> {
    let mut paused = false;
    poll_fn(move |_| if replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending })
}

/// Work in slices. Freeing it cancels it.
#[wasm_bindgen]
pub struct Job {
    work: Option<Pin<Box<dyn Future<Output = Result<JsValue>>>>>,
    result: JsValue,
}

impl Job {
    pub fn new(work: impl Future<Output = Result<JsValue>> + 'static) -> Self {
        Self { work: Some(Box::pin(work)), result: JsValue::UNDEFINED }
    }
}

#[wasm_bindgen]
impl Job {
    /// Does about half a millisecond of the work, and says whether it is done.
    pub fn advance(&mut self) -> std::result::Result<bool, JsValue> {
        if let Some(Poll::Ready(result)) =
            self.work.as_mut().map(|work| work::advance(work.as_mut()))
        {
            self.work = None;
            self.result = result.map_err(fault)?;
        }
        Ok(self.work.is_none())
    }

    pub fn result(&self) -> JsValue {
        self.result.clone()
    }
}
