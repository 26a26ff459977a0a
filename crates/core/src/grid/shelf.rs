use std::{cell::RefCell, rc::Rc};

/// Bytes of checkpoints in one engine.
pub(super) const BUDGET: usize = 64 << 20;
/// The least distance between checkpoints: recomputing this many steps is cheaper than keeping them.
const LEAST_STRIDE: u32 = 16;
/// A figure looks at a step and both its neighbours.
const RECENT: usize = 3;

/// Some of a run's layers, from which all others are recomputed.
pub(super) struct Shelf<T> {
    stride: u32,
    /// Steps 0, `stride`, `2 * stride`, … as far as the run has come.
    checkpoints: RefCell<Vec<Rc<T>>>,
    recent: RefCell<Vec<(u32, Rc<T>)>>,
}

impl<T> Shelf<T> {
    /// Spaces checkpoints so that a run of `steps` layers of `bytes` each keeps within `budget`.
    pub fn new(first: T, steps: u32, bytes: usize, budget: usize) -> Self {
        let room = (budget / bytes.max(1)) as u32;
        Self {
            stride: (steps / room.max(1) + 1).max(LEAST_STRIDE),
            checkpoints: RefCell::new(vec![Rc::new(first)]),
            recent: RefCell::default(),
        }
    }

    /// The latest layer at or before `step`.
    pub fn before(&self, step: u32) -> Rc<T> {
        let checkpoints = self.checkpoints.borrow();
        let index = ((step / self.stride) as usize).min(checkpoints.len() - 1);
        let mut best = (index as u32 * self.stride, &checkpoints[index]);
        let recent = self.recent.borrow();
        for (at, layer) in recent.iter() {
            if (best.0..=step).contains(at) {
                best = (*at, layer);
            }
        }
        best.1.clone()
    }

    /// Keeps a layer on the way, if it is the next checkpoint.
    pub fn pass(&self, step: u32, layer: &Rc<T>) {
        let mut checkpoints = self.checkpoints.borrow_mut();
        if step == checkpoints.len() as u32 * self.stride {
            checkpoints.push(layer.clone());
        }
    }

    /// Drops the layers that were asked for.
    pub fn forget(&self) {
        self.recent.take();
    }

    /// Keeps a layer that was asked for.
    pub fn remember(&self, step: u32, layer: &Rc<T>) {
        let mut recent = self.recent.borrow_mut();
        recent.retain(|(at, _)| *at != step);
        if recent.len() == RECENT {
            recent.remove(0);
        }
        recent.push((step, layer.clone()));
    }
}
