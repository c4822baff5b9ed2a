//! The subcommands, one a file, and the arguments that they share.

mod check;
mod period;
mod play;
mod solve;
mod table;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Outcome, Play};

use crate::rule::{self, Rule};
use crate::solver::MAX_SPLIT_STONES;
use crate::text;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the Grundy values and outcomes from 0 to N
    #[command(after_help = examples("table kayles --upto 100\n  grundy table wythoff --upto 60 --svg wythoff.svg"))]
    Table(table::Arguments),
    /// Prove that the values repeat for ever
    #[command(after_help = examples("period octal:0.77\n  grundy period take:2,5,7 --emit c"))]
    Period(period::Arguments),
    /// Say who wins a position, and how
    #[command(after_help = examples("solve nim 3 4 5"))]
    Solve(solve::Arguments),
    /// Test a guess, and find the smallest position that breaks it
    #[command(after_help = examples("check take:1..2 --losing \"n % 3 == 0\"\n  grundy check take:1..10 --grundy \"n % 11\""))]
    Check(check::Arguments),
    /// Play against perfect play
    #[command(after_help = examples("play nim 3 4 5"))]
    Play(play::Arguments),
}

impl Command {
    pub fn execute(self, out: &mut dyn Write) -> Result<ExitCode> {
        match self {
            Self::Table(arguments) => table::execute(&arguments, out)?,
            Self::Period(arguments) => period::execute(&arguments, out)?,
            Self::Solve(arguments) => solve::execute(&arguments, out)?,
            Self::Check(arguments) => return check::execute(&arguments, out),
            Self::Play(arguments) => play::execute(&arguments, out)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn examples(commands: &str) -> String {
    format!("{}\n\nExample:\n  grundy {commands}", rule::HELP)
}

#[derive(clap::Args)]
struct Game {
    /// The rule, as one word; see below
    rule: String,

    /// The last move loses
    #[arg(long)]
    misere: bool,

    /// The most values to compute in looking for a period [default: a few seconds' worth]
    #[arg(long, value_name = "N", value_parser = text::number)]
    limit: Option<u64>,
}

#[derive(clap::Args)]
struct Heaps {
    /// The heaps, or the two numbers of a rule on pairs
    #[arg(value_name = "HEAP", required = true, allow_negative_numbers = true, value_parser = text::number)]
    heaps: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Game {
    fn rule(&self) -> Result<Rule> {
        match self.misere {
            true => Rule::parse(&self.rule, Play::Misere),
            false => Rule::parse(&self.rule, Play::Normal),
        }
    }
}

/// `--upto` when it is not given: never past a limit.
fn default_upto(rule: &Rule, for_heaps: u64, for_pairs: u64) -> u64 {
    match rule.play {
        _ if rule.is_on_pairs() => for_pairs,
        Play::Misere if rule.splits() => MAX_SPLIT_STONES * 3 / 4,
        _ => for_heaps,
    }
}

fn letter(outcome: Outcome) -> &'static str {
    outcome.pick("N", "P")
}

fn spaced(position: &[u64]) -> String {
    itertools::join(position, " ")
}
