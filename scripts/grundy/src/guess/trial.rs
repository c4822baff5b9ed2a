//! Tests a guess by one move from positions that are too large to solve: what the formula says of a
//! position must follow from what it says of those that the moves leave.

use anyhow::Result;
use hdu_rules::{Case, Step};

use indicatif::ProgressBar;

use super::{Data, Goal, Guess, Source};
use crate::expression::Term;

/// A position with its moves.
pub struct Probe {
    pub at: Case,
    pub steps: Vec<Step>,
    /// Whether they are all of its moves.
    pub is_whole: bool,
    pub is_misere: bool,
}

/// A game that can be played far past its table.
pub trait Rules {
    /// The next position to start from, until enough have been tried.
    fn far_opening(&mut self) -> Option<Case>;

    /// `None` if its moves cannot be listed.
    fn probe(&mut self, at: Case) -> Result<Option<Probe>>;
}

/// A table, and a way to test a guess beyond it.
pub trait Subject {
    fn table(&self) -> (&Data, Source);

    fn test(&mut self, guess: &Guess) -> Result<Trial>;
}

/// How often to search, if a trial refutes what was found.
const SEARCHES: usize = 3;

/// A guess that has passed its trial.
pub fn guess(subject: &mut dyn Subject, progress: &ProgressBar) -> Result<(Guess, Trial)> {
    let (mut guess, mut probes) = (Guess::default(), Vec::<Probe>::new());
    for round in 0.. {
        if round < SEARCHES {
            progress.set_message(if round == 0 {
                "looking for a formula"
            } else {
                "that one failed; looking for another"
            });
            let (data, source) = subject.table();
            guess = Guess::search(data, source, &|term, goal| {
                probes.iter().any(|it| it.refutes(term, goal, source))
            });
        }
        if guess.claims().is_empty() {
            break;
        }
        progress.set_message("testing a formula");
        let mut trial = subject.test(&guess)?;
        let Some((goal, probe)) = trial.refuted.take() else {
            return Ok((guess, trial));
        };
        probes.extend(probe);
        guess.withdraw(goal);
    }
    Ok((guess, Trial::default()))
}

enum Verdict {
    Fails,
    /// With a best move, if it leaves a position.
    Holds(Option<usize>),
    /// No move led to a position of which the formula speaks.
    Silent,
}

#[derive(Default)]
pub struct Trial {
    /// How many positions had something to say.
    pub count: usize,
    /// The largest number and the longest list in one of them.
    pub largest: u128,
    pub longest: usize,
    /// What failed, and where, unless that has become a part of the table.
    pub refuted: Option<(Goal, Option<Probe>)>,
}

impl Trial {
    pub fn run(rules: &mut dyn Rules, claims: &[(Term, Goal)], source: Source) -> Result<Self> {
        let mut trial = Self::default();
        while let Some(opening) = rules.far_opening() {
            // A random position hardly ever loses, but a best move leaves one that does.
            let mut next = Some(opening);
            for _ in 0..2 {
                let Some(probe) = next.take().map(|it| rules.probe(it)).transpose()?.flatten()
                else {
                    break;
                };
                let mut has_spoken = false;
                for (formula, goal) in claims {
                    match probe.verdict(formula, *goal, source) {
                        Verdict::Fails => {
                            return Ok(Self {
                                refuted: Some((*goal, Some(probe))),
                                ..trial
                            });
                        }
                        Verdict::Holds(best) => {
                            has_spoken |= best.is_some();
                            next = best
                                .and_then(|it| probe.steps[it].leaves.as_ref()?.first().cloned());
                        }
                        Verdict::Silent => {}
                    }
                }
                for items in probe.at.iter().map(|it| it.items()).filter(|_| has_spoken) {
                    trial.largest = items
                        .iter()
                        .map(|it| it.unsigned_abs())
                        .fold(trial.largest, u128::max);
                    trial.longest = trial.longest.max(items.len());
                }
                trial.count += usize::from(has_spoken);
            }
        }
        Ok(trial)
    }
}

impl Probe {
    pub fn refutes(&self, formula: &Term, goal: Goal, source: Source) -> bool {
        matches!(self.verdict(formula, goal, source), Verdict::Fails)
    }

    fn verdict(&self, formula: &Term, goal: Goal, source: Source) -> Verdict {
        let are_values = goal == Goal::Values && source == Source::Values;
        // A Grundy value, or else the worth to the mover.
        let claim = |case: &Case| {
            let result = formula.fold(case).ok()?;
            Some(if goal == Goal::Losing {
                1 - 2 * i128::from(result != 0)
            } else {
                result
            })
        };
        let after = |step: &Step| {
            let mut parts = step.leaves.as_ref()?.iter().map(claim);
            let left = match parts.len() {
                _ if step.ends => 0,
                _ if are_values => return parts.try_fold(0, |all, it| Some(all ^ it?)),
                1 => parts.next()??,
                _ if self.is_misere => return None,
                // A lost part changes nothing, and of two won ones nothing can be said.
                _ => parts.try_fold(-1, |all, it| {
                    Some(it?)
                        .filter(|it| all < 0 || *it < 0)
                        .map(|it| it.max(all))
                })?,
            };
            i128::from(step.gain).checked_add(if step.again {
                left
            } else {
                left.checked_neg()?
            })
        };
        let Some(claimed) = claim(&self.at) else {
            return Verdict::Silent;
        };
        let results: Vec<(usize, i128)> = self
            .steps
            .iter()
            .map(after)
            .enumerate()
            .filter_map(|(at, it)| Some((at, it?)))
            .collect();
        let is_whole = self.is_whole && results.len() == self.steps.len();
        let best = results
            .iter()
            .max_by_key(|it| if are_values { -it.1 } else { it.1 });
        let holds = if are_values {
            let mut below: Vec<i128> = results
                .iter()
                .map(|it| it.1)
                .filter(|it| (0..claimed).contains(it))
                .collect();
            below.sort_unstable();
            below.dedup();
            results.iter().all(|it| it.1 != claimed)
                && (!is_whole || below.len() as i128 == claimed)
        } else {
            let stuck = match source {
                Source::Scores => 0,
                _ => 2 * i128::from(self.is_misere) - 1,
            };
            best.is_none_or(|it| it.1 <= claimed)
                && (!is_whole || best.map_or(stuck, |it| it.1) == claimed)
        };
        match best {
            _ if !holds => Verdict::Fails,
            None if !is_whole => Verdict::Silent,
            _ => Verdict::Holds(best.map(|it| it.0)),
        }
    }
}
