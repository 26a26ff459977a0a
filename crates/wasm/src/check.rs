//! A learner's own table.

use heatwalk_base::{Reason, Result};
use heatwalk_judge::check::Check;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{run::Run, task::tasks};

tasks! {
    CheckTask -> Check,
}

/// The plain check rejects some right tables, so only its approval is passed on.
#[allow(dead_code, reason = "a module that has the whole check uses that")]
pub async fn if_plainly_right(run: &heatwalk_process::Run, step: u32, text: &str) -> Result<Check> {
    let check = Check::of_plain(run, step, text).await.ok().filter(Check::agrees);
    check.ok_or_else(|| Reason::NeedsPlugins.at("panel", &"check"))
}

#[wasm_bindgen]
impl Run {
    pub fn check(&self, step: u32, text: String) -> Ts<CheckTask> {
        self.task(async move |run| crate::check_table(run, step, &text).await)
    }

    /// For when what `check` needs cannot be loaded.
    #[wasm_bindgen(js_name = plainCheck)]
    pub fn plain_check(&self, step: u32, text: String) -> Ts<CheckTask> {
        self.task(async move |run| Check::of_plain(run, step, &text).await)
    }
}
