//! Settles the positions that lead to a cycle, backwards from those that are solved.

use std::collections::VecDeque;

use anyhow::{Result, bail, ensure};
use rustc_hash::FxHashMap;

use super::positions::State;
use super::{Game, Position};

impl Game {
    /// A position is won by one winning move, and lost once every move loses. The rest are drawn.
    pub(super) fn settle(&mut self, looping: &[Position]) -> Result<()> {
        let mut moves_into: FxHashMap<Position, Vec<(Position, bool)>> = FxHashMap::default();
        let mut not_losing: FxHashMap<Position, usize> = FxHashMap::default();
        let mut results: VecDeque<(Position, i64)> = VecDeque::new();
        for &from in looping {
            let cause = "play can come back here, so a game for points has no score";
            ensure!(
                !self.scores(),
                self.file.mistake_at(None, self.positions.key(from), cause)
            );
            for edges in self.edges[&from].split_inclusive(|it| !it.has_more) {
                *not_losing.entry(from).or_default() += 1;
                if edges
                    .iter()
                    .all(|it| self.positions.states[it.to as usize] == State::Solved)
                {
                    results.push_back((from, self.after(from, edges)?.0));
                } else if edges[0].is_part {
                    bail!(self.no_parts(from));
                } else {
                    moves_into
                        .entry(edges[0].to)
                        .or_default()
                        .push((from, edges[0].again));
                }
            }
        }
        while let Some((at, worth)) = results.pop_front() {
            let left = not_losing.entry(at).or_default();
            *left -= usize::from(worth < 0);
            if self.positions.states[at as usize] == State::Looping && (worth > 0 || *left == 0) {
                self.decide(at, worth, None);
                let before = moves_into.remove(&at).into_iter().flatten();
                results
                    .extend(before.map(|(from, again)| (from, if again { worth } else { -worth })));
            }
        }
        for &at in looping {
            self.edges.remove(&at);
            if self.positions.states[at as usize] == State::Looping {
                self.decide(at, 0, None);
            }
        }
        Ok(())
    }
}
