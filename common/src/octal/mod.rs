//! Octal games: take stones from one heap, and perhaps split the rest in two.
//!
//! The digit in place k of the code says what taking k stones may leave. It is
//! the sum of 1 for nothing, 2 for one heap and 4 for two heaps. Kayles is `0.77`.
//! A 4 before the point allows a split that takes nothing.
//!
//! ```
//! use common::octal::{Game, Table};
//!
//! let kayles: Game = "0.77".parse().unwrap();
//! assert_eq!(Table::new(&kayles, 100).unwrap().grundy(27), 8);
//! ```

mod error;
mod game;
mod growing;
mod periodic;
mod plain;
mod rules;
mod scratch;
mod sequence;
mod sparse;
mod table;

pub use error::{Error, MAX_HEAP, MAX_VALUE};
pub use game::Game;
pub use growing::GrowingTable;
pub use periodic::{prove_period, Periodic};
pub use sequence::Sequence;
pub use table::Table;
