//! An exact layer while it is stepped: all of its numbers in one buffer, so that a step allocates
//! nothing for each cell.

use heatwalk_base::work::spend;
use num_bigint::BigUint;

use crate::{Area, ExactLayer};

/// The numerators of an area's cells, and then that of what is lost, in base 2^32.
pub(super) struct DigitLayer {
    pub area: Area,
    /// The digits that each number has room for.
    pub width: usize,
    pub digits: Vec<u32>,
}

impl DigitLayer {
    /// Zeros, in a buffer that is reused.
    pub async fn zeros(area: Area, width: usize, mut digits: Vec<u32>) -> Self {
        const CHUNK: usize = 1 << 16;
        let length = (area.size() + 1) * width;
        if digits.capacity() < length {
            // Growing the old buffer would copy it.
            digits = Vec::new();
        }
        digits.clear();
        digits.reserve_exact(length);
        while digits.len() < length {
            let more = CHUNK.min(length - digits.len());
            digits.resize(digits.len() + more, 0);
            spend(more).await;
        }
        Self { area, width, digits }
    }

    pub async fn of(layer: &ExactLayer, width: usize) -> Self {
        let mut copy = Self::zeros(layer.area, width, Vec::new()).await;
        for index in 0..=layer.area.size() {
            let number = layer.numerators.get(index).unwrap_or(&layer.lost);
            for (slot, digit) in copy.number_mut(index).iter_mut().zip(number.iter_u32_digits()) {
                *slot = digit;
            }
            spend(30 + 4 * width).await;
        }
        copy
    }

    /// The cells' numerators, and that of what is lost.
    pub async fn numerators(&self) -> (Vec<BigUint>, BigUint) {
        let mut cells = Vec::with_capacity(self.area.size());
        for index in 0..self.area.size() {
            cells.push(BigUint::from_slice(self.number(index)));
            spend(100 + 2 * self.width).await;
        }
        (cells, BigUint::from_slice(self.number(self.area.size())))
    }

    /// A number without its leading zeros.
    #[inline(always)]
    pub fn number(&self, index: usize) -> &[u32] {
        trimmed(&self.digits.as_slice()[index * self.width..(index + 1) * self.width])
    }

    #[inline(always)]
    pub fn number_mut(&mut self, index: usize) -> &mut [u32] {
        &mut self.digits.as_mut_slice()[index * self.width..(index + 1) * self.width]
    }
}

/// Digits without their leading zeros.
#[inline(always)]
pub(super) fn trimmed(mut digits: &[u32]) -> &[u32] {
    while let [rest @ .., 0] = digits {
        digits = rest;
    }
    digits
}
