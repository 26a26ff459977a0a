//! The engine for any walk without memory.
//!
//! [`floats`] steps a [`stencil`] over [`packed`] layers, and [`integers`] gives the same layers
//! exactly, through an [`exact_kernel`]. Both keep checkpoints, and recompute the layers
//! between them. So does [`wide`], for chances far below the range of floats.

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

use std::{cell::OnceCell, pin::Pin, rc::Rc};

use floats::FloatLayers;
use integers::IntegerLayers;
pub(crate) use packed::is_uncertain;
use wide::{WideLayer, WideLayers};

use crate::{Cell, ExactLayer, GridWalk, Measure, Tally, View, layer::Unit};
use heatwalk_base::{Reason, checkpoints, number::WideFloat};

/// A scene's tables, each made when first asked for.
pub(crate) struct Grid {
    grid: Rc<GridWalk>,
    steps: u32,
    /// That of the scene.
    view: View,
    /// By view.
    floats: [OnceCell<FloatLayers>; 2],
    wide: [OnceCell<WideLayers>; 2],
    /// By view and measure.
    integers: [[OnceCell<IntegerLayers>; 2]; 2],
}

impl Grid {
    pub fn new(grid: Rc<GridWalk>, steps: u32, view: View) -> Self {
        let (floats, wide, integers) = Default::default();
        Self { grid, steps, view, floats, wide, integers }
    }

    async fn floats(&self, view: View) -> &FloatLayers {
        let slot = &self.floats[view as usize];
        if let Some(layers) = slot.get() {
            return layers;
        }
        // The backward view needs only the totals of the forward layers, so it keeps none of them.
        let budget = if view == self.view { checkpoints::BUDGET } else { 0 };
        let layers = self.new_floats(view, budget).await;
        slot.get_or_init(|| layers)
    }

    /// Boxed, so that it is not compiled again in each crate that awaits a layer.
    #[inline(never)]
    fn new_floats(
        &self,
        view: View,
        budget: usize,
    ) -> Pin<Box<dyn Future<Output = FloatLayers> + '_>> {
        Box::pin(FloatLayers::new(&self.grid.walk, view, self.steps, budget))
    }

    async fn integers(&self, view: View, measure: Measure) -> Result<&IntegerLayers, Reason> {
        let slot = &self.integers[view as usize][measure as usize];
        if let Some(layers) = slot.get() {
            return Ok(layers);
        }
        let layers = IntegerLayers::new(&self.grid.walk, view, measure, self.steps).await?;
        Ok(slot.get_or_init(|| layers))
    }

    /// How many steps of a view have been reached, counting step 0.
    pub fn reached(&self, view: View) -> u32 {
        self.floats[view as usize].get().map_or(0, FloatLayers::reached)
    }

    pub async fn reach(&self, view: View, step: u32) {
        self.floats(view).await.reach(&self.grid.walk, step).await;
    }

    pub async fn tally(&self, step: u32) -> Tally {
        self.reach(View::Forward, step).await;
        self.floats(View::Forward).await.tally(step)
    }

    /// What is alive, has arrived and is lost. See [`is_uncertain`] for the smallest of them.
    pub async fn totals(&self, step: u32) -> [WideFloat; 3] {
        self.reach(View::Forward, step).await;
        self.floats(View::Forward).await.totals(step)
    }

    pub async fn wide(&self, view: View, step: u32) -> Rc<WideLayer> {
        let new = || WideLayers::new(&self.grid.walk, view, self.steps);
        self.wide[view as usize].get_or_init(new).layer(&self.grid.walk, step).await
    }

    pub async fn amounts(&self, step: u32) -> (Vec<f64>, Unit) {
        self.floats(self.view).await.amounts(&self.grid.walk, step).await
    }

    pub async fn chance(&self, step: u32, cell: Cell) -> f64 {
        self.floats(self.view).await.chance(&self.grid.walk, step, cell).await
    }

    pub async fn exact_cost(&self, view: View, measure: Measure, step: u32) -> Result<u64, Reason> {
        self.integers(view, measure).await?.cost(&self.grid.walk, step)
    }

    pub fn exact_progress(&self, view: View, measure: Measure, step: u32) -> f64 {
        let layers = self.integers[view as usize][measure as usize].get();
        layers.map_or(0.0, |layers| layers.progress(&self.grid.walk, step))
    }

    pub async fn exact(
        &self,
        view: View,
        measure: Measure,
        step: u32,
    ) -> Result<Rc<ExactLayer>, Reason> {
        self.integers(view, measure).await?.layer(&self.grid.walk, step).await
    }
}
