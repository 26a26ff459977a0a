//! Sparse Gaussian elimination of `I - P`, for the transitions `P` within one component.
//!
//! It follows Grassmann, Taksar and Heyman: a pivot is the sum of the chances of leaving a state, not
//! 1 less the chance of staying. Nothing is subtracted, so floats keep their relative accuracy.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

use heatwalk_base::{Result, work::out_of_line};

use super::{
    dissection::{self, Neighbours},
    forecast,
};
use crate::{Scalar, meter::Meter};

/// One component's equations. Its members are numbered from 0.
pub(super) struct Equations<N> {
    /// The transitions between two different members, grouped by the member that they leave.
    pub pairs: Vec<(u32, u32)>,
    pub chances: Vec<N>,
    /// Where each member's transitions begin, and then where the last ones end.
    pub firsts: Vec<usize>,
    /// For each member, the chance of leaving the component or being lost.
    pub exits: Vec<N>,
    /// Whether no walk ever leaves.
    pub is_closed: bool,
}

/// The columns and values of a sparse row. Each row has its own allocation, so none is copied to grow.
type Row<N> = (Box<[u32]>, Box<[N]>);

/// Members are known here by their places in `order`.
pub(super) struct Factors<N> {
    order: Vec<u32>,
    /// For each member, the expected visits to earlier ones before it comes back or gets past them.
    lower: Vec<Row<N>>,
    /// For each member, the chances of getting to each later one, by way of earlier ones only.
    upper: Vec<Row<N>>,
    /// One over the chance that a member, with those before it, is left. In a closed component the
    /// last is never left, and has 0.
    inverse_pivots: Vec<N>,
    pub is_closed: bool,
}

/// The row that is being eliminated.
struct WorkRow<N> {
    values: Vec<N>,
    /// For each column, the last row in which it had an entry, plus one.
    stamps: Vec<u32>,
    row: u32,
    earlier: BinaryHeap<Reverse<u32>>,
    later: Vec<u32>,
}

impl<N: Scalar> WorkRow<N> {
    #[inline(always)]
    fn entry(&mut self, column: u32) -> &mut N {
        if self.stamps[column as usize] != self.row + 1 {
            self.open(column);
        }
        &mut self.values[column as usize]
    }

    #[inline(never)]
    fn open(&mut self, column: u32) {
        (self.stamps[column as usize], self.values[column as usize]) = (self.row + 1, N::whole(0));
        if column < self.row {
            self.earlier.push(Reverse(column));
        } else if column > self.row {
            self.later.push(column);
        }
    }

    /// Adds a multiple of some entries. Gives the rough nanoseconds that it took.
    #[inline(never)]
    fn add_multiple(&mut self, factor: &N, columns: &[u32], values: &[N]) -> u64 {
        let (mut cost, stamp) = (30, self.row + 1);
        for &column in columns {
            if self.stamps[column as usize] != stamp {
                self.open(column);
            }
        }
        // With no call in it that could move the list, this loop stays in registers.
        let sums = self.values.as_mut_slice();
        for (&column, value) in columns.iter().zip(values) {
            cost += sums[column as usize].add_product(factor, value);
        }
        cost
    }
}

/// Factors that are being made, a row at a time.
struct Elimination<N> {
    /// The exit of each member that is done has become its chance of leaving by way of earlier ones.
    equations: Equations<N>,
    /// For each member, its place in the order.
    places: Vec<u32>,
    factors: Factors<N>,
    work: WorkRow<N>,
    /// The part of the work row's lower factor that is known.
    columns: Vec<u32>,
    visits: Vec<N>,
    entries: u64,
    operations: u64,
}

