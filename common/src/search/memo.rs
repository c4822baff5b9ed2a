//! Who wins, searched only as far as the question needs.

use std::hash::Hash;

use super::Cycle;
use crate::hash::Map;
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
    /// `None` marks the positions on the current line of play.
    known: Map<T, Option<Outcome>>,
}

impl<T: Clone + Eq + Hash, I: IntoIterator<Item = T>, F: FnMut(&T) -> I> Memo<T, F> {
    /// Knows nothing yet. `moves` gives the positions that one move leaves.
    pub fn new(play: Play, moves: F) -> Self {
        let known = Map::default();
        Self { play, moves, known }
    }

    /// Who wins. O(positions + moves) over all calls together.
    ///
    /// # Errors
    /// If a line of play that it tries returns to a position. What was solved by then is kept.
    pub fn outcome(&mut self, position: T) -> Result<Outcome, Cycle<T>> {
        // Each position being solved, and its untried moves.
        let mut line: Vec<(T, I::IntoIter)> = Vec::new();
        let mut next = position;
        loop {
            let mut outcome = match self.known.get(&next) {
                Some(&Some(outcome)) => outcome,
                Some(None) => {
                    self.known.retain(|_, outcome| outcome.is_some());
                    return Err(Cycle { position: next });
                }
                None => {
                    let mut untried = (self.moves)(&next).into_iter();
                    if let Some(first) = untried.next() {
                        self.known.insert(next.clone(), None);
                        line.push((std::mem::replace(&mut next, first), untried));
                        continue;
                    }
                    let outcome = Outcome::win_if(self.play == Play::Misere);
                    self.known.insert(next, Some(outcome));
                    outcome
                }
            };
            // Go back up the line, as far as a position that still needs another move tried.
            next = loop {
                let Some((_, untried)) = line.last_mut() else {
                    return Ok(outcome);
                };
                if outcome == Outcome::N {
                    if let Some(other) = untried.next() {
                        break other;
                    }
                }
                outcome = Outcome::win_if(outcome == Outcome::P);
                if let Some((solved, _)) = line.pop() {
                    self.known.insert(solved, Some(outcome));
                }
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
