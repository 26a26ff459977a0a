//! Edges, walls, pits and goals, as factors around one uniform stencil.

use std::{ops::Range, rc::Rc};

use heatwalk_base::work::spend;

use crate::{Area, Cell, Ground, Hop, View, Walk};

/// The rough nanoseconds that a segment adds to a pass over its row.
pub(super) const SEGMENT_COST: usize = 20;

/// How a cell differs from open ground. With `gather` the same stencil on every cell,
///
/// `next = after * gather(before * now) + keep * now`.
///
/// Going backward is the transpose of going forward: `before` and `after` change places.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Factors {
    pub before: f64,
    pub after: f64,
    pub keep: f64,
    /// The chance of being lost on the next move.
    pub loss: f64,
    pub goal: bool,
}

/// Neighbouring cells of a row that have the same factors.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Segment {
    pub cols: Range<i32>,
    pub factors: Factors,
}

impl Segment {
    /// Its columns that lie in `extent`, which may be none.
    #[inline(always)]
    pub fn within(&self, extent: Area) -> Range<i32> {
        let clip = |col: i32| col.max(extent.left).min(extent.left + extent.cols);
        clip(self.cols.start)..clip(self.cols.end)
    }
}

/// Splits every row into segments. A row whose surroundings repeat those of the row above shares
/// that row's segments.
pub(super) async fn split_rows(walk: &Walk, view: View) -> Vec<Rc<[Segment]>> {
    let area = walk.board.area();
    let lines: Vec<&[Ground]> = walk.board.ground().chunks(area.cols as usize).collect();
    let like_above: Vec<bool> =
        (0..lines.len()).map(|row| row > 0 && lines[row] == lines[row - 1]).collect();
    spend(area.size()).await;

    let mut rows: Vec<Rc<[Segment]>> = Vec::new();
    let mut hops = Vec::new();
    for row in area.row_range() {
        let repeats = |drow| like_above.get((row + drow) as usize) == Some(&true);
        if repeats(0) && walk.moves.iter().all(|step| repeats(step.drow)) {
            rows.push(rows[row as usize - 1].clone());
            continue;
        }
        let mut segments: Vec<Segment> = Vec::new();
        for col in area.col_range() {
            let factors = factors(walk, view, Cell::new(row, col), &mut hops);
            match segments.last_mut() {
                Some(last) if last.factors == factors => last.cols.end += 1,
                _ => segments.push(Segment { cols: col..col + 1, factors }),
            }
            spend(100 + 20 * hops.len()).await;
        }
        rows.push(segments.into());
    }
    rows
}

fn factors(walk: &Walk, view: View, cell: Cell, hops: &mut Vec<Hop>) -> Factors {
    let total = walk.hops(cell, hops) as f64;
    let share = |counts: fn(&Hop) -> bool| {
        hops.iter().filter(|hop| counts(hop)).map(|hop| hop.weight).sum::<u128>() as f64 / total
    };
    let ground = walk.board.at(cell);
    let sends =
        if hops.iter().all(|hop| hop.held) { 0.0 } else { walk.total_weight() as f64 / total };
    let receives = if matches!(ground, Ground::Open | Ground::Goal) { 1.0 } else { 0.0 };
    let (before, after) = match view {
        View::Forward => (sends, receives),
        View::Backward => (receives, sends),
    };
    Factors {
        before,
        after,
        keep: share(|hop| hop.held && !hop.lost),
        loss: share(|hop| hop.lost),
        goal: ground == Ground::Goal,
    }
}
