//! What the pictures other than the table draw. A `high` above 0 and its `low` take the place of the scale.

use heatwalk_explain::{
    chart::{self, BarAxis, Bars, Colouring, Diagram, Durations, Filling, Node, Shade, Tree},
    picture::Ends,
};
use heatwalk_process::{Area, Cell, scene::Scale};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{Floats, JsResult, from_js},
    explain::FloatsTask,
    run::Run,
    task::tasks,
};

#[derive(Serialize, Tsify)]
pub struct Nodes(Vec<Node>);

#[derive(Serialize, Tsify)]
pub struct Shades(Vec<Shade>);

tasks! {
    BarAxisTask -> BarAxis,
    BarsTask -> Bars,
    DiagramTask -> Diagram,
    DurationsTask -> Durations,
    FillingTask -> Filling,
    NodesTask -> Nodes,
    ShadesTask -> Shades,
    TreeTask -> Tree,
}

fn colouring(scale: Ts<Scale>, low: f64, high: f64) -> JsResult<Colouring> {
    Ok(Colouring {
        scale: from_js(scale)?,
        ends: (high > 0.0 && high.is_finite()).then_some(Ends { low, high }),
    })
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(js_name = barsCountMoves)]
    pub fn bars_count_moves(&self) -> bool {
        chart::counts_moves(self.scene())
    }

    #[wasm_bindgen(js_name = barAxis)]
    pub fn bar_axis(&self) -> Ts<BarAxisTask> {
        self.task(async |run| BarAxis::of(run).await)
    }

    pub fn bars(&self, step: u32, scale: Ts<Scale>, low: f64, high: f64) -> JsResult<Ts<BarsTask>> {
        let colouring = colouring(scale, low, high)?;
        Ok(self.task(async move |run| Bars::at(run, step, colouring).await))
    }

    pub fn durations(&self, scale: Ts<Scale>, low: f64, high: f64) -> JsResult<Ts<DurationsTask>> {
        let colouring = colouring(scale, low, high)?;
        Ok(self.task(async move |run| Durations::of(run, colouring).await))
    }

    pub fn tree(&self, scale: Ts<Scale>, low: f64, high: f64) -> JsResult<Ts<TreeTask>> {
        let colouring = colouring(scale, low, high)?;
        Ok(self.task(async move |run| Tree::of(run, colouring).await))
    }

    pub fn diagram(
        &self,
        cell: Option<Ts<Cell>>,
        state: Option<String>,
    ) -> JsResult<Ts<DiagramTask>> {
        let cell = cell.map(from_js).transpose()?;
        Ok(self.task(async move |run| Diagram::of(run, cell, state.as_deref()).await))
    }

    #[wasm_bindgen(js_name = nodesIn)]
    pub fn nodes_in(&self, cells: Ts<Area>) -> JsResult<Ts<NodesTask>> {
        let cells = from_js(cells)?;
        Ok(self.task(async move |run| chart::nodes_in(run, cells).await.map(Nodes)))
    }

    /// `ids` are those of this run's nodes.
    pub fn shades(
        &self,
        step: u32,
        ids: Vec<String>,
        scale: Ts<Scale>,
        low: f64,
        high: f64,
    ) -> JsResult<Ts<ShadesTask>> {
        let (states, colouring) = (
            Vec::from_iter(ids.iter().filter_map(|id| id.parse().ok())),
            colouring(scale, low, high)?,
        );
        Ok(self
            .task(async move |run| chart::shades(run, step, &states, colouring).await.map(Shades)))
    }

    pub fn filling(&self, step: u32) -> Ts<FillingTask> {
        self.task(async move |run| Filling::at(run, step).await)
    }

    /// The final answer for each value of a sweep.
    #[wasm_bindgen(js_name = sweptAnswers)]
    pub fn swept_answers(
        &self,
        name: String,
        is_parameter: bool,
        values: Vec<f64>,
    ) -> Ts<FloatsTask> {
        self.task(async move |run| {
            Ok(Floats::of(chart::answers(run.scene(), &name, is_parameter, &values).await))
        })
    }
}
