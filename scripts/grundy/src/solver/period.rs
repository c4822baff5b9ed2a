//! Looks for a proved period.

use anyhow::{Result, ensure};
use common::{Proof, octal, subtraction};

use super::heaps::Values;
use super::work::Meter;
use crate::rule::{Amounts, Moves};

/// Without a limit from the user, a search ends at so many values or reports: a few seconds.
const DEFAULT_VALUES: u64 = 10_000_000;
const DEFAULT_REPORTS: u64 = 256;
const MAX_AMOUNTS: usize = 10_000;

pub enum Search {
    Proved { values: Values, reason: String },
    NotFound { values: u64, reason: String },
}

/// `limit` is the user's; `wanted` trims the default one to what the caller has use for.
pub fn search(moves: &Moves, limit: Option<u64>, wanted: u64) -> Result<Search> {
    let budget = limit.unwrap_or(DEFAULT_VALUES.min(wanted));
    ensure!(
        budget <= octal::MAX_HEAP,
        "--limit goes up to {}",
        octal::MAX_HEAP
    );
    let (mut meter, cap) = (
        Meter::new(budget),
        limit.map_or(DEFAULT_REPORTS, |_| u64::MAX),
    );
    let progress = |done| meter.until(done, cap);
    let not_found = |values| Search::NotFound {
        values,
        reason: format!(
            "The first {values} values prove no period. A larger --limit looks further."
        ),
    };
    let no_proof = |reason: &str| {
        Ok(Search::NotFound {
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
            if let Some(most) = amounts
                .as_bash()
                .filter(|most| (1000..u64::MAX).contains(most))
            {
                let reason = format!(
                    "This is Bash's game: a heap's value is its remainder by {}.",
                    most + 1
                );
                return Ok(Search::Proved {
                    values: Values::Bash(most),
                    reason,
                });
            }
            if amounts.up_to(window).nth(MAX_AMOUNTS).is_some() {
                return no_proof(&format!(
                    "A period is sought only for up to {MAX_AMOUNTS} amounts."
                ));
            }
            Ok(
                match subtraction::prove_period(amounts.up_to(window), budget, progress)? {
                    Proof::NotFound { values } => not_found(values),
                    Proof::Proved(game) => {
                        let (first, again) = (game.preperiod(), game.preperiod() + game.period());
                        let reason = format!(
                            "A value depends only on the {window} before it, and the {window} values from heap {first}\ncome again from heap {again}, so all that follows repeats too."
                        );
                        Search::Proved {
                            values: Values::TakePeriodic(game),
                            reason,
                        }
                    }
                },
            )
        }
        Moves::Octal(game) => Ok(match octal::prove_period(game, budget, progress)? {
            Proof::NotFound { values } => not_found(values),
            Proof::Proved(periodic) => {
                let (start, period, take) = (
                    periodic.preperiod().max(1),
                    periodic.period(),
                    game.digits().len() - 1,
                );
                let reason = format!(
                    "The repetition holds through the first 2 * {start} + 2 * {period} + {take} = {} heaps, and a move takes\nat most {take}. Past that, every split has a part that can be shortened by one period\nwithout changing its value, so by induction it holds for ever (Guy and Smith).",
                    periodic.values_to_prove()
                );
                Search::Proved {
                    values: Values::OctalPeriodic(periodic),
                    reason,
                }
            }
        }),
        Moves::Nim => no_proof("A Nim heap's value is its size, so the values never repeat."),
        _ => no_proof(
            "This is not an octal game, so Guy and Smith's proof does not apply. No period is known.",
        ),
    }
}
