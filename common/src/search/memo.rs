//! Any impartial game, searched only as far as each question needs.

use std::hash::Hash;

use super::{Cycle, Engine};
use crate::{Move, Outcome, Play};

const SOLVED: &str = "a start was given";

/// A search that remembers every answer, so make one outside the loop over cases. A position must
/// therefore hold all that its moves depend on.
///
/// [`new`](Self::new) is for a move that leaves one position, and [`splitting`](Self::splitting)
/// for one that leaves several parts. All questions together cost O(positions + moves). Each fails
/// if a line of play that it tries returns to a position; what was solved by then is kept.
///
/// ```
/// use common::{search::Memo, Outcome, Play};
///
/// let take_a_square = |&heap: &u32| (1..=heap).map_while(move |n| heap.checked_sub(n * n));
/// let mut memo = Memo::new(Play::Normal, take_a_square);
/// assert_eq!(memo.outcome(95), Ok(Outcome::P));
/// assert_eq!(memo.grundy(4), Ok(2));
/// assert_eq!(memo.winning_moves(&11), Ok(vec![10, 7, 2]));
/// assert_eq!(memo.best_move(&96), Ok(Some(95)));
/// ```
#[derive(Clone, Debug)]
pub struct Memo<T, F, const SPLITS: bool = false> {
    play: Play,
    moves: F,
    outcomes: Engine<T, Outcome>,
    values: Engine<T, u64>,
    /// Under misère play the parts do not tell what their sum is worth.
    sums: Engine<Vec<T>, u64>,
}

impl<T: Clone + Eq + Hash, F, const SPLITS: bool> Memo<T, F, SPLITS> {
    fn knowing_nothing(play: Play, moves: F) -> Self {
        let (outcomes, values, sums) = (Engine::new(), Engine::new(), Engine::new());
        Self {
            play,
            moves,
            outcomes,
            values,
            sums,
        }
    }
}

impl<T: Clone + Eq + Hash, I: IntoIterator<Item = T>, F: FnMut(&T) -> I> Memo<T, F> {
    /// `moves` gives the positions that one move leaves.
    pub fn new(play: Play, moves: F) -> Self {
        Self::knowing_nothing(play, moves)
    }

    /// Who wins. It tries moves in the order given, and stops at the first that wins.
    pub fn outcome(&mut self, position: T) -> Result<Outcome, Cycle<T>> {
        let found = self
            .outcomes
            .find_winner([position], (self.play, false), &mut self.moves);
        Ok(found?.expect(SOLVED))
    }

    /// The Grundy value, which is 0 at just the losses. Under misère play a position with no move
    /// has the value 1, and values do not xor.
    pub fn grundy(&mut self, position: T) -> Result<u64, Cycle<T>> {
        let moves = |from: &T| (self.moves)(from).into_iter().map(|to| [to]);
        Ok(self
            .values
            .find_value([position], self.play, moves)?
            .expect(SOLVED))
    }

    /// What each winning move leaves.
    pub fn winning_moves(&mut self, position: &T) -> Result<Vec<T>, Cycle<T>> {
        self.wins(position).collect()
    }

    /// The first of [`winning_moves`](Self::winning_moves), found without trying the rest.
    pub fn winning_move(&mut self, position: &T) -> Result<Option<T>, Cycle<T>> {
        self.wins(position).next().transpose()
    }

    /// The move to make: one that wins, or else any. `None` if there is no move.
    pub fn best_move(&mut self, position: &T) -> Result<Option<T>, Cycle<T>> {
        let winning = self.winning_move(position)?;
        Ok(winning.or_else(|| (self.moves)(position).into_iter().next()))
    }

    fn wins<'a>(&'a mut self, position: &T) -> impl Iterator<Item = Result<T, Cycle<T>>> + 'a
    where
        I::IntoIter: 'a,
    {
        let all = (self.moves)(position).into_iter();
        all.filter_map(|to| {
            self.outcome(to.clone())
                .map(|it| (it == Outcome::P).then_some(to))
                .transpose()
        })
    }
}

