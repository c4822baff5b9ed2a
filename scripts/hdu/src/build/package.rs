//! Builds solutions and referees.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};
use hdu_cargo::Built;

use crate::problem::{Problem, Workspace};
use crate::run::Program;

pub type Refereed = Result<(Program, PathBuf)>;

/// Builds all of `problems` in release mode, in one call to cargo, whose messages go to stderr.
/// Gives one result for each, in order: a solution that fails does not stop the others.
pub fn solutions(workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Result<Program>>> {
    solutions_in("release", workspace, problems)
}

pub fn solutions_in(
    profile: &str,
    workspace: &Workspace,
    problems: &[&Problem],
) -> Result<Vec<Result<Program>>> {
    let Some(built) = cargo(workspace, problems, profile, &["--bins".into()])? else {
        return Ok(Vec::new());
    };
    Ok(problems.iter().map(|it| executable(it, &built)).collect())
}

/// Like `solutions`, for the examples named `<name>_referee`. A problem may have a rule file, or neither.
pub fn referees(workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Result<PathBuf>>> {
    let mut refereed = problems.to_vec();
    refereed.retain(|problem| workspace.has_referee(problem) && problem.rules.is_none());
    let flag = |problem: &&Problem| format!("--example={}", problem.referee_name());
    let targets: Vec<_> = refereed.iter().map(flag).collect();
    let built = cargo(workspace, &refereed, "release", &targets)?;
    let path = |problem: &&Problem| {
        if let Some(rules) = &problem.rules {
            return Ok(rules.clone());
        }
        let (name, example) = (&problem.name, problem.referee_name());
        ensure!(
            workspace.has_referee(problem),
            "`{name}` has no referee: its package has no example named `{example}`"
        );
        let path = built.as_ref().and_then(|it| it.executable(&example));
        path.with_context(|| format!("`{example}` did not build; see cargo's messages above"))
    };
    Ok(problems.iter().map(path).collect())
}

/// The solution and the referee of each problem that has a referee. The others are not built.
pub fn with_referees(
    workspace: &Workspace,
    problems: &[&Problem],
) -> Result<Vec<Option<Refereed>>> {
    let mut refereed = problems.to_vec();
    refereed.retain(|problem| workspace.has_referee(problem));
    let both = solutions(workspace, &refereed)?
        .into_iter()
        .zip(referees(workspace, &refereed)?);
    let mut both = both.map(|(solution, referee)| Ok((solution?, referee?)));
    let next = |problem: &&Problem| workspace.has_referee(problem).then(|| both.next())?;
    Ok(problems.iter().map(next).collect())
}

/// `None` for no problems, which cargo would take to mean the whole workspace.
fn cargo(
    workspace: &Workspace,
    problems: &[&Problem],
    profile: &str,
    targets: &[String],
) -> Result<Option<Built>> {
    if problems.is_empty() {
        return Ok(None);
    }
    let mut cargo = hdu_cargo::command();
    cargo.args(["build", "--keep-going", "--profile", profile]);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.arg("--manifest-path").arg(workspace.manifest());
    if !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    for problem in problems {
        // The full id, since a dependency may have the same name.
        cargo.args(["--package", &problem.package.repr]);
    }
    let built = hdu_cargo::build(cargo.args(targets).stderr(Stdio::inherit()));
    built.map(Some).context("cannot run cargo")
}

fn executable(problem: &Problem, built: &Built) -> Result<Program> {
    let name = &problem.name;
    let binaries: Vec<_> = (built.programs.iter())
        .filter(|artifact| artifact.package_id == problem.package)
        .filter_map(|artifact| Some((&artifact.target.name, artifact.executable.as_ref()?)))
        .collect();
    let namesake = binaries.iter().find(|(target, _)| *target == name);
    match (namesake, binaries.as_slice()) {
        (Some((_, path)), _) | (None, [(_, path)]) => Ok(Program::new(path)),
        _ if built.output.status.success() => bail!("the package has no binary named `{name}`"),
        _ => bail!("`{name}` did not build; see cargo's messages above"),
    }
}