impl<N: Scalar> Elimination<N> {
    #[inline(never)]
    fn new(equations: Equations<N>, order: Vec<u32>) -> Self {
        let count = order.len();
        let mut places = vec![0; count];
        (0..).zip(&order).for_each(|(place, &member)| places[member as usize] = place);
        let factors = Factors {
            order,
            lower: Vec::with_capacity(count),
            upper: Vec::with_capacity(count),
            inverse_pivots: Vec::with_capacity(count),
            is_closed: equations.is_closed,
        };
        let work = WorkRow {
            values: vec![N::whole(0); count],
            stamps: vec![0; count],
            row: 0,
            earlier: BinaryHeap::new(),
            later: Vec::new(),
        };
        let (columns, visits) = (Vec::new(), Vec::new());
        let mut elimination =
            Self { equations, places, factors, work, columns, visits, entries: 0, operations: 0 };
        elimination.begin_row();
        elimination
    }

    /// Goes on until a pause is due. True once every row is done.
    #[inline(never)]
    fn advance(&mut self, meter: &mut Meter) -> Result<bool> {
        while !meter.is_due() {
            if let Some(Reverse(earlier)) = self.work.earlier.pop() {
                self.substitute(earlier, meter);
                continue;
            }
            self.end_row(meter)?;
            if self.factors.upper.len() == self.places.len() {
                return Ok(true);
            }
            self.work.row += 1;
            self.begin_row();
        }
        Ok(false)
    }

    #[inline(always)]
    fn member(&self, row: u32) -> usize {
        self.factors.order[row as usize] as usize
    }

    #[inline(never)]
    fn begin_row(&mut self) {
        let (member, Equations { pairs, chances, firsts, .. }) =
            (self.member(self.work.row), &self.equations);
        for at in firsts[member]..firsts[member + 1] {
            self.work.entry(self.places[pairs[at].1 as usize]).add(&chances[at]);
        }
    }

    /// Replaces the work row's entry for an earlier member by where that member leads.
    #[inline(always)]
    fn substitute(&mut self, earlier: u32, meter: &mut Meter) {
        let (at, mut factor) = (earlier as usize, N::whole(0));
        meter.add(factor.add_product(&self.work.values[at], &self.factors.inverse_pivots[at]));
        meter.add(factor.reduce());
        let (later, chances) = &self.factors.upper[at];
        meter.add(self.work.add_multiple(&factor, later, chances));
        let (member, exit) =
            (self.member(self.work.row), self.equations.exits[self.member(earlier)].clone());
        meter.add(self.equations.exits[member].add_product(&factor, &exit));
        self.operations += later.len() as u64;
        self.columns.push(earlier);
        self.visits.push(factor);
    }

    #[inline(never)]
    fn end_row(&mut self, meter: &mut Meter) -> Result<()> {
        let member = self.member(self.work.row);
        let (exit, work) = (&mut self.equations.exits[member], &mut self.work);
        meter.add(exit.reduce());
        let (mut pivot, mut onward) = (exit.clone(), Vec::with_capacity(work.later.len()));
        for &column in &work.later {
            let mut chance = std::mem::replace(&mut work.values[column as usize], N::whole(0));
            meter.add(chance.reduce() + pivot.add(&chance));
            onward.push(chance);
        }
        meter.add(200 + pivot.reduce());
        self.entries += (self.columns.len() + onward.len()) as u64;
        forecast::check_limits(self.entries, self.operations)?;
        let is_never_left = self.factors.is_closed && work.row as usize == self.places.len() - 1;
        self.factors.inverse_pivots.push(if is_never_left { N::whole(0) } else { pivot.inverse() });
        // Draining keeps the room of these lists for the next row.
        self.factors
            .lower
            .push((self.columns.drain(..).collect(), self.visits.drain(..).collect()));
        self.factors.upper.push((work.later.drain(..).collect(), onward.into()));
        Ok(())
    }
}

impl<N: Scalar> Factors<N> {
    pub async fn new(equations: Equations<N>, meter: &mut Meter) -> Result<Self> {
        let neighbours = Neighbours::new(equations.exits.len(), &equations.pairs);
        let order = out_of_line(dissection::order(neighbours, meter)).await?;
        let mut elimination = Elimination::new(equations, order);
        let Elimination { equations, places, factors, .. } = &elimination;
        out_of_line(forecast::check(equations, &factors.order, places, meter)).await?;
        while !elimination.advance(meter)? {
            meter.pause().await?;
        }
        Ok(elimination.factors)
    }

