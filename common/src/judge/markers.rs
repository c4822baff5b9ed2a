//! Types to name in `input!`: fast, bounded, and clear about what they expected.

use std::fmt::Display;
use std::io::BufRead;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use proconio::source::{Readable, Source};

use super::back_end;

/// The most items that a [`List`] takes unless told otherwise.
pub const MAX_LENGTH: u64 = 10_000_000;

/// Reads a `u64` from `MIN` to `MAX`, both included. O(digits).
///
/// ```
/// # use common::judge::Within;
/// # let source = proconio::source::once::OnceSource::from("11");
/// proconio::input! { from source, month: Within<1, 12> }
/// assert_eq!(month, 11);
/// ```
pub enum Within<const MIN: u64, const MAX: u64> {}

/// Reads any `u64`. See [`Within`].
pub type Number = Within<0, { u64::MAX }>;

/// Reads a `u64` other than 0. See [`Within`].
pub type Positive = Within<1, { u64::MAX }>;

impl<const MIN: u64, const MAX: u64> Readable for Within<MIN, MAX> {
    type Output = u64;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        read_within(source, "a whole number", MIN, MAX)
    }
}

/// Reads a `u64` between bounds known only at run time, both included. O(digits).
///
/// ```
/// # use common::judge::{Between, Number};
/// # let source = proconio::source::once::OnceSource::from("6 2");
/// proconio::input! { from source, capacity: Number, stones: with Between(0, capacity) }
/// assert_eq!(stones, 2);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Between(pub u64, pub u64);

// Not imported, or every submission would carry the trait.
impl proconio::source::RuntimeReadable for Between {
    type Output = u64;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u64 {
        read_within(source, "a whole number", self.0, self.1)
    }
}

/// Reads a `usize` from `MIN` to `MAX`, both included: a count, or the side of a board. O(digits).
///
/// ```
/// # use common::judge::{Index, Size};
/// # let source = proconio::source::once::OnceSource::from("5 2");
/// proconio::input! { from source, vertices: Size<1, 100>, root: with Index(1..=vertices) }
/// assert_eq!(vec!["a", "b", "c", "d", "e"][root], "b");
/// ```
pub enum Size<const MIN: u64 = 0, const MAX: u64 = MAX_LENGTH> {}

impl<const MIN: u64, const MAX: u64> Readable for Size<MIN, MAX> {
    type Output = usize;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        read_within(source, "a whole number", MIN, MAX.min(usize::MAX as u64)) as usize
    }
}

/// Reads a number within the range, and gives its place there, counted from 0. O(digits).
/// See [`Size`] for an example.
#[derive(Clone, Debug)]
pub struct Index(pub RangeInclusive<usize>);

impl proconio::source::RuntimeReadable for Index {
    type Output = usize;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        let (first, last) = self.0.into_inner();
        read_within(source, "a whole number", first as u64, last as u64) as usize - first
    }
}

/// Reads an `i64` from `MIN` to `MAX`, both included; a bare `Signed` reads any. O(digits).
///
/// ```no_run
/// # use common::judge::{self, Signed};
/// // "-7 2" gives "-5".
/// judge::single_case(|source, out| {
///     proconio::input! { from source, a: Signed<-100, 100>, b: Signed<-100, 100> }
///     out.signed(a + b).line("");
/// });
/// ```
pub enum Signed<const MIN: i64 = { i64::MIN }, const MAX: i64 = { i64::MAX }> {}

impl<const MIN: i64, const MAX: i64> Readable for Signed<MIN, MAX> {
    type Output = i64;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i64 {
        let number = match back_end::next_number(source) {
            (_, Some(number)) => i64::try_from(number).ok(),
            (token, None) => token.parse().ok(),
        };
        number
            .filter(|number| (MIN..=MAX).contains(number))
            .unwrap_or_else(|| out_of_range("a whole number", MIN, MAX))
    }
}

/// `Grid(rows, columns, cells)` reads that many rows, each a word of `columns` of the
/// ASCII characters in `cells`, as bytes. With no columns it has no rows. O(area).
///
/// ```
/// # use common::judge::{Grid, Number};
/// # let source = proconio::source::once::OnceSource::from("2 3  ..#  #..");
/// proconio::input! { from source, rows: Number, columns: Number, grid: with Grid(rows, columns, ".#") }
/// assert_eq!(grid, [b"..#", b"#.."]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a, N = u64>(pub N, pub N, pub &'a str);

