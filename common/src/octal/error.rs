//! The limits of an octal table, and why a request is refused.

use std::fmt;

/// The largest heap that a [`Table`](super::Table) holds, and the largest budget for a proof. It takes 200 MB.
pub const MAX_HEAP: u64 = 100_000_000;

/// The largest Grundy value that can be stored.
pub const MAX_VALUE: u64 = u16::MAX as u64;

/// Why a code or a request was refused.
///
/// A position counts bytes of text, or digits given to
/// [`Game::from_digits`](super::Game::from_digits), from 0.
///
/// ```
/// use common::octal::{Error, Game};
///
/// assert_eq!("0.78".parse::<Game>(), Err(Error::NotOctal { position: 3 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The code starts with something other than 0, 4 or the point.
    BadStart,
    /// The first digit is not followed by the point.
    MissingPoint {
        /// Where the point should be.
        position: usize,
    },
    /// A digit from 0 to 7 is needed.
    NotOctal {
        /// Where.
        position: usize,
    },
    /// The request goes past [`MAX_HEAP`].
    TooLarge,
    /// A Grundy value is above [`MAX_VALUE`].
    ValueTooLarge {
        /// The first heap with such a value.
        heap: u64,
    },
    /// The caller's `progress` asked to stop.
    Stopped,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadStart => write!(formatter, "expected 0, 4 or a point at byte 0"),
            Self::MissingPoint { position } => {
                write!(formatter, "expected a point at byte {position}")
            }
            Self::NotOctal { position } => {
                write!(formatter, "expected a digit from 0 to 7 at byte {position}")
            }
            Self::TooLarge => write!(formatter, "a table ends at heap {MAX_HEAP}"),
            Self::ValueTooLarge { heap } => {
                write!(formatter, "heap {heap} has a value above {MAX_VALUE}")
            }
            Self::Stopped => write!(formatter, "stopped before the table was complete"),
        }
    }
}

impl std::error::Error for Error {}
