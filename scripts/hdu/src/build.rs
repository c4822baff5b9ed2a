//! Builds solutions and referees in release mode.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Artifact, Message};

use crate::run::Program;
use crate::workspace::{Problem, Workspace};

/// Builds all of `problems` in one call to cargo, whose messages go to stderr.
/// Gives one result for each, in order: a solution that fails does not stop the others.
pub fn solutions(workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Result<Program>>> {
    let (artifacts, all_built) = release(workspace, problems, &["--bins".into()])?;
    let program = |problem: &&Problem| executable(problem, &artifacts, all_built);
    Ok(problems.iter().map(program).collect())
}

/// Like `solutions`, for the examples named `<name>_referee`. A problem may have none.
pub fn referees(workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Result<PathBuf>>> {
    let mut refereed = problems.to_vec();
    refereed.retain(|problem| workspace.has_referee(problem));
    let flag = |problem: &&Problem| format!("--example={}", problem.referee_name());
    let targets: Vec<_> = refereed.iter().map(flag).collect();
    let (artifacts, _) = release(workspace, &refereed, &targets)?;
    let path = |problem: &&Problem| {
        let (name, example) = (&problem.name, problem.referee_name());
        ensure!(
            workspace.has_referee(problem),
            "`{name}` has no referee: its package has no example named `{example}`"
        );
        let is_referee = |it: &&Artifact| it.target.is_example() && it.target.name == example;
        let built = artifacts.iter().find(is_referee);
        let path = built
            .and_then(|it| it.executable.clone())
            .map(PathBuf::from);
        path.with_context(|| format!("`{example}` did not build; see cargo's messages above"))
    };
    Ok(problems.iter().map(path).collect())
}

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// What cargo made of `targets`, and whether that is all of them.
fn release(
    workspace: &Workspace,
    problems: &[&Problem],
    targets: &[String],
) -> Result<(Vec<Artifact>, bool)> {
    if problems.is_empty() {
        return Ok((Vec::new(), true));
    }
    let mut cargo = cargo();
    cargo
        .args(["build", "--release", "--keep-going"])
        .args(targets);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.arg("--manifest-path").arg(workspace.manifest());
    if !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    for problem in problems {
        // The full id, since a dependency may have the same name.
        cargo.args(["--package", &problem.package.repr]);
    }
    let output = cargo.stderr(Stdio::inherit()).output();
    let output = output.context("cannot run cargo")?;

    let mut artifacts = Vec::new();
    for message in Message::parse_stream(output.stdout.as_slice()) {
        if let Message::CompilerArtifact(artifact) = message? {
            artifacts.push(artifact);
        }
    }
    Ok((artifacts, output.status.success()))
}

/// Only what cargo has just reported counts, so a stale binary is never judged.
fn executable(problem: &Problem, artifacts: &[Artifact], all_built: bool) -> Result<Program> {
    let name = &problem.name;
    let binaries: Vec<_> = artifacts
        .iter()
        .filter(|artifact| artifact.package_id == problem.package)
        .filter_map(|artifact| Some((&artifact.target.name, artifact.executable.as_ref()?)))
        .collect();
    let namesake = binaries.iter().find(|(target, _)| *target == name);
    match (namesake, binaries.as_slice()) {
        (Some((_, path)), _) => Ok(Program::new(path)),
        (None, [(_, path)]) => Ok(Program::new(path)),
        _ if all_built => bail!("the package has no binary named `{name}`"),
        _ => bail!("`{name}` did not build; see cargo's messages above"),
    }
}
