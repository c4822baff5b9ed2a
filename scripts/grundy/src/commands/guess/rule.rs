//! What `guess` learns from a named or one-line rule.

use std::ops::ControlFlow::Continue;

use anyhow::{Result, ensure};
use common::Play;
use indicatif::ProgressBar;
use itertools::Itertools;

use super::report::{Proof, Report};
use super::{Arguments, MAX_POSITIONS};
use crate::commands::default_upto;
use crate::commands::tables::covered;
use crate::expression::{Binary, Term};
use crate::far::Far;
use crate::guess::build::with_number;
use crate::guess::trial::{self, Subject, Trial};
use crate::guess::{self, Data, Goal, Guess, MAX_ARITY, Source};
use crate::proof::{MOST_REACH, Prover, Verdict, WinningMove};
use crate::rule::{Moves, Rule, cube};
use crate::solver::period::{self, Search};
use crate::solver::{Size, Solver};

/// For one to four names. A written rule stops sooner if its budget of moves runs out.
const DEFAULT_UPTO: [u64; 4] = [1_000_000, 600, 60, 20];
/// How far a table may go to pass a number in its rule.
const FARTHEST_UPTO: [u64; 4] = [1_200_000, 1100, 105, 32];
/// For one name and one to three parameters, and then for more names.
const UPTO_WITH_PARAMETERS: [u64; 5] = [1200, 300, 120, 48, 16];
/// A built-in rule has no such budget, and a heap may have as many moves as stones.
const BUILT_IN_UPTO: u64 = 30_000;
/// For a game that cannot be tested past its table.
const MIN_UNTESTED: usize = 100;

struct RuleSubject<'a> {
    rule: &'a Rule,
    data: Data,
    source: Source,
    upto: u64,
    prover: Prover<'a>,
    /// Of the last claims that were tested.
    proofs: Vec<Proof>,
    winning_move: Option<WinningMove>,
}

impl<'a> RuleSubject<'a> {
    fn new(
        rule: &'a Rule,
        data: Data,
        source: Source,
        upto: u64,
        arguments: &'a Arguments,
    ) -> Self {
        Self {
            rule,
            data,
            source,
            upto,
            prover: Prover::new(
                rule,
                0,
                upto,
                arguments.game.seconds,
                arguments.smt.as_deref(),
            ),
            proofs: Vec::new(),
            winning_move: None,
        }
    }

    /// The values go first, since the losses of a game that splits follow only from them. Otherwise
    /// the losses, which matter more, have first call on the time.
    fn prove(&mut self, guess: &Guess) {
        let (rule, mut values) = (self.rule, None);
        (self.proofs, self.winning_move) = (Vec::new(), None);
        self.prover.forget();
        let mut findings = [(&guess.losing, Goal::Losing), (&guess.values, Goal::Values)];
        findings.rotate_left(rule.splits().into());
        for (finding, goal) in findings.iter().filter(|it| it.0.is_found()) {
            let Some(formula) = &finding.formula else {
                self.proofs.push(Proof {
                    goal: *goal,
                    scope: None,
                    verdict: Verdict::Unproved("only a formula can be proved".into()),
                });
                continue;
            };
            let (verdict, winning_move) = self.prover.prove(formula, *goal, values);
            if let (Verdict::Proved { is_bounded }, Goal::Values) = (&verdict, goal) {
                values = Some((formula, *is_bounded));
            }
            self.winning_move = self.winning_move.take().or(winning_move);
            self.proofs.push(Proof {
                goal: *goal,
                scope: verdict.scope(rule),
                verdict,
            });
        }
    }

    fn report(self, guess: Guess) -> Report {
        let is_kept = guess.is_found();
        Report {
            proofs: if is_kept { self.proofs } else { Vec::new() },
            winning_move: self.winning_move.filter(|_| guess.losing.is_found()),
            saved: self.prover.save(),
            guess,
            ..Report::of(self.data, self.source)
        }
    }
}

