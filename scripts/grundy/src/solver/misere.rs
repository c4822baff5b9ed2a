//! Games on heaps under misère play: by a theorem or by search, never from Grundy values.

use anyhow::{Result, ensure};
use common::subtraction::MisereTable;
use common::{Outcome, misere_bash, misere_nim};

use super::solved::Solver;
use super::whole::Whole;
use super::work::affordable;
use crate::rule::{Moves, Position, Positions, Rule, after};

/// Splitting so many stones reaches about 200,000 positions.
pub const MAX_SPLIT_STONES: u64 = 40;
const MAX_POSITIONS: u64 = 1_000_000;
const MAX_SEARCHED_MOVES: u64 = 30_000_000;

struct Misere<'a> {
    rule: &'a Rule,
    method: Method,
}

enum Method {
    Nim,
    /// Of one heap, as is the table.
    Bash(u64),
    Table(MisereTable),
    Search(Box<Whole>),
}

/// With `every_smaller`, `position` is one heap and all below it are wanted too.
pub fn solve<'a>(
    rule: &'a Rule,
    position: &[u64],
    every_smaller: bool,
) -> Result<Box<dyn Solver + 'a>> {
    let method = match (&rule.moves, position) {
        (Moves::Nim, _) => Method::Nim,
        (Moves::Take(amounts), &[heap]) => match amounts.as_bash() {
            Some(most) => Method::Bash(most),
            None => Method::Table(MisereTable::new(affordable(amounts, heap)?, heap)?),
        },
        _ => {
            check_search_size(rule, position)?;
            let smaller = (0..position[0])
                .filter(|_| every_smaller)
                .map(|heap| vec![heap]);
            let mut whole = Whole::new();
            for start in smaller.chain([position.to_vec()]).map(canonical) {
                whole.solve(&start, |heaps, add| {
                    rule.successors(heaps)
                        .try_for_each(|to| add(&canonical(to)))
                })?;
            }
            Method::Search(Box::new(whole))
        }
    };
    Ok(Box::new(Misere { rule, method }))
}

fn check_search_size(rule: &Rule, position: &[u64]) -> Result<()> {
    const WHY: &str =
        "misère play of this game needs a search, since Grundy values do not decide it";
    let stones = position.iter().copied().fold(0, u64::saturating_add);
    if stones <= MAX_SPLIT_STONES {
        return Ok(());
    }
    ensure!(
        !rule.splits(),
        "{WHY}, and the limit is {MAX_SPLIT_STONES} stones in all"
    );
    let positions = position.iter().fold(1, |count: u64, &heap| {
        count.saturating_mul(heap.saturating_add(1))
    });
    let fits = positions <= MAX_POSITIONS
        && rule
            .successors(position)
            .nth((MAX_SEARCHED_MOVES / positions) as usize)
            .is_none();
    ensure!(
        fits,
        "{WHY}, and the limit is {MAX_POSITIONS} positions with {MAX_SEARCHED_MOVES} moves in all"
    );
    Ok(())
}

/// Neither the order of the heaps nor the empty ones matter.
fn canonical(mut heaps: Position) -> Position {
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    heaps
}

impl Solver for Misere<'_> {
    fn grundy(&self, _: &[u64]) -> Option<u64> {
        None
    }

    fn outcome(&self, heaps: &[u64]) -> Outcome {
        match &self.method {
            Method::Nim => misere_nim::outcome(heaps),
            Method::Bash(most) => misere_bash::outcome(heaps[0], *most),
            Method::Table(table) => table.outcome(heaps[0]),
            Method::Search(whole) => whole.outcome(&canonical(heaps.to_vec())),
        }
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64]) -> Positions<'a> {
        let alone = |left| vec![left];
        match &self.method {
            Method::Nim => {
                Box::new(misere_nim::winning_moves(heaps).map(|best| after(heaps, best)))
            }
            Method::Bash(most) => Box::new(misere_bash::winning_moves(heaps[0], *most).map(alone)),
            Method::Table(table) => Box::new(table.winning_moves(heaps[0]).map(alone)),
            Method::Search(_) => {
                let all = self.rule.successors(heaps);
                Box::new(all.filter(|to| self.outcome(to) == Outcome::P))
            }
        }
    }
}
