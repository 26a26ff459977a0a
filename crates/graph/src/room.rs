//! Growing a list of millions of items without holding up the page.

use heatwalk_base::work::spend;

/// More items than exploring adds to one list between two pauses.
const MARGIN: usize = 1 << 16;
/// Items that are moved between two chances to pause.
const BATCH: usize = 1 << 14;

/// Moves a long list that is nearly full to more room, in slices. Left to itself, it would move all
/// at once, which takes a tenth of a second for the longest.
pub(super) async fn make_room<T: Clone>(list: &mut Vec<T>) {
    if list.len() < 8 * MARGIN || list.capacity() - list.len() > MARGIN {
        return;
    }
    let mut larger = Vec::with_capacity(list.capacity() * 3 / 2);
    for batch in list.chunks(BATCH) {
        larger.extend_from_slice(batch);
        spend(size_of_val(batch)).await;
    }
    *list = larger;
}
