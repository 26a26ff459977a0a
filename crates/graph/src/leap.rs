//! More steps than a figure can show. Few states get there by squaring the matrix of a move, and others step by step.

use std::rc::Rc;

use heatwalk_base::{Quantity, Result, limits};
use heatwalk_process::Ask;

use super::{
    Graph, List, Scalar, Solver,
    meter::Meter,
    solver::{Backward, Forward, Totals},
};

/// What one step costs beside its nodes and transitions, in the same units.
const STEP_WORK: u64 = 100;
/// Up to so many multiplications, squaring is taken even if it is slower, since it rounds less often.
const QUICK_SQUARING: u64 = 100_000_000;

/// Where a walk from one node is after some moves: its weight on each node that it can be at, and then what it has
/// lost and gained.
type Row<N> = Vec<Option<N>>;

/// The layers that squaring gives.
pub(super) struct Leap<N> {
    pub forward: Rc<Forward<N>>,
    pub backward: Rc<Backward<N>>,
}

impl Graph {
    /// Whether so many steps are made by squaring, or why they cannot be made at all.
    pub(super) fn plan_steps(&self, steps: u64) -> Result<bool> {
        let stepping = u32::try_from(steps)
            .map_or(u64::MAX, |own| self.work(own).saturating_add(STEP_WORK * steps));
        let may_square =
            steps > limits::STEPS.into() && self.is_closed() && self.first_options.is_none();
        let squaring =
            (self.nodes() as u64 + 2).saturating_pow(3).saturating_mul(steps.max(1).ilog2().into());
        if may_square && squaring <= limits::SQUARING.min(stepping.max(QUICK_SQUARING)) {
            return Ok(true);
        }
        let fits = match may_square && stepping > limits::GRAPH_WORK {
            true => Quantity::Squaring.check(squaring, limits::SQUARING),
            false => Quantity::GraphWork.check(stepping, limits::GRAPH_WORK),
        };
        fits.map(|()| false).map_err(|over| over.at("steps", &steps))
    }
}

impl<N: Scalar> Solver<N> {
    /// The last layer in both views.
    pub(super) async fn leap(&self, steps: u64) -> Result<&Leap<N>> {
        if let Some(known) = self.leap.get() {
            return Ok(known);
        }
        let (last, nodes) = (self.steps.unwrap_or_default(), self.graph.nodes());
        let (mut meter, mut moves) = (Meter::new(N::BUDGET, None), Vec::new());
        for node in 0..nodes as u32 {
            let on_it = Forward {
                step: last - 1,
                nodes: vec![node],
                values: vec![N::whole(1)],
                totals: Totals::zero(),
            };
            moves.push(self.row_of(&self.advance(Some(&on_it), &mut meter).await?));
        }
        // The last move is made by itself, since the totals tell what it changes.
        let (mut ahead, mut values) = (self.row_of(&*self.stepped(0).await?), self.scores());
        values = worths(&moves, &values, &mut meter).await?;
        for bit in 0..=(steps - 1).ilog2() {
            if bit > 0 {
                let mut squared = Vec::new();
                for row in &moves {
                    squared.push(self.followed(row, &moves, &mut meter).await?);
                }
                moves = squared;
            }
            if (steps - 1) >> bit & 1 == 1 {
                ahead = self.followed(&ahead, &moves, &mut meter).await?;
                values = worths(&moves, &values, &mut meter).await?;
            }
            self.stepped_share.set(f64::from(bit) / f64::from(steps.ilog2() + 1));
        }
        let mut totals = Totals::zero();
        [totals.gained, totals.lost] =
            [(); 2].map(|()| ahead.pop().flatten().unwrap_or(N::whole(0)));
        let (nodes, weights) =
            (0..).zip(ahead).filter_map(|(node, weight)| Some((node, weight?))).unzip();
        let mut forward = self
            .advance(Some(&Forward { step: last - 1, nodes, values: weights, totals }), &mut meter)
            .await?;
        forward
            .values
            .iter_mut()
            .chain(forward.totals.parts())
            .chain(&mut values)
            .for_each(N::hide_unsure_digits);
        Ok(self.leap.get_or_init(|| Leap {
            forward: forward.into(),
            backward: Backward { step: last, values }.into(),
        }))
    }

    fn row_of(&self, layer: &Forward<N>) -> Row<N> {
        let mut row = vec![None; self.graph.nodes()];
        for (&node, value) in layer.nodes.iter().zip(&layer.values) {
            row[node as usize] = Some(value.clone());
        }
        let Totals { lost, gained, .. } = &layer.totals;
        row.extend([
            self.graph.can_lose().then(|| lost.clone()),
            (self.weights.gains.len() > 0).then(|| gained.clone()),
        ]);
        row
    }

    /// A row, and then the moves of a whole matrix.
    async fn followed(&self, row: &Row<N>, moves: &[Row<N>], meter: &mut Meter) -> Result<Row<N>> {
        let mut sums = vec![None; moves.len()];
        sums.extend_from_slice(&row[moves.len()..]);
        for (weight, onward) in row.iter().zip(moves) {
            meter.add(weight.as_ref().map_or(2, |weight| add_multiple(&mut sums, weight, onward)));
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        // Rounding would otherwise double with each squaring, until the chances no longer added up to 1.
        let mut scale = N::whole(1);
        if self.weights.ask != Ask::Paths && scale.as_float().is_some() {
            let mut total = N::whole(0);
            sums[..=moves.len()].iter().flatten().for_each(|chance| meter.add(total.add(chance)));
            scale = total.inverse();
        }
        for sum in sums.iter_mut().flatten() {
            let unscaled = std::mem::replace(sum, N::whole(0));
            meter.add(sum.add_product(&unscaled, &scale) + sum.reduce());
            sum.keep_in_range();
        }
        Ok(sums)
    }
}

#[inline(never)]
fn add_multiple<N: Scalar>(sums: &mut Row<N>, factor: &N, row: &Row<N>) -> u64 {
    let mut cost = 0;
    for (sum, entry) in sums.iter_mut().zip(row) {
        if let Some(entry) = entry {
            cost += sum.get_or_insert_with(|| N::whole(0)).add_product(factor, entry);
        }
    }
    cost + sums.len() as u64
}

/// What each node is worth before the moves of a matrix, if these are the values after them.
async fn worths<N: Scalar>(moves: &[Row<N>], values: &[N], meter: &mut Meter) -> Result<Vec<N>> {
    let mut worths = Vec::new();
    for row in moves {
        let mut sum = row[moves.len() + 1].clone().unwrap_or(N::whole(0));
        for (weight, value) in row.iter().zip(values) {
            meter.add(weight.as_ref().map_or(1, |weight| sum.add_product(weight, value)));
        }
        meter.add(sum.reduce());
        sum.keep_in_range();
        worths.push(sum);
        if meter.is_due() {
            meter.pause().await?;
        }
    }
    Ok(worths)
}
