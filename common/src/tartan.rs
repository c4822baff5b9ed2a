//! The product of any two coin-turning games on a row.
//!
//! A move picks a move of each game, and turns every coin whose x is in the
//! first and whose y is in the second. The coin with the largest coordinates
//! must go from heads to tails, and the last move wins. By the Tartan theorem
//! a head is worth the nim product of its values in the two games.
//!
//! A position lists the coins that show heads, in any order; one listed twice
//! counts once. Coordinates are **from 0**.
//!
//! ```
//! use common::tartan::{self, Row};
//!
//! // Rugs, in which any solid rectangle is turned, is Ruler times Ruler.
//! let ruler = Row::new(8, |last| (0..=last).map(move |first| first..last));
//! assert_eq!(tartan::grundy(&ruler, &ruler, &[(3, 3)]), 6);
//! assert!(tartan::winning_moves(&ruler, &ruler, &[(3, 3)]).eq([(&[3][..], &[3][..])]));
//! ```

use crate::heads::distinct;
use crate::{mex, sum, Nimber, Outcome};

/// A coin-turning game on a row short enough for all its moves to be listed.
#[derive(Clone, Debug)]
pub struct Row {
    values: Vec<u64>,
    /// For each coin, the moves that end at it, sorted by the xor of their coins' values.
    turns: Vec<Vec<(Nimber, Vec<u64>)>>,
}

impl Row {
    /// The game on coins 0 to `length - 1` in which `companions(last)` lists the
    /// sets of coins that may be turned along with `last`; an empty set turns it
    /// alone. Memory is linear in all that is listed, and time that of sorting it.
    ///
    /// # Panics
    ///
    /// If a companion is not to the left of `last`.
    pub fn new<Sets, Coins>(length: u64, mut companions: impl FnMut(u64) -> Sets) -> Self
    where
        Sets: IntoIterator<Item = Coins>,
        Coins: IntoIterator<Item = u64>,
    {
        let (mut values, mut turns) = (Vec::new(), Vec::new());
        for last in 0..length {
            let mut moves = Vec::new();
            for set in companions(last) {
                let coins = distinct(&Vec::from_iter(set));
                let in_order = coins.iter().all(|&coin| coin < last);
                assert!(in_order, "a companion of coin {last} is not to its left");
                let worth = sum::grundy(coins.iter().map(|&coin| values[coin as usize]));
                moves.push((Nimber(worth), coins));
            }
            let value = mex(moves.iter().map(|(worth, _)| worth.0));
            for (worth, coins) in &mut moves {
                *worth += Nimber(value);
                coins.push(last);
            }
            moves.sort_unstable();
            moves.dedup();
            values.push(value);
            turns.push(moves);
        }
        Self { values, turns }
    }

    /// The Grundy value of a single head at each coin of the row.
    pub fn values(&self) -> &[u64] {
        &self.values
    }

    fn value(&self, coin: u64) -> Nimber {
        let on_row = coin < self.values.len() as u64;
        assert!(on_row, "coin {coin} is past the end of the row");
        Nimber(self.values[coin as usize])
    }
}

/// The Grundy value, with x played by `across` and y by `up`. O(n log n).
///
/// # Panics
///
/// If a head is past the end of either row, as do [`outcome`] and [`winning_moves`].
pub fn grundy(across: &Row, up: &Row, heads: &[(u64, u64)]) -> u64 {
    let heads = distinct(heads).into_iter();
    let total: Nimber = heads.map(|(x, y)| across.value(x) * up.value(y)).sum();
    total.0
}

/// P exactly when the heads' values xor to 0. O(n log n).
pub fn outcome(across: &Row, up: &Row, heads: &[(u64, u64)]) -> Outcome {
    Outcome::of_grundy(grundy(across, up, heads))
}

/// Every winning move, lazily, as the x's and the y's of the **coins to turn**,
/// each in increasing order. A head costs a binary search for each move of
/// `across` that ends at it.
pub fn winning_moves<'a>(
    across: &'a Row,
    up: &'a Row,
    heads: &[(u64, u64)],
) -> impl Iterator<Item = (&'a [u64], &'a [u64])> + 'a {
    let total = Nimber(grundy(across, up, heads));
    distinct(heads).into_iter().flat_map(move |(x, y)| {
        across.turns[x as usize]
            .iter()
            .flat_map(move |(x_worth, xs)| {
                // No move is worth 0, as none keeps the Grundy value.
                let wanted = total / *x_worth;
                let turns = &up.turns[y as usize];
                turns[turns.partition_point(|(worth, _)| *worth < wanted)..]
                    .iter()
                    .take_while(move |(worth, _)| *worth == wanted)
                    .map(move |(_, ys)| (&xs[..], &ys[..]))
            })
    })
}
