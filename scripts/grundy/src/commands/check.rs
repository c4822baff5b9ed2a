//! `grundy check`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::{Outcome, Play};
use serde_json::{Value, json};

use super::{Format, Game, MAX_UPTO, default_upto, letter, warn_of_precedence};
use crate::expression::Expression;
use crate::rule::cube;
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

    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    pub(super) format: Format,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let rule = &arguments.game.rule()?;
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
    let default = default_upto(rule, [10_000, 200, 40, 15]);
    let default = if from <= default / 2 {
        default
    } else {
        from.saturating_add(default)
    };
    let wanted = arguments.upto.unwrap_or(default);
    ensure!(wanted <= MAX_UPTO, "--upto goes up to {MAX_UPTO}");
    ensure!(
        from <= wanted,
        "--from {from} is past --upto {wanted}, which leaves nothing to test"
    );

    let example = match rule.variables() {
        [a, b, ..] => format!("\"({a} ^ {b}) == 0\""),
        names => format!("\"{} % 3 == 0\"", names[0]),
    };
    let text = arguments.grundy.as_ref().or(arguments.losing.as_ref());
    let guess = Expression::parse(
        text.map_or("", String::as_str),
        rule.variables(),
        example.leak(),
    )?;
    if guess.compares_before_bits {
        warn_of_precedence();
    }
    let (solver, upto) = arguments.game.table(rule, arguments.upto, default)?;
    ensure!(
        from <= upto,
        "--from {from} is past {upto}, where the search stopped to keep within its limit; --upto N goes somewhat further"
    );

    let names = rule.variables().join(", ");
    let mut print = |text: String, report: Value| match arguments.format {
        Format::Text => writeln!(out, "{text}"),
        Format::Json => writeln!(out, "{report}"),
    };
    for position in cube::by_sum(width, from..=upto) {
        let guessed = guess.evaluate(&position)?;
        let (outcome, value) = (solver.outcome(&position), solver.grundy(&position));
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
            _ => continue,
        };
        let at = itertools::join(&position, ", ");
        print(
            format!("The guess first fails at {names} = {at}: {fault}."),
            json!({"status": "fails", "counterexample": position, "outcome": letter(outcome), "grundy": value}),
        )?;
        return Ok(ExitCode::FAILURE);
    }
    let mut report = json!({"status": "holds", "upto": upto});
    if from > 0 {
        report["from"] = json!(from);
    }
    print(
        format!(
            "The guess holds for every {names} from {from} to {upto}. That is evidence, not a proof."
        ),
        report,
    )?;
    Ok(ExitCode::SUCCESS)
}
