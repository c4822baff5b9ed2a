//! `grundy period`.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use common::Play;
use serde_json::json;

use super::{Format, Game};
use crate::emit::{self, Language};
use crate::rule::Moves;
use crate::solver::period::{Search, search};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: Game,

    /// Print a function that gives any heap's value
    #[arg(long, value_enum, value_name = "LANGUAGE")]
    emit: Option<Language>,

    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let rule = &arguments.game.rule()?;
    // A rule that is written out has no proof, whatever its shape and play, unless it only takes.
    let is_written =
        matches!(&rule.moves, Moves::Written(written, None) if written.amounts().is_none());
    ensure!(
        !matches!(rule.moves, Moves::Staircase),
        "periods are proved for single heaps, and a staircase is a list of steps; use solve or play\nFor example: grundy solve staircase 1 4 3"
    );
    ensure!(
        is_written || !rule.is_on_pairs(),
        "periods are proved for single heaps, and {rule} is played on pairs\nFor example: grundy table {rule}"
    );
    ensure!(
        is_written || rule.play == Play::Normal,
        "the proofs are about Grundy values, which do not decide misère play\nFor example: grundy table {rule}"
    );
    let (text, report) = match search(&rule.moves, arguments.game.limit, u64::MAX)? {
        Search::Proved { solver, reason } => {
            let (preperiod, period) = solver
                .period()
                .context("the period does not fit in 64 bits")?;
            let mut report = json!({"status": "proved", "preperiod": preperiod, "period": period});
            let mut text =
                format!("{rule}: proved. Preperiod {preperiod}, period {period}.\n{reason}\n");
            if let Some(language) = arguments.emit {
                text = emit::period(language, rule, (preperiod, period), |heap| {
                    solver.grundy(&[heap]).expect("play is normal")
                })?;
                report["code"] = json!(text);
            }
            (text, report)
        }
        Search::NotFound { reason, .. } if arguments.emit.is_some() => {
            bail!("--emit needs a proved period. {reason}")
        }
        Search::NotFound { values, reason, .. } => (
            format!("{rule}: not found.\n{reason}\n"),
            json!({"status": "not-found", "values": values, "reason": reason}),
        ),
    };
    Ok(match arguments.format {
        Format::Text => write!(out, "{text}"),
        Format::Json => writeln!(out, "{report}"),
    }?)
}
