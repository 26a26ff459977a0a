//! Elimination in plain floats, one dense front at a time (the multifrontal method).
//!
//! Each separator of the dissection is a front. Its matrix has a row and a column for each of its own members and for
//! each later member that they touch, and a last column for the chance of leaving. What is left of it once its own
//! members are eliminated is added to the front that has the first of the others. As in `elimination`, a pivot is a sum
//! of chances, and nothing is subtracted.

use heatwalk_base::{Result, limits};

use super::{dense, dissection::Order, elimination::Equations};
use crate::{Scalar, meter::Meter};

/// While every entry is 0 or within these bounds, no product of two leaves the range of floats.
const LEAST: f64 = 1e-150;
const MOST: f64 = 1e150;
/// With fewer members, or with few moves that go both ways, sparse rows are as quick.
const FEWEST_MEMBERS: usize = 200;
const NONE: u32 = u32::MAX;

/// Members are known by their places in the order.
#[derive(Default)]
struct Front {
    /// Its own members, and then the later ones, in rising order.
    members: Vec<u32>,
    own: usize,
    /// For each of its own members, the entries that follow the pivot: those of its row, and then of its column.
    entries: Vec<f64>,
}

impl Front {
    /// Where the entries of one of its own members begin.
    fn start(&self, own: usize) -> usize {
        own * (2 * self.members.len() - own - 1)
    }
}

pub(super) struct Fronts {
    fronts: Vec<Front>,
    /// For each member, its front.
    owners: Vec<u32>,
    pub pivots: Vec<f64>,
}

/// A transition, between places in the order.
type Entry = (u32, u32, f64);

impl Fronts {
    /// The later members that a member touches, with its row of the upper factor and its column of the lower.
    #[inline(always)]
    pub fn line(&self, member: usize) -> (&[u32], [&[f64]; 2]) {
        let front = &self.fronts[self.owners[member] as usize];
        let own = member - front.members[0] as usize;
        let later = &front.members[own + 1..];
        let (row, column) = front.entries[front.start(own)..].split_at(later.len());
        (later, [row, &column[..later.len()]])
    }

