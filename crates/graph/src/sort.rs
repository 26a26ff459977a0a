//! A merge sort that can pause, for lists of a few million states.

use heatwalk_base::work::spend;

/// Comparisons between two chances to pause.
const BATCH: usize = 2_000;

/// The numbers below `count`, in the order that `is_before` gives.
pub(super) async fn sorted(count: usize, is_before: &dyn Fn(u32, u32) -> bool) -> Vec<u32> {
    let (mut items, mut merged) = (Vec::from_iter(0..count as u32), vec![0; count]);
    let mut width = 1;
    while width < count {
        let (mut left, mut middle, mut right, mut end) = (0, 0, 0, 0);
        for (at, slot) in merged.iter_mut().enumerate() {
            if at == end {
                (middle, end) = ((at + width).min(count), (at + 2 * width).min(count));
                (left, right) = (at, middle);
            }
            let takes_right = left == middle || right < end && is_before(items[right], items[left]);
            let side = if takes_right { &mut right } else { &mut left };
            *slot = items[*side];
            *side += 1;
            if at % BATCH == BATCH - 1 {
                spend(20 * BATCH).await;
            }
        }
        std::mem::swap(&mut items, &mut merged);
        width *= 2;
    }
    items
}
