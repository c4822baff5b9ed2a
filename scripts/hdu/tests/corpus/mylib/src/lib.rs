//! A contestant's own library.

use std::collections::BTreeSet;
use std::ops::Deref;

#[cfg(feature = "mod998")]
pub const MOD: u64 = 998_244_353;
#[cfg(not(feature = "mod998"))]
pub const MOD: u64 = 1_000_000_007;

pub fn pow2(n: u64) -> u64 {
    (0..n).fold(1, |a, _| a * 2 % MOD)
}

pub struct Set(pub Vec<u64>);

#[allow(clippy::len_without_is_empty)]
impl Set {
    /// Distinct items.
    pub fn len(&self) -> usize {
        self.0.iter().collect::<BTreeSet<_>>().len()
    }
}

impl Deref for Set {
    type Target = Vec<u64>;

    fn deref(&self) -> &Vec<u64> {
        &self.0
    }
}
