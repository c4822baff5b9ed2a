//! Who wins, searched only as far as the question needs.

use std::hash::Hash;

use super::{Cycle, Known};
use crate::{Outcome, Play};

/// A memoised search for the winner. It tries moves in the order given, stops at the first that
/// wins, and remembers every answer: make one outside the loop over cases.
///
/// So a position must hold all that its moves depend on. Grundy values need every move, and
/// are not found here.
///
/// ```
/// use common::{search::Memo, Outcome, Play};
///
/// let take_a_square = |&heap: &u32| (1..=heap).map_while(move |n| heap.checked_sub(n * n));
/// let mut memo = Memo::new(Play::Normal, take_a_square);
/// assert_eq!(memo.outcome(95), Ok(Outcome::P));
/// assert_eq!(memo.winning_move(&96), Ok(Some(95)));
/// ```
#[derive(Clone, Debug)]
pub struct Memo<T, F> {
    play: Play,
    moves: F,
    known: Known<T, Outcome>,
}

impl<T: Clone + Eq + Hash, I: IntoIterator<Item = T>, F: FnMut(&T) -> I> Memo<T, F> {
    /// Knows nothing yet. `moves` gives the positions that one move leaves.
    pub fn new(play: Play, moves: F) -> Self {
        let known = Known::new();
        Self { play, moves, known }
    }

    /// Who wins. O(positions + moves) over all calls together.
    ///
    /// # Errors
    /// If a line of play that it tries returns to a position. What was solved by then is kept.
    pub fn outcome(&mut self, position: T) -> Result<Outcome, Cycle<T>> {
        // The index of each position being solved, and its untried moves.
        let mut line: Vec<(usize, I::IntoIter)> = Vec::new();
        let mut next = position;
        loop {
            // What the latest move left. `None` if the end of the line has yet to try one.
            let mut left = match self.known.meet(next) {
                Ok(index) => Some(self.known.label(index)?),
                Err(index) => {
                    let untried = (self.moves)(&self.known.entries[index].0);
                    line.push((index, untried.into_iter()));
                    None
                }
            };
            next = loop {
                let Some((index, untried)) = line.last_mut() else {
                    return Ok(left.expect("the first position is solved"));
                };
                if left != Some(Outcome::P) {
                    if let Some(other) = untried.next() {
                        break other;
                    }
                }
                let wins = left.map_or(self.play == Play::Misere, |it| it == Outcome::P);
                left = Some(Outcome::win_if(wins));
                self.known.entries[*index].1 = left;
                line.pop();
            };
        }
    }

    /// What the first winning move leaves, if there is one. It costs what [`Self::outcome`] does.
    ///
    /// # Errors
    /// As for [`Self::outcome`].
    pub fn winning_move(&mut self, position: &T) -> Result<Option<T>, Cycle<T>> {
        for to in (self.moves)(position) {
            if self.outcome(to.clone())? == Outcome::P {
                return Ok(Some(to));
            }
        }
        Ok(None)
    }
}
