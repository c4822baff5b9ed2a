//! The plain search: a position wins if some move leaves one that loses.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// A memoised search without recursion, so a game may be as long as memory allows.
///
/// The memo is kept between cases, so a position must hold all that its moves depend on: a
/// case's limit on a take, and in a partisan game whose turn it is.
///
/// ```
/// let mut search = hdu_referee::Search::default();
/// let take_one_or_two = |&heap: &u64| (1..=heap.min(2)).map(|take| heap - take).collect();
/// assert!(!search.wins(300_000, take_one_or_two));
/// ```
pub struct Search<P> {
    /// `None` marks the positions on the current line of play.
    memo: HashMap<P, Option<bool>, BuildHasherDefault<Mixer>>,
    misere: bool,
}

impl<P> Default for Search<P> {
    fn default() -> Self {
        Self {
            memo: HashMap::default(),
            misere: false,
        }
    }
}

impl<P: Clone + Eq + Hash> Search<P> {
    /// Keeps the memo to about 100 MB; a position that owns a list takes far more room.
    const MOST_KEPT: usize = if std::mem::needs_drop::<P>() {
        500_000
    } else {
        5_000_000
    };

    /// Whether the player to move wins, when a player with no move loses.
    ///
    /// # Panics
    /// If play can return to a position.
    pub fn wins(&mut self, position: P, moves: impl Fn(&P) -> Vec<P>) -> bool {
        self.solve(position, &moves, false)
    }

    /// Whether the player to move wins, when the one who makes the last move loses.
    ///
    /// # Panics
    /// If play can return to a position.
    pub fn wins_misere(&mut self, position: P, moves: impl Fn(&P) -> Vec<P>) -> bool {
        self.solve(position, &moves, true)
    }

    /// Like [`wins`](Self::wins), for a game in which play can return to a position. Gives
    /// `None` if neither player can force a win. It visits all that `position` can reach.
    pub fn wins_with_cycles(&mut self, position: P, moves: impl Fn(&P) -> Vec<P>) -> Option<bool> {
        self.prepare(false);
        let mut numbers = HashMap::<P, usize, BuildHasherDefault<Mixer>>::default();
        numbers.insert(position.clone(), 0);
        let (mut found, mut parents) = (vec![position], vec![Vec::new()]);
        let (mut outcomes, mut open_moves) = (Vec::new(), Vec::new());
        while let Some(position) = found.get(outcomes.len()) {
            let known = self.memo.get(position).copied().flatten();
            let options = if known.is_some() {
                Vec::new()
            } else {
                moves(position)
            };
            open_moves.push(options.len());
            let outcome = known.or(options.is_empty().then_some(false));
            for next in options {
                let number = *numbers.entry(next).or_insert_with_key(|next| {
                    found.push(next.clone());
                    parents.push(Vec::new());
                    found.len() - 1
                });
                parents[number].push(outcomes.len());
            }
            outcomes.push(outcome);
        }
        // Work back from the positions that are decided.
        let mut decided: Vec<usize> = (0..found.len())
            .filter(|&at| outcomes[at].is_some())
            .collect();
        while let Some(number) = decided.pop() {
            self.memo.insert(found[number].clone(), outcomes[number]);
            let lost = outcomes[number] == Some(false);
            for &parent in &parents[number] {
                open_moves[parent] -= 1;
                if outcomes[parent].is_none() && (lost || open_moves[parent] == 0) {
                    outcomes[parent] = Some(lost);
                    decided.push(parent);
                }
            }
        }
        outcomes[0]
    }

    fn prepare(&mut self, misere: bool) {
        if self.misere != misere || self.memo.len() > Self::MOST_KEPT {
            self.memo.clear();
            self.misere = misere;
        }
    }

    fn solve(&mut self, start: P, moves: &dyn Fn(&P) -> Vec<P>, misere: bool) -> bool {
        self.prepare(misere);
        if let Some(&Some(wins)) = self.memo.get(&start) {
            return wins;
        }
        self.memo.insert(start.clone(), None);
        let mut line = vec![(moves(&start), start)];
        let mut wins = false;
        'line: while let Some((untried, position)) = line.last_mut() {
            // A position that is resumed still lists the move it was waiting for.
            wins = misere && untried.is_empty();
            while let Some(next) = untried.last() {
                match self.memo.get(next) {
                    Some(Some(true)) => drop(untried.pop()),
                    Some(Some(false)) => {
                        wins = true;
                        break;
                    }
                    Some(None) => panic!("the moves lead back to an earlier position"),
                    None => {
                        let next = next.clone();
                        self.memo.insert(next.clone(), None);
                        line.push((moves(&next), next));
                        continue 'line;
                    }
                }
            }
            self.memo.insert(position.clone(), Some(wins));
            line.pop();
        }
        wins
    }
}

/// The moves of a game in which a turn changes one part, such as one heap of several.
///
/// `moves` gives, for each move in a part, the parts that take its place. Results come part by
/// part, in that order. Each is sorted, so that the search meets it in one form only.
pub fn in_one_part<T, Moves>(parts: &[T], moves: impl Fn(T) -> Moves) -> Vec<Vec<T>>
where
    T: Copy + Ord,
    Moves: IntoIterator<Item: IntoIterator<Item = T>>,
{
    let mut positions = Vec::new();
    for (index, &part) in parts.iter().enumerate() {
        for replacement in moves(part) {
            let mut next = parts.to_vec();
            next.swap_remove(index);
            next.extend(replacement);
            next.sort_unstable();
            positions.push(next);
        }
    }
    positions
}

/// Whether heaps that only shrink can be searched in a moment.
pub fn small_enough(heaps: &[u64]) -> bool {
    let product = |product: u64, &heap: &u64| product.saturating_mul(heap.saturating_add(1));
    let positions = heaps.iter().fold(1, product);
    let moves = heaps
        .iter()
        .fold(0, |sum: u64, &heap| sum.saturating_add(heap));
    positions.saturating_mul(moves) <= 1_200_000
}

/// A multiplying hash. The search spends its time on look-ups, and its keys are not hostile.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_le_bytes(word));
        }
        if !rest.is_empty() {
            self.write_u64(
                rest.iter()
                    .fold(0, |word, &byte| word << 8 | u64::from(byte)),
            );
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
