//! `grundy check`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::{Outcome, Play};
use serde_json::{Value, json};

use super::{Format, Game, default_upto, letter};
use crate::expression::Expression;
use crate::rule::Positions;
use crate::{solver, text};

const MAX_UPTO: u64 = 100_000_000;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("guess").required(true)))]
pub struct Arguments {
    #[command(flatten)]
    game: Game,

    /// A guess at which positions lose, in n, or in a and b for pairs
    #[arg(long, value_name = "EXPR", group = "guess", allow_hyphen_values = true)]
    losing: Option<String>,

    /// A guess at the Grundy value
    #[arg(long, value_name = "EXPR", group = "guess", allow_hyphen_values = true)]
    grundy: Option<String>,

    /// The last heap to test [default: 10000, or 200 for pairs]
    #[arg(long, value_name = "N", value_parser = text::number)]
    upto: Option<u64>,

    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let rule = &arguments.game.rule()?;
    let of_values = arguments.grundy.is_some();
    ensure!(
        !of_values || rule.play == Play::Normal,
        "Grundy values do not decide misère play; guess with --losing"
    );
    let upto = arguments.upto.unwrap_or(default_upto(rule, 10_000, 200));
    ensure!(upto <= MAX_UPTO, "--upto goes up to {MAX_UPTO}");

    let (example, positions): (_, Positions) = if rule.is_on_pairs() {
        let with_sum = move |sum: u64| {
            (sum.saturating_sub(upto)..=sum.min(upto)).map(move |a| vec![a, sum - a])
        };
        let by_sum = (0..=2 * upto).flat_map(with_sum);
        ("\"(a ^ b) == 0\"", Box::new(by_sum))
    } else {
        (
            "\"n % 3 == 0\"",
            Box::new((0..=upto).map(|heap| vec![heap])),
        )
    };
    let text = arguments.grundy.as_ref().or(arguments.losing.as_ref());
    let guess = Expression::parse(text.map_or("", String::as_str), rule.variables(), example)?;
    if guess.compares_before_bits {
        let _ = writeln!(
            io::stderr(),
            "warning: as in C, `a ^ b == 0` means `a ^ (b == 0)`, and likewise `&` and `|`; you may want parentheses, as in `(a ^ b) == 0`"
        );
    }
    let solver = solver::for_table(rule, upto, arguments.game.limit)?;

    let names = rule.variables().join(", ");
    let mut print = |text: String, report: Value| match arguments.format {
        Format::Text => writeln!(out, "{text}"),
        Format::Json => writeln!(out, "{report}"),
    };
    for position in positions {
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
    print(
        format!(
            "The guess holds for every {names} from 0 to {upto}. That is evidence, not a proof."
        ),
        json!({"status": "holds", "upto": upto}),
    )?;
    Ok(ExitCode::SUCCESS)
}
