//! One step of the DP in whole numbers: the textbook loop, cell by cell and move by move.
//! The wasm build keeps modules whose names end in `kernel` from being inlined.

use heatwalk_base::{limits, work::spend};
use num_bigint::BigUint;

use super::digits::{DigitLayer, trimmed};
use crate::{Area, Cell, Edge, Ground, Measure, View, Walk};

/// How many scales are remembered. It is prime, so that round totals spread out.
const SCALES: usize = 61;

/// The rough nanoseconds of work after which the loop over cells checks whether to pause.
const BATCH: usize = 50_000;

/// The digits of `factor / total`, for some of the totals met so far.
type Scales = [(u128, Vec<u32>); SCALES];

/// One way out of a cell.
#[derive(Clone, Copy)]
struct Exit<'a> {
    /// An index into the new layer, where what is lost comes after the cells.
    to: usize,
    weight: &'a [u32],
}

/// A walk, prepared for stepping in whole numbers.
pub(super) struct ExactStep<'a> {
    walk: &'a Walk,
    view: View,
    measure: Measure,
    /// What each step multiplies the denominator by.
    factor: &'a BigUint,
    /// The digits of each move's weight, or of 1 when paths are counted.
    weights: Vec<Vec<u32>>,
}

impl<'a> ExactStep<'a> {
    pub fn new(walk: &'a Walk, view: View, measure: Measure, factor: &'a BigUint) -> Self {
        let mut weights = Vec::new();
        for step in &walk.moves {
            let weight = if measure == Measure::Paths { 1 } else { step.weight };
            weights.push(BigUint::from(weight).to_u32_digits());
        }
        Self { walk, view, measure, factor, weights }
    }

    /// Fills `next`, which holds zeros, with the layer after `now`.
    pub async fn apply(&self, now: &DigitLayer, next: &mut DigitLayer) {
        let (cells, lost) = (now.area.size(), next.area.size());
        add_long_product(next.number_mut(lost), now.number(cells), &self.factor.to_u32_digits());
        let mut scales: Scales = [const { (0, Vec::new()) }; _];
        let mut index = 0;
        while index < cells {
            let cost;
            (index, cost) = self.batch(now, next, index, &mut scales);
            spend(cost).await;
        }
    }

    /// Steps a batch of cells from `index` on. Gives the index after them, and the rough
    /// nanoseconds that they took.
    #[inline(never)]
    fn batch(
        &self,
        now: &DigitLayer,
        next: &mut DigitLayer,
        mut index: usize,
        scales: &mut Scales,
    ) -> (usize, usize) {
        let mut exits = [Exit { to: 0, weight: &[] }; limits::MOVES];
        let scratch = &mut vec![0; next.width][..];
        let (area, cells) = (now.area, now.area.size());
        let (mut cell, mut cost) = (area.cell(index), 0);
        let digits: usize = self.weights.iter().map(Vec::len).sum();
        while index < cells && cost < BATCH {
            let own = now.number(index);
            cost += 10 + now.width - own.len();
            if matches!(self.view, View::Backward) || !own.is_empty() {
                let (count, total) = self.exits(cell, next.area, &mut exits);
                let (mut scale, mut passes) = (None, digits);
                if let Some(total) = total {
                    let digits = self.scale(total, scales);
                    (scale, passes) = (Some(digits), passes + 1 + digits.len());
                }
                let exits = &exits[..count];
                match self.view {
                    View::Forward => push(own, exits, scale, next, scratch),
                    View::Backward => pull(now, exits, scale, next.number_mut(index), scratch),
                }
                cost += passes * (12 + now.width);
            }
            (index, cell.col) = (index + 1, cell.col + 1);
            if cell.col == area.left + area.cols {
                cell = Cell { row: cell.row + 1, col: area.left };
            }
        }
        (index, cost)
    }

