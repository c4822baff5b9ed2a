//! Puts one formula's claims to the solver, in turn.

use std::time::Instant;

use common::Play;
use itertools::Itertools;

use super::claims::{Claim, Claims, MOST_WEIGHT};
use super::smt::Unsupported;
use super::witness::{self, Choice};
use super::z3::Reply;
use super::{Prover, Verdict};
use crate::expression::{Binary, Term};
use crate::far::{self, Far};
use crate::guess::build::{all, with_number};
use crate::guess::{Goal, Source};
use crate::rule::cube;

/// One formula's claims, with what its proof has settled so far.
pub struct Attempt<'a, 'b> {
    pub prover: &'b mut Prover<'a>,
    pub claims: Claims<'b>,
    pub is_bounded: bool,
    /// Whether the domain is more than the openings, so that a failure in it may not matter.
    pub is_widened: bool,
}

fn unproved<T>(cause: impl ToString) -> Result<T, Verdict> {
    Err(Verdict::Unproved(cause.to_string()))
}

impl Attempt<'_, '_> {
    pub fn run(
        &mut self,
        values: Option<(&Term, bool)>,
        cases: &mut Option<Vec<(Term, Choice)>>,
    ) -> Result<(), Verdict> {
        let (rule, goal) = (self.claims.rule, self.claims.goal);
        if rule.clauses.iter().any(|it| !it.times.is_empty()) {
            return unproved("`times` cannot be encoded");
        }
        if rule.splits() && goal == Goal::Losing {
            return self.follow_from(values);
        }
        let positions = self.positions();
        let weights = self.weights(&positions);
        self.claims.weights = weights.clone().unwrap_or(vec![0; rule.width()]);
        let encoding = self.choose_encoding();
        let (mut choices, few) = (None, witness::all_moves(&self.claims));
        let has_reader = matches!(self.prover.z3, Ok(Some(_))) || self.prover.file.is_some();
        if goal == Goal::Losing || encoding.is_ok() && few.is_none() && has_reader {
            let rows = witness::rows(&self.claims, &positions);
            // Fixed moves are plainest as they are.
            let fixed = few.clone().filter(|it| it.len() <= 6);
            choices = Some(&rows)
                .filter(|it| !it.is_empty())
                .and_then(|it| witness::choices(&self.claims, it));
            let options = [fixed.as_ref(), choices.as_ref()].into_iter().flatten();
            *cases = options
                .filter(|_| goal == Goal::Losing && !rows.is_empty())
                .find_map(|it| witness::cases(&self.claims, &rows, it));
        }
        encoding?;

        // What is not proved may still be shown to fail, so the first doubt waits until the end.
        let mut doubt = None;
        let mut note = |result: Result<(), Verdict>| match result {
            Err(verdict @ (Verdict::Unproved(_) | Verdict::NoSolver)) => {
                doubt.get_or_insert(verdict);
                Ok(())
            }
            result => result,
        };
        note(self.test_the_solver())?;
        self.close_the_domain(&mut note)?;
        note(self.require(&self.claims.rule_has_values(), None))?;
        note(match weights {
            Some(_) => self.require(&self.claims.play_ends(), None),
            None => unproved("no weighted sum of the numbers shows that play ends"),
        })?;
        note(self.require(
            &self.claims.formula_has_a_value(),
            Some("it has no value, or a negative one"),
        ))?;
        let [keeps, misses] = match goal {
            Goal::Losing => [
                "it calls this a loss, and also a position that a move leaves",
                "it calls this a win, but no move leaves a position that it calls a loss",
            ],
            Goal::Values => [
                "a move keeps the value that it gives",
                "no move leaves one of the smaller values",
            ],
        };
        note(self.require(&self.claims.no_move_keeps(), Some(keeps)))?;
        if self.claims.play == Play::Misere {
            note(self.require(
                &self.claims.a_loss_has_a_move(),
                Some("it calls this a loss, but a player with no move has won"),
            ))?;
        }
        let is_complete = few.is_some();
        let by_witness = few.or(choices).map(|it| {
            self.require(
                &self.claims.some_move_reaches(Some(&it)),
                is_complete.then_some(misses),
            )
        });
        note(match by_witness {
            Some(result)
                if is_complete || result.is_ok() || !matches!(self.prover.z3, Ok(Some(_))) =>
            {
                result
            }
            tried => {
                self.prover
                    .scripts
                    .truncate(self.prover.scripts.len() - usize::from(tried.is_some()));
                self.require(&self.claims.some_move_reaches(None), Some(misses))
            }
        })?;
        match doubt {
            Some(_) if values.is_some() => self.follow_from(values),
            doubt => doubt.map_or(Ok(()), Err),
        }
    }

