//! The least work that a knight's answer needs in wasm: two layers of one colour, eight loads for each pair of cells,
//! and no checkpoints, scales, floors or pauses. `solve.js` compiles and runs it.

use std::arch::wasm32::{f64x2_add, f64x2_mul, f64x2_splat, v128, v128_load, v128_store};

/// From the middle of a board whose size is a multiple of 4.
#[unsafe(no_mangle)]
pub extern "C" fn knight(size: usize, steps: usize) -> f64 {
    let (wide, middle) = (size / 2 + 4, size / 2);
    let place = |row: usize, col: usize| (row + 2) * wide + 2 + col / 2;
    let mut now = vec![0.0; wide * (size + 4)];
    let mut next = now.clone();
    now[place(middle, middle)] = 1.0;
    for step in 1..=steps {
        let (first, last) = (middle.saturating_sub(2 * step), (middle + 2 * step).min(size - 1));
        for row in first..=last {
            // Of the two cells that are one column away, the left one.
            let left = (row + step) % 2;
            for at in (place(row, first / 4 * 4)..=place(row, last)).step_by(2) {
                // SAFETY: two rows and two entries of padding surround the board.
                unsafe {
                    let load = |at: usize| v128_load(now.as_ptr().add(at).cast::<v128>());
                    let pair = |at: usize, gap: usize| f64x2_add(load(at - 1), load(at - 1 + gap));
                    let near = f64x2_add(pair(at - wide, 2), pair(at + wide, 2));
                    let far =
                        f64x2_add(pair(at + left - 2 * wide, 1), pair(at + left + 2 * wide, 1));
                    let sum = f64x2_mul(f64x2_add(near, far), f64x2_splat(0.125));
                    v128_store(next.as_mut_ptr().add(at).cast(), sum);
                }
            }
        }
        std::mem::swap(&mut now, &mut next);
    }
    now.iter().sum()
}
