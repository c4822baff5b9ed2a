//! The limit of a subtraction table, and why a request is refused.

use std::fmt;

/// The largest heap that a [`Table`](super::Table) holds. It then takes 400 MB.
pub const MAX_HEAP: u64 = 100_000_000;

/// Why a subtraction game was refused.
///
/// ```
/// use common::subtraction::{Error, Table};
///
/// assert_eq!(Table::new([1, 0], 10).unwrap_err(), Error::ZeroMove);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The set holds 0, so play need never end.
    ZeroMove,
    /// The request goes past [`MAX_HEAP`].
    TooLarge,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroMove => write!(formatter, "a move must take at least 1"),
            Self::TooLarge => write!(formatter, "a table ends at heap {MAX_HEAP}"),
        }
    }
}

impl std::error::Error for Error {}
