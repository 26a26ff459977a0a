//! A scene's numbers.

use std::rc::Rc;

use heatwalk_base::{
    Result,
    number::{ValueKind, WideFloat},
    work,
};
use heatwalk_explain::export;
use heatwalk_process::{self as process, Cell, Measure, Scene};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{Floats, JsResult, index},
    scene::parse_scene,
    task::{TaskOutput, task_of, tasks},
};

/// More cells than this get a slice of their own for the copy to JavaScript.
const COPIED_AT_ONCE: usize = 100_000;

/// Its tasks keep it alive, so either may be freed first.
#[wasm_bindgen]
pub struct Run(Rc<process::Run>);

impl Run {
    pub fn core(&self) -> &Rc<process::Run> {
        &self.0
    }

    pub fn scene(&self) -> &Scene {
        self.0.scene()
    }

    pub fn task<T: TaskOutput>(
        &self,
        work: impl AsyncFnOnce(&process::Run) -> Result<T> + 'static,
    ) -> Ts<T::Task> {
        let run = self.0.clone();
        task_of(async move { work(&run).await })
    }
}

#[derive(Serialize, Tsify)]
pub struct LayerData {
    step: u32,
    rows: i32,
    cols: i32,
    cells: Floats,
    alive: f64,
    arrived: f64,
    lost: f64,
}

#[derive(Serialize, Tsify)]
pub struct Answer(f64);

/// A fraction in lowest terms.
#[derive(Serialize, Tsify)]
pub struct FractionText(pub String);

/// A number of any size, in decimal.
#[derive(Default, Serialize, Tsify)]
pub struct DecimalText(String);

impl DecimalText {
    pub fn of(value: WideFloat, kind: ValueKind) -> Self {
        Self(export::decimal(value, kind, crate::number::float))
    }
}

#[derive(Serialize, Tsify)]
pub struct Done;

tasks! {
    AnswerTask -> Answer,
    LayerTask -> LayerData,
    FractionTask -> FractionText,
    DecimalTask -> DecimalText,
    DoneTask -> Done,
}

/// A caller's step, for a question that needs no board. In a scene that jumps, infinity is the last.
pub async fn any_step(run: &process::Run, step: f64) -> Result<u32> {
    if step == f64::INFINITY && run.scene().jumps() {
        return Ok(process::Run::LIMIT);
    }
    index("step", step, run.last_step().await?)
}

/// A caller's step, as one of the prepared scene's.
pub async fn board_step(run: &process::Run, step: f64) -> Result<u32> {
    run.prepare().await?;
    Ok(any_step(run, step).await?.min(run.scene().steps()))
}

/// A caller's step and cell, as those of the prepared scene.
pub async fn cell_at(run: &process::Run, step: f64, row: f64, col: f64) -> Result<(u32, Cell)> {
    let step = board_step(run, step).await?;
    let board = run.scene().layout().area;
    let row = index("row", row, board.rows as u32 - 1)?;
    let col = index("col", col, board.cols as u32 - 1)?;
    Ok((step, Cell::new(row as i32, col as i32)))
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(flat: Vec<String>) -> JsResult<Run> {
        Ok(Self(Rc::new(process::Run::new(parse_scene(flat)?))))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn reached(&self) -> u32 {
        self.0.reached()
    }

    /// Whether `info` and `look` can be called without waiting for `prepare`.
    #[wasm_bindgen(js_name = isPrepared)]
    pub fn is_prepared(&self) -> bool {
        self.0.is_prepared()
    }

    /// Finds a model's states, and lays them on a board.
    pub fn prepare(&self) -> Ts<DoneTask> {
        self.task(async |run| run.prepare().await.map(|()| Done))
    }

    pub fn answer(&self) -> Ts<AnswerTask> {
        self.task(async |run| run.nearest_value().await.map(Answer))
    }

    /// The answer, once every step has its totals.
    #[wasm_bindgen(js_name = answerWithSteps)]
    pub fn answer_with_steps(&self) -> Ts<AnswerTask> {
        self.task(async |run| {
            run.reach_last_step().await?;
            run.nearest_value().await.map(Answer)
        })
    }

    pub fn layer(&self, step: f64) -> Ts<LayerTask> {
        self.task(async move |run| {
            let layer = run.layer(board_step(run, step).await?).await?;
            let totals = run.quick_totals(layer.step).await?;
            let [alive, arrived, lost] = totals.map(|part| run.totals_kind().nearest(part));
            let process::Area { rows, cols, .. } = layer.area;
            let chances = layer.nearest_floats();
            if chances.len() > COPIED_AT_ONCE {
                work::pause().await;
            }
            let cells = Floats::of(chances);
            Ok(LayerData { step: layer.step, rows, cols, cells, alive, arrived, lost })
        })
    }

    /// The answer if this step were the last.
    #[wasm_bindgen(js_name = exactSuccess)]
    pub fn exact_success(&self, step: f64) -> Ts<FractionTask> {
        self.task(async move |run| {
            Ok(FractionText(run.exact_value_after(any_step(run, step).await?).await?.to_string()))
        })
    }

    /// The answer if this step were the last.
    #[wasm_bindgen(js_name = decimalAnswer)]
    pub fn decimal_answer(&self, step: f64) -> Ts<DecimalTask> {
        self.task(async move |run| {
            Ok(DecimalText::of(
                run.value_after(any_step(run, step).await?).await?,
                run.answer_kind(),
            ))
        })
    }

    #[wasm_bindgen(js_name = decimalCell)]
    pub fn decimal_cell(&self, step: f64, row: f64, col: f64) -> Ts<DecimalTask> {
        self.task(async move |run| {
            let (step, cell) = cell_at(run, step, row, col).await?;
            Ok(DecimalText::of(run.cell_value(step, cell).await?, run.layer_kind()))
        })
    }

    #[wasm_bindgen(js_name = exactCell)]
    pub fn exact_cell(&self, step: f64, row: f64, col: f64) -> Ts<FractionTask> {
        self.task(async move |run| {
            let (step, cell) = cell_at(run, step, row, col).await?;
            Ok(FractionText(run.exact_cells(Measure::Chance, step).await?.text(cell)))
        })
    }
}
