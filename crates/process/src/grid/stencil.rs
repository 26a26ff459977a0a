//! One step of the DP in floats.

use std::rc::Rc;

use heatwalk_base::{
    limits,
    number::{binary_exponent, power_of_two},
    work::spend,
};

use super::{
    dense::{self, Row},
    kernel,
    packed::{HIGH, Layout, PackedLayer, Sums},
    segment::{self, SEGMENT_COST, Segment},
};
use crate::{Area, Cell, Edge, Start, View, Walk};

/// The cells that feed a cell with one weight, as rows and columns away from it.
struct Taps {
    weight: f64,
    offsets: Vec<(i32, i32)>,
}

/// A walk, prepared for stepping in one view.
pub(super) struct Stencil {
    pub layout: Layout,
    pub view: View,
    wraps: bool,
    moves: usize,
    taps: Vec<Taps>,
    rows: Vec<Row>,
    /// Whether a layer needs `before` applied, or its padding filled, before it is gathered from.
    filters: bool,
    /// A step divides no amount by more than `2^shrink_bits`.
    shrink_bits: i32,
}

impl Stencil {
    pub async fn new(walk: &Walk, view: View) -> Self {
        let segments = segment::split_rows(walk, view).await;
        let wraps = walk.edge == Edge::Wrap;
        let (mut keeps, mut filters) = (false, wraps);
        for (at, row) in segments.iter().enumerate() {
            if at > 0 && Rc::ptr_eq(row, &segments[at - 1]) {
                continue;
            }
            for Segment { factors, .. } in row.iter() {
                keeps |= factors.keep > 0.0;
                filters |= factors.before != 1.0;
            }
            spend(5 * row.len()).await;
        }
        let alternates = view == View::Forward && walk.changes_colour() && !wraps && !keeps;
        let colour = match walk.start {
            Start::At(start) if alternates => Some((start.row + start.col) & 1),
            _ => None,
        };
        let taps = taps(walk, view);
        let pad = taps.iter().flat_map(|taps| &taps.offsets).map(|(_, dcol)| dcol.abs()).max();
        let lightest = walk.moves.iter().map(|step| step.weight).min().unwrap_or(1);
        let layout = Layout { board: walk.board.area(), pad: pad.unwrap_or(0) as usize, colour };
        let rows = dense::choose_forms(segments, layout).await;
        Self {
            layout,
            view,
            wraps,
            moves: walk.moves.len(),
            taps,
            filters,
            shrink_bits: binary_exponent(walk.total_weight() as f64 / lightest as f64) + 1,
            rows,
        }
    }

    /// The layer of step 0.
    pub async fn first(&self, walk: &Walk) -> PackedLayer {
        let shares = if self.view == View::Forward { walk.starts() } else { 1 };
        let amount = power_of_two(HIGH) / shares as f64;
        let mut amounts = vec![0.0; self.layout.size()];
        let mut sums = Sums::default();
        let extent = walk.extent(self.view, 0);
        for row in extent.row_range() {
            let span = self.layout.span(0, row, extent.col_range());
            for (col, slot) in extent.col_range().zip(&mut amounts[span]) {
                *slot = if walk.is_initial(self.view, Cell::new(row, col)) { amount } else { 0.0 };
            }
            sums.add(self.finish_row(&mut amounts, None, 0, row, extent));
            spend(self.row_cost(row, extent)).await;
        }
        PackedLayer { step: 0, amounts, exponent: -HIGH, least: binary_exponent(amount), sums }
    }

    /// The layer after `now`. `amounts` is its buffer: zeros, or the amounts of the layer before
    /// `now`, which are all overwritten. `filtered` is scratch space, reused from step to step.
    pub async fn next(
        &self,
        now: &PackedLayer,
        extent: Area,
        mut amounts: Vec<f64>,
        filtered: &mut Vec<f64>,
    ) -> PackedLayer {
        let step = now.step + 1;
        if self.filters {
            if filtered.is_empty() {
                *filtered = vec![0.0; self.layout.size()];
            }
            for row in extent.row_range() {
                self.filter_row(filtered, now, row, extent);
                spend(self.layout.stride() / 2 + self.factors_cost(row, extent)).await;
            }
        }
        let source = if self.filters { filtered } else { &now.amounts };
        let mut sums = Sums::default();
        let mut lines: [&[f64]; limits::MOVES] = [&[]; _];
        for row in extent.row_range() {
            self.gather_row(&mut amounts, source, step, row, extent, &mut lines);
            sums.add(self.finish_row(&mut amounts, Some(&now.amounts), step, row, extent));
            spend(self.row_cost(row, extent)).await;
        }
        let mut next = PackedLayer {
            step,
            amounts,
            exponent: now.exponent,
            least: now.least - self.shrink_bits,
            sums,
        };
        next.keep_in_range(self.shrink_bits);
        next
    }

    /// The rough nanoseconds that a row's step takes.
    #[inline(always)]
    fn row_cost(&self, row: i32, extent: Area) -> usize {
        let cells = extent.cols as usize >> self.layout.shift();
        (cells + 20) * (self.moves + 4) / 4 + self.factors_cost(row, extent)
    }