    fn rows(&self) -> Range<usize> {
        0..self.order.len()
    }

    fn in_order(&self, by_member: &[N]) -> Vec<N> {
        self.order.iter().map(|&member| by_member[member as usize].clone()).collect()
    }

    fn by_member(&self, in_order: Vec<N>) -> Vec<N> {
        let mut by_member = vec![N::whole(0); in_order.len()];
        self.order
            .iter()
            .zip(in_order)
            .for_each(|(&member, value)| by_member[member as usize] = value);
        by_member
    }

    /// The `x` with `x = earned + P x`: what a walk earns from each member until it leaves. In a
    /// closed component, it is until it comes to one fixed member.
    pub async fn values(&self, earned: &[N], meter: &mut Meter) -> Result<Vec<N>> {
        let mut values = self.in_order(earned);
        let lower = self.rows().map(|row| (row, &self.lower[row], None));
        let upper =
            self.rows().rev().map(|row| (row, &self.upper[row], Some(&self.inverse_pivots[row])));
        for (row, (columns, factors), inverse_pivot) in lower.chain(upper) {
            let mut sum = values[row].clone();
            for (&column, factor) in columns.iter().zip(factors) {
                meter.add(sum.add_product(&values[column as usize], factor));
            }
            values[row] = scaled(sum, inverse_pivot, meter);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(self.by_member(values))
    }

    /// The `y` with `y = entering + y P`: the expected visits to each member of a component that
    /// is not closed.
    pub async fn visits(&self, entering: &[N], meter: &mut Meter) -> Result<Vec<N>> {
        let mut visits = self.in_order(entering);
        let upper = self.rows().map(|row| (row, &self.upper[row], Some(&self.inverse_pivots[row])));
        Self::spread(
            &mut visits,
            &mut upper.chain(self.rows().rev().map(|row| (row, &self.lower[row], None))),
            meter,
        )
        .await?;
        Ok(self.by_member(visits))
    }

    /// The long-run share of the time that is spent on each member of a closed component.
    pub async fn shares(&self, meter: &mut Meter) -> Result<Vec<N>> {
        let mut visits = vec![N::whole(0); self.order.len()];
        visits[self.order.len() - 1] = N::whole(1);
        Self::spread(
            &mut visits,
            &mut self.rows().rev().map(|row| (row, &self.lower[row], None)),
            meter,
        )
        .await?;
        let mut total = N::whole(0);
        visits.iter().for_each(|visit| meter.add(total.add(visit)));
        let inverse = total.inverse();
        let mut shares = Vec::new();
        for visit in visits {
            shares.push(scaled(visit, Some(&inverse), meter));
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(self.by_member(shares))
    }

    /// Passes each row's value on along its entries, in the order given.
    async fn spread(
        values: &mut [N],
        rows: &mut dyn Iterator<Item = (usize, &Row<N>, Option<&N>)>,
        meter: &mut Meter,
    ) -> Result<()> {
        for (row, (columns, factors), inverse_pivot) in rows {
            let value = scaled(values[row].clone(), inverse_pivot, meter);
            for (&column, factor) in columns.iter().zip(factors) {
                meter.add(values[column as usize].add_product(&value, factor));
            }
            values[row] = value;
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(())
    }
}

/// A value, times a factor if there is one, in lowest terms.
pub(super) fn scaled<N: Scalar>(mut value: N, factor: Option<&N>, meter: &mut Meter) -> N {
    if let Some(factor) = factor {
        let unscaled = std::mem::replace(&mut value, N::whole(0));
        meter.add(value.add_product(&unscaled, factor));
    }
    meter.add(10 + value.reduce());
    value
}