    /// The losses, from the values.
    fn follow_from(&mut self, values: Option<(&Term, bool)>) -> Result<(), Verdict> {
        let Some((values, is_bounded)) = values else {
            return unproved(if self.claims.play == Play::Misere {
                "misère play of several parts cannot be encoded"
            } else {
                "a game that splits is proved only by its values"
            });
        };
        let claim = self.claims.losses_are_the_zeros_of(values);
        self.claims.weights = Vec::new();
        self.is_bounded = is_bounded || self.claims.script(&claim, false).is_err();
        self.require(&self.claims.formula_has_a_value(), None)?;
        self.require(&claim, None)
    }

    /// Integers if they serve, and otherwise bit-vectors.
    fn choose_encoding(&mut self) -> Result<(), Verdict> {
        let claims = [self.claims.no_move_keeps(), self.claims.rule_has_values()];
        let encodes = |is_bounded| {
            claims
                .iter()
                .try_for_each(|it| self.claims.script(it, is_bounded).map(drop))
        };
        match (encodes(false), encodes(true)) {
            (Err(_), Err(Unsupported(what))) => unproved(format!("z3 cannot be given {what}")),
            (in_integers, _) => {
                self.is_bounded = in_integers.is_err();
                Ok(())
            }
        }
    }

    /// Small positions of the domain, and then far ones. Under misère play, only those with a move.
    fn positions(&self) -> Vec<Vec<u64>> {
        let (rule, play) = (self.claims.rule, self.claims.play);
        let (width, count) = (rule.width(), rule.parameters.len());
        let side = match count {
            0 => [self.prover.reach.clamp(120, super::MOST_REACH), 40, 10, 6][width - 1],
            _ => [60, 14, 6, 4][width - 1],
        };
        let parameters = rule
            .openings
            .first_parameters(width, [1, 9, 6, 3, 2][count]);
        let small = cube::by_sum(width, 0..=side).flat_map(|it| {
            parameters
                .iter()
                .map(move |more| [&it[..], &more.0].concat())
        });
        let mut far = Far::new(
            self.prover.rule,
            side,
            &[(self.claims.formula.clone(), self.claims.goal)],
        );
        let all = small.chain(std::iter::repeat_with(|| far.draw()).take(400));
        let has_move =
            |numbers: &Vec<u64>| play == Play::Normal || !self.some_moves(numbers).is_empty();
        all.filter(|it| rule.openings.admit(it) && has_move(it))
            .collect()
    }

    fn some_moves(&self, numbers: &[u64]) -> Vec<Vec<u64>> {
        let (position, parameters) = numbers.split_at(self.claims.rule.width());
        self.claims
            .rule
            .with(parameters)
            .map_or(Vec::new(), |it| it.some_moves(position, Play::Normal, 64).0)
    }

    /// The least weights that the moves of `positions` agree with. With a 0, a number may grow for ever.
    fn weights(&self, positions: &[Vec<u64>]) -> Option<Vec<i128>> {
        let width = self.claims.rule.width();
        let falls = |numbers: &Vec<u64>| {
            let parts = self.some_moves(numbers).concat();
            parts
                .chunks(width)
                .map(|part| {
                    part.iter()
                        .zip(numbers)
                        .map(|(&to, &from)| i128::from(from) - i128::from(to))
                        .collect_vec()
                })
                .collect_vec()
        };
        let falls = positions
            .iter()
            .step_by(positions.len() / 300 * 2 + 1)
            .flat_map(falls)
            .unique()
            .collect_vec();
        let all = itertools::repeat_n(0..=MOST_WEIGHT, width).multi_cartesian_product();
        let mut all = all.sorted_by_key(|it| (it.contains(&0), it.iter().sum::<i128>()));
        all.find(|weights| {
            falls.iter().all(|fall| {
                fall.iter()
                    .zip(weights)
                    .map(|(by, weight)| by * weight)
                    .sum::<i128>()
                    > 0
            })
        })
    }

