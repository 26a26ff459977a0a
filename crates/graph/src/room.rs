//! Growing a list of millions of items without holding up the page.

use heatwalk_base::work::spend;

/// More items than exploring adds to one list before it next makes room.
pub(super) const MARGIN: usize = 1 << 15;
/// Items that are moved between two chances to pause.
const BATCH: usize = 1 << 14;

/// Moves a long list that is nearly full to more room, in slices. Left to itself, it would move all
/// at once, which takes a tenth of a second for the longest.
pub(super) async fn make_room<T: Clone>(list: &mut Vec<T>) {
    if list.len() < 16 * MARGIN || list.capacity() - list.len() > MARGIN {
        return;
    }
    let mut larger = Vec::with_capacity(list.capacity() * 3 / 2);
    for batch in list.chunks(BATCH) {
        larger.extend_from_slice(batch);
        spend(size_of_val(batch)).await;
    }
    *list = larger;
}

/// Collects a long list in slices. The first use of new memory takes several milliseconds for each megabyte.
pub(super) async fn collected<T>(mut items: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    let mut list = Vec::with_capacity(items.len());
    while items.len() > 0 {
        let batch = items.len().min(BATCH);
        list.extend(items.by_ref().take(batch));
        spend(batch * size_of::<T>()).await;
    }
    list
}

/// `vec![item; length]`, in slices.
pub(super) async fn filled<T: Clone>(item: T, length: usize) -> Vec<T> {
    let mut list = Vec::with_capacity(length);
    while list.len() < length {
        let batch = BATCH.min(length - list.len());
        list.resize(list.len() + batch, item.clone());
        spend(batch * size_of::<T>()).await;
    }
    list
}
