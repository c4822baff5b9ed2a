//! What all referees share.
//!
//! A referee knows one problem from its statement alone: it generates valid input, and answers
//! it by searching the literal rules. It implements [`Referee`] and calls [`serve`]; a tool
//! talks to it through a [`Client`]. [`TEMPLATE`] is a commented example.
//!
//! Nothing here may depend on `common`, which is what the referees check.

mod client;
mod court;
mod draw;
mod generate;
mod input;
mod reduce;
mod referee;
mod search;
mod serve;
mod shrink;
mod wire;

pub use client::{Answer, Audit, Client, Method};
pub use draw::{Draw, Size, counted, paired, spaced};
pub use input::{Input, Invalid};
pub use referee::{Framing, Referee, Ruling};
pub use search::{Search, in_one_part, small_enough};
pub use serve::serve;

/// The source of a referee to fill in. It compiles, and answers "not filled in yet".
pub const TEMPLATE: &str = include_str!("../template.rs");
