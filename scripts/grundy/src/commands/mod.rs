//! The subcommands, one a file, and the arguments that they share.

mod check;
mod file;
mod guess;
mod period;
mod play;
mod solve;
mod table;
mod tables;
mod why;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use common::{Outcome, Play};
use itertools::Itertools;

use crate::rule::written::Setting;
use crate::rule::{self, Moves, Rule};
use crate::solver::MAX_SPLIT_STONES;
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
            Self::Table(it) if it.game.file().is_some() => file::table::execute(&it, out)?,
            Self::Solve(it) if it.game.file().is_some() => file::solve::execute(&it, out)?,
            Self::Check(it) if it.game.file().is_some() => return file::check::execute(&it, out),
            Self::Play(it) if it.game.file().is_some() => file::play::execute(&it, out)?,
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
    /// The rule: a name, a line in double quotes, "@FILE", or a rule file FILE.py; see below
    rule: String,

    /// The last move loses
    #[arg(long)]
    misere: bool,

    /// Give a parameter its value
    #[arg(long, value_name = "NAME=N", value_parser = setting, value_delimiter = ',')]
    set: Vec<Setting>,

    /// The most values to compute in looking for a period [default: a few seconds' worth]
    #[arg(long, value_name = "N", value_parser = text::number)]
    limit: Option<u64>,

    /// How long one search of a rule file may take [default: 60], or a proof [default: 5]
    #[arg(long, value_name = "N", value_parser = text::number)]
    seconds: Option<u64>,
}

#[derive(clap::Args)]
struct Heaps {
    /// The heaps, or the numbers of each position in turn; for a rule file, one case as its INPUT reads it
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    words: Vec<String>,
}

impl Heaps {
    fn heaps(&self) -> Result<Vec<u64>> {
        ensure!(
            !self.words.is_empty(),
            "a <HEAP> is required after the rule"
        );
        // What a shell leaves of an arrow.
        let is_arrow = |word: &String| word.ends_with('-') || ["->", "→"].contains(&&**word);
        ensure!(!self.words.iter().any(is_arrow), rule::QUOTE_HINT);
        self.words.iter().map(|word| text::number(word)).collect()
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

fn setting(text: &str) -> Result<Setting> {
    let (name, value) = text
        .split_once(['=', '＝'])
        .context("expected a name, `=` and a number, as in k=5")?;
    Ok((name.trim().to_owned(), text::number(value)?))
}

impl Game {
    /// The rule file, if the rule is one.
    fn file(&self) -> Option<&Path> {
        let path = Path::new(self.rule.strip_prefix('@').unwrap_or(&self.rule));
        hdu_rules::is_rule_file(path).then_some(path)
    }

    /// One game, with every parameter set.
    fn rule(&self) -> Result<Rule> {
        let rule = self.rule_with_parameters()?;
        let settings = rule
            .parameters()
            .iter()
            .map(|name| format!("--set {name}=3"))
            .join(" ");
        ensure!(
            settings.is_empty(),
            "this needs a value for each parameter\nFor example: {settings}"
        );
        Ok(rule)
    }

    fn rule_with_parameters(&self) -> Result<Rule> {
        ensure!(
            self.file().is_none(),
            "a rule file works with solve, table, guess, check and play"
        );
        let play = if self.misere {
            Play::Misere
        } else {
            Play::Normal
        };
        let rule = Rule::parse(&self.rule, play, &self.set)?;
        if matches!(&rule.moves, Moves::Written(written, _) if written.compares_before_bits) {
            warn_of_precedence();
        }
        Ok(rule)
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
