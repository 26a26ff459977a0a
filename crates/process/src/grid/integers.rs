//! A walk's exact layers in one view, each reachable from a checkpoint.

use std::{cell::Cell, mem, rc::Rc};

use heatwalk_base::{Quantity, Reason, limits, work::spend};
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::One;

use super::{
    checkpoints::{BUDGET, Checkpoints},
    digits::DigitLayer,
    exact_kernel::ExactStep,
};
use crate::{Edge, ExactLayer, Measure, View, Walk};

/// A layer with more cells than this is the only recent one kept. Dropping a run frees all of its
/// big integers at once, which would otherwise stall the page.
const LARGE_LAYER: usize = 100_000;

pub(super) struct IntegerLayers {
    view: View,
    measure: Measure,
    /// What each step multiplies the denominator by.
    factor: BigUint,
    /// The bits that each step adds to a numerator.
    growth: f64,
    checkpoints: Checkpoints<ExactLayer>,
    /// The furthest step computed so far.
    reached: Cell<u32>,
}

impl IntegerLayers {
    pub async fn new(
        walk: &Walk,
        view: View,
        measure: Measure,
        steps: u32,
    ) -> Result<Self, Reason> {
        let area = walk.extent(view, 0);
        Quantity::ExactCells.check(area.size() as u64, limits::EXACT_CELLS)?;
        let (factor, growth) = match measure {
            Measure::Chance => {
                step_denominator(walk).await.map(|factor| (factor.clone(), factor))?
            }
            Measure::Paths => (BigUint::one(), walk.moves.len().into()),
        };
        let growth = (growth.pow(16).bits() - 1) as f64 / 16.0;
        let shares =
            if (view, measure) == (View::Forward, Measure::Chance) { walk.starts() } else { 1 };
        let first = ExactLayer {
            step: 0,
            area,
            numerators: area
                .cells()
                .map(|cell| u32::from(walk.is_initial(view, cell)).into())
                .collect(),
            lost: BigUint::ZERO,
            denominator: shares.into(),
            primes: &factor * &BigUint::from(shares),
        };
        let cells = walk.extent(view, steps).size().min(limits::EXACT_CELLS as usize) as f64;
        let bytes = cells * (64.0 + growth * f64::from(steps) / 8.0);
        let checkpoints = Checkpoints::new(first, steps, bytes as usize, BUDGET / 2);
        spend(30 * area.size()).await;
        Ok(Self { view, measure, factor, growth, checkpoints, reached: Cell::new(0) })
    }

    /// The rough nanoseconds that it takes to reach a step from step 0, if that is within the
    /// limits.
    pub fn cost(&self, walk: &Walk, step: u32) -> Result<u64, Reason> {
        let cells = walk.extent(self.view, step).size() as u64;
        let bits = (self.growth * f64::from(step)) as u64;
        Quantity::ExactBits.check(bits, limits::EXACT_BITS)?;
        Quantity::ExactCells.check(cells, limits::EXACT_CELLS)?;
        Quantity::ExactSize.check(cells * bits, limits::EXACT_SIZE)?;
        let (moves, pass) = (walk.moves.len() as u64, cells * u64::from(step) * (30 + bits / 64));
        Quantity::ExactWork.check(moves * pass, limits::EXACT_WORK)?;
        Ok((moves + self.further_passes(walk)) * pass)
    }

    /// Multiplying a numerator takes one pass for each 32 bits of the multiplier. These are a
    /// cell's passes beyond one for each move.
    fn further_passes(&self, walk: &Walk) -> u64 {
        if self.measure == Measure::Paths {
            return 0;
        }
        let scaling = if walk.edge == Edge::Retry { (self.factor.bits() - 1) / 32 } else { 0 };
        scaling + walk.moves.iter().map(|step| u64::from(step.weight.ilog2() / 32)).sum::<u64>()
    }

    /// How much of the work of reaching a step is done, from 0 to 1.
    pub fn progress(&self, walk: &Walk, step: u32) -> f64 {
        // Later steps have more cells and longer numbers. A few of them stand for all.
        const SAMPLES: u32 = 16;
        let work_up_to = |last: u32| {
            let mut work = 0.0;
            for sample in 1..=SAMPLES {
                let step = last * sample / SAMPLES;
                work += walk.extent(self.view, step).size() as f64 * (10 + self.width(step)) as f64;
            }
            work * f64::from(last)
        };
        let reached = self.reached.get();
        if reached >= step { 1.0 } else { work_up_to(reached) / work_up_to(step) }
    }

    /// Enough 32-bit digits for any numerator of a step. `growth` was rounded down to sixteenths,
    /// and one more digit allows for the number of starts.
    fn width(&self, step: u32) -> usize {
        ((self.growth + 1.0 / 16.0) * f64::from(step)) as usize / 32 + 2
    }

    pub async fn layer(&self, walk: &Walk, step: u32) -> Result<Rc<ExactLayer>, Reason> {
        self.cost(walk, step)?;
        let mut now = self.checkpoints.latest_up_to(step);
        if now.step < step {
            now = self.advance(walk, &now, step).await;
        }
        if now.area.size() > LARGE_LAYER {
            self.checkpoints.clear_recent();
        }
        self.checkpoints.keep_recent(step, &now);
        Ok(now)
    }

    /// The layer of `last`, from an earlier one.
    async fn advance(&self, walk: &Walk, from: &ExactLayer, last: u32) -> Rc<ExactLayer> {
        let stepper = ExactStep::new(walk, self.view, self.measure, &self.factor);
        let mut now = DigitLayer::of(from, self.width(from.step)).await;
        let (mut step, mut denominator) = (from.step, from.denominator.clone());
        loop {
            let (stop, mut spare) = (self.checkpoints.next_after(step).min(last), Vec::new());
            while step < stop {
                step += 1;
                let area = walk.extent(self.view, step);
                let mut next = DigitLayer::zeros(area, self.width(step), spare).await;
                stepper.apply(&now, &mut next).await;
                spare = mem::replace(&mut now, next).digits;
                denominator = &denominator * &self.factor;
                self.reached.set(self.reached.get().max(step));
                spend(1_000 + 4 * now.width).await;
            }
            drop(spare);
            let (numerators, lost) = now.numerators().await;
            let layer = Rc::new(ExactLayer {
                step,
                area: now.area,
                numerators,
                lost,
                denominator: denominator.clone(),
                primes: from.primes.clone(),
            });
            self.checkpoints.save_if_due(step, &layer);
            if step == last {
                return layer;
            }
        }
    }
}

/// The least common multiple of every cell's total weight of moves.
async fn step_denominator(walk: &Walk) -> Result<BigUint, Reason> {
    if walk.edge != Edge::Retry {
        return Ok(walk.total_weight().into());
    }
    let (mut multiple, mut last, mut hops) = (BigUint::one(), 1, Vec::new());
    for cell in walk.board.area().cells() {
        let total = walk.hops(cell, &mut hops);
        if total != last {
            let total = BigUint::from(total);
            multiple = &multiple * &(&total / &total.gcd(&(&multiple % &total)));
            Quantity::ExactBits.check(multiple.bits(), limits::EXACT_STEP_BITS)?;
            spend(2_000).await;
        }
        last = total;
        spend(20 * walk.moves.len()).await;
    }
    Ok(multiple)
}
