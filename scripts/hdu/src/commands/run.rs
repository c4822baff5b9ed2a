//! `hdu run`: runs a solution on stdin, and says whether the referee agrees.

use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::mem;
use std::path::PathBuf;
use std::process::ExitCode;

use anstream::stderr;
use anyhow::{Context, Result, anyhow};
use bstr::ByteSlice;
use hdu_referee::Client;

use super::judging::Judging;
use crate::build::{self, CompileError};
use crate::judge::diff::{self, Spaces};
use crate::judge::{self, Judgement, Standard, Verdict, own_file};
use crate::problem::{LazyWorkspace, Named};
use crate::report::{self, BAD, GOOD};
use crate::run::{Ending, Program, Run};
use crate::stress::show::block;

const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A package name or a problem's number; without one, --solution is only run
    #[arg(required_unless_present = "solution")]
    problem: Option<String>,

    /// Run this C, C++, Java, Rust or Python file, or executable [default: the problem's package]
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,

    #[command(flatten)]
    judging: Judging,
}

pub fn execute(workspace: &LazyWorkspace, arguments: &Arguments) -> Result<ExitCode> {
    let named = workspace.named(arguments.problem.as_deref())?;
    let (problem, judging) = (named.map(|it| it.1), &arguments.judging);
    let standard = judging.standard(problem)?;
    let message = match (&arguments.solution, named) {
        (Some(file), _) => match judging.prepare(file, problem)? {
            Ok(solution) => return run(&solution.program, named, standard),
            Err(CompileError(message)) => message,
        },
        (None, Some((workspace, problem))) => {
            match build::solutions(workspace, &[problem])?.remove(0) {
                Ok(program) => return run(&program, named, standard),
                Err(error) => format!("{error:#}"),
            }
        }
        (None, None) => unreachable!("clap asks for one of the two"),
    };
    writeln!(stderr(), "{BAD}CE{BAD:#}: {message}")?;
    Ok(ExitCode::FAILURE)
}

fn run(program: &Program, named: Named, mut standard: Standard) -> Result<ExitCode> {
    let input = read_input()?;
    let (_folder, file) = own_file::saved(&input)?;
    let limits = program.allowed(standard.limits);
    let limits = limits.with_room_for(input.len() as u64);
    let mut run = program.run(&file, limits)?;
    pass_on(&mut run)?;

    let input = input.to_str_lossy();
    let mut answer = (named.context("no problem is named"))
        .and_then(|(workspace, problem)| ask(own_file::referee(workspace, problem)?, &input));
    if let Err(reason) = &answer {
        writeln!(stderr(), "Not checked: {reason:#}")?;
        if matches!(run.ending, Ending::Success) {
            return Ok(ExitCode::SUCCESS);
        }
        standard.checker = None;
    }
    let expected = answer.as_ref().map_or("", |it| &it.1);
    let mut judgement = judge::finished(run, limits, &file, expected.as_bytes(), &standard)?;
    if let (Verdict::WrongAnswer(_), Ok((referee, _))) = (&judgement.verdict, &mut answer)
        && let Ok(Some(reason)) = referee.tolerates(&input, &judgement.output)
    {
        judgement.verdict = Verdict::Tolerated(reason);
    }
    explain(&judgement, answer.ok().map(|it| it.1))?;
    Ok(ExitCode::from(u8::from(!judgement.verdict.is_accepted())))
}

fn read_input() -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        writeln!(
            stderr(),
            "Type or paste the input, then press {END_OF_INPUT} on a new line."
        )?;
    }
    let mut input = Vec::new();
    (io::stdin().read_to_end(&mut input)).context("cannot read the input")?;
    Ok(own_file::clean(input))
}

/// Prints all that the program wrote, and takes from `run` what need not be shown again.
fn pass_on(run: &mut Run) -> io::Result<()> {
    let is_unended = |text: &[u8]| text.last().is_some_and(|it| *it != b'\n');
    let (mut out, mut err) = (io::stdout(), io::stderr());
    write_bytes(&mut out, &run.stdout)?;
    if is_unended(&run.stdout) && out.is_terminal() {
        writeln!(err)?;
    }
    let said = diff::from_whole_character(&mem::take(&mut run.stderr));
    write_bytes(&mut err, &said)?;
    if is_unended(&said) {
        writeln!(err)?;
    }
    (run.warnings.drain(..)).try_for_each(|it| writeln!(err, "warning: {it}"))
}

fn write_bytes(stream: &mut (impl Write + IsTerminal), bytes: &[u8]) -> io::Result<()> {
    // A Windows console refuses what is not UTF-8.
    match cfg!(windows) && stream.is_terminal() {
        true => stream.write_all(bytes.to_str_lossy().as_bytes())?,
        false => stream.write_all(bytes)?,
    }
    stream.flush()
}

/// The referee and its answer, or why it has none.
fn ask(mut referee: Client, input: &str) -> Result<(Client, String)> {
    let error = match referee.answer(input) {
        Ok(answer) => return Ok((referee, answer.output)),
        Err(error) => error,
    };
    Err(match error.kind() {
        ErrorKind::Unsupported => error.into(),
        ErrorKind::InvalidInput => {
            let place = error.to_string().replacen("invalid input: ", "", 1);
            anyhow!("the input is outside the statement: {place}")
        }
        _ if referee.answerable(input).is_ok_and(|part| part != input) => {
            anyhow!("the input is too large for the referee to answer")
        }
        _ => anyhow!("the referee failed: {error}"),
    })
}

fn explain(judgement: &Judgement, expected: Option<String>) -> io::Result<()> {
    let (verdict, mut err) = (&judgement.verdict, stderr());
    let (style, words) = match verdict.code() {
        "AC" => (GOOD, "the referee agrees"),
        "WA" | "PE" => (BAD, "the referee disagrees"),
        _ => (BAD, "the program failed"),
    };
    writeln!(err, "{style}{}{style:#}: {words}", verdict.code())?;
    for line in report::details(judgement) {
        writeln!(err, "    {line}")?;
    }
    let Some(expected) = expected.filter(|_| !verdict.is_accepted()) else {
        return Ok(());
    };
    let expects = block("The referee expects", expected.as_bytes(), Spaces::Plain);
    write!(err, "{expects}")
}
