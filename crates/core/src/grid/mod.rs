//! The engine for any walk without memory.

mod kernel;
mod ledger;
mod patch;
mod sheet;
mod shelf;
mod stencil;
mod track;

use std::{cell::OnceCell, rc::Rc};

use ledger::Ledger;
use track::Track;

use crate::{Cell, ExactLayer, Measure, Reason, Scene, Tally, View, layer::Unit};

/// A scene's tables, each made when first asked for.
#[derive(Default)]
pub(crate) struct Grid {
    /// By view.
    tracks: [OnceCell<Track>; 2],
    /// By view and measure.
    ledgers: [[OnceCell<Ledger>; 2]; 2],
}

impl Grid {
    async fn track(&self, scene: &Scene, view: View) -> &Track {
        let slot = &self.tracks[view as usize];
        if let Some(track) = slot.get() {
            return track;
        }
        // The backward view needs the forward track for its totals alone.
        let budget = if view == scene.view() { shelf::BUDGET } else { 0 };
        let track = Track::new(scene.walk(), view, scene.steps(), budget).await;
        slot.get_or_init(|| track)
    }

    async fn ledger(&self, scene: &Scene, view: View, measure: Measure) -> Result<&Ledger, Reason> {
        let slot = &self.ledgers[view as usize][measure as usize];
        if let Some(ledger) = slot.get() {
            return Ok(ledger);
        }
        let ledger = Ledger::new(scene.walk(), view, measure, scene.steps()).await?;
        Ok(slot.get_or_init(|| ledger))
    }

    /// How many steps of a view have been reached, counting step 0.
    pub fn reached(&self, view: View) -> u32 {
        self.tracks[view as usize].get().map_or(0, Track::reached)
    }

    pub async fn reach(&self, scene: &Scene, view: View, step: u32) {
        self.track(scene, view).await.reach(scene.walk(), step).await;
    }

    pub async fn tally(&self, scene: &Scene, step: u32) -> Tally {
        self.reach(scene, View::Forward, step).await;
        self.track(scene, View::Forward).await.tally(step)
    }

    pub async fn amounts(&self, scene: &Scene, step: u32) -> (Vec<f64>, Unit) {
        self.track(scene, scene.view()).await.amounts(scene.walk(), step).await
    }

    pub async fn chance(&self, scene: &Scene, step: u32, cell: Cell) -> f64 {
        self.track(scene, scene.view()).await.chance(scene.walk(), step, cell).await
    }

    pub async fn exact_cost(
        &self,
        scene: &Scene,
        view: View,
        measure: Measure,
        step: u32,
    ) -> Result<u64, Reason> {
        self.ledger(scene, view, measure).await?.cost(scene.walk(), step)
    }

    pub async fn exact(
        &self,
        scene: &Scene,
        view: View,
        measure: Measure,
        step: u32,
    ) -> Result<Rc<ExactLayer>, Reason> {
        self.ledger(scene, view, measure).await?.layer(scene.walk(), step).await
    }
}