impl<N: TryInto<u64>> proconio::source::RuntimeReadable for Grid<'_, N> {
    type Output = Vec<Vec<u8>>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let Self(rows, columns, cells) = self;
        let [rows, columns] = [rows, columns].map(|side| side.try_into().unwrap_or(0));
        let mut allowed = [false; 256];
        cells
            .bytes()
            .for_each(|cell| allowed[usize::from(cell)] = true);
        // With no early exit, which would be a branch for each cell.
        let is_row = |row: &str| {
            row.bytes()
                .fold(true, |all, byte| all & allowed[usize::from(byte)])
        };
        let mut grid = Vec::with_capacity(rows.min(1024) as usize);
        while columns > 0 && (grid.len() as u64) < rows {
            match source.next_token() {
                Some(row) if row.len() as u64 == columns && is_row(row) => {
                    grid.push(row.into());
                }
                _ => back_end::bad_token(format_args!(
                    "a row of length {columns}, made of {cells:?}"
                )),
            }
        }
        grid
    }
}

/// Reads an `A` and then a `B`, where a tuple cannot stand: inside a [`List`].
///
/// ```
/// # use common::judge::{List, Number, Pair};
/// # let source = proconio::source::once::OnceSource::from("2  1 2  3 4");
/// proconio::input! { from source, points: List<Pair<Number, Number>> }
/// assert_eq!(points, [(1, 2), (3, 4)]);
/// ```
pub struct Pair<A, B>(PhantomData<(A, B)>);

impl<A: Readable, B: Readable> Readable for Pair<A, B> {
    type Output = (A::Output, B::Output);

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        (A::read(source), B::read(source))
    }
}

/// Reads a length of at most `MAX`, then that many `T`, as a `Vec`. O(length).
///
/// Unlike proconio's `[T]`, it takes memory only as the items arrive.
///
/// ```
/// # use common::judge::{List, Number};
/// # let source = proconio::source::once::OnceSource::from("3  5 7 9");
/// proconio::input! { from source, heaps: List<Number> }
/// assert_eq!(heaps, [5, 7, 9]);
/// ```
pub struct List<T, const MAX: u64 = MAX_LENGTH>(PhantomData<T>);

impl<T: Readable, const MAX: u64> Readable for List<T, MAX> {
    type Output = Vec<T::Output>;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        let length = read_within(source, "a length", 0, MAX);
        let mut items = Vec::with_capacity(length.min(1024) as usize);
        for _ in 0..length {
            items.push(T::read(source));
        }
        items
    }
}

/// Reads a string of 1 to `MAX` digits whose leading zeros matter, as its
/// value and its length. The value must fit in a `T`. O(digits).
///
/// ```
/// # use common::judge::Digits;
/// # let source = proconio::source::once::OnceSource::from("007");
/// proconio::input! { from source, (value, length): Digits<6> }
/// assert_eq!((value, length), (7, 3));
/// ```
pub struct Digits<const MAX: usize, T = u64>(PhantomData<T>);

impl<const MAX: usize, T: TryFrom<u64>> Readable for Digits<MAX, T> {
    type Output = (T, usize);

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> (T, usize) {
        let (token, number) = back_end::next_number(source);
        match number.and_then(|it| it.try_into().ok()) {
            Some(value) if token.len() <= MAX && !token.starts_with('+') => (value, token.len()),
            _ => out_of_range("a string of digits, of a length", 1, MAX as u64),
        }
    }
}

#[inline(always)]
fn read_within<R: BufRead>(source: &mut impl Source<R>, what: &str, min: u64, max: u64) -> u64 {
    match back_end::next_number(source).1 {
        Some(number) if min <= number && number <= max => number,
        _ => out_of_range(what, min, max),
    }
}

#[cold]
fn out_of_range<T: Display>(what: &str, min: T, max: T) -> ! {
    back_end::bad_token(format_args!("{what} from {min} to {max}"))
}
