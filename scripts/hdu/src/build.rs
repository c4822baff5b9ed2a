//! Builds solutions in release mode.

use std::env;
use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, Message};

use crate::run::Program;
use crate::workspace::{Problem, Workspace};

/// Builds all of `problems` in one call to cargo, whose messages go to stderr.
/// Gives one result for each, in order: a solution that fails does not stop the others.
pub fn solutions(workspace: &Workspace, problems: &[&Problem]) -> Result<Vec<Result<Program>>> {
    if problems.is_empty() {
        return Ok(Vec::new());
    }
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--release", "--keep-going", "--bins"]);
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
    let program = |problem: &&Problem| executable(problem, &artifacts, output.status.success());
    Ok(problems.iter().map(program).collect())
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
