//! `hdu test`: builds solutions and judges them on their test data.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};

use super::judging::Judging;
use super::scorecard;
use crate::build::{self, CompileError, Solution};
use crate::judge::checker::CheckerFailed;
use crate::judge::own_file::OwnJudge;
use crate::judge::{self, CaseResult, Judgement};
use crate::problem::cases::{self, Case};
use crate::problem::{LazyWorkspace, Workspace};
use crate::report::Report;

#[derive(clap::Args)]
pub struct Arguments {
    /// Package names or HDU numbers [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// Judge this C, C++, Java, Rust or Python file, or executable; or every source file in this folder, by the problem in its path
    #[arg(long, value_name = "FILE|DIR")]
    solution: Option<PathBuf>,

    /// Read the cases from DIR, which has a folder for each problem, or for one file the cases themselves [default: the workspace's testdata]
    #[arg(long, value_name = "DIR")]
    testdata: Option<PathBuf>,

    #[command(flatten)]
    judging: Judging,
}

pub fn execute(workspace: &LazyWorkspace, arguments: &Arguments) -> Result<ExitCode> {
    let (queries, judging) = (&arguments.problems, &arguments.judging);
    let Some(path) = &arguments.solution else {
        return packages(workspace.get()?, arguments);
    };
    if path.is_dir() {
        let workspace = workspace.get()?;
        let testdata = arguments.testdata(workspace);
        return scorecard::execute(workspace, queries, path, &testdata, judging);
    }
    match (queries.as_slice(), &arguments.testdata) {
        ([query], _) => file_on_problem(path, workspace.get()?, query, arguments),
        ([], Some(folder)) => file_on_folder(path, folder, judging),
        _ => bail!(
            "{} is not a folder, so --solution needs exactly one problem, or none and --testdata DIR",
            path.display()
        ),
    }
}

impl Arguments {
    fn testdata(&self, workspace: &Workspace) -> PathBuf {
        (self.testdata.clone()).unwrap_or_else(|| workspace.testdata())
    }
}

fn packages(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    let mut report = Report::default();
    let (problems, unknown) = workspace.select(&arguments.problems);
    for error in unknown {
        report.failure(&error)?;
    }
    let drafts = match arguments.problems.is_empty() {
        true => workspace.problems().len() - problems.len(),
        false => 0,
    };
    let programs = build::solutions(workspace, &problems)?;
    for (problem, program) in problems.into_iter().zip(programs) {
        let standard = arguments.judging.standard(Some(problem))?;
        report.heading(problem)?;
        let folder = arguments.testdata(workspace).join(&problem.name);
        match program.and_then(|program| Ok((program, cases::find(&folder)?))) {
            Ok((program, cases)) => each_case(cases, &mut report, |case| {
                judge::input(&program, &case.input, &case.expected()?, &standard)
            })?,
            Err(error) => report.failure(&error)?,
        }
    }
    Ok(report.finish(drafts)?)
}

fn file_on_problem(
    file: &Path,
    workspace: &Workspace,
    query: &str,
    arguments: &Arguments,
) -> Result<ExitCode> {
    let mut report = Report::default();
    let problem = match workspace.find(query) {
        Ok(problem) => problem,
        Err(error) => {
            report.failure(&error)?;
            return Ok(report.finish(0)?);
        }
    };
    let solution = arguments.judging.prepare(file, Some(problem))?;
    let standard = arguments.judging.standard(Some(problem))?;
    let testdata = arguments.testdata(workspace);
    let folder = testdata.join(&problem.name);
    let cases = cases::find(&folder).or_else(|error| match arguments.testdata {
        Some(_) if !folder.exists() => cases::find_loose(&testdata).map_err(|_| error),
        _ => Err(error),
    });
    report.heading(problem)?;
    let judge = OwnJudge::new(standard, Some((workspace, problem)));
    conclude(solution, cases, judge, report)
}

/// Needs neither a workspace nor cargo.
fn file_on_folder(file: &Path, folder: &Path, judging: &Judging) -> Result<ExitCode> {
    let cases = cases::find_loose(folder)?;
    let solution = judging.prepare(file, None)?;
    let judge = OwnJudge::new(judging.standard(None)?, None);
    let report = Report::default();
    report.title(&file.display(), &format!("cases in {}", folder.display()))?;
    conclude(solution, Ok(cases), judge, report)
}

fn conclude(
    solution: Result<Solution, CompileError>,
    cases: Result<Vec<Case>>,
    mut judge: OwnJudge,
    mut report: Report,
) -> Result<ExitCode> {
    match (solution, cases) {
        (Err(error), _) => report.compile_error(&error)?,
        (_, Err(error)) => report.failure(&error)?,
        (Ok(solution), Ok(cases)) => each_case(cases, &mut report, |case| {
            judge.case(&solution.program, case)
        })?,
    }
    Ok(report.finish(0)?)
}

/// Reports each case as soon as it is judged, and each warning only once.
fn each_case(
    cases: Vec<Case>,
    report: &mut Report,
    mut judge: impl FnMut(&Case) -> Result<Judgement>,
) -> Result<()> {
    let mut warned = Vec::new();
    for case in cases {
        let (mut judgement, name) = (judge(&case), case.name);
        match judgement {
            Ok(Judgement {
                ref mut warnings, ..
            }) => {
                warnings.retain(|it| !warned.contains(it));
                warned.extend_from_slice(warnings);
            }
            Err(error) if error.is::<CheckerFailed>() => {
                return Err(error.context(format!("on `{name}`")));
            }
            Err(_) => {}
        }
        report.case(&CaseResult { name, judgement })?;
    }
    Ok(())
}
