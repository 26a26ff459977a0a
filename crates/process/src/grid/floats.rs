//! A walk's float layers in one view, each reachable from a checkpoint.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use heatwalk_base::{
    number::{ValueKind, WideFloat, clamp_chance},
    work::spend,
};

use super::{
    checkpoints::Checkpoints,
    packed::{PackedLayer, Sums},
    stencil::Stencil,
};
use crate::{Tally, View, Walk, layer::Unit};

/// The parts of a [`Tally`], in its order.
type WideTally = [WideFloat; 5];

pub(super) struct FloatLayers {
    stencil: Stencil,
    checkpoints: Checkpoints<PackedLayer>,
    /// One for each step reached so far. They are only meaningful in the forward view.
    tallies: RefCell<Vec<WideTally>>,
    /// The chance of being lost on the move after the last step in `tallies`.
    next_loss: Cell<WideFloat>,
}

impl FloatLayers {
    pub async fn new(walk: &Walk, view: View, steps: u32, budget: usize) -> Self {
        let stencil = Stencil::new(walk, view).await;
        let first = stencil.first(walk).await;
        let checkpoints =
            Checkpoints::new(first, steps, size_of::<f64>() * stencil.layout.size(), budget);
        let layers =
            Self { stencil, checkpoints, tallies: RefCell::default(), next_loss: Cell::default() };
        layers.record(&layers.checkpoints.latest_up_to(0));
        layers
    }

    /// How many steps have been reached, counting step 0.
    pub fn reached(&self) -> u32 {
        self.tallies.borrow().len() as u32
    }

    /// The totals of a step that has been reached.
    pub fn tally(&self, step: u32) -> Tally {
        let [alive, arrived, lost, arriving, losing] =
            self.tallies.borrow()[step as usize].map(|part| ValueKind::Chance.float(part));
        Tally { alive, arrived, lost, arriving, losing }.clamped()
    }

    /// What is alive, has arrived and is lost after a step that has been reached.
    pub fn totals(&self, step: u32) -> [WideFloat; 3] {
        let [alive, arrived, lost, ..] = self.tallies.borrow()[step as usize];
        [alive, arrived, lost]
    }

    pub async fn reach(&self, walk: &Walk, step: u32) {
        if step >= self.reached() {
            self.layer(walk, step).await;
        }
    }

    pub async fn amounts(&self, walk: &Walk, step: u32) -> (Vec<f64>, Unit) {
        let layer = self.layer(walk, step).await;
        (layer.unpack(self.stencil.layout), layer.unit())
    }

    pub async fn chance(&self, walk: &Walk, step: u32, cell: crate::Cell) -> f64 {
        let layer = self.layer(walk, step).await;
        clamp_chance(layer.unit().worth(layer.amount(self.stencil.layout, cell)))
    }

    async fn layer(&self, walk: &Walk, step: u32) -> Rc<PackedLayer> {
        let mut now = self.checkpoints.latest_up_to(step);
        let (mut spare, mut filtered) = (None, Vec::new());
        while now.step < step {
            let extent = walk.extent(self.stencil.view, now.step + 1);
            let amounts = spare.take().unwrap_or_else(|| vec![0.0; self.stencil.layout.size()]);
            let next = Rc::new(self.stencil.next(&now, extent, amounts, &mut filtered).await);
            self.record(&next);
            self.checkpoints.save_if_due(next.step, &next);
            spare = Rc::into_inner(std::mem::replace(&mut now, next)).map(|layer| layer.amounts);
            spend(500).await;
        }
        self.checkpoints.keep_recent(step, &now);
        now
    }

    /// Notes a layer's totals, the first time that its step is reached.
    fn record(&self, layer: &PackedLayer) {
        let mut tallies = self.tallies.borrow_mut();
        if layer.step as usize == tallies.len() {
            let worth = |amount| WideFloat::new(amount).times_power_of_two(layer.exponent);
            let Sums { alive, arrived, arriving, next_loss } = layer.sums;
            let losing = self.next_loss.replace(worth(next_loss));
            let lost = tallies.last().map_or(losing, |&[_, _, before, ..]| before + losing);
            tallies.push([worth(alive), worth(arrived), lost, worth(arriving), losing]);
        }
    }
}
