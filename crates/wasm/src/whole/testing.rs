//! Testing a learner's program, which JavaScript runs or asks a person to run.

use std::{cell::RefCell, rc::Rc};

use heatwalk_base::work;
use heatwalk_judge::{
    judge::Judge,
    testing::{self, FoundTable, Inquiry, Outcome, Reply, Report, Variable},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{JsResult, from_js},
    run::Run,
    task::{Work, task_of, tasks},
};

#[derive(Deserialize, Tsify)]
pub struct Variables(Vec<Variable>);

#[derive(Serialize, Tsify)]
pub struct Search {
    table: Option<FoundTable>,
}

#[derive(Deserialize, Tsify)]
pub struct Replies(Vec<Reply>);

/// An argument with texts, floats or lists in it, which `from_js` does not read.
fn data_from_js<T: DeserializeOwned + Tsify>(value: Ts<T>) -> JsResult<T> {
    Ok(serde_wasm_bindgen::from_value(value.into())?)
}

tasks! {
    InquiryTask -> Inquiry,
    SearchTask -> Search,
}

#[wasm_bindgen]
impl Run {
    /// It does not depend on the run, but a figure reaches its core only through its run.
    pub fn inquire(&self, judge: Ts<Judge>, replies: Ts<Replies>) -> JsResult<Ts<InquiryTask>> {
        inquire(judge, replies)
    }
}

#[wasm_bindgen]
pub fn inquire(judge: Ts<Judge>, replies: Ts<Replies>) -> JsResult<Ts<InquiryTask>> {
    let (judge, Replies(replies)) = (from_js(judge)?, data_from_js(replies)?);
    Ok(task_of(async move { testing::inquire(judge, &replies).await }))
}

#[wasm_bindgen(js_name = findTable)]
pub fn find_table(
    judge: Ts<Judge>,
    input: String,
    output: String,
    variables: Ts<Variables>,
) -> JsResult<Ts<SearchTask>> {
    let (judge, Variables(variables)) = (from_js(judge)?, data_from_js(variables)?);
    let search = async move {
        Ok(Search { table: testing::find_table(judge, &input, &output, &variables).await? })
    };
    Ok(task_of(search))
}

#[wasm_bindgen(js_name = needsDriver)]
pub fn needs_driver(judge: Ts<Judge>, source: &str) -> JsResult<bool> {
    Ok(testing::needs_driver(from_js(judge)?, source))
}

/// What passes between a test and the JavaScript that runs the program.
#[derive(Default)]
struct Exchange {
    input: Option<String>,
    outcome: Option<Outcome>,
}

/// A test under way. Advance it until it has an input, give it the outcome, and repeat until it has none.
#[wasm_bindgen]
pub struct Test {
    work: Work,
    exchange: Rc<RefCell<Exchange>>,
}

#[wasm_bindgen]
impl Test {
    #[wasm_bindgen(constructor)]
    pub fn new(judge: Ts<Judge>, takes_many: bool) -> JsResult<Test> {
        let (judge, exchange) = (from_js(judge)?, Rc::<RefCell<Exchange>>::default());
        let shared = exchange.clone();
        let run = async move |input: &str| {
            shared.borrow_mut().input = Some(input.to_owned());
            loop {
                work::pause().await;
                if let Some(outcome) = shared.borrow_mut().outcome.take() {
                    return outcome;
                }
            }
        };
        Ok(Self { work: Work::new(testing::test(judge, takes_many, run)), exchange })
    }

    /// Does a slice of the work, and says whether it now has an input or its report.
    pub fn advance(&mut self) -> JsResult<bool> {
        Ok(self.work.advance()? || self.exchange.borrow().input.is_some())
    }

    pub fn input(&self) -> Option<String> {
        self.exchange.borrow().input.clone()
    }

    pub fn give(&self, outcome: Ts<Outcome>) -> JsResult<()> {
        self.exchange.replace(Exchange { input: None, outcome: Some(data_from_js(outcome)?) });
        Ok(())
    }

    pub fn report(&self) -> Ts<Report> {
        Ts::new_unchecked(self.work.result())
    }
}
