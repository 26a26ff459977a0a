//! Rows with so many segments that it is quicker to give each cell its own factors.

use std::{ops::Range, rc::Rc};

use heatwalk_base::work::spend;

use super::{
    kernel::{self, PairFactors},
    packed::{Layout, Sums},
    segment::{SEGMENT_COST, Segment},
};

/// An open row has up to this many segments under the usual moves, and is never dense.
const FEW_SEGMENTS: usize = 5;

/// The factors of every stored cell of a row, two cells at a time.
pub(super) struct DenseRow {
    before: Vec<[f64; 2]>,
    rest: Vec<PairFactors>,
}

impl DenseRow {
    fn new(segments: &[Segment], layout: Layout, step: u32) -> Rc<Self> {
        let pairs = layout.pairs();
        let (mut before, mut rest) = (vec![[0.0; 2]; pairs], vec![PairFactors::default(); pairs]);
        let line = layout.line(step, 0);
        for Segment { cols, factors } in segments {
            for slot in line.span(cols.clone()) {
                let (at, side) = ((slot - layout.pad) / 2, (slot - layout.pad) % 2);
                let pair = &mut rest[at];
                before[at][side] = factors.before;
                pair.after[side] = factors.after;
                pair.keep[side] = factors.keep;
                pair.loss[side] = factors.loss;
                pair.goal[side] = if factors.goal { 1.0 } else { 0.0 };
            }
        }
        Rc::new(Self { before, rest })
    }

    /// Applies `before` to the pairs that hold `slots`, which count from the row's first cell.
    pub fn filter(&self, row: &mut [f64], slots: Range<usize>) {
        let pairs = pairs_of(slots);
        kernel::scale_each(&mut row.as_chunks_mut().0[pairs.clone()], &self.before[pairs]);
    }

    /// The sums of `slots` at step 0, when no factor applies yet.
    pub fn sums(&self, row: &[f64], slots: Range<usize>) -> Sums {
        let mut sums = Sums::default();
        for slot in slots {
            let (amount, pair, side) = (row[slot], &self.rest[slot / 2], slot % 2);
            *if pair.goal[side] > 0.0 { &mut sums.arrived } else { &mut sums.alive } += amount;
            sums.next_loss += amount * pair.loss[side];
        }
        Sums { arriving: sums.arrived, ..sums }
    }

    /// Applies `after` and `keep` to the pairs that hold `slots`, and sums them.
    pub fn finish(&self, row: &mut [f64], earlier: &[f64], slots: Range<usize>) -> Sums {
        let pairs = pairs_of(slots);
        kernel::finish_each(
            &mut row.as_chunks_mut().0[pairs.clone()],
            &earlier.as_chunks().0[pairs.clone()],
            &self.rest[pairs],
        )
    }
}

/// The pairs may take in one more cell at either end. It is out of reach, so it holds 0.
fn pairs_of(slots: Range<usize>) -> Range<usize> {
    slots.start / 2..slots.end.div_ceil(2)
}

/// A row's factors, in the form that is quicker to apply.
#[derive(Clone)]
pub(super) enum Row {
    Segments(Rc<[Segment]>),
    /// For steps where `step + row` is even, and odd. They differ if only one colour is stored.
    Dense([Rc<DenseRow>; 2]),
}

/// Chooses each row's form. Rows that share their segments also share their dense form.
pub(super) async fn choose_forms(split: Vec<Rc<[Segment]>>, layout: Layout) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let mut above = None;
    for segments in split {
        let count = segments.len();
        let row = if count <= FEW_SEGMENTS || SEGMENT_COST * count < layout.pairs() {
            Row::Segments(segments.clone())
        } else if above.is_some_and(|above| Rc::ptr_eq(&above, &segments)) {
            rows[rows.len() - 1].clone()
        } else {
            spend(20 * (count + layout.board.cols as usize)).await;
            let even = DenseRow::new(&segments, layout, 0);
            let odd = layout.colour.map(|_| DenseRow::new(&segments, layout, 1));
            Row::Dense([even.clone(), odd.unwrap_or(even)])
        };
        rows.push(row);
        above = Some(segments);
    }
    rows
}
