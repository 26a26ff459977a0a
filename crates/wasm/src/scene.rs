//! Keys and judges' inputs in, facts out.

use heatwalk_core::{
    Area, Cell, Edge, Keys, Problem, Rule, Scene, Start, View,
    judge::Judge,
    limits, picture,
    scene::{Look, Theme},
};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{
    job::{fault, to_js},
    run::Run,
};

/// Keys from a list in which each is followed by its value.
pub fn keys(flat: Vec<String>) -> Keys {
    flat.as_chunks().0.iter().map(|[key, value]| (key.as_str(), value.as_str())).into()
}

#[derive(Serialize, Tsify)]
pub struct MoveFacts {
    drow: i32,
    dcol: i32,
    /// A whole number, in lowest terms with the other moves'.
    weight: String,
    chance: f64,
}

/// What a scene is, before anything is computed.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    problem: Problem,
    steps: u32,
    view: View,
    base: i32,
    rule: Option<Rule>,
    has_memory: bool,
    board: Area,
    has_goals: bool,
    /// Left out for `start=all`.
    start: Option<Cell>,
    moves: Vec<MoveFacts>,
    edge: Edge,
    changes_colour: bool,
    history: bool,
    tiles: Area,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Facts")]
    pub fn facts(&self) -> JsValue {
        let (scene, walk) = (self.scene(), self.scene().walk());
        let moves = walk.moves.iter().map(|step| MoveFacts {
            drow: step.drow,
            dcol: step.dcol,
            weight: step.weight.to_string(),
            chance: walk.chance_of(*step),
        });
        to_js(&Facts {
            problem: scene.problem(),
            steps: scene.steps(),
            view: scene.view(),
            base: scene.base(),
            rule: scene.rule(),
            has_memory: scene.has_memory(),
            board: walk.board.area(),
            has_goals: walk.board.has_goals(),
            start: match walk.start {
                Start::At(cell) => Some(cell),
                Start::All => None,
            },
            moves: moves.collect(),
            edge: walk.edge,
            changes_colour: walk.changes_colour(),
            history: picture::is_history(scene),
            tiles: picture::tiles(scene),
        })
    }

    /// Row by row: 0 open, 1 wall, 2 pit, 3 goal.
    pub fn ground(&self) -> Uint8Array {
        let ground = self.scene().walk().board.ground();
        Vec::from_iter(ground.iter().map(|&kind| kind as u8))[..].into()
    }

    #[wasm_bindgen(unchecked_return_type = "Look")]
    pub fn look(&self, flat: Vec<String>) -> Result<JsValue, JsValue> {
        Look::parse(self.scene(), &keys(flat)).map(|look| to_js(&look)).map_err(fault)
    }
}

/// The `theme` key alone, which a figure obeys even while it shows an error.
#[wasm_bindgen(js_name = readTheme, unchecked_return_type = "Theme")]
pub fn read_theme(flat: Vec<String>) -> JsValue {
    to_js(&Theme::read(&keys(flat), "theme").unwrap_or(Theme::Auto))
}

/// Throws what is wrong with a scene or its picture keys, and keeps nothing.
#[wasm_bindgen]
pub fn validate(flat: Vec<String>) -> Result<(), JsValue> {
    let scene = Scene::parse(keys(flat)).map_err(fault)?;
    Look::parse(&scene, scene.keys()).map(drop).map_err(fault)
}

/// The most characters in a value.
#[wasm_bindgen(js_name = longestValue)]
pub fn longest_value() -> usize {
    limits::CHARACTERS
}

/// The keys of each case in a judge's input.
#[wasm_bindgen(js_name = readJudge, unchecked_return_type = "[string, string][][]")]
pub fn read_judge(judge: &str, input: &str) -> Result<JsValue, JsValue> {
    Judge::named(judge)
        .and_then(|judge| judge.read(input))
        .map(|cases| to_js(&cases))
        .map_err(fault)
}

#[wasm_bindgen(js_name = writeJudge)]
pub fn write_judge(judge: &str, answer: f64) -> Result<String, JsValue> {
    Judge::named(judge).map(|judge| judge.write(answer)).map_err(fault)
}
