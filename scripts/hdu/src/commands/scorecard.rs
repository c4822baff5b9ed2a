//! `hdu test --solution DIR`: judges a folder of solutions, and says what is not yet tried.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anstream::stdout;
use anyhow::{Result, ensure};
use itertools::Itertools;

use super::judging::Judging;
use super::list::Columns;
use super::retype::{self, quoted};
use crate::judge::Verdict;
use crate::judge::checker::CheckerFailed;
use crate::judge::own_file::OwnJudge;
use crate::problem::by_path::{self, Source};
use crate::problem::{Problem, Workspace, cases};
use crate::report::{BAD, GOOD, counted};
use crate::run::{Program, parallel};

const LINE_WIDTH: usize = 100;

/// One file's row.
struct Score {
    code: &'static str,
    /// What follows the file's name.
    remark: String,
    warnings: Vec<String>,
}

pub fn execute(
    workspace: &Workspace,
    queries: &[String],
    folder: &Path,
    testdata: &Path,
    judging: &Judging,
) -> Result<ExitCode> {
    let problems = chosen(workspace, queries)?;
    let (sources, mut errors) = by_path::find(folder, workspace.problems())?;
    errors.extend(
        queries
            .is_empty()
            .then(|| workspace.bad_manifests())
            .into_iter()
            .flatten(),
    );
    for error in errors {
        writeln!(io::stderr(), "warning: {error:#}")?;
    }
    let pairs = problems.iter().copied().cartesian_product(&sources);
    let tried = pairs
        .filter(|(problem, source)| matches!(source.problems[..], [it] if it.name == problem.name));
    let tried = tried
        .map(|(problem, source)| (problem, source.path.as_path()))
        .collect_vec();
    ensure!(
        !tried.is_empty(),
        "{} is a folder, and no source file in it is named for {}. \
         Put the number or name in each path, as in 1846.cpp or brave_game/main.py{}",
        folder.display(),
        if queries.is_empty() {
            "a problem".into()
        } else {
            queries.join(" or ")
        },
        unmatched(&sources).trim_end()
    );

    let columns = Columns::new(tried.iter().map(|it| it.0));
    writeln!(stdout(), "{}  verdict  file", columns.heading("problem"))?;
    let (mut passed, mut failed, mut is_incomplete) = (Vec::new(), Vec::new(), false);
    let compile = |(problem, path)| {
        let solution = judging.prepare(&folder.join(path), Some(problem));
        (problem, path, solution)
    };
    parallel::in_order(tried.clone(), compile, |(problem, path, solution)| {
        let judge = OwnJudge::new(judging.standard(Some(problem))?, Some((workspace, problem)));
        is_incomplete |= solution.is_err();
        let score = match solution {
            Ok(Ok(solution)) => score(&solution.program, &testdata.join(&problem.name), judge),
            Ok(Err(_)) => Ok(Score::new("CE", String::new())),
            Err(error) => Err(error),
        };
        let score = match score {
            Err(error) if !error.is::<CheckerFailed>() => Score::new("FAIL", format!("{error:#}")),
            score => score?,
        };
        if score.code == "AC" {
            &mut passed
        } else {
            &mut failed
        }
        .push((problem, path));
        Ok(print_score(&columns, problem, path, &score)?)
    })?;

    let mut out = stdout();
    write!(
        out,
        "{}{}",
        not_tried(&problems, &tried),
        unmatched(&sources)
    )?;
    if let Some((problem, path)) = failed.first() {
        let (name, file) = (&problem.name, quoted(&folder.join(path)));
        let mut options = judging.typed();
        if testdata != workspace.testdata() {
            options += &format!(" --testdata {}", quoted(testdata));
        }
        let command = retype::in_workspace(workspace, &format!("test {name}"));
        writeln!(out, "\nTo see why a file fails:")?;
        writeln!(out, "    {command} --solution {file}{options}")?;
    }
    let solved = passed.iter().unique_by(|it| &it.0.name).count();
    let style = if failed.is_empty() { GOOD } else { BAD };
    writeln!(
        out,
        "\n{style}{} passed, {} failed{style:#}; {solved} of {} solved",
        passed.len(),
        failed.len(),
        counted(problems.len() as u64, "problem")
    )?;
    Ok(match is_incomplete {
        true => ExitCode::from(2),
        false => ExitCode::from(u8::from(!failed.is_empty())),
    })
}

/// In course order, whatever the order of `queries`.
fn chosen<'a>(workspace: &'a Workspace, queries: &[String]) -> Result<Vec<&'a Problem>> {
    let named: Vec<_> = queries.iter().map(|it| workspace.find(it)).try_collect()?;
    let is_chosen = |it: &&Problem| named.is_empty() || named.iter().any(|one| one.name == it.name);
    Ok(workspace.problems().iter().filter(is_chosen).collect())
}

/// Stops at the first case that fails, as a judge does. The sample goes first, being the easiest to read.
fn score(program: &Program, folder: &Path, mut judge: OwnJudge) -> Result<Score> {
    let mut cases = cases::find(folder)?;
    cases.sort_by_key(|case| case.name != "sample");
    let mut score = Score::new("AC", String::new());
    for case in &cases {
        let judgement = judge.case(program, case)?;
        score.warnings.extend(judgement.warnings);
        if let Verdict::Tolerated(reason) = judgement.verdict {
            score.warnings.push(reason);
        } else if !judgement.verdict.is_accepted() {
            (score.code, score.remark) = (judgement.verdict.code(), format!("on `{}`", case.name));
            break;
        }
    }
    Ok(score)
}

impl Score {
    fn new(code: &'static str, remark: String) -> Self {
        Self {
            code,
            remark,
            warnings: Vec::new(),
        }
    }
}

fn print_score(columns: &Columns, problem: &Problem, path: &Path, score: &Score) -> io::Result<()> {
    let Score {
        code,
        remark,
        warnings,
    } = score;
    let style = if *code == "AC" { GOOD } else { BAD };
    let rest = format!("{style}{code:<7}{style:#}  {}  {remark}", path.display());
    writeln!(stdout(), "{}  {}", columns.row(problem), rest.trim_end())?;
    (warnings.iter().unique()).try_for_each(|it| writeln!(stdout(), "        warning: {it}"))
}

fn not_tried(problems: &[&Problem], tried: &[(&Problem, &Path)]) -> String {
    let is_left = |problem: &&&Problem| tried.iter().all(|it| it.0.name != problem.name);
    let left = problems.iter().filter(is_left);
    let entries = left.map(|it| format!("{} ({})", it.name, it.origin.short()));
    let lines = entries.coalesce(
        |line, entry| match line.len() + entry.len() + 6 < LINE_WIDTH {
            true => Ok(format!("{line}, {entry}")),
            false => Err((line + ",", entry)),
        },
    );
    section("Not yet tried", lines)
}

fn unmatched(sources: &[Source]) -> String {
    let lines = sources.iter().filter_map(|Source { path, problems }| {
        let (path, names) = (
            path.display(),
            problems.iter().map(|it| &it.name).join(" or "),
        );
        match problems.len() {
            0 => Some(path.to_string()),
            1 => None,
            _ => Some(format!("{path}, which could be {names}")),
        }
    });
    section("Matched to no problem", lines)
}

/// Nothing if there are no lines.
fn section(heading: &str, lines: impl Iterator<Item = String>) -> String {
    match lines.map(|line| format!("    {line}\n")).join("") {
        text if text.is_empty() => text,
        text => format!("\n{heading}:\n{text}"),
    }
}
