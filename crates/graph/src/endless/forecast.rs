//! Refuses an elimination that is too large before any of its arithmetic is done.
//!
//! Where moves go both ways, the elimination tree gives the entries of the factors in one step each
//! (Liu's method). One-way moves are left out, so the count is never too high.

use heatwalk_base::{Quantity, Result, limits};

use super::{dissection::Order, elimination::Equations};
use crate::meter::Meter;

const NONE: u32 = u32::MAX;

pub(super) fn check_limits(entries: u64, operations: u64) -> Result<()> {
    let fits = Quantity::Fill
        .check(entries, limits::FILL)
        .and(Quantity::Elimination.check(operations, limits::ELIMINATION));
    fits.map_err(|over| over.at("steps", &"inf"))
}

pub(super) async fn check<N>(
    equations: &Equations<N>,
    Order { members: order, places, .. }: &Order,
    meter: &mut Meter,
) -> Result<()> {
    let count = order.len();
    // Even a full matrix of so few members is within the limits.
    if check_limits((count as u64).pow(2), (count as u64).saturating_pow(3) / 3).is_ok() {
        return Ok(());
    }
    // For each column: its parent in the tree, the last row that reached it, and its entries so far.
    let (mut parents, mut last_rows, mut heights) =
        (vec![NONE; count], vec![NONE; count], vec![0u32; count]);
    let (mut entries, mut operations) = (0, 0);
    for (row, &member) in (0..).zip(order) {
        for &(_, other) in equations.leaving(member) {
            let mut column = places[other as usize] as usize;
            let is_earlier = column < row as usize;
            if !is_earlier || !equations.leads(other, member) {
                continue;
            }
            while column != row as usize && last_rows[column] != row {
                // A column of h entries takes h² multiplications.
                operations += 2 * u64::from(heights[column]) + 1;
                (last_rows[column], heights[column], entries) =
                    (row, heights[column] + 1, entries + 2);
                parents[column] = parents[column].min(row);
                column = parents[column] as usize;
                meter.add(5);
            }
            meter.add(30);
        }
        check_limits(entries, operations)?;
        if meter.is_due() {
            meter.pause().await?;
        }
    }
    Ok(())
}
