//! The programs that the code panel lists.

use heatwalk_listing::Listing;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{run::Run, task::tasks};

#[derive(Serialize, Tsify)]
pub struct Listings(pub Vec<Listing>);

tasks! {
    ListingsTask -> Listings,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(js_name = boardListings)]
    pub fn board_listings(&self) -> Ts<ListingsTask> {
        self.task(async |run| Ok(Listings(heatwalk_listing::of_board(run.scene()).await)))
    }
}
