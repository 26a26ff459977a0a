//! What a scene is, and how its keys ask for it to be shown.

use heatwalk_base::{limits, number::ValueKind};
use heatwalk_explain::picture;
use heatwalk_process::{
    Area, Ask, Cell, Edge, Move, Problem, Rule, Scene, View, Walk,
    scene::{Look, Theme},
};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    ModelInfo,
    convert::{JsResult, keys, thrown, to_js},
    run::Run,
};

/// Reads a scene, and refuses it if the picture keys among its keys are wrong.
pub fn parse_scene(flat: Vec<String>) -> JsResult<Scene> {
    let scene = Scene::parse(keys(flat), crate::PLUGINS).map_err(thrown)?;
    Look::parse(&scene, scene.keys()).map_err(thrown)?;
    Ok(scene)
}

#[derive(Serialize, Tsify)]
pub struct MoveInfo {
    drow: i32,
    dcol: i32,
    /// A whole number, in lowest terms with the other moves'.
    weight: String,
    chance: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WalkInfo {
    moves: Vec<MoveInfo>,
    edge: Edge,
    changes_colour: bool,
}

impl WalkInfo {
    fn of(walk: &Walk) -> Self {
        let info = |&step: &Move| MoveInfo {
            drow: step.drow,
            dcol: step.dcol,
            weight: step.weight.to_string(),
            chance: walk.chance_of(step),
        };
        Self {
            moves: walk.moves.iter().map(info).collect(),
            edge: walk.edge,
            changes_colour: walk.changes_colour(),
        }
    }
}

/// What a scene is. It is complete once the run is prepared.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SceneInfo {
    problem: Problem,
    steps: u32,
    /// With no end, the last step is the limit.
    endless: bool,
    /// A number of moves that is too large to show them all. The last step then jumps to it.
    long_steps: Option<String>,
    view: View,
    /// Whether its backward layers are the parts of the limit that have been filled in.
    fills: bool,
    ask: Ask,
    /// The prime that residues are taken modulo.
    modulus: Option<u32>,
    answer_kind: ValueKind,
    layer_kind: ValueKind,
    /// A scene is one of these two.
    model: Option<ModelInfo>,
    walk: Option<WalkInfo>,
    can_lose: bool,
    base: i32,
    rule: Option<Rule>,
    /// The metres of a well.
    depth: Option<u32>,
    /// The chance of a rainy day.
    rain: Option<f64>,
    has_memory: bool,
    board: Area,
    has_goals: bool,
    /// Left out if walks start on several cells.
    start: Option<Cell>,
    history: bool,
    tiles: Area,
}

#[wasm_bindgen]
impl Run {
    pub fn info(&self) -> Ts<SceneInfo> {
        let (scene, layout) = (self.scene(), self.scene().layout());
        to_js(&SceneInfo {
            problem: scene.problem(),
            steps: scene.steps(),
            endless: scene.is_endless(),
            long_steps: scene.long_steps().map(|steps| steps.to_string()),
            view: scene.view(),
            fills: scene.fills(),
            ask: scene.ask(),
            modulus: scene.modulus(),
            answer_kind: self.core().answer_kind(),
            layer_kind: self.core().layer_kind(),
            model: ModelInfo::of(self.core()),
            walk: scene.walk().map(WalkInfo::of),
            can_lose: picture::can_lose(self.core()),
            base: layout.base(),
            rule: scene.rule(),
            depth: scene.depth(),
            rain: scene.rain(),
            has_memory: scene.has_memory(),
            board: layout.area,
            has_goals: scene.walk().is_some() && scene.has_goals(),
            start: layout.start,
            history: layout.is_history,
            tiles: layout.tiles(scene.steps()),
        })
    }

    /// Row by row: 0 open, 1 wall, 2 pit, 3 goal. It is empty for a model that has no `ground`.
    pub fn ground(&self) -> Uint8Array {
        let ground = self
            .scene()
            .walk()
            .map_or(&self.scene().layout().signs.ground[..], |walk| walk.board.ground());
        Vec::from_iter(ground.iter().map(|&kind| kind as u8))[..].into()
    }

    pub fn look(&self, flat: Vec<String>) -> JsResult<Ts<Look>> {
        Look::parse(self.scene(), &keys(flat)).map(|look| to_js(&look)).map_err(thrown)
    }
}

/// The `theme` key alone, which a figure obeys even while it shows an error.
#[wasm_bindgen(js_name = readTheme)]
pub fn read_theme(flat: Vec<String>) -> Ts<Theme> {
    to_js(&Theme::read(&keys(flat), "theme").unwrap_or(Theme::Auto))
}

/// The most characters in a value.
#[wasm_bindgen(js_name = longestValue)]
pub fn longest_value() -> usize {
    limits::CHARACTERS
}
