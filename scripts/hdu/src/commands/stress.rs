//! `hdu stress`: looks for an input that a solution fails, and makes it small.

use std::env;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anstream::stdout;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::judging::Judging;
use super::retype;
use crate::build;
use crate::judge::CaseResult;
use crate::judge::diff::Spaces;
use crate::problem::{LazyWorkspace, Named};
use crate::report::Report;
use crate::stress::keep::{self, Kept};
use crate::stress::{
    self, Examiner, Failure, Guard, Helper, InputSize, Log, Package, Turn, seeded, show, sized,
};

/// Where failures are saved when there is no workspace to hold them.
const FAILURES: &str = "stress-failures";

#[derive(clap::Args)]
pub struct Arguments {
    /// A package name or a problem's number; not needed with --solution and --rules, or --solution, --brute and --gen
    problem: Option<String>,

    /// Judge this C, C++, Java, Rust or Python file, or executable [default: the problem's package]
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,

    /// Take the inputs and the answers from this rule file [default: the problem's referee]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,

    /// Take the answers from this slow but sure program [default: the problem's referee]
    #[arg(long, value_name = "FILE")]
    brute: Option<PathBuf>,

    /// Take the inputs from this program, whose only argument is a seed [default: the problem's referee]
    #[arg(long = "gen", value_name = "FILE", conflicts_with = "size")]
    generator: Option<PathBuf>,

    /// The seed of the first input of each size; the next ones count up from it
    #[arg(long, value_name = "N", default_value_t = stress::DEFAULT_SEED)]
    seed: u64,

    /// How long to look; each size is tried at least once
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,

    /// Try only this kind of the referee's inputs [default: all]
    #[arg(long, value_enum)]
    size: Option<InputSize>,

    /// Add the failing input and its answer to the test data
    #[arg(long)]
    save: bool,

    /// Save into DIR, or with a PROBLEM into its folder there [default: the workspace's testdata, or stress-failures]
    #[arg(long, value_name = "DIR", requires = "save")]
    testdata: Option<PathBuf>,

    #[command(flatten)]
    judging: Judging,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.parse().ok();
    let duration = number.and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.ok_or("expected a number of seconds, 0 or more")
}

pub fn execute(workspace: &LazyWorkspace, arguments: &Arguments) -> Result<ExitCode> {
    let named = workspace.named(arguments.problem.as_deref())?;
    let (problem, judging) = (named.map(|it| it.1), &arguments.judging);
    let referee = referee(named, arguments)?;
    let standard = judging.standard(problem)?;
    let helper = |role, file: &Option<PathBuf>| {
        let prepare = |file| Helper::prepare(role, file, standard.limits);
        file.as_deref().map(prepare).transpose()
    };
    let generator = helper("generator", &arguments.generator)?;
    let brute = helper("brute force", &arguments.brute)?;

    let mut report = Report::default();
    let heading = |report: &Report| named.map_or(Ok(()), |it| report.heading(it.1));
    let (own, ours);
    let program = match (&arguments.solution, named) {
        (Some(file), _) => {
            own = judging.prepare(file, problem)?;
            heading(&report)?;
            own.as_ref()
                .map(|it| &it.program)
                .map_err(|it| report.compile_error(it))
        }
        (None, Some((workspace, problem))) => {
            ours = build::solutions(workspace, &[problem])?.remove(0);
            heading(&report)?;
            ours.as_ref().map_err(|it| report.failure(it))
        }
        (None, None) => unreachable!("`referee` asks for a solution"),
    };
    let program = match program {
        Ok(program) => program,
        Err(reported) => return Ok(reported.map(|()| ExitCode::FAILURE)?),
    };

    let start = || referee.as_deref().map(stress::start).transpose();
    let file = arguments.solution.as_deref();
    let guard = file.and_then(|it| judging.prepare_guard(it, problem));
    let package = file.and(named).map(Package::new);
    // A rule file leaves no output open.
    let may_tolerate = file.is_some() && !referee.as_deref().is_some_and(hdu_rules::is_rule_file);
    let arbiter = if may_tolerate { start()? } else { None };
    let examiner = &mut Examiner::new(program, standard, arbiter)?;
    examiner.guard = guard.as_ref().map(|it| Guard::new(&it.program));
    examiner.package = package.as_ref();
    let (brute, seed, seconds) = (brute.as_ref(), arguments.seed, arguments.seconds);
    let mut log = Log::start();
    let found = match (&generator, start()?) {
        (Some(generator), referee) => {
            let log = &mut log;
            seeded::Search {
                examiner,
                generator,
                brute,
                referee,
                log,
            }
            .run(seed, seconds)
        }
        (None, Some(referee)) => sized::Search::new(examiner, referee, brute, &mut log).run(
            seed,
            arguments.size,
            seconds,
        ),
        (None, None) => unreachable!("`referee` asks for a generator"),
    };
    let mut failure = match (found, log.at_hand.take()) {
        (Ok(None), _) => return Ok(ExitCode::SUCCESS),
        (Ok(Some(failure)), _) => failure,
        (Err(error), None) => return Err(error),
        (Err(error), Some((turn, input))) => {
            let saved = keep(&input, None, turn, named, arguments);
            let saved = saved.unwrap_or_else(|it| format!("{it:#}"));
            let input = show::block("Input", &input, Spaces::Plain);
            bail!("{error:#}\n{input}{}", saved.trim_end());
        }
    };
    examiner.explain(&mut failure.trial)?;
    log.close(&mut failure);
    explain(failure, named, arguments)?;
    Ok(ExitCode::FAILURE)
}

