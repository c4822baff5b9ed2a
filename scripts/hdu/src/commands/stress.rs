//! `hdu stress`: looks for an input that a solution fails, and makes it small.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anstream::stdout;
use anyhow::Result;
use hdu_referee::Client;
use hdu_referee::Method::{Both, Formula, Search};
use indicatif::{ProgressBar, ProgressFinish};

use super::judging::Judging;
use crate::judge::CaseResult;
use crate::report::Report;
use crate::stress::keep::{self, Kept};
use crate::stress::{self, Examiner, InputSize, Reduced, Schedule, Trial, referee_failed, show};
use crate::verdict::Verdict;
use crate::workspace::{LazyWorkspace, Problem, Workspace};
use crate::{build, solution};

const PARTLY_ANSWERED: &str =
    "compared only where the search can answer, and run whole for time, memory and crashes";

#[derive(clap::Args)]
pub struct Arguments {
    /// A package name or an HDU number
    problem: String,

    /// Judge this C, C++, Rust or Python file, or executable [default: the problem's package]
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,

    /// The seed of the first input of each size; the next ones count up from it
    #[arg(long, value_name = "N", default_value_t = stress::DEFAULT_SEED)]
    seed: u64,

    /// How long to look; each size is tried at least once
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,

    /// Try only this kind of input [default: all three]
    #[arg(long, value_enum)]
    size: Option<InputSize>,

    /// Add the failing input and its answer to the test data
    #[arg(long)]
    save: bool,

    /// Save into DIR, which has a folder for each problem [default: the workspace's testdata]
    #[arg(long, value_name = "DIR", requires = "save")]
    testdata: Option<PathBuf>,

    #[command(flatten)]
    judging: Judging,
}

struct Failure {
    size: InputSize,
    seed: u64,
    original_bytes: usize,
    reduced: Reduced,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.parse().ok();
    let duration = number.and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.ok_or("expected a number of seconds, 0 or more")
}

pub fn execute(workspace: &LazyWorkspace, arguments: &Arguments) -> Result<ExitCode> {
    let workspace = workspace.get()?;
    let problem = workspace.find(&arguments.problem)?;
    let own = arguments.solution.as_deref();
    let own = own.map(|file| solution::prepare(file, arguments.judging.sanitize));
    let mut report = Report::default();
    let own = match own.transpose()?.transpose() {
        Ok(own) => own,
        Err(error) => {
            report.heading(problem)?;
            report.compile_error(&error)?;
            return Ok(ExitCode::FAILURE);
        }
    };
    let referee = build::referees(workspace, &[problem])?.remove(0)?;
    let ours;
    let (program, arbiter) = match &own {
        Some(own) => (&own.program, Some(stress::start(&referee)?)),
        None => match build::solutions(workspace, &[problem])?.remove(0) {
            Ok(program) => {
                ours = program;
                (&ours, None)
            }
            Err(error) => {
                report.heading(problem)?;
                report.failure(&error)?;
                return Ok(ExitCode::FAILURE);
            }
        },
    };
    report.heading(problem)?;
    let mut examiner = Examiner::new(program, arguments.judging.standard(Some(problem))?, arbiter)?;
    let Some(failure) = search(&mut examiner, &mut stress::start(&referee)?, arguments)? else {
        return Ok(ExitCode::SUCCESS);
    };
    explain(failure, workspace, problem, arguments)?;
    Ok(ExitCode::FAILURE)
}

