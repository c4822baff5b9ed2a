//! What the coin-turning games share.

use std::collections::BinaryHeap;

/// The heads in increasing order, each once.
pub(crate) fn distinct<T: Copy + Ord>(heads: &[T]) -> Vec<T> {
    // A heap sort, because the slice's own sort would fill much of a C submission.
    let mut heads = BinaryHeap::from(heads.to_vec()).into_sorted_vec();
    heads.dedup();
    heads
}
