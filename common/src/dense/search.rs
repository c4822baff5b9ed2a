//! A search of numbered positions in any order. It keeps no moves, can be stopped, and goes on
//! from what it has found.

use crate::search::Cycle;
use crate::{Outcome, Play};

// A label is a value, or one of these.
const UNSEEN: u32 = u32::MAX;
const WAITING: u32 = u32::MAX - 1;
const ON_THE_LINE: u32 = u32::MAX - 2;
/// The number of no position.
const NONE: u32 = u32::MAX;

/// A search in which a move may lead to any number, or leave several parts. It solves only
/// what play reaches, and takes 12 bytes for each number up to the largest met.
///
/// ```
/// use common::{dense::Search, search::Cycle, Play};
///
/// // Knock down one pin of a row.
/// let mut search = Search::new(Play::Normal);
/// let solved: Result<(), Cycle<_>> = search.solve(5, |pins, moves| {
///     (0..pins).for_each(|left| moves.add([left, pins - 1 - left]));
///     Ok(())
/// });
/// assert!(solved.is_ok());
/// assert_eq!((search.grundy(5), search.grundy(6)), (Some(1), None));
/// ```
#[derive(Clone, Debug)]
pub struct Search(Moves);

/// Takes the moves of one position, in [`Search::solve`].
#[derive(Clone, Debug)]
pub struct Moves {
    play: Play,
    labels: Vec<u32>,
    unsolved: Stack,
    /// Holds `round` at each value that a move of this position has.
    reached: Vec<u64>,
    round: u64,
    any: bool,
    returns_to: Option<u32>,
}

impl Search {
    /// A search that has solved nothing yet.
    pub fn new(play: Play) -> Self {
        Self(Moves {
            play,
            labels: Vec::new(),
            unsolved: Stack {
                links: Vec::new(),
                top: NONE,
            },
            reached: Vec::new(),
            round: 0,
            any: false,
            returns_to: None,
        })
    }

    /// Solves `start` and all that play can reach from it. `list` must [add](Moves::add) each
    /// move of a position, and is called at most twice for each. O(positions + moves).
    ///
    /// # Errors
    /// The first error of `list`, or a cycle with all its positions in the order of play.
    /// What was solved by then is kept.
    pub fn solve<E: From<Cycle<Vec<u32>>>>(
        &mut self,
        start: u32,
        mut list: impl FnMut(u32, &mut Moves) -> Result<(), E>,
    ) -> Result<(), E> {
        let state = &mut self.0;
        state.abandon();
        state.value_or_wait(start);
        while state.unsolved.top != NONE {
            let position = state.unsolved.top;
            state.labels[position as usize] = ON_THE_LINE;
            (state.round, state.any) = (state.round + 1, false);
            list(position, state)?;
            if let Some(first) = state.returns_to {
                return Err(state.cycle_from(first).into());
            }
            // Otherwise it waits under its unsolved successors, and is listed again after them.
            if state.unsolved.top == position {
                state.labels[position as usize] = state.value();
                state.unsolved.remove(position);
            }
        }
        Ok(())
    }

    /// The Grundy value, if `position` is solved and play is normal. O(1).
    pub fn grundy(&self, position: u32) -> Option<u64> {
        self.label(position).filter(|_| self.0.play == Play::Normal)
    }

    /// Who wins, if `position` is solved. O(1).
    pub fn outcome(&self, position: u32) -> Option<Outcome> {
        self.label(position).map(Outcome::of_grundy)
    }

    fn label(&self, position: u32) -> Option<u64> {
        let label = *self.0.labels.get(position as usize)?;
        (label < ON_THE_LINE).then_some(label.into())
    }
}

impl Moves {
    /// Adds a move, as the independent parts that it leaves.
    ///
    /// # Panics
    /// If play is misère and there is not exactly one part: number whole sums instead.
    #[inline]
    pub fn add(&mut self, parts: impl IntoIterator<Item = u32>) {
        let (mut total, mut count) = (0, 0);
        for part in parts {
            total ^= self.value_or_wait(part) as usize;
            count += 1;
        }
        assert!(
            count == 1 || self.play == Play::Normal,
            "a misère move must leave one position"
        );
        if total >= self.reached.len() {
            self.reached.resize(total + 1, 0);
        }
        self.reached[total] = self.round;
        self.any = true;
    }

    /// An unsolved position counts as 0, in a round whose result is not used.
    #[inline]
    fn value_or_wait(&mut self, position: u32) -> u32 {
        match self.labels.get(position as usize) {
            Some(&value) if value < ON_THE_LINE => value,
            _ => {
                self.wait_for(position);
                0
            }
        }
    }

    #[cold]
    fn wait_for(&mut self, position: u32) {
        let index = position as usize;
        if index >= self.labels.len() {
            self.labels.resize(index + 1, UNSEEN);
        }
        match self.labels[index] {
            ON_THE_LINE => {
                self.returns_to.get_or_insert(position);
                return;
            }
            WAITING => self.unsolved.remove(position),
            _ => self.labels[index] = WAITING,
        }
        self.unsolved.push(position);
    }

    /// The mex. With 1 at the end of misère play, it is 0 at just the P-positions there too.
    fn value(&self) -> u32 {
        if !self.any && self.play == Play::Misere {
            return 1;
        }
        let reached = self.reached.iter();
        reached.take_while(|&&round| round == self.round).count() as u32
    }

    fn cycle_from(&self, first: u32) -> Cycle<Vec<u32>> {
        let above =
            |&at: &u32| Some(self.unsolved.links[at as usize].above).filter(|&it| it != NONE);
        let upwards = std::iter::successors(Some(first), above);
        let line = upwards.filter(|&at| self.labels[at as usize] == ON_THE_LINE);
        Cycle {
            position: line.collect(),
        }
    }

    /// Forgets what an error left unfinished.
    fn abandon(&mut self) {
        self.returns_to = None;
        while self.unsolved.top != NONE {
            self.labels[self.unsolved.top as usize] = UNSEEN;
            self.unsolved.remove(self.unsolved.top);
        }
    }
}

/// Linked, so that a position can move to the top, and is never on it twice.
#[derive(Clone, Debug)]
struct Stack {
    links: Vec<Link>,
    top: u32,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    below: u32,
    above: u32,
}

impl Stack {
    fn push(&mut self, position: u32) {
        let (below, above) = (std::mem::replace(&mut self.top, position), NONE);
        let (index, link) = (position as usize, Link { below, above });
        if index >= self.links.len() {
            self.links.resize(index + 1, link);
        }
        self.links[index] = link;
        if below != NONE {
            self.links[below as usize].above = position;
        }
    }

    fn remove(&mut self, position: u32) {
        let Link { below, above } = self.links[position as usize];
        if below != NONE {
            self.links[below as usize].above = above;
        }
        match above {
            NONE => self.top = below,
            _ => self.links[above as usize].below = below,
        }
    }
}
