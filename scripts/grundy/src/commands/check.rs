//! `grundy check`.

use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::{Outcome, Play};
use serde_json::{Value, json};

use super::tables::{Solved, covered};
use super::{Format, Game, MAX_UPTO, default_upto, letter, warn_of_precedence};
use crate::expression::{Expression, Term};
use crate::guess::Goal;
use crate::proof::{Prover, Verdict};
use crate::rule::cube;
use crate::solver::Size;
use crate::text;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("guess").required(true)))]
pub struct Arguments {
    #[command(flatten)]
    pub(super) game: Game,

    /// A guess at which positions lose, in n, in a and b for pairs, or in a written rule's names
    #[arg(long, value_name = "EXPR", group = "guess", allow_hyphen_values = true)]
    pub(super) losing: Option<String>,

    /// A guess at the Grundy value
    #[arg(long, value_name = "EXPR", group = "guess", allow_hyphen_values = true)]
    pub(super) grundy: Option<String>,

    /// For a rule file, a guess at the score of a game for points
    #[arg(long, value_name = "EXPR", group = "guess", allow_hyphen_values = true)]
    pub(super) score: Option<String>,

    /// For a rule file, a guess at the result: 1 for a win, 0 for a draw and -1 for a loss
    #[arg(long, value_name = "EXPR", group = "guess", allow_hyphen_values = true)]
    pub(super) result: Option<String>,

    /// The first heap to test, or the least of each number
    #[arg(long, value_name = "N", default_value = "0", value_parser = text::number)]
    pub(super) from: u64,

    /// The last heap to test [default: 10000; 200, 40 or 15 for two, three or four numbers; less if the search is long]
    #[arg(long, value_name = "N", value_parser = text::number)]
    pub(super) upto: Option<u64>,

    /// Save the claims of the proof, for any SMT solver to check
    #[arg(long, value_name = "FILE")]
    pub(super) smt: Option<PathBuf>,

    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    pub(super) format: Format,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let rule = &arguments.game.rule_with_parameters()?;
    ensure!(
        arguments.score.is_none() && arguments.result.is_none(),
        "only a rule file has scores and draws; guess with --losing or --grundy"
    );
    let of_values = arguments.grundy.is_some();
    ensure!(
        !of_values || rule.play == Play::Normal,
        "Grundy values do not decide misère play; guess with --losing"
    );
    let (width, from) = (rule.variables().len(), arguments.from);
    let has_parameters = !rule.parameters().is_empty();
    let default = default_upto(
        rule,
        if has_parameters {
            [1000, 60, 20, 10]
        } else {
            [10_000, 200, 40, 15]
        },
    );
    let default = if from <= default / 2 {
        default
    } else {
        from.saturating_add(default)
    };
    let wanted = arguments.upto.unwrap_or(default);
    ensure!(
        wanted <= MAX_UPTO,
        "--upto goes up to {MAX_UPTO}, and --from to somewhat less"
    );
    ensure!(
        from <= wanted,
        "--from {from} is past --upto {wanted}, which leaves nothing to test"
    );

