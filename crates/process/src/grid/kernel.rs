//! The inner loops of the float engine, two cells at a time. The wasm build names this module,
//! to keep it from being inlined.

use wide::f64x2;

use super::packed::Sums;

/// Sets `row` to `weight` times the sum of the sources, added to what it held if `onto`.
pub(super) fn gather(row: &mut [f64], mut sources: &[&[f64]], weight: f64, mut onto: bool) {
    while !sources.is_empty() {
        sources = match *sources {
            [a, b, c, d, e, f, g, h, ref rest @ ..] => {
                gather_8(row, [a, b, c, d, e, f, g, h], weight, onto);
                rest
            }
            [a, b, c, d, ref rest @ ..] => {
                gather_4(row, [a, b, c, d], weight, onto);
                rest
            }
            [a, ref rest @ ..] => {
                gather_1(row, [a], weight, onto);
                rest
            }
            [] => &[],
        };
        onto = true;
    }
}

/// A macro, since a build for size does not unroll a loop over the sources.
macro_rules! gather_n {
    ($name:ident, $count:literal, $first:ident $(, $source:ident)*) => {
        #[inline(never)]
        fn $name(row: &mut [f64], [$first $(, $source)*]: [&[f64]; $count], weight: f64, onto: bool) {
            let length = row.len();
            let (pairs, odd) = row.as_chunks_mut::<2>();
            if let [last] = odd {
                let sum = $first[length - 1] $(+ $source[length - 1])*;
                *last = sum * weight + if onto { *last } else { 0.0 };
            }
            let count = pairs.len();
            let $first = &$first.as_chunks::<2>().0[..count];
            $(let $source = &$source.as_chunks::<2>().0[..count];)*
            let weight = f64x2::from_array([weight, weight]);
            for at in 0..count {
                let share = (f64x2::from_array($first[at]) $(+ f64x2::from_array($source[at]))*) * weight;
                pairs[at] = if onto { share + f64x2::from_array(pairs[at]) } else { share }.to_array();
            }
        }
    };
}

gather_n!(gather_1, 1, a);
gather_n!(gather_4, 4, a, b, c, d);
gather_n!(gather_8, 8, a, b, c, d, e, f, g, h);

/// Four running sums, so that the additions need not wait for each other.
#[inline(always)]
pub(super) fn sum(cells: &[f64]) -> f64 {
    let (fours, _) = cells.as_chunks::<2>().0.as_chunks::<2>();
    let (mut left, mut right) = (f64x2::ZERO, f64x2::ZERO);
    for four in fours {
        left += f64x2::from_array(four[0]);
        right += f64x2::from_array(four[1]);
    }
    let [even, odd] = (left + right).to_array();
    let mut sum = even + odd;
    for cell in &cells[4 * fours.len()..] {
        sum += cell;
    }
    sum
}

/// Multiplies every cell by `factor`.
#[inline(never)]
pub(super) fn scale(cells: &mut [f64], factor: f64) {
    let (pairs, odd) = cells.as_chunks_mut::<2>();
    if let [last] = odd {
        *last *= factor;
    }
    let factor = f64x2::from_array([factor, factor]);
    for pair in pairs {
        *pair = (f64x2::from_array(*pair) * factor).to_array();
    }
}

/// Multiplies each cell by its own factor.
#[inline(never)]
pub(super) fn scale_each(cells: &mut [[f64; 2]], factors: &[[f64; 2]]) {
    let factors = &factors[..cells.len()];
    for at in 0..cells.len() {
        cells[at] = (f64x2::from_array(cells[at]) * f64x2::from_array(factors[at])).to_array();
    }
}

/// The factors that two neighbouring cells need once they are gathered.
#[derive(Clone, Copy, Default)]
pub(super) struct PairFactors {
    pub after: [f64; 2],
    pub keep: [f64; 2],
    pub loss: [f64; 2],
    /// 1 on a goal, else 0.
    pub goal: [f64; 2],
}

/// Applies its own `after` and `keep` to each gathered cell, and sums the cells.
#[inline(never)]
pub(super) fn finish_each(
    cells: &mut [[f64; 2]],
    earlier: &[[f64; 2]],
    factors: &[PairFactors],
) -> Sums {
    let (earlier, factors) = (&earlier[..cells.len()], &factors[..cells.len()]);
    let [mut alive, mut arrived, mut arriving, mut next_loss] = [f64x2::ZERO; 4];
    for at in 0..cells.len() {
        let PairFactors { after, keep, loss, goal } = factors[at];
        let (gathered, goal) = (f64x2::from_array(cells[at]), f64x2::from_array(goal));
        let amount = gathered * f64x2::from_array(after)
            + f64x2::from_array(earlier[at]) * f64x2::from_array(keep);
        cells[at] = amount.to_array();
        let on_goal = amount * goal;
        alive += amount - on_goal;
        arrived += on_goal;
        arriving += gathered * goal;
        next_loss += amount * f64x2::from_array(loss);
    }
    Sums {
        alive: alive.reduce_add(),
        arrived: arrived.reduce_add(),
        arriving: arriving.reduce_add(),
        next_loss: next_loss.reduce_add(),
    }
}
