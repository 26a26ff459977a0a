//! A scene's numbers.

use std::rc::Rc;

use heatwalk_core::{
    self as core, Cell, Measure, Reason, Result, Scene,
    export::{Export, Format},
    scene::Look,
};
use js_sys::{Float64Array, Function};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{
    job::{Job, fault, pause, to_js},
    scene::keys,
};

/// More cells than this get a slice of their own for the copy to JavaScript.
const COPIED_AT_ONCE: usize = 100_000;

/// Its jobs keep it alive, so either may be freed first.
#[wasm_bindgen]
pub struct Run(Rc<core::Run>);

impl Run {
    pub fn scene(&self) -> &Scene {
        self.0.scene()
    }

    pub fn job<T: Serialize>(
        &self,
        work: impl AsyncFnOnce(&core::Run) -> Result<T> + 'static,
    ) -> Job {
        let run = self.0.clone();
        Job::new(async move { Ok(to_js(&work(&run).await?)) })
    }
}

/// A value that crosses as it is.
#[derive(Serialize)]
pub struct Raw(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

/// A copy, since a view would go empty when wasm memory grows.
pub fn floats(values: impl IntoIterator<Item = f64>) -> Raw {
    Raw(Float64Array::from(&Vec::from_iter(values)[..]).into())
}

pub fn bytes(values: &[u8]) -> Raw {
    Raw(js_sys::Uint8Array::from(values).into())
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn plain(value: f64) -> String;
    #[wasm_bindgen(js_namespace = ["Number", "prototype", "toExponential"], js_name = call)]
    fn exponential(value: f64) -> String;
}

/// The same text as [`core::export::float`], from JavaScript's digits: they need no download.
pub fn float(value: f64) -> String {
    match value.abs() {
        0.0 | 1e-5..1e16 => plain(value),
        f64::INFINITY => if value < 0.0 { "-inf" } else { "inf" }.to_owned(),
        _ => exponential(value).chars().filter(|&c| c != '+').collect(),
    }
}

/// A caller's number as an index from 0 to `most`. Wasm would round it without a word.
fn index(key: &str, number: f64, most: u32) -> Result<u32> {
    let whole = f64::from(number as u32) == number && number as u32 <= most;
    whole
        .then_some(number as u32)
        .ok_or_else(|| Reason::NotWhole { least: 0, most }.at(key, &float(number)))
}

#[derive(Serialize, Tsify)]
pub struct LayerData {
    step: u32,
    rows: i32,
    cols: i32,
    #[tsify(type = "Float64Array")]
    cells: Raw,
    alive: f64,
    arrived: f64,
    lost: f64,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(flat: Vec<String>) -> std::result::Result<Run, JsValue> {
        let scene = Scene::parse(keys(flat)).map_err(fault)?;
        Look::parse(&scene, scene.keys()).map_err(fault)?;
        Ok(Self(Rc::new(core::Run::new(scene))))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn reached(&self) -> u32 {
        self.0.reached()
    }

    #[wasm_bindgen(unchecked_return_type = "Task<number>")]
    pub fn answer(&self) -> Job {
        self.job(async |run| Ok(run.answer().await))
    }

    #[wasm_bindgen(unchecked_return_type = "Task<LayerData>")]
    pub fn layer(&self, step: f64) -> Job {
        self.job(async move |run| {
            let layer = run.layer(index("step", step, run.scene().steps())?).await?;
            let core::Tally { alive, arrived, lost, .. } = layer.tally;
            let core::Area { rows, cols, .. } = layer.area;
            let chances = Vec::from_iter(layer.chances());
            if chances.len() > COPIED_AT_ONCE {
                pause().await;
            }
            Ok(LayerData {
                step: layer.step,
                rows,
                cols,
                cells: floats(chances),
                alive,
                arrived,
                lost,
            })
        })
    }

    #[wasm_bindgen(js_name = exactSuccess, unchecked_return_type = "Task<string>")]
    pub fn exact_success(&self, step: f64) -> Job {
        self.job(async move |run| {
            Ok(run.exact_success(index("step", step, run.scene().steps())?).await?.to_string())
        })
    }

    #[wasm_bindgen(js_name = exactCell, unchecked_return_type = "Task<string>")]
    pub fn exact_cell(&self, step: f64, row: f64, col: f64) -> Job {
        self.job(async move |run| {
            let board = run.scene().walk().board.area();
            let step = index("step", step, run.scene().steps())?;
            let row = index("row", row, board.rows as u32 - 1)?;
            let col = index("col", col, board.cols as u32 - 1)?;
            let layer = run.exact_layer(Measure::Chance, step).await?;
            Ok(layer.fraction(Cell::new(row as i32, col as i32)).to_string())
        })
    }

    /// Every layer as CSV or JSON, handed to `out` in pieces along with how much is done.
    #[wasm_bindgen(unchecked_return_type = "Task<void>")]
    pub fn export(
        &self,
        json: bool,
        #[wasm_bindgen(unchecked_param_type = "(piece: string, done: number) => void")]
        out: Function,
    ) -> Job {
        self.job(async move |run| {
            let format = if json { Format::Json } else { Format::Csv };
            let export = Export { format, exact: false, steps: 0..=run.scene().steps() };
            let mut pieces = 0;
            let mut push = |text: &str| {
                pieces += 1;
                // The one caller only collects the pieces, and throws nothing.
                let _ =
                    out.call2(&JsValue::NULL, &text.into(), &export.progress(run, pieces).into());
                Ok(())
            };
            export.write_floats(run, float, &mut push).await
        })
    }
}
