//! The layers that an engine keeps.

use std::{cell::RefCell, rc::Rc};

/// Bytes of checkpoints in one engine.
pub const BUDGET: usize = 64 << 20;
/// The least distance between checkpoints: recomputing this many steps is cheaper than keeping
/// them.
const LEAST_STRIDE: u32 = 16;
/// A figure looks at a step and both its neighbours.
const RECENT: usize = 3;

/// Some of a run's layers, from which all others are recomputed.
pub struct Checkpoints<T> {
    stride: u32,
    /// Steps 0, `stride`, `2 * stride`, … as far as the run has come.
    saved: RefCell<Vec<Rc<T>>>,
    /// The layers last asked for, with their steps, the oldest first.
    recent: RefCell<Vec<(u32, Rc<T>)>>,
}

impl<T> Checkpoints<T> {
    /// Spaces checkpoints so that a run of `steps` layers of `bytes` each keeps within `budget`.
    pub fn new(first: T, steps: u32, bytes: usize, budget: usize) -> Self {
        let capacity = (budget / bytes.max(1)) as u32;
        Self {
            stride: (steps / capacity.max(1) + 1).max(LEAST_STRIDE),
            saved: RefCell::new(vec![Rc::new(first)]),
            recent: RefCell::default(),
        }
    }

    /// The latest layer at or before `step`.
    pub fn latest_up_to(&self, step: u32) -> Rc<T> {
        let saved = self.saved.borrow();
        let index = ((step / self.stride) as usize).min(saved.len() - 1);
        let mut best = (index as u32 * self.stride, &saved[index]);
        let recent = self.recent.borrow();
        for (at, layer) in recent.iter() {
            if (best.0..=step).contains(at) {
                best = (*at, layer);
            }
        }
        best.1.clone()
    }

    /// The step of the first checkpoint after `step`.
    pub fn next_after(&self, step: u32) -> u32 {
        (step / self.stride + 1) * self.stride
    }

    /// Keeps a layer that was just computed, if it is the next checkpoint.
    pub fn save_if_due(&self, step: u32, layer: &Rc<T>) {
        let mut saved = self.saved.borrow_mut();
        if step == saved.len() as u32 * self.stride {
            saved.push(layer.clone());
        }
    }

    /// Drops the layers that were asked for.
    pub fn clear_recent(&self) {
        self.recent.take();
    }

    /// Keeps a layer that was asked for.
    pub fn keep_recent(&self, step: u32, layer: &Rc<T>) {
        let mut recent = self.recent.borrow_mut();
        recent.retain(|(at, _)| *at != step);
        if recent.len() == RECENT {
            recent.remove(0);
        }
        recent.push((step, layer.clone()));
    }
}
