//! What all referees share.
//!
//! A referee knows one problem from its statement alone: it generates valid input, and answers
//! it by searching the literal rules. It declares a [`Problem`] from the [`Shape`] of a case, or
//! else implements [`Referee`]. A tool talks to it through a [`Client`]. [`TEMPLATE`] is a
//! commented example.
//!
//! Nothing here may depend on `common`, which is what the referees check.

mod client;
mod court;
mod draw;
mod generate;
mod heaps;
mod input;
mod problem;
mod reduce;
mod referee;
mod rules;
mod ruling;
mod score;
mod search;
mod serve;
mod shape;
mod shrink;
mod wire;
pub mod wythoff;

pub use client::Client;
pub use draw::{Draw, Size, spaced};
pub use heaps::{
    around_run, grundy_values, in_one_part, mex, nim_moves, nim_sum, small_enough, wins_misere_nim,
};
pub use input::{Input, Invalid};
pub use problem::Problem;
pub use referee::{Referee, serve};
pub use rules::Framing;
pub use ruling::{Finding, Method, Ruling};
pub use score::Scores;
pub use search::Search;
pub use shape::*;
pub use wire::{Answer, Audit};

/// For a referee whose shape is known only when it runs, as a rule file's is.
#[doc(hidden)]
pub mod custom {
    pub use crate::rules::{Facts, Ruled, Rules};
    pub use crate::serve::{refuse, serve_rules as serve};
}

/// The source of a referee to fill in. It compiles, and answers "not filled in yet".
pub const TEMPLATE: &str = include_str!("../template.rs");