impl Subject for RuleSubject<'_> {
    fn table(&self) -> (&Data, Source) {
        (&self.data, self.source)
    }

    fn test(&mut self, guess: &Guess) -> Result<Trial> {
        let claims = &guess.claims();
        let mut trial = Trial::run(
            &mut Far::new(self.rule, self.upto, claims),
            claims,
            self.source,
        )?;
        if trial.refuted.is_none() {
            self.prove(guess);
            if let Some(at) = self
                .proofs
                .iter()
                .position(|it| matches!(it.verdict, Verdict::Fails { .. }))
                && let Proof {
                    goal,
                    verdict: Verdict::Fails { probe, .. },
                    ..
                } = self.proofs.remove(at)
            {
                trial.refuted = Some((goal, Some(probe)));
            }
        }
        Ok(trial)
    }
}

pub fn report(arguments: &Arguments, rule: &Rule, progress: &ProgressBar) -> Result<Report> {
    let (names, width) = (rule.all_names(), rule.variables().len());
    ensure!(
        names.len() <= MAX_ARITY,
        "guess takes up to {MAX_ARITY} names and parameters in all; fix some with --set"
    );
    let positions = |upto: u64| {
        upto.saturating_sub(1)
            .saturating_pow(width as u32)
            .saturating_mul([1, 24, 200, 500][names.len() - width])
    };
    ensure!(
        arguments.upto.map_or(0, positions) < MAX_POSITIONS,
        "guess looks at up to about {MAX_POSITIONS} positions; use a smaller --upto"
    );
    let source = if rule.play == Play::Normal {
        Source::Values
    } else {
        Source::Outcomes
    };
    if let Some((guess, period)) = progress.suspend(|| by_period(rule, arguments.game.limit))? {
        let reach = period
            .0
            .saturating_add(period.1)
            .saturating_add(rule.largest_number());
        let mut subject =
            RuleSubject::new(rule, Data::of_rows(&names, []), source, reach, arguments);
        subject.prover = subject.prover.without_solver();
        if reach <= MOST_REACH || arguments.smt.is_some() {
            subject.prove(&guess);
        }
        // A move is proved as well if it has been tried on the whole period, and repeats with it.
        subject
            .winning_move
            .take_if(|it| reach > MOST_REACH || !repeats(it, period.1));
        let upto = Some(arguments.upto.unwrap_or(BUILT_IN_UPTO));
        return Ok(Report {
            period: Some(period),
            upto,
            ..subject.report(guess)
        });
    }

    progress.set_message("computing the table");
    let (mut rows, mut upto, mut tables) = (Vec::new(), u64::MAX, 0);
    let counts = if width == 1 {
        [24, 14, 8, 1]
    } else {
        [12, 6, 1, 1]
    };
    let count = names
        .len()
        .checked_sub(width + 1)
        .map_or(1, |it| counts[it]);
    let size = |game: &Rule| size(game, names.len() - width);
    arguments
        .game
        .each_table(rule, arguments.upto, size, counts, |table| {
            // Such a table has not shown every kind of move.
            if table.rule.largest_number() >= table.upto
                && !table.parameters.is_empty()
                && rule.largest_number() < table.upto
            {
                return Ok(Continue(()));
            }
            (upto, tables) = (upto.min(table.upto), tables + 1);
            cube::try_for_each(width, table.upto, |position| {
                if let Some(point) = guess::point(position.iter().chain(table.parameters).copied())
                    .filter(|_| table.rule.opens(position))
                {
                    // The last positions and the last parameters are both kept for testing.
                    let largest = position.iter().copied().fold(0, u64::max);
                    let share = largest.max(table.farthest * size(table.rule).wanted / count);
                    rows.push((share, point, target(table.solver, position)));
                }
                anyhow::Ok(())
            })?;
            Ok(Continue(()))
        })?;
    ensure!(
        !rows.is_empty(),
        "`where` allows no position that a table reaches, with numbers well past its parameters; start its ranges lower, or give a larger --upto"
    );
    rows.sort_unstable();
    let mut data = Data::of_rows(&names, rows.into_iter().map(|it| (it.1, it.2)));
    data.parameters = names.len() - width;
    // It must be fitted on moves of every kind, too.
    let enough = rule
        .largest_number()
        .saturating_add(rule.largest_number() / 8)
        .min(upto - upto / 16);
    data.fitted = data.fitted.max(
        data.points
            .partition_point(|it| data.parameters == 0 && guess::largest(it) as u64 <= enough),
    );

    let obstacle = match Some(rule.largest_number()).filter(|&it| it >= upto) {
        Some(number) => Some(format!(
            "No formula is offered: the table ends at {upto}, before the rule's own number {number}. Make that a parameter with `where`, or give a larger --upto."
        )),
        None if rule.play == Play::Misere && rule.splits() && data.len() < MIN_UNTESTED => {
            Some(format!(
                "No formula is offered: {} positions are too few, since misère play of a game that splits cannot be tested further.",
                data.len()
            ))
        }
        None => None,
    };
    let mut subject = RuleSubject::new(rule, data, source, upto, arguments);
    let (guess, trial) = if obstacle.is_none() {
        trial::guess(&mut subject, progress)?
    } else {
        Default::default()
    };
    Ok(Report {
        trial,
        obstacle,
        covered: covered(rule, 0, upto, tables),
        upto: Some(upto),
        ..subject.report(guess)
    })
}

