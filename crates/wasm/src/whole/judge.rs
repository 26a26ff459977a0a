//! What only the playground reads: judges' inputs, and keys that are still being typed.

use std::rc::Rc;

use heatwalk_base::work::spend;
use heatwalk_core::python::{self, Aim, Draws};
use heatwalk_judge::judge::{Case, Judge, ProblemFile, SceneKeys};
use heatwalk_process as process;
use js_sys::Array;
use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{JsResult, serialize, thrown},
    run::Run,
    scene::parse_scene,
    task::{task_of, tasks},
};

/// An argument with texts, floats or lists in it, which `from_js` does not read.
pub fn data_from_js<T: DeserializeOwned + Tsify>(value: Ts<T>) -> JsResult<T> {
    Ok(serde_wasm_bindgen::from_value(value.into())?)
}

pub fn judge_of(problem: Ts<ProblemFile>) -> JsResult<Judge> {
    Judge::new(data_from_js(problem)?, &heatwalk_core::PLUGINS).map_err(thrown)
}

#[derive(Serialize, Tsify)]
pub struct CaseInfo {
    text: String,
    /// One for each number of its output.
    #[tsify(type = "[string, string][][]")]
    scenes: Vec<SceneKeys>,
}

#[derive(Serialize, Tsify)]
pub struct Cases(
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "CaseInfo[]")]
    Array,
);

/// The most characters that [`read_judge`] takes.
#[wasm_bindgen(js_name = longestInput)]
pub fn longest_input() -> usize {
    heatwalk_base::limits::INPUT_CHARACTERS
}

#[wasm_bindgen(js_name = readJudge)]
pub fn read_judge(problem: Ts<ProblemFile>, input: String) -> JsResult<Ts<CasesTask>> {
    let judge = judge_of(problem)?;
    Ok(task_of(async move {
        let cases = Array::new();
        for Case { text, scenes, .. } in judge.read_in_slices(&input).await? {
            spend(10_000 * scenes.len()).await;
            cases.push(&serialize(&CaseInfo { text, scenes }));
        }
        Ok(Cases(cases))
    }))
}

/// The output of each case, as its judge wants it written.
#[derive(Serialize, Tsify)]
pub struct Written(Vec<String>);

tasks! {
    CasesTask -> Cases,
    WrittenTask -> Written,
}

fn outputs(
    problem: Ts<ProblemFile>,
    input: String,
    first: Option<Rc<process::Run>>,
) -> JsResult<Ts<WrittenTask>> {
    let judge = judge_of(problem)?;
    Ok(task_of(async move {
        judge.outputs(&judge.read_in_slices(&input).await?, first, |_| {}).await.map(Written)
    }))
}

#[wasm_bindgen(js_name = answerJudge)]
pub fn answer_judge(problem: Ts<ProblemFile>, input: String) -> JsResult<Ts<WrittenTask>> {
    outputs(problem, input, None)
}

#[wasm_bindgen]
impl Run {
    /// [`answer_judge`] for an input whose first scene is this one, which is then not solved twice.
    #[wasm_bindgen(js_name = answerJudge)]
    pub fn answer_judge(
        &self,
        problem: Ts<ProblemFile>,
        input: String,
    ) -> JsResult<Ts<WrittenTask>> {
        outputs(problem, input, Some(self.core().clone()))
    }
}

/// One input from the `example` of someone's own model.
#[wasm_bindgen(js_name = exampleInput)]
pub fn example_input(problem: Ts<ProblemFile>, seed: u32) -> JsResult<Option<String>> {
    let case = judge_of(problem)?.make(Draws::new(Aim::Largest(0), seed.into())).map_err(thrown)?;
    Ok(case.map(|own| own.text))
}

/// Undefined if the text cannot be parsed.
#[wasm_bindgen(js_name = readsInput)]
pub fn reads_input(model: &str) -> Option<bool> {
    python::reads_input(model)
}

/// What Python code prints, such as a parameter's bound.
#[wasm_bindgen]
pub fn printed(code: &str) -> Option<String> {
    python::printed(code).ok()
}

/// Throws what is wrong with a scene or its picture keys, and keeps nothing.
#[wasm_bindgen]
pub fn validate(flat: Vec<String>) -> JsResult<()> {
    parse_scene(flat).map(drop)
}
