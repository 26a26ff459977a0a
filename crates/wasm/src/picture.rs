//! What a figure draws.

use heatwalk_explain::picture::{self, Ends, Flow, Headline, Heat, Reading, Timeline, Viewport};
use heatwalk_process::{Area, Cell, Measure, scene::Theme};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{Floats, JsResult, from_js},
    run::Run,
    task::tasks,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HeatData {
    rows: i32,
    cols: i32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    levels: Uint8Array,
    values: Floats,
    lows: Floats,
    highs: Floats,
    /// The powers of ten that `values`, `lows` and `highs` are multiplied by. Each may be empty if all are 0.
    powers: Floats,
    low_powers: Floats,
    high_powers: Floats,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    flags: Uint8Array,
    /// Whether some value is above the ends that were asked for.
    exceeds: bool,
}

impl From<Heat> for HeatData {
    fn from(heat: Heat) -> Self {
        Self {
            rows: heat.rows,
            cols: heat.cols,
            levels: heat.levels[..].into(),
            values: Floats::of(heat.values),
            lows: Floats::of(heat.spans.iter().map(|span| span.low)),
            highs: Floats::of(heat.spans.iter().map(|span| span.high)),
            powers: Floats::of(heat.powers.into_iter().map(f64::from)),
            low_powers: Floats::of(heat.spans.iter().map(|span| span.low_power.into())),
            high_powers: Floats::of(heat.spans.iter().map(|span| span.high_power.into())),
            flags: heat.flags[..].into(),
            exceeds: heat.exceeds,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TimelineData {
    success: Floats,
    heights: Floats,
    arriving: Floats,
    losing: Floats,
    expected_moves: f64,
}

#[derive(Serialize, Tsify)]
pub struct ExactLabels(pub Vec<String>);

#[derive(Serialize, Tsify)]
pub struct Flows(Vec<Flow>);

/// Left out if the core cannot tell.
#[derive(Serialize, Tsify)]
pub struct PitReading {
    reading: Option<Reading>,
}

/// A rough time, for showing progress.
#[derive(Serialize, Tsify)]
pub struct Milliseconds(f64);

tasks! {
    MillisecondsTask -> Milliseconds,
    HeatTask -> HeatData,
    ExactLabelsTask -> ExactLabels,
    FlowsTask -> Flows,
    HeadlineTask -> Headline,
    ReadingTask -> Reading,
    PitReadingTask -> PitReading,
    TimelineTask -> TimelineData,
}

#[wasm_bindgen]
impl Run {
    /// `low` and `high` take the place of the viewport's scale, unless `high` is 0.
    pub fn heat(
        &self,
        step: u32,
        viewport: Ts<Viewport>,
        low: f64,
        high: f64,
    ) -> JsResult<Ts<HeatTask>> {
        let (viewport, ends) = (from_js(viewport)?, Some(Ends { low, high }));
        Ok(self
            .task(async move |run| Heat::new(run, step, viewport, ends).await.map(HeatData::from)))
    }

    #[wasm_bindgen(js_name = exactLabels)]
    pub fn exact_labels(
        &self,
        measure: Ts<Measure>,
        step: u32,
        tiles: Ts<Area>,
    ) -> JsResult<Ts<ExactLabelsTask>> {
        let (measure, tiles) = (from_js(measure)?, from_js(tiles)?);
        Ok(self.task(async move |run| {
            picture::exact_labels(run, measure, step, tiles).await.map(ExactLabels)
        }))
    }

    /// The work of an exact layer.
    #[wasm_bindgen(js_name = exactCost)]
    pub fn exact_cost(&self, measure: Ts<Measure>, step: u32) -> JsResult<Ts<MillisecondsTask>> {
        let measure = from_js(measure)?;
        Ok(self.task(async move |run| {
            let nanoseconds = run.exact_cost(run.scene().view(), measure, step).await?;
            Ok(Milliseconds(nanoseconds as f64 / 1e6))
        }))
    }

    pub fn flows(&self, step: u32) -> Ts<FlowsTask> {
        self.task(async move |run| picture::flows(run, step).await.map(Flows))
    }

    pub fn headline(&self, step: u32) -> Ts<HeadlineTask> {
        self.task(async move |run| Headline::of(run, step).await)
    }

    #[wasm_bindgen(js_name = exactHeadline)]
    pub fn exact_headline(&self, step: u32) -> Ts<HeadlineTask> {
        self.task(async move |run| Headline::exact(run, step).await)
    }

    pub fn reading(&self, step: u32, cell: Ts<Cell>) -> JsResult<Ts<ReadingTask>> {
        let cell = from_js(cell)?;
        Ok(self.task(async move |run| Reading::float(run, step, cell).await))
    }

    #[wasm_bindgen(js_name = exactReading)]
    pub fn exact_reading(&self, step: u32, cell: Ts<Cell>) -> JsResult<Ts<ReadingTask>> {
        let cell = from_js(cell)?;
        Ok(self.task(async move |run| Reading::exact(run, step, cell).await))
    }

    #[wasm_bindgen(js_name = pitReading)]
    pub fn pit_reading(&self, step: u32, pit: Ts<Cell>) -> JsResult<Ts<PitReadingTask>> {
        let pit = from_js(pit)?;
        Ok(self.task(async move |run| {
            Ok(PitReading { reading: Reading::of_pit(run, step, pit).await? })
        }))
    }

    /// The steps that are ready, and at least those up to `step`.
    pub fn timeline(&self, step: Option<u32>) -> Ts<TimelineTask> {
        self.task(async move |run| {
            run.tallies(step.unwrap_or(0)).await?;
            let Timeline { tallies, success, heights, expected_moves, .. } =
                Timeline::of(run).await?;
            Ok(TimelineData {
                success: Floats::of(success),
                heights: Floats::of(heights),
                arriving: Floats::of(tallies.iter().map(|tally| tally.arriving)),
                losing: Floats::of(tallies.iter().map(|tally| tally.losing)),
                expected_moves,
            })
        })
    }
}

/// Red, green and blue for each of the 256 levels, and then for those of values below 0.
#[wasm_bindgen]
pub fn palette(theme: Ts<Theme>) -> JsResult<Vec<u8>> {
    let dark = from_js(theme)? == Theme::Dark;
    Ok([picture::palette(dark).concat(), picture::negative_palette(dark).concat()].concat())
}
