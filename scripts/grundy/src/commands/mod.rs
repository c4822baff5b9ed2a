//! The subcommands, one a file, and the arguments that they share.

mod check;
mod guess;
mod period;
mod play;
mod solve;
mod table;
mod why;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use common::{Outcome, Play};

use crate::rule::{self, Moves, Rule};
use crate::solver::{self, MAX_SPLIT_STONES, Solver};
use crate::text;

/// How far to go through a table without printing as it goes.
const MAX_UPTO: u64 = 100_000_000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the Grundy values and outcomes from 0 to N
    #[command(after_help = examples("table kayles --upto 100\n  grundy table wythoff --upto 60 --svg wythoff.svg"))]
    Table(table::Arguments),
    /// Prove that the values repeat for ever
    #[command(after_help = examples("period octal:0.77\n  grundy period take:2,5,7 --emit c"))]
    Period(period::Arguments),
    /// Say who wins a position, and how
    #[command(after_help = examples("solve nim 3 4 5\n  grundy solve \"n -> n-1; n-3; n-4\" 7 --why"))]
    Solve(solve::Arguments),
    /// Look for a formula for the values and the losing positions
    #[command(after_help = examples("guess \"n -> n-k for k in 1..n/2\"\n  grundy guess wythoff --emit c"))]
    Guess(guess::Arguments),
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
            Self::Guess(arguments) => guess::execute(&arguments, out)?,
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
    /// The rule: a name, a line in double quotes, or "@FILE"; see below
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
    /// The heaps, or the numbers of each position in turn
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
        let play = if self.misere {
            Play::Misere
        } else {
            Play::Normal
        };
        let rule = Rule::parse(&self.rule, play)?;
        if matches!(&rule.moves, Moves::Written(written, _) if written.compares_before_bits) {
            warn_of_precedence();
        }
        Ok(rule)
    }

    /// Solves a table as far as `upto`, or without it as near to `default` as the limits allow.
    fn table<'a>(
        &self,
        rule: &'a Rule,
        upto: Option<u64>,
        default: u64,
    ) -> Result<(Box<dyn Solver + 'a>, u64)> {
        match upto {
            Some(upto) => Ok((solver::for_table(rule, upto, self.limit)?, upto)),
            None => solver::for_table_towards(rule, default, self.limit),
        }
    }
}

fn warn_of_precedence() {
    let _ = writeln!(
        io::stderr(),
        "warning: as in C, `a ^ b == 0` means `a ^ (b == 0)`, and likewise `&` and `|`; you may want parentheses, as in `(a ^ b) == 0`"
    );
}

/// `--upto` when it is not given, from those for one to four names.
fn default_upto(rule: &Rule, by_names: [u64; 4]) -> u64 {
    let upto = by_names[rule.variables().len() - 1];
    match rule.play {
        Play::Misere if rule.splits() => upto.min(MAX_SPLIT_STONES * 3 / 4),
        _ => upto,
    }
}

fn letter(outcome: Outcome) -> &'static str {
    outcome.pick("N", "P")
}
