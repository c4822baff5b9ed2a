//! The minimum excluded value.

/// The least non-negative integer that is not among `values`. O(n) time and memory.
///
/// ```
/// assert_eq!(common::mex([3, 0, 1, 1, u64::MAX]), 2);
/// assert_eq!(common::mex([]), 0);
/// ```
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let values: Vec<u64> = values.into_iter().collect();
    // n values cannot cover more than 0..n, so larger ones do not matter.
    let mut seen = vec![false; values.len()];
    for &value in &values {
        if value < values.len() as u64 {
            seen[value as usize] = true;
        }
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}
