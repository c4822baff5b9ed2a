//! Gives each position of a written rule a number, for the search.

use anyhow::{Result, ensure};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::rule::written::{MAX_NAMES, PastLimit};

/// The most positions in a table: heaps from 0 to 10^7.
const MAX_NEAR: u64 = 10_000_001;
/// The most positions that play may reach beyond it.
pub const MAX_FAR: usize = 2_000_000;

pub type Part = [u64; MAX_NAMES];

/// Positions in a cube at the origin are numbered by arithmetic, and the rest as they are met.
pub struct Numbering {
    width: usize,
    side: u64,
    near: u32,
    far: IndexSet<Part, FxBuildHasher>,
}

pub fn longest_side(width: usize) -> u64 {
    (MAX_NEAR as f64).powf(1.0 / width as f64) as u64
}

pub fn check_table_size(width: usize, upto: u64) -> Result<()> {
    let most = longest_side(width) - 1;
    ensure!(
        upto <= most,
        PastLimit(format!(
            "the table would pass the limit of {} positions; --upto goes up to {most} for this rule",
            MAX_NEAR - 1
        ))
    );
    Ok(())
}

impl Numbering {
    /// For play that starts from numbers up to `largest`.
    pub fn new(width: usize, largest: u64) -> Self {
        let side = match longest_side(width) {
            // With room for moves that raise a number.
            longest if largest < longest => longest.min(2 * largest + 2),
            // Play from so far out can only be searched if it visits few positions.
            _ => 1 << (16 / width),
        };
        Self {
            width,
            side,
            near: side.pow(width as u32) as u32,
            far: IndexSet::default(),
        }
    }

    pub fn far_count(&self) -> usize {
        self.far.len()
    }

    /// The last position met outside the cube.
    pub fn newest(&self) -> Option<&Part> {
        self.far.last()
    }

    #[inline]
    pub fn near(&self, part: &[u64]) -> Option<u32> {
        let digit = |sum, &number| (number < self.side).then(|| sum * self.side + number);
        part.iter().try_fold(0, digit).map(|sum| sum as u32)
    }

    pub fn add_far(&mut self, part: &[u64]) -> u32 {
        self.near + self.far.insert_full(padded(part)).0 as u32
    }

    pub fn add(&mut self, part: &[u64]) -> u32 {
        self.near(part).unwrap_or_else(|| self.add_far(part))
    }

    pub fn get(&self, part: &[u64]) -> Option<u32> {
        let far = || Some(self.near + self.far.get_index_of(&padded(part))? as u32);
        self.near(part).or_else(far)
    }

    /// The position with this number, followed by zeros.
    pub fn part(&self, number: u32) -> Part {
        if let Some(index) = number.checked_sub(self.near) {
            return self.far[index as usize];
        }
        let (mut part, mut rest) = (Part::default(), u64::from(number));
        for digit in part[..self.width].iter_mut().rev() {
            (*digit, rest) = (rest % self.side, rest / self.side);
        }
        part
    }
}

fn padded(part: &[u64]) -> Part {
    std::array::from_fn(|index| part.get(index).copied().unwrap_or(0))
}
