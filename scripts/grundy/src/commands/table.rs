//! `grundy table`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use common::{Outcome, Play};
use itertools::Itertools;
use serde_json::json;

use super::tables::Solved;
use super::{Game, MAX_UPTO, default_upto, letter};
use crate::rule::{Moves, Rule, cube};
use crate::solver::{Size, Solver};
use crate::{svg, text};

const COLUMNS: u64 = 20;
/// A longer period is broken into rows of `COLUMNS`.
const MAX_COLUMNS: u64 = 40;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    pub(super) game: Game,

    /// The last heap [default: 99; 15, 7 or 4 for two, three or four numbers]
    #[arg(long, value_name = "N", value_parser = text::number)]
    pub(super) upto: Option<u64>,

    /// List only the P-positions
    #[arg(long)]
    pub(super) only_losing: bool,

    /// How to print the table
    #[arg(long, value_enum, default_value = "text")]
    pub(super) format: Format,

    /// Also draw it, in this file
    #[arg(long, value_name = "FILE")]
    pub(super) svg: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Csv,
}

struct Table<'a> {
    rule: &'a Rule,
    solver: &'a dyn Solver,
    upto: u64,
    parameters: &'a [u64],
    only_losing: bool,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let rule = &arguments.game.rule_with_parameters()?;
    let names = rule.variables().len();
    ensure!(
        arguments.svg.is_none() || names <= 2,
        "a picture has room for one or two numbers, and this rule has {names}; --format csv gives them all"
    );
    ensure!(
        !arguments.only_losing || arguments.upto <= Some(MAX_UPTO),
        "with --only-losing, --upto goes up to {MAX_UPTO}"
    );
    ensure!(
        arguments.svg.is_none() || rule.parameters().is_empty(),
        "a picture is of one game; give each parameter a value with --set"
    );
    let size = |rule: &Rule| Size::up_to(default_upto(rule, [99, 15, 7, 4]));
    let (columns, mut is_first, mut separator) = (rule.all_names(), true, "");
    arguments.game.each_table(
        rule,
        arguments.upto,
        size,
        [6, 3, 2, 2],
        |Solved {
             rule,
             solver,
             upto,
             parameters,
             ..
         }| {
            let only_losing = arguments.only_losing;
            if let Some(path) = &arguments.svg {
                svg::save(path, &svg::draw(rule, solver, upto, only_losing)?)
                    .with_context(|| format!("cannot write {}", path.display()))?;
                let _ = writeln!(io::stderr(), "Drew {}", path.display());
            }
            match (arguments.format, std::mem::take(&mut is_first)) {
                (Format::Csv, true) => writeln!(out, "{},grundy,outcome", columns.join(","))?,
                (Format::Json, true) => {
                    let (preperiod, period) = solver.period().unzip();
                    write!(
                        out,
                        r#"{{"preperiod":{},"period":{},"rows":["#,
                        json!(preperiod),
                        json!(period)
                    )?;
                }
                (Format::Text, false) => writeln!(out)?,
                _ => {}
            }
            let table = Table {
                rule,
                solver,
                upto,
                parameters,
                only_losing,
            };
            match arguments.format {
                Format::Csv => table.csv(out),
                Format::Json => table.json(&columns, &mut separator, out),
                Format::Text if only_losing => table.losing(out),
                Format::Text if names > 1 => table.grids(out),
                Format::Text => table.folded(out),
            }?;
            Ok(ControlFlow::Continue(()))
        },
    )?;
    if matches!(arguments.format, Format::Json) {
        writeln!(out, "\n]}}")?;
    }
    Ok(())
}

impl Table<'_> {
    fn for_each(&self, mut visit: impl FnMut(&[u64]) -> io::Result<()>) -> io::Result<()> {
        cube::try_for_each(self.rule.variables().len(), self.upto, |position| {
            match !self.rule.opens(position)
                || self.only_losing && self.solver.outcome(position) == Outcome::N
            {
                true => Ok(()),
                false => visit(position),
            }
        })
    }

    /// One a line.
    fn losing(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { rule, upto, .. } = self;
        let names = rule.variables().join(", ");
        writeln!(
            out,
            "{rule}: the P-positions, which lose for the player to move, for {names} up to {upto}."
        )?;
        let mut is_empty = true;
        self.for_each(|position| {
            is_empty = false;
            writeln!(out, "{}", rule.show(position))
        })?;
        if is_empty {
            writeln!(out, "There are none.")?;
        }
        Ok(())
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        self.for_each(|position| {
            for number in position.iter().chain(self.parameters) {
                write!(out, "{number},")?;
            }
            if let Some(value) = self.solver.grundy(position) {
                write!(out, "{value}")?;
            }
            writeln!(out, ",{}", letter(self.solver.outcome(position)))
        })
    }

    /// Written a row at a time, so that it streams.
    fn json(&self, columns: &[&str], separator: &mut &str, out: &mut dyn Write) -> io::Result<()> {
        self.for_each(|position| {
            write!(out, "{}\n{{", std::mem::replace(separator, ","))?;
            for (name, number) in columns.iter().zip(position.iter().chain(self.parameters)) {
                write!(out, r#""{name}":{number},"#)?;
            }
            let value = json!(self.solver.grundy(position));
            let outcome = letter(self.solver.outcome(position));
            write!(out, r#""grundy":{value},"outcome":"{outcome}"}}"#)
        })
    }

    /// The value after a P for a loss, or just the letter where there are no values.
    fn cell(&self, position: &[u64]) -> String {
        if !self.rule.opens(position) {
            return ".".to_owned();
        }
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

    /// A grid of the last two numbers, for each choice of any before them.
    fn grids(&self, out: &mut dyn Write) -> io::Result<()> {
        self.heading(out)?;
        let names = self.rule.variables();
        let (outer, inner) = names.split_at(names.len() - 2);
        let corner = inner.join(" \\ ");
        let margin = unicode_width::UnicodeWidthStr::width(&*corner);
        // The values of a built-in game are at most the moves that it has.
        let mut highest = 3 * self.upto;
        if matches!(self.rule.moves, Moves::Written(..)) {
            self.for_each(|position| {
                highest = highest.max(self.solver.grundy(position).unwrap_or(0));
                Ok(())
            })?;
        }
        let width = highest.to_string().len().max(2) + 1;
        cube::try_for_each(names.len(), self.upto, |position| {
            let (row, column) = (position[outer.len()], position[outer.len() + 1]);
            if (row, column) == (0, 0) {
                if !outer.is_empty() {
                    let fixed = outer.iter().zip(position);
                    let mut fixed = fixed.map(|(name, number)| format!("{name} = {number}"));
                    writeln!(out, "\n{}", fixed.join(", "))?;
                }
                write!(out, "{corner} |")?;
                (0..=self.upto).try_for_each(|column| write!(out, "{column:>width$}"))?;
                writeln!(out)?;
            }
            if column == 0 {
                write!(out, "{row:>margin$} |")?;
            }
            let end = if column == self.upto { "\n" } else { "" };
            write!(out, "{:>width$}{end}", self.cell(position))
        })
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
