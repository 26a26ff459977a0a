//! What a figure draws.

use heatwalk_core::{
    Area, Cell, Measure, Result,
    picture::{self, Headline, Heat, Lens, Reading, Timeline},
    scene::Scale,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{
    job::Job,
    run::{Raw, Run, bytes, floats},
};

#[derive(Serialize, Tsify)]
pub struct HeatData {
    rows: i32,
    cols: i32,
    #[tsify(type = "Uint8Array")]
    levels: Raw,
    #[tsify(type = "Float64Array")]
    values: Raw,
    #[tsify(type = "Float64Array")]
    lows: Raw,
    #[tsify(type = "Float64Array")]
    highs: Raw,
}

impl From<Heat> for HeatData {
    fn from(heat: Heat) -> Self {
        Self {
            rows: heat.rows,
            cols: heat.cols,
            levels: bytes(&heat.levels),
            values: floats(heat.values),
            lows: floats(heat.spans.iter().map(|span| span.low)),
            highs: floats(heat.spans.iter().map(|span| span.high)),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TimelineData {
    #[tsify(type = "Float64Array")]
    success: Raw,
    #[tsify(type = "Float64Array")]
    arriving: Raw,
    #[tsify(type = "Float64Array")]
    losing: Raw,
    expected_moves: f64,
}

/// A rectangle from its top, left, rows and columns.
fn area(numbers: &[i32]) -> Area {
    let [top, left, rows, cols] = numbers.try_into().unwrap_or([0, 0, 1, 1]);
    Area { top, left, rows, cols }
}

pub fn lens(tiles: &[i32], block_rows: i32, block_cols: i32, scale: &str) -> Result<Lens> {
    let scale = Scale::read(&[("scale", scale)].into(), "scale")?;
    Ok(Lens { area: area(tiles), block_rows, block_cols, scale })
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Task<HeatData>")]
    pub fn heat(
        &self,
        step: u32,
        tiles: &[i32],
        block_rows: i32,
        block_cols: i32,
        #[wasm_bindgen(unchecked_param_type = "Scale")] scale: &str,
    ) -> Job {
        let lens = lens(tiles, block_rows, block_cols, scale);
        self.job(async move |run| Heat::of(run, step, lens?).await.map(HeatData::from))
    }

    #[wasm_bindgen(js_name = exactLabels, unchecked_return_type = "Task<string[]>")]
    pub fn exact_labels(&self, paths: bool, step: u32, tiles: &[i32]) -> Job {
        let (area, measure) = (area(tiles), if paths { Measure::Paths } else { Measure::Chance });
        self.job(async move |run| picture::exact_labels(run, measure, step, area).await)
    }

    #[wasm_bindgen(unchecked_return_type = "Task<Flow[]>")]
    pub fn flows(&self, step: u32) -> Job {
        self.job(async move |run| picture::flows(run, step).await)
    }

    #[wasm_bindgen(unchecked_return_type = "Task<Headline>")]
    pub fn headline(&self, step: u32, exact: bool) -> Job {
        self.job(async move |run| {
            if exact { Headline::exact(run, step).await } else { Headline::of(run, step).await }
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Task<Reading>")]
    pub fn reading(&self, step: u32, row: i32, col: i32, exact: bool) -> Job {
        self.job(async move |run| Reading::of(run, step, Cell::new(row, col), exact).await)
    }

    #[wasm_bindgen(unchecked_return_type = "Task<TimelineData>")]
    pub fn timeline(&self) -> Job {
        self.job(async |run| {
            let Timeline { tallies, success, expected_moves } = Timeline::of(run).await?;
            Ok(TimelineData {
                success: floats(success),
                arriving: floats(tallies.iter().map(|tally| tally.arriving)),
                losing: floats(tallies.iter().map(|tally| tally.losing)),
                expected_moves,
            })
        })
    }
}

/// Red, green and blue for each of the 256 levels.
#[wasm_bindgen]
pub fn palette(dark: bool) -> Vec<u8> {
    picture::palette(dark).concat()
}
