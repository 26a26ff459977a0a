//! The textbook DP with an exponent for each cell. It is many times slower than the stencil, so it is
//! used only for the values that are too small for that.

use std::rc::Rc;

use heatwalk_base::{number::WideFloat, work::spend};

use super::checkpoints::{BUDGET, Checkpoints};
use crate::{Ground, View, Walk};

pub(crate) struct WideLayer {
    step: u32,
    /// All of the board, row by row.
    pub cells: Vec<WideFloat>,
    /// So far, in the forward view.
    lost: WideFloat,
}

impl WideLayer {
    /// What is alive, has arrived and is lost in a forward layer.
    pub fn totals(&self, walk: &Walk) -> [WideFloat; 3] {
        let mut totals = [WideFloat::ZERO, WideFloat::ZERO, self.lost];
        for (&ground, &chance) in walk.board.ground().iter().zip(&self.cells) {
            totals[usize::from(ground == Ground::Goal)].accumulate(chance);
        }
        totals
    }
}

/// A walk's layers in one view.
pub(super) struct WideLayers {
    view: View,
    checkpoints: Checkpoints<WideLayer>,
}

impl WideLayers {
    pub fn new(walk: &Walk, view: View, steps: u32) -> Self {
        let shares = if view == View::Forward { walk.starts() } else { 1 };
        let (board, share) = (walk.board.area(), WideFloat::new(1.0 / shares as f64));
        let initial = |cell| if walk.is_initial(view, cell) { share } else { WideFloat::ZERO };
        let cells = Vec::from_iter(board.cells().map(initial));
        let bytes = size_of_val(&cells[..]);
        let first = WideLayer { step: 0, cells, lost: WideFloat::ZERO };
        Self { view, checkpoints: Checkpoints::new(first, steps, bytes, BUDGET / 2) }
    }

    pub async fn layer(&self, walk: &Walk, step: u32) -> Rc<WideLayer> {
        let mut layer = self.checkpoints.latest_up_to(step);
        while layer.step < step {
            layer = Rc::new(self.next(walk, &layer).await);
            self.checkpoints.save_if_due(layer.step, &layer);
        }
        self.checkpoints.keep_recent(step, &layer);
        layer
    }

    async fn next(&self, walk: &Walk, now: &WideLayer) -> WideLayer {
        let (board, mut hops) = (walk.board.area(), Vec::new());
        let cells = vec![WideFloat::ZERO; board.size()];
        let mut next = WideLayer { step: now.step + 1, cells, lost: now.lost };
        for from in walk.extent(self.view, now.step).cells() {
            let own = board.index(from);
            if self.view == View::Forward && now.cells[own].is_zero() {
                spend(2).await;
                continue;
            }
            let total = walk.hops(from, &mut hops) as f64;
            for hop in &hops {
                let (sum, value) = match (self.view, hop.lost) {
                    (View::Forward, true) => (&mut next.lost, &now.cells[own]),
                    (View::Forward, false) => {
                        (&mut next.cells[board.index(hop.to)], &now.cells[own])
                    }
                    (View::Backward, true) => continue,
                    (View::Backward, false) => {
                        (&mut next.cells[own], &now.cells[board.index(hop.to)])
                    }
                };
                sum.accumulate_product(value, &WideFloat::new(hop.weight as f64 / total));
            }
            spend(10 + 20 * hops.len()).await;
        }
        next
    }
}
