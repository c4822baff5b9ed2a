//! The minimum excluded value.

/// The least non-negative integer that is not among `values`. O(n) time and memory.
///
/// ```
/// assert_eq!(common::mex([3, 0, 1, 1, u64::MAX]), 2);
/// assert_eq!(common::mex([]), 0);
/// ```
#[inline]
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let mut seen = Mex::default();
    values.into_iter().for_each(|value| seen.add(value));
    seen.least_absent()
}

/// The values so far. They are mostly small, and then nothing is allocated.
#[derive(Default)]
pub(crate) struct Mex {
    small: u64,
    large: Vec<u64>,
}

impl Mex {
    #[inline]
    pub(crate) fn add(&mut self, value: u64) {
        match value {
            0..=63 => self.small |= 1 << value,
            _ => self.large.push(value - 64),
        }
    }

    #[inline]
    pub(crate) fn least_absent(&self) -> u64 {
        match self.small {
            u64::MAX => 64 + least_absent(&self.large),
            small => small.trailing_ones().into(),
        }
    }
}

fn least_absent(values: &[u64]) -> u64 {
    // n values cannot cover more than 0..n, so larger ones do not matter.
    let mut seen = vec![false; values.len()];
    for &value in values {
        if value < values.len() as u64 {
            seen[value as usize] = true;
        }
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}
