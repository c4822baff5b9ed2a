//! Makes the Rust.

use anyhow::Result;

use crate::workspace::{Problem, Workspace};

pub fn bundle(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let (_, main) = workspace.binary_of(problem)?;
    hdu_bundle_rust::bundle(main, &workspace.libraries_of(problem))
}
