//! The `moves` key, and the move sets that have names.

use heatwalk_base::{Quantity, Reason, limits};

use super::{
    text::{Parsed, entries, pair},
    weight::{Ratio, lowest_terms, weight},
};
use crate::Move;

pub(crate) const KNIGHT: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const KING: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
/// East, west, south, north: the order of the robot's odds.
pub const CROSS: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// The moves that can be drawn: one of weight 0 is no move.
pub(crate) fn weighted(offsets: &[(i32, i32)], weights: &[u128]) -> Vec<Move> {
    let moves =
        offsets.iter().zip(weights).map(|(&(drow, dcol), &weight)| Move { drow, dcol, weight });
    moves.filter(|step| step.weight > 0).collect()
}

pub(crate) fn parse(text: &str) -> Parsed<Vec<Move>> {
    let even = |offsets: &[(i32, i32)]| Ok(weighted(offsets, &[1; 8]));
    match text.trim() {
        "knight" => even(&KNIGHT),
        "king" => even(&KING),
        "cross" => even(&CROSS),
        list => listed(list),
    }
}

fn listed(list: &str) -> Parsed<Vec<Move>> {
    let entries = entries(list);
    if entries.is_empty() {
        return Err(Reason::NotMove { item: list.to_owned() });
    }
    Quantity::Moves.check(entries.len() as u64, limits::MOVES as u64)?;
    let (mut offsets, mut weights) = (Vec::new(), Vec::new());
    for entry in &entries {
        let (offset, share) = match entry.split_once(':') {
            Some((offset, share)) => (offset, weight(share)?),
            None => (entry.as_str(), Ratio::ONE),
        };
        let (drow, dcol) = pair(offset).ok_or_else(|| Reason::NotMove { item: entry.clone() })?;
        Quantity::Side.check(drow.abs().max(dcol.abs()) as u64, limits::LINE.into())?;
        offsets.push((drow, dcol));
        weights.push(share);
    }
    Ok(weighted(&offsets, &lowest_terms(&weights)?))
}