    /// None if floats cannot hold the numbers, or if fronts would not pay.
    pub async fn new<N: Scalar>(
        equations: &Equations<N>,
        order: &Order,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let count = order.members.len();
        if count < FEWEST_MEMBERS
            || N::whole(1).as_float().is_none()
            || !equations.mostly_go_both_ways()
        {
            return Ok(None);
        }
        let mut own = Self {
            fronts: Vec::new(),
            owners: Vec::with_capacity(count),
            pivots: Vec::with_capacity(count),
        };
        for (front, &end) in (0..).zip(&order.ends) {
            own.owners.resize(end as usize, front);
        }
        let (mut entries, mut exits) = (vec![Vec::<Entry>::new(); order.ends.len()], Vec::new());
        for (row, &member) in (0..).zip(&order.members) {
            let float = |chance: &N| chance.as_float().filter(|&own| own == 0.0 || own >= LEAST);
            for at in equations.firsts[member as usize]..equations.firsts[member as usize + 1] {
                let column = order.places[equations.pairs[at].1 as usize];
                let Some(chance) = float(&equations.chances[at]) else { return Ok(None) };
                entries[own.owners[row.min(column) as usize] as usize].push((row, column, chance));
                meter.add(20);
            }
            let Some(exit) = float(&equations.exits[member as usize]) else { return Ok(None) };
            exits.push(exit);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        let fits = own.find_members(&order.ends, &entries, meter).await?;
        Ok((fits && own.eliminate(entries, &exits, meter).await?).then_some(own))
    }

    /// The front to which one passes on what is left of it.
    fn parent(&self, front: &Front) -> Option<usize> {
        front.members.get(front.own).map(|&first| self.owners[first as usize] as usize)
    }

    /// Says whether the fronts are within the limits.
    async fn find_members(
        &mut self,
        ends: &[u32],
        entries: &[Vec<Entry>],
        meter: &mut Meter,
    ) -> Result<bool> {
        let (mut passed, mut last_fronts) =
            (vec![Vec::<u32>::new(); ends.len()], vec![NONE; self.owners.len()]);
        let (mut first, mut stored, mut operations) = (0, 0, 0);
        for (number, &end) in (0..).zip(ends) {
            let mut front = Front {
                members: (first..end).collect(),
                own: (end - first) as usize,
                entries: Vec::new(),
            };
            let touched = entries[number as usize].iter().map(|&(row, column, _)| row.max(column));
            for member in touched.chain(std::mem::take(&mut passed[number as usize])) {
                if member >= end
                    && std::mem::replace(&mut last_fronts[member as usize], number) != number
                {
                    front.members.push(member);
                }
            }
            front.members[front.own..].sort_unstable();
            if let Some(parent) = self.parent(&front) {
                passed[parent].extend_from_slice(&front.members[front.own..]);
            }
            let (size, rest) =
                (front.members.len() as u64, (front.members.len() - front.own) as u64);
            stored += size * size - rest * rest;
            operations += (size.saturating_pow(3) - rest.saturating_pow(3)) / 3 + rest * rest;
            if stored > limits::DENSE_FILL || operations > limits::DENSE_ELIMINATION {
                return Ok(false);
            }
            meter.add(100 + 30 * size);
            if meter.is_due() {
                meter.pause().await?;
            }
            self.fronts.push(front);
            first = end;
        }
        Ok(true)
    }

    /// Says whether every entry has stayed within the bounds.
    async fn eliminate(
        &mut self,
        entries: Vec<Vec<Entry>>,
        exits: &[f64],
        meter: &mut Meter,
    ) -> Result<bool> {
        // For each front, its children so far, with what is left of their matrices.
        let mut passed = vec![Vec::<(usize, Vec<f64>)>::new(); self.fronts.len()];
        let (mut places, mut matrix) = (vec![0u32; exits.len()], dense::Matrix::default());
        for (number, entries) in entries.into_iter().enumerate() {
            let front = &self.fronts[number];
            let (own, size) = (front.own, front.members.len());
            (0..).zip(&front.members).for_each(|(place, &member)| places[member as usize] = place);
            matrix.clear(size);
            for (row, column, chance) in entries {
                matrix.row(places[row as usize] as usize)[places[column as usize] as usize] +=
                    chance;
            }
            for (row, &member) in front.members[..own].iter().enumerate() {
                matrix.row(row)[size] = exits[member as usize];
            }
            for (child, left) in std::mem::take(&mut passed[number]) {
                let child = &self.fronts[child];
                let later =
                    child.members[child.own..].iter().map(|&member| places[member as usize]);
                matrix.add(&Vec::from_iter(later.chain([size as u32])), &left);
                meter.add(2 * left.len() as u64);
            }
            for first in (0..own).step_by(dense::PIVOTS) {
                let block = first..own.min(first + dense::PIVOTS);
                matrix.eliminate_among(block.clone(), &mut self.pivots);
                let pivots = &self.pivots[self.pivots.len() - block.len()..];
                for row in (block.end..size).step_by(dense::ROWS) {
                    matrix.eliminate_from(row..size.min(row + dense::ROWS), block.clone(), pivots);
                    meter.add((dense::ROWS * (size - first + 20) * block.len() / 2) as u64);
                    if meter.is_due() {
                        meter.pause().await?;
                    }
                }
            }
            let (factors, left) = matrix.parts(own);
            // `contains` would branch on each entry.
            #[allow(clippy::manual_range_contains)]
            let is_safe = |&entry: &f64| (entry == 0.0) | ((entry >= LEAST) & (entry <= MOST));
            if !factors.iter().all(is_safe) || !(0..own).all(|row| is_safe(&matrix.row(row)[size]))
            {
                return Ok(false);
            }
            if let Some(parent) = self.parent(front) {
                passed[parent].push((number, left));
            }
            self.fronts[number].entries = factors;
            meter.add(200 + 3 * (size * size) as u64);
            if meter.is_due() {
                meter.pause().await?;
            }
        }
        Ok(true)
    }
}
