//! `grundy table`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use common::Play;
use serde_json::json;

use super::{Game, default_upto, letter};
use crate::rule::Rule;
use crate::solver::{self, Solver};
use crate::{svg, text};

const COLUMNS: u64 = 20;
/// A longer period is broken into rows of `COLUMNS`.
const MAX_COLUMNS: u64 = 40;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: Game,

    /// The last heap [default: 99, or 15 for pairs]
    #[arg(long, value_name = "N", value_parser = text::number)]
    upto: Option<u64>,

    /// How to print the table
    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    /// Also draw it, in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

struct Table<'a> {
    rule: &'a Rule,
    solver: &'a dyn Solver,
    upto: u64,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let rule = &arguments.game.rule()?;
    let upto = arguments.upto.unwrap_or(default_upto(rule, 99, 15));
    let solver = &*solver::for_table(rule, upto, arguments.game.limit)?;
    if let Some(path) = &arguments.svg {
        fs::write(path, svg::draw(rule, solver, upto)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
        let _ = writeln!(io::stderr(), "Drew {}", path.display());
    }
    let table = Table { rule, solver, upto };
    Ok(match arguments.format {
        Format::Csv => table.csv(out),
        Format::Json => table.json(out),
        Format::Text if rule.is_on_pairs() => table.grid(out),
        Format::Text => table.folded(out),
    }?)
}

impl Table<'_> {
    fn for_each(&self, mut visit: impl FnMut(&[u64]) -> io::Result<()>) -> io::Result<()> {
        let all = 0..=self.upto;
        if self.rule.is_on_pairs() {
            itertools::iproduct!(all.clone(), all).try_for_each(|(a, b)| visit(&[a, b]))
        } else {
            all.into_iter().try_for_each(|heap| visit(&[heap]))
        }
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{},grundy,outcome", self.rule.variables().join(","))?;
        self.for_each(|position| {
            for number in position {
                write!(out, "{number},")?;
            }
            if let Some(value) = self.solver.grundy(position) {
                write!(out, "{value}")?;
            }
            writeln!(out, ",{}", letter(self.solver.outcome(position)))
        })
    }

    /// Written a row at a time, so that it streams.
    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (preperiod, period) = self.solver.period().unzip();
        let (preperiod, period) = (json!(preperiod), json!(period));
        write!(
            out,
            r#"{{"preperiod":{preperiod},"period":{period},"rows":["#
        )?;
        let mut separator = "";
        self.for_each(|position| {
            write!(out, "{}\n{{", std::mem::replace(&mut separator, ","))?;
            for (name, number) in self.rule.variables().iter().zip(position) {
                write!(out, r#""{name}":{number},"#)?;
            }
            let value = json!(self.solver.grundy(position));
            let outcome = letter(self.solver.outcome(position));
            write!(out, r#""grundy":{value},"outcome":"{outcome}"}}"#)
        })?;
        writeln!(out, "\n]}}")
    }

    /// The value after a P for a loss, or just the letter where there are no values.
    fn cell(&self, position: &[u64]) -> String {
        match self.solver.grundy(position) {
            Some(0) => "P0".to_owned(),
            Some(value) => value.to_string(),
            None => letter(self.solver.outcome(position)).to_owned(),
        }
    }

    fn heading(&self, out: &mut dyn Write) -> io::Result<()> {
        let legend = match self.rule.play {
            Play::Normal => {
                "Grundy values. P0 loses for the player to move; the rest are N, and win"
            }
            Play::Misere => "P loses for the player to move, and N wins",
        };
        writeln!(out, "{}: {legend}.", self.rule)
    }

    fn grid(&self, out: &mut dyn Write) -> io::Result<()> {
        self.heading(out)?;
        let width = (3 * self.upto).to_string().len().max(2) + 1;
        write!(out, "{:>5} |", "a \\ b")?;
        (0..=self.upto).try_for_each(|b| write!(out, "{b:>width$}"))?;
        for a in 0..=self.upto {
            write!(out, "\n{a:>5} |")?;
            (0..=self.upto).try_for_each(|b| write!(out, "{:>width$}", self.cell(&[a, b])))?;
        }
        writeln!(out)
    }

    /// Each multiple of a proved period starts a row, so that equal values line up.
    fn folded(&self, out: &mut dyn Write) -> io::Result<()> {
        self.heading(out)?;
        let (preperiod, period) = self.solver.period().unwrap_or((0, COLUMNS));
        if self.solver.period().is_some() {
            writeln!(out, "Period {period}, proved from heap {preperiod}.")?;
        }
        let columns = if period <= MAX_COLUMNS {
            period * (12 / period).max(1)
        } else {
            COLUMNS
        };
        let fold = period.max(columns);
        // Wide enough for the early values, without a pass over a table that may be endless.
        let early = (0..=self.upto.min(100_000)).map(|heap| self.cell(&[heap]).len());
        let width = early.max().unwrap_or(1);
        let margin = self.upto.to_string().len();
        for heap in 0..=self.upto {
            if heap % fold % columns == 0 {
                let new_row = if heap == 0 { "" } else { "\n" };
                write!(out, "{new_row}{heap:>margin$} |")?;
            }
            write!(out, " {:>width$}", self.cell(&[heap]))?;
        }
        writeln!(out)
    }
}