/// The built referee, or `None` if there is none and the options make up for that.
fn referee(named: Named, arguments: &Arguments) -> Result<Option<PathBuf>> {
    if let Some(rules) = &arguments.rules {
        ensure!(
            hdu_rules::is_rule_file(rules),
            "--rules takes a Python file, whose name ends in .py"
        );
        ensure!(
            named.is_some() || arguments.solution.is_some(),
            "add --solution FILE, the program to test"
        );
        // Before anything is compiled.
        hdu_rules::RuleFile::load(rules)?;
        return Ok(Some(rules.clone()));
    }
    let lack = match named {
        None => "without a PROBLEM or --rules FILE there is no referee".into(),
        Some((workspace, problem)) if !workspace.has_referee(problem) => {
            format!("`{}` has no referee", problem.name)
        }
        Some((workspace, problem)) => {
            let path = build::referees(workspace, &[problem])?.remove(0)?;
            match stress::start(&path)?.count_is_stated() {
                Err(error) if error.kind() == ErrorKind::Unsupported => error.to_string(),
                _ => return Ok(Some(path)),
            }
        }
    };
    let missing = [
        (
            named.is_none() && arguments.solution.is_none(),
            "--solution FILE, the program to test",
        ),
        (
            arguments.brute.is_none(),
            "--brute FILE, a slow but sure solution",
        ),
        (
            arguments.generator.is_none(),
            "--gen FILE, which prints an input for the seed in its argument",
        ),
    ];
    let missing = missing
        .iter()
        .filter(|it| it.0)
        .map(|it| it.1)
        .join("\n    ");
    ensure!(
        missing.is_empty(),
        "{lack}; in its place, add:\n    {missing}"
    );
    Ok(None)
}

fn explain(failure: Failure, named: Named, arguments: &Arguments) -> Result<()> {
    let mut text = format!("\n{}{}", failure.history, show::texts(&failure.trial));
    if failure.is_repeatable {
        text += &format!(
            "Repeat with:\n    {}\n",
            command(&failure, named, arguments)
        );
    }
    // Saved first, so that a closed stdout loses nothing; reported last, for the same reason.
    let saved = save(&failure, named, arguments);
    Report::default().case(&CaseResult {
        name: failure.place(),
        judgement: Ok(failure.trial.judgement),
    })?;
    write!(stdout(), "{text}")?;
    match saved {
        Ok(saved) => write!(stdout(), "{saved}")?,
        Err(error) if arguments.save => bail!(error),
        Err(error) => writeln!(io::stderr(), "warning: {error:#}")?,
    }
    Ok(())
}

/// Into the test data if asked, or else aside if the report cannot give the input.
fn save(failure: &Failure, named: Named, arguments: &Arguments) -> Result<String> {
    let Failure {
        trial, size, seed, ..
    } = failure;
    if !arguments.save && failure.is_repeatable && !show::is_abridged(trial) {
        return Ok(String::new());
    }
    let answer = trial.answer.as_ref().map(|it| &it.output[..]);
    keep(&trial.input, answer, (*size, *seed), named, arguments)
}

fn keep(
    input: &[u8],
    answer: Option<&[u8]>,
    (size, seed): Turn,
    named: Named,
    arguments: &Arguments,
) -> Result<String> {
    let is_test_data = arguments.save && answer.is_some();
    let mut folder = match (&arguments.testdata, named) {
        (Some(folder), _) if is_test_data => folder.clone(),
        (_, Some((workspace, _))) if is_test_data => workspace.testdata(),
        (_, Some((workspace, _))) => workspace.target().join("stress"),
        (_, None) => FAILURES.into(),
    };
    folder.extend(named.map(|it| &it.1.name));
    let stem = size.map_or(format!("stress_{seed}"), |size| {
        format!("stress_{size}_{seed}")
    });
    let (words, path) = match keep::case(input, answer, &folder, &stem)? {
        Kept::Added(path) => ("Saved whole as", path),
        Kept::AlreadyThere(path) => ("Already saved as", path),
    };
    let answer = match answer {
        Some(_) => "with the answer in its .out",
        None => "with no answer, and so not as test data",
    };
    Ok(format!("{words} {}, {answer}\n", path.display()))
}

/// The command that goes straight to the failure.
fn command(failure: &Failure, named: Named, arguments: &Arguments) -> String {
    let mut command = match named {
        Some((workspace, problem)) => {
            retype::in_workspace(workspace, &format!("stress {}", problem.name))
        }
        None if is_run_by_alias() => "cargo hdu stress".to_owned(),
        None => "hdu stress".to_owned(),
    };
    for (option, file) in [
        ("solution", &arguments.solution),
        ("rules", &arguments.rules),
        ("brute", &arguments.brute),
        ("gen", &arguments.generator),
    ] {
        command.extend(
            file.iter()
                .map(|it| format!(" --{option} {}", retype::quoted(it))),
        );
    }
    let (judging, seed) = (arguments.judging.typed(), failure.seed);
    match failure.size {
        Some(size) => format!("{command}{judging} --size {size} --seed {seed}"),
        // With no time, it does not go on to look for a shorter input.
        None => format!("{command}{judging} --seed {seed} --seconds 0"),
    }
}

/// Then `hdu` may not be installed. Cargo sets the variable for a program that it runs.
fn is_run_by_alias() -> bool {
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let root = package.as_deref().and_then(|it| it.ancestors().nth(2));
    root.is_some_and(|root| env::current_dir().is_ok_and(|it| it.starts_with(root)))
}
