//! Subtraction games: the amount taken from a heap must be in a given set.

mod error;
mod masks;
mod misere;
mod moves;
mod periodic;
mod powers_of_two;
mod sequence;
mod sieve;
mod table;

pub use error::{Error, MAX_HEAP};
pub use misere::MisereTable;
pub use periodic::{prove_period, Periodic};
pub use powers_of_two::PowersOfTwo;
pub use sequence::Sequence;
pub use table::Table;
