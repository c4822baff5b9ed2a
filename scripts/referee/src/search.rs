//! The plain search: a position wins if some move leaves one that loses.

use std::hash::Hash;

use rustc_hash::FxHashMap;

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
    memo: FxHashMap<P, Option<bool>>,
    misere: bool,
    /// Still true after a panic, which leaves the memo half written.
    searching: bool,
}

impl<P> Default for Search<P> {
    fn default() -> Self {
        Self {
            memo: FxHashMap::default(),
            misere: false,
            searching: false,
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
        let mut numbers = FxHashMap::<P, usize>::default();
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
        if self.searching || self.misere != misere || self.memo.len() > Self::MOST_KEPT {
            self.memo.clear();
            (self.misere, self.searching) = (misere, false);
        }
    }

    fn solve(&mut self, start: P, moves: &dyn Fn(&P) -> Vec<P>, misere: bool) -> bool {
        self.prepare(misere);
        if let Some(&Some(wins)) = self.memo.get(&start) {
            return wins;
        }
        self.searching = true;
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
        self.searching = false;
        wins
    }
}