    fn ask(&mut self, claim: &Claim) -> Result<Reply, Verdict> {
        let script = self
            .claims
            .script(claim, self.is_bounded)
            .or_else(|Unsupported(what)| unproved(format!("z3 cannot be given {what}")))?;
        let Prover {
            z3,
            budget,
            time_left,
            scripts,
            ..
        } = &mut *self.prover;
        scripts.push(script.clone());
        let z3 = match z3 {
            Ok(Some(z3)) => z3,
            Ok(None) => return Err(Verdict::NoSolver),
            Err(error) => return unproved(format!("{error:#}").lines().next().unwrap_or_default()),
        };
        if time_left.is_zero() {
            return unproved("z3 ran out of time");
        }
        let started = Instant::now();
        let reply = z3.ask(
            &script,
            &self.claims.names()[..self.claims.count()],
            // One hard claim must leave time for another way, or another formula.
            (*budget * 3 / 5).min(*time_left),
        );
        *time_left = time_left.saturating_sub(started.elapsed());
        match reply {
            Reply::Other(what) => unproved(format!("z3 {what}")),
            reply => Ok(reply),
        }
    }

    fn test_the_solver(&mut self) -> Result<(), Verdict> {
        match self.ask(&self.claims.there_is_no_position())? {
            Reply::Sat(_) => Ok(()),
            _ => unproved("z3 gave an answer that makes no sense"),
        }
    }

    /// The positions that a proof covers must be closed under moves. If the openings are not, it covers all.
    fn close_the_domain(
        &mut self,
        note: &mut impl FnMut(Result<(), Verdict>) -> Result<(), Verdict>,
    ) -> Result<(), Verdict> {
        let width = self.claims.rule.width();
        let narrows = |condition: &Term| (0..width).any(|name| condition.uses(name));
        let mut closed = self.require(&self.claims.moves_stay_inside(self.is_bounded), None);
        if closed.is_err() && self.claims.conditions.iter().any(narrows) {
            self.prover.scripts.pop();
            self.claims.conditions.retain(|it| !narrows(it));
            self.is_widened = true;
            closed = self.require(&self.claims.moves_stay_inside(self.is_bounded), None);
        }
        note(closed)
    }

    /// If its failure shows the formula to be false, `cause` says how.
    pub fn require(&mut self, claim: &Claim, cause: Option<&'static str>) -> Result<(), Verdict> {
        let Reply::Sat(mut values) = self.ask(claim)? else {
            return Ok(());
        };
        let Some(cause) = cause else {
            return unproved(format!(
                "z3 could not show that {}",
                claim.title.to_lowercase()
            ));
        };
        if self.is_widened {
            return unproved(
                "moves lead out of the positions that were asked about, to where it does not hold",
            );
        }
        if values.contains(&None) {
            let small = (0..values.len())
                .map(|it| with_number(Binary::AtMost, Term::Variable(it), u64::MAX));
            let reply = self.ask(&claim.with(all(small)));
            self.prover.scripts.pop();
            values = if let Reply::Sat(values) = reply? {
                values
            } else {
                values
            };
        }
        let Some(at) = values.into_iter().collect::<Option<Vec<u64>>>() else {
            return unproved("it fails, though only past 64 bits");
        };
        // Our own evaluator has the last word, wherever it can list the moves.
        let (rule, formula, goal) = (self.prover.rule, self.claims.formula, self.claims.goal);
        let source = if rule.play == Play::Normal {
            Source::Values
        } else {
            Source::Outcomes
        };
        let probe = rule
            .opens(&at)
            .then(|| far::probe(rule, far::case(at.clone()), 100_000).ok())
            .flatten();
        match probe.filter(|it| {
            !it.is_whole || it.refutes(formula, goal, source) || formula.evaluate(&at).is_err()
        }) {
            Some(probe) => Err(Verdict::Fails { probe, at, cause }),
            None => unproved("z3 gave an answer that makes no sense"),
        }
    }
}