impl<T, I, P, F> Memo<T, F, true>
where
    T: Clone + Ord + Hash,
    I: IntoIterator<Item = P>,
    P: IntoIterator<Item = T>,
    F: FnMut(&T) -> I,
{
    /// `moves` gives, for each move in one part, the independent parts that it leaves. A question
    /// is then about a list of parts. Under misère play each such list is a position of its own,
    /// so there are far more.
    ///
    /// ```
    /// use common::{search::Memo, Move, Outcome, Play};
    ///
    /// // Knock down one pin of a row.
    /// let knock = |&pins: &u32| (0..pins).map(move |left| [left, pins - 1 - left]);
    /// let mut memo = Memo::splitting(Play::Normal, knock);
    /// assert_eq!(memo.grundy(&[5, 2]), Ok(1));
    /// assert_eq!(memo.winning_moves(&[1]), Ok(vec![Move { index: 0, to: vec![0, 0] }]));
    /// assert_eq!(Memo::splitting(Play::Misere, knock).outcome(&[5, 2]), Ok(Outcome::P));
    /// ```
    pub fn splitting(play: Play, moves: F) -> Self {
        Self::knowing_nothing(play, moves)
    }

    /// Who wins with these parts.
    pub fn outcome(&mut self, parts: &[T]) -> Result<Outcome, Cycle<T>> {
        self.grundy(parts).map(Outcome::of_grundy)
    }

    /// The Grundy value of these parts together, which is 0 at just the losses.
    pub fn grundy(&mut self, parts: &[T]) -> Result<u64, Cycle<T>> {
        let mut total = 0;
        // Under misère play this only shows that play ends, and names a part if it does not.
        for part in parts {
            let value = self
                .values
                .find_value([part.clone()], Play::Normal, &mut self.moves);
            total ^= value?.expect(SOLVED);
        }
        if self.play == Play::Normal {
            return Ok(total);
        }
        let start = live_parts(parts.to_vec(), &mut self.moves);
        let moves = |sum: &Vec<T>| {
            let all = every_move(sum, &mut self.moves).into_iter();
            Vec::from_iter(all.map(|it| [live_parts(after(sum, it), &mut self.moves)]))
        };
        let value = self.sums.find_value([start], Play::Misere, moves);
        Ok(value.ok().flatten().expect("play in each part ends"))
    }

    /// Each winning move, as the index of a part and what is left of it.
    pub fn winning_moves(&mut self, parts: &[T]) -> Result<Vec<Move<Vec<T>>>, Cycle<T>> {
        let mut wins = Vec::new();
        for candidate in every_move(parts, &mut self.moves) {
            if self.grundy(&after(parts, candidate.clone()))? == 0 {
                wins.push(candidate);
            }
        }
        Ok(wins)
    }

    /// The move to make: one that wins, or else any. `None` if there is no move.
    pub fn best_move(&mut self, parts: &[T]) -> Result<Option<Move<Vec<T>>>, Cycle<T>> {
        let wins = self.winning_moves(parts)?.into_iter();
        Ok(wins.chain(every_move(parts, &mut self.moves)).next())
    }
}

fn every_move<T, I>(parts: &[T], moves: &mut impl FnMut(&T) -> I) -> Vec<Move<Vec<T>>>
where
    I: IntoIterator,
    I::Item: IntoIterator<Item = T>,
{
    let of_part = |(index, part)| {
        let left = moves(part).into_iter().map(Vec::from_iter);
        left.map(move |to| Move { index, to })
    };
    parts.iter().enumerate().flat_map(of_part).collect()
}

fn after<T: Clone>(parts: &[T], Move { index, to }: Move<Vec<T>>) -> Vec<T> {
    [&parts[..index], &to, &parts[index + 1..]].concat()
}

/// Neither the order of the parts nor those with no move matter.
fn live_parts<T: Ord, I: IntoIterator>(
    mut parts: Vec<T>,
    moves: &mut impl FnMut(&T) -> I,
) -> Vec<T> {
    parts.retain(|part| moves(part).into_iter().next().is_some());
    parts.sort_unstable();
    parts
}
