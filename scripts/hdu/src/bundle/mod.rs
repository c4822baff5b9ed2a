//! Makes a problem's submission: one file that a judge takes, and that has been proved.

mod c;
mod cause;
pub mod file;
mod language;
mod portability;
mod proof;
mod rust;

use anyhow::Result;

pub use self::c::Toolchains;
pub use self::language::Language;
pub use self::proof::{Proof, Submission};
use crate::problem::Workspace;

pub fn make(
    workspace: &Workspace,
    proof: &Proof,
    toolchains: &Toolchains,
    portable: bool,
) -> Result<Submission> {
    let mut submission = match proof.language {
        Language::C => toolchains.bundle(workspace, proof)?,
        Language::Rust => rust::bundle(workspace, proof)?,
    };
    if portable {
        portability::prove(&submission.text, proof, workspace)?;
        submission.evidence += ", with every compiler";
    }
    submission.warnings.extend(proof.weaknesses.clone());
    Ok(submission)
}
