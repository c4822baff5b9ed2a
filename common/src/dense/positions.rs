//! Ways to number positions, so that no solution does it by hand.

use std::ops::AddAssign;

use crate::Set;

/// The positions of a game, numbered from 0 so that the smaller come first.
///
/// | Write | A position is | A move may |
/// |---|---|---|
/// | `n` | A number below `n` | Lower it |
/// | `[a, b, c]` | An array of numbers below these | Lower any of them |
/// | [`Runs(n)`](Runs) | `(start, end)` of a run among `n` items | Shorten it |
/// | [`Subsets(n)`](Subsets) | A [`Set`] of numbers below `n` | Remove or lower members |
/// | `(A, B)` | One of each | Do so in either or both |
///
/// ```
/// use common::dense::{self, Positions};
///
/// // Take any amount from one of two heaps.
/// let moves = |[a, b]: [usize; 2]| (0..a).map(move |a| [a, b]).chain((0..b).map(move |b| [a, b]));
/// let values: Vec<u8> = dense::grundy_values([8, 8], moves);
/// assert_eq!(values[[8, 8].number([3, 5])], 3 ^ 5);
/// ```
pub trait Positions: Copy {
    /// One of them.
    type Position: Copy;

    /// How many there are.
    fn count(self) -> usize;

    /// Its index in a table. O(1) for each number in it.
    fn number(self, position: Self::Position) -> usize;

    /// Undoes [`number`](Self::number).
    fn position(self, number: usize) -> Self::Position;

    /// Shows each with its number, in order.
    #[inline]
    fn each(self, mut visit: impl FnMut(usize, Self::Position)) {
        (0..self.count()).for_each(|number| visit(number, self.position(number)));
    }
}

impl Positions for usize {
    type Position = usize;

    #[inline]
    fn count(self) -> usize {
        self
    }

    #[inline]
    fn number(self, position: usize) -> usize {
        position
    }

    #[inline]
    fn position(self, number: usize) -> usize {
        number
    }
}

impl<const N: usize> Positions for [usize; N] {
    type Position = Self;

    #[inline]
    fn count(self) -> usize {
        self.iter().fold(1, |count, &size| times(count, size))
    }

    #[inline]
    fn number(self, position: Self) -> usize {
        // Too large a first number is past the end of the table.
        let digit = |at: usize| {
            if at == 0 {
                position[0]
            } else {
                within(position[at], self[at])
            }
        };
        (0..N).fold(0, |number, at| number * self[at] + digit(at))
    }

    #[inline]
    fn position(self, mut number: usize) -> Self {
        let mut position = self;
        for (at, size) in position.iter_mut().enumerate().rev() {
            // What is left is the first number, which saves a division.
            (number, *size) = if at == 0 {
                (0, number)
            } else {
                (number / *size, number % *size)
            };
        }
        position
    }

    #[inline]
    fn each(self, mut visit: impl FnMut(usize, Self)) {
        let mut position = [0; N];
        for number in 0..self.count() {
            visit(number, position);
            for at in (0..N).rev() {
                position[at] += 1;
                if position[at] < self[at] {
                    break;
                }
                position[at] = 0;
            }
        }
    }
}

impl<A: Positions, B: Positions> Positions for (A, B) {
    type Position = (A::Position, B::Position);

    #[inline]
    fn count(self) -> usize {
        times(self.0.count(), self.1.count())
    }

    #[inline]
    fn number(self, (a, b): Self::Position) -> usize {
        let width = self.1.count();
        self.0.number(a) * width + within(self.1.number(b), width)
    }

    #[inline]
    fn position(self, number: usize) -> Self::Position {
        let width = self.1.count();
        (
            self.0.position(number / width),
            self.1.position(number % width),
        )
    }

    #[inline]
    fn each(self, mut visit: impl FnMut(usize, Self::Position)) {
        let width = self.1.count();
        (self.0).each(|row, a| self.1.each(|column, b| visit(row * width + column, (a, b))));
    }
}

/// Each `(start, end)` with `start <= end <= n`, which stands for `items[start..end]`.
/// See [`Positions`].
#[derive(Clone, Copy, Debug)]
pub struct Runs(pub usize);

impl Positions for Runs {
    type Position = (usize, usize);

    #[inline]
    fn count(self) -> usize {
        (self.0 + 1) * (self.0 + 2) / 2
    }

    /// By the end, and then by the length.
    #[inline]
    fn number(self, (start, end): (usize, usize)) -> usize {
        end * (end + 1) / 2 + end.checked_sub(start).expect("a run ends before it starts")
    }

    /// O(n).
    fn position(self, mut number: usize) -> (usize, usize) {
        let mut end = 0;
        while number > end {
            (number, end) = (number - end - 1, end + 1);
        }
        (end - number, end)
    }

    #[inline]
    fn each(self, mut visit: impl FnMut(usize, (usize, usize))) {
        for end in 0..self.0 + 1 {
            (0..end + 1)
                .rev()
                .for_each(|start| visit(self.number((start, end)), (start, end)));
        }
    }
}

/// Each [`Set`] of the numbers below `n`. See [`Positions`].
#[derive(Clone, Copy, Debug)]
pub struct Subsets(pub usize);

impl Subsets {
    /// For each subset of `items`, by its number, their sum. O(1) for each.
    ///
    /// ```
    /// assert_eq!(common::dense::Subsets::sums([5, 20]), [0, 5, 20, 25]);
    /// ```
    pub fn sums<V: Copy + Default + AddAssign>(items: impl IntoIterator<Item = V>) -> Vec<V> {
        let mut sums = vec![V::default()];
        for item in items {
            let without = sums.len();
            sums.extend_from_within(..);
            sums[without..].iter_mut().for_each(|sum| *sum += item);
        }
        sums
    }
}

impl Positions for Subsets {
    type Position = Set;

    #[inline]
    fn count(self) -> usize {
        1 << within(self.0, usize::BITS as usize)
    }

    #[inline]
    fn number(self, set: Set) -> usize {
        set.0 as usize
    }

    #[inline]
    fn position(self, number: usize) -> Set {
        Set(number as u64)
    }
}

#[inline]
fn times(count: usize, size: usize) -> usize {
    count.checked_mul(size).expect("too many positions")
}

/// Past its bound, a number would stand for another position.
#[inline]
fn within(number: usize, bound: usize) -> usize {
    assert!(number < bound, "a position is out of bounds");
    number
}
