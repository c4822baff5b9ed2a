//! Looks for a proved period.

use anyhow::{Result, ensure};
use common::{Proof, octal, subtraction};

use super::solved::{self, Solver};
use super::work::Meter;
use crate::rule::{Amounts, Moves};

/// Without a limit from the user, a search ends at so many values or reports: a few seconds.
const DEFAULT_VALUES: u64 = 10_000_000;
const DEFAULT_REPORTS: u64 = 256;
const MAX_AMOUNTS: usize = 10_000;

pub enum Search {
    Proved {
        solver: Box<dyn Solver>,
        reason: String,
    },
    NotFound {
        values: u64,
        reason: String,
        computed: Computed,
    },
}

/// The values of a failed search, for a table to go on from.
pub enum Computed {
    Nothing,
    Take(subtraction::Sequence),
    /// With the number of values at each report of progress.
    Octal(Box<octal::Sequence>, Vec<u64>),
}

/// `limit` is the user's; `wanted` trims the default one to what the caller has use for.
pub fn search(moves: &Moves, limit: Option<u64>, wanted: u64) -> Result<Search> {
    if let Moves::Written(written, _) = moves
        && let Some(amounts) = written.amounts()
    {
        return search(&Moves::Take(amounts), limit, wanted);
    }
    let budget = limit.unwrap_or(DEFAULT_VALUES.min(wanted));
    ensure!(
        budget <= octal::MAX_HEAP,
        "--limit goes up to {}",
        octal::MAX_HEAP
    );
    let mut meter = Meter::new(budget);
    let cap = limit.map_or(DEFAULT_REPORTS, |_| u64::MAX);
    let mut reports = Vec::new();
    let progress = |done| {
        reports.push(done);
        meter.until(done, cap)
    };
    let not_found = |values, computed| Search::NotFound {
        computed,
        values,
        reason: format!(
            "The first {values} values prove no period. A larger --limit looks further."
        ),
    };
    let no_proof = |reason: &str| {
        Ok(Search::NotFound {
            computed: Computed::Nothing,
            values: 0,
            reason: reason.to_owned(),
        })
    };
    match moves {
        Moves::Take(amounts) => {
            let Some(window) = amounts.largest() else {
                let remark = if matches!(amounts, Amounts::PowersOfTwo) {
                    " Here another argument gives n % 3: no power of 2 is a multiple of 3."
                } else {
                    ""
                };
                return no_proof(&format!(
                    "The set is infinite, so no finite run of values can prove a period.{remark}"
                ));
            };
            if amounts.as_bash().is_some() && (1000..u64::MAX).contains(&window) {
                let (solver, round) = (solved::bash(window), window + 1);
                let reason =
                    format!("This is Bash's game: a heap's value is its remainder by {round}.");
                return Ok(Search::Proved { solver, reason });
            }
            if amounts.up_to(window).nth(MAX_AMOUNTS).is_some() {
                return no_proof(&format!(
                    "A period is sought only for up to {MAX_AMOUNTS} amounts."
                ));
            }
            let mut sequence = subtraction::Sequence::new(amounts.up_to(window))?;
            Ok(match sequence.prove_period(budget, progress)? {
                Proof::NotFound { values } => not_found(values, Computed::Take(sequence)),
                Proof::Proved(game) => {
                    let (first, period) = (game.preperiod(), game.period());
                    let again = first + period;
                    let reason = format!(
                        "A value depends only on the {window} before it, and the {window} values from heap {first}\ncome again from heap {again}, so all that follows repeats too."
                    );
                    let solver = solved::heaps(game, Some((first, period)));
                    Search::Proved { solver, reason }
                }
            })
        }
        Moves::Octal(game) => {
            let mut sequence = Box::new(octal::Sequence::new(game));
            Ok(match sequence.prove_period(budget, progress)? {
                Proof::NotFound { values } => not_found(values, Computed::Octal(sequence, reports)),
                Proof::Proved(periodic) => {
                    let (first, period) = (periodic.preperiod(), periodic.period());
                    let (start, take) = (first.max(1), game.digits().len() - 1);
                    let reason = format!(
                        "The repetition holds through the first 2 * {start} + 2 * {period} + {take} = {} heaps, and a move takes\nat most {take}. Past that, every split has a part that can be shortened by one period\nwithout changing its value, so by induction it holds for ever (Guy and Smith).",
                        periodic.values_to_prove()
                    );
                    let solver = solved::heaps(periodic, Some((first, period)));
                    Search::Proved { solver, reason }
                }
            })
        }
        Moves::Nim => no_proof("A Nim heap's value is its size, so the values never repeat."),
        Moves::Lasker => no_proof(
            "A heap's value is its size, except that 4j + 3 and 4j + 4 swap, so the values never repeat.",
        ),
        Moves::Written(..) => no_proof(
            "Of rules that are written out, only one that takes fixed amounts has a proof of a period. `grundy guess` looks for a pattern.",
        ),
        _ => no_proof(
            "This is not an octal game, so Guy and Smith's proof does not apply. No period is known.",
        ),
    }
}
