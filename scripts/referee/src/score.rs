//! The plain search for games that are played for points.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Like [`Search`](crate::Search), for a game in which each player wants the greatest lead.
///
/// ```
/// // Take the first or the last card, and score it.
/// let cards = [3, 9, 1, 2];
/// let ends = |&(from, to): &(usize, usize)| match from < to {
///     true => vec![(cards[from], (from + 1, to)), (cards[to - 1], (from, to - 1))],
///     false => Vec::new(),
/// };
/// assert_eq!(hdu_referee::Scores::default().margin((0, 4), ends), (9 + 2) - (3 + 1));
/// ```
pub struct Scores<P>(FxHashMap<P, i64>);

impl<P> Default for Scores<P> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<P: Clone + Eq + Hash> Scores<P> {
    /// The mover's points less the other's, when play ends for want of a move.
    ///
    /// A move is its points and the position that it leaves. For an extra turn, leave one in
    /// which the other player can only pass, for 0.
    ///
    /// # Panics
    /// If play can return to a position.
    pub fn margin(&mut self, position: P, moves: impl Fn(&P) -> Vec<(i64, P)>) -> i64 {
        let mut entered = rustc_hash::FxHashSet::default();
        let mut pending = vec![position.clone()];
        while let Some(current) = pending.pop() {
            if self.0.contains_key(&current) {
                continue;
            }
            let options = moves(&current);
            let margins = options
                .iter()
                .map(|(points, next)| Some(points - self.0.get(next)?));
            if let Some(margins) = margins.collect::<Option<Vec<i64>>>() {
                self.0
                    .insert(current, margins.into_iter().max().unwrap_or(0));
            } else {
                assert!(
                    entered.insert(current.clone()),
                    "the moves lead back to an earlier position"
                );
                pending.push(current);
                pending.extend(options.into_iter().map(|(_, next)| next));
            }
        }
        self.0[&position]
    }
}