    /// Lists the ways out of a cell, as [`Walk::hops`] does. Gives their count and, if they must
    /// be scaled up to the layer's common denominator, their total weight. That is so on a goal,
    /// which has one way out, and under `retry`.
    #[inline(always)]
    fn exits<'s>(
        &'s self,
        from: Cell,
        area: Area,
        exits: &mut [Exit<'s>],
    ) -> (usize, Option<u128>) {
        let walk = self.walk;
        let (Area { rows, cols, .. }, ground) = (walk.board.area(), walk.board.ground());
        let index =
            |cell: Cell| ((cell.row - area.top) * area.cols + cell.col - area.left) as usize;
        let lost = (area.rows * area.cols) as usize;
        let here = ground[(from.row * cols + from.col) as usize];
        let stay = if matches!(here, Ground::Pit) { lost } else { index(from) };
        let moves = match here {
            Ground::Wall => return (0, None),
            Ground::Goal => &[][..],
            Ground::Open | Ground::Pit => &walk.moves,
        };
        let (mut count, mut total) = (0, 0);
        let weights = self.weights.as_slice();
        let mut at = 0;
        while at < moves.len() {
            let (step, weight) = (&moves[at], &weights[at]);
            at += 1;
            let mut aim = Cell { row: from.row + step.drow, col: from.col + step.dcol };
            let mut on_board = (aim.row as u32) < rows as u32 && (aim.col as u32) < cols as u32;
            if !on_board && matches!(walk.edge, Edge::Wrap) {
                (aim, on_board) = (walk.aim(from, step.drow, step.dcol), true);
            }
            let there =
                if on_board { ground[(aim.row * cols + aim.col) as usize] } else { Ground::Wall };
            let to = match (there, walk.edge) {
                (Ground::Open | Ground::Goal, _) => index(aim),
                (Ground::Wall, Edge::Retry) => continue,
                (Ground::Wall, Edge::Stay | Edge::Wrap) => stay,
                (Ground::Wall | Ground::Pit, _) => lost,
            };
            exits[count] = Exit { to, weight };
            (count, total) = (count + 1, total + step.weight);
        }
        let scaled = matches!(self.measure, Measure::Chance)
            && (count == 0 || matches!(walk.edge, Edge::Retry));
        if count == 0 {
            exits[0] = Exit { to: stay, weight: &[1] };
            (count, total) = (1, 1);
        }
        (count, scaled.then_some(total))
    }

    /// The digits of `factor / total`.
    fn scale<'s>(&self, total: u128, known: &'s mut Scales) -> &'s [u32] {
        let slot = &mut known[total as usize % SCALES];
        if slot.0 != total {
            *slot = (total, (self.factor / &BigUint::from(total)).to_u32_digits());
        }
        &slot.1
    }
}

/// Shares a cell's amount among the cells that it leads to.
#[inline(always)]
fn push(
    own: &[u32],
    exits: &[Exit],
    scale: Option<&[u32]>,
    next: &mut DigitLayer,
    scratch: &mut [u32],
) {
    let mut amount = own;
    if let Some(scale) = scale {
        scratch.fill(0);
        add_long_product(scratch, own, scale);
        amount = trimmed(scratch);
    }
    for exit in exits {
        add_product(next.number_mut(exit.to), amount, exit.weight);
    }
}

/// Sums the values of the cells that a cell leads to.
#[inline(always)]
fn pull(
    now: &DigitLayer,
    exits: &[Exit],
    scale: Option<&[u32]>,
    own: &mut [u32],
    scratch: &mut [u32],
) {
    let sum = if scale.is_some() { &mut *scratch } else { &mut *own };
    // Nothing is ever lost in this view, so an exit that loses reads 0.
    for exit in exits {
        add_product(sum, now.number(exit.to), exit.weight);
    }
    if let Some(scale) = scale {
        add_long_product(own, trimmed(scratch), scale);
        scratch.fill(0);
    }
}

/// Adds `amount * multiplier` to `sum`, which must have room for it. All three are whole numbers
/// in base 2^32, with the lowest digit first.
#[inline(always)]
fn add_product(sum: &mut [u32], amount: &[u32], multiplier: &[u32]) {
    match multiplier {
        [digit] => add_multiple(sum, amount, *digit),
        _ => add_long_product(sum, amount, multiplier),
    }
}

#[inline(never)]
fn add_long_product(sum: &mut [u32], amount: &[u32], multiplier: &[u32]) {
    let mut shift = 0;
    while shift < multiplier.len() && !amount.is_empty() {
        add_multiple(&mut sum[shift..], amount, multiplier[shift]);
        shift += 1;
    }
}

#[inline(always)]
fn add_multiple(sum: &mut [u32], amount: &[u32], multiplier: u32) {
    assert!(amount.len() <= sum.len());
    let (mut at, mut carry) = (0, 0);
    while at < amount.len() {
        carry += u64::from(sum[at]) + u64::from(amount[at]) * u64::from(multiplier);
        sum[at] = carry as u32;
        (at, carry) = (at + 1, carry >> 32);
    }
    while carry > 0 {
        carry += u64::from(sum[at]);
        sum[at] = carry as u32;
        (at, carry) = (at + 1, carry >> 32);
    }
}
