//! The arithmetic of one front, two columns at a time.

use std::ops::Range;

use wide::f64x2;

/// How many members are eliminated together, and from how many rows in one call.
pub(super) const PIVOTS: usize = 4;
pub(super) const ROWS: usize = 16;

/// Square, with one more column. The diagonal is never read.
#[derive(Default)]
pub(super) struct Matrix {
    cells: Vec<f64>,
    size: usize,
    /// The length of a row, which has a spare 0 so that any part of it can end in a whole pair.
    stride: usize,
}

impl Matrix {
    pub fn clear(&mut self, size: usize) {
        (self.size, self.stride) = (size, size + 2);
        self.cells.clear();
        self.cells.resize(size * self.stride, 0.0);
    }

    #[inline(always)]
    pub fn row(&mut self, row: usize) -> &mut [f64] {
        &mut self.cells[row * self.stride..][..self.stride]
    }

    /// Adds a smaller matrix, whose columns go to these places. So do its rows, of which it has one fewer.
    #[inline(never)]
    pub fn add(&mut self, places: &[u32], other: &[f64]) {
        for (values, &row) in other.chunks_exact(places.len()).zip(places) {
            let row = self.row(row as usize);
            for (value, &column) in values.iter().zip(places) {
                row[column as usize] += value;
            }
        }
    }

    /// Eliminates each of a few members from the rows of the later ones among them, and adds their pivots.
    #[inline(never)]
    pub fn eliminate_among(&mut self, block: Range<usize>, pivots: &mut Vec<f64>) {
        for member in block.clone() {
            let (before, after) = self.cells.split_at_mut((member + 1) * self.stride);
            let onward = &before[member * self.stride + member + 1..];
            // Only the last member of a closed component has a pivot of 0, and no row comes after it.
            let pivot: f64 = onward.iter().sum();
            for row in after.chunks_exact_mut(self.stride).take(block.end - member - 1) {
                let factor = row[member] / pivot;
                row[member] = factor;
                row[member + 1..]
                    .iter_mut()
                    .zip(onward)
                    .for_each(|(sum, chance)| *sum += factor * chance);
            }
            pivots.push(pivot);
        }
    }

    /// Then eliminates them all from some later rows.
    #[inline(never)]
    pub fn eliminate_from(&mut self, rows: Range<usize>, block: Range<usize>, pivots: &[f64]) {
        let stride = self.stride;
        let (before, after) = self.cells.split_at_mut(rows.start * stride);
        // A block that is not full repeats its last row, with a factor of 0.
        let sources: [&[f64]; PIVOTS] = std::array::from_fn(|at| {
            &before[(block.start + at).min(block.end - 1) * stride..][..stride]
        });
        let onward = sources.map(|own| own[block.end..].as_chunks::<2>().0);
        let factors = |row: &mut [f64]| {
            let mut factors = [0.0; PIVOTS];
            for at in 0..block.len().min(PIVOTS) {
                let (column, mut entry) = (block.start + at, row[block.start + at]);
                for earlier in 0..at {
                    entry += factors[earlier] * sources[earlier][column];
                }
                factors[at] = entry / pivots[at];
                row[column] = factors[at];
            }
            factors
        };
        let mut rows = after.chunks_exact_mut(stride).take(rows.len());
        while let Some(upper) = rows.next() {
            let (of_upper, lower) = (factors(upper), rows.next());
            let upper = upper[block.end..].as_chunks_mut::<2>().0;
            match lower {
                Some(lower) => {
                    let of_lower = factors(lower);
                    add_to_two(
                        [upper, lower[block.end..].as_chunks_mut::<2>().0],
                        [of_upper, of_lower],
                        onward,
                    );
                }
                None => add_to_one(upper, of_upper, onward),
            }
        }
    }

    /// The entries of the first members' rows and columns that follow their pivots, and the rest of the matrix.
    #[inline(never)]
    pub fn parts(&self, own: usize) -> (Vec<f64>, Vec<f64>) {
        let (size, stride) = (self.size, self.stride);
        let mut factors = Vec::with_capacity(own * (2 * size - own - 1));
        for member in 0..own {
            factors.extend_from_slice(&self.cells[member * stride..][member + 1..size]);
            factors.extend((member + 1..size).map(|row| self.cells[row * stride + member]));
        }
        let mut left = Vec::with_capacity((size - own) * (size - own + 1));
        for row in self.cells.chunks_exact(stride).skip(own) {
            left.extend_from_slice(&row[own..=size]);
        }
        (factors, left)
    }
}

type Pairs<'a> = [&'a [[f64; 2]]; PIVOTS];

#[inline(always)]
fn spread(factors: [f64; PIVOTS]) -> [f64x2; PIVOTS] {
    let both = |at: usize| f64x2::from_array([factors[at], factors[at]]);
    [both(0), both(1), both(2), both(3)]
}

#[inline(always)]
fn plus_products(sum: [f64; 2], factors: &[f64x2; PIVOTS], terms: &[f64x2; PIVOTS]) -> [f64; 2] {
    let products = (factors[0] * terms[0] + factors[1] * terms[1])
        + (factors[2] * terms[2] + factors[3] * terms[3]);
    (f64x2::from_array(sum) + products).to_array()
}

#[inline(always)]
fn load([a, b, c, d]: Pairs, at: usize) -> [f64x2; PIVOTS] {
    [
        f64x2::from_array(a[at]),
        f64x2::from_array(b[at]),
        f64x2::from_array(c[at]),
        f64x2::from_array(d[at]),
    ]
}

#[inline(never)]
fn add_to_one(row: &mut [[f64; 2]], factors: [f64; PIVOTS], [a, b, c, d]: Pairs) {
    let (count, factors) = (row.len(), spread(factors));
    let sources = [&a[..count], &b[..count], &c[..count], &d[..count]];
    for (at, sum) in row.iter_mut().enumerate() {
        *sum = plus_products(*sum, &factors, &load(sources, at));
    }
}

/// Each source is then read once for both.
#[inline(never)]
fn add_to_two(
    [upper, lower]: [&mut [[f64; 2]]; 2],
    factors: [[f64; PIVOTS]; 2],
    [a, b, c, d]: Pairs,
) {
    let (count, of_upper, of_lower) = (upper.len(), spread(factors[0]), spread(factors[1]));
    let (lower, sources) =
        (&mut lower[..count], [&a[..count], &b[..count], &c[..count], &d[..count]]);
    for at in 0..count {
        let terms = load(sources, at);
        upper[at] = plus_products(upper[at], &of_upper, &terms);
        lower[at] = plus_products(lower[at], &of_lower, &terms);
    }
}