/// Prints warnings as they come, and a summary if nothing fails.
fn search(
    examiner: &mut Examiner,
    referee: &mut Client,
    arguments: &Arguments,
) -> Result<Option<Failure>> {
    // indicatif draws nothing unless stderr is a terminal.
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));
    let mut schedule = Schedule::new(arguments.seed, arguments.size, arguments.seconds);
    let mut methods = Vec::new();
    let mut warnings = Vec::new();
    while let Some((size, seed)) = schedule.next() {
        let started = Instant::now();
        let (spent, budget) = (schedule.started.elapsed(), arguments.seconds);
        let (spent, budget, tally) = (spent.as_secs(), budget.as_secs_f64(), schedule.tally());
        progress.set_message(format!("{spent} of {budget} s: passed {tally}"));

        let input = referee
            .generate(size.into(), seed)
            .map_err(referee_failed)?;
        let trial = examiner.examine(referee, &input)?;
        match &trial.judgement.verdict {
            Verdict::Tolerated(reason) if !warnings.contains(reason) => {
                let warning = format!("  warning: {reason} ({size} input, seed {seed})");
                progress.suspend(|| writeln!(stdout(), "{warning}"))?;
                warnings.push(reason.clone());
            }
            verdict if verdict.is_accepted() => {}
            verdict => {
                progress.set_message(format!("{}: reducing the input", verdict.code()));
                return Ok(Some(Failure {
                    size,
                    seed,
                    original_bytes: input.len(),
                    reduced: examiner.reduce(referee, trial)?,
                }));
            }
        }
        methods.push(trial.answer.map(|it| it.method));
        schedule.record(size, started.elapsed());
    }
    progress.finish_and_clear();
    let (tally, spent) = (schedule.tally(), schedule.started.elapsed().as_secs_f64());
    let seed = arguments.seed;
    writeln!(
        stdout(),
        "  Passed {tally} in {spent:.1} s, from seed {seed}."
    )?;
    for method in [Some(Search), Some(Formula), Some(Both), None] {
        let count = methods.iter().filter(|it| **it == method).count();
        let how = method.map_or(PARTLY_ANSWERED.into(), |it| {
            format!("answered by {}", show::source(it))
        });
        if count > 0 {
            writeln!(stdout(), "  {count} {how}.")?;
        }
    }
    Ok(None)
}

fn explain(
    failure: Failure,
    workspace: &Workspace,
    problem: &Problem,
    arguments: &Arguments,
) -> Result<()> {
    let Failure { size, seed, .. } = failure;
    let trial = failure.reduced.trial;
    let (before, after) = (failure.original_bytes, trial.input.len());
    let mut text = match after < before {
        true => format!("\nReduced from {before} to {after} bytes"),
        false => format!("\nNot reduced below its {before} bytes"),
    };
    text += match failure.reduced.ran_out_of_time {
        true => " in the time allowed.\n",
        false => ".\n",
    };
    text += &show::texts(&trial);
    if size == InputSize::Max && matches!(trial.judgement.verdict, Verdict::LimitExceeded(_)) {
        text +=
            "HDU's own data may be smaller. To look only for wrong answers, pass --size edge.\n";
    }
    let repeat = command(workspace, problem, arguments.solution.as_deref());
    text += &format!(
        "Repeat with:\n    {repeat}{} --size {size} --seed {seed}\n",
        arguments.judging.typed()
    );

    // Saved first, so that a closed stdout loses nothing; reported last, for the same reason.
    let stem = format!("stress_{size}_{seed}");
    let saved = save(&trial, &stem, workspace, problem, arguments);
    Report::default().case(&CaseResult {
        name: format!("{size} input, seed {seed}"),
        judgement: Ok(trial.judgement),
    })?;
    write!(stdout(), "{text}")?;
    Ok(write!(stdout(), "{}", saved?)?)
}

/// Into the test data if asked, or else under `target` if it is too long to show.
fn save(
    trial: &Trial,
    stem: &str,
    workspace: &Workspace,
    problem: &Problem,
    arguments: &Arguments,
) -> Result<String> {
    let folder = if arguments.save && trial.answer.is_some() {
        arguments.testdata.clone().unwrap_or(workspace.testdata())
    } else if arguments.save || show::is_abridged(trial) {
        workspace.target().join("stress")
    } else {
        return Ok(String::new());
    };
    let (words, path) = match keep::case(trial, &folder.join(&problem.name), stem)? {
        Kept::Added(path) => ("Saved whole as", path),
        Kept::AlreadyThere(path) => ("Already saved as", path),
    };
    let answer = match trial.answer {
        Some(_) => "with the answer in its .out",
        None => "with no answer, and so not as test data",
    };
    Ok(format!("{words} {}, {answer}\n", path.display()))
}

/// The command that was run, without the choice of input.
fn command(workspace: &Workspace, problem: &Problem, solution: Option<&Path>) -> String {
    let mut command = format!("hdu stress {}", problem.name);
    // The cargo alias works only inside the workspace.
    if env::current_dir().is_ok_and(|folder| folder.starts_with(workspace.root())) {
        command.insert_str(0, "cargo ");
    } else {
        command += &format!(" --manifest-path {}", show::quoted(&workspace.manifest()));
    }
    if let Some(file) = solution {
        command += &format!(" --solution {}", show::quoted(file));
    }
    command
}
