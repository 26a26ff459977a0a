//! Sparse Gaussian elimination of `I - P`, for the transitions `P` within one component.
//!
//! It follows Grassmann, Taksar and Heyman: a pivot is the sum of the chances of leaving a state, not
//! 1 less the chance of staying. Nothing is subtracted, so floats keep their relative accuracy.

use std::{cmp::Reverse, collections::BinaryHeap};

use heatwalk_base::{Result, limits, work::out_of_line};

use super::{dissection::Order, forecast};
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

impl<N> Equations<N> {
    pub fn leaving(&self, member: u32) -> &[(u32, u32)] {
        &self.pairs[self.firsts[member as usize]..self.firsts[member as usize + 1]]
    }

    /// Whether one of a member's first transitions leads to another member.
    pub fn leads(&self, from: u32, to: u32) -> bool {
        self.leaving(from).iter().take(limits::MOVES).any(|way| way.1 == to)
    }

    /// Whether at least half of a sample of the transitions have one in the other direction.
    pub fn mostly_go_both_ways(&self) -> bool {
        let sample = self.pairs.iter().step_by(self.pairs.len() / 500 + 1);
        2 * sample.clone().filter(|&&(from, to)| self.leads(to, from)).count() >= sample.count()
    }
}

/// The columns and values of a sparse row. Each row has its own allocation, so none is copied to grow.
type Row<N> = (Box<[u32]>, Box<[N]>);

/// The factors, row by row. Members are known here by their places in the order.
pub(super) struct Rows<N> {
    /// For each member, the expected visits to earlier ones before it comes back or gets past them.
    pub lower: Vec<Row<N>>,
    /// For each member, the chances of getting to each later one, by way of earlier ones only.
    pub upper: Vec<Row<N>>,
    /// One over the chance that a member, with those before it, is left. In a closed component the
    /// last is never left, and has 0.
    pub inverse_pivots: Vec<N>,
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
struct Elimination<'a, N> {
    /// The exit of each member that is done has become its chance of leaving by way of earlier ones.
    equations: Equations<N>,
    order: &'a Order,
    factors: Rows<N>,
    work: WorkRow<N>,
    /// The part of the work row's lower factor that is known.
    columns: Vec<u32>,
    visits: Vec<N>,
    entries: u64,
    operations: u64,
}

impl<'a, N: Scalar> Elimination<'a, N> {
    #[inline(never)]
    fn new(equations: Equations<N>, order: &'a Order) -> Self {
        let count = order.members.len();
        let factors = Rows {
            lower: Vec::with_capacity(count),
            upper: Vec::with_capacity(count),
            inverse_pivots: Vec::with_capacity(count),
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
            Self { equations, order, factors, work, columns, visits, entries: 0, operations: 0 };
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
            if self.factors.upper.len() == self.order.places.len() {
                return Ok(true);
            }
            self.work.row += 1;
            self.begin_row();
        }
        Ok(false)
    }

    #[inline(always)]
    fn member(&self, row: u32) -> usize {
        self.order.members[row as usize] as usize
    }

    #[inline(never)]
    fn begin_row(&mut self) {
        let (member, Equations { pairs, chances, firsts, .. }) =
            (self.member(self.work.row), &self.equations);
        for at in firsts[member]..firsts[member + 1] {
            self.work.entry(self.order.places[pairs[at].1 as usize]).add(&chances[at]);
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
        let is_never_left =
            self.equations.is_closed && work.row as usize == self.order.places.len() - 1;
        self.factors.inverse_pivots.push(if is_never_left { N::whole(0) } else { pivot.inverse() });
        // Draining keeps the room of these lists for the next row.
        self.factors
            .lower
            .push((self.columns.drain(..).collect(), self.visits.drain(..).collect()));
        self.factors.upper.push((work.later.drain(..).collect(), onward.into()));
        Ok(())
    }
}

impl<N: Scalar> Rows<N> {
    pub async fn new(equations: Equations<N>, order: &Order, meter: &mut Meter) -> Result<Self> {
        out_of_line(forecast::check(&equations, order, meter)).await?;
        let mut elimination = Elimination::new(equations, order);
        while !elimination.advance(meter)? {
            meter.pause().await?;
        }
        Ok(elimination.factors)
    }
}
