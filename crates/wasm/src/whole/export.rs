//! A run's layers as text, for the downloads.

use heatwalk_explain::export::{Export, Format};
use js_sys::{Function, JsString, Number, Undefined};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    convert::{JsResult, from_js},
    run::{Done, DoneTask, Run},
};

#[wasm_bindgen]
impl Run {
    /// Every layer, handed to `out` in pieces along with the share that is done.
    pub fn export(
        &self,
        format: Ts<Format>,
        out: Function<fn(JsString, Number) -> Undefined>,
    ) -> JsResult<Ts<DoneTask>> {
        let format = from_js(format)?;
        Ok(self.task(async move |run| {
            let export = Export { format, exact: false, steps: 0..=run.last_step().await? };
            let mut pieces = 0;
            let mut push = |text: &str| {
                pieces += 1;
                let done = Number::from(export.progress(run, pieces));
                // The one caller only collects the pieces, and throws nothing.
                let _ = out.call(&JsValue::NULL, (&JsString::from(text), &done));
                Ok(())
            };
            export.write(run, &mut push).await.map(|()| Done)
        }))
    }
}
