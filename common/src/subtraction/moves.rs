//! The set of amounts that may be taken.

use super::error::{Error, MAX_HEAP};

/// The distinct `amounts` up to `largest_heap`, in order.
pub(super) fn ascending(
    amounts: impl IntoIterator<Item = u64>,
    largest_heap: u64,
) -> Result<Vec<usize>, Error> {
    if largest_heap > MAX_HEAP {
        return Err(Error::TooLarge);
    }
    let possible = amounts.into_iter().filter(|&taken| taken <= largest_heap);
    let mut moves: Vec<usize> = possible.map(|taken| taken as usize).collect();
    moves.sort_unstable();
    moves.dedup();
    match moves.first() {
        Some(0) => Err(Error::ZeroMove),
        _ => Ok(moves),
    }
}

/// What each of the ascending `moves` leaves of `heap`.
pub(super) fn successors(moves: &[usize], heap: u64) -> impl Iterator<Item = u64> + '_ {
    moves
        .iter()
        .map_while(move |&taken| heap.checked_sub(taken as u64))
}
