//! The engine for the robot that must not cross its path.
//!
//! A walk's chance depends only on how many moves went each way, so walks are counted once by
//! those four numbers, and any odds are a short sum over the counts.

mod cache;
mod count;
mod estimate;
mod perm;

use std::cell::RefCell;

use cache::CountCache;
use count::Counts;
pub use estimate::{Estimate, Guess};
use num_bigint::BigUint;

use crate::{Area, Cell, ExactLayer, Measure, Scene, Tally};
use heatwalk_base::{
    number::{ValueKind, WideFloat},
    work::spend,
};

/// How many of a walk's moves go east, west, south and north.
type Mix = [u32; 4];

pub(crate) struct Avoiding {
    cache: CountCache,
    /// The totals of the steps tallied so far.
    tallies: RefCell<Vec<Tally>>,
    odds: [u128; 4],
    /// By direction and number of moves, the chance of making them.
    powers: [Vec<WideFloat>; 4],
    steps: u32,
    board: Area,
}

impl Avoiding {
    pub fn new(scene: &Scene, odds: [u128; 4]) -> Self {
        let total = odds.iter().sum::<u128>() as f64;
        let powers = odds.map(|weight| {
            let next = |&power: &WideFloat| Some(power * WideFloat::new(weight as f64 / total));
            std::iter::successors(Some(WideFloat::ONE), next)
                .take(scene.steps() as usize + 1)
                .collect()
        });
        Self {
            tallies: RefCell::default(),
            cache: CountCache::shared(),
            odds,
            powers,
            steps: scene.steps(),
            board: scene.layout().area,
        }
    }

    pub fn reached(&self) -> u32 {
        self.cache.reached().min(self.steps + 1)
    }

    pub fn progress(&self) -> f64 {
        self.cache.progress(self.steps)
    }

    /// Every way to share `step` moves among the directions that have a chance.
    fn mixes(&self, step: u32) -> Vec<Mix> {
        let mut mixes = Vec::new();
        for east in 0..=step {
            for west in 0..=step - east {
                for south in 0..=step - east - west {
                    let mix = [east, west, south, step - east - west - south];
                    if (0..4).all(|way| mix[way] == 0 || self.odds[way] > 0) {
                        mixes.push(mix);
                    }
                }
            }
        }
        mixes
    }

    /// The index of the cell on which walks with this mix end.
    fn end(&self, [east, west, south, north]: Mix) -> usize {
        self.board.index(Cell::new(
            (self.steps + south - north) as i32,
            (self.steps + east - west) as i32,
        ))
    }

    /// The chance that the robot makes one of `walks` walks with this mix.
    fn chance(&self, walks: u64, mix: Mix) -> WideFloat {
        let times_power = |chance, way: usize| chance * self.powers[way][mix[way] as usize];
        (0..4).fold(WideFloat::new(walks as f64), times_power)
    }

    pub async fn tally(&self, step: u32) -> Tally {
        if self.tallies.borrow().len() <= step as usize {
            self.tallies.replace(self.tallies(step.max(self.reached().saturating_sub(1))).await);
        }
        self.tallies.borrow()[step as usize]
    }

    /// The totals of every step up to `last`.
    async fn tallies(&self, last: u32) -> Vec<Tally> {
        let counts = self.cache.counts(last, self.steps).await;
        let mut lost = 0.0;
        let tally = |step| {
            let (mut alive, mut losing) = (WideFloat::ZERO, WideFloat::ZERO);
            for mix in self.mixes(step) {
                alive = alive + self.chance(counts.get(mix), mix);
                losing = losing + self.chance(crossings(&counts, mix), mix);
            }
            let [alive, losing] = [alive, losing].map(|part| ValueKind::Chance.float(part));
            lost += losing;
            Tally { alive, lost, losing, ..Tally::default() }.clamped()
        };
        let tallies = (0..=last).map(tally).collect();
        spend(6 * last.pow(4) as usize).await;
        tallies
    }

    /// The chance of each cell, row by row.
    pub async fn cells(&self, step: u32) -> Vec<Option<WideFloat>> {
        let counts = self.cache.counts(step, self.steps).await;
        let mut cells = vec![WideFloat::ZERO; self.board.size()];
        for mix in self.mixes(step) {
            cells[self.end(mix)].accumulate(self.chance(counts.get(mix), mix));
        }
        spend(20 * step.pow(3) as usize).await;
        cells.into_iter().map(Some).collect()
    }

    pub async fn exact(&self, measure: Measure, step: u32) -> ExactLayer {
        let counts = self.cache.counts(step, self.steps).await;
        let weights = if measure == Measure::Chance { self.odds } else { [1; 4] };
        let powers =
            weights.map(|weight| Vec::from_iter((0..=step).map(|n| BigUint::from(weight).pow(n))));
        let mut numerators = vec![BigUint::ZERO; self.board.size()];
        for mix in self.mixes(step) {
            let walks = BigUint::from(counts.get(mix));
            numerators[self.end(mix)] +=
                (0..4).fold(walks, |product, way| product * &powers[way][mix[way] as usize]);
            spend(1_000).await;
        }
        let primes =
            BigUint::from(if measure == Measure::Chance { self.odds.iter().sum() } else { 1u128 });
        let denominator = primes.pow(step);
        let lost = match measure {
            Measure::Chance => {
                numerators.iter().fold(denominator.clone(), |rest, alive| rest - alive)
            }
            Measure::Paths => {
                let mixes = (0..=step).flat_map(|step| self.mixes(step));
                mixes.map(|mix| crossings(&counts, mix)).sum::<u64>().into()
            }
        };
        ExactLayer { step, area: self.board, numerators, lost, denominator, primes }
    }
}

/// The walks with this mix whose last move is the first to land on their own path.
fn crossings(counts: &Counts, mix: Mix) -> u64 {
    let shorter = (0..4).filter(|&way| mix[way] > 0).map(|way| {
        let mut before = mix;
        before[way] -= 1;
        counts.get(before)
    });
    shorter.sum::<u64>().saturating_sub(counts.get(mix))
}
