//! Game theory for contests, and input and output for online judges.
//!
//! Every game speaks one vocabulary:
//!
//! - `outcome` says who wins, as an [`Outcome`];
//! - `grundy` gives the Grundy value, which xors across a [`sum`] of games;
//! - `winning_moves` lists what each winning move **leaves**, not what it takes. But in
//!   [`mock_turtles`], [`ruler`], [`turning_corners`] and [`tartan`] it lists the coins to
//!   turn, and in [`hackenbush`] and [`partisan::hackenbush`] the edge to cut;
//! - `best_move` is the one move to make, even in a position that is lost.
//!
//! Games for points are in [`scoring`], and those whose players have different moves in [`partisan`].
//!
//! Closed forms are exact over all of `u64`. Nothing recurses to a depth that
//! the input controls, and only [`judge`] touches input or output.
//!
//! ```
//! use common::{nim, Move, Outcome};
//!
//! assert_eq!(nim::outcome(&[3, 4, 5]), Outcome::N);
//! assert!(nim::winning_moves(&[3, 4, 5]).eq([Move { index: 0, to: 1 }]));
//! ```

#![warn(missing_docs)]

pub mod bash;
pub mod big_wythoff;
pub mod dense;
pub mod euclid;
pub mod every;
pub mod fibonacci_nim;
pub mod graph;
pub mod grundys_game;
pub mod hackenbush;
mod hash;
mod heads;
mod heap_game;
pub mod judge;
pub mod k_times_nim;
pub mod lasker;
mod mex;
pub mod misere_bash;
pub mod misere_nim;
pub mod mock_turtles;
pub mod moore;
pub mod nim;
mod nimber;
pub mod octal;
mod outcome;
pub mod pairs;
pub mod partisan;
mod period;
pub mod ruler;
pub mod scoring;
pub mod search;
mod set;
pub mod sj_theorem;
pub mod splitting;
pub mod staircase;
pub mod subtraction;
pub mod sum;
pub mod t_wythoff;
pub mod tartan;
pub mod turning_corners;
pub mod wythoff;
pub mod xor_basis;

pub use heap_game::HeapGame;
pub use mex::mex;
pub use nimber::Nimber;
pub use outcome::{Outcome, Play};
pub use period::Proof;
#[doc(hidden)]
pub use proconio::input as __input;
pub use set::Set;
pub use sum::Move;

/// proconio's `input!`, but it only borrows its source, so that a case can read again.
/// See [`judge`].
#[macro_export]
macro_rules! input {
    (from $source:expr, $($rest:tt)*) => {
        $crate::__input! { from &mut *$source, $($rest)* }
    };
}
