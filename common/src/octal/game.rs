//! An octal game's code.

use std::fmt;
use std::str::FromStr;

use super::error::{Error, MAX_HEAP};

/// An octal game, written `0.77`, `.77` or `4.344`, of any length.
///
/// ```
/// let dawson: common::octal::Game = ".1370".parse().unwrap();
/// assert_eq!(dawson.to_string(), "0.137");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    digits: Vec<u8>,
}

impl Game {
    /// The game with these digits, starting with the one before the point. O(n).
    ///
    /// # Errors
    /// If the first digit is missing or is not 0 or 4, or a digit is above 7.
    ///
    /// ```
    /// use common::octal::Game;
    ///
    /// assert_eq!(Game::from_digits(&[0, 7, 7]), "0.77".parse());
    /// ```
    pub fn from_digits(digits: &[u8]) -> Result<Self, Error> {
        if !matches!(digits.first(), Some(0 | 4)) {
            return Err(Error::BadStart);
        }
        if let Some(position) = digits.iter().position(|&digit| digit > 7) {
            return Err(Error::NotOctal { position });
        }
        let last = digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
        let digits = digits[..=last].to_vec();
        Ok(Self { digits })
    }

    /// The game in which a move removes adjacent items from a row, as many as one of `lengths`,
    /// and the gap stays. Its code has a 7 in each of those places. O(the greatest length).
    ///
    /// # Errors
    /// If a length is 0, or above [`MAX_HEAP`].
    ///
    /// ```
    /// assert_eq!(common::octal::Game::removing_runs([1, 2]), "0.77".parse());
    /// ```
    pub fn removing_runs(lengths: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        let mut digits = vec![0];
        for length in lengths {
            let place = (length <= MAX_HEAP)
                .then_some(length as usize)
                .ok_or(Error::TooLarge)?;
            digits.resize(digits.len().max(place + 1), 0);
            digits[place] = 7;
        }
        Self::from_digits(&digits)
    }

    /// The digit before the point, then the others up to the last that is not 0. O(1).
    ///
    /// ```
    /// assert_eq!(".070".parse::<common::octal::Game>().unwrap().digits(), [0, 0, 7]);
    /// ```
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The heaps that each move leaves of `heap`: none, one, or two in ascending order.
    /// Lazily, by the amount taken and then by the smaller heap.
    ///
    /// ```
    /// let kayles: common::octal::Game = "0.77".parse().unwrap();
    /// assert!(kayles.moves(3).eq([vec![2], vec![1, 1], vec![1]]));
    /// ```
    pub fn moves(&self, heap: u64) -> impl Iterator<Item = Vec<u64>> + '_ {
        let places = (0..=heap).zip(&self.digits);
        places.flat_map(move |(taken, &digit)| {
            let rest = heap - taken;
            let last = if digit & 4 != 0 { rest / 2 } else { 0 };
            let splits = (1..=last).map(move |small| vec![small, rest - small]);
            unsplit(digit, rest).into_iter().chain(splits)
        })
    }
}

/// The move that leaves `rest` stones without splitting them, if `digit` allows it.
pub(super) fn unsplit(digit: u8, rest: u64) -> Option<Vec<u64>> {
    match rest {
        0 => (digit & 1 != 0).then(Vec::new),
        _ => (digit & 2 != 0).then(|| vec![rest]),
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self, Error> {
        let (first, places) = match code.as_bytes() {
            [b'.'] => return Err(Error::NotOctal { position: 1 }),
            [b'.', places @ ..] => (0, places),
            [first @ (b'0' | b'4'), b'.', places @ ..] => (first - b'0', places),
            [b'0' | b'4', ..] => return Err(Error::MissingPoint { position: 1 }),
            _ => return Err(Error::BadStart),
        };
        let mut digits = vec![first];
        for (position, byte) in (code.len() - places.len()..).zip(places) {
            match byte {
                b'0'..=b'7' => digits.push(byte - b'0'),
                _ => return Err(Error::NotOctal { position }),
            }
        }
        Self::from_digits(&digits)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut code: String = self.digits.iter().map(|d| char::from(b'0' + d)).collect();
        code.insert(1, '.');
        if self.digits.len() == 1 {
            code.push('0');
        }
        formatter.pad(&code)
    }
}
