//! `grundy guess`.

mod input;
mod losses;
mod report;
mod rule;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::json;

use self::report::{Proof, Report};
use super::file::guess::FileSubject;
use super::{Format, Game};
use crate::emit::{self, Language};
use crate::guess::trial::{self, Subject};
use crate::guess::{Goal, Guess, Source};
use crate::proof::{OF_A_FILE, Verdict};
use crate::text;

/// The searches keep several copies of the table.
const MAX_POSITIONS: u64 = 2_000_000;
const TICK: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
#[command(mut_arg("rule", |rule| rule.help("The rule, as below; or - to read the values from standard input")))]
pub struct Arguments {
    #[command(flatten)]
    game: Game,

    /// The last heap to compute; for a rule file, the greatest length and number [default: as far as a second or two allow]
    #[arg(long, value_name = "N", value_parser = text::number)]
    upto: Option<u64>,

    /// With -, the n of the first value [default: 0]
    #[arg(long, value_name = "N", value_parser = text::number)]
    from: Option<u64>,

    /// Print the formulas as functions to paste; for a rule file, a whole program
    #[arg(long, value_enum, value_name = "LANGUAGE")]
    emit: Option<Language>,

    /// Save the claims of the proof, for any SMT solver to check
    #[arg(long, value_name = "FILE")]
    smt: Option<PathBuf>,

    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let is_piped = arguments.game.rule.chars().map(text::to_ascii).eq(['-']);
    ensure!(
        is_piped || arguments.from.is_none(),
        "--from is for values on standard input; a rule's table starts at 0, or where its `where` says\nFor example: grundy guess - --from 1"
    );
    ensure!(
        arguments.smt.is_none() || !is_piped && arguments.game.file().is_none(),
        "--smt needs a named or one-line rule"
    );
    // indicatif draws nothing unless stderr is a terminal.
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let (mut title, mut file) = (String::new(), None);
    let report = if is_piped {
        of_input(arguments, &progress)?
    } else if arguments.game.file().is_some() {
        progress.enable_steady_tick(TICK);
        of_file(
            file.insert(FileSubject::open(
                &arguments.game,
                arguments.upto,
                &progress,
            )?),
            &progress,
        )?
    } else {
        let rule = arguments.game.rule_with_parameters()?;
        title = format!("{rule}\n");
        progress.enable_steady_tick(TICK);
        rule::report(arguments, &rule, &progress)?
    };
    progress.set_message("looking at parts of the table");
    let lines = report.lines();
    progress.finish_and_clear();

    let words = itertools::join(
        lines.iter().filter(|it| !it.is_formula).map(|it| &it.text),
        "\n",
    );
    let mut text = itertools::join(lines.iter().map(|it| &it.text), "\n") + "\n";
    let mut json = report.json(&words);
    if let Some(language) = arguments.emit {
        let code = match &file {
            Some(subject) => emit::program(language, subject.file(), &report.guess, report.source)?,
            None => emit::functions(
                language,
                &report.guess,
                report.key(),
                &report.move_terms(),
                &report.data.names(),
            )?,
        };
        ensure!(
            !code.is_empty() || !report.guess.is_found(),
            "the values repeat, but they are too many for --emit to print"
        );
        text = language.comment(&(title + &words)) + &code;
        json["code"] = json!(text);
    }
    match arguments.format {
        Format::Text => write!(out, "{text}"),
        Format::Json => writeln!(out, "{json}"),
    }?;
    report.saved
}

fn of_input(arguments: &Arguments, progress: &ProgressBar) -> Result<Report> {
    let from = arguments.from.unwrap_or(0);
    let upto = arguments.upto.unwrap_or(u64::MAX);
    ensure!(from <= upto, "--upto {upto} is below --from {from}");
    ensure!(
        !arguments.game.misere,
        "--misere needs a rule; in a table of your own, print 0 for a loss and 1 for a win"
    );
    ensure!(arguments.game.set.is_empty(), crate::rule::NO_PARAMETERS);
    let data = input::read(from, upto)?;
    let source = if data.targets.iter().any(|&it| it < 0) {
        Source::Scores
    } else {
        Source::Unknown
    };
    progress.set_message("looking for a formula");
    progress.enable_steady_tick(TICK);
    let upto = from + (data.len() as u64 - 1);
    Ok(Report {
        guess: Guess::search(&data, source, &|_, _| false),
        covered: format!("every n from {from} to {upto}"),
        upto: Some(upto),
        ..Report::of(data, source)
    })
}

fn of_file(subject: &mut FileSubject, progress: &ProgressBar) -> Result<Report> {
    let (mut guess, mut trial) = trial::guess(subject, progress)?;
    // Who is ahead may be simple where the score is not.
    if !guess.is_found() && subject.source == Source::Scores && subject.file().names_a_winner() {
        subject.set_source(Source::Results);
        (guess, trial) = trial::guess(subject, progress)?;
    }
    let obstacle = subject.unreached_number(&trial).filter(|_| guess.is_found()).map(|number| {
        guess = Guess::default();
        format!("No formula is offered: no case that could be tested reaches {number}, which is in the rules. Make that a number of INPUT.")
    });
    if !guess.is_found() {
        subject.use_every_case();
    }
    let (data, source) = subject.table();
    Ok(Report {
        guess,
        trial,
        obstacle,
        covered: subject.covered(),
        proofs: vec![Proof {
            goal: Goal::Losing,
            scope: None,
            verdict: Verdict::Unproved(OF_A_FILE.into()),
        }],
        ..Report::of(data.clone(), source)
    })
}