/// Whether the amount that it takes depends on the heap's remainder alone.
fn repeats(winning_move: &WinningMove, period: u64) -> bool {
    let is_residue = |it: &&Term| {
        it.infix() == Some(Binary::Remainder)
            && it.operands() == [Term::Variable(0), Term::Number(period.into())]
    };
    let has_only_residues = |term: &Term| {
        term.nodes().filter(|it| **it == Term::Variable(0)).count()
            == term.nodes().filter(is_residue).count()
    };
    winning_move.iter().all(|(test, left)| {
        let takes =
            left[0].infix() == Some(Binary::Subtract) && left[0].operands()[0] == Term::Variable(0);
        takes && has_only_residues(test) && has_only_residues(&left[0].operands()[1])
    })
}

fn size(rule: &Rule, parameters: usize) -> Size {
    let width = rule.variables().len();
    let usual = match rule.moves {
        _ if parameters > 0 => default_upto(
            rule,
            [UPTO_WITH_PARAMETERS[if width == 1 {
                parameters - 1
            } else {
                width + 1
            }]; 4],
        ),
        Moves::Written(..) => DEFAULT_UPTO[width - 1],
        _ => default_upto(rule, DEFAULT_UPTO).min(BUILT_IN_UPTO),
    };
    // Far enough for a period of that length to show twice.
    let (number, farthest) = (
        rule.largest_number(),
        FARTHEST_UPTO[width - 1] / if parameters > 0 { 20 } else { 1 },
    );
    let can_reach = number < farthest && !(rule.play == Play::Misere && rule.splits());
    let needed = if can_reach {
        (number * 5 / 2).min(farthest)
    } else {
        0
    };
    Size {
        needed,
        ..Size::up_to(usual.max(needed))
    }
}

/// What follows from a proved preperiod and period, with those.
fn by_period(rule: &Rule, limit: Option<u64>) -> Result<Option<(Guess, (u64, u64))>> {
    if rule.play == Play::Misere {
        return Ok(None);
    }
    let Search::Proved { solver, .. } = period::search(&rule.moves, limit, u64::MAX)? else {
        return Ok(None);
    };
    Ok(solver.period().map(|(start, period)| {
        let guess = if matches!(&rule.moves, Moves::Take(amounts) if amounts.as_bash().is_some()) {
            Guess::from_values(with_number(Binary::Remainder, Term::Variable(0), period))
        } else {
            let head = (0..start + period).map(|heap| target(&*solver, &[heap]));
            Guess::from_period(&head.collect_vec(), start as usize, rule.variables()[0])
        };
        (guess, (start, period))
    }))
}

fn target(solver: &dyn Solver, position: &[u64]) -> i128 {
    let value = solver.grundy(position);
    value
        .unwrap_or_else(|| solver.outcome(position).pick(1, 0))
        .into()
}