    let example = match rule.variables() {
        [a, b, ..] => format!("\"({a} ^ {b}) == 0\""),
        names => format!("\"{} % 3 == 0\"", names[0]),
    };
    // A parameter that is set keeps its name.
    let (set_names, set_values): (Vec<&str>, Vec<u64>) =
        arguments.game.set.iter().map(|it| (&*it.0, it.1)).unzip();
    let names = [rule.all_names(), set_names].concat();
    let text = arguments.grundy.as_ref().or(arguments.losing.as_ref());
    let guess = Expression::parse(text.map_or("", String::as_str), &names, example.leak())?;
    if guess.compares_before_bits {
        warn_of_precedence();
    }
    let (mut failure, mut upto, mut tables, mut tested) = (None, wanted, 0, 0);
    arguments.game.each_table(rule, arguments.upto, |_| Size::up_to(default), [30, 12, 6, 4], |table| {
        ensure!(from <= table.upto, "--from {from} is past {}, where the search stopped to keep within its limit; --upto N goes somewhat further", table.upto);
        (upto, tables) = (upto.min(table.upto), tables + 1);
        for position in cube::by_sum(width, from..=table.upto).filter(|it| table.rule.opens(it)) {
            tested += 1;
            failure = fault(&table, &position, |at| guess.evaluate(&[at, &set_values].concat()), of_values)?;
            if failure.is_some() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    })?;
    ensure!(
        tested > 0,
        "`where` allows no position with numbers from {from} to {upto}; give a larger --upto"
    );

    let mut print = |text: String, report: Value| match arguments.format {
        Format::Text => writeln!(out, "{text}"),
        Format::Json => writeln!(out, "{report}"),
    };
    if let Some((fault, report)) = failure {
        print(
            format!(
                "The guess first fails at {} = {fault}.",
                rule.all_names().join(", ")
            ),
            report,
        )?;
        return Ok(ExitCode::FAILURE);
    }
    let (count, goal) = (
        rule.all_names().len(),
        if of_values {
            Goal::Values
        } else {
            Goal::Losing
        },
    );
    let formula = guess.term().substituted(&|at| {
        at.checked_sub(count)
            .map_or(Term::Variable(at), |it| Term::Number(set_values[it].into()))
    });
    let mut prover = Prover::new(
        rule,
        from,
        upto.min(200),
        arguments.game.seconds,
        arguments.smt.as_deref(),
    );
    let (verdict, _) = prover.prove(&formula, goal, None);
    let mut report = json!({"status": "holds", "upto": upto, "proved": verdict.is_proved()});
    if from > 0 {
        report["from"] = json!(from);
    }
    let holds = format!("The guess holds for {}", covered(rule, from, upto, tables));
    let text = match (&verdict, verdict.scope(rule)) {
        (Verdict::Fails { at, cause, .. }, _) => {
            (report["status"], report["step_fails_at"]) = (json!("fails"), json!(at));
            format!(
                "{holds}, but it is false.\nAt {} = {} {cause}.\nSo it is wrong there, or at a position that play reaches from there.",
                rule.all_names().join(", "),
                itertools::join(at, ", ")
            )
        }
        (Verdict::Proved { is_bounded }, Some(scope)) => {
            report["bits"] = json!(is_bounded.then_some(64));
            format!(
                "{holds}. Proved for {scope}{}.",
                if from > 0 {
                    format!(", with {} from {from}", rule.variables().join(", "))
                } else {
                    String::new()
                }
            )
        }
        _ => format!(
            "{holds}. That is evidence, not a proof{}.",
            verdict.excuse()
        ),
    };
    print(text, report)?;
    prover.save()?;
    Ok(ExitCode::from(u8::from(matches!(
        verdict,
        Verdict::Fails { .. }
    ))))
}

/// The numbers and what is wrong there, in words and as JSON.
fn fault(
    table: &Solved,
    position: &[u64],
    guess: impl Fn(&[u64]) -> Result<i128>,
    of_values: bool,
) -> Result<Option<(String, Value)>> {
    let numbers = [position, table.parameters].concat();
    let guessed = guess(&numbers)?;
    let (outcome, value) = (
        table.solver.outcome(position),
        table.solver.grundy(position),
    );
    let guessed_outcome = Outcome::win_if(guessed == 0);
    let fault = match value.filter(|_| of_values) {
        Some(value) if i128::from(value) != guessed => {
            format!("the value is {value}, and the guess gives {guessed}")
        }
        None if outcome != guessed_outcome => format!(
            "it is {}, and the guess says {}",
            outcome.pick("N, a win", "P, a loss"),
            letter(guessed_outcome)
        ),
        _ => return Ok(None),
    };
    let report = json!({"status": "fails", "counterexample": numbers, "outcome": letter(outcome), "grundy": value, "proved": false});
    Ok(Some((
        format!("{}: {fault}", itertools::join(&numbers, ", ")),
        report,
    )))
}
