//! `hdu test`: builds solutions and judges them on their test data.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::judging::Judging;
use crate::report::Report;
use crate::verdict::Verdict;
use crate::workspace::{LazyWorkspace, Problem, Workspace};
use crate::{build, judge, solution, stress};

#[derive(clap::Args)]
pub struct Arguments {
    /// Package names or HDU numbers [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// Judge this C, C++, Rust or Python file, or executable, on one problem's cases
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,

    /// Read the cases from DIR, which has a folder for each problem [default: the workspace's testdata]
    #[arg(long, value_name = "DIR")]
    testdata: Option<PathBuf>,

    #[command(flatten)]
    judging: Judging,
}

pub fn execute(workspace: &LazyWorkspace, arguments: &Arguments) -> Result<ExitCode> {
    let workspace = workspace.get()?;
    ensure!(
        arguments.solution.is_none() || arguments.problems.len() == 1,
        "--solution needs exactly one problem"
    );
    let testdata = arguments.testdata.clone();
    let testdata = testdata.unwrap_or_else(|| workspace.testdata());
    let mut report = Report::default();

    let (problems, unknown) = workspace.select(&arguments.problems);
    for error in unknown {
        report.failure(&error)?;
    }
    let drafts = match arguments.problems.is_empty() {
        true => workspace.problems().len() - problems.len(),
        false => 0,
    };
    if let (Some(file), [problem]) = (&arguments.solution, problems.as_slice()) {
        judge_file(
            file,
            workspace,
            problem,
            &testdata,
            &arguments.judging,
            &mut report,
        )?;
        return Ok(report.finish(drafts)?);
    }
    let programs = build::solutions(workspace, &problems)?;
    for (problem, program) in problems.into_iter().zip(programs) {
        report.heading(problem)?;
        let standard = arguments.judging.standard(Some(problem))?;
        let folder = testdata.join(&problem.name);
        match program.and_then(|program| judge::folder(&program, &folder, &standard)) {
            Ok(results) => results.iter().try_for_each(|result| report.case(result))?,
            Err(error) => report.failure(&error)?,
        }
    }
    Ok(report.finish(drafts)?)
}

fn judge_file(
    file: &Path,
    workspace: &Workspace,
    problem: &Problem,
    testdata: &Path,
    judging: &Judging,
    report: &mut Report,
) -> Result<()> {
    let solution = solution::prepare(file, judging.sanitize)?;
    let standard = judging.standard(Some(problem))?;
    report.heading(problem)?;
    let mut results = match solution
        .map(|it| judge::folder(&it.program, &testdata.join(&problem.name), &standard))
    {
        Ok(Ok(results)) => results,
        Ok(Err(error)) => return Ok(report.failure(&error)?),
        Err(error) => return Ok(report.compile_error(&error)?),
    };
    // Built only when there is something to ask it.
    let mut referee = None;
    for result in &mut results {
        if let Ok(judgement) = &mut result.judgement
            && matches!(judgement.verdict, Verdict::WrongAnswer(_))
            && workspace.has_referee(problem)
        {
            let path =
                referee.get_or_insert_with(|| build::referees(workspace, &[problem])?.remove(0));
            let input = testdata
                .join(&problem.name)
                .join(format!("{}.in", result.name));
            // If the referee cannot say, as of input outside the bounds, the verdict stands.
            if let Ok(path) = path
                && let Ok(Some(reason)) =
                    judge::excuse(&mut stress::start(path)?, &input, judgement)
            {
                judgement.verdict = Verdict::Tolerated(reason);
            }
        }
        report.case(result)?;
    }
    Ok(())
}
