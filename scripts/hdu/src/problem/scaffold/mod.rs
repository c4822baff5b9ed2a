//! Adds a problem to the workspace: all of it, or nothing.

mod name;
mod stage;
mod texts;

use std::fs::{self, File};

use anyhow::{Context, Result, bail, ensure};

use self::stage::Stage;
pub use self::texts::NewProblem;
use crate::problem::{DRAFT_NOTE, Workspace};
use crate::run::scratch;

pub fn add(problem: &NewProblem, workspace: &Workspace) -> Result<()> {
    let _turn = wait_for_turn(workspace)?;
    // Another run may have added a problem meanwhile.
    let workspace = Workspace::load(Some(&workspace.manifest()))?;
    name::check(problem.name, &workspace)?;
    problem.check()?;
    if let Some(other) = workspace.holder_of(&problem.origin) {
        bail!("the id {} is taken by `{other}`", problem.origin.id);
    }
    scratch::uninterrupted(|| write(problem, &workspace))
}

/// Runs take turns, for as long as they hold this file.
fn wait_for_turn(workspace: &Workspace) -> Result<File> {
    let path = workspace.target().join("hdu-new.lock");
    let file = fs::create_dir_all(workspace.target()).and_then(|()| File::create(&path));
    let locked = file.and_then(|file| file.lock().map(|()| file));
    locked.with_context(|| format!("cannot lock {}", path.display()))
}

fn write(problem: &NewProblem, workspace: &Workspace) -> Result<()> {
    let (name, root) = (problem.name, workspace.root());
    let mut stage = Stage::new(root)?;
    stage.add_folder(
        &workspace.testdata().join(name),
        &[(DRAFT_NOTE, problem.note())],
    )?;
    stage.add_folder(&root.join("problems").join(name), &problem.package())?;
    let readme = root.join("README.md");
    let text = fs::read_to_string(&readme).ok();
    if let Some(text) = text.and_then(|text| problem.with_row(&text)) {
        stage.replace_file(&readme, &text)?;
    }
    stage.remember(&root.join("Cargo.lock"))?;

    stage.move_in()?;
    update_lock(workspace)?;
    let reloaded = Workspace::load(Some(&workspace.manifest()))?;
    ensure!(
        reloaded.problems().iter().any(|it| it.name == name),
        "the workspace's `members` must include \"problems/*\""
    );
    stage.keep();
    Ok(())
}

/// Adds the package to Cargo.lock, for `--locked`. No dependency changes its version.
fn update_lock(workspace: &Workspace) -> Result<()> {
    let update = |flags: &[&str]| {
        let mut cargo = hdu_cargo::command();
        cargo.args(["update", "--workspace"]).args(flags);
        cargo.arg("--manifest-path").arg(workspace.manifest());
        cargo.output().context("cannot run cargo")
    };
    if !update(&["--offline"])?.status.success() {
        let output = update(&[])?;
        ensure!(
            output.status.success(),
            "cargo cannot add the package, so nothing was changed:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
    }
    Ok(())
}
