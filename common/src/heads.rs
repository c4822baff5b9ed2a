//! What the coin-turning games share.

use itertools::Itertools;

/// The heads in increasing order, each once.
pub(crate) fn distinct<T: Copy + Ord>(heads: &[T]) -> Vec<T> {
    heads.iter().copied().sorted_unstable().dedup().collect()
}
