//! `grundy guess`.

mod input;
mod report;

use std::io::Write;

use anyhow::{Result, ensure};
use common::Play;
use itertools::Itertools;
use serde_json::json;

use self::report::Report;
use super::{Format, Game, default_upto};
use crate::emit::{self, Language};
use crate::guess::{Data, Guess, Source};
use crate::rule::{Moves, Rule};
use crate::solver::Solver;
use crate::solver::period::{self, Search};
use crate::text;

/// The searches keep several copies of the table.
const MAX_POSITIONS: u64 = 2_000_000;
/// For one to four names. A written rule stops sooner if its budget of moves runs out.
const DEFAULT_UPTO: [u64; 4] = [1_000_000, 600, 60, 20];
/// A built-in rule has no such budget, and a heap may have as many moves as stones.
const BUILT_IN_UPTO: u64 = 30_000;

#[derive(clap::Args)]
#[command(mut_arg("rule", |rule| rule.help("The rule, as below; or - to read the values from standard input")))]
pub struct Arguments {
    #[command(flatten)]
    game: Game,

    /// The last heap to compute [default: as far as a second or two allow]
    #[arg(long, value_name = "N", value_parser = text::number)]
    upto: Option<u64>,

    /// With -, the n of the first value [default: 0]
    #[arg(long, value_name = "N", value_parser = text::number)]
    from: Option<u64>,

    /// Print the formulas as functions to paste
    #[arg(long, value_enum, value_name = "LANGUAGE")]
    emit: Option<Language>,

    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let is_piped = arguments.game.rule.chars().map(text::to_ascii).eq(['-']);
    let rule = (!is_piped).then(|| arguments.game.rule()).transpose()?;
    let (report, proved) = match &rule {
        Some(rule) => of_rule(arguments, rule)?,
        None => (of_input(arguments)?, None),
    };
    let (mut text, mut json) = (report.text() + "\n", report.json());
    if let Some(language) = arguments.emit {
        let title = rule
            .as_ref()
            .map_or(String::new(), |rule| format!("{rule}\n"));
        text = language.comment(&(title + &report.words()));
        // A period that is too long for an expression still makes a table.
        if let (Some(rule), Some(solver), Some(proof), None) =
            (&rule, proved, report.proof, &report.guess.values.formula)
        {
            text += &emit::function(language, rule, proof, |heap| target(&*solver, &[heap]))?;
        }
        text += &emit::guess(language, &report.guess, report.names)?;
        json["code"] = json!(text);
    }
    Ok(match arguments.format {
        Format::Text => write!(out, "{text}"),
        Format::Json => writeln!(out, "{json}"),
    }?)
}

fn of_input(arguments: &Arguments) -> Result<Report<'static>> {
    let from = arguments.from.unwrap_or(0);
    let upto = arguments.upto.unwrap_or(u64::MAX);
    ensure!(from <= upto, "--upto {upto} is below --from {from}");
    ensure!(
        !arguments.game.misere,
        "--misere needs a rule; in a table of your own, print 0 for a loss and 1 for a win"
    );
    let (data, names, source) = (input::read(from, upto)?, &["n"], Source::Unknown);
    Ok(Report {
        guess: Guess::search(&data, names, source),
        data,
        names,
        source,
        proof: None,
    })
}

/// With the solver of a proved period, if there is one.
fn of_rule<'a>(
    arguments: &Arguments,
    rule: &'a Rule,
) -> Result<(Report<'a>, Option<Box<dyn Solver>>)> {
    ensure!(
        arguments.from.is_none(),
        "--from is for values on standard input; a rule's table starts at 0\nFor example: grundy guess - --from 1"
    );
    let names = rule.variables();
    let positions = |upto: u64| upto.saturating_sub(1).saturating_pow(names.len() as u32);
    ensure!(
        arguments.upto.map_or(0, positions) < MAX_POSITIONS,
        "guess looks at up to about {MAX_POSITIONS} positions; use a smaller --upto"
    );
    let source = if rule.play == Play::Normal {
        Source::Values
    } else {
        Source::Outcomes
    };
    let default = match rule.moves {
        Moves::Written(..) => DEFAULT_UPTO[names.len() - 1],
        _ => default_upto(rule, DEFAULT_UPTO).min(BUILT_IN_UPTO),
    };
    let tabulate =
        |solver: &dyn Solver, upto| Data::of_positions(names.len(), upto, |it| target(solver, it));

    let proved = prove(rule, arguments.game.limit)?;
    let proof = proved.as_ref().and_then(|solver| solver.period());
    let (guess, data) = if let (Some(solver), Some((start, period))) = (&proved, proof) {
        let data = tabulate(&**solver, arguments.upto.unwrap_or(default));
        let guess = if matches!(&rule.moves, Moves::Take(amounts) if amounts.as_bash().is_some()) {
            Guess::from_remainder(period, &data, names)
        } else {
            let head = (0..start + period).map(|heap| target(&**solver, &[heap]));
            Guess::from_period(&head.collect_vec(), start as usize, &data, names)
        };
        (guess, data)
    } else {
        let (solver, upto) = arguments.game.table(rule, arguments.upto, default)?;
        let data = tabulate(&*solver, upto);
        drop(solver);
        (Guess::search(&data, names, source), data)
    };
    Ok((
        Report {
            guess,
            data,
            names,
            source,
            proof,
        },
        proved,
    ))
}

/// What `period` proves.
fn prove(rule: &Rule, limit: Option<u64>) -> Result<Option<Box<dyn Solver>>> {
    if rule.play == Play::Misere || !matches!(rule.moves, Moves::Take(_) | Moves::Octal(_)) {
        return Ok(None);
    }
    Ok(match period::search(&rule.moves, limit, u64::MAX)? {
        Search::Proved { solver, .. } => Some(solver),
        Search::NotFound { .. } => None,
    })
}

fn target(solver: &dyn Solver, position: &[u64]) -> u64 {
    let value = solver.grundy(position);
    value.unwrap_or_else(|| solver.outcome(position).pick(1, 0))
}
