//! Proved periods of subtraction games.

use std::collections::HashSet;
use std::hash::BuildHasherDefault;
use std::ops::ControlFlow;

use super::error::{Error, MAX_HEAP};
use super::moves::successors;
use super::sequence::Sequence;
use crate::hash::Scramble;
use crate::heap_game::{inherent_methods, HeapGame};
use crate::period::{proof_methods, Repeat, RollingHash};
use crate::{Move, Proof};

/// Values are computed so many at a time, and one window of each batch is remembered.
const BATCH: usize = 256;

/// About how many moves are looked at between two reports of progress.
const WORK_PER_REPORT: usize = 1 << 24;

/// Looks for a period that the first `budget` values prove, and stops within 512 values of the proof.
///
/// A value depends only on the window before it that is as long as the largest move, so
/// once such a window repeats, everything does. It takes O(moves) for each of
/// preperiod + period + largest move heaps. Every few milliseconds `progress` is told how
/// many values are known; if it breaks, the result is [`Proof::NotFound`].
/// See [`Periodic`] for an example.
///
/// # Errors
/// If a move is 0, or `budget` is above [`MAX_HEAP`].
pub fn prove_period(
    moves: impl IntoIterator<Item = u64>,
    budget: u64,
    progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Proof<Periodic>, Error> {
    Sequence::up_to(moves, budget)?.prove_period(budget, progress)
}

impl Sequence {
    /// Like [`prove_period`], errors included, but keeps the values unless a proof takes them.
    pub fn prove_period(
        &mut self,
        budget: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Proof<Periodic>, Error> {
        if budget > MAX_HEAP {
            return Err(Error::TooLarge);
        }
        if self.window >= budget {
            return Ok(Proof::NotFound { values: budget });
        }
        let window = self.window as usize;
        let mut watch = Watch::new(window);
        let (mut count, mut work) = (0, 0);
        while (count as u64) < budget {
            count = (count + BATCH).min(budget as usize);
            // `extend_to` alone would reallocate for every batch.
            self.values.reserve(2 * BATCH);
            self.extend_to(count);
            let values = &self.values[..count];
            if watch.sees_repeat(values) || count as u64 == budget {
                if let Some(repeat) = Repeat::find(values, window) {
                    let mut values = self.take_values();
                    values.truncate(repeat.end());
                    values.shrink_to_fit();
                    return Ok(Proof::Proved(Periodic {
                        moves: self.moves.clone(),
                        values,
                        repeat,
                        values_to_prove: (repeat.end() + window) as u64,
                    }));
                }
            }
            // A value of 64 or more is found by a slower loop over the moves.
            let weight = if values[count - 1] < 64 { 1 } else { 8 };
            work += (self.moves.len() + 16) * weight;
            if work >= WORK_PER_REPORT / BATCH {
                work = 0;
                if progress(count as u64).is_break() {
                    break;
                }
            }
        }
        Ok(Proof::NotFound {
            values: count as u64,
        })
    }
}

/// Says cheaply when a search for a repeat is worth making.
struct Watch {
    window: usize,
    hash: RollingHash,
    hashed: usize,
    landmarks: HashSet<u64, BuildHasherDefault<Scramble>>,
}

impl Watch {
    fn new(window: usize) -> Self {
        Self {
            window,
            hash: RollingHash::new((0..window).map(|_| 0)),
            hashed: 0,
            landmarks: HashSet::default(),
        }
    }

    /// Whether a window that ends among the new `values` hashes like one that ended a batch.
    fn sees_repeat(&mut self, values: &[u32]) -> bool {
        let mut seen = false;
        for at in self.hashed..values.len() {
            let leaving = at.checked_sub(self.window).map_or(0, |old| values[old]);
            self.hash.roll(values[at].into(), leaving.into());
            seen |= self.landmarks.contains(&self.hash.value);
        }
        self.hashed = values.len();
        if values.len() >= self.window {
            self.landmarks.insert(self.hash.value);
        }
        seen
    }
}

/// A subtraction game whose period is proved, and so is solved for every heap.
///
/// ```
/// use common::{subtraction, Move, Outcome};
/// use std::ops::ControlFlow::Continue;
///
/// let proof = subtraction::prove_period([2, 4, 7], 1000, |_| Continue(()));
/// let game = proof.unwrap().proved().unwrap();
/// assert_eq!((game.preperiod(), game.period(), game.values_to_prove()), (8, 3, 18));
///
/// let heap = 10_u64.pow(18);
/// assert_eq!((game.grundy(heap), game.outcome(&[heap])), (2, Outcome::N));
/// assert_eq!(game.winning_moves(&[heap]).next(), Some(Move { index: 0, to: heap - 4 }));
/// ```
#[derive(Clone, Debug)]
pub struct Periodic {
    moves: Vec<usize>,
    values: Vec<u32>,
    repeat: Repeat,
    values_to_prove: u64,
}

impl Periodic {
    /// Every winning move: [`HeapGame::winning_moves`].
    pub fn winning_moves<'a>(&'a self, heaps: &'a [u64]) -> impl Iterator<Item = Move> + 'a {
        HeapGame::winning_moves(self, heaps)
    }
}

impl HeapGame for Periodic {
    type Left = u64;

    fn grundy(&self, heap: u64) -> u64 {
        self.values[self.repeat.reduce(heap)].into()
    }

    /// By the amount taken. O(moves).
    fn moves_to(&self, heap: u64, wanted: u64) -> impl Iterator<Item = u64> + '_ {
        successors(&self.moves, heap).filter(move |&left| self.grundy(left) == wanted)
    }
}

inherent_methods!(Periodic);
proof_methods!(Periodic);
