//! The engine for any walk without memory.
//!
//! [`floats`] steps a [`stencil`] over [`packed`] layers, and [`integers`] gives the same layers
//! exactly, through an [`exact_kernel`]. Both keep [`checkpoints`], and recompute the layers
//! between them. So does [`wide`], for chances far below the range of floats.

pub(crate) mod checkpoints;
mod dense;
mod digits;
mod exact_kernel;
mod floats;
mod integers;
mod kernel;
mod packed;
mod segment;
mod stencil;
mod wide;

use std::{cell::OnceCell, rc::Rc};

use floats::FloatLayers;
use integers::IntegerLayers;
pub(crate) use packed::is_uncertain;
use wide::{WideLayer, WideLayers};

use crate::{Cell, ExactLayer, Measure, Reason, Scene, Tally, View, WideFloat, layer::Unit};

/// A scene's tables, each made when first asked for.
#[derive(Default)]
pub(crate) struct Grid {
    /// By view.
    floats: [OnceCell<FloatLayers>; 2],
    wide: [OnceCell<WideLayers>; 2],
    /// By view and measure.
    integers: [[OnceCell<IntegerLayers>; 2]; 2],
}

impl Grid {
    async fn floats(&self, scene: &Scene, view: View) -> &FloatLayers {
        let slot = &self.floats[view as usize];
        if let Some(layers) = slot.get() {
            return layers;
        }
        // The backward view needs only the totals of the forward layers, so it keeps none of them.
        let budget = if view == scene.view() { checkpoints::BUDGET } else { 0 };
        let layers = FloatLayers::new(scene.walk(), view, scene.steps(), budget).await;
        slot.get_or_init(|| layers)
    }

    async fn integers(
        &self,
        scene: &Scene,
        view: View,
        measure: Measure,
    ) -> Result<&IntegerLayers, Reason> {
        let slot = &self.integers[view as usize][measure as usize];
        if let Some(layers) = slot.get() {
            return Ok(layers);
        }
        let layers = IntegerLayers::new(scene.walk(), view, measure, scene.steps()).await?;
        Ok(slot.get_or_init(|| layers))
    }

    /// How many steps of a view have been reached, counting step 0.
    pub fn reached(&self, view: View) -> u32 {
        self.floats[view as usize].get().map_or(0, FloatLayers::reached)
    }

    pub async fn reach(&self, scene: &Scene, view: View, step: u32) {
        self.floats(scene, view).await.reach(scene.walk(), step).await;
    }

    pub async fn tally(&self, scene: &Scene, step: u32) -> Tally {
        self.reach(scene, View::Forward, step).await;
        self.floats(scene, View::Forward).await.tally(step)
    }

    /// What is alive, has arrived and is lost. See [`is_uncertain`] for the smallest of them.
    pub async fn totals(&self, scene: &Scene, step: u32) -> [WideFloat; 3] {
        self.reach(scene, View::Forward, step).await;
        self.floats(scene, View::Forward).await.totals(step)
    }

    pub async fn wide(&self, scene: &Scene, view: View, step: u32) -> Rc<WideLayer> {
        let new = || WideLayers::new(scene.walk(), view, scene.steps());
        self.wide[view as usize].get_or_init(new).layer(scene.walk(), step).await
    }

    pub async fn amounts(&self, scene: &Scene, step: u32) -> (Vec<f64>, Unit) {
        self.floats(scene, scene.view()).await.amounts(scene.walk(), step).await
    }

    pub async fn chance(&self, scene: &Scene, step: u32, cell: Cell) -> f64 {
        self.floats(scene, scene.view()).await.chance(scene.walk(), step, cell).await
    }

    pub async fn exact_cost(
        &self,
        scene: &Scene,
        view: View,
        measure: Measure,
        step: u32,
    ) -> Result<u64, Reason> {
        self.integers(scene, view, measure).await?.cost(scene.walk(), step)
    }

    pub fn exact_progress(&self, scene: &Scene, view: View, measure: Measure, step: u32) -> f64 {
        let layers = self.integers[view as usize][measure as usize].get();
        layers.map_or(0.0, |layers| layers.progress(scene.walk(), step))
    }

    pub async fn exact(
        &self,
        scene: &Scene,
        view: View,
        measure: Measure,
        step: u32,
    ) -> Result<Rc<ExactLayer>, Reason> {
        self.integers(scene, view, measure).await?.layer(scene.walk(), step).await
    }
}
