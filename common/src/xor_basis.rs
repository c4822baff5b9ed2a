//! Xor bases: which subsets of some Nim heaps, or Grundy values, xor to 0 and so lose.
//!
//! If n values have rank r, exactly 2^(n - r) subsets xor to 0, the empty one included.
//!
//! ```
//! use common::xor_basis::{self, Basis};
//!
//! let mut basis: Basis = [1, 2].into_iter().collect();
//! assert!(basis.contains(3) && !basis.insert(3) && basis.insert(8));
//! assert_eq!((basis.rank(), basis.count_losing_subsets()), (3, Some(2)));
//! assert_eq!(xor_basis::losing_subset(&[1, 8, 2, 3]), Some(vec![0, 2, 3]));
//! ```

/// All that subsets of the values inserted so far can xor to. It never allocates.
/// See [the module](self) for an example of it and its methods.
#[derive(Clone, Debug)]
pub struct Basis {
    /// For each bit, a member of the span whose highest bit it is, or else 0.
    rows: [u64; 64],
    /// How many values were the xor of earlier ones: n - r.
    dependent: u64,
}

impl Basis {
    /// The basis of no values. O(1).
    #[inline]
    pub fn new() -> Self {
        Self {
            rows: [0; 64],
            dependent: 0,
        }
    }

    /// Adds `value`, and says whether the rank rose. If not, `value` completes a losing
    /// subset. O(rank).
    #[inline]
    pub fn insert(&mut self, value: u64) -> bool {
        let rest = self.remainder(value);
        match rest.checked_ilog2() {
            Some(bit) => self.rows[bit as usize] = rest,
            None => self.dependent += 1,
        }
        rest != 0
    }

    /// Whether some subset, perhaps the empty one, xors to `value`. O(rank).
    pub fn contains(&self, value: u64) -> bool {
        self.remainder(value) == 0
    }

    /// The most values that can be chosen with no non-empty losing subset. O(1).
    pub fn rank(&self) -> usize {
        self.rows.iter().filter(|&&row| row != 0).count()
    }

    /// How many subsets xor to 0, the empty one included, or `None` past `u64`. O(1).
    pub fn count_losing_subsets(&self) -> Option<u64> {
        (self.dependent < 64).then(|| 1 << self.dependent)
    }

    /// That count modulo `modulus`, however large the count is. O(1).
    ///
    /// # Panics
    /// If `modulus` is 0.
    pub fn count_losing_subsets_modulo(&self, modulus: u64) -> u64 {
        assert!(modulus > 0, "the modulus must be at least 1");
        let modulus = u128::from(modulus);
        let square_and_double = |power: u128, bit: u64| {
            ((power * power % modulus) << (self.dependent >> bit & 1)) % modulus
        };
        (0..64).rev().fold(1, square_and_double) as u64
    }

    /// `value`, less rows until it is 0 or its highest bit has none.
    #[inline]
    fn remainder(&self, mut value: u64) -> u64 {
        while value != 0 && self.rows[value.ilog2() as usize] != 0 {
            value ^= self.rows[value.ilog2() as usize];
        }
        value
    }
}

impl Default for Basis {
    fn default() -> Self {
        Self::new()
    }
}

impl FromIterator<u64> for Basis {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut basis = Self::new();
        for value in values {
            basis.insert(value);
        }
        basis
    }
}

/// The indices, ascending, of a non-empty subset of `values` that xors to 0, if there is one.
/// It is the one that ends soonest, so at most 65 values are looked at: O(1).
/// See [the module](self) for an example.
pub fn losing_subset(values: &[u64]) -> Option<Vec<usize>> {
    // Each row, with a bit for each value that went into it. None has an earlier row's highest bit.
    let mut rows: Vec<(u64, u128)> = Vec::new();
    for (index, &value) in values.iter().enumerate() {
        let (mut rest, mut used) = (value, 1 << index);
        for &(row, made_of) in &rows {
            if rest ^ row < rest {
                (rest, used) = (rest ^ row, used ^ made_of);
            }
        }
        if rest == 0 {
            return Some((0..=index).filter(|at| used >> at & 1 == 1).collect());
        }
        rows.push((rest, used));
    }
    None
}
