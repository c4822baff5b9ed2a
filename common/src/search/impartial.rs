//! The engine's two questions about an impartial game.

use std::hash::Hash;

use super::{Cycle, Engine, Step};
use crate::mex::Mex;
use crate::{Outcome, Play};

impl<T: Clone + Eq + Hash> Engine<T, Outcome> {
    /// Who wins the last of `starts`. Unless it `tries_all`, it stops at a winning move.
    #[inline]
    pub(super) fn find_winner<I: IntoIterator<Item = T>>(
        &mut self,
        starts: impl IntoIterator<Item = T>,
        (play, tries_all): (Play, bool),
        mut moves: impl FnMut(&T) -> I,
    ) -> Result<Option<Outcome>, Cycle<T>> {
        let open = |position: &T| (moves(position).into_iter(), false);
        self.solve(starts, open, |_, (untried, wins), left| {
            *wins |= left == Some(Outcome::P);
            let next = (tries_all || !*wins).then(|| untried.next()).flatten();
            let is_stuck = left.is_none();
            let outcome = Outcome::win_if(*wins || is_stuck && play == Play::Misere);
            Ok(next.map_or(Step::Solved(outcome), Step::Try))
        })
    }
}

impl<T: Clone + Eq + Hash> Engine<T, u64> {
    /// The Grundy value of the last of `starts`, where a move is the parts that it leaves.
    #[inline]
    pub(crate) fn find_value<I: IntoIterator<Item = P>, P: IntoIterator<Item = T>>(
        &mut self,
        starts: impl IntoIterator<Item = T>,
        play: Play,
        mut moves: impl FnMut(&T) -> I,
    ) -> Result<Option<u64>, Cycle<T>> {
        let open = |position: &T| {
            (
                moves(position).into_iter(),
                None::<(P::IntoIter, u64)>,
                Mex::default(),
            )
        };
        self.solve(starts, open, |_, (untried, current, reached), mut left| {
            loop {
                if let Some((parts, total)) = current {
                    *total ^= left.take().unwrap_or(0);
                    match parts.next() {
                        Some(part) => return Ok(Step::Try(part)),
                        None => reached.add(*total),
                    }
                }
                match untried.next() {
                    Some(parts) => *current = Some((parts.into_iter(), 0)),
                    None if current.is_none() && play == Play::Misere => {
                        return Ok(Step::Solved(1))
                    }
                    None => return Ok(Step::Solved(reached.least_absent())),
                }
            }
        })
    }
}