    /// The rough nanoseconds that one pass over a row's factors takes.
    #[inline(always)]
    fn factors_cost(&self, row: i32, extent: Area) -> usize {
        match &self.rows[row as usize] {
            Row::Segments(segments) => SEGMENT_COST * segments.len(),
            Row::Dense(_) => SEGMENT_COST + (extent.cols as usize >> self.layout.shift()),
        }
    }

    /// Copies a row of `now` with `before` applied, and its far ends into its padding if the board
    /// wraps.
    fn filter_row(&self, amounts: &mut [f64], now: &PackedLayer, row: i32, extent: Area) {
        let line = self.layout.line(now.step, row);
        let whole = line.origin..line.origin + 2 * self.layout.pairs();
        amounts[whole.clone()].copy_from_slice(&now.amounts[whole.clone()]);
        match &self.rows[row as usize] {
            Row::Dense(dense) => dense[(now.step + row as u32) as usize % 2]
                .filter(&mut amounts[whole], line.slots(extent.col_range())),
            Row::Segments(segments) => {
                for segment in segments.iter() {
                    if segment.factors.before != 1.0 {
                        let cells = &mut amounts[line.span(segment.within(extent))];
                        kernel::scale(cells, segment.factors.before);
                    }
                }
            }
        }
        if self.wraps {
            let (span, pad) = (line.span(extent.col_range()), self.layout.pad);
            amounts.copy_within(span.start..span.start + pad, span.end);
            amounts.copy_within(span.end - pad..span.end, span.start - pad);
        }
    }

    fn gather_row<'a>(
        &self,
        amounts: &mut [f64],
        source: &'a [f64],
        step: u32,
        row: i32,
        extent: Area,
        lines: &mut [&'a [f64]],
    ) {
        let layout = self.layout;
        let span = layout.line(step, row).span(extent.col_range());
        let (first_col, stride) = (layout.first_col(step, row), layout.stride() as i32);
        let mut written = false;
        for Taps { weight, offsets } in &self.taps {
            let mut count = 0;
            for &(drow, dcol) in offsets {
                let from = if self.wraps {
                    (row + drow).rem_euclid(layout.board.rows)
                } else {
                    row + drow
                };
                if 0 <= from && from < layout.board.rows {
                    let away = (from - row) * stride + ((first_col + dcol) >> layout.shift());
                    lines[count] = &source[(span.start as i32 + away) as usize..][..span.len()];
                    count += 1;
                }
            }
            kernel::gather(&mut amounts[span.clone()], &lines[..count], *weight, written);
            written |= count > 0;
        }
        if !written {
            amounts[span].fill(0.0);
        }
    }

    /// Applies `after` and `keep` to a gathered row, if there was a step before, and sums it.
    fn finish_row(
        &self,
        amounts: &mut [f64],
        earlier: Option<&[f64]>,
        step: u32,
        row: i32,
        extent: Area,
    ) -> Sums {
        let places = self.layout.line(step, row);
        let segments = match &self.rows[row as usize] {
            Row::Segments(segments) => segments,
            Row::Dense(dense) => {
                let (dense, slots) =
                    (&dense[(step + row as u32) as usize % 2], places.slots(extent.col_range()));
                let cells = &mut amounts[places.origin..];
                return match earlier {
                    Some(earlier) => dense.finish(cells, &earlier[places.origin..], slots),
                    None => dense.sums(cells, slots),
                };
            }
        };
        let mut line = Sums::default();
        for segment @ Segment { factors, .. } in segments.iter() {
            let span = places.span(segment.within(extent));
            if span.start == span.end {
                continue;
            }
            let cells = &mut amounts[span.clone()];
            if factors.goal {
                line.arriving += kernel::sum(cells);
            }
            if let Some(earlier) = earlier {
                if factors.after != 1.0 {
                    kernel::scale(cells, factors.after);
                }
                if factors.keep > 0.0 {
                    kernel::gather(cells, &[&earlier[span]], factors.keep, true);
                }
            }
            let sum = kernel::sum(cells);
            *if factors.goal { &mut line.arrived } else { &mut line.alive } += sum;
            line.next_loss += sum * factors.loss;
        }
        line
    }
}

/// The moves that can join two cells of the board, grouped by weight.
fn taps(walk: &Walk, view: View) -> Vec<Taps> {
    let Area { rows, cols, .. } = walk.board.area();
    let sign = if view == View::Forward { -1 } else { 1 };
    let mut all: Vec<Taps> = Vec::new();
    for step in &walk.moves {
        let (drow, mut dcol) = (sign * step.drow, sign * step.dcol);
        if walk.edge == Edge::Wrap {
            dcol = (dcol + cols / 2).rem_euclid(cols) - cols / 2;
        } else if drow.abs() >= rows || dcol.abs() >= cols {
            continue;
        }
        let weight = walk.chance_of(*step);
        match all.iter_mut().find(|taps| taps.weight == weight) {
            Some(taps) => taps.offsets.push((drow, dcol)),
            None => all.push(Taps { weight, offsets: vec![(drow, dcol)] }),
        }
    }
    all
}
