//! What only the playground reads: judges' inputs, and keys that are still being typed.

use heatwalk_judge::judge::Judge;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{JsResult, from_js, thrown, to_js},
    scene::parse_scene,
    task::{task_of, tasks},
};

/// The keys and values of each case in a judge's input.
#[derive(Serialize, Tsify)]
pub struct Cases(Vec<Vec<(&'static str, String)>>);

#[wasm_bindgen(js_name = readJudge)]
pub fn read_judge(judge: Ts<Judge>, input: &str) -> JsResult<Ts<Cases>> {
    Ok(to_js(&Cases(from_js(judge)?.read(input).map_err(thrown)?)))
}

/// The answer to each case, as its judge wants it written.
#[derive(Serialize, Tsify)]
pub struct Written(Vec<String>);

tasks! {
    WrittenTask -> Written,
}

#[wasm_bindgen(js_name = answerJudge)]
pub fn answer_judge(judge: Ts<Judge>, input: &str) -> JsResult<Ts<WrittenTask>> {
    let answers = from_js(judge)?.answers(input).map_err(thrown)?;
    Ok(task_of(async move { answers.written().await.map(Written) }))
}

/// Throws what is wrong with a scene or its picture keys, and keeps nothing.
#[wasm_bindgen]
pub fn validate(flat: Vec<String>) -> JsResult<()> {
    parse_scene(flat).map(drop)
}
